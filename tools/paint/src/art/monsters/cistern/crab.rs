//! A red crab that hides behind claws as broad as shields.

use crate::art::monsters::{parts::*, rig::*};
use crate::kit::{material::*, *};

const SHELL: Material =
    Material::matt(0xa82428, 0x6a121c).grained(14.0, 14.0, 14.0).glossy(0.8).bumpy(0.4);
const CLAW: Material = Material::matt(0xd07838, 0xa85428).grained(18.0, 18.0, 18.0).glossy(1.0);
const UNDERSIDE: Material = Material::plain(0xf0d0a0).glossy(0.4);
const NIPPER: Material = Material::plain(0x382830).glossy(1.0);

pub fn model(pose: Posture) -> Figure {
    let trunk = Joint::at(pose.point([
        (0, 78, -14),
        (6, 74, -12),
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
            136,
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
                (66, 26, 44),
                (64, 32, 46),
                (76, 116, 8),
                (84, 62, 44),
                (62, 56, 26),
                (84, 16, 24),
            ]),
        );
        let bend = pose.point([
            (-4, 10, 10),
            (0, 10, 4),
            (0, 10, 4),
            (22, 0, 62),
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

fn carapace(pose: Posture) -> Figure {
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
        .patterned(UNDERSIDE, |p| p.y + 6.0)
        .marked(SOOT, egg(v(0, -2, 46), v(18, 10, 12)))
        .with(
            TOOTH,
            row(4, |it| spike(v(26.0 * it - 13.0, 6, 47), v(18.0 * it - 9.0, -12, 51), 3.6)),
        )
        .with(UNDERSIDE, rod(v(12, 16, 34), eye, 3.6).mirrored())
        .with(pose.light(FUNGUS), ball(eye, 7).mirrored())
}

fn claw(pose: Posture) -> Figure {
    let hinge = Joint::at(xy(-14, 34)).bent(v(0, 0, 8.0 + 30.0 * pose.gape()));
    let thumb = hinge.shape(curve([xy(0, 0), xy(-14, 28), xy(8, 52)], 12, 2));
    let finger = curve([xy(14, 34), xy(30, 66), xy(6, 92)], 16, 2);
    let spines = row(3, |it| spike(xy(26, 2.0 + 34.0 * it), xy(43, 4.0 + 42.0 * it), 6));
    let palm = block(xy(0, 16), v(30, 30, 14), 14)
        .blend(egg(xy(0, 14), v(36, 36, 13)), 4)
        .blend(rod(v(0, -4, 11), v(0, 34, 11), 7), 8);
    let barnacle = |(x, y, size)| ring(v(x, y, 15), size, 2.4);
    Figure::of(CLAW, palm.blend(finger, 6) + thumb)
        .patterned(SHELL, |p| (p.z.abs() - 7.0).max(p.y - 36.0))
        .patterned(UNDERSIDE, |p| 66.0 - p.y)
        .with(
            UNDERSIDE,
            spines + [(17, 6, 4), (20, 19, 3), (-17, 22, 3)].map(barnacle).into_iter().sum(),
        )
        .with(TOOTH, row(3, |it| spike(xy(12, 50.0 + 20.0 * it), xy(-2, 50.0 + 18.0 * it), 4)))
}
