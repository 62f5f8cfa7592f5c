//! The cistern: wet green brick, tide marks and copper pipes.

mod decorations;
mod props;

use super::region::{ROUND_ARCH, Region, round_arch};
use crate::art::motifs::*;
use crate::kit::{material::*, *};

pub const CISTERN: Region = Region {
    name: "cistern",
    wall,
    wall_mark: seepage,
    decorations: decorations::DECORATIONS,
    floor,
    floor_marks: [dripped_on, stepping_stones],
    ceiling,
    opening: round_arch,
    portal: |wall| tide(archivolt(wall, LIMESTONE, ROUND_ARCH, 25), Tile::wall(Seed::SHARED), 0.45),
    door,
    step: LIMESTONE,
    pillar,
    props: props::PROPS,
};

const LIMESTONE: Material = Material::matt(0xacbca0, 0x849880).bumpy(0.7);
const COPPER: Material = Material::matt(0xb87444, 0x4c9c88).grained(15.0, 24.0, 15.0).glossy(0.7);
const VERDIGRIS: Material =
    Material::matt(0x54a08c, 0x3c6c60).grained(9.0, 30.0, 9.0).glossy(0.4).bumpy(0.3);
const WEED: Material =
    Material::matt(0x64843c, 0x2c4c28).grained(4.0, 12.0, 4.0).glossy(0.4).bumpy(0.8);
const LILY: Material = Material::matt(0x70a044, 0x487c34).glossy(0.3);

const BRICK: Stonework = Stonework {
    colours: &[0x5c9488, 0x508880, 0x6c9080, 0x5c8074, 0x487c78, 0x548c80],
    mortar: 0x222e2c,
    joint: 0.9,
    bevel: 3.4,
    wear: 0.9,
    roughness: 0.55,
    tilt: 0.08,
    gloss: 0.5,
    fused: 0.0,
};

fn wall(tile: Tile) -> Surface {
    let string_course = block(xy(-144, 190), v(35, 10, 99), 2).repeated(xy(72, 0), 5);
    let bricks = BRICK
        .build(tile, courses(&[1; 12], 6))
        .carve(&string_course.clone().grown(2), 2)
        .lay(LIMESTONE, &string_course, 6, 4)
        .stain(0x102020, |p, _| 0.6 * fade(p.y, 202, 240))
        .stain(0x1c3434, |p, _| 0.7 * fade(tile.streaks(p, 11, 130), 0.2, 1) * fade(p.y, 195, 175))
        .stain(0xc4d4bc, |p, _| {
            0.55 * fade(tile.streaks(p, 8, 70), 0.65, 1.1) * fade(p.y, 90, 170)
        });
    tide(bricks, tile, 0.78)
        .overgrow(WEED, |p| 0.65 * tile.streaks(p, 22, 44) + 0.8 * fade(p.y, 60, 0) - 0.85)
}

/// Slime up to the old water line, and a crust of lime along it.
fn tide(wall: Surface, tile: Tile, strength: f32) -> Surface {
    let above = |p: Vec2| p.y - 72.0 - 4.0 * tile.clouds(p, 36);
    wall.stain(0x20301c, |p, _| strength * fade(above(p), 2, -4)).stain(0xc0ccac, |p, spot| {
        strength * fade((above(p) - 4.0).abs(), 5, 1) * fade(spot.height, -3, 0)
    })
}

/// Flagstones under a hand's depth of water, of which only the wavering joints show.
fn floor(tile: Tile) -> Surface {
    Stonework {
        colours: &[0x286060],
        mortar: 0x0d292f,
        joint: 2.4,
        bevel: 3.0,
        wear: 2.6,
        roughness: 0.0,
        tilt: 0.0,
        gloss: 0.0,
        ..BRICK
    }
    .build(tile, courses(&[1; 4], 3))
    .flood(Glow::Water, |p, spot| {
        let is_joint = spot.height < -1.8 && tile.clouds(p, 90) > -0.35;
        (!is_joint).then(|| swell(tile, p))
    })
    .edit(|_, spot| spot.height = 0.0)
}

/// The waves cross a cell on the slant, so that they move however the party faces.
fn swell(tile: Tile, p: Vec2) -> f32 {
    (2.0 * p.x + 3.0 * p.y) / 288.0
        + 0.2 * wave(p.x - p.y, 144)
        + 0.1 * wave(2.0 * p.x + p.y, 96)
        + 0.42 * tile.clouds(p, 84)
}

/// Rings that spread from `centre` as far as `reach`.
fn ripples(floor: Surface, centre: Vec2, reach: f32) -> Surface {
    floor.flood(Glow::Water, |p, spot| {
        let out = p.distance(centre);
        (out < reach && spot.glow.is_some()).then_some(out / 44.0)
    })
}

/// Light from the water plays over the vault.
fn ceiling(tile: Tile) -> Surface {
    let ribs = panel(xy(144, 0), 16, 200).around(Vec3::Z, 4);
    Stonework { colours: &[0x40645c, 0x385854, 0x486058], gloss: 0.0, ..BRICK }
        .build(tile, courses(&[1; 10], 6))
        .stain(0x0c1818, |p, _| 0.75 * fade(p.abs().max_element(), 96, 130))
        .lay(Material::matt(0x647460, 0x485848).bumpy(0.7), &ribs, 10, 6)
        .flood(Glow::Water, |p, spot| {
            let is_caustic = tile.clouds(p, 96).abs() < 0.1 && spot.height > -2.0;
            is_caustic.then(|| swell(tile, p))
        })
}

