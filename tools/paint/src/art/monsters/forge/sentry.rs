//! An iron automaton with a halberd. At rest it is dark and still, like a statue.

use crate::art::monsters::{biped::*, parts::*, rig::*};
use crate::kit::{material::*, *};

const BUILD: Build = Build {
    hip: Vec3::new(14.0, 92.0, 0.0),
    shoulder: Vec3::new(34.0, 62.0, 0.0),
    head: Vec3::new(0.0, 26.0, 2.0),
    arm: 66,
    stance: 19,
    stoop: 0,
};
const PLATE: Material = Material::matt(0x8890a0, 0x606878).grained(14.0, 22.0, 14.0).glossy(0.8);
const WORKS: Material = Material::plain(0x383840).glossy(0.5);
const BRONZE: Material = Material::plain(0x94744c).glossy(0.7);
const VERDIGRIS: Material = Material::matt(0x758c80, 0x455a55).glossy(0.4);
const HALBERD_HAND: Gesture =
    [(28, -66, 34), (30, -52, 40), (10, 92, 4), (-6, -20, 50), (60, -24, 14), (30, -62, 40)];
const HALBERD_AIM: Gesture =
    [(0, 10, 0), (0, 10, 2), (-10, 1, 0), (-8, -5, 4), (3, 10, -1), (-10, 0, 3)];
const FREE_HAND: Gesture =
    [(14, -96, 8), (16, -84, -24), (2, 84, 2), (46, -56, -10), (56, -30, 40), (45, -85, 40)];

pub fn model(pose: Posture) -> Figure {
    let body = BUILD.posed(pose);
    let arms = body.arms(HALBERD_HAND, FREE_HAND);
    let grip = body.grip(arms[0], HALBERD_AIM);
    let fire = if pose == Posture::Idle { SOOT } else { pose.light(FIRE) };
    let plated = |girth: f32| {
        move |it: Limb| {
            Figure::of(WORKS, it.flesh([girth * 0.55; 3]))
                .with(
                    PLATE,
                    limb(
                        it.root.lerp(it.middle, 0.2),
                        it.root.lerp(it.middle, 0.62),
                        girth,
                        girth * 0.85,
                    ) + limb(it.lower(0.38), it.lower(0.8), girth, girth * 0.75),
                )
                .with(BRONZE, ball(it.middle, girth * 0.8))
        }
    };
    let tassets = row(3, |it| {
        limb(xy(0, 2.0 - 20.0 * it), xy(0, -8.0 - 20.0 * it), 17.0 + 6.0 * it, 22.0 + 7.0 * it)
            .trimmed(move |p| (-8.0 - 20.0 * it - p.y).max(p.y - 4.0))
    });
    both(arms, plated(11.5))
        + both(body.legs, plated(14.0)).with(
            PLATE,
            body.feet(block(v(1, -1, 7), v(10, 7, 18), 4))
                + both(arms, |arm| fist(8.5).at(arm.tip)),
        )
        + body.pelvis.carry(
            Figure::of(PLATE, tassets.stretched(v(1.1, 1, 0.8)))
                .patterned(VERDIGRIS, |p| p.x.abs() - 8.0),
        )
        + body.chest.carry(cuirass(fire))
        + body.head.carry(helm(fire))
        + grip.carry(halberd())
        + body.streak(WHITE_HOT, grip.point(xy(0, 100)))
}

fn cuirass(fire: Material) -> Figure {
    let breast = polygon(&[(-26, 4), (26, 4), (24, -22), (10, -44), (-10, -44), (-24, -22)])
        .extruded(16)
        .grown(5)
        .trimmed(|p| (p.z + p.x.abs() * 0.45 - 22.0) * 0.9);
    let pauldron = row(3, |it| {
        egg(xy(35.0 + 7.0 * it, 2.0 - 14.0 * it), v(19.0 - 4.0 * it, 13, 18))
            .trimmed(move |p| -14.0 * it - p.y)
    });
    let cog = ring(Vec3::ZERO, 9, 3.6) + block(xy(0, 13), v(2.8, 3.6, 3), 1).around(Vec3::Z, 8);
    Figure::of(PLATE, breast)
        .marked(fire, ball(v(0, -16, 22), 8))
        .with(WORKS, rod(xy(0, 14), xy(0, -60), 10))
        .with(VERDIGRIS, pauldron.mirrored())
        .with(
            BRONZE,
            cog.clone().at(v(0, -16, 21)) + cog.stretched(Vec3::splat(1.4)).at(v(0, -18, -24)),
        )
}

fn helm(fire: Material) -> Figure {
    Figure::of(PLATE, drum(xy(0, -16), 15.5, 26).blend(egg(xy(0, 9), v(15, 11, 15)), 2))
        .patterned(fire, |p| {
            ((p.y - 2.0).abs() - 2.8)
                .min((p.x.abs() - 2.4).max(p.y - 2.0).max(-12.0 - p.y))
                .max(4.0 - p.z)
        })
        .with(BRONZE, hoop(xy(0, 8), 15.4, 1.8))
        .with(VERDIGRIS, egg(v(0, 18, -3), v(4, 17, 21)).trimmed(|p| 12.0 - p.y))
}

fn halberd() -> Figure {
    let axe = polygon(&[
        (0, 58),
        (-14, 56),
        (-24, 42),
        (-34, 56),
        (-36, 70),
        (-33, 84),
        (-24, 96),
        (-14, 80),
        (0, 78),
        (10, 76),
        (24, 62),
        (8, 64),
    ]);
    Figure::of(BRONZE, rod(xy(0, -108), xy(0, 84), 3.6))
        .with(STEEL, axe.extruded(1).grown(1).turned(Vec3::Y, 30) + spike(xy(0, 86), xy(0, 108), 5))
        .with(BRONZE, rod(xy(0, 56), xy(0, 80), 4.8))
}
