//! One of the small, pale, big-eared folk of the caves, with a sling.

use crate::art::monsters::{biped::*, parts::*, rig::*};
use crate::kit::{material::*, *};

const BUILD: Build = Build {
    hip: Vec3::new(7.0, 42.0, 0.0),
    shoulder: Vec3::new(16.0, 32.0, 0.0),
    head: Vec3::new(0.0, 20.0, 8.0),
    arm: 42,
    stance: 16,
    stoop: 20,
};
const SKIN: Material = Material::plain(0xdcd8e0).glossy(0.25);
const BLUSH: Material = Material::plain(0xc88088);
const WOAD: Material = Material::plain(0x3460c8);
const PELT: Material = Material::matt(0x98502c, 0x602c18).grained(4.0, 10.0, 4.0);
const SLING_HAND: Gesture =
    [(50, -40, 46), (46, -50, 20), (50, 96, -4), (10, 4, 64), (60, 6, 10), (40, -62, 40)];
const FREE_HAND: Gesture =
    [(36, -62, 36), (30, -54, 56), (44, 0, 66), (52, -40, -30), (40, 10, 40), (45, -85, 40)];

pub fn model(pose: Posture) -> Figure {
    let body = BUILD.posed(pose);
    let arms = body.arms(SLING_HAND, FREE_HAND);
    let hand = arms[0].tip;
    let pouch = hand
        + pose.point([
            (-6, -32, 2),
            (-6, -26, -12),
            (52, 30, -6),
            (18, -22, 0),
            (-2, -30, 8),
            (12, 0, 22),
        ]);
    let whirl = match pose {
        Posture::Windup => Figure::of(
            PARCHMENT,
            hoop(Vec3::ZERO, 40, 1.6)
                .trimmed(|p| -p.z - 10.0)
                .turned(Vec3::X, -24)
                .at(hand + xy(18, 24)),
        ),
        _ => Figure::default(),
    };
    Figure::of(
        SKIN,
        body.chest.shape(egg(xy(0, -6), v(16, 12, 11)).blend(egg(v(0, -22, 2), v(13, 14, 12)), 4)),
    )
    .marked(
        LEATHER,
        body.chest.shape(
            rod(v(14, 4, 6), v(-12, -26, 13), 4.4) + rod(v(14, 4, -6), v(-12, -26, -10), 4.4),
        ),
    )
    .with(
        SKIN,
        both(arms, |arm| arm.flesh([5.5, 4.0, 3.6])) + fist(5.5).at(hand) + talons(arms[1], 13, 2),
    )
    .marked(WOAD, both(arms, |arm| ball(arm.lower(0.5), 6)))
    .with(SKIN, both(body.legs, |leg| leg.flesh([6, 5, 4])) + body.feet(toes(Vec3::ZERO, 15, 4)))
    .with(PELT, drape(body.pelvis.point(xy(0, -6)), body.pelvis.point(xy(0, -20)), [13, 17], 10))
    .with(PELT, rod(hand, pouch, 1.7) + egg(pouch - xy(0, 3), v(8, 6, 8)))
    .with(pose.light(FUNGUS), ball(pouch + xy(0, 2), 6.5))
        + body.head.carry(head(pose))
        + whirl
}

fn head(pose: Posture) -> Figure {
    let droop = pose.pick([0, 4, -12, -4, 16, 26]);
    let ear = |grown: f32| {
        egg(xy(18, 0), v(19.0 + grown, 10.0 + grown, 3.5))
            .blend(spike(xy(28, 2), xy(42.0 + grown, 7), 3), 4)
    };
    let pinned = |shape: Shape| {
        shape.turned(Vec3::Y, 24).turned(Vec3::Z, 20 - droop).at(xy(11, 2)).mirrored()
    };
    let mouth = egg(v(0, -10, 12), v(10, 2.0 + 4.0 * pose.gape(), 7));
    Figure::of(
        SKIN,
        (egg(xy(0, 1), v(18, 17, 16)) - mouth.clone())
            + limb(v(0, 0, 14), v(0, -3, 20), 3, 2)
            + pinned(ear(0.0)),
    )
    .marked(BLUSH, pinned(ear(-3.5).at(v(0, 0, 2.5))))
    .patterned(WOAD, |p| (p.x.abs() - 3.0).max(5.0 - p.y))
    .marked(SOOT, mouth.grown(0.8) + scowl(v(8, 3, 14), 7))
    .with(
        TOOTH,
        row(4, |it| spike(v(13.0 * it - 6.5, -7, 13.5), v(13.0 * it - 6.5, -12, 13.5), 1.6)),
    )
    .with(pose.light(FIRE.glossy(0.15)), scowl(v(8, 3, 12), 4.8))
}
