//! The Mother of Eels: coils that fill the passage, crackling with sparks.

use crate::art::monsters::{parts::*, rig::*};
use crate::kit::{material::*, *};

const HIDE: Material = Material::matt(0x2c48a0, 0x141c50).grained(13.0, 13.0, 13.0).glossy(1.2);
const BELLY: Material = Material::plain(0xe8c850).glossy(0.6);
const FIN: Material = Material::plain(0x9444b8).glossy(0.4);

pub fn model(pose: Posture) -> Figure {
    let head = Joint::at(pose.point([
        (10, 146, 34),
        (-16, 138, 38),
        (0, 186, -6),
        (0, 92, 56),
        (34, 168, -18),
        (-40, 24, 58),
    ]))
    .bent(pose.point([
        (10, -18, -4),
        (12, 14, 6),
        (-12, 0, 0),
        (-6, 0, 0),
        (-22, 32, -16),
        (0, -30, 30),
    ]));
    let bend = pose.point([
        (-96, 150, -20),
        (-50, 160, -20),
        (-20, 90, 30),
        (-40, 170, -50),
        (-70, 120, -10),
        (50, 70, 0),
    ]);
    let neck = spline(
        &[v(36, 40, -20), v(60, 80, 30), bend, head.point(v(0, 14, -64)), head.point(v(0, 0, -12))],
        16,
    );
    let heave = pose.pick([1.0, 0.88, 1.0, 1.0, 0.92, 0.45]);
    let coiled = |guides: &[Vec3], count| {
        Vec::from_iter(spline(guides, count).into_iter().map(|p| p.with_y(p.y * heave)))
    };
    let loop_left = coiled(
        &[
            v(36, 24, -20),
            v(40, 190, -50),
            v(150, 190, -30),
            v(130, 0, 20),
            v(70, 14, 74),
            v(0, 22, 46),
        ],
        18,
    );
    let loop_right = coiled(
        &[
            v(0, 22, 46),
            v(-110, 6, 56),
            v(-150, 70, 0),
            v(-80, 150, -40),
            v(-30, 30, -50),
            v(-50, 20, -70),
        ],
        18,
    );
    let tail =
        coiled(&[v(-50, 20, -70), v(-140, 40, -70), v(-70, 150, -50), v(-116, 184, -36)], 12);
    let sparks: Shape = (0..)
        .zip([loop_left[5], loop_left[9], loop_right[8], tail[11], neck[7], neck[11]])
        .take(pose.pick([4, 3, 6, 6, 2, 1]))
        .map(|(index, root)| {
            let seed = Seed::of(&format!("{pose:?}").to_lowercase()).with(index);
            bolt(
                seed,
                root,
                root + v(
                    -root.x * 0.2 + seed.between(-30, 30),
                    pose.pick([56, 56, 70, 60, 50, 36]).real().min(222.0 - root.y),
                    24,
                ),
                4,
            )
        })
        .sum();
    coil(pose, &neck, [25, 21])
        + coil(pose, &loop_left, [22, 23])
        + coil(pose, &loop_right, [23, 18])
        + coil(pose, &tail, [18, 4])
        + head.carry(face(pose).scaled(1.32)).with(MAGIC.glossy(0.2), sparks)
}

/// Fins and belly blaze before a blow.
fn charged(pose: Posture, material: Material) -> Material {
    if pose == Posture::Windup { MAGIC.glossy(0.1) } else { material }
}

/// A length of body, with a fin along the outside of its bend and a row of lights.
fn coil(pose: Posture, spine: &[Vec3], [first, last]: [i32; 2]) -> Figure {
    let girth = |along: f32| first.real() + (last - first).real() * along;
    let along = |count: usize, mark: &dyn Fn(Vec3, Vec3, f32) -> Shape| -> Shape {
        let stations = spine.array_windows().enumerate().step_by(count);
        stations
            .map(|(index, &[from, to])| mark(from, to, girth(index as f32 / spine.len() as f32)))
            .sum()
    };
    let fin = along(1, &|from, to, radius| {
        let out = (from - v(0, 20, 70)).reject_from(to - from).normalize() * (radius + 15.0);
        sail([from.lerp(to, -0.8), from + out, to.lerp(from, -0.8)], 1.6)
    });
    Figure::of(HIDE, tube(spine, girth))
        .marked(
            charged(pose, BELLY),
            along(1, &|from, _, radius| ball(from + v(0, -0.6, 0.62) * radius, radius * 0.62)),
        )
        .marked(
            pose.light(MAGIC),
            along(2, &|from, _, radius| {
                rod(from + v(0, 0.35, -1.2) * radius, from + v(0, 0.35, 1.2) * radius, 4.6)
            }),
        )
        .with(charged(pose, FIN), fin)
}

fn face(pose: Posture) -> Figure {
    let jaw = Joint::at(v(0, -8, -4)).bowed(4.0 + 54.0 * pose.gape());
    let frill = row(4, |it| {
        let tip = polar(pose.pick([44, 42, 70, 58, 42, 36]), -40.0 + 76.0 * it).with_z(-22.0);
        sail([v(10, -14, -6), tip, v(6, 16, -6)], 1.5)
    });
    Figure::of(
        HIDE,
        egg(v(0, 2, 6), v(26, 21, 32))
            .blend(egg(v(0, -1, 30), v(19, 12, 24)), 6)
            .blend(limb(v(7, 13, 34), v(22, 21, 14), 4, 5).mirrored(), 3)
            .trimmed(|p| -7.0 - p.y),
    )
    .marked(SOOT, scowl(v(14, 9, 32), 9.5))
    .with(GULLET, egg(v(0, -13, 8), v(19, 17, 14)))
    .with(TOOTH, tooth_row(v(0, -6, 28), [17, 23], 6, -12))
    .with(charged(pose, FIN), frill.mirrored())
    .with(pose.light(FIRE), scowl(v(14, 9, 32), 6.6))
        + jaw.carry(
            Figure::of(BELLY, egg(v(0, 0, 22), v(21, 11, 33)).trimmed(|p| p.y))
                .marked(GULLET, egg(v(0, 1, 22), v(18, 5, 30)))
                .with(TOOTH, tooth_row(v(0, 0, 28), [17, 24], 6, 13)),
        )
}
