//! A leech as high as a man's waist, rearing to show its round, toothed mouth.

use crate::art::monsters::{parts::*, rig::*};
use crate::kit::{material::*, *};

const HIDE: Material = Material::matt(0x88505c, 0x502c44).glossy(1.4);
const BELLY: Material = Material::plain(0xe8b840).glossy(0.8);
const LIPS: Material = Material::plain(0xe84c48).glossy(1.0);

pub fn model(pose: Posture) -> Figure {
    let mouth = pose.point([
        (8, 76, 20),
        (-10, 66, 26),
        (0, 128, -4),
        (0, 60, 36),
        (26, 80, -14),
        (-34, 16, 26),
    ]);
    let arch = pose.point([
        (-46, 116, -22),
        (46, 104, -14),
        (-40, 96, -40),
        (-30, 104, -10),
        (-46, 70, -34),
        (-10, 26, 10),
    ]);
    let sweep = pose.pick([1, -1, 1, 1, -1, 1]);
    let spine = spline(
        &[
            v(-54 * sweep, 20, -26),
            v(-50 * sweep, -4, -40),
            v(60 * sweep, 10, -50),
            v(70 * sweep, 0, 60),
            v(-50 * sweep, 10, 30),
            arch,
            mouth,
        ],
        22,
    );
    let girth = |along: f32| 4.0 + 18.0 * fade(along, 0, 0.45) - 8.0 * fade(along, 0.6, 1);
    let (mut rings, mut belly) = (Vec::new(), Vec::new());
    for (index, &centre) in (0..).zip(&spine[..21]) {
        let radius = girth(index.real() / 21.0);
        rings.push(ball(centre, radius + 1.8));
        if index % 2 == 0 {
            belly.push(ball(centre + v(0, -0.1, 0.9) * radius, radius * 0.46));
        }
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
    let tooth = spike(v(0, radius - 2.0, 6), v(0, radius * 0.46, 9), 3.6);
    Figure::of(HIDE, egg(v(0, 0, -5), v(radius + 4.0, radius + 4.0, 11)))
        .marked(GULLET, ball(v(0, 0, 8), radius))
        .marked(SOOT, ball(v(0, 0, 7), radius * 0.6))
        .with(LIPS, ring(v(0, 0, 4), radius + 1.0, 4.4))
        .with(TOOTH, tooth.around(Vec3::Z, 7))
}
