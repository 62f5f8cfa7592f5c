//! Shields.

use super::pose::Pose::Flat;
use super::stock::*;
use crate::catalogue::Catalogue;
use crate::kit::{material::*, *};

pub fn list(catalogue: &mut Catalogue) {
    Flat(0.9).add(catalogue, "buckler", || {
        rimmed(HIDE, IRON, ball(Vec3::ZERO, 31)).with(STEEL, ball(v(0, 0, 2), 12))
    });
    Flat(1.1).add(catalogue, "round_shield", || {
        let quarters = panel(xy(20, 20), 20, 20).around(Vec3::Z, 2);
        rimmed(SCARLET, IRON, ball(Vec3::ZERO, 42))
            .with(PARCHMENT, inlay(&padded(ball(Vec3::ZERO, 36), 6), quarters))
            .with(STEEL, ball(v(0, 0, 4), 11))
    });
    Flat(1.3).add(catalogue, "tower_shield", || {
        let cross = panel(Vec3::ZERO, 6, 35) + panel(xy(0, 12), 24, 6);
        rimmed(WOAD, STEEL, symmetric(&[(0, 44), (30, 40), (30, -36), (0, -44)]))
            .with(GOLD, cross.extruded(7))
    });
    Flat(1.1).add(catalogue, "mirror_shield", || {
        let outline = symmetric(&[(0, 42), (18, 36), (37, 41), (36, 0), (22, -27), (0, -44)]);
        let gleams = rod(xy(-21, 3), xy(3, 27), 5) + rod(xy(-11, -13), xy(21, 19), 2.4);
        rimmed(ICE, GOLD, outline).with(LINEN.glossy(2.0), gleams.extruded(6.6))
    });
}

fn rimmed(face: Material, rim: Material, outline: Shape) -> Figure {
    let inner = outline.grown(-3);
    Figure::of(face, padded(inner.clone(), 6)).with(rim, inner.shell(0.5).extruded(3).grown(2.6))
}
