//! A priest of the ashes, masked with a furnace door, who swings a burning censer.

use crate::art::monsters::{biped::*, parts::*, rig::*};
use crate::art::motifs::flame;
use crate::kit::{material::*, *};

const BUILD: Build = Build {
    hip: Vec3::new(12.0, 78.0, 0.0),
    shoulder: Vec3::new(31.0, 56.0, 0.0),
    head: Vec3::new(0.0, 25.0, 9.0),
    arm: 62,
    stance: 18,
    stoop: 6,
};
const ASH: Material = Material::matt(0xc0b8b0, 0x8c8884).grained(14.0, 30.0, 14.0);
const SCORCH: Material = Material::plain(0x383034);
const VESTMENT: Material = Material::plain(0xb82424);
const CENSER_HAND: Gesture =
    [(56, -14, 50), (50, -18, 56), (30, 92, 0), (4, 0, 70), (66, 10, 14), (40, -62, 40)];
const BLESSING: Gesture =
    [(36, -20, 50), (30, -34, 50), (66, 50, 20), (56, -44, -10), (50, 10, 40), (45, -85, 40)];

pub fn model(pose: Posture) -> Figure {
    let body = BUILD.posed(pose);
    let arms = body.arms(CENSER_HAND, BLESSING);
    let robe = drape(body.pelvis.place, body.footing() - xy(0, 3), [25, 50], 8)
        .blend(limb(body.pelvis.place, body.chest.point(xy(0, -14)), 24, 27), 6);
    let sleeve = |arm: Limb| {
        arm.flesh([10, 10, 6]) + drape(arm.lower(0.3), arm.lower(0.45) - xy(0, 36), [11, 13], 8)
    };
    let apron = robe.clone().grown(2).trimmed({
        let middle = body.pelvis.place.x;
        move |p| ((p.x - middle).abs() - 12.0).max(14.0 + (p.x - middle).abs() - p.y)
    });
    let hand = arms[0].tip;
    let censer = hand
        + pose.point([
            (-8, -62, 4),
            (-4, -56, 24),
            (-44, 14, -10),
            (30, -52, 26),
            (-22, -44, -10),
            (-14, 8, 26),
        ]);
    Figure::of(ASH, robe)
        .patterned(SCORCH, |p| p.y - 22.0 - 1.6 * off_beat(p.x + p.z, 22))
        .patterned(pose.light(FIRE), |p| p.y - 3.0 - off_beat(p.x + p.z, 16))
        .with(VESTMENT, apron)
        .patterned(GOLD, |p| off_beat(p.y - p.x.abs(), 30) - 2.5)
        .with(ASH, both(arms, sleeve))
        .with(
            VESTMENT,
            body.chest.shape(
                curve([xy(0, -4), xy(36, -6), xy(52, 16)], 22, 2).mirrored()
                    + egg(v(0, 20, -10), v(32, 34, 9)),
            ),
        )
        .with(SCORCH, fist(7.5).at(hand) + talons(arms[1], 17, 3))
        .with(BRASS, row(8, |along| ball(hand.lerp(censer, along), 3.4)))
        + thurible(pose).scaled(1.15).at(censer)
        + body.streak(FIRE, censer)
        + body.head.carry(mask(pose).scaled(1.15))
}

fn mask(pose: Posture) -> Figure {
    let grate = |p: Vec3| {
        (off_beat(p.x, 7.5) - 2.2).max((p.y + 9.0).abs() - 6.5).max(p.x.abs() - 11.0).max(-p.z)
    };
    let stove = Figure::of(
        Material::plain(0x404048).glossy(0.9),
        block(Vec3::ZERO, v(18, 20, 16), 6)
            + limb(xy(0, 14), xy(0, 28), 14, 8).trimmed(|p| p.y - 30.0),
    )
    .patterned(pose.light(FIRE.glossy(-0.3)), grate)
    .with(BRASS, hoop(xy(0, 29), 9, 2.6) + hoop(xy(0, 20), 14, 2))
    .with(pose.light(FIRE), scowl(v(8.5, 7, 14), 5.2));
    if pose == Posture::Death { stove } else { stove + flame(xy(0, 26), 28) }
}

fn thurible(pose: Posture) -> Figure {
    let bowl = Figure::of(
        BRASS,
        ball(Vec3::ZERO, 16) + spike(xy(0, -12), xy(0, -26), 6) + hoop(xy(0, -3), 16, 2.4),
    )
    .patterned(pose.light(FIRE), |p| {
        (off_beat(bearing(Vec2::new(p.x, p.z)), 45) - 13.0).max((p.y - 6.0).abs() - 6.0)
    });
    bowl + flame(v(0, 6, -2), pose.pick([34, 36, 40, 44, 24, 14]))
}
