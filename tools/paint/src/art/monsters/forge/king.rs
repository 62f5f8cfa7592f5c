//! The Cinder King: a crowned smith of iron, with a furnace for a heart.

use crate::art::monsters::{biped::*, parts::*, rig::*};
use crate::art::motifs::flame;
use crate::kit::{material::*, *};

const BUILD: Build = Build {
    hip: Vec3::new(24.0, 76.0, 0.0),
    shoulder: Vec3::new(60.0, 78.0, 0.0),
    head: Vec3::new(0.0, 24.0, 20.0),
    arm: 88,
    stance: 42,
    stoop: 6,
};
const BLACK_IRON: Material =
    Material::matt(0x60606c, 0x3c3840).grained(16.0, 16.0, 16.0).glossy(1.1).bumpy(0.3);
const MANTLE: Material = Material::plain(0x981c20);
const HAMMER_HAND: Gesture =
    [(38, -34, 36), (36, -26, 30), (-28, 64, 18), (-28, -22, 48), (40, -20, 16), (10, -62, 30)];
const HAMMER_AIM: Gesture =
    [(0, -10, 1), (0, -10, -1), (10, 1, 0), (-6, -8, 1), (1, -10, 2), (-8, 1, 3)];
const FREE_HAND: Gesture =
    [(40, -70, 26), (36, -62, 44), (30, 62, 16), (44, -50, -16), (10, -24, 54), (45, -85, 40)];

pub fn model(pose: Posture) -> Figure {
    let body = BUILD.posed(pose);
    let arms = body.arms(HAMMER_HAND, FREE_HAND);
    let grip = body.grip(arms[0], HAMMER_AIM);
    let heat = if pose == Posture::Death { EMBER } else { pose.light(FIRE) };
    let plated = |it: Limb| {
        let cuff = |along: f32| {
            Joint::aimed(it.lower(along), it.tip - it.middle).shape(hoop(Vec3::ZERO, 18, 3))
        };
        Figure::of(
            BLACK_IRON,
            it.flesh([20, 14, 13]) + limb(it.lower(0.45), it.lower(0.65), 19, 18),
        )
        .patterned(heat, move |p| {
            ((p - it.middle).dot((it.tip - it.root).normalize()).abs() - 2.5)
                .max(p.distance(it.middle) - 22.0)
        })
        .with(GOLD, cuff(0.55))
    };
    let cape = drape(body.chest.point(v(0, -10, -10)), body.footing() + v(0, 0, -34), [40, 74], 16)
        .trimmed({
            let back = body.pelvis.place.z - 14.0;
            move |p| p.z - back
        });
    let apron = polygon(&[(-28, 0), (28, 0), (24, -46), (0, -58), (-24, -46)])
        .extruded(2)
        .turned(Vec3::X, -12)
        .at(v(0, 0, 30));
    both(arms, plated)
        + both(body.legs, plated)
            .with(BLACK_IRON, body.feet(block(v(2, 3, 10), v(19, 10, 26), 6)))
            .with(IRON, both(arms, |arm| fist(17).at(arm.tip)))
            .with(MANTLE, cape)
        + body.pelvis.carry(
            Figure::of(LEATHER, apron)
                .with(GOLD, hoop(xy(0, 4), 33, 5) + block(v(0, 3, 36), v(11, 9, 4), 2)),
        )
        + body.chest.carry(furnace(heat))
        + body.head.carry(head(pose).scaled(1.2))
        + grip.carry(hammer(pose))
        + body.streak(FIRE, grip.point(xy(0, 100)))
}

fn furnace(heat: Material) -> Figure {
    let door = arch(27, -62, -16).extruded(60).trimmed(|p| 10.0 - p.z);
    let trunk = egg(xy(0, -18), v(56, 40, 38)).blend(egg(xy(0, -56), v(38, 32, 34)), 10);
    let pauldron = egg(xy(62, 2), v(30, 24, 28)).trimmed(|p| -6.0 - p.y - (p.x - 62.0) * 0.3);
    let spikes = row(3, |it| {
        spike(xy(52.0 + 28.0 * it, 18.0 - 14.0 * it), xy(56.0 + 42.0 * it, 44.0 - 22.0 * it), 7)
    });
    Figure::of(BLACK_IRON, trunk)
        .marked(GOLD, door.clone().grown(5))
        .marked(heat.glossy(heat.gloss - 0.12), door)
        .with(
            SOOT.glossy(0.6),
            row(4, |it| rod(v(33.0 * it - 16.5, -20, 39), v(33.0 * it - 16.5, -62, 34), 1.8)),
        )
        .with(BLACK_IRON, pauldron.mirrored())
        .patterned(GOLD, |p| p.y + (p.x.abs() - 62.0) * 0.3)
        .with(IRON, spikes.mirrored())
}

fn head(pose: Posture) -> Figure {
    let beard = row(5, |it| {
        spike(
            v(24.0 * it - 12.0, -10, 12),
            v(30.0 * it - 15.0, -30.0 + 18.0 * (it - 0.5).abs(), 22),
            5.5,
        )
    });
    let points = spike(v(0, 14, 16), v(0, 35, 21), 5).around(Vec3::Y, 7);
    let face = Figure::of(
        IRON,
        block(Vec3::ZERO, v(16, 17, 16), 8)
            + limb(v(0, 4, 16), v(0, -4, 19), 2, 3.4)
            + limb(v(2, 6, 16), v(14, 10, 14), 2.6, 3).mirrored(),
    )
    .marked(SOOT, scowl(v(7.5, 2.5, 16), 6.4))
    .with(BLACK_IRON, beard)
    .with(GOLD, drum(xy(0, 11), 19, 7) + points)
    .with(
        pose.light(WHITE_HOT),
        scowl(v(7.5, 2.5, 14.5), 4) + egg(v(0, -10, 17), v(7, 1.0 + 3.0 * pose.gape(), 3)),
    );
    if pose == Posture::Death { face } else { face + flame(xy(0, 14), 28) }
}

fn hammer(pose: Posture) -> Figure {
    let head = block(xy(0, 90), v(24, 17, 17), 3) + block(xy(23, 90), v(8, 21, 21), 4).mirrored();
    Figure::of(BLACK_IRON, rod(xy(0, -34), xy(0, 104), 5.5))
        .with(GOLD, ball(xy(0, -36), 8) + drum(xy(0, 60), 8, 10))
        .with(if pose == Posture::Death { EMBER } else { FIRE.glossy(0.14) }, head)
        .patterned(EMBER, |p| (p.x.abs() - 13.0).abs() - 2.0)
}
