//! A small winged devil of the cinders, with a handful of fire.

use crate::art::monsters::{biped::*, parts::*, rig::*};
use crate::art::motifs::flame;
use crate::kit::{material::*, *};

const BUILD: Build = Build {
    hip: Vec3::new(6.0, 38.0, 0.0),
    shoulder: Vec3::new(14.0, 28.0, 0.0),
    head: Vec3::new(0.0, 17.0, 5.0),
    arm: 34,
    stance: 10,
    stoop: 12,
};
const SKIN: Material = Material::plain(0xe03c2c).glossy(0.6);
const CHAR: Material = Material::plain(0x40282c).glossy(0.5);
const WEB: Material = Material::plain(0xe89040);
const THROW: Gesture =
    [(66, -30, 50), (62, -40, 40), (44, 110, 0), (10, 10, 95), (70, 10, 20), (45, -85, 40)];

pub fn model(pose: Posture) -> Figure {
    let body = BUILD.posed(pose);
    let arms = body.arms(THROW, CLAW);
    let beat = pose.pick([0, -26, 10, 4, -14, -30]);
    let tips = [v(58, 34 + beat, -26), v(60, 2 + beat, -28), v(38, -16 + beat / 2, -22)];
    let wings = wing([CHAR, WEB], v(6, -2, -8), v(32, 28 + beat / 2, -16), &tips, v(5, -20, -8))
        .reshaped(Shape::mirrored);
    let barb = v(36, -8, -26);
    let tail = Figure::of(SKIN, curve([v(0, 0, -6), v(14, -46, -26), barb], 3.6, 2))
        .with(CHAR, spike(barb, barb + xy(7, 15), 6));
    let fire = match pose {
        Posture::Hurt | Posture::Death => Figure::default(),
        _ => flame(arms[0].tip + v(0, 2, 6), pose.pick([30, 27, 58, 44, 0, 0])),
    };
    let imp = Figure::of(
        SKIN,
        body.chest.shape(egg(xy(0, -5), v(14, 11, 10)).blend(egg(v(0, -20, 2), v(11, 12, 11)), 4)),
    )
    .marked(pose.light(FIRE), body.chest.shape(egg(v(0, -19, 12), v(6, 7, 5))))
    .with(SKIN, both(arms, |arm| arm.flesh([5.0, 3.6, 3.0]) + talons(arm, 11, 1.8)))
    .with(SKIN, both(body.legs, |leg| leg.flesh([7, 5, 3])))
    .with(CHAR, body.feet(spike(xy(0, 2), v(2, -10, 8), 5)))
        + body.chest.carry(wings)
        + body.pelvis.carry(tail)
        + body.head.carry(head(pose))
        + fire;
    imp.at(xy(0, pose.pick([52, 62, 62, 48, 60, 3])))
}

fn head(pose: Posture) -> Figure {
    let grin = egg(v(0, -5, 11), v(10, 4.0 + 4.0 * pose.gape(), 8)) - ball(v(0, 10, 12), 15);
    Figure::of(
        SKIN,
        egg(Vec3::ZERO, v(14, 13, 13)).blend(spike(v(0, -7, 5), v(0, -19, 10), 6), 4)
            + spike(xy(11, 1), v(27, 8, -4), 4.6).mirrored()
            + spike(v(0, 0, 11), v(0, -2, 20), 3),
    )
    .marked(SOOT, grin + scowl(v(6, 3, 11), 5.6))
    .with(TOOTH, spike(v(5, -5, 11.5), v(4.4, -11, 12), 1.8).mirrored())
    .with(BONE, curve([v(7, 9, 2), v(18, 16, 2), v(11, 31, -2)], 4.4, 0.8).mirrored())
    .with(pose.light(WHITE_HOT), scowl(v(6, 3, 10.5), 3.7))
}
