//! The crypt: grey ashlar, bone niches and faded banners.

mod decorations;
mod props;

use super::region::{ROUND_ARCH, Region, planks, round_arch};
use crate::art::motifs::*;
use crate::kit::{material::*, *};

pub const CRYPT: Region = Region {
    name: "crypt",
    wall,
    wall_mark: skull_niches,
    decorations: decorations::DECORATIONS,
    floor,
    floor_marks: [cracked_floor, tombstone],
    ceiling,
    opening: round_arch,
    portal: |wall| archivolt(wall, STONE, ROUND_ARCH, 25),
    door,
    step: STONE,
    pillar,
    props: props::PROPS,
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
