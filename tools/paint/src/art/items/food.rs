//! Food.

use super::pose::Pose::{Flat, Slanted, Standing};
use super::stock::*;
use crate::catalogue::Catalogue;
use crate::kit::{material::*, *};

pub fn list(catalogue: &mut Catalogue) {
    Slanted(30).add(catalogue, "bread", bread);
    Standing.add(catalogue, "cheese", || {
        let wedge = polygon(&[(-32, 0), (30, 0), (30, 34), (-32, 17)])
            .extruded(13)
            .turned(Vec3::X, 14)
            .at(xy(0, 4));
        let holes = ball(v(-14, 10, 15), 5) + ball(v(5, 19, 18), 6) + ball(v(19, 9, 15), 5.5);
        Figure::of(Material::plain(0xf4cc48), wedge - holes)
            .with(SCARLET, block(xy(31, 21), v(2.5, 19, 15), 2))
    });
    Flat(0.8).add(catalogue, "sausage", || {
        let meat = Material::matt(0xb8502c, 0x943420).grained(5.0, 5.0, 5.0).glossy(0.9);
        Figure::of(meat, curve([xy(-24, -22), xy(26, -26), xy(22, 22)], 12, 12)).with(
            PARCHMENT,
            limb(xy(-35, -21), xy(-41, -19), 3, 6) + limb(xy(21, 33), xy(18, 40), 3, 6),
        )
    });
    Standing.add(catalogue, "apple", || {
        Figure::of(RUBY, egg(xy(6, 18), v(15, 18, 18)).mirrored())
            .with(WOOD, rod(xy(0, 32), xy(-3, 44), 2.2))
            .with(LEAF, egg(Vec3::ZERO, v(9, 4.5, 2)).turned(Vec3::Z, 25).at(xy(9, 42)))
    });
    Standing.add(catalogue, "mushroom", || {
        let cap = egg(xy(0, 24), v(28, 24, 26)).trimmed(|p| 24.0 - p.y);
        Figure::of(Material::plain(0xb8682c).glossy(0.4), cap.clone()).with(
            PARCHMENT,
            limb(xy(-2, 8), xy(0, 26), 10, 7)
                + inlay(&cap, ball(xy(-13, 33), 4.5) + ball(xy(3, 41), 4) + ball(xy(14, 31), 4.5)),
        )
    });
    Standing.add(catalogue, "fish", || {
        let body = egg(xy(9, 16), v(30, 15, 8));
        let fins = polygon(&[(-16, 16), (-38, 32), (-32, 16), (-38, 1)])
            + polygon(&[(-8, 24), (-2, 37), (16, 28)]);
        Figure::of(STEEL, body.clone())
            .with(SAPPHIRE, inlay(&body, stripe(20, 40)) + padded(fins, 3))
            .with(SOOT, ball(v(28, 18, 5), 3.4))
    });
}

fn bread() -> Figure {
    let loaf = egg(xy(0, 12), v(35, 18, 19));
    let slashes = rod(v(-20, 27, 0), v(-13, 21, 17), 4).repeated(xy(16, 0), 3);
    Figure::of(Material::matt(0xcc8c44, 0xa4642c).bumpy(0.4), loaf.clone() - slashes)
        .with(PARCHMENT, loaf.grown(-2))
}
