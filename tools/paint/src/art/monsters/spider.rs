//! A bloated spider with banded legs, its front pair raised to strike.

use crate::kit::{material::*, *};

const CHITIN: Material =
    Material::matt(0x744088, 0x48285c).grained(6.0, 6.0, 6.0).glossy(0.8).bumpy(0.3);
const WARNING: Material = Material::matt(0xe8a030, 0xc87020).glossy(0.5);

pub fn model() -> Figure {
    let legs: Figure = [
        [v(36, 84, 44), v(52, 76, 72), v(42, 34, 86)],
        [v(54, 94, 20), v(86, 56, 40), v(84, 2, 56)],
        [v(62, 92, -8), v(104, 52, -4), v(112, 2, 2)],
        [v(52, 96, -36), v(86, 56, -54), v(96, 2, -66)],
    ]
    .into_iter()
    .map(leg)
    .sum();
    let belly = egg(v(0, 72, -44), v(41, 42, 48));
    let chevrons = belly
        .clone()
        .grown(0.5)
        .trimmed(|p| (off_beat(p.y - p.x.abs() * 0.9, 22) - 4.0).max(p.x.abs() - 21.0) * 0.7);
    let jaws = egg(v(9, 32, 36), v(8.5, 12, 9)).mirrored();
    let eyes = ball(v(7, 51, 35), 4.6)
        + ball(v(17, 53, 28), 3.2)
        + ball(v(5, 60, 28), 2.4)
        + ball(v(13, 61, 23), 2.2);
    legs.reshaped(Shape::mirrored)
        .with(CHITIN, belly + egg(v(0, 45, 10), v(26, 21, 28)).blend(jaws, 4))
        .with(WARNING, chevrons)
        .with(BONE, curve([v(10, 25, 40), v(13, 12, 46), v(4, 6, 46)], 4, 0.7).mirrored())
        .with(FIRE, eyes.mirrored())
}

fn leg([knee, ankle, toe]: [Vec3; 3]) -> Figure {
    let hip = v(16, 44, 8.0 + knee.z * 0.25);
    let bristle = |index: i32| {
        let root = knee.lerp(ankle, index.real() / 4.0);
        limb(root, root + xy(8, 8), 1.8, 0.4)
    };
    Figure::of(
        CHITIN,
        strand(&[hip, knee, ankle], 6.5, 4.2)
            + limb(ankle, toe, 4.2, 1)
            + (1..4).map(bristle).sum(),
    )
    .with(WARNING, ball(knee, 6.2) + ball(ankle, 4.9))
}
