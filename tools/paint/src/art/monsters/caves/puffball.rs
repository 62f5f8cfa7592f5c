//! A bloated fungus that walks on its roots. It has split open around the skull of its last meal.

use crate::art::monsters::{parts::*, rig::*};
use crate::art::motifs::skull;
use crate::kit::{material::*, *};

const RIND: Material = Material::matt(0xf0e4c4, 0xd0b898).grained(24.0, 24.0, 24.0);
const BRUISE: Material = Material::plain(0x603858).glossy(0.4);
const ROOT: Material = Material::plain(0x8c5c78);

pub fn model(pose: Posture) -> Figure {
    let trunk = Joint::at(pose.point([
        (0, 106, 0),
        (-4, 110, 0),
        (0, 124, -8),
        (0, 92, 14),
        (8, 104, -12),
        (6, 20, 0),
    ]))
    .bent(pose.point([
        (2, 0, 6),
        (4, -8, -6),
        (-10, 0, 0),
        (14, 0, 0),
        (-20, 16, -18),
        (-34, 0, 24),
    ]));
    let size = pose.point([
        (60, 62, 54),
        (62, 59, 54),
        (78, 76, 68),
        (60, 54, 54),
        (54, 60, 50),
        (68, 36, 44),
    ]);
    let spore = |seed: Seed| {
        let way = polar(seed.between(24, 100), seed.between(0, 360));
        ball(trunk.point(v(way.x, way.y * 0.7 + 14.0, seed.between(60, 84))), seed.between(2, 6))
    };
    let spores = Seed::SHARED.several(pose.pick([0, 0, 0, 36, 6, 0])).map(spore);
    trunk.carry(bladder(pose, size) + maw(pose, size))
        + SIDES.map(|side| roots(pose, trunk, side)).into_iter().sum()
        + spores.map(|spore| Figure::of(FUNGUS, spore)).sum()
}

/// The rent in the front of a bladder of this size.
fn rent(pose: Posture, size: Vec3) -> Shape {
    egg(v(0, -4, size.z * 0.9), v(24.0 + 14.0 * pose.gape(), size.y * 0.74, size.z * 0.62))
        .rough(2.5, 13)
}

fn bladder(pose: Posture, size: Vec3) -> Figure {
    let buds = [
        (v(-0.72, 0.66, -0.1), 25),
        (v(0.56, 0.84, -0.2), 19),
        (v(0.86, -0.34, 0.1), 20),
        (v(-0.3, 0.1, -0.9), 24),
    ];
    let sac = buds
        .into_iter()
        .fold(egg(Vec3::ZERO, size), |sac, (place, radius)| {
            sac.blend(ball(place * size, radius), 6)
        })
        .blend(limb(Vec3::ZERO, xy(0, -size.y), 34, 20), 12);
    let thorn = |index: i32| {
        let depth = 0.68 - index.real() / 27.0;
        let root = polar((1.0 - depth * depth).sqrt(), 137.5 * index.real()).with_z(depth) * size;
        spike(root * 0.95, root * Seed::SHARED.with(index).between(1.2, 1.42), 7)
    };
    let pores = buds.map(|(place, radius)| {
        ball(
            place * size + (place + v(0, 0, place.z + 0.6)).normalize() * radius.real(),
            radius / 2,
        )
    });
    let pores: Shape = pores.into_iter().sum();
    let threads = row(5, |along| {
        trailing(v(64.0 * along - 32.0, -size.y * 0.8, 22), 34.0 + 10.0 * wave(along, 0.6), 3)
    });
    let strain = pose.pick([-9.0, -9.0, 3.5, 2.0, -9.0, -9.0]);
    Figure::of(RIND, sac.rough(2, 18) - rent(pose, size))
        .patterned(BRUISE, move |p| p.y + size.y * 0.62 + 9.0 * Seed::SHARED.noise(p / 12.0))
        .patterned(FUNGUS.glossy(-0.15), cracks(40, strain))
        .marked(BRUISE, pores.clone().grown(4))
        .marked(pose.light(FUNGUS), pores)
        .marked(BRUISE, rent(pose, size).grown(8))
        .marked(SOOT, rent(pose, size).grown(2))
        .with(RIND, (0..44).map(thorn).sum())
        .patterned(BRUISE, move |p| 1.17 - (p / size).length())
        .with(RIND, threads)
}

fn maw(pose: Posture, size: Vec3) -> Figure {
    let half_width = 26.0 + 13.0 * pose.gape();
    let fang = |along: f32| {
        let way = polar(1, -66.0 + 132.0 * along);
        let rim = v(way.x * half_width, way.y * size.y * 0.7 - 4.0, size.z * (0.62 + 0.26 * way.x));
        spike(rim, rim + v(-10.0 * way.x, -12.0 * way.y, 7), 3.2)
    };
    let head = skull().with(pose.light(FUNGUS), ball(v(5.2, -0.5, 8.5), 2.6).mirrored());
    head.scaled(1.35).turned(Vec3::Z, -14).at(v(0, -2, size.z * 0.52))
        + Figure::of(TOOTH, row(5, fang).mirrored())
}

fn roots(pose: Posture, trunk: Joint, side: f32) -> Figure {
    let leg = |(foot, phase): (Vec3, f32)| {
        let foot = on(side, foot) + pose.stride(side * phase, 16);
        let hip = trunk.point(v(side * 12.0, -50, 0));
        let leg = Limb::reaching(
            hip.with_y(hip.y.max(8.0)),
            foot,
            foot.length() + 44.0,
            v(side * 0.5, 1, 0),
        );
        let bend = leg.middle * 1.7 - leg.root.midpoint(foot) * 0.7;
        let rootlet = curve(
            [
                leg.lower(0.3),
                leg.lower(0.5) + v(side * -14.0, 0, 10),
                foot + v(side * -20.0, 0, 12),
            ],
            4,
            1,
        );
        (curve([leg.root, bend, foot], 13, 2) + rootlet).rough(2, 10)
    };
    let feet = [(v(46, 1, 54), 1.0), (v(100, 1, 6), -1.0), (v(60, 1, -56), 1.0)];
    Figure::of(ROOT, feet.into_iter().map(leg).sum())
}
