//! A cave bat with a mouthful of fangs. Its wings are pale, since it is seen against the dark.

use crate::art::monsters::{parts::*, rig::*};
use crate::kit::{material::*, *};

const FUR: Material = Material::matt(0x846878, 0x604858).grained(4.0, 9.0, 4.0).bumpy(0.8);
const WEB: Material = Material::plain(0xf8f4f8).glossy(0.3);
const EAR: Material = Material::plain(0xeca8a0);
const FINGER: Material = Material::plain(0xa06070);

pub fn model(pose: Posture) -> Figure {
    let trunk = Joint::at(pose.point([
        (0, 132, 0),
        (0, 142, 0),
        (0, 152, 2),
        (0, 116, 22),
        (4, 140, -12),
        (0, 16, 0),
    ]))
    .bent(pose.point([
        (-6, 0, 0),
        (0, 0, 0),
        (-10, 0, 0),
        (14, 0, 0),
        (-20, 16, -24),
        (-62, 0, 34),
    ]));
    let wrist = pose.point([
        (30, 42, -4),
        (38, 18, -4),
        (28, 52, 4),
        (32, 28, -12),
        (28, 20, 14),
        (30, 12, 4),
    ]);
    let tips = [
        [(64, 58, -10), (63, -16, -16), (34, 80, -8), (56, 40, -42), (54, 4, 14), (56, -4, 2)],
        [(63, 14, -10), (48, -40, -18), (62, 62, -12), (56, 4, -40), (48, -22, 4), (46, -24, 0)],
        [(40, -12, -9), (24, -34, -16), (56, 24, -12), (36, -16, -28), (28, -28, -4), (26, -28, 0)],
    ];
    let wing =
        wing([FINGER, WEB], xy(9, 8), wrist, &tips.map(|tip| pose.point(tip)), v(7, -20, -2));
    let foot = pose.point([
        (9, -34, 0),
        (8, -34, -6),
        (16, -32, 12),
        (16, -24, 26),
        (12, -30, 12),
        (10, -32, 10),
    ]);
    let leg = Limb::reaching(xy(6, -16), foot, 22, Vec3::X);
    let body = wing
        .with(FUR, leg.flesh([4.0, 2.4, 1.6]) + talons(leg, 9, 1.3))
        .reshaped(Shape::mirrored)
        .with(FUR, egg(xy(0, -4), v(11, 19, 11)))
        .with(FUR, egg(v(0, 4, 3), v(14, 12, 12)).rough(1.5, 4));
    trunk.carry(body)
        + trunk.child(v(0, 15, 11)).bowed(pose.pick([8, 2, 12, -14, 0, 10])).carry(head(pose))
}

fn head(pose: Posture) -> Figure {
    let mouth = egg(v(0, -8, 12), v(7.5, 2.5 + 5.0 * pose.gape(), 8));
    let ear = limb(xy(9, 12), xy(18, 33), 8, 1).stretched(v(1, 1, 0.5));
    Figure::of(
        FUR,
        (egg(Vec3::ZERO, v(14, 13, 13)).blend(egg(v(0, -6, 8), v(9, 9, 9)), 3) - mouth.clone())
            + ear.mirrored(),
    )
    .marked(EAR, limb(v(11, 15, 4), v(17, 29, 2), 5, 2).mirrored() + ball(v(0, 0, 16), 3.6))
    .marked(CRIMSON, mouth.grown(1))
    .with(TOOTH, spike(v(4, -5, 15), v(3.6, -14, 16), 2.2).mirrored())
    .with(pose.light(FIRE), scowl(v(6.5, 3.5, 10.5), 4))
}
