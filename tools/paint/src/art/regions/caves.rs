//! The caves: raw brown rock, miners' timber and glowing fungus.

use super::region::{Region, planks};
use crate::art::motifs::*;
use crate::kit::{material::*, *};

pub const CAVES: Region = Region {
    name: "caves",
    wall,
    decorations: [fungus_grove, crystal_seam, shoring, grotto],
    floor,
    floor_marks: [pebbles, glowing_mould],
    ceiling,
    opening,
    portal,
    door,
    step: ROCK,
    pillar,
    props: [toadstools, stalagmites, |seed| rubble(seed, ROCK, 46.0)],
};

const ROCK: Material = Material::matt(0xac8860, 0x7c5c40).grained(20.0, 9.0, 20.0).bumpy(1.3);
const DRIPSTONE: Material =
    Material::matt(0xc4a478, 0x8c6c48).grained(7.0, 26.0, 7.0).glossy(0.3).bumpy(0.9);
const POST: Material = Material::matt(0x9c8464, 0x54402c).grained(2.5, 46.0, 2.5).bumpy(0.8);
const LINTEL: Material = POST.grained(46.0, 2.5, 2.5);
const AMETHYST: Material = Material::matt(0xb878e0, 0x9050c0).glossy(1.8);

/// Crags lean steeply and meet without mortar.
const CRAGS: Stonework = Stonework {
    colours: &[0xa47c54, 0x987048, 0x8c6844, 0xac845a],
    mortar: 0x302018,
    joint: 0.0,
    bevel: 14.0,
    wear: 4.0,
    roughness: 1.4,
    tilt: 0.38,
    gloss: 0.0,
    fused: 0.8,
};

fn wall(tile: Tile) -> Surface {
    CRAGS
        .build(tile, boulders(3, 4))
        .edit(|p, spot| {
            let bed = p.y + 16.0 * tile.clouds(p, 110) + 9.0 * wave(p.x, 288);
            let strata = Seed::SHARED.clouds(xy(0, bed / 24.0));
            spot.height += 2.2 * strata + 7.0 * tile.clouds(p, 95);
            spot.albedo *= 1.0 + 0.26 * strata;
        })
        .stain(0x38281c, |p, _| 0.55 * fade(p.y, 50, 0) + 0.45 * fade(p.y, 190, 240))
        .overgrow(Material::matt(0x587060, 0x3c5048).grained(5.0, 5.0, 5.0).bumpy(1.0), |p| {
            lichen(tile, p)
        })
        .kindle(Glow::Fungus, |p, _| (tile.clouds(p, 7) - 0.62).min(lichen(tile, p)) * 2.6)
}

fn lichen(tile: Tile, p: Vec2) -> f32 {
    0.8 * tile.clouds(p, 52) + 0.55 * fade(p.y, 110, 10) - 1.0
}

/// Trodden earth, with the bedrock showing through in places.
fn floor(tile: Tile) -> Surface {
    Stonework {
        colours: &[0x8c7860, 0x7c6854, 0x907858],
        bevel: 9.0,
        wear: 3.0,
        joint: 1.0,
        roughness: 1.6,
        tilt: 0.15,
        fused: 0.0,
        ..CRAGS
    }
    .build(tile, boulders(5, 5))
    .edit(|p, spot| {
        let level = 4.0 * tile.clouds(p, 80) - 3.5 + 0.8 * tile.clouds(p, 10);
        if level > spot.height {
            spot.albedo = rgb(0x5c4430)
                * (1.0 + 0.3 * tile.clouds(p, 17))
                * (0.55 + 0.45 * fade(level - spot.height, 0, 4));
            spot.height = level;
        }
    })
}

fn ceiling(tile: Tile) -> Surface {
    Stonework { colours: &[0x6c4c30, 0x60442c, 0x705034], mortar: 0x241810, bevel: 20.0, ..CRAGS }
        .build(tile, boulders(4, 4))
        .kindle(Glow::Fungus, |p, _| {
            (tile.clouds(p, 12) - 0.75).min(tile.clouds(p, 64) - 0.5) * 1.6
        })
}

fn opening() -> Shape {
    polygon(&[(-75, -30), (75, -30), (75, 172), (44, 203), (-44, 203), (-75, 172)])
}

fn timber(wall: Surface, wood: Material, shape: Shape, height: i32) -> Surface {
    let hewn = shape.rough(0.9, 22);
    wall.carve(&hewn.clone().grown(2.5), 2).lay(wood, &hewn, height, 4)
}

fn portal(wall: Surface) -> Surface {
    let braces = timber(wall, POST, rod(xy(84, 166), xy(40, 210), 13).mirrored(), 14);
    let posts = timber(braces, POST, panel(xy(85, 100), 17, 112).mirrored(), 18);
    let frame = timber(posts, LINTEL, panel(xy(0, 214), 120, 17), 22).lay(
        RUST,
        &panel(xy(87, 204), 9, 25).mirrored(),
        24,
        2,
    );
    frame.lay(IRON, &ball(xy(87, 188), 4).repeated(xy(0, 30), 2).mirrored(), 28, 4)
}

