//! Mechanisms and marks that lie over any region's floor.

use crate::art::motifs::rune;
use crate::catalogue::Catalogue;
use crate::kit::{material::*, *};

const MIDDLE: Vec3 = Vec3::ZERO;
const SHAFT: i32 = 100;

pub fn list(catalogue: &mut Catalogue) {
    catalogue.add("things/plate", |_| plate(false));
    catalogue.add("things/plate_down", |_| plate(true));
    catalogue.add("things/pit", |_| pit());
    catalogue.add("things/pit_shut", |_| trapdoor());
    catalogue.add("things/rune_circle", rune_circle);
    catalogue.add("things/spinner", |_| spinner());
    catalogue.add("things/spot", |_| spot());
    catalogue.add("things/scuffs", scuffs);
}

fn square(reach: i32) -> Shape {
    panel(MIDDLE, reach, reach)
}

fn plate(pressed: bool) -> Picture {
    let (slab, height, emblem) = if pressed {
        (DARK_STONE, -6, FUNGUS)
    } else {
        (Material::matt(0xc8c4c0, 0xa4a0a0).bumpy(0.6), 12, CRIMSON)
    };
    let diamond = square(35).shell(8).turned(Vec3::Z, 45) + ball(MIDDLE, 11);
    Surface::floor()
        .lay(IRON, &square(92), 3, 3)
        .lay(SOOT, &square(84), -8, 1)
        .lay(slab, &square(76), height, 9)
        .carve(&diamond.clone().grown(4), 2)
        .lay(emblem, &diamond, height + 2, 4)
        .lit()
}

fn kerb() -> Surface {
    let joints = panel(xy(-66, 114), 1.6, 8).repeated(xy(44, 0), 4).around(Vec3::Z, 4);
    Surface::floor()
        .lay(SOOT, &square(SHAFT + 22), 0, 1)
        .lay(STONE, &square(SHAFT + 19), 4, 4)
        .carve(&joints, 2)
}

/// The sides slope a little, which leaves texels on them for courses that fade into the dark.
fn pit() -> Picture {
    const SLOPE: f32 = 16.0;
    kerb()
        .stain(0x1c1a20, |p, _| fade(p.abs().max_element(), SHAFT + 11, SHAFT + 9))
        .within(&square(SHAFT + 2), |p, inset, spot| {
            let down = fade(inset, 2, SLOPE);
            let course = (inset / 3.0).floor();
            let block = Seed::SHARED
                .with(course as i32)
                .with(((p.x + p.y + 20.0 * course) / 40.0).floor() as i32);
            spot.albedo = rgb(0x38343c) * block.between(0.5, 1.1) * power(fade(down, 0.75, 0), 2.2);
            spot.height = 4.0;
            spot.depth = (down * 255.0) as u8;
        })
        .lit()
}

fn trapdoor() -> Picture {
    let boards = panel(xy(-84, 0), 13, 97).repeated(xy(26, 0), 3) + panel(xy(-11, 0), 8, 97);
    let hinges = limb(xy(102, -56), xy(26, -56), 10, 6).repeated(xy(0, 112), 2).mirrored();
    kerb()
        .lay(SOOT, &square(SHAFT), -4, 1)
        .lay(WOOD, &(boards.clone().grown(-1) + boards.grown(-1).flipped()), 2, 3)
        .lay(IRON, &hinges, 6, 3)
        .lit()
}

fn rune_circle(seed: Seed) -> Picture {
    let letter =
        |index: i32| rune(seed.with(index), xy(0, 97), 12.0, 3.0).turned(Vec3::Z, 30 * index);
    let star = rod(polar(74, 90), polar(74, 225), 2.6).around(Vec3::Z, 8);
    let lines = ring(MIDDLE, 118, 4) + ring(MIDDLE, 76, 3.5) + star + (0..12).map(letter).sum();
    Surface::floor()
        .lay(Material::matt(0x343850, 0x24283c), &ball(MIDDLE, 128), 3, 4)
        .lay(MAGIC, &lines, 3, 4)
        .lit()
}

fn spinner() -> Picture {
    let vane = curve([xy(10, 0), xy(60, -34), xy(84, 34)], 6, 12)
        + polygon(&[(62, 34), (100, 22), (82, 58)]);
    Surface::floor()
        .lay(STEEL, &ball(MIDDLE, 124), 3, 3)
        .lay(SOOT, &ball(MIDDLE, 115), -3, 1)
        .lay(Material::matt(0x49334c, 0x38273c), &ball(MIDDLE, 109), 4, 5)
        .lay(GOLD, &vane.around(Vec3::Z, 3), 7, 3)
        .lay(IRON, &ball(MIDDLE, 20), 14, 12)
        .lit()
}

fn spot() -> Picture {
    let mark = ring(MIDDLE, 58, 6)
        + polygon(&[(0, 86), (10, 58), (0, 30), (-10, 58)]).around(Vec3::Z, 4)
        + ball(MIDDLE, 9);
    Surface::floor()
        .lay(DARK_STONE, &mark.clone().grown(2), 0, 1)
        .lay(Material::matt(0xa8c0e8, 0x8494b8), &mark, 1, 2)
        .lit()
}

/// The marks radiate, because the secret may lie on any side.
fn scuffs(seed: Seed) -> Picture {
    let dust = Material::matt(0xc8bca4, 0x9c927e);
    let print = egg(xy(0, 11), v(12, 19, 12)) + egg(xy(0, -20), v(9, 10, 9));
    let trail = (print.clone().at(xy(-16, -88)) + print.at(xy(16, -48)))
        .repeated(xy(0, 84), 2)
        .turned(Vec3::Z, -24);
    let scrape = |seed: Seed| {
        let radius = seed.between(92, 126);
        let from = seed.between(0, 360);
        curve(
            [polar(radius, from), polar(radius * 1.06, from + 20.0), polar(radius, from + 40.0)],
            5.5,
            2,
        )
    };
    Surface::floor()
        .lay(dust, &trail.clone().grown(5).rough(2, 7), 0, 1)
        .lay(Material::matt(0x201a1a, 0x382e28), &trail.rough(1, 6), 0, 1)
        .lay(dust, &seed.several(9).map(scrape).sum(), 0, 1)
        .lit()
}
