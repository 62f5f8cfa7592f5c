//! A dead warden with a horned helm, a sword and a round shield.

use crate::art::monsters::{biped::*, parts::*, rig::*};
use crate::art::motifs::{bone, skull};
use crate::kit::{material::*, *};

pub const BUILD: Build = Build {
    hip: Vec3::new(11.0, 86.0, 0.0),
    shoulder: Vec3::new(27.0, 58.0, 0.0),
    head: Vec3::new(0.0, 27.0, 6.0),
    arm: 62,
    stance: 22,
    stoop: 4,
};

pub fn model(pose: Posture) -> Figure {
    let body = BUILD.posed(pose);
    let arms = body.arms(SWING, GUARD);
    let grip = body.grip(arms[0], SWING_AIM);
    let kilt = drape(body.pelvis.point(xy(0, -6)), body.pelvis.point(xy(0, -36)), [15, 22], 14);
    let pauldron = egg(xy(28, 1), v(14, 11, 13)).trimmed(|p| -3.0 - p.y - (p.x - 28.0) * 0.4)
        + spike(xy(32, 8), xy(40, 22), 4);
    let shield_turn =
        pose.point([(0, 20, 0), (0, 24, 8), (0, 40, 0), (0, 70, 0), (-20, 10, 20), (-60, 0, 0)]);
    bones(&body, arms)
        .with(CRIMSON, kilt)
        .with(LEATHER, hoop(body.pelvis.place, 15, 3.6))
        .with(GOLD, ball(body.pelvis.point(v(0, 0, 17)), 4.4))
        .with(IRON, body.chest.shape(pauldron.mirrored()))
        + body.head.carry((grinning_skull(pose, FIRE) + helm()).scaled(1.15))
        + grip.carry(sword())
        + body.streak(GLINT, grip.point(xy(0, 72)))
        + Joint::at(arms[1].tip).bent(shield_turn).child(v(0, 0, 7)).carry(shield())
}

/// Everything below the skull.
pub fn bones(body: &Biped, arms: [Limb; 2]) -> Figure {
    let rib = |(index, width): (i32, i32)| {
        let y = -5 - 9 * index;
        strand(
            &spline(
                &[
                    v(0, y + 3, -9),
                    v(width + 10, y + 4, -12),
                    v(width + 8, y - 4, 16),
                    v(index * 2, y - 3, 14),
                ],
                7,
            ),
            2.7,
            2.4,
        )
    };
    let cage =
        (0..).zip([16, 20, 20, 16]).map(rib).sum::<Shape>() + rod(v(2, 1, 11), v(26, 2, 0), 2.8);
    let spine = rod(v(0, -58, -4), v(0, 16, -2), 4).rippled(0.9, |p| wave(p.y, 7))
        + rod(v(0, 0, 13), v(0, -22, 14), 3);
    let long_bones = |radius: f32| {
        move |it: Limb| bone(it.root, it.middle, radius) + bone(it.middle, it.tip, radius * 0.85)
    };
    Figure::of(
        BONE,
        body.chest.shape(cage.mirrored() + spine + egg(xy(10, -52), v(10, 8, 6)).mirrored()),
    )
    .with(SOOT, body.chest.shape(egg(v(0, -18, 2), v(15, 18, 6))))
    .with(BONE, both(arms, long_bones(3.4)) + both(arms, |arm| fist(6).at(arm.tip)))
    .with(BONE, both(body.legs, long_bones(4.0)) + body.feet(toes(v(1, -2, 0), 16, 4)))
}

pub fn grinning_skull(pose: Posture, eyes: Material) -> Figure {
    let chin = -17.0 - 9.0 * pose.gape();
    skull()
        .with(BONE, curve([v(10, -8, 0), v(9, chin, 6), v(0, chin, 11)], 2, 3).mirrored())
        .with(SOOT, egg(v(0, -14, 3), v(7, 8, 5)))
        .with(pose.light(eyes), ball(v(5.3, -0.5, 9), 2.7).mirrored())
}

fn helm() -> Figure {
    Figure::of(IRON, egg(xy(0, 7), v(14.5, 14, 15.5)).trimmed(|p| 6.0 - p.y))
        .with(BRASS, hoop(xy(0, 7), 14.6, 2))
        .with(BONE, curve([xy(12, 12), xy(29, 11), xy(25, 29)], 4.6, 0.9).mirrored())
}

fn sword() -> Figure {
    let blade = rod(xy(0, 14), xy(0, 54), 6) + spike(xy(0, 54), xy(0, 74), 6);
    Figure::of(STEEL, blade.stretched(v(1, 1, 0.6)))
        .with(BRASS, curve([xy(-14, 13), xy(0, 6), xy(14, 13)], 3, 3) + ball(xy(0, -11), 4))
}

fn shield() -> Figure {
    Figure::of(WOOD, egg(Vec3::ZERO, v(28, 28, 5)))
        .patterned(CRIMSON, |p| (p.x * p.y).max(-p.z))
        .with(IRON, ring(v(0, 0, 1), 28, 3))
        .with(STEEL, ball(v(0, 0, 3), 8))
}
