//! A crawling gout of molten slag under a broken crust.

use crate::art::monsters::{parts::*, rig::*};
use crate::kit::{material::*, *};

const CRUST: Material =
    Material::matt(0x74504c, 0x40302c).grained(9.0, 9.0, 9.0).bumpy(0.8).glossy(0.3);

pub fn model(pose: Posture) -> Figure {
    let crown = pose.point([
        (0, 50, 2),
        (-8, 42, 8),
        (0, 84, -10),
        (0, 44, 18),
        (14, 50, -10),
        (-8, -6, 0),
    ]);
    let head = Joint::at(crown).bent(pose.point([
        (-10, 0, 0),
        (-4, -8, 8),
        (-14, 0, 0),
        (-10, 0, 0),
        (-28, 20, -18),
        (-50, 0, 14),
    ]));
    let fist = pose.point([
        (46, 16, 16),
        (44, 26, 20),
        (44, 130, 0),
        (44, 62, 28),
        (44, 56, 4),
        (48, 2, 16),
    ]);
    let arms =
        curve([crown.with_x(18.0) - xy(0, 10), fist.midpoint(crown) + xy(20, -10), fist], 10, 7);
    let pool =
        egg(Vec3::ZERO, v(50, 10, 42)).rippled(4, |p| wave(bearing(Vec2::new(p.x, p.z)), 60));
    let mass = limb(xy(0, 10), crown, 33, 27).blend(arms.mirrored(), 8).blend(pool, 12);
    let seams = cracks(24, pose.pick([8, 8, 12, 10, 9, 3]));
    let melt = FIRE.glossy(pose.pick([-0.22, -0.22, -0.05, -0.15, -0.1, -0.45]));
    Figure::of(melt, mass)
        .patterned(CRUST, move |p| (-seams(p)).max(9.0 - p.y))
        .with(CRUST, rock(Seed::SHARED, fist, Vec3::splat(14.0)).mirrored())
        + head.carry(face(pose))
}

/// A cap of crust, with holes for eyes, over a white-hot maw.
fn face(pose: Posture) -> Figure {
    let drop = 10.0 + 14.0 * pose.gape();
    let horns = row(4, |it| spike(polar(24, 35.0 + 110.0 * it), polar(44, 44.0 + 92.0 * it), 8));
    let cap = egg(xy(0, 2), v(32, 29, 33))
        .rough(1.5, 9)
        .trimmed(|p| (off_beat(p.x, 13) * 1.4 - 13.0 - p.y) * 0.6);
    let jaw = egg(v(0, -drop, 10), v(27, 16, 27))
        .trimmed(move |p| (p.y + drop - 2.0 + (6.5 - off_beat(p.x, 13)) * 1.4) * 0.6);
    Figure::of(CRUST, cap + jaw + horns)
        .marked(pose.light(FIRE.glossy(0.15)), scowl(v(13, 9, 29), 7.5))
        .with(pose.light(FIRE), egg(v(0, -12, 8), v(23, 16, 23)))
}
