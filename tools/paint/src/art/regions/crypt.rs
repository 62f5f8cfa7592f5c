//! The crypt: grey ashlar, bone niches and faded banners.

use super::region::{ROUND_ARCH, Region, planks, round_arch};
use super::statues;
use crate::art::motifs::*;
use crate::kit::{material::*, *};

pub const CRYPT: Region = Region {
    name: "crypt",
    wall,
    wall_mark: skull_niches,
    decorations: [burial_niches, ossuary, banner, shackles, open_coffin, cobwebbed_grate],
    floor,
    floor_marks: [cracked_floor, tombstone],
    ceiling,
    opening: round_arch,
    portal: |wall| archivolt(wall, STONE, ROUND_ARCH, 25),
    door,
    step: STONE,
    pillar,
    props: [bone_heap, broken_urn, grave_candles, statues::mourner, sarcophagus],
};

const ASHLAR: Stonework = Stonework {
    colours: &[0xa0968a, 0x848a96, 0xac987c, 0x908880, 0xa08c74, 0x9c9286],
    mortar: 0x2c2624,
    joint: 1.3,
    bevel: 5.5,
    wear: 1.7,
    roughness: 1.0,
    tilt: 0.07,
    gloss: 0.0,
    fused: 0.0,
};

fn wall(tile: Tile) -> Surface {
    ASHLAR
        .build(tile, courses(&[46, 36, 42, 34, 44, 38], 4))
        .stain(0x38342e, |p, _| {
            0.55 * fade(tile.streaks(p, 13, 90) + fade(p.y, 120, 240) * 0.6, 0.45, 1.4)
        })
        .stain(0x282224, |p, _| 0.6 * fade(p.y, 45, 0) + 0.6 * fade(p.y, 195, 240))
        .overgrow(MOSS, |p| 0.7 * tile.clouds(p, 44) + 0.85 * fade(p.y, 70, 0) - 0.95)
}

fn floor(tile: Tile) -> Surface {
    Stonework {
        colours: &[0xa48c70, 0x988268, 0xa89070, 0x908476, 0x9c8468],
        bevel: 4.5,
        joint: 1.5,
        roughness: 1.4,
        ..ASHLAR
    }
    .build(tile, courses(&[8, 6, 8, 7], 3))
    .stain(0x584434, |p, _| 0.45 * fade(tile.clouds(p, 60), 0, 1))
    .overgrow(MOSS, |p| 0.6 * tile.clouds(p, 50) - 0.7)
}

/// Small stones between ribs that cross at every corner.
fn ceiling(tile: Tile) -> Surface {
    let rib = Material::matt(0x80766e, 0x605854).bumpy(0.8);
    let ribs = panel(xy(144, 0), 19, 200).around(Vec3::Z, 4);
    Stonework { colours: &[0x605a58, 0x54545c, 0x625a54], ..ASHLAR }
        .build(tile, courses(&[1; 6], 4))
        .stain(0x18161a, |p, _| 0.75 * fade(p.abs().max_element(), 100, 128))
        .lay(rib, &ribs, 12, 7)
        .carve(&panel(xy(138, -96), 14, 1.6).repeated(xy(0, 48), 5).around(Vec3::Z, 4), 2)
}

