//! A masked grave robber in a slouch hat, with a sack of plunder and a long knife.

use crate::art::monsters::{biped::*, parts::*, rig::*};
use crate::kit::{material::*, *};

const BUILD: Build = Build {
    hip: Vec3::new(11.0, 78.0, 0.0),
    shoulder: Vec3::new(26.0, 54.0, 0.0),
    head: Vec3::new(0.0, 24.0, 8.0),
    arm: 60,
    stance: 24,
    stoop: 18,
};
const COAT: Material = Material::matt(0x3458b8, 0x243c88).grained(16.0, 24.0, 16.0);
const BREECHES: Material = Material::plain(0x948c84);
const FELT: Material = Material::plain(0x74604e);
const SKIN: Material = Material::plain(0xe4ac88);
const SACKING: Material = Material::matt(0xc8a870, 0xa88858).grained(16.0, 16.0, 16.0);
const SACK_HAND: Gesture =
    [(6, -6, 36), (6, -4, 36), (10, -6, 36), (10, 0, 30), (30, 20, 30), (45, -85, 40)];
const KNIFE_AIM: Gesture = [(4, 9, 6), (3, 6, 8), (-6, 8, 1), (-9, -5, 5), (8, 8, -2), (6, -1, 8)];

pub fn model(pose: Posture) -> Figure {
    let body = BUILD.posed(pose);
    let arms = body.arms(SWING, SACK_HAND);
    let grip = body.grip(arms[0], KNIFE_AIM);
    let trunk =
        Figure::of(COAT, egg(xy(0, -14), v(26, 24, 18)).blend(egg(xy(0, -40), v(20, 22, 16)), 8))
            .patterned(LEATHER, |p| (p.x * 0.9 - p.y - 22.0).abs().min((p.y + 48.0).abs()) - 5.0)
            .with(GOLD, block(v(0, -48, 15), v(5, 5, 3), 1));
    let boot = |leg: Limb| limb(leg.lower(0.25), leg.tip, 10.5, 7);
    let sack = match pose {
        Posture::Death => Joint::at(v(50, 22, -14)).bent(v(0, 0, -70)),
        _ => body.chest.child(v(30, 2, -26)).bent(v(0, 0, -20)),
    };
    let knife =
        Figure::of(STEEL, curve([xy(0, 10), xy(-5, 32), xy(5, 50)], 6, 1).stretched(v(1, 1, 0.6)))
            .with(BRASS, rod(xy(-8, 8), xy(8, 8), 2.6));
    body.chest
        .carry(trunk)
        .with(COAT, drape(body.pelvis.place, body.pelvis.point(v(0, -30, -6)), [17, 25], 8))
        .with(COAT, both(arms, |arm| arm.flesh([10, 8, 5])))
        .with(SKIN, both(arms, |arm| limb(arm.lower(0.3), arm.tip, 7.5, 5.5) + fist(7).at(arm.tip)))
        .with(BREECHES, both(body.legs, |leg| leg.flesh([12, 9, 6])))
        .with(LEATHER, both(body.legs, boot) + body.feet(limb(Vec3::ZERO, v(5, -1, 16), 7, 5)))
        .with(SACKING, limb(sack.point(xy(0, 14)), arms[1].tip, 10, 4))
        + sack.carry(plunder())
        + body.head.carry(head(pose).scaled(1.15))
        + grip.carry(knife.scaled(1.15))
        + body.streak(GLINT, grip.point(xy(5, 56)))
}

fn plunder() -> Figure {
    Figure::of(SACKING, egg(xy(0, -4), v(30, 32, 26)).rough(2, 16))
        .marked(LEATHER, block(v(18, -6, 0), v(8, 8, 40), 0))
        .with(
            GOLD,
            rod(xy(2, 20), xy(4, 40), 3)
                + limb(xy(4, 42), xy(5, 52), 4, 9).trimmed(|p| p.y - 52.0)
                + ring(v(-12, 32, 4), 7, 2.6),
        )
}

fn head(pose: Posture) -> Figure {
    let brim = egg(xy(0, 9), v(28, 3.4, 26)).turned(Vec3::X, -10).turned(Vec3::Z, 7);
    Figure::of(SKIN, egg(Vec3::ZERO, v(13, 16, 14)))
        .patterned(SOOT, |p| (p.y - 3.0).abs() - 4.5)
        .with(pose.light(FIRE.glossy(0.5)), scowl(v(5.5, 3, 12), 3))
        .with(
            CRIMSON,
            egg(v(0, -6, 1), v(14.5, 13, 15.5))
                .blend(spike(v(0, -10, 10), v(0, -28, 16), 9), 4)
                .trimmed(|p| p.y + 2.0),
        )
        .with(FELT, brim + limb(v(0, 13, -2), v(-2, 24, -4), 13, 8).trimmed(|p| 9.0 - p.y))
        .marked(BRASS, hoop(v(0, 15, -2), 12.6, 2.6))
}
