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
const LINEN: Material = Material::matt(0xd8e4f4, 0xa8b8d4).grained(14.0, 40.0, 14.0);
const FADED: Material = Material::plain(0x8498c4);
const HAUNT: Gesture =
    [(72, -30, 44), (78, -12, 36), (66, 72, 10), (34, 4, 92), (60, 30, 20), (60, -85, 40)];

pub fn model(pose: Pose) -> Figure {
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
        .with(pose.light(MAGIC), both(arms, |arm| talons(arm, 22, 2.6)))
        .with(
            LEATHER,
            body.chest.shape(hoop(Vec3::ZERO, 23, 2.4).turned(Vec3::Z, 14).at(v(0, -30, 2))),
        )
        + body.head.carry(face(pose).scaled(1.15))
}

fn face(pose: Pose) -> Figure {
    let drop = 6.0 + 8.0 * pose.gape();
    let hollows = scowl(v(7.5, 4, 14), 6.4) + egg(v(0, -7.0 - drop * 0.6, 14), v(5.5, drop, 9));
    let veil = egg(xy(0, 2), v(17, 20, 17))
        .blend(egg(v(0, -16, 3), v(13, 19, 13)), 6)
        .blend(curve([v(0, 12, -4), v(2, 30, -12), v(10, 20, -30)], 9, 1.5), 6);
    Figure::of(LINEN, veil - hollows.clone())
        .marked(SOOT, hollows.grown(1))
        .with(pose.light(MAGIC), ball(v(7, 3.5, 11), 3.4).mirrored())
}
