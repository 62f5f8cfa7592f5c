//! The decorated walls of the forge.

use super::{BASALT, GIRDER};
use crate::art::motifs::*;
use crate::kit::{material::*, *};

pub const DECORATIONS: [fn(Surface, Seed) -> Picture; 6] =
    [furnace, gears, lava_fall, smiths_crest, tool_rack, ladle];

fn furnace(wall: Surface, seed: Seed) -> Picture {
    let (outline, mouth) = ([66, 46, 170], arch(66, 46, 170));
    let bars =
        rod(xy(-48, 44), xy(-48, 112), 4).repeated(xy(24, 0), 5) + rod(xy(-68, 98), xy(68, 98), 4);
    let blaze = |p: Vec2| {
        1.0 - (p.y - 46.0) / 105.0 + 0.3 * seed.clouds(xy(p.x / 17.0, p.y / 44.0))
            - p.x.abs() / 240.0
    };
    archivolt(
        wall.lay(Material::plain(0x582018), &mouth, 0, 1),
        Material::matt(0xac6440, 0x6c3c2c).bumpy(0.8),
        outline,
        22,
    )
    .lay(GIRDER, &panel(xy(0, 38), 96, 8), 12, 3)
    .recess(&mouth, 28)
    .kindle(Glow::Fire, |p, _| blaze(p).min(mouth.inset(p) - 2.0))
    .behind(&Figure::of(Material::plain(0x302428), bars))
}

fn gears(wall: Surface, _: Seed) -> Picture {
    let train = Figure::of(Material::matt(0xb87444, 0x8c5430).glossy(0.7), gear(xy(-38, 128), 15))
        .with(BRASS, gear(xy(58, 164), 9))
        .with(STEEL, gear(xy(48, 76), 8));
    wall.behind(&train.with(IRON, chain(v(98, 236, -8), 15)))
}

fn lava_fall(wall: Surface, _: Seed) -> Picture {
    let stream = polygon(&[
        (-15, 168),
        (15, 168),
        (24, 120),
        (27, 50),
        (44, 14),
        (-44, 14),
        (-27, 50),
        (-24, 120),
    ])
    .rough(2.5, 16);
    let outlet = Figure::of(BRASS, ring(v(0, 176, 6), 27, 7))
        .with(IRON, ball(v(0, 27, 12), 3.6).around(Vec3::Z, 8).at(xy(0, 176)))
        .with(LAVA, ball(xy(0, 176), 21) + limb(v(0, 168, 14), v(0, 138, 14), 14, 19));
    wall.lay(GIRDER, &arch(58, 0, 226), 12, 4)
        .lay(Material::matt(0x481c14, 0x28100c), &arch(48, 0, 216), 2, 1)
        .lay(FIRE, &stream.clone().grown(3), 0, 30)
        .pour(Glow::Lava, &stream)
        .behind(&outlet.with(BASALT, block(v(0, 6, 10), v(66, 16, 14), 5)))
}

fn smiths_crest(wall: Surface, _: Seed) -> Picture {
    let shield = polygon(&[(-76, 206), (76, 206), (76, 110), (0, 40), (-76, 110)]);
    let hammer = Figure::of(WOOD, rod(xy(0, -56), xy(0, 36), 5))
        .with(STEEL, block(xy(0, 42), v(24, 13, 9), 3))
        .with(BRASS, drum(xy(0, 20), 7, 8));
    let crossed = hammer.clone().turned(Vec3::Z, 38).at(xy(0, 134))
        + hammer.turned(Vec3::Z, -38).at(v(0, 134, 8));
    wall.lay(SOOT, &shield.clone().grown(3), 0, 1)
        .lay(BRASS, &shield, 10, 4)
        .lay(Material::matt(0x842820, 0x541c18).bumpy(0.4), &shield.grown(-9), 7, 1)
        .behind(&crossed)
}

fn tool_rack(wall: Surface, _: Seed) -> Picture {
    let tongs = strand(&[xy(10, 0), xy(6, -40), xy(-2, -76), xy(-11, -92), xy(-3, -110)], 3, 3.8)
        .mirrored();
    let blade =
        polygon(&[(-8, -30), (8, -30), (7, -108), (0, -124), (-7, -108)]).extruded(0.5).grown(1.5);
    let hilt = rod(xy(0, 0), xy(0, -28), 3.6) + rod(xy(-17, -29), xy(17, -29), 3.4);
    let axe_head =
        polygon(&[(-6, -70), (10, -72), (28, -58), (34, -82), (28, -106), (10, -92), (-6, -92)])
            .extruded(2)
            .grown(1);
    let tools = Figure::of(IRON, tongs).at(xy(-84, 0))
        + Figure::of(WOOD, rod(xy(0, 0), xy(0, -84), 4.2))
            .with(STEEL, block(xy(0, -88), v(21, 13, 9), 3))
            .at(xy(-34, 0))
        + Figure::of(STEEL, blade).with(GOLD, hilt).at(xy(18, 0))
        + Figure::of(WOOD, rod(xy(0, 0), xy(0, -104), 4.2))
            .with(STEEL, axe_head.at(v(0, 0, 3)))
            .at(xy(66, 0));
    let board = panel(xy(0, 134), 110, 72);
    wall.lay(SOOT, &board.clone().grown(3), 0, 1)
        .lay(Material::matt(0x4c2c1c, 0x2c1810).grained(40.0, 3.0, 3.0), &board, 4, 3)
        .lay(BEAM, &panel(xy(0, 196), 116, 9), 12, 3)
        .behind(&tools.at(xy(0, 194)))
}

/// A ladle on chains, tipped into the gutter.
fn ladle(wall: Surface, _: Seed) -> Picture {
    let pot = egg(Vec3::ZERO, v(42, 54, 36)).trimmed(|p| p.y - 24.0);
    let bands = pot.clone().grown(2.5).trimmed(|p| ((p.y - 4.0).abs() - 18.0).abs() - 4.0);
    let brimming = Figure::of(Material::matt(0x848088, 0x585058).glossy(0.5).bumpy(0.4), pot)
        .with(BRASS, bands + ball(v(0, 4, 36), 7))
        .with(LAVA, egg(xy(0, 26), v(34, 6, 28)))
        .turned(Vec3::X, 18)
        .turned(Vec3::Z, -38)
        .at(v(-22, 146, 10));
    let stream = curve([v(18, 148, 30), v(56, 136, 30), v(54, 22, 30)], 8, 11).rough(1.2, 12);
    let chains = chain(v(-50, 240, 10), 6)
        + chain(v(-4, 240, -20), 7)
        + chain(v(-100, 240, 4), 13)
        + swag(v(4, 232, 4), v(112, 226, 4), 34.0);
    wall.stain(0x140c0c, |p, _| 0.8 * fade(p.x.abs(), 120, 70) * fade(p.y, 54, 80))
        .behind(&brimming.with(LAVA, stream).with(STEEL, chains))
}

fn gear(centre: Vec3, teeth: i32) -> Shape {
    let radius = teeth * 4;
    let spoke = block(xy(0, radius / 2), v(4.5, radius / 2 - 4, 3), 1.5).around(Vec3::Z, 5);
    let rim = ball(Vec3::ZERO, radius - 7).shell(4).extruded(3).grown(2)
        + block(xy(0, radius + 2), v(5.5, 7, 5), 2).around(Vec3::Z, teeth);
    (rim + spoke + egg(Vec3::ZERO, v(12, 12, 9))).at(centre)
}
