//! The cistern: wet green brick, tide marks and copper pipes.

use super::region::{ROUND_ARCH, Region, round_arch};
use super::statues;
use crate::art::motifs::*;
use crate::kit::{material::*, *};

pub const CISTERN: Region = Region {
    name: "cistern",
    wall,
    wall_mark: seepage,
    decorations: [pipework, culvert, hanging_weed, wave_mosaic, weir, mooring_chains],
    floor,
    floor_marks: [dripped_on, stepping_stones],
    ceiling,
    opening: round_arch,
    portal: |wall| tide(archivolt(wall, LIMESTONE, ROUND_ARCH, 25), Tile::wall(Seed::SHARED), 0.45),
    door,
    step: LIMESTONE,
    pillar,
    props: [
        sunken_barrel,
        reeds,
        burst_pipe,
        |_| statues::water_bearer(LIMESTONE) + pool(66),
        amphorae,
    ],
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

/// A sheet of water that spills from a slot.
fn weir(wall: Surface, seed: Seed) -> Picture {
    let slot = block(xy(0, 178), v(72, 20, 99), 10);
    let sheet = polygon(&[(-66, 170), (66, 170), (72, -9), (-72, -9)]).rough(2, 14);
    let foam =
        |index: i32| ball(xy(13 * index - 78, 0), seed.with(index).between(7, 17)).rough(2, 5);
    let glints = |p: Vec2| seed.noise(xy(p.x / 5.0, p.y / 70.0)) - 0.55 + 0.5 * fade(p.y, 150, 170);
    wall.stain(0x0c2020, |p, _| 0.8 * fade(sheet.inset(p), -14, -2))
        .lay(SOOT, &slot.clone().grown(16), 0, 1)
        .lay(LIMESTONE, &slot.clone().grown(14), 10, 5)
        .lay(SOOT, &slot, 0, 1)
        .lay(Material::plain(0x6cb8b8), &sheet, 8, 2)
        .flood(Glow::Water, |p, _| (sheet.inset(p) > 1.0 && glints(p) < 0.0).then(|| falling(p)))
        .lay(
            Material::matt(0xc8e8e0, 0x70b8b8).grained(5.0, 5.0, 5.0),
            &(0..13).map(foam).sum(),
            12,
            4,
        )
        .behind(&Figure::of(RUST, rod(xy(-44, 166), xy(-44, 200), 3.6).repeated(xy(22, 0), 5)))
}

fn mooring_chains(wall: Surface, seed: Seed) -> Picture {
    let iron = Material::matt(0xb06838, 0x6c4430).glossy(0.4).bumpy(0.4);
    let rings = (ring(v(88, 152, 6), 13, 3.8) + ball(v(88, 166, 4), 9)).mirrored();
    let flukes = curve([xy(0, 34), xy(36, 32), xy(46, 70)], 6, 4.5)
        + polygon(&[(34, 62), (56, 58), (50, 86)]).extruded(4);
    let anchor = rod(xy(0, 32), xy(0, 132), 5.5)
        + rod(xy(-26, 118), xy(26, 118), 4.5)
        + ring(xy(0, 142), 9, 3.2)
        + flukes.mirrored();
    let weed = |seed: Seed| {
        let x = seed.pick(&[-1.0, 1.0]) * seed.between(30, 70);
        wander(seed, v(x, 132, 14), v(x, seed.between(84, 112), 14), 4)
    };
    let chains = swag(v(6, 150, 8), v(84, 142, 8), 18.0).mirrored() + chain(v(92, 134, 8), 13);
    wall.stain(0x102424, |p, _| 0.75 * fade(p.x.abs(), 125, 70) * fade(p.y, 182, 160)).behind(
        &Figure::of(iron, rings + chains)
            .with(IRON, anchor.at(v(0, 6, 10)))
            .with(WEED, seed.several(5).map(weed).sum()),
    )
}

fn pipework(wall: Surface, _: Seed) -> Picture {
    let main = strand(
        &[
            v(-52, 260, 14),
            v(-52, 128, 14),
            v(-34, 110, 14),
            v(38, 110, 14),
            v(56, 92, 14),
            v(56, -20, 14),
        ],
        15,
        15,
    );
    let branch = strand(&[v(-92, 260, 8), v(-92, -20, 8)], 7, 7);
    let flange = |centre: Vec3, turn: i32| {
        (drum(xy(0, -5), 21, 10) - hoop(Vec3::ZERO, 21, 1.4)).turned(Vec3::Z, turn).at(centre)
    };
    let flanges = flange(v(-52, 214, 14), 0)
        + flange(v(-52, 150, 14), 0)
        + flange(v(2, 110, 14), 90)
        + flange(v(56, 44, 14), 0);
    let leak = limb(v(2, 92, 12), v(2, 0, 12), 4, 8).rough(1.4, 9);
    let pipes = Figure::of(COPPER, main + branch)
        .with(IRON, flanges + drum(v(-92, 40, 8), 10, 8).repeated(xy(0, 76), 3));
    wall.behind(&pipes.with(RUNNING_WATER, leak))
}

fn culvert(wall: Surface, _: Seed) -> Picture {
    const MOUTH: Vec3 = Vec3::new(0.0, 92.0, 0.0);
    let hole = ball(MOUTH, 54);
    let joints = panel(xy(0, 67), 1.5, 10).around(Vec3::Z, 12).at(MOUTH);
    let bars = rod(xy(-40, 30), xy(-40, 150), 3.6)
        .repeated(xy(20, 0), 5)
        .trimmed(|p| p.distance(MOUTH) - 57.0);
    let outflow =
        polygon(&[(-30, 50), (30, 50), (25, 30), (34, -9), (-34, -9), (-25, 30)]).rough(2, 9);
    wall.lay(SOOT, &ball(MOUTH, 78), -2, 1)
        .lay(LIMESTONE, &ball(MOUTH, 76), 7, 5)
        .carve(&joints, 2)
        .lay(Material::plain(0x18302c), &hole, 6, 1)
        .recess(&hole, 36)
        .lay(WATER.grained(3.0, 36.0, 3.0), &outflow.clone().grown(2), 8, 2)
        .pour(Glow::Water, &outflow)
        .behind(&Figure::of(RUST, bars))
}

fn hanging_weed(wall: Surface, seed: Seed) -> Picture {
    let frond = |seed: Seed| {
        let x = seed.between(-100, 100);
        let length = seed.between(50, 190) * fade(x.abs(), 150, 20);
        Figure::of(
            WEED,
            wander(seed, v(x, 244, seed.between(0, 9)), xy(x, 230.0 - length), 6.5).rough(1.5, 5),
        )
    };
    wall.stain(0x14281c, |p, _| 0.7 * fade(p.x.abs(), 115, 60) * fade(p.y, 70, 200))
        .behind(&seed.several(30).map(frond).sum())
}

/// A fish among waves, in glazed tiles that are coming away.
fn wave_mosaic(wall: Surface, seed: Seed) -> Picture {
    const TESSERA: f32 = 6.0;
    let field = panel(xy(0, 126), 96, 48);
    let fish = egg(xy(-10, 128), v(46, 21, 40))
        + polygon(&[(26, 128), (66, 152), (56, 128), (66, 104)])
        + polygon(&[(-22, 142), (8, 162), (12, 138)]);
    let fish = fish - ball(xy(-39, 135), 5);
    wall.lay(LIMESTONE, &field.clone().grown(7), 5, 3)
        .within(&field, |p, _, spot| {
            let centre = ((p / TESSERA).floor() + 0.5) * TESSERA;
            let tessera = seed.with(centre.x as i32).with(centre.y as i32);
            let crest = off_beat(centre.y + 6.0 * wave(centre.x, 48), 30) < 4.0;
            let glaze = if fish.inset(centre) > 0.0 {
                0xe4b850
            } else if crest {
                0x9cdcd8
            } else {
                0x2c5498
            };
            let lost = fish.inset(centre) < -8.0 && seed.noise(centre.extend(0.0) / 24.0) > 0.45;
            let grout = fade((p - centre).abs().max_element(), 2, 3);
            spot.albedo = if lost {
                rgb(0x445048)
            } else {
                rgb(glaze) * tessera.between(0.7, 1.05) * (1.0 - 0.5 * grout)
            };
            spot.height = if lost { 0.0 } else { 2.5 };
        })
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

fn pool(reach: i32) -> Figure {
    Figure::of(RUNNING_WATER, egg(Vec3::ZERO, v(reach, 1.5, reach * 2 / 3)))
}

fn sunken_barrel(_: Seed) -> Figure {
    let cask = egg(Vec3::ZERO, v(29, 62, 29)).trimmed(|p| p.y.abs() - 36.0);
    let seams = |p: Vec3| -fade(off_beat(bearing(Vec2::new(p.x, p.z)), 30), 5, 0);
    let hoops = cask.clone().grown(2).trimmed(|p| ((p.y.abs() - 19.0).abs() - 9.0).abs() - 2.8);
    let hollow = drum(xy(0, 14), 20, 40);
    let barrel = Figure::of(WOOD, cask.rippled(1.6, seams) - hollow.clone())
        .with(IRON, hoops - hollow)
        .with(SOOT, drum(xy(0, 14), 20, 12));
    barrel.turned(Vec3::X, 22).turned(Vec3::Z, -20).at(xy(0, 22)) + pool(48)
}

fn reeds(seed: Seed) -> Figure {
    let reed = |seed: Seed| {
        let foot = seed.scatter(v(24, 0, 14));
        let tip = foot + xy(foot.x * 0.9 + seed.between(-10, 10), seed.between(34, 78));
        let blade = Figure::of(
            Material::matt(0x88a848, 0x50782c),
            curve([foot, foot.with_y(tip.y * 0.7), tip], 2.8, 0.9),
        );
        if tip.y > 64.0 { blade.with(LEATHER, egg(tip, v(3.6, 9, 3.6))) } else { blade }
    };
    seed.several(17).map(reed).sum::<Figure>() + pool(46)
}

fn burst_pipe(seed: Seed) -> Figure {
    let tube = (drum(xy(0, -34), 15, 68) + drum(xy(0, 26), 21, 7)) - drum(xy(0, -50), 11, 100);
    let fallen =
        Figure::of(COPPER, tube).turned(Vec3::X, 80).turned(Vec3::Y, -48).at(v(-10, 18, 6));
    fallen + rubble(seed, LIMESTONE, 50.0).scaled(0.6).at(v(22, 0, -14)) + pool(56)
}

fn amphorae(_: Seed) -> Figure {
    let body = limb(xy(0, 6), xy(0, 46), 7, 21).blend(rod(xy(0, 60), xy(0, 82), 7), 6)
        + hoop(xy(0, 86), 9, 3);
    let handles = curve([xy(7, 80), xy(27, 82), xy(18, 58)], 2.6, 2.6).mirrored();
    let jar = Figure::of(
        Material::matt(0xc07c4c, 0x8c5834).bumpy(0.3),
        (body - ball(xy(0, 90), 7)) + handles,
    )
    .with(Material::plain(0x2c2c38), hoop(xy(0, 44), 19, 3) + hoop(xy(0, 54), 18.5, 1.8))
    .with(WEED, limb(xy(0, 6), xy(0, 20), 9, 13).rough(2, 6));
    jar.clone().turned(Vec3::Z, 9).at(v(-14, -6, -8))
        + jar.scaled(0.8).turned(Vec3::Z, -42).at(v(4, -10, 16))
        + pool(54)
}
