//! Scrolls and books.

use super::pose::Pose::{Flat, Standing};
use super::stock::*;
use crate::art::motifs::flame;
use crate::catalogue::Catalogue;
use crate::kit::{material::*, *};

pub fn list(catalogue: &mut Catalogue) {
    Standing.add(catalogue, "scroll", scroll);
    Flat(0.85).add(catalogue, "fire_scroll", || {
        unrolled(Material::plain(0xd8bc8c), SCARLET).with(CRIMSON, egg(v(0, -6, 2), v(17, 17, 2)))
            + flame(v(0, -21, 6), 44)
    });
    Flat(0.85).add(catalogue, "veil_scroll", || {
        unrolled(PARCHMENT, PURPLE)
            .with(PURPLE, (ball(Vec3::ZERO, 19) - ball(xy(10, 5), 15)).extruded(4))
    });
    Flat(0.95).add(catalogue, "tome", tome);
    Flat(0.85).add(catalogue, "red_primer", || {
        primer(
            SCARLET,
            GOLD,
            polygon(&[
                (2, 24),
                (6, 6),
                (12, 12),
                (15, -6),
                (7, -17),
                (-7, -17),
                (-15, -6),
                (-10, 8),
                (-5, 4),
            ]),
        )
    });
    Flat(0.85).add(catalogue, "blue_primer", || primer(WOAD, LINEN, star(4, 22, 8)));
    Flat(0.85).add(catalogue, "white_primer", || {
        primer(LINEN, Material::plain(0xc08c24), panel(Vec3::ZERO, 6, 21) + panel(xy(0, 6), 17, 6))
    });
    Flat(0.85).add(catalogue, "green_primer", || {
        primer(
            LEAF,
            PARCHMENT,
            symmetric(&[(0, 24), (12, 6), (10, -8), (2, -16), (2, -24), (0, -24)])
                .extruded(1)
                .turned(Vec3::Z, -35),
        )
    });
}

fn unrolled(paper: Material, knobs: Material) -> Figure {
    let roll = |shape: Shape| shape.at(xy(0, -33)).repeated(xy(0, 66), 2);
    Figure::of(paper, block(Vec3::ZERO, v(29, 33, 2), 1) + roll(rod(xy(-25, 0), xy(25, 0), 8)))
        .with(knobs, roll(ball(xy(36, 0), 6).mirrored()))
}

fn primer(cover: Material, gilding: Material, emblem: Shape) -> Figure {
    Figure::of(
        cover,
        block(v(-3, 6, 6), v(33, 36, 3), 2)
            + rod(xy(-30, -35), xy(-30, 35), 7)
            + block(v(0, -2, -8), v(36, 40, 2), 1),
    )
    .with(PARCHMENT, block(v(3, 0, 0), v(32, 36, 6), 0))
    .with(gilding, emblem.extruded(1).at(v(0, 6, 9)))
    .with(GOLD, block(v(-30, -21, 6), v(7, 3, 4), 1).repeated(xy(0, 48), 2))
}

fn tome() -> Figure {
    let leaves =
        egg(xy(18, 0), v(22, 90, 10)).trimmed(|p| (p.y.abs() - 27.0).max(p.x - 36.0)).mirrored();
    let lines = panel(xy(18, -15), 11, 2.6).repeated(xy(0, 12), 4).mirrored();
    Figure::of(PURPLE, block(v(0, -1, -6), v(42, 34, 4), 3))
        .with(PARCHMENT, leaves.clone())
        .with(WOAD, inlay(&leaves, lines))
        .with(SCARLET, block(v(3, -33, 4), v(3, 9, 2), 0))
}

fn scroll() -> Figure {
    let roll = Figure::of(PARCHMENT, drum(xy(0, -29), 12, 58))
        .with(WOOD, rod(xy(0, -34), xy(0, 34), 4) + ball(xy(0, -36), 6).repeated(xy(0, 72), 2))
        .with(CRIMSON, drum(xy(0, -4), 13, 8) + egg(v(0, 0, 13), v(8, 8, 3)));
    roll.turned(Vec3::Z, 90).turned(Vec3::Y, 18).at(xy(0, 12))
}
