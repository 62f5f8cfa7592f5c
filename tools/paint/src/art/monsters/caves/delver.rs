//! One of the pale, starved folk of the caves, hunched under a quilled pelt, with a sling.

use crate::art::monsters::{biped::*, parts::*, rig::*};
use crate::kit::{material::*, *};

const BUILD: Build = Build {
    hip: Vec3::new(8.0, 60.0, 0.0),
    shoulder: Vec3::new(22.0, 50.0, 0.0),
    head: Vec3::new(0.0, 13.0, 11.0),
    arm: 66,
    stance: 22,
    stoop: 36,
};
/// How far it is set back, since its stoop would carry it out of its place in a pack.
const SETBACK: f32 = 18.0;
const SKIN: Material = Material::plain(0xd8e0e4).glossy(0.25);
const HOLLOW: Material = Material::plain(0x586078);
const GORE: Material = Material::plain(0x9c1c20).glossy(0.4);
const PELT: Material = Material::plain(0x484454).glossy(0.3);
const SLING_HAND: Gesture =
    [(22, -66, 30), (20, -70, 10), (30, 84, -14), (0, -6, 60), (36, -14, 20), (20, -62, 30)];
const FREE_HAND: Gesture =
    [(18, -62, 44), (14, -58, 52), (22, -6, 56), (34, -46, -26), (18, 6, 40), (10, -85, 40)];

pub fn model(pose: Posture) -> Figure {
    let body = BUILD.posed(pose);
    let arms = body.arms(SLING_HAND, FREE_HAND);
    let crouch =
        |leg: Limb| Limb::reaching(leg.root, leg.tip, 68, v(leg.tip.x.signum() * 0.7, 0.3, 1));
    let legs = both(body.legs, |leg| crouch(leg).flesh([7.5, 5.0, 3.2]));
    let figure = Figure::of(SKIN, legs + body.feet(toes(Vec3::ZERO, 15, 3)))
        .with(
            SKIN,
            both(arms, |arm| arm.flesh([6.5, 4.2, 3.4]))
                + fist(5.5).at(arms[0].tip)
                + talons(arms[1], 22, 2.2),
        )
        .marked(GORE, both(arms, |arm| ball(arm.lower(1.3), 17)))
        .with(PELT, drape(body.pelvis.place, body.pelvis.point(xy(0, -26)), [11, 14], 16))
        + body.chest.carry(trunk())
        + body.head.carry(head(pose).scaled(1.12))
        + sling(pose, arms[0].tip);
    figure.at(Vec3::NEG_Z * SETBACK)
}

fn trunk() -> Figure {
    let ribs = egg(xy(0, -12), v(19, 19, 14)).blend(limb(xy(0, -24), xy(0, -50), 9, 8), 5);
    let quill = |along: f32| {
        let way = polar(1, 8.0 + 164.0 * along);
        let root = v(way.x * 19.0, 0, -4.0 - way.y * 10.0);
        spike(
            root,
            root + v(way.x * 17.0, 10.0 + 14.0 * way.y, -10.0 - 16.0 * way.y)
                * (0.85 + 0.25 * wave(along, 0.37)),
            4.6,
        )
    };
    let backbone = row(4, |down| {
        spike(v(0, -8.0 - 28.0 * down, -10), v(0, -4.0 - 32.0 * down, -30.0 + 9.0 * down), 4)
    });
    Figure::of(SKIN, ribs)
        .patterned(HOLLOW, |p| (off_beat(p.y + p.x.abs() * 0.4, 8) - 1.6).max(-32.0 - p.y))
        .with(PELT, egg(v(0, 0, -6), v(27, 14, 18)).rough(2, 6))
        .with(PELT, row(9, quill))
        .with(BONE, backbone)
}

fn sling(pose: Posture, hand: Vec3) -> Figure {
    let pouch = hand
        + pose.point([
            (-2, -28, 2),
            (-2, -28, -12),
            (52, 22, -6),
            (18, -22, 0),
            (0, -30, 8),
            (12, 0, 22),
        ]);
    let sling = Figure::of(LEATHER, rod(hand, pouch, 1.7) + egg(pouch - xy(0, 3), v(7, 5, 7)))
        .with(pose.light(FUNGUS), ball(pouch + xy(0, 2), 5.5));
    if pose != Posture::Windup {
        return sling;
    }
    let whirl = hoop(Vec3::ZERO, 36, 1.6).trimmed(|p| -p.z - 10.0).turned(Vec3::X, -24);
    sling.with(PARCHMENT, whirl.at(hand + xy(22, 18)))
}

fn head(pose: Posture) -> Figure {
    let chin = v(0, -16.0 - 7.0 * pose.gape(), 8);
    let ridges = limb(v(1, 3, 13), v(10, 8, 9), 2, 2.4) + spike(v(10, 1, 0), v(22, 13, -12), 4);
    let mouth = egg(v(0, chin.y / 2.0 - 2.5, 11), v(7, 3.5 + 4.0 * pose.gape(), 7));
    let sockets = scowl(v(5.6, 1.5, 12), 4.8);
    let skull = egg(xy(0, 3), v(12, 11, 13))
        .blend(limb(v(0, -3, 3), chin, 9, 5), 3)
        .blend(ridges.mirrored(), 2);
    let fangs = spike(v(4, -6, 12), v(3.6, -14, 13), 1.9)
        + spike(chin + v(1.6, 1, 4), chin + v(1.6, 6, 5), 1.4);
    Figure::of(SKIN, skull - mouth.clone() - sockets.clone())
        .marked(GORE, mouth.clone().grown(2.5).at(xy(0, -3)))
        .marked(SOOT, mouth.grown(0.8) + sockets.grown(1))
        .with(TOOTH, fangs.mirrored())
        .with(pose.light(FIRE.glossy(-0.15)), scowl(v(5.4, 1.4, 10), 3))
}
