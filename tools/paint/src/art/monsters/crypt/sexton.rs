//! The Sexton: a gaunt giant of a gravedigger, with a great bell and a spade.

use crate::art::monsters::{biped::*, parts::*, rig::*};
use crate::kit::{material::*, *};

const BUILD: Build = Build {
    hip: Vec3::new(18.0, 92.0, 0.0),
    shoulder: Vec3::new(46.0, 76.0, 0.0),
    head: Vec3::new(0.0, 24.0, 26.0),
    arm: 88,
    stance: 30,
    stoop: 18,
};
const CASSOCK: Material = Material::matt(0x70506c, 0x503854).grained(14.0, 40.0, 14.0);
const CAPE: Material = Material::matt(0x8c8478, 0x585050).grained(5.0, 18.0, 5.0).bumpy(0.8);
const CLAY: Material = Material::plain(0x6c5438);
const PALLOR: Material = Material::plain(0xd0dcc8).glossy(0.2);
const HAIR: Material = Material::plain(0x9ca0a8);
const BRONZE: Material = Material::matt(0xc89838, 0x845c1a).grained(18.0, 18.0, 18.0).glossy(1.1);
const SPADE_HAND: Gesture =
    [(48, -42, 32), (38, -34, 40), (-2, 68, 10), (-14, -20, 50), (50, -24, 16), (10, -62, 30)];
const SPADE_AIM: Gesture =
    [(1, -10, 0), (2, -10, 0), (10, 1, 0), (-8, -7, 2), (2, -10, 0), (-10, 0, 3)];
const BELL_HAND: Gesture =
    [(48, -22, 30), (44, -26, 22), (36, 62, 10), (46, -6, -10), (34, -16, 36), (80, -50, 10)];

pub fn model(pose: Posture) -> Figure {
    let body = BUILD.posed(pose);
    let arms = body.arms(SPADE_HAND, BELL_HAND);
    let cassock = drape(body.pelvis.place, body.footing() - xy(0, 4), [33, 70], 16)
        .blend(limb(body.pelvis.place, body.chest.point(xy(0, -18)), 32, 36), 8);
    let sleeve = |arm: Limb| {
        limb(arm.root, arm.middle, 13, 12) + drape(arm.middle, arm.middle - xy(0, 62), [13, 19], 26)
    };
    let stole = rod(body.chest.point(v(17, -10, 38)), body.pelvis.point(v(18, -56, 58)), 6)
        + rod(body.chest.point(v(-17, -10, 38)), body.pelvis.point(v(-18, -50, 56)), 6);
    let grip = body.grip(arms[0], SPADE_AIM);
    let swing = pose.point([
        (-14, 0, 4),
        (-4, 0, -10),
        (-46, 0, 14),
        (30, 0, 10),
        (-20, 0, -16),
        (-70, 0, 10),
    ]);
    Figure::of(CASSOCK, cassock)
        .patterned(CLAY, |p| p.y - 22.0 - 12.0 * Seed::SHARED.noise(p / 14.0))
        .with(CASSOCK, both(arms, sleeve))
        .with(
            CAPE,
            body.chest
                .shape(drape(v(0, 0, -4), v(0, -36, 0), [38, 58], 24).stretched(v(1.2, 1, 0.8))),
        )
        .with(CRIMSON, stole)
        .patterned(GOLD, |p| off_beat(p.y, 26) - 2.5)
        .with(PARCHMENT, hoop(body.pelvis.point(xy(0, 4)), 35, 3.4))
        .with(PALLOR, both(arms, |arm| limb(arm.middle, arm.tip, 7, 5) + fist(10).at(arm.tip)))
        + body.head.carry(head(pose).scaled(1.55))
        + grip.carry(spade())
        + body.streak(FUNGUS, grip.point(xy(0, 92)))
        + Joint::at(arms[1].tip).bent(swing).carry(bell(pose))
}

fn head(pose: Posture) -> Figure {
    let chin = -19.0 - 7.0 * pose.gape();
    let skull =
        egg(xy(0, 6), v(13.5, 14, 14)).blend(limb(v(0, -2, 3), v(0, chin, 8), 10, 5), 4).blend(
            (limb(v(2, 5, 13), v(11, 9, 9), 2.6, 2.6)
                + ball(v(9, -4, 9), 3.6)
                + spike(xy(12, 0), v(20, 10, -4), 3.4))
            .mirrored(),
            2,
        );
    let hollows = scowl(v(6, 2, 13), 4.6)
        + egg(v(0, chin / 2.0 - 4.0, 13), v(5.5, 2.0 + 5.0 * pose.gape(), 6));
    let locks = row(4, |it| {
        curve(
            [
                v(11.0 - 8.0 * it, 8, -4.0 - 8.0 * it),
                v(20.0 - 14.0 * it, 0, -16.0 * it),
                v(17.0 - 12.0 * it, -28, 4.0 - 22.0 * it),
            ],
            3,
            1,
        )
    });
    Figure::of(PALLOR, (skull - hollows.clone()) + limb(v(0, 3, 13), v(0, -5, 18), 1.8, 2.4))
        .marked(SOOT, hollows.grown(0.9))
        .with(TOOTH, spike(v(2.4, -10, 12), v(2.4, -14.5, 12.5), 1.6).mirrored())
        .with(HAIR, locks.mirrored())
        .with(pose.light(FUNGUS), ball(v(5.8, 1.6, 10.5), 2.6).mirrored())
}

fn spade() -> Figure {
    let blade = polygon(&[(-20, 42), (20, 42), (21, 72), (12, 88), (0, 95), (-12, 88), (-21, 72)])
        .extruded(1.5)
        .grown(1);
    Figure::of(WOOD, rod(xy(0, -62), xy(0, 56), 5) + rod(xy(-11, -62), xy(11, -62), 4.4))
        .with(STEEL, blade.turned(Vec3::Y, 25))
        .patterned(RUST, |p| p.y - 64.0 - 10.0 * Seed::SHARED.noise(p / 10.0))
}

fn bell(pose: Posture) -> Figure {
    let wall = curve([xy(0, -16), xy(20, -14), xy(19, -38)], 4, 4)
        + curve([xy(19, -38), xy(20, -56), xy(30, -66)], 4, 4.6);
    Figure::of(BRONZE, wall.revolved() + ring(xy(0, -6), 8, 3))
        .patterned(pose.light(FUNGUS.glossy(-0.2)), |p| {
            ((p.y + 42.0).abs() - 5.0)
                .max(off_beat(bearing(Vec2::new(p.x, p.z)) + p.y * 2.0, 30) - 7.0)
        })
        .with(IRON, limb(xy(0, -30), xy(4, -70), 2, 7))
}
