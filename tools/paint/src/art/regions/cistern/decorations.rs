//! The decorated walls of the cistern.

use super::{COPPER, LIMESTONE, WEED};
use crate::art::motifs::*;
use crate::kit::{material::*, *};

pub const DECORATIONS: [fn(Surface, Seed) -> Picture; 6] =
    [pipework, culvert, hanging_weed, wave_mosaic, weir, mooring_chains];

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