/// Water that runs down from under the string course.
fn seepage(wall: Surface, seed: Seed) -> Picture {
    let trickle =
        |(x, width): (f32, f32)| limb(xy(x, 176), xy(x, -4), width * 0.6, width).rough(1.2, 19);
    let side = seed.pick(&[-1.0, 1.0]);
    let trickles: Shape = [(96.0 * side, 6.5), (76.0 * side, 3.0), (-104.0 * side, 3.5)]
        .into_iter()
        .map(trickle)
        .sum();
    wall.stain(0x0c2020, |p, _| 0.8 * fade(trickles.inset(p), -13, -1))
        .overgrow(WEED, |p| {
            0.5 * seed.noise(p.extend(0.0) / 20.0) - fade(trickles.inset(p), -3, -14)
        })
        .pour(Glow::Water, &trickles)
        .lit()
}

fn dripped_on(floor: Surface, seed: Seed) -> Picture {
    let pad = |index: i32| {
        let seed = seed.with(index);
        let leaf = ball(Vec3::ZERO, seed.between(13, 21)) - polygon(&[(0, 0), (30, -8), (30, 8)]);
        leaf.turned(Vec3::Z, seed.between(0, 360))
            .at(polar(seed.between(100, 118), 200 + 21 * index))
    };
    let pads: Shape = (0..5).map(pad).sum();
    ripples(floor, Vec2::new(20.0, 24.0), 96.0)
        .lay(Material::plain(0x0d292f), &pads.clone().grown(3), 0, 1)
        .lay(LILY, &pads, 2, 2)
        .lit()
}

/// Mossy stones that break the surface. None is square, as a pressure plate is.
fn stepping_stones(floor: Surface, seed: Seed) -> Picture {
    let places = [
        (xy(-70, 60), 36),
        (xy(-18, 84), 19),
        (xy(-90, 6), 15),
        (xy(72, -66), 28),
        (xy(36, -96), 13),
    ];
    let stone =
        |&(centre, size): &(Vec3, i32)| rock(seed.with(size), centre, Vec3::splat(size.real()));
    let stones: Shape = places.iter().map(stone).sum();
    let from_shore = |p: Vec2| {
        let gaps = places.iter().map(|(centre, size)| p.distance(centre.truncate()) - size.real());
        gaps.fold(f32::MAX, f32::min)
    };
    floor.flood(Glow::Water, |p, _| (from_shore(p) < 22.0).then(|| from_shore(p) / 30.0)).behind(
        &Figure::of(
            Material::matt(0x8c9c88, 0x4c6834).grained(20.0, 20.0, 20.0).bumpy(0.9),
            stones,
        ),
    )
}

fn door(seed: Seed) -> Picture {
    let sheets =
        block(xy(-126, 26), v(38, 24, 99), 2).repeated(xy(84, 0), 4).repeated(xy(0, 56), 5);
    let frame = Surface::wall()
        .lay(VERDIGRIS, &panel(xy(0, 120), 160, 140), 4, 1)
        .carve(&sheets.clone().grown(1.5), 3)
        .lay(Material::matt(0xe08c48, 0xac6030).grained(9.0, 30.0, 9.0).glossy(0.4), &sheets, 3, 5)
        .stain(0x3c8474, |p, _| {
            fade(seed.clouds(xy(p.x / 8.0, p.y / 50.0)) + fade(p.y, 60, 0), 0.7, 1.4)
        });
    let studded = (0..4)
        .fold(frame, |leaf, row| rivets(leaf, BRASS, xy(-84, 54 + 56 * row), xy(21, 0), 9, 8));
    let wheel = ring(Vec3::ZERO, 25, 4)
        + rod(Vec3::ZERO, xy(0, 30), 3).around(Vec3::Z, 6)
        + ball(Vec3::ZERO, 8);
    studded.behind(&Figure::of(BRASS, wheel.at(xy(0, 102))))
}

fn pillar(_: Seed) -> Figure {
    let joints = |p: Vec3| {
        let around = bearing(Vec2::new(p.x, p.z)) + 22.5 * (p.y / 20.0).floor();
        -fade(off_beat(p.y, 20).min(off_beat(around, 45) * 0.85), 2.6, 0.5)
    };
    let shaft = drum(Vec3::ZERO, 50, 240).rippled(2.2, joints);
    let waterline = |p: Vec3| p.y - 72.0 - 6.0 * Seed::SHARED.noise(p / 12.0);
    let footing = drum(Vec3::ZERO, 63, 18) + hoop(xy(0, 22), 51, 8);
    Figure::of(
        Material::matt(0x54887c, 0x386460).grained(22.0, 12.0, 22.0).glossy(0.4).bumpy(0.5),
        shaft.clone(),
    )
    .with(Material::plain(0x222e2c), drum(Vec3::ZERO, 48.6, 240))
    .with(WEED, shaft.grown(0.5).trimmed(waterline))
    .with(RUNNING_WATER, drum(Vec3::ZERO, 68, 6).rough(2, 9))
    .with(WEED, footing)
    .with(LIMESTONE, drum(xy(0, 222), 63, 20) + hoop(xy(0, 217), 51, 8))
    .with(COPPER, drum(xy(0, 134), 52, 12))
}
