//! A bloated violet spider with banded legs.

use crate::art::monsters::{parts::*, rig::*};
use crate::kit::{material::*, *};

const CHITIN: Material = Material::plain(0x602c80).glossy(0.9);
const WARNING: Material = Material::plain(0xf0a830).glossy(0.5);

pub fn model(pose: Posture) -> Figure {
    let trunk = Joint::at(pose.point([
        (0, 44, 0),
        (3, 48, 2),
        (0, 66, -10),
        (0, 50, 26),
        (8, 46, -14),
        (0, 22, 0),
    ]))
    .bent(pose.point([
        (0, 0, 0),
        (0, 5, 4),
        (-48, 0, 0),
        (-16, 0, 0),
        (-22, 16, -16),
        (0, -30, 172),
    ]));
    let leg = |side: f32, rank: usize| {
        let (x, z) = [(46, 82), (88, 50), (112, -2), (90, -66)][rank];
        let foot = match (pose, rank) {
            (Posture::Death, _) => trunk.point(v(side * 26.0, -70, z / 2)),
            (Posture::Windup, 0) => v(side * 40.0, 186, 24),
            (Posture::Windup, 1) => v(side * 100.0, 150, 26),
            (Posture::Strike, 0) => v(side * 44.0, 64, 116),
            (Posture::Hurt, 0) => v(side * 56.0, 70, 56),
            _ => v(side * x.real(), 2, z) + pose.stride(side * [1.0, -1.0][rank % 2], 22),
        };
        let crook = if pose == Posture::Death { v(side, 0, 0) } else { v(side * 0.6, 1, 0) };
        let leg = Limb::reaching(
            trunk.point(v(side * 16.0, 0, 8 + z / 5)),
            foot,
            if pose == Posture::Death { 124 } else { 160 },
            crook,
        );
        let ankle = leg.lower(0.5) + crook * 9.0;
        let bristles = row(3, |it| {
            let root = leg.middle.lerp(ankle, 0.2 + 0.6 * it);
            spike(root, root + xy(side * 10.0, 9), 2.6)
        });
        Figure::of(
            CHITIN,
            strand(&[leg.root, leg.middle, ankle], 7, 4.6) + limb(ankle, foot, 4.6, 1.4) + bristles,
        )
        .with(WARNING, ball(leg.middle, 6.6) + ball(ankle, 5.2))
    };
    let belly = Figure::of(
        CHITIN,
        egg(v(0, 0, -34), v(42, pose.pick([42, 42, 42, 42, 42, 24]), 48))
            + spike(v(6, -8, -78), v(9, -14, -92), 5).mirrored(),
    )
    .patterned(WARNING, |p| {
        (off_beat(p.y - p.z * 0.6 * p.y.signum() - p.x.abs() * 0.9, 28) - 5.0).max(p.x.abs() - 22.0)
    });
    let waist = trunk.child(v(0, 0, -8)).bowed(pose.pick([42, 46, 58, 52, 50, -4]));
    SIDES.map(|side| (0..4).map(|rank| leg(side, rank)).sum::<Figure>()).into_iter().sum::<Figure>()
        + waist.carry(belly)
        + trunk.carry(head(pose))
}

fn head(pose: Posture) -> Figure {
    let spread = 14.0 * pose.gape();
    let eyes = ball(v(8, 7, 36), 5.8) + ball(v(19, 10, 28), 3.8) + ball(v(7, 18, 26), 3.2);
    Figure::of(
        CHITIN,
        egg(v(0, 1, 10), v(27, 21, 29)).blend(egg(v(10, -11, 36), v(9, 12, 9)).mirrored(), 4),
    )
    .marked(SOOT, eyes.clone().grown(2).mirrored())
    .with(
        TOOTH,
        curve([v(11, -18, 40), v(13.0 + spread, -30, 48), v(2.0 + spread, -40, 48)], 5, 0.9)
            .mirrored(),
    )
    .with(pose.light(FIRE), eyes.mirrored())
}
