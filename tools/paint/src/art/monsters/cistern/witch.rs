//! A hunched hag of the weirs, under a cape of reeds, with a lantern on a crook.

use crate::art::monsters::{biped::*, parts::*, rig::*};
use crate::kit::{material::*, *};

const BUILD: Build = Build {
    hip: Vec3::new(12.0, 72.0, 0.0),
    shoulder: Vec3::new(25.0, 54.0, 0.0),
    head: Vec3::new(0.0, 24.0, 14.0),
    arm: 66,
    stance: 16,
    stoop: 28,
};
const GOWN: Material = Material::plain(0x583070);
const REEDS: Material = Material::matt(0xb89850, 0x786030).grained(4.0, 50.0, 4.0);
const SKIN: Material = Material::plain(0x88b860).glossy(0.3);
const HAIR: Material = Material::plain(0xe0e0dc);
const STAFF_HAND: Gesture =
    [(50, -30, 40), (46, -26, 54), (50, 56, 14), (40, -10, 56), (66, -4, 14), (30, -62, 40)];
const STAFF_AIM: Gesture =
    [(1, 10, 0), (1, 10, 2), (-8, 7, 1), (2, 10, 2), (3, 10, -2), (-10, 0, 3)];

pub fn model(pose: Posture) -> Figure {
    let body = BUILD.posed(pose);
    let arms = body.arms(STAFF_HAND, CLAW);
    let gown = drape(body.pelvis.place, body.footing() - xy(0, 3), [21, 40], 14)
        .blend(limb(body.pelvis.place, body.chest.point(xy(0, -10)), 20, 22), 6);
    let cape = drape(body.chest.point(v(0, 0, -8)), body.chest.point(v(0, -44, -14)), [24, 38], 24);
    let staff = body.grip(arms[0], STAFF_AIM);
    let crook = strand(
        &spline(&[xy(0, -96), xy(8, -20), xy(-10, 50), xy(22, 124), xy(-34, 110), xy(-26, 80)], 14),
        3.4,
        4,
    );
    let spell = match pose {
        Posture::Windup | Posture::Strike => Figure::of(
            MAGIC,
            ball(Vec3::ZERO, 12)
                + bolt(Seed::SHARED, Vec3::ZERO, xy(0, 30), 3.4).around(Vec3::Z, 5),
        )
        .at(arms[1].end().point(v(0, 22, 8))),
        _ => Figure::default(),
    };
    Figure::of(
        GOWN,
        gown + both(arms, |arm| {
            limb(arm.root, arm.middle, 9, 9)
                + drape(arm.middle, arm.middle - xy(0, 30), [8, 10], 14)
        }),
    )
    .with(REEDS, cape)
    .with(
        SKIN,
        both(arms, |arm| arm.flesh([5, 5, 4])) + fist(7).at(arms[0].tip) + talons(arms[1], 24, 2.6),
    )
    .with(
        BONE,
        row(5, |it| {
            let root = body.pelvis.point(v(40.0 * it - 20.0, 0, 28.0 - 20.0 * (it - 0.5).abs()));
            spike(root, root + v(0, -15, 4), 3.6)
        }),
    )
    .with(WOOD, staff.shape(crook))
        + lantern(pose).at(staff.point(xy(-26, 80)).max(v(-999, 40, -999)))
        + body.head.carry(head(pose).scaled(1.35))
        + spell
}

fn head(pose: Posture) -> Figure {
    let mouth = egg(v(0, -9, 12), v(7, 1.5 + 4.0 * pose.gape(), 6));
    let face = egg(Vec3::ZERO, v(12, 14, 13)).blend(limb(v(0, -8, 5), v(0, -20, 15), 7, 3), 3)
        - mouth.clone();
    let hair = row(8, |it| {
        let way = polar(13, 160.0 + 220.0 * it);
        curve(
            [v(0, 13, 3), v(way.x * 1.5, 16, way.y), v(way.x * 1.35, -30, way.y * 0.6 + 6.0)],
            4.4,
            1.6,
        )
    });
    Figure::of(SKIN, face + curve([v(0, 3, 12), v(0, 2, 24), v(0, -7, 24)], 3.2, 1.4))
        .marked(SOOT, mouth.grown(0.8) + scowl(v(6, 3, 11), 4.8))
        .with(TOOTH, spike(v(3, -13, 12), v(3.4, -8, 13), 1.5).mirrored())
        .with(HAIR, hair)
        .with(pose.light(FIRE), scowl(v(5.6, 3, 10.5), 2.9))
}

fn lantern(pose: Posture) -> Figure {
    let bar = curve([xy(6, -8), xy(20, -22), xy(8, -36)], 1.6, 1.6).turned(Vec3::Y, 45);
    Figure::of(pose.light(MAGIC), egg(xy(0, -22), v(12.5, 15, 12.5))).with(
        BRASS,
        bar.around(Vec3::Y, 4)
            + egg(xy(0, -8), v(11, 4.5, 11))
            + egg(xy(0, -37), v(10, 3, 10))
            + rod(Vec3::ZERO, xy(0, -8), 2),
    )
}
