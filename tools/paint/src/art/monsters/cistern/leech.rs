//! A leech as high as a man's waist, rearing to show its round, toothed mouth.

use crate::art::monsters::{parts::*, rig::*};
use crate::kit::{material::*, *};

const HIDE: Material = Material::plain(0x6c2440).glossy(1.3);
const BELLY: Material = Material::plain(0xe89058).glossy(0.8);
const LIPS: Material = Material::plain(0xe84c48).glossy(1.0);

pub fn model(pose: Pose) -> Figure {
    let mouth = pose.point([
        (2, 84, 20),
        (-10, 74, 28),
        (0, 126, -4),
        (0, 66, 42),
        (22, 84, -14),
        (-34, 16, 26),
    ]);
    let arch = pose.point([
        (-16, 108, -22),
        (14, 100, -14),
        (6, 104, -44),
        (0, 84, -4),
        (-16, 76, -34),
        (-10, 26, 10),
    ]);
    let sweep = pose.pick([1, -1, 1, 1, -1, 1]);
    let spine = spline(
        &[
            v(44 * sweep, 5, -22),
            v(0, 4, -80),
            v(-36 * sweep, 2, 10),
            v(26 * sweep, -4, 56),
            arch,
            mouth,
        ],
        22,
    );
    let girth = |along: f32| 5.0 + 13.0 * fade(along, 0, 0.45) - 3.0 * fade(along, 0.6, 1);
    let (mut rings, mut belly) = (Vec::new(), Vec::new());
    for (index, &centre) in (0..).zip(&spine[..21]) {
        let radius = girth(index.real() / 21.0);
        rings.push(ball(centre, radius + 1.8));
        belly.push(ball(centre + v(0, -0.3, 0.7) * radius, radius * 0.72));
    }
    let head = Joint::at(mouth).bent(pose.point([
        (6, 0, 0),
        (8, -12, 0),
        (-8, 0, 0),
        (0, 0, 0),
        (-30, 36, 0),
        (-10, -40, 0),
    ]));
    Figure::of(HIDE, tube(&spine, girth) + rings.into_iter().sum())
        .marked(BELLY, belly.into_iter().sum())
        + head.child(v(0, 0, 12)).carry(sucker(12.0 + 12.0 * pose.gape()))
}

fn sucker(radius: f32) -> Figure {
    let tooth = spike(v(0, radius - 2.0, 6), v(0, radius * 0.36, 9), 3.6);
    Figure::of(HIDE, egg(v(0, 0, -5), v(radius + 4.0, radius + 4.0, 11)))
        .marked(SOOT, ball(v(0, 0, 8), radius))
        .with(LIPS, ring(v(0, 0, 4), radius + 1.0, 4.4))
        .with(TOOTH, tooth.around(Vec3::Z, 9))
}