fn skull_niches(wall: Surface, seed: Seed) -> Picture {
    const SILL: i32 = 14;
    let hollows = arch(26, SILL, 68).at(xy(-76, 0)).repeated(xy(76, 0), 3);
    let remains = |index: i32| {
        let seed = seed.with(index);
        let head = skull()
            .scaled(1.1)
            .turned(Vec3::Y, seed.between(-30, 30))
            .turned(Vec3::Z, seed.between(-16, 16));
        let long_bone = bone(v(-18, 4, 14), v(18, seed.between(3, 9), 14), 2.6);
        head.at(xy(0, 21)).with(BONE, long_bone).at(xy(76 * index - 76, SILL))
    };
    wall.carve(&hollows.clone().grown(9), 2)
        .lay(STONE, &hollows.clone().grown(7), 4, 3)
        .lay(DARK_STONE, &hollows, -4, 1)
        .recess(&hollows, 0)
        .behind(&(0..3).map(remains).sum())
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

fn cracked_floor(floor: Surface, seed: Seed) -> Picture {
    let crack = |seed: Seed| {
        wander(seed, xy(10, -6), polar(seed.between(70, 120), seed.between(0, 360)), 3)
    };
    floor.carve(&seed.several(5).map(crack).sum(), 3).lit()
}

/// A worn tombstone, laid among the flags.
fn tombstone(floor: Surface, seed: Seed) -> Picture {
    let slab = arch(56, -112, 112).rough(1.2, 14);
    let wheel_cross = panel(xy(0, 22), 6, 70) + panel(xy(0, 52), 38, 6) + ring(xy(0, 52), 24, 3);
    let epitaph = |index: i32| rune(seed.with(9).with(index), xy(20 * index - 30, -80), 11.0, 2.2);
    floor
        .carve(&slab.clone().grown(3), 3)
        .lay(Material::matt(0x94846c, 0x786858).bumpy(0.8), &slab, 1, 3)
        .carve(
            &(wheel_cross + (0..4).map(epitaph).sum() + wander(seed, xy(-60, -40), xy(60, -6), 2)),
            3,
        )
        .lit()
}

fn door(seed: Seed) -> Picture {
    let strap = |leaf: Surface, y: i32| {
        let curls = (ring(xy(52, y + 14), 9, 2.8) + ring(xy(52, y - 14), 9, 2.8)).mirrored();
        let banded = leaf.lay(RUST, &curls, 6, 2.5).lay(RUST, &panel(xy(0, y), 150, 6), 7, 2.5);
        rivets(banded, IRON, xy(-87.5, y), xy(25, 0), 8, 11)
    };
    let handle = Figure::of(IRON, ring(v(52, 92, 8), 11, 3) + egg(v(52, 104, 4), v(8, 8, 6)));
    [44, 156]
        .into_iter()
        .fold(
            planks(
                seed,
                Material::matt(0xd08040, 0x985428).grained(2.5, 40.0, 2.5).bumpy(0.45),
                25,
            ),
            strap,
        )
        .behind(&handle)
}

fn pillar(_: Seed) -> Figure {
    let flutes = |p: Vec3| -wave(bearing(Vec2::new(p.x, p.z)), 45).abs();
    let shaft = drum(xy(0, 20), 46, 200).rippled(6, flutes)
        - hoop(xy(0, 84), 46, 2.5).repeated(xy(0, 52), 2);
    let base = block(xy(0, 9), v(63, 10, 50), 2) + hoop(xy(0, 25), 50, 8) + hoop(xy(0, 36), 45, 4);
    let capital = block(xy(0, 231), v(63, 10, 50), 2)
        + hoop(xy(0, 217), 50, 7)
        + hoop(xy(0, 184), 45, 4)
        + drum(xy(0, 184), 46, 34);
    let skulls: Figure = [-55, 0, 55]
        .into_iter()
        .map(|turn| skull().scaled(0.85).at(v(0, 199, 46)).turned(Vec3::Y, turn))
        .sum();
    skulls
        .with(Material::matt(0xa09488, 0x7c726c).bumpy(0.6), shaft)
        .with(Material::plain(0x38323a), drum(xy(0, 20), 41.2, 200))
        .with(
            MOSS,
            drum(Vec3::ZERO, 55, 30)
                .trimmed(|p| (p.y - 12.0 - 26.0 * Seed::SHARED.clouds(p / 22.0)) * 0.4),
        )
        .with(STONE, base + capital)
}

fn bone_heap(seed: Seed) -> Figure {
    let loose = |seed: Seed| {
        let place = seed.scatter(v(42, 0, 26));
        let (middle, half) = (
            place + xy(0, 5.0 + 20.0 * fade(place.length(), 48, 0)),
            seed.with(1).scatter(v(22, 7, 14)),
        );
        Figure::of(BONE, bone(middle - half, middle + half, 2.6))
    };
    let skulls = skull().turned(Vec3::Z, 18).at(v(-6, 36, 8))
        + skull().turned(Vec3::Y, -35).at(v(34, 15, 26));
    (skulls + seed.several(22).map(loose).sum())
        .with(DARK_STONE, egg(Vec3::ZERO, v(50, 18, 30)).rough(2, 9))
}

fn broken_urn(seed: Seed) -> Figure {
    let clay = Material::matt(0xb47848, 0x80502e).bumpy(0.4);
    let belly = egg(xy(0, 38), v(29, 34, 29))
        .shell(2.2)
        .trimmed(|p| (p.y - 56.0 + p.x * 0.5 + p.z * 0.3 + off_beat(p.x, 15)) * 0.6);
    let urn = Figure::of(clay, belly + drum(Vec3::ZERO, 17, 8))
        .with(LEATHER, hoop(xy(0, 24), 28, 2))
        .with(SOOT, ball(xy(0, 26), 22));
    urn + rubble(seed, clay, 44.0).scaled(0.5).at(v(34, 0, 20))
}

fn grave_candles(seed: Seed) -> Figure {
    let candles = [
        (v(-16, 15, 0), 30),
        (v(2, 15, -6), 42),
        (v(19, 15, 4), 20),
        (v(-42, 0, 18), 16),
        (v(40, 0, 22), 24),
    ];
    let plinth =
        block(xy(0, 7), v(34, 9, 20), 3).rough(1.2, 12).turned(Vec3::Y, seed.between(10, 20));
    candles
        .into_iter()
        .map(|(foot, height)| candle(foot, height))
        .sum::<Figure>()
        .with(STONE, plinth)
}

fn sarcophagus(_: Seed) -> Figure {
    let panels = block(v(-32, 24, 24), v(12, 11, 4), 2).repeated(xy(32, 0), 3);
    let tomb = block(xy(0, 22), v(52, 22, 23), 2) - panels - block(xy(0, 44), v(46, 20, 17), 1);
    let effigy = ball(xy(-36, 11), 9)
        + limb(xy(-18, 6), xy(38, 4), 12, 7)
        + limb(xy(-10, 14), xy(-12, 24), 4, 2)
        + ball(xy(43, 12), 5);
    let lid = block(Vec3::ZERO, v(56, 5, 25), 3) + effigy;
    Figure::of(
        Material::matt(0x9ca0a8, 0x707480).bumpy(0.7),
        tomb + block(xy(0, 4), v(57, 4, 27), 2),
    )
    .with(SOOT, block(xy(0, 30), v(47, 10, 18), 0))
    .with(STONE, lid.turned(Vec3::Y, 14).at(v(2, 49, -10)))
    .with(
        BONE,
        strand(&[v(24, 44, 12), v(26, 47, 25), v(28, 26, 28)], 2.8, 2.2) + ball(v(28, 22, 28), 4),
    )
    .turned(Vec3::Y, -20)
}
