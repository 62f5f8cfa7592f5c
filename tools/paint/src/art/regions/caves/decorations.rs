//! The decorated walls of the caves.

use super::{AMETHYST, DRIPSTONE, LINTEL, POST, crystal, fungus_light, timber};
use crate::art::motifs::*;
use crate::kit::{material::*, *};

pub const DECORATIONS: [fn(Surface, Seed) -> Picture; 6] =
    [fungus_grove, crystal_seam, shoring, grotto, roots, fossil];

fn fungus_grove(wall: Surface, seed: Seed) -> Picture {
    let roots =
        [(xy(-48, 140), 46.0), (xy(52, 104), 34.0), (xy(-24, -2), 66.0), (xy(84, -2), 30.0)];
    let clump = |(root, height): (Vec3, f32)| {
        mushroom(root, height, seed.between(-5, 5))
            + mushroom(root + v(-14, 0, 14), height * 0.6, height * -0.25)
            + mushroom(root + v(15, 0, 14), height * 0.3, height * 0.12)
    };
    let clefts =
        roots.into_iter().map(|(root, height)| egg(root, v(height * 0.7, 7, 9)).rough(3, 11));
    let bathed = roots.iter().fold(wall, |wall, &(root, height)| {
        fungus_light(wall, root + xy(0, height * 0.6), 30.0 + height * 0.6)
    });
    bathed.carve(&clefts.sum(), 6).behind(&roots.into_iter().map(clump).sum())
}

fn crystal_seam(wall: Surface, seed: Seed) -> Picture {
    let (from, to) = (xy(-92, 54), xy(84, 184));
    let shard = |seed: Seed| {
        let along = seed.between(0.08, 0.92);
        let length = seed.between(36, 80) * (1.3 - (along - 0.5).abs() * 1.6);
        let leaning = crystal(length)
            .turned(Vec3::Y, seed.between(25, 65))
            .turned(Vec3::X, 35)
            .turned(Vec3::Z, seed.between(-25, 75) + seed.pick(&[0.0, 0.0, 180.0]));
        Figure::of(AMETHYST, leaning.at(from.lerp(to, along)))
    };
    let seam = curve([from, xy(0, 110), to], 9, 9).blend(ball(xy(0, 116), 24), 12).rough(5, 14);
    wall.carve(&seam, 6).behind(&seed.several(16).map(shard).sum())
}

/// Slanting props, so that it is not taken for a doorway.
fn shoring(wall: Surface, _: Seed) -> Picture {
    let leaning = timber(wall, POST, rod(xy(-84, -10), xy(-6, 250), 13), 18);
    let crossed = timber(leaning, POST, rod(xy(14, -10), xy(-88, 250), 12), 24);
    let propped = timber(crossed, LINTEL, panel(xy(-36, 232), 84, 13), 28);
    let pick = Figure::of(WOOD, rod(xy(-26, 2), xy(6, 104), 4.4)).with(
        STEEL,
        curve([xy(4, 102), xy(24, 98), xy(44, 76)], 6, 1)
            + curve([xy(4, 102), xy(-16, 110), xy(-42, 102)], 6, 1),
    );
    propped.lay(RUST, &panel(xy(-41, 132), 20, 9), 27, 2).behind(&pick.at(xy(76, 0)))
}

fn grotto(wall: Surface, seed: Seed) -> Picture {
    let hollow = egg(xy(0, 116), v(96, 72, 90)).rough(9, 34);
    let tooth = |index: i32| {
        let seed = seed.with(index);
        let (x, down) = ((14 * index - 70).real(), if index % 3 == 1 { -1.0 } else { 1.0 });
        let (root, length) =
            (116.0 + down * (70.0 - x * x / 210.0), seed.between(28, 72) * fade(x.abs(), 140, 30));
        Figure::of(
            DRIPSTONE,
            limb(xy(x, root), xy(x, root - down * length), length * 0.16, 1).rough(1, 8),
        )
    };
    let glimmer = mushroom(v(-24, 56, -12), 50.0, -5.0) + mushroom(v(14, 54, -12), 32.0, 5.0);
    wall.lay(Material::matt(0x30887c, 0x183e40).grained(9.0, 30.0, 9.0).bumpy(2.0), &hollow, -10, 1)
        .recess(&hollow, 40)
        .behind(&(glimmer + (0..11).map(tooth).sum()))
}

fn roots(wall: Surface, seed: Seed) -> Picture {
    let root = |index: i32| {
        let seed = seed.with(index);
        let (top, tip) = (v(17 * index - 42, 250, 6), v(36 * index - 90, seed.between(-10, 70), 6));
        let rootlet = |seed: Seed| {
            let fork = top.lerp(tip, seed.between(0.2, 0.7));
            wander(seed, fork, fork + xy(seed.between(-36, 36), -64), 3.6)
        };
        wander(seed, top, tip, seed.between(9, 14))
            .blend(seed.with(99).several(3).map(rootlet).sum(), 4)
    };
    let bark = Material::matt(0xb8a878, 0x6c6040).grained(3.0, 20.0, 3.0).bumpy(0.9);
    wall.stain(0x1c100c, |p, _| 0.8 * fade(p.x.abs(), 125, 60))
        .behind(&Figure::of(bark, (0..6).map(root).sum()))
}

/// A serpent that was in the rock before the caves were.
fn fossil(wall: Surface, _: Seed) -> Picture {
    let spine = |along: f32| {
        xy(-40.0 + 150.0 * along, 140.0 + 26.0 * wave(along, 1.15) - 50.0 * along * along)
    };
    let vertebra = |index: i32| {
        let (place, size) = (spine(index.real() / 11.0), 1.0 - index.real() / 14.0);
        let rib = curve([place, place + xy(15, -32) * size, place + xy(-3, -66) * size], 3.6, 1.6);
        ball(place, 3.0 + 4.5 * size) + limb(place, place + xy(6, 22) * size, 3.6, 1) + rib
    };
    let jaws = egg(xy(-60, 140), v(22, 17, 10)).blend(limb(xy(-66, 138), xy(-112, 130), 11, 6), 5)
        + limb(xy(-52, 122), xy(-102, 96), 7, 3.5);
    let teeth = limb(xy(-108, 126), xy(-106, 113), 3, 0.8).repeated(xy(10, 1), 4);
    let skeleton = (jaws - ball(v(-64, 143, 8), 8)) + teeth + (0..12).map(vertebra).sum();
    let bed = egg(xy(0, 128), v(122, 66, 90)).rough(7, 30);
    wall.stain(0x2e1d15, |p, _| 0.85 * fade(bed.inset(p), -6, 12))
        .behind(&Figure::of(BONE, skeleton).with(SOOT, ball(v(-64, 143, 0), 7)))
}
