//! Daggers and swords.

use super::pose::Pose::Long;
use super::stock::*;
use crate::catalogue::Catalogue;
use crate::kit::{material::*, *};

pub fn list(catalogue: &mut Catalogue) {
    Long.add(catalogue, "dagger", || {
        hilt(IRON, LEATHER, -12, 9, -32)
            .with(STEEL, ground(symmetric(&[(0, 34), (6, 6), (6, -12), (0, -12)]), 4))
    });
    Long.add(catalogue, "fang", fang);
    Long.add(catalogue, "short_sword", || {
        let leaf = symmetric(&[(0, 46), (6, 34), (7, 16), (6, -21), (0, -21)]);
        hilt(BRASS, LEATHER, -21, 12, -42).with(STEEL, ground(leaf, 4))
    });
    Long.add(catalogue, "sword", || hilt(GOLD, WOAD, -30, 19, -51).with(STEEL, straight(6, -30)));
    Long.add(catalogue, "greatsword", greatsword);
    Long.add(catalogue, "rime_blade", rime_blade);
    Long.add(catalogue, "cinder_sword", cinder_sword);
}

fn straight(half_width: i32, root: i32) -> Shape {
    ground(symmetric(&[(0, 61), (half_width, 56 - half_width), (half_width, root), (0, root)]), 6)
}

fn hilt(metal: Material, grip: Material, guard: i32, reach: i32, pommel: i32) -> Figure {
    Figure::of(metal, rod(v(-reach, guard, 3), v(reach, guard, 3), 4.2) + ball(xy(0, pommel), 6.5))
        .with(grip, rod(xy(0, guard), xy(0, pommel), 4.4))
}

fn fang() -> Figure {
    let blade =
        ground(polygon(&[(-7, -14), (7, -14), (12, 8), (6, 28), (-14, 44), (-5, 22), (-4, 4)]), 4);
    hilt(BONE, PURPLE, -14, 10, -36).with(VENOM, blade + limb(xy(16, 26), xy(22, 21), 1.5, 4))
}

fn greatsword() -> Figure {
    let quillons = strand(&[v(0, -25, 4), v(20, -25, 4), v(28, -15, 4)], 5, 3.6).mirrored();
    hilt(BLACK_IRON, SCARLET, -25, 8, -53)
        .with(IRON, quillons)
        .with(STEEL, straight(10, -25))
        .with(BLACK_IRON, rod(v(0, -20, 5), v(0, 30, 5), 2.4))
        .with(RUBY, ball(v(0, -25, 8), 4.5))
        .scaled(1.03)
}

fn rime_blade() -> Figure {
    let jagged = symmetric(&[
        (0, 61),
        (7, 44),
        (5, 34),
        (11, 30),
        (6, 14),
        (12, 9),
        (6, -8),
        (7, -30),
        (0, -30),
    ]);
    hilt(LINEN, WOAD, -30, 6, -51)
        .with(LINEN, limb(v(0, -32, 3), v(22, -22, 3), 5.5, 2.5).mirrored())
        .with(ICE, ground(jagged, 4))
        .with(MAGIC, rod(v(0, -22, 4), v(0, 44, 4), 2.3))
}

fn cinder_sword() -> Figure {
    let flames = straight(9, -30).rippled(2.2, |p| wave(p.y, 25) * p.x.signum());
    hilt(BLACK_IRON, SCARLET, -30, 17, -51)
        .with(FIRE, flames)
        .with(BLACK_IRON, limb(v(0, -28, 7), v(0, 22, 7), 3.4, 1))
        .with(GOLD, ball(v(18, -29, 4), 5.5).mirrored())
}
