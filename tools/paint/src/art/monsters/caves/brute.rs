//! A hulking ape with a hide of mossy rock, which clubs with a stalactite.

use crate::art::monsters::{biped::*, parts::*, rig::*};
use crate::art::motifs::{MOSS, mushroom};
use crate::kit::{material::*, *};

const BUILD: Build = Build {
    hip: Vec3::new(20.0, 66.0, 0.0),
    shoulder: Vec3::new(52.0, 84.0, 0.0),
    head: Vec3::new(0.0, 20.0, 30.0),
    arm: 112,
    stance: 36,
    stoop: 20,
};
const HIDE: Material = Material::plain(0x7c8290);
const SEAM: Material = Material::plain(0x303440);
const MUZZLE: Material = Material::plain(0xb0a898);
const DRIPSTONE: Material =
    Material::matt(0xe0e0d0, 0x8ca494).grained(5.0, 40.0, 5.0).glossy(0.6).bumpy(0.8);
const CLUB_HAND: Gesture =
    [(26, -52, 36), (28, -44, 24), (12, 56, 8), (-16, -24, 42), (36, -30, 20), (10, -62, 30)];
const CLUB_AIM: Gesture =
    [(1, -10, 2), (1, -10, -2), (-10, 1, 0), (-7, -6, 1), (1, -10, 3), (-8, 0, 5)];
const KNUCKLES: Gesture =
    [(22, -100, 22), (20, -84, 44), (34, 42, 18), (30, -70, -16), (24, -20, 44), (50, -85, 30)];

pub fn model(pose: Posture) -> Figure {
    let body = BUILD.posed(pose);
    let arms = body.arms(CLUB_HAND, KNUCKLES);
    let seed = Seed::of("brute");
    let trunk = egg(xy(0, -10), v(54, 42, 38))
        .blend(egg(v(0, -60, 2), v(34, 34, 28)), 12)
        .blend(egg(v(22, -22, 26), v(23, 18, 14)).mirrored(), 4);
    let crags = rock(seed, xy(52, 10), v(32, 28, 30))
        + rock(seed.with(1), xy(-52, 10), v(32, 30, 30))
        + rock(seed.with(2), v(4, 22, -22), v(34, 30, 26));
    let growth = mushroom(v(50, 30, 4), 22.0, 6.0) + mushroom(v(66, 22, 10), 12.0, 10.0);
    let forearm =
        |arm: Limb| arm.flesh([20, 16, 14]) + limb(arm.lower(0.3), arm.lower(0.75), 21, 19);
    stony(body.chest.shape(trunk))
        + stony(both(arms, forearm))
        + stony(both(body.legs, |leg| leg.flesh([21, 17, 12]))).with(
            MUZZLE,
            body.feet(toes(xy(0, 3), 22, 10))
                + both(arms, |arm| fist(19).turned(Vec3::Z, 70).at(arm.tip)),
        )
        + body.chest.carry(
            Figure::of(HIDE, crags)
                .patterned(MOSS, |p| 14.0 - p.y + 16.0 * Seed::SHARED.noise(p / 13.0))
                + growth,
        )
        + body.head.carry(head(pose).scaled(1.25))
        + body.grip(arms[0], CLUB_AIM).carry(stalactite())
}

/// Held by its broken root.
fn stalactite() -> Figure {
    let spire = limb(xy(0, 26), xy(0, 104), 21, 2).rippled(1, |p| wave(p.y, 24))
        + spike(xy(13, 28), xy(21, 72), 10)
        + spike(xy(-13, 28), xy(-20, 60), 9);
    Figure::of(DRIPSTONE, spire.blend(limb(xy(0, -28), xy(0, 20), 10, 13), 6))
}

fn stony(shape: Shape) -> Figure {
    let seams = cracks(26, 2.2);
    Figure::of(HIDE, shape.rippled(2, move |p| fade(seams(p), -2, 5) - 0.5)).patterned(SEAM, seams)
}

fn head(pose: Posture) -> Figure {
    let drop = 9.0 * pose.gape();
    let mouth = egg(v(0, -9.0 - drop / 2.0, 22), v(14, 1.5 + drop * 0.7, 12));
    Figure::of(
        HIDE,
        egg(xy(0, 5), v(20, 22, 19)) + limb(v(2, 8, 18), v(17, 13, 12), 5, 5.5).mirrored(),
    )
    .patterned(MOSS, |p| 19.0 - p.y + 3.0 * wave(p.x, 9))
    .marked(SOOT, scowl(v(8.5, 3, 17), 7))
    .with(MUZZLE, egg(v(0, -10.0 - drop / 2.0, 11), v(19, 12.0 + drop / 2.0, 15)) - mouth.clone())
    .marked(GULLET, mouth.grown(1) + ball(v(3.4, -2, 23), 2.4).mirrored())
    .with(TOOTH, spike(v(11, -13.0 - drop, 21), v(14, 1.0 - drop, 26), 3.8).mirrored())
    .with(pose.light(FIRE), scowl(v(8.5, 3, 16.5), 4))
}
