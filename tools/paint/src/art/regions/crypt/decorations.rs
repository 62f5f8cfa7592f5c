//! The decorated walls of the crypt.

use crate::art::motifs::*;
use crate::kit::{material::*, *};

pub const DECORATIONS: [fn(Surface, Seed) -> Picture; 6] =
    [burial_niches, ossuary, banner, shackles, open_coffin, cobwebbed_grate];

fn burial_niches(wall: Surface, seed: Seed) -> Picture {
    let niche = |sill: i32| {
        block(xy(0, sill + 26), v(100, 30, 99), 16).trimmed(move |p| sill.real() - p.y).rough(1, 14)
    };
    let sleeper = |sill: i32| {
        let ribs =
            ring(xy(-38, 4), 17, 2.3).stretched(v(0.4, 1, 1)).at(xy(-26, 0)).repeated(xy(9, -1), 5);
        let limbs = bone(xy(14, 6), xy(52, 22), 3.4)
            + bone(xy(54, 21), xy(86, 6), 3)
            + bone(v(4, 5, 8), v(60, 5, 8), 3.2);
        let head =
            skull().scaled(1.25).turned(Vec3::Z, seed.with(sill).between(-25, 25)).at(xy(-70, 18));
        (head.with(BONE, ribs + limbs)).reshaped(|shape| shape.trimmed(|p| -p.y)).at(xy(0, sill))
    };
    let shelf = |wall: Surface, sill: i32| {
        let framed =
            wall.lay(STONE, &niche(sill).grown(6), 3, 3).lay(DARK_STONE, &niche(sill), 2, 1);
        framed.lay(STONE, &panel(xy(0, sill - 6), 112, 6), 8, 3).recess(&niche(sill), 44)
    };
    let swapped = sleeper(56).reshaped(Shape::flipped);
    shelf(shelf(wall, 56), 146).behind(&(swapped + sleeper(146)))
}

fn ossuary(wall: Surface, seed: Seed) -> Picture {
    let vault = arch(78, 44, 202);
    let row = |(row, count): (i32, i32)| {
        (0..count).map(move |column| {
            let seed = seed.with(row).with(column);
            let tipped = skull()
                .scaled(1.12)
                .turned(Vec3::Y, seed.between(-24, 24))
                .turned(Vec3::Z, seed.between(-12, 12));
            tipped.at(xy(30 * column - 15 * (count - 1), 62 + 46 * row))
        })
    };
    let long_bones = (bone(v(-68, 85, 6), v(-5, 86, 6), 3.6)
        + bone(v(6, 85, 6), v(68, 84, 6), 3.6))
    .repeated(xy(0, 46), 2);
    let stack: Figure = (0..).zip([5, 5, 4]).flat_map(row).sum();
    archivolt(wall.lay(DARK_STONE, &vault, 0, 1), STONE, [78, 44, 202], 15)
        .lay(STONE, &panel(xy(0, 37), 100, 7), 10, 3)
        .recess(&vault, 30)
        .behind(&stack.with(BONE, long_bones))
}

fn banner(wall: Surface, seed: Seed) -> Picture {
    let outline = polygon(&[
        (-50, 214),
        (50, 214),
        (50, 44),
        (30, 62),
        (22, 52),
        (0, 84),
        (-26, 58),
        (-34, 68),
        (-50, 38),
    ]);
    let cloth = outline.clone().rough(1.3, 7);
    let crown =
        polygon(&[(-24, 132), (24, 132), (31, 172), (13, 154), (0, 182), (-13, 154), (-31, 172)]);
    let thread = Material::matt(0xd4a840, 0x9c7428);
    let border =
        panel(xy(41, 150), 2.5, 70).mirrored() + panel(xy(0, 123), 24, 3.5) + ball(xy(0, 106), 6);
    let pole = rod(v(-66, 214, 9), v(66, 214, 9), 3.6) + ball(v(68, 214, 9), 7).mirrored();
    wall.lay(CRIMSON, &cloth, 9, 2)
        .lay(thread, &(crown + border), 9.5, 1)
        .within(&cloth, |p, _, spot| {
            spot.height += wave(p.x + 7.0 * seed.noise(p.extend(0.0) / 60.0), 27)
                * (1.0 + fade(p.y, 214, 60) * 2.0);
            spot.albedo *= 0.55 + 0.45 * fade(p.y, 40, 130);
        })
        .behind(&Figure::of(BRASS, pole))
}

