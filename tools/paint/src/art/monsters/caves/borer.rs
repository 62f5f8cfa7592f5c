//! The Borer: a vast armoured beetle, which lowers its horns and charges.

use crate::art::monsters::{parts::*, rig::*};
use crate::kit::{material::*, *};

const ARMOUR: Material = Material::matt(0x38847c, 0x184048).grained(16.0, 16.0, 16.0).glossy(1.4);
const EDGING: Material = Material::plain(0xd8a030).glossy(1.2);
const JOINT: Material = Material::plain(0x584048).glossy(0.8);
const HORN: Material = Material::matt(0xf0e2bc, 0xb29a7a).grained(5.0, 30.0, 5.0).glossy(0.6);

pub fn model(pose: Posture) -> Figure {
    let trunk = Joint::at(pose.point([
        (0, 84, 2),
        (0, 88, 2),
        (0, 104, 0),
        (0, 84, 4),
        (6, 88, -4),
        (0, 36, 0),
    ]))
    .bent(pose.point([
        (0, 0, 0),
        (0, 4, 4),
        (-16, 0, 0),
        (10, 0, 0),
        (-10, 12, -11),
        (4, -8, 20),
    ]));
    let head = trunk.child(v(0, -20, 46)).bent(pose.point([
        (0, 0, 0),
        (2, -5, 0),
        (10, 0, 0),
        (16, 0, 0),
        (-8, 18, -6),
        (0, -10, 10),
    ]));
    let leg = |side: f32, rank: f32| {
        let foot = match pose {
            Posture::Windup if rank == 0.0 => v(side * 102.0, 200, 40),
            _ => {
                v(side * (96.0 + 18.0 * wave(rank, 2)), 3, 52.0 - 112.0 * rank)
                    + pose.stride(side * wave(rank + 0.25, 1), 22)
            }
        };
        let leg = Limb::reaching(
            trunk.point(v(side * 54.0, -30, 20.0 - 64.0 * rank)),
            foot,
            128,
            v(side, 0.9, 0),
        );
        let barbs = row(3, |it| {
            spike(leg.lower(0.1 + 0.5 * it), leg.lower(0.1 + 0.5 * it) + v(side * 20.0, 9, 6), 6)
        });
        Figure::of(JOINT, leg.flesh([14, 11, 3]))
            .with(ARMOUR, limb(leg.middle, leg.lower(0.62), 14, 9))
            .with(EDGING, barbs)
    };
    trunk.carry(back(pose) + collar(pose))
        + head.carry(face(pose))
        + SIDES.map(|side| row(3, |rank| leg(side, rank))).into_iter().sum()
}

/// The wing cases, which lift to show the light beneath before a charge.
fn back(pose: Posture) -> Figure {
    let case = egg(v(0, 0, -22), v(100, 100, 76))
        .rippled(2, |p| wave(bearing(Vec2::new(p.x, p.y + 30.0)), 15))
        .trimmed(|p| (2.0 - p.x).max(-38.0 - p.y));
    Figure::of(ARMOUR, case)
        .patterned(EDGING, |p| (p.x - 7.0).min(p.y + 28.0))
        .reshaped(|case| {
            case.at(xy(0, 30))
                .turned(Vec3::Z, -pose.pick([0, 0, 20, 3, 6, 8]))
                .at(v(0, -14, -10))
                .mirrored()
        })
        .with(pose.light(FIRE), egg(v(0, 12, -32), v(90, 92, 68)))
        .patterned(JOINT, move |p| {
            (off_beat(p.y, 24) - 4.0).min(if pose == Posture::Windup { 1.0 } else { p.y + 12.0 })
        })
}

fn collar(pose: Posture) -> Figure {
    let plate = egg(v(0, 8, 12), v(72, 62, 44))
        .rippled(2.5, |p| off_beat(p.truncate().length(), 24) / 6.0 - 1.0);
    let studs = row(4, |it| {
        spike(polar(58, 70.0 * it).with_z(24.0), polar(88, 70.0 * it).with_z(34.0) + xy(0, 8), 9)
    });
    Figure::of(ARMOUR, plate)
        .patterned(if pose == Posture::Windup { FIRE } else { EDGING }, |p| {
            (p.truncate().length() - 60.0).abs() - 4.0
        })
        .with(JOINT, studs.mirrored())
        .with(HORN, curve([v(44, 18, 40), v(104, 22, 60), v(80, 80, 76)], 14, 1.5).mirrored())
}

fn face(pose: Posture) -> Figure {
    let spread = 26.0 * pose.gape();
    let horn = curve([v(0, 8, 24), v(0, 26, 68), v(0, 88, 46)], 17, 7)
        + curve([v(0, 84, 48), v(18, 92, 44), v(20, 116, 38)], 7, 1.2).mirrored();
    let mandible =
        curve([v(24, -18, 22), v(42.0 + spread, -40, 44), v(2.0 + spread, -50, 58)], 10, 2);
    Figure::of(JOINT, egg(v(0, 0, 8), v(44, 32, 32)))
        .marked(pose.light(EMBER), egg(v(0, -21, 32), v(17, 9, 14)))
        .with(TOOTH, tooth_row(v(0, -13, 30), [16, 9], 5, -15))
        .with(if pose == Posture::Windup { FIRE } else { HORN }, horn)
        .patterned(LEATHER, |p| p.y - 14.0)
        .with(EDGING, mandible.mirrored() + limb(v(16, 11, 34), v(42, 22, 20), 5, 4).mirrored())
        .with(pose.light(FIRE), scowl(v(28, 5, 30), 11))
}
