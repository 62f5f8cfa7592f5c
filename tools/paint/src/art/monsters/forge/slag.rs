//! A crawling gout of molten slag under a broken crust.

use crate::art::monsters::{parts::*, rig::*};
use crate::kit::{material::*, *};

const CRUST: Material =
    Material::matt(0x684038, 0x382428).grained(9.0, 9.0, 9.0).bumpy(0.8).glossy(0.3);

pub fn model(pose: Pose) -> Figure {
    let crown = pose.point([
        (0, 46, 4),
        (-8, 38, 12),
        (0, 86, -10),
        (0, 42, 26),
        (16, 48, -12),
        (-8, 0, 0),
    ]);
    let head = Joint::at(crown).bent(pose.point([
        (-10, 0, 0),
        (-4, -8, 8),
        (-14, 0, 0),
        (-6, 0, 0),
        (-28, 20, -18),
        (-50, 0, 14),
    ]));
    let fist = pose.point([
        (46, 16, 20),
        (44, 24, 26),
        (44, 128, 0),
        (40, 44, 40),
        (44, 52, 8),
        (48, 2, 16),
    ]);
    let arms = Figure::of(CRUST, rock(Seed::SHARED, fist, Vec3::splat(14.0)).mirrored());
    let pool =
        egg(Vec3::ZERO, v(50, 10, 44)).rippled(4, |p| wave(bearing(Vec2::new(p.x, p.z)), 60));
    let mouth = head.shape(
        egg(v(0, -11, 26), v(17, 4.0 + 9.0 * pose.gape(), 14)).rippled(1.8, |p| wave(p.x, 10)),
    );
    let mass = limb(xy(0, 10), crown, 34, 28)
        .blend(
            curve([crown + xy(18, -8), fist.midpoint(crown) + xy(20, -10), fist], 11, 8).mirrored(),
            8,
        )
        .blend(pool, 12);
    let seams = cracks(21, pose.pick([4.5, 4.5, 8.0, 6.5, 6.0, 2.0]));
    let crusted = mass.rippled(2, move |p| fade(seams(p), -1, 3)) - mouth.clone();
    let eyes = head.shape(scowl(v(12, 7, 26), 7));
    Figure::of(CRUST, crusted)
        .patterned(if pose == Pose::Death { EMBER } else { FIRE.glossy(-0.08) }, move |p| {
            seams(p).min(p.y - 9.0)
        })
        .marked(CRUST, head.shape(egg(v(0, 0, 26), v(27, 25, 20))))
        .marked(pose.light(WHITE_HOT), mouth.grown(1.5))
        .with(pose.light(WHITE_HOT), eyes)
        .with(
            CRUST,
            head.shape(row(4, |it| {
                spike(polar(24, 40.0 + 100.0 * it), polar(42, 46.0 + 88.0 * it), 8)
            })),
        )
        + arms
}