/// A prisoner who was never let down.
fn shackles(wall: Surface, seed: Seed) -> Picture {
    let irons = ring(v(58, 212, 4), 8, 3) + chain(v(58, 200, 4), 4) + hoop(v(57, 156, 6), 6, 3.5);
    let arm = bone(v(57, 160, 6), v(48, 126, 6), 2.8) + bone(v(47, 124, 6), v(22, 108, 6), 3.2);
    let ribs: Shape = (0..5)
        .map(|rib| {
            curve(
                [
                    v(0, 106 - 8 * rib, 12),
                    v(26 - rib, 108 - 8 * rib, 12),
                    v(18 - rib, 96 - 8 * rib, 2),
                ],
                2.2,
                2,
            )
        })
        .sum();
    let spine = rod(v(0, 116, 4), v(0, 48, 4), 3.4).rippled(0.9, |p| wave(p.y, 6));
    let fallen = bone(v(-46, 6, 9), v(6, 9, 9), 3.6) + bone(v(14, 5, 9), v(52, 20, 4), 3.4);
    let head = skull().scaled(1.15).turned(Vec3::X, 14).turned(Vec3::Z, 24).at(v(-5, 128, 14));
    wall.stain(0x201a1c, |p, _| {
        0.88 * fade(p.x.abs() + 18.0 * seed.noise(xy(p.x / 9.0, p.y / 70.0)), 95, 50)
            * fade(p.y, 215, 160)
    })
    .behind(&head.with(RUST, irons.mirrored()).with(BONE, (arm + ribs).mirrored() + spine + fallen))
}

fn open_coffin(wall: Surface, _: Seed) -> Picture {
    let outline = polygon(&[(-26, 2), (26, 2), (46, 156), (25, 212), (-25, 212), (-46, 156)]);
    let ebony = Material::matt(0x504448, 0x302830).grained(2.5, 40.0, 2.5).bumpy(0.45);
    let inside = outline.clone().grown(-8);
    let shrouded = limb(xy(0, 22), xy(0, 132), 13, 23)
        .blend(egg(xy(0, 146), v(29, 14, 16)), 6)
        .rippled(1, |p| wave(p.y + p.x.abs() * 0.6, 10));
    let arms = bone(v(-24, 112, 22), v(17, 142, 22), 3) + bone(v(24, 112, 26), v(-17, 142, 26), 3);
    let corpse = skull()
        .scaled(1.25)
        .turned(Vec3::Z, -10)
        .at(v(0, 180, 6))
        .with(Material::matt(0xb0a488, 0x7c7058), shrouded)
        .with(BONE, arms);
    let propped = |shape: Shape| shape.turned(Vec3::Z, 9).at(xy(72, -4));
    let inlay = panel(xy(0, 130), 4, 48) + panel(xy(0, 152), 22, 4);
    let placed = |shape: Shape| shape.at(xy(-42, 0));
    wall.lay(SOOT, &(placed(outline.clone()) + propped(outline.clone())).grown(3), 0, 1)
        .lay(ebony, &propped(outline.clone()), 10, 5)
        .lay(BONE, &propped(inlay), 13, 2)
        .lay(ebony, &placed(outline), 20, 3)
        .lay(Material::matt(0x581820, 0x30101a), &placed(inside), 2, 1)
        .behind(&corpse.reshaped(placed))
}

fn cobwebbed_grate(wall: Surface, _: Seed) -> Picture {
    let window = panel(xy(0, 150), 62, 36);
    let bars = rod(xy(-48, 112), xy(-48, 188), 3.4).repeated(xy(32, 0), 4)
        + rod(xy(-64, 138), xy(64, 138), 3.4);
    let hand = |x: i32| rod(v(x - 7, 128, 6), v(x + 6, 130, 6), 2.2).repeated(xy(0, 6), 4);
    let radial = |index: i32| rod(Vec3::ZERO, polar(104, -22 * index), 1.1);
    let spiral = |turn: i32| {
        let sagging = |index: i32| {
            curve(
                [
                    polar(24 * turn, -22 * index),
                    polar(20 * turn, -22 * index - 11),
                    polar(24 * turn, -22 * index - 22),
                ],
                1,
                1,
            )
        };
        (0..4).map(sagging).sum::<Shape>()
    };
    let web: Shape = (0..5).map(radial).chain((1..5).map(spiral)).sum();
    let prisoner =
        skull().scaled(1.2).turned(Vec3::Z, 12).at(v(0, 164, -12)).with(BONE, hand(-48) + hand(48));
    wall.stain(0x4c2c1c, |p, _| {
        0.7 * fade(off_beat(p.x + 16.0, 32), 8, 2)
            * fade(p.x.abs(), 60, 50)
            * fade(p.y, 30, 110)
            * fade(p.y, 116, 110)
    })
    .lay(SOOT, &window.clone().grown(15), 0, 1)
    .lay(STONE, &window.clone().grown(13), 7, 4)
    .lay(SOOT, &window, 0, 1)
    .lay(Material::plain(0xd4d4d0), &web.at(xy(-112, 232)), 9, 0.1)
    .behind(&prisoner.with(RUST, bars))
}
