//! The eight idols, each with its own stuff and outline.

use super::pose::Pose::Standing;
use super::stock::*;
use crate::art::motifs::flame;
use crate::catalogue::Catalogue;
use crate::kit::{material::*, *};

pub fn list(catalogue: &mut Catalogue) {
    Standing.add(catalogue, "founder_idol", founder);
    Standing.add(catalogue, "eel_idol", eel);
    Standing.add(catalogue, "keeper_idol", keeper);
    Standing.add(catalogue, "toad_idol", toad);
    Standing.add(catalogue, "miner_idol", miner);
    Standing.add(catalogue, "smith_idol", smith);
    Standing.add(catalogue, "bellows_idol", bellows);
    Standing.add(catalogue, "ember_idol", ember);
}

fn plinth(material: Material) -> Figure {
    Figure::of(material, block(xy(0, 5), v(27, 5, 16), 1.5))
}

fn founder() -> Figure {
    let head = egg(xy(0, 50), v(18, 20, 16))
        + limb(v(0, 38, 8), v(0, 18, 12), 15, 5).rippled(1, |p| wave(p.x, 8));
    let points = limb(xy(0, 64), xy(0, 82), 7, 2) + limb(xy(13, 64), xy(20, 80), 6, 2).mirrored();
    plinth(GOLD)
        .with(PURPLE, egg(xy(0, 14), v(26, 18, 12)))
        .with(BONE, head + ball(v(0, 47, 17), 4))
        .with(GOLD, drum(xy(0, 61), 19, 7) + points)
        .with(SOOT, ball(v(8.5, 53, 13), 3.8).mirrored())
}

fn eel() -> Figure {
    let body = hoop(xy(0, 16), 15, 7)
        + curve([v(14, 18, 6), xy(-36, 42), xy(-8, 68)], 8, 8)
        + egg(xy(6, 70), v(18, 10, 9));
    plinth(STEEL)
        .with(
            Material::matt(0x4cd0a0, 0x28947c).glossy(1.0),
            body + limb(xy(2, 62), xy(20, 54), 5, 2.5),
        )
        .with(WOAD, curve([v(-20, 34, -3), v(-34, 60, -3), v(-8, 78, -3)], 4, 5))
        .with(FIRE, ball(v(7, 73, 7), 4))
}

fn keeper() -> Figure {
    let robe =
        limb(xy(-6, 44), xy(-6, 18), 14, 18).rippled(1, |p| wave(p.x, 9)) + ball(xy(-6, 63), 15);
    plinth(BLACK_IRON)
        .with(WOAD, (robe - egg(v(-6, 62, 14), v(10, 11, 9))) + rod(v(0, 46, 6), v(20, 52, 10), 5))
        .with(BONE, egg(v(-6, 62, 5), v(9, 10, 7)) + ball(v(25, 53, 10), 4.5))
        .with(SOOT, ball(v(-10, 64, 10), 2.4).repeated(xy(8, 0), 2))
        .with(
            GOLD,
            limb(v(25, 48, 10), v(25, 43, 10), 3, 7)
                + drum(v(25, 22, 10), 8, 4)
                + hoop(xy(-6, 33), 15, 2.4),
        )
        .with(MAGIC, ball(v(25, 33, 12), 8.5))
}

fn toad() -> Figure {
    let body = egg(xy(0, 28), v(28, 21, 20))
        + (ball(v(15, 48, 6), 10)
            + egg(v(28, 18, 4), v(10, 12, 13))
            + rod(v(15, 22, 17), v(15, 12, 20), 5))
        .mirrored();
    plinth(GOLD)
        .with(JADE, body.clone())
        .with(SOOT, inlay(&body, panel(xy(0, 34), 19, 2.4)))
        .with(FIRE, ball(v(15, 50, 12), 5.5).mirrored())
}

fn miner() -> Figure {
    let copper = Material::matt(0xd07c40, 0xb86430).glossy(0.9);
    let body = block(xy(-9, 32), v(15, 10, 9), 6)
        + rod(xy(-17, 24), xy(-18, 12), 6).repeated(xy(16, 0), 2)
        + limb(v(-9, 43, 9), v(-9, 30, 12), 7, 3)
        + ball(xy(-9, 50), 12)
        + rod(v(0, 36, 6), v(19, 38, 10), 5.5);
    plinth(DARK_STONE)
        .with(copper, body)
        .with(WOOD, rod(v(20, 12, 10), v(20, 74, 10), 3.4))
        .with(STEEL, curve([v(0, 0, 0), xy(12, 0), xy(21, -10)], 5, 2).mirrored().at(v(18, 76, 10)))
        .with(GOLD, egg(xy(-9, 58), v(15, 8, 14)))
        .with(SOOT, ball(v(-14, 49, 10), 3).repeated(xy(10, 0), 2))
}

fn smith() -> Figure {
    let anvil = polygon(&[
        (-38, 42),
        (32, 44),
        (32, 32),
        (12, 26),
        (11, 18),
        (22, 9),
        (-20, 9),
        (-9, 18),
        (-11, 27),
        (-26, 32),
    ]);
    plinth(BRASS).with(IRON, padded(anvil, 8)).with(FIRE, rod(xy(-12, 47), xy(12, 47), 4)).with(
        GOLD,
        block(Vec3::ZERO, v(10, 14, 8), 2).turned(Vec3::Z, -15).at(xy(-8, 68))
            + rod(xy(-8, 68), xy(32, 58), 3.8),
    )
}

fn bellows() -> Figure {
    let bag = padded(polygon(&[(-30, 64), (14, 44), (14, 36), (-30, 18), (-23, 41)]), 10)
        .rippled(1.8, |p| wave(bearing(Vec2::new(24.0 - p.x, p.y - 40.0)), 13));
    let boards = rod(xy(12, 46), xy(-38, 71), 4.4) + rod(xy(12, 34), xy(-38, 14), 4.4);
    plinth(BLACK_IRON)
        .with(IRON, rod(xy(0, 8), xy(0, 28), 5))
        .with(SCARLET, bag)
        .with(ASH_WOOD, boards)
        .with(GOLD, limb(xy(14, 40), xy(27, 40), 8, 3.5))
        + flame(xy(34, 34), 28)
}

fn ember() -> Figure {
    let obsidian = Material::plain(0x684878).glossy(1.5);
    let hands = curve([xy(6, 12), xy(42, 34), xy(22, 70)], 9, 2.5).mirrored();
    plinth(GOLD).with(obsidian, hands + egg(xy(0, 16), v(17, 11, 12))) + flame(v(0, 26, 4), 56)
}
