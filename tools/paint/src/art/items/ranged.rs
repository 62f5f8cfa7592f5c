//! What shoots and what is thrown.

use super::pose::Pose::{Flat, Long};
use super::stock::*;
use crate::catalogue::Catalogue;
use crate::kit::{material::*, *};

pub fn list(catalogue: &mut Catalogue) {
    Flat(0.8).add(catalogue, "sling", sling);
    Flat(0.8).add(catalogue, "knives", || {
        [xy(-24, -4), xy(0, 4), xy(24, -4)].into_iter().map(|at| knife().at(at)).sum()
    });
    Long.add(catalogue, "short_bow", || bow(ASH_WOOD, LEATHER, 40, 22));
    Long.add(catalogue, "long_bow", || {
        bow(Material::plain(0xb05c28), LEAF, 54, 27)
            .with(PARCHMENT, rod(v(-36, 0, 6), v(22, 0, 6), 2.2))
            .with(STEEL, limb(v(-38, 0, 6), v(-54, 0, 6), 6, 1))
            .with(SCARLET, limb(v(18, 0, 6), v(30, 0, 6), 4, 6))
    });
    Long.add(catalogue, "crossbow", crossbow);
}

fn sling() -> Figure {
    let cords = curve([xy(-28, -20), xy(-30, 20), xy(18, 30)], 3, 3)
        + curve([xy(4, -26), xy(30, -10), xy(24, 24)], 3, 3);
    Figure::of(PARCHMENT, cords + ring(xy(27, 31), 7, 3))
        .with(HIDE, curve([xy(-30, -16), xy(-26, -46), xy(4, -27)], 8, 8))
        .with(IRON, ball(v(-14, -17, 5), 11))
}

fn knife() -> Figure {
    Figure::of(STEEL, ground(symmetric(&[(0, 40), (8, 10), (4, -6), (0, -6)]), 5))
        .with(SCARLET, rod(xy(0, -8), xy(0, -26), 3.5))
        .with(IRON, ball(xy(0, -31), 5))
}

fn bow(wood: Material, grip: Material, reach: i32, belly: i32) -> Figure {
    let arm = |end: i32| curve([xy(-belly, 0), xy(-belly, end * 2 / 3), xy(2, end)], 5, 3.2);
    Figure::of(wood, arm(reach) + arm(-reach))
        .with(grip, rod(xy(-belly, -6), xy(-belly, 6), 6))
        .with(LINEN, rod(xy(4.2, -reach), xy(4.2, reach), 2))
}

fn crossbow() -> Figure {
    Figure::of(WOOD, limb(xy(0, -48), xy(0, 34), 7.5, 5))
        .with(
            STEEL,
            curve([xy(0, 30), xy(26, 30), xy(42, 6)], 5, 3).mirrored()
                + limb(v(0, 38, 6), v(0, 54, 6), 5, 1),
        )
        .with(PARCHMENT, rod(v(42, 6, 2), v(0, -12, 7), 2).mirrored())
        .with(BRASS, ball(v(0, -14, 6), 5))
}
