//! A rat the size of a dog, hunched and baring its teeth.

use crate::kit::{material::*, *};

const FUR: Material = Material::matt(0x947860, 0x54443c).grained(2.5, 7.0, 9.0).bumpy(1.1);
const SKIN: Material = Material::matt(0xc89090, 0xa47078).glossy(0.3);

pub fn model() -> Figure {
    let haunch = egg(v(27, 27, -32), v(17, 26, 26));
    let foreleg = strand(&[v(20, 42, 12), v(30, 22, 12), v(27, 7, 27)], 11, 4.5);
    let trunk = egg(v(0, 48, -20), v(33, 38, 48)).blend((haunch + foreleg).mirrored(), 9);
    let toes = |heel: Vec3| {
        (-1..=1).map(|toe| limb(heel, heel + v(7 * toe, -2, 14), 3.6, 1.6)).sum::<Shape>()
    };
    let tail = curve([v(0, 20, -62), v(84, -4, -60), v(78, 46, -46)], 6.5, 3.8)
        + curve([v(78, 46, -46), v(72, 76, -40), v(92, 88, -36)], 3.8, 1.2);
    let body = Figure::of(FUR, trunk.rough(1.2, 5)).with(
        SKIN,
        (toes(v(27, 5, 28)) + toes(v(38, 5, -16))).mirrored()
            + tail.rippled(0.4, |p| wave(p.x + p.y, 6)),
    );
    (body + head().turned(Vec3::X, -14).turned(Vec3::Y, 8).at(v(0, 58, 32)))
        .turned(Vec3::Y, -22)
        .scaled(1.1)
}

fn head() -> Figure {
    let skull = egg(Vec3::ZERO, v(22, 20, 23)).blend(limb(v(0, 0, 10), v(0, -4, 38), 15, 6.5), 6);
    let jaw = limb(v(0, -12, 4), v(0, -27, 26), 11, 4.5);
    let ear = egg(v(20, 19, -2), v(10, 12, 4)) - egg(v(20, 19, 2), v(7, 9, 4));
    let fangs =
        limb(v(3, -8, 38), v(2.4, -21, 39), 2.7, 1.4) + limb(v(2.6, -25, 28), v(3, -18, 32), 2, 1);
    let whiskers: Shape = (-1..=1).map(|row| rod(v(7, -4, 34), v(36, 8 * row - 5, 32), 0.6)).sum();
    Figure::of(FUR, skull + jaw + limb(v(6, 10, 22), v(17, 13, 13), 3, 3.5).mirrored())
        .with(SKIN, ear.mirrored() + egg(v(0, -1, 43), v(5, 4, 4)))
        .with(CRIMSON, egg(v(0, -15, 17), v(9, 8, 12)))
        .with(BONE, (fangs + whiskers).mirrored())
        .with(FIRE, ball(v(11.5, 6.5, 19), 4).mirrored())
}
