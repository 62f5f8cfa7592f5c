//! What is worn on the head.

use super::pose::Pose::Standing;
use super::stock::*;
use crate::catalogue::Catalogue;
use crate::kit::{material::*, *};

pub fn list(catalogue: &mut Catalogue) {
    Standing.add(catalogue, "cap", || {
        let flaps = egg(v(21, 11, 6), v(6, 12, 11)).mirrored();
        Figure::of(HIDE, dome(16, 25, 28) + flaps)
            .with(
                LEATHER,
                hoop(xy(0, 18), 24, 3.6) + inlay(&dome(16, 25, 28), panel(xy(0, 30), 3, 20)),
            )
            .with(BRASS, ball(v(0, 19, 26), 4))
    });
    Standing.add(catalogue, "hood", || {
        let cowl = egg(xy(0, 30), v(22, 24, 21)).blend(limb(xy(0, 40), xy(7, 58), 12, 2), 8)
            + egg(xy(0, 4), v(31, 13, 22));
        Figure::of(LEAF, cowl - egg(v(0, 28, 20), v(13, 16, 14)))
            .with(SOOT, egg(v(0, 28, 6), v(14, 17, 4)))
            .with(BRASS, ball(v(0, 8, 22), 4))
    });
    Standing.add(catalogue, "helm", || {
        let cheeks =
            block(v(19, 12, 6), v(6, 12, 12), 4).mirrored() + limb(xy(0, 40), xy(0, 55), 9, 1.5);
        Figure::of(STEEL, dome(22, 25, 27) + cheeks + block(v(0, 16, 25), v(4, 10, 2), 1.5))
            .with(BRASS, hoop(xy(0, 25), 24, 3))
            .with(SOOT, block(v(0, 14, -4), v(18, 11, 6), 3))
    });
    Standing.add(catalogue, "great_helm", great_helm);
    Standing.add(catalogue, "circlet", || {
        let band = Figure::of(STEEL, hoop(Vec3::ZERO, 26, 3)).turned(Vec3::X, 24);
        band.with(STEEL, crystal(v(0, -6, 25), 10, 13))
            .with(MAGIC, ball(v(0, -7, 31), 5.5))
            .at(xy(0, 19))
    });
    Standing.add(catalogue, "lamp_helm", || {
        Figure::of(BRASS, dome(5, 25, 34) + egg(xy(0, 6), v(33, 5, 32)))
            .with(BLACK_IRON, ring(v(0, 27, 24), 11, 3.4))
            .with(FIRE, egg(v(0, 27, 25), v(10, 10, 4)))
    });
    Standing.add(catalogue, "crown", crown);
}

fn dome(base: i32, radius: i32, height: i32) -> Shape {
    egg(xy(0, base), v(radius, height, radius)).trimmed(move |p| base.real() - p.y)
}

fn great_helm() -> Figure {
    let barrel = drum(Vec3::ZERO, 23, 42).blend(dome(38, 22, 11), 2);
    Figure::of(STEEL, barrel.clone())
        .with(GOLD, inlay(&barrel, panel(xy(0, 24), 4, 26) + stripe(35, 39)))
        .with(SOOT, inlay(&barrel, (panel(xy(11, 31), 7, 3.2) + ball(xy(11, 16), 2.8)).mirrored()))
        .with(SCARLET, curve([xy(0, 48), xy(4, 66), xy(26, 50)], 7, 4))
}

fn crown() -> Figure {
    let point = limb(v(0, 12, 25), v(0, 38, 29), 7.5, 1.5) + ball(v(0, 40, 29), 4);
    Figure::of(GOLD, drum(Vec3::ZERO, 28, 15) + point.around(Vec3::Y, 6))
        .with(CRIMSON, dome(12, 20, 15))
        .with(RUBY, ball(v(0, 9, 27), 5.5))
        .with(SAPPHIRE, ball(v(19, 8, 20), 4.4).mirrored())
}
