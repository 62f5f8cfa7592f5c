//! A rat the size of a dog, hunched and baring its teeth.

use crate::art::monsters::{parts::*, rig::*};
use crate::kit::{material::*, *};

const FUR: Material = Material::matt(0x98785c, 0x5c483c).grained(4.0, 9.0, 12.0).bumpy(1.0);
const BRISTLE: Material = Material::plain(0x44342c);
const SKIN: Material = Material::plain(0xd89898).glossy(0.3);

pub fn model(pose: Pose) -> Figure {
    let trunk = Joint::at(pose.point([
        (0, 27, -20),
        (0, 29, -20),
        (0, 25, -14),
        (0, 32, -26),
        (4, 26, -20),
        (0, 20, -18),
    ]))
    .bent(pose.point([
        (-6, -12, 0),
        (0, 6, 5),
        (-64, 0, 0),
        (-20, 0, 0),
        (-34, 22, -16),
        (4, -25, 115),
    ]));
    let head = trunk.child(v(0, 8, 44)).bent(pose.point([
        (0, 14, 0),
        (2, -8, 0),
        (52, 0, 0),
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
                (35, -8, 58),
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
            Pose::Death => trunk.point(v(side * 18.0, -32, 0)),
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
        spike(v(0, 20, 32.0 * along - 8.0), v(0, 36.0 - 4.0 * along, 32.0 * along - 18.0), 6)
    });
    let body =
        Figure::of(FUR, egg(v(0, 4, 4), v(25, 26, 27)).blend(egg(v(0, 3, 26), v(19, 20, 20)), 8))
            .marked(PARCHMENT, egg(v(0, -22, 18), v(14, 12, 30)))
            .with(BRISTLE, hackles);
    trunk.carry(body).with(SKIN, tail)
        + SIDES.map(legs).into_iter().sum()
        + head.carry(face(pose).scaled(0.74))
}

fn face(pose: Pose) -> Figure {
    let skull = egg(Vec3::ZERO, v(23, 20, 22)).blend(limb(v(0, 0, 10), v(0, -2, 32), 15, 7), 6);
    let chin = v(0, -19.0 - 17.0 * pose.gape(), 23);
    let ear = egg(v(22, 21, -2), v(12, 14, 4)) - egg(v(22, 21, 2), v(8, 10, 4));
    let fangs = limb(v(3.4, -7, 33), v(2.8, -21, 35), 3.3, 1.8)
        + spike(chin + v(3, 0, 2), chin + v(3, 10, 6), 2.6);
    Figure::of(FUR, skull + limb(v(0, -12, 2), chin, 11, 5))
        .marked(BRISTLE, ball(v(12, 8, 18), 9).mirrored())
        .with(SKIN, ear.mirrored() + egg(v(0, 1, 38), v(5.5, 4, 4)))
        .with(GULLET, limb(v(0, -12, 12), chin + v(0, 6, -2), 10, 5))
        .with(TOOTH, fangs.mirrored())
        .with(pose.light(FIRE), scowl(v(12, 8, 18), 5.4))
}
