//! Rings, and what hangs about the neck.

use super::pose::Pose::Flat;
use super::stock::*;
use crate::catalogue::Catalogue;
use crate::kit::{material::*, *};

pub fn list(catalogue: &mut Catalogue) {
    Flat(0.62).add(catalogue, "blood_ring", || {
        band(GOLD, 5).with(GOLD, ring(xy(0, 18), 14, 3.5)).with(RUBY, ball(v(0, 19, 2), 14))
    });
    Flat(0.62).add(catalogue, "moon_ring", || {
        band(STEEL, 4.4)
            .with(MAGIC, padded(ball(xy(0, 21), 19) - ball(xy(9, 28), 14), 7).at(v(0, 0, 4)))
    });
    Flat(0.62).add(catalogue, "iron_ring", || {
        band(IRON, 7.5)
            .with(IRON, block(xy(0, 18), v(18, 12, 10), 3))
            .with(SOOT, block(v(0, 18, 10), v(6, 5.5, 1), 0))
    });
    Flat(0.75).add(catalogue, "snake_charm", || {
        let body = curve([xy(8, 26), xy(-44, 22), xy(0, 0)], 7, 7)
            + curve([xy(0, 0), xy(44, -22), xy(0, -32)], 7, 6)
            + curve([xy(0, -32), xy(-18, -36), xy(-28, -24)], 6, 2.5);
        Figure::of(JADE, body + egg(xy(15, 27), v(15, 11, 9)))
            .with(RUBY, ball(v(15, 31, 7), 4) + rod(xy(30, 24), xy(38, 20), 2.6))
            .with(GOLD, ring(xy(0, 0), 6, 3.4) + ball(v(14, -27, 1), 8))
    });
    Flat(0.75).add(catalogue, "ward_amulet", || {
        let shield = symmetric(&[(0, 10), (24, 6), (22, -20), (0, -43)]);
        cord(GOLD)
            .with(GOLD, padded(shield.clone(), 6))
            .with(SAPPHIRE, padded(shield.grown(-6), 10))
    });
    Flat(0.75).add(catalogue, "wolf_tooth", || {
        cord(HIDE)
            .with(BONE, curve([xy(0, -2), xy(-6, -26), xy(12, -40)], 11, 2))
            .with(SCARLET, ball(xy(17, 10), 6).mirrored())
    });
    Flat(0.8).add(catalogue, "holy_sign", || {
        let rays = star(4, 43, 12) + star(4, 33, 9).turned(Vec3::Z, 45);
        Figure::of(GOLD, ground(rays, 6) + ring(v(0, 0, 6), 15, 3.5))
            .with(LINEN.glossy(1.5), ball(v(0, 0, 4), 12))
    });
}

fn band(metal: Material, thickness: impl Number) -> Figure {
    Figure::of(metal, ring(xy(0, -12), 21, thickness))
}

fn cord(material: Material) -> Figure {
    Figure::of(material, curve([xy(0, 2), xy(56, 36), xy(0, 39)], 3, 3).mirrored())
}