fn door(seed: Seed) -> Picture {
    let boards =
        planks(seed, Material::matt(0x844c2c, 0x502c1c).grained(3.0, 40.0, 3.0).bumpy(0.8), 31);
    let braced = timber(boards, BEAM, rod(xy(-72, 44), xy(72, 156), 11), 8);
    let ledged = timber(braced, BEAM, panel(xy(0, 40), 150, 12).repeated(xy(0, 120), 2), 12);
    let nailed = [40, 160]
        .into_iter()
        .fold(ledged, |leaf, y| rivets(leaf, IRON, xy(-77, y), xy(31, 0), 6, 16));
    nailed.behind(
        &Figure::of(PARCHMENT, ring(xy(50, 88), 10, 3).rippled(0.7, |p| wave(p.x + p.y, 6)))
            .with(IRON, ball(v(50, 99, 2), 5)),
    )
}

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
    wall.carve(&clefts.sum(), 6).behind(&roots.into_iter().map(clump).sum())
}

fn crystal_seam(wall: Surface, seed: Seed) -> Picture {
    let (from, to) = (xy(-92, 54), xy(84, 184));
    let crystal = |seed: Seed| {
        let along = seed.between(0.08, 0.92);
        let length = seed.between(24, 70) * (1.3 - (along - 0.5).abs() * 1.6);
        let prism = block(xy(0, length / 2.0), v(length * 0.12, length / 2.0, length * 0.12), 0);
        let pointed = prism.trimmed(move |p| (p.y - length + (p.x.abs() + p.z.abs()) * 1.1) * 0.5);
        let leaning = pointed
            .turned(Vec3::Y, seed.between(25, 65))
            .turned(Vec3::X, 35)
            .turned(Vec3::Z, seed.between(-25, 75) + seed.pick(&[0.0, 0.0, 180.0]));
        Figure::of(AMETHYST, leaning.at(from.lerp(to, along)))
    };
    let seam = curve([from, xy(0, 110), to], 9, 9).blend(ball(xy(0, 116), 24), 12).rough(5, 14);
    wall.carve(&seam, 6).behind(&seed.several(24).map(crystal).sum())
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
    let tooth = |seed: Seed| {
        let (x, down) = (seed.between(-76, 76), seed.pick(&[1.0, 1.0, -1.0]));
        let (root, length) =
            (116.0 + down * (74.0 - x * x / 210.0), seed.between(28, 72) * fade(x.abs(), 140, 30));
        Figure::of(
            DRIPSTONE,
            limb(xy(x, root), xy(x, root - down * length), length * 0.16, 1).rough(1, 8),
        )
    };
    let glimmer = mushroom(v(-14, 56, -12), 30.0, -5.0) + mushroom(v(14, 54, -12), 18.0, 5.0);
    wall.stain(0x14181c, |p, _| 0.85 * fade(hollow.inset(p), 0, 14))
        .recess(&hollow, 40)
        .behind(&(glimmer + seed.several(15).map(tooth).sum()))
}

fn pebbles(floor: Surface, seed: Seed) -> Picture {
    let pebble = |seed: Seed| {
        Figure::of(ROCK, rock(seed, seed.scatter(xy(110, 110)), Vec3::splat(seed.between(4, 10))))
    };
    floor.behind(&seed.several(13).map(pebble).sum())
}

fn glowing_mould(floor: Surface, seed: Seed) -> Picture {
    let patch = |p: Vec2| {
        0.5 * seed.clouds(p.extend(0.0) / 36.0) + 0.5 - p.distance(Vec2::new(40.0, -36.0)) / 90.0
    };
    floor
        .overgrow(Material::matt(0x446c5c, 0x2c4844).grained(7.0, 7.0, 7.0).bumpy(1.0), patch)
        .kindle(Glow::Fungus, |p, _| (seed.noise(p.extend(0.0) / 11.0) - 0.45).min(patch(p)) * 2.0)
        .lit()
}

/// A stalactite and a stalagmite that have met.
fn pillar(seed: Seed) -> Figure {
    let waist =
        limb(xy(0, -20), xy(4, 120), 56, 25).blend(limb(xy(0, 262), xy(4, 120), 58, 25), 10);
    let drip = |seed: Seed| {
        let (foot, up) = (polar(49, seed.between(0, 180)), seed.pick(&[1.0, -1.0]));
        let root = v(foot.x, 120.0 - 122.0 * up, foot.y);
        limb(root, root * v(0.92, 1, 0.92) + xy(0, up * seed.between(36, 96)), 13, 1.5)
    };
    let column = waist
        .rippled(1.6, |p| wave(p.y + p.x * 0.2, 23))
        .blend(seed.several(14).map(drip).sum(), 5)
        .rough(2, 15);
    Figure::of(DRIPSTONE, column)
        + mushroom(v(-26, 0, 66), 26.0, -6.0)
        + mushroom(v(-8, 0, 70), 14.0, 3.0)
}

fn toadstools(seed: Seed) -> Figure {
    let clump = [
        (v(-4, 0, -6), 60.0, -6.0),
        (v(22, 0, 4), 38.0, 12.0),
        (v(-26, 0, 10), 28.0, -10.0),
        (v(4, 0, 22), 16.0, 2.0),
    ];
    clump.into_iter().map(|(foot, height, lean)| mushroom(foot, height, lean)).sum::<Figure>()
        + rubble(seed, ROCK, 60.0).scaled(0.55)
}

fn stalagmites(_: Seed) -> Figure {
    let spikes = [
        (v(0, 0, -6), 84),
        (v(-26, 0, 6), 48),
        (v(25, 0, 4), 58),
        (v(8, 0, 22), 26),
        (v(44, 0, 12), 20),
    ];
    let cones: Shape = spikes
        .into_iter()
        .map(|(foot, height)| limb(foot, foot + xy(2, height), 6 + height / 7, 2))
        .sum();
    Figure::of(DRIPSTONE, cones.blend(egg(Vec3::ZERO, v(50, 6, 30)), 8).rough(1.4, 9))
}
