//! One statue for each region. Each has a plinth or is half buried, lest it be taken for a monster.

use crate::art::motifs::{MOSS, mushroom, rubble};
use crate::kit::{material::*, *};

const PLINTH_HEIGHT: i32 = 34;

fn on_plinth(statue: Figure, stone: Material) -> Figure {
    let plinth = block(xy(0, 5), v(38, 6, 30), 2)
        + block(xy(0, 17), v(32, 12, 25), 1)
        + block(xy(0, PLINTH_HEIGHT - 4), v(37, 4, 29), 2);
    statue.at(xy(0, PLINTH_HEIGHT)).with(stone, plinth.rough(0.6, 9))
}

/// A gown from the floor to shoulders that are 96 above it.
fn robe() -> Shape {
    let folds = |p: Vec3| wave(bearing(Vec2::new(p.x, p.z)) + p.y * 0.2, 36) * fade(p.y, 85, 30);
    limb(xy(0, 0), xy(0, 72), 24, 13)
        .rippled(2.4, folds)
        .blend(egg(xy(0, 86), v(19, 15, 12)), 6)
        .trimmed(|p| -p.y)
}

/// A hooded angel who leans on a sword.
pub fn mourner(_: Seed) -> Figure {
    let marble = Material::matt(0xc4c4c8, 0x8c909c).grained(8.0, 24.0, 8.0).bumpy(0.3);
    let hood = egg(v(0, 111, 3), v(13, 16, 14)).blend(limb(v(0, 118, 6), v(0, 127, 9), 7, 2), 4)
        - egg(v(0, 108, 15), v(8, 11, 11));
    let sleeve = strand(&[v(17, 90, 2), v(23, 70, 10), v(6, 70, 24)], 7, 6);
    let feather = |index: i32| {
        let root = v(40 - 5 * index, 124 - 5 * index, index - 14);
        curve([root, root + xy(12 - index, -24), root + xy(5, 5 * index - 82)], 7, 2)
    };
    let wing =
        curve([v(10, 90, -10), v(22, 136, -12), v(40, 126, -12)], 6, 6) + (0..5).map(feather).sum();
    let sword = limb(v(0, 58, 28), v(0, 2, 28), 4.2, 2)
        + rod(v(-14, 58, 28), v(14, 58, 28), 2.6)
        + rod(v(0, 58, 28), v(0, 80, 27), 2.8);
    let angel = Figure::of(marble, robe() + hood + (sleeve + wing).mirrored())
        .with(SOOT, ball(v(0, 108, 2), 9))
        .with(BRASS, sword);
    on_plinth(angel, STONE).with(MOSS, egg(v(-24, 4, 24), v(20, 11, 10)).rough(3, 6))
}

/// A woman who pours from a jar on her shoulder.
pub fn water_bearer(stone: Material) -> Figure {
    let head = egg(v(-3, 113, 2), v(9.5, 12, 10)).blend(rod(xy(0, 96), xy(-2, 106), 4.5), 3)
        + limb(v(-3, 114, 11), v(-3, 110, 13), 1.2, 2);
    let eyes = egg(v(4, 115, 12), v(3, 2, 3)).mirrored().at(xy(-3, 0));
    let hair = egg(v(-3, 118, -2), v(12, 11, 11))
        + curve([v(-12, 116, 0), v(-19, 102, 4), v(-11, 84, 12)], 5, 3);
    let arms = strand(&[v(17, 92, 0), v(34, 82, 8), v(34, 102, 12)], 5.5, 3.5)
        + strand(&[v(-17, 92, 0), v(-31, 72, 0), v(-15, 60, 10)], 5.5, 3.5);
    let jar = egg(Vec3::ZERO, v(12, 16, 12)).blend(rod(xy(0, 10), xy(0, 22), 5), 3)
        + hoop(xy(0, 25), 7, 2.4);
    let stream =
        curve([v(48, 106, 6), v(58, 96, 8), v(56, -PLINTH_HEIGHT, 8)], 4.5, 6).rough(0.8, 7);
    let woman = Figure::of(stone, robe() + (head - eyes) + arms)
        .with(DARK_STONE, hair)
        .with(BRASS, jar.turned(Vec3::Z, -108).at(v(24, 113, 4)) + hoop(xy(0, 66), 15, 2.4))
        .with(RUNNING_WATER, stream);
    on_plinth(woman, stone)
}

/// A great head, older than the mines.
pub fn idol(seed: Seed, rubble_stone: Material) -> Figure {
    let stone = Material::matt(0x8c9088, 0x5c6864).bumpy(1.0);
    let skull = block(xy(0, 66), v(29, 70, 24), 13).blend(block(v(0, 26, 12), v(27, 16, 20), 9), 6);
    let features = block(v(0, 104, 22), v(28, 6, 10), 4)
        + limb(v(0, 98, 25), v(0, 66, 31), 4, 9)
        + ball(v(9, 63, 27), 6).mirrored()
        + rod(v(-14, 48, 27), v(14, 48, 27), 4.5).repeated(xy(0, -9), 2)
        + block(xy(32, 80), v(5, 24, 7), 4).mirrored();
    let sockets = egg(v(15, 89, 26), v(10, 9, 11)).mirrored();
    let head = Figure::of(stone, ((skull - sockets) + features).rough(1, 13))
        .with(FUNGUS, egg(v(15, 86, 17), v(6, 3.5, 4)).mirrored())
        .with(MOSS, egg(v(-8, 133, 4), v(24, 8, 22)).rough(3, 7));
    head.turned(Vec3::Y, -14).turned(Vec3::Z, -6)
        + rubble(seed, rubble_stone, 62.0).scaled(0.7).at(v(0, -6, 18))
        + mushroom(v(-40, 0, 34), 30.0, -6.0)
}

/// The founder of the forge, with his hammer grounded before him.
pub fn smith(plinth: Material) -> Figure {
    let bronze = Material::matt(0xb88448, 0x7c5430).glossy(0.8).bumpy(0.2);
    let tarnished = Material::matt(0x8c6038, 0x604028).glossy(0.8);
    let trunk = egg(xy(0, 66), v(27, 28, 18)).blend(limb(xy(0, 50), xy(0, 40), 20, 23), 5);
    let limbs = limb(xy(13, 36), xy(18, 8), 11, 9)
        + egg(v(19, 5, 6), v(11, 7, 16))
        + strand(&[v(29, 82, 0), v(38, 60, 10), v(8, 56, 28)], 10, 7);
    let head = ball(v(0, 102, 4), 13) + ball(v(0, 101, 17), 3.8);
    let beard = limb(v(0, 90, 14), v(0, 68, 22), 11, 4).rippled(0.9, |p| wave(p.x, 5));
    let helmet =
        egg(v(0, 110, 3), v(15, 14, 15)).trimmed(|p| 110.0 - p.y) + hoop(v(0, 111, 3), 14, 2.4);
    let horn = curve([xy(13, 114), xy(32, 114), xy(28, 136)], 5, 1);
    let hammer = rod(v(0, 60, 30), v(0, 16, 30), 3.4) + block(v(0, 12, 28), v(20, 12, 9), 2);
    let dwarf = Figure::of(bronze, trunk + limbs.mirrored() + head)
        .with(tarnished, helmet + hammer + egg(xy(30, 86), v(14, 10, 14)).mirrored())
        .with(BRASS, beard + horn.mirrored())
        .with(SOOT, ball(v(5.5, 104, 14), 2.6).mirrored());
    on_plinth(dwarf, plinth).with(LAVA, block(v(0, 17, 24), v(22, 3.5, 2), 1))
}
