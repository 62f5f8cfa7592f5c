//! An empty winding sheet that floats, with a howling hollow for a face.

use crate::art::monsters::{biped::*, parts::*, rig::*};
use crate::kit::{material::*, *};

const BUILD: Build = Build {
    hip: Vec3::new(8.0, 96.0, 0.0),
    shoulder: Vec3::new(22.0, 48.0, 0.0),
    head: Vec3::new(0.0, 26.0, 8.0),
    arm: 62,
    stance: 0,
    stoop: 12,
};
const LINEN: Material = Material::matt(0xd0d8e4, 0x8890a4).grained(9.0, 34.0, 9.0).bumpy(0.6);
const FADED: Material = Material::plain(0x727a92);
const HAUNT: Gesture =
    [(74, -2, 30), (78, -24, 36), (66, 72, 10), (52, 14, 80), (60, 30, 20), (60, -85, 40)];

pub fn model(pose: Posture) -> Figure {
    let body = BUILD.posed(pose);
    let arms = body.arms(HAUNT, HAUNT);
    let hem = pose.point([
        (4, 46, -16),
        (-10, 50, -28),
        (0, 50, 0),
        (0, 56, -48),
        (-14, 50, 16),
        (24, 0, 0),
    ]);
    let width = pose.pick([26, 26, 32, 24, 28, 44]);
    let sheet = drape(body.chest.point(xy(0, -8)), hem, [22, width], 30);
    let wisp = |along: f32| {
        let (root, sway) = (
            hem + v(44.0 * along - 22.0, 24, 10.0 * wave(along, 0.6)),
            pose.pick([12, -14, 4, 8, -18, 30]),
        );
        curve(
            [
                root,
                root + v(-sway, -26, -4),
                root + v(sway, -50.0 + 30.0 * (along - 0.5).abs(), -16),
            ],
            7,
            0.8,
        )
    };
    let winding = |down: f32| {
        hoop(Vec3::ZERO, 23, 2.6).turned(Vec3::Z, 18.0 * wave(down + 0.25, 1)).at(v(
            0,
            -22.0 - 30.0 * down,
            3,
        ))
    };
    let sleeve = |arm: Limb| {
        let tatter = |along: f32| {
            let (from, to) = (arm.root.lerp(arm.middle, along), arm.lower(along * 0.85));
            sail([from, to, from.midpoint(to) + v(0, -62.0 + 14.0 * along, -10)], 1.8)
        };
        arm.flesh([11, 8, 6]) + row(3, tatter)
    };
    Figure::of(LINEN, sheet.blend(both(arms, sleeve), 6))
        .patterned(FADED, move |p| p.y - hem.y - 34.0 + 14.0 * wave(p.x, 17))
        .with(pose.light(MAGIC.glossy(-0.35)), row(4, wisp))
        .with(pose.light(MAGIC), both(arms, |arm| talons(arm, 28, 2.8)))
        .with(FADED, body.chest.shape(row(3, winding)))
        + body.head.carry(face(pose).scaled(1.3))
}

/// A cowl with nothing in it but a face of cold light.
fn face(pose: Posture) -> Figure {
    let drop = 3.0 + 7.0 * pose.gape();
    let howl = egg(v(0, -8.0 - drop * 0.6, 9), v(4.4, drop, 3)).rippled(0.8, |p| wave(p.x, 4.5));
    hood(LINEN)
        .with(LINEN, curve([v(14, -8, 4), v(20, -26, 10), v(8, -44, 18)], 6, 1.5).mirrored())
        .with(pose.light(MAGIC), scowl(v(6, 3, 10), 3.8) + howl)
}
