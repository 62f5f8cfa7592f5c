//! A rat the size of a dog, hunched and baring its teeth.

use crate::art::monsters::{parts::*, rig::*};
use crate::kit::{material::*, *};

const FUR: Material = Material::matt(0xb08454, 0x745030).grained(4.0, 9.0, 12.0).bumpy(1.0);
const BRISTLE: Material = Material::plain(0x44342c);
const SKIN: Material = Material::plain(0xd89898).glossy(0.3);

pub fn model(pose: Posture) -> Figure {
    let trunk = Joint::at(pose.point([
        (0, 27, -20),
        (0, 29, -20),
        (0, 40, -8),
        (0, 32, -26),
        (4, 26, -20),
        (0, 20, -18),
    ]))
    .bent(pose.point([
        (0, -24, 0),
        (4, 16, 5),
        (-76, 0, 0),
        (-20, 0, 0),
        (-34, 22, -16),
        (4, -25, 115),
    ]));
    let head = trunk.child(v(0, 8, 42)).bent(pose.point([
        (-6, 20, 0),
        (-6, -14, 0),
        (60, 0, 0),
        (4, 0, 8),
        (4, 28, 0),
        (0, 10, -20),
    ]));
    let legs = |side: f32| {
        let paw = on(
            side,
            pose.point([
                (19, -26, 42),
                (19, -26, 38),
                (42, -10, 62),
                (28, -14, 60),
                (24, -22, 44),
                (12, -36, 36),
            ]),
        );
        let fore = Limb::reaching(
            trunk.point(v(side * 14.0, -4, 26)),
            trunk.point(paw) + pose.stride(side, 10),
            36,
            v(side, -0.5, -1),
        );
        let heel = match pose {
            Posture::Death => trunk.point(v(side * 18.0, -32, 0)),
            _ => v(side * 27.0, 5, -18) + pose.stride(-side, 10),
        };
        let hind = limb(trunk.point(v(side * 15.0, -4, -4)), heel, 16, 5);
        Figure::of(FUR, fore.flesh([9, 6, 4]) + hind)
            .with(SKIN, talons(fore, 10, 2.2) + toes(heel, 14, 3.6))
    };
    let sweep = pose.pick([1.0, -1.0, 1.0, -0.8, -1.0, 1.0]);
    let lift = pose.pick([1.0, 0.9, 1.0, 1.1, 1.2, 0.1]);
    let tail = [v(0, 16, -36), v(30, 0, -66), v(70, 30, -30), v(22, 70, -40), v(52, 80, -30)];
    let tail = strand(&spline(&tail.map(|p| p * v(sweep, lift, 1) + xy(0, 3)), 12), 5, 1.6);
    let hackles = row(6, |along| {
        spike(
            v(0, 32.0 - 12.0 * along, 32.0 * along - 4.0),
            v(22.0 * wave(along, 0.55), 58.0 - 14.0 * along, 32.0 * along - 10.0),
            7,
        )
    });
    let body =
        Figure::of(FUR, egg(v(0, 11, 5), v(28, 33, 28)).blend(egg(v(0, 3, 26), v(19, 20, 20)), 8))
            .marked(PARCHMENT, egg(v(0, -22, 18), v(14, 12, 30)))
            .with(BRISTLE, hackles);
    trunk.carry(body).with(SKIN, tail)
        + SIDES.map(legs).into_iter().sum()
        + head.carry(face(pose).scaled(0.88))
}

fn face(pose: Posture) -> Figure {
    let skull = egg(Vec3::ZERO, v(22, 17, 20)).blend(limb(v(0, 0, 10), v(0, -1, 30), 13, 6), 6);
    let ruff = row(3, |it| spike(xy(14, -4.0 * it), v(32.0 - 5.0 * it, 2.0 - 20.0 * it, -4), 7));
    let chin = v(0, -22.0 - 15.0 * pose.gape(), 21);
    let ear = egg(v(22, 19, -4), v(9, 11, 4)) - ball(v(22, 18, 2), 6);
    let fangs = spike(v(4.4, -6, 31), v(3.6, -20, 34), 3.4)
        + spike(chin + v(3, 0, 2), chin + v(4, 9, 6), 2.6);
    Figure::of(FUR, skull + limb(v(0, -10, 0), chin, 11, 5) + ruff.mirrored())
        .patterned(PARCHMENT, |p| 22.0 - p.z)
        .marked(SOOT, scowl(v(11, 7, 17), 8.6))
        .with(SKIN, ear.mirrored() + egg(v(0, 2, 35), v(5, 3.6, 4)))
        .with(CRIMSON, limb(v(0, -11, 11), chin + v(0, 6, -1), 12, 6))
        .with(TOOTH, fangs.mirrored())
        .with(pose.light(FIRE.glossy(-0.2)), scowl(v(11, 7, 17), 5.4))
}
