//! A red crab that hides behind claws as broad as shields.

use crate::art::monsters::{parts::*, rig::*};
use crate::kit::{material::*, *};

const SHELL: Material = Material::matt(0xd84428, 0xa82c20).grained(22.0, 22.0, 22.0).glossy(0.9);
const UNDERSIDE: Material = Material::plain(0xf0d0a0).glossy(0.4);
const NIPPER: Material = Material::plain(0x382830).glossy(1.0);

pub fn model(pose: Pose) -> Figure {
    let trunk = Joint::at(pose.point([
        (0, 68, -14),
        (6, 64, -12),
        (0, 84, -20),
        (0, 62, 4),
        (6, 66, -28),
        (0, 22, -14),
    ]))
    .bent(pose.point([
        (-6, 0, 0),
        (-6, 4, 7),
        (-24, 0, 0),
        (2, 0, 0),
        (-24, 12, -14),
        (8, 0, 14),
    ]));
    let leg = |side: f32, rank: f32| {
        let foot = v(side * (112.0 - 20.0 * rank), 2, -4.0 - 62.0 * rank)
            + pose.stride(side * wave(rank + 0.25, 1), 18);
        let leg = Limb::reaching(
            trunk.point(v(side * 46.0, -8, -22.0 * rank)),
            foot,
            124,
            v(side * 0.3, 1, 0),
        );
        Figure::of(SHELL, leg.flesh([8, 7, 2]))
            .marked(NIPPER, ball(foot, 18))
            .with(UNDERSIDE, ball(leg.middle, 7.6))
    };
    let arm = |side: f32| {
        let wrist = on(
            side,
            pose.point([
                (56, 26, 48),
                (54, 32, 50),
                (76, 126, 8),
                (62, 52, 56),
                (62, 56, 26),
                (84, 16, 24),
            ]),
        );
        let bend = pose.point([
            (-4, 12, 14),
            (0, 12, 8),
            (0, 10, 4),
            (48, 0, 44),
            (-20, 20, -18),
            (74, 0, 10),
        ]);
        let arm =
            Limb::reaching(trunk.point(v(side * 40.0, -10, 20)), wrist, 84, v(side, -0.3, -0.2));
        let claw = Joint::at(wrist.abs().with_z(wrist.z))
            .bent(bend)
            .carry(claw(pose).scaled(1.0 - side * 0.1));
        Figure::of(SHELL, arm.flesh([10, 11, 12]))
            + if side < 0.0 { claw.reshaped(Shape::flipped) } else { claw }
    };
    trunk.carry(carapace(pose))
        + SIDES.map(|side| arm(side) + row(3, |rank| leg(side, rank))).into_iter().sum()
}

fn carapace(pose: Pose) -> Figure {
    let spines = row(5, |it| {
        let way = polar(1, -40.0 + 85.0 * it);
        spike(v(way.x * 58.0, 8, way.y * 40.0), v(way.x * 80.0, 24, way.y * 52.0), 8)
    });
    let eye = pose.point([
        (17, 44, 38),
        (19, 43, 38),
        (16, 44, 42),
        (14, 36, 48),
        (28, 40, 32),
        (28, 8, 56),
    ]);
    Figure::of(SHELL, egg(xy(0, 4), v(64, 28, 48)).blend(spines.mirrored(), 5))
        .patterned(UNDERSIDE, |p| (p.y + 2.0).min(spots(20, 5)(p)))
        .marked(SOOT, egg(v(0, -2, 46), v(18, 10, 12)))
        .with(
            TOOTH,
            row(4, |it| spike(v(26.0 * it - 13.0, 6, 47), v(18.0 * it - 9.0, -12, 51), 3.6)),
        )
        .with(UNDERSIDE, rod(v(12, 16, 34), eye, 3.6).mirrored())
        .with(pose.light(FUNGUS), ball(eye, 7).mirrored())
}

fn claw(pose: Pose) -> Figure {
    let thumb = curve([xy(0, 0), xy(-12, 18), xy(2, 36)], 11, 1.5)
        .turned(Vec3::Z, 40.0 * pose.gape() - 6.0)
        .at(xy(-12, 38));
    let hand = egg(xy(0, 20), v(31, 35, 17))
        .blend(curve([xy(12, 38), xy(24, 64), xy(0, 82)], 15, 1.5), 6)
        + row(3, |it| spike(xy(24, 4.0 + 36.0 * it), xy(40, 6.0 + 44.0 * it), 6));
    Figure::of(SHELL, hand + thumb)
        .patterned(NIPPER, |p| 62.0 - p.y + p.x * 0.25)
        .with(
            UNDERSIDE,
            row(6, |it| ball(polar(15, 300.0 * it) + v(0, 20, 13), 4))
                + spike(v(0, 20, 14), v(0, 22, 28), 6.5),
        )
        .with(TOOTH, row(3, |it| spike(xy(8, 52.0 + 15.0 * it), xy(-4, 52.0 + 13.0 * it), 3.4)))
}
