//! A hooded skeleton in a green cloak, with a tall bow.

use super::skeleton::{BUILD, bones, grinning_skull};
use crate::art::monsters::{biped::*, parts::*, rig::*};
use crate::kit::{material::*, *};

const CLOAK: Material = Material::matt(0x6c8c38, 0x486028).grained(14.0, 30.0, 14.0);
const YEW: Material = Material::plain(0xc88840).glossy(0.4);
const BOW_HAND: Gesture =
    [(36, -52, 48), (32, -46, 56), (26, 62, 66), (14, -6, 94), (70, -10, 30), (30, -85, 50)];
const STRING_HAND: Gesture =
    [(16, -82, 26), (20, -84, -10), (10, 40, -14), (78, 22, -30), (60, 10, 30), (55, -62, 30)];

pub fn model(pose: Posture) -> Figure {
    let body = Build { stoop: 10, ..BUILD }.posed(pose);
    let arms = body.arms(STRING_HAND, BOW_HAND);
    let cloak = drape(
        body.chest.point(v(0, -8, -9)),
        body.footing().lerp(body.pelvis.place, 0.3) + v(0, 0, -26),
        [22, 42],
        22,
    );
    let mantle = drape(v(0, -6, 0), v(0, -34, 0), [24, 35], 18).stretched(v(1.2, 1, 0.76));
    let quiver = Figure::of(LEATHER, rod(v(8, -40, -32), v(-20, 10, -26), 7)).with(
        RUBY,
        row(3, |it| limb(v(-20, 14, -26), v(-42.0 + 18.0 * it, 32.0 + 8.0 * it, -24), 1.5, 3.6)),
    );
    bones(&body, arms)
        .with(CLOAK, cloak - body.chest.shape(egg(v(0, -40, 18), v(30, 70, 26))))
        .with(
            LEATHER,
            drape(body.pelvis.point(xy(0, 8)), body.pelvis.point(xy(0, -30)), [17, 23], 12),
        )
        + body.chest.carry(quiver.with(CLOAK, mantle))
        + body.head.carry((grinning_skull(pose, FUNGUS).at(v(0, -1, 3)) + hood(CLOAK)).scaled(1.25))
        + bow(pose, arms)
}

fn bow(pose: Posture, [string_arm, bow_arm]: [Limb; 2]) -> Figure {
    let grip = Joint::at(bow_arm.tip).bent(pose.point([
        (6, 28, -6),
        (10, 28, -10),
        (-20, 14, 30),
        (0, 20, 14),
        (0, 30, -24),
        (0, 80, 80),
    ]));
    let stave = |up: f32| {
        strand(
            &spline(
                &[v(0, 0, 2), v(0, 44.0 * up, 6), v(0, 50.0 * up, -26), v(0, 68.0 * up, -17)],
                9,
            ),
            5,
            2.6,
        )
    };
    let nock = if pose == Posture::Windup { string_arm.tip } else { grip.point(v(0, 0, -19)) };
    let string = strand(&[grip.point(v(0, 63, -19)), nock, grip.point(v(0, -63, -19))], 1, 1);
    let bow = Figure::of(YEW, grip.shape(stave(1.0) + stave(-1.0))).with(PARCHMENT, string);
    let arrow = |tail: Vec3, head: Vec3| {
        Figure::of(FUNGUS, rod(tail, head, 2.4))
            .with(FUNGUS, spike(head, head + (head - tail).normalize() * 22.0, 8))
    };
    match pose {
        Posture::Windup => bow + arrow(nock, nock.lerp(grip.place, 1.2)),
        Posture::Strike => bow + arrow(grip.point(v(-4, 0, -20)), grip.place + v(-26, -14, 14)),
        _ => bow,
    }
}
