//! A flat ambusher, nearly all jaws, that dangles a light before them.

use crate::art::monsters::{parts::*, rig::*};
use crate::kit::{material::*, *};

const HIDE: Material = Material::plain(0x745030).glossy(0.9);
const DAPPLE: Material = Material::plain(0xd8b878).glossy(0.9);
const BELLY: Material = Material::plain(0xb29a7a).glossy(0.4);
const FIN: Material = Material::plain(0xe85048);

pub fn model(pose: Posture) -> Figure {
    let trunk = Joint::at(pose.point([
        (0, 26, -20),
        (0, 29, -18),
        (0, 64, -20),
        (0, 36, 14),
        (6, 34, -30),
        (0, 12, -20),
    ]))
    .bent(pose.point([
        (-6, 0, 0),
        (-6, 8, 4),
        (-52, 0, 0),
        (-10, 0, 0),
        (-18, 16, -14),
        (2, -12, 16),
    ]));
    let jaw = trunk.child(v(0, 2, 22)).bowed(pose.pick([10, 10, 54, 20, 14, 0]));
    let skull = jaw.bowed(-pose.pick([20, 15, 44, 58, 30, 5]));
    let leg = |side: f32, z: f32| {
        let reared =
            if pose == Posture::Windup && z > 0.0 { v(side * 10.0, 124, 0) } else { Vec3::ZERO };
        let foot = v(side * 82.0, 6, trunk.place.z + z * 1.4)
            + pose.stride(side * z.signum(), 16)
            + reared;
        let leg =
            Limb::reaching(trunk.point(v(side * 34.0, 0, z)), foot, 72, v(side * 0.4, 1, -0.4));
        Figure::of(HIDE, leg.flesh([13, 9, 6])).with(FIN, toes(foot, 22, 5))
    };
    let sweep = pose.pick([1, -1, 1, -1, -1, 1]);
    let tail = curve([trunk.point(v(0, 0, -30)), v(0, 10, -116), v(62 * sweep, 10, -92)], 20, 3);
    let crest = row(5, |along| {
        let z = 10.0 - 58.0 * along;
        sail([v(0, 14, z + 14.0), v(0, 50.0 - 16.0 * along, z - 12.0), v(0, 10, z - 12.0)], 2)
    });
    trunk.carry(dappled(egg(v(0, 0, -8), v(46, 22, 54))).with(FIN, crest))
        + dappled(tail)
        + SIDES.map(|side| leg(side, 18.0) + leg(side, -32.0)).into_iter().sum()
        + jaw.carry(
            Figure::of(BELLY, egg(v(0, 0, 24), v(66, 17, 50)).trimmed(|p| p.y))
                .marked(GULLET, egg(v(0, 2, 22), v(60, 7, 47)))
                .with(TOOTH, tooth_row(v(0, 0, 26), [60, 44], 9, 16)),
        )
        + skull.carry(upper_jaw(pose))
}

fn dappled(shape: Shape) -> Figure {
    Figure::of(HIDE, shape).patterned(DAPPLE, spots(17, 6))
}

fn upper_jaw(pose: Posture) -> Figure {
    let lure = pose.point([
        (8, 74, 70),
        (-10, 72, 72),
        (0, 30, 88),
        (0, 70, 40),
        (24, 78, 40),
        (-40, 10, 84),
    ]);
    let gills = row(3, |it| {
        sail([v(50, 6, 12), v(92.0 - 26.0 * it, 12.0 + 38.0 * it, -10), v(42, 14, -4)], 1.8)
    });
    dappled(
        egg(v(0, 0, 22), v(64, 22, 48))
            .blend(ball(v(30, 22, 42), 14).mirrored(), 8)
            .trimmed(|p| -p.y),
    )
    .marked(GULLET, egg(v(0, -2, 20), v(58, 6, 45)))
    .marked(SOOT, scowl(v(30, 24, 52), 11))
    .with(TOOTH, tooth_row(v(0, 0, 24), [56, 42], 8, -13))
    .with(FIN, gills.mirrored())
    .with(pose.light(FIRE), scowl(v(30, 24, 52), 7.6))
    .with(DAPPLE, curve([v(0, 20, 36), lure + v(-16, 44, -34), lure], 4, 2))
    .with(pose.light(FUNGUS.glossy(0.2)), ball(lure, 11))
}
