//! A rat the size of a dog, hunched and baring its teeth. It is white, to show on flagstones.

use crate::art::monsters::{parts::*, rig::*};
use crate::kit::{material::*, *};

const FUR: Material = Material::matt(0xf4f0ec, 0xd4d0d4).grained(4.0, 9.0, 12.0).bumpy(0.5);
const BRISTLE: Material = Material::plain(0xc8c0c4);
const MASK: Material = Material::plain(0x401820);
const SKIN: Material = Material::plain(0xe0989c).glossy(0.3);

pub fn model(pose: Posture) -> Figure {
    let trunk = Joint::at(pose.point([
        (14, 28, -20),
        (8, 30, -20),
        (0, 40, -8),
        (0, 32, -26),
        (4, 26, -20),
        (0, 20, -18),
    ]))
    .bent(pose.point([
        (6, -34, 0),
        (8, -22, 5),
        (-76, 0, 0),
        (-20, 0, 0),
        (-34, 22, -16),
        (4, -25, 115),
    ]));
    let head = trunk.child(v(0, 4, 44)).bent(pose.point([
        (-14, 14, 0),
        (-16, 4, 0),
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
                (26, -34, 40),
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
            _ => v(trunk.place.x + side * 25.0, 5, -18) + pose.stride(-side, 10),
        };
        let hind = limb(trunk.point(v(side * 15.0, -4, -4)), heel, 16, 5);
        Figure::of(FUR, fore.flesh([9, 6, 4]) + hind)
            .with(SKIN, talons(fore, 10, 2.2) + toes(heel, 14, 3.6))
    };
    let sweep = pose.pick([1.0, 0.8, 1.0, -0.8, -1.0, 1.0]);
    let lift = pose.pick([1.0, 0.9, 1.0, 1.1, 1.2, 0.1]);
    let tail = [v(10, 16, -36), v(50, 0, -60), v(80, 30, -30), v(36, 60, -40), v(56, 76, -30)];
    let tail = strand(&spline(&tail.map(|p| p * v(sweep, lift, 1) + xy(0, 3)), 12), 5, 1.6);
    let hackles = row(6, |along| {
        spike(
            v(0, 32.0 - 12.0 * along, 32.0 * along - 4.0),
            v(8.0 * wave(along, 0.55), 54.0 - 16.0 * along, 36.0 * along - 18.0),
            7,
        )
    });
    let body =
        Figure::of(FUR, egg(v(0, 9, 3), v(25, 30, 30)).blend(egg(v(0, 3, 26), v(19, 20, 20)), 8))
            .with(BRISTLE, hackles);
    trunk.carry(body).with(SKIN, tail)
        + SIDES.map(legs).into_iter().sum()
        + head.carry(face(pose).scaled(0.88))
}

fn face(pose: Posture) -> Figure {
    let skull = egg(Vec3::ZERO, v(19, 15, 20)).blend(limb(v(0, 0, 10), v(0, -3, 36), 12, 4.5), 6);
    let ruff = row(3, |it| spike(xy(14, -4.0 * it), v(27.0 - 5.0 * it, -16.0 * it, -10), 6));
    let chin = v(0, -22.0 - 15.0 * pose.gape(), 21);
    let ear = egg(v(17, 17, -4), v(7, 9, 3)).blend(spike(v(18, 19, -4), v(24, 29, -7), 4), 3);
    let fangs =
        spike(v(3.4, -6, 33), v(3, -20, 35), 3) + spike(chin + v(3, 0, 2), chin + v(4, 9, 6), 2.6);
    Figure::of(FUR, skull + limb(v(0, -10, 0), chin, 11, 5) + ruff.mirrored())
        .marked(MASK, scowl(v(10, 6, 17), 8.6))
        .with(SKIN, ear.mirrored() + egg(v(0, -1, 39), v(4.4, 3.4, 4)))
        .with(GULLET, limb(v(0, -11, 11), chin + v(0, 6, -1), 12, 6))
        .with(TOOTH, fangs.mirrored())
        .with(pose.light(FIRE.glossy(-0.25)), scowl(v(10, 6, 16), 5.2))
}
