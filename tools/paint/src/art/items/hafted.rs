//! Axes, bludgeons and pole arms.

use super::pose::Pose::Long;
use super::stock::*;
use crate::catalogue::Catalogue;
use crate::kit::{material::*, *};

pub fn list(catalogue: &mut Catalogue) {
    Long.add(catalogue, "axe", axe);
    Long.add(catalogue, "great_axe", great_axe);
    Long.add(catalogue, "club", club);
    Long.add(catalogue, "mace", || {
        let spikes = limb(Vec3::ZERO, xy(0, 23), 8, 2).around(Vec3::Z, 8)
            + limb(Vec3::ZERO, v(0, 0, 22), 8, 2);
        haft(ASH_WOOD, -50, 20).with(IRON, spikes.at(xy(0, 26))).with(STEEL, ball(xy(0, 26), 14))
    });
    Long.add(catalogue, "sun_mace", || {
        haft(LINEN, -50, 20)
            .with(GOLD, ground(star(8, 28, 11), 5).at(xy(0, 25)) + ball(xy(2, -49), 7))
            .with(FIRE, ball(v(0, 25, 2), 11))
    });
    Long.add(catalogue, "hammer", || {
        let head = block(xy(-10, 26), v(15, 10, 9), 2.5) + limb(xy(4, 27), xy(28, 21), 8, 2);
        haft(ASH_WOOD, -46, 40).with(STEEL, head)
    });
    Long.add(catalogue, "maul", || {
        let head = block(xy(0, 19), v(27, 16, 13), 3);
        haft(WOOD, -74, 38)
            .with(IRON, head.clone())
            .with(BRASS, inlay(&head, panel(xy(17, 19), 3.5, 20).mirrored()))
    });
    Long.add(catalogue, "spear", || {
        let head = symmetric(&[(0, 61), (10, 30), (3, 17), (0, 17)]);
        haft(ASH_WOOD, -110, 20)
            .with(STEEL, ground(head, 5))
            .with(SCARLET, rod(xy(1, 8), xy(1, 14), 5.5))
    });
    Long.add(catalogue, "storm_spear", storm_spear);
    Long.add(catalogue, "halberd", || {
        let blade =
            polygon(&[(0, 26), (-12, 27), (-23, 36), (-28, 16), (-23, -4), (-12, 7), (0, 8)]);
        let beak = polygon(&[(0, 26), (14, 24), (26, 8), (12, 13), (0, 10)]);
        haft(CRIMSON, -110, 28)
            .with(STEEL, ground(blade, 3) + ground(beak, 3) + crystal(xy(0, 42), 6, 20))
    });
}

/// A little off the middle line, so that an icon shows it with a lit side and a shaded one.
pub fn haft(material: Material, butt: i32, top: i32) -> Figure {
    Figure::of(material, rod(xy(2, butt), xy(2, top), 4))
}

fn axe() -> Figure {
    let bit = ground(
        polygon(&[
            (10, 35),
            (-8, 33),
            (-22, 40),
            (-29, 22),
            (-26, 2),
            (-17, -2),
            (-10, 16),
            (10, 19),
        ]),
        5,
    );
    haft(ASH_WOOD, -48, 40)
        .with(IRON, bit.clone())
        .with(STEEL, inlay(&bit, panel(xy(-28, 20), 12, 30)))
}

fn great_axe() -> Figure {
    let bits = ground(
        symmetric(&[
            (0, 24),
            (10, 25),
            (19, 39),
            (30, 28),
            (35, 15),
            (31, 0),
            (20, -10),
            (11, 6),
            (0, 8),
        ]),
        4,
    );
    haft(CRIMSON, -72, 42)
        .with(IRON, bits.clone())
        .with(STEEL, inlay(&bits, panel(xy(34, 15), 14, 30).mirrored()))
        .with(GOLD, rod(v(1, 10, 2), v(1, 22, 2), 5.5))
}

fn club() -> Figure {
    let knots = ball(xy(-13, 22), 5) + ball(xy(11, 8), 5) + ball(v(4, 32, 11), 5);
    Figure::of(WOOD, limb(xy(1, -46), xy(0, 32), 4.5, 15).blend(knots, 3))
        .with(PARCHMENT, rod(xy(1, -38), xy(1, -28), 6.6))
}

fn storm_spear() -> Figure {
    let prongs = strand(&[xy(0, 10), xy(15, 16), xy(17, 36)], 4.5, 2.6).mirrored();
    haft(WOAD, -110, 14)
        .with(GOLD, prongs)
        .with(MAGIC, crystal(xy(0, 38), 8, 24) + ball(xy(-15, -10), 4) + ball(xy(17, -17), 4))
}
