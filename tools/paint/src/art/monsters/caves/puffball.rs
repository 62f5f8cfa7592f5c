//! A fungus that walks on its roots, and swells before it bursts with spores.

use crate::art::monsters::{parts::*, rig::*};
use crate::kit::{material::*, *};

const RIND: Material = Material::plain(0xa85888).glossy(0.3);
const STALK: Material = Material::matt(0xe8dcb8, 0xb8a888).grained(5.0, 30.0, 5.0).bumpy(0.8);
const GILLS: Material = Material::plain(0x6c4c48);

pub fn model(pose: Posture) -> Figure {
    let trunk = Joint::at(pose.point([
        (0, 30, 0),
        (-4, 32, 0),
        (0, 42, -6),
        (0, 26, 12),
        (6, 30, -10),
        (22, 8, 0),
    ]))
    .bent(pose.point([
        (-4, 0, 3),
        (0, -8, -8),
        (-12, 0, 0),
        (20, 0, 0),
        (-20, 14, -18),
        (10, 0, 56),
    ]));
    let roots = |side: f32| {
        let foot = v(side * 30.0, 7, 4) + pose.stride(side, 20);
        let leg = Limb::reaching(trunk.point(xy(side * 13.0, 4)), foot, 38, v(side, 0, 1));
        let hand = on(
            side,
            pose.point([
                (56, 6, 22),
                (54, 14, 26),
                (84, 96, 20),
                (56, 34, 50),
                (66, 40, 18),
                (44, 0, 24),
            ]),
        );
        let arm = Limb::reaching(
            trunk.point(xy(side * 22.0, 34)),
            trunk.point(hand),
            58,
            v(side, -0.2, 0),
        );
        leg.flesh([13, 10, 8]) + toes(foot, 19, 6) + arm.flesh([8, 6, 4]) + talons(arm, 18, 2.8)
    };
    let hollows = scowl(v(12, 38, 24), 8)
        + egg(v(0, 16, 27), v(13, 4.0 + 8.0 * pose.gape(), 10)).rippled(1.4, |p| wave(p.x, 7));
    let stalk = Figure::of(STALK, limb(xy(0, 14), xy(0, 60), 29, 22) - hollows.clone())
        .marked(SOOT, hollows.grown(1))
        .with(pose.light(FUNGUS), ball(v(11, 37, 19.5), 4.4).mirrored())
        .with(RIND, egg(v(24, 8, 14), v(13, 5, 12)) + egg(v(-16, 20, -24), v(15, 5, 12)));
    let size = pose.point([
        (56, 46, 52),
        (58, 43, 52),
        (70, 64, 64),
        (60, 34, 54),
        (52, 46, 48),
        (50, 24, 46),
    ]);
    (trunk.carry(stalk) + trunk.child(xy(0, 58)).bowed(-8).carry(cap(pose, size)))
        .with(STALK, SIDES.map(roots).into_iter().sum())
}

fn cap(pose: Posture, size: Vec3) -> Figure {
    let (centre, blisters) = (xy(0, size.y * 0.55), spots(size.x * 0.5, size.x * 0.2));
    let vent = xy(0, size.y * 1.55);
    let dome = egg(centre, size).rippled(2.5, move |p| fade(blisters(p), 1, -6)).trimmed(|p| -p.y);
    let spore = |seed: Seed| {
        let way = polar(seed.between(30, 104), seed.between(-30, 210));
        ball(v(way.x, 20.0 + way.y * 0.8, seed.between(54, 84) - way.y * 0.4), seed.between(3, 8))
    };
    let spores = Seed::SHARED
        .several(pose.pick([0, 0, 0, 30, 6, 0]))
        .map(spore)
        .map(|spore| Figure::of(FUNGUS, spore));
    Figure::of(RIND, dome.blend(hoop(vent, 9, 5), 6))
        .patterned(if pose == Posture::Death { STALK } else { pose.light(FUNGUS) }, blisters)
        .with(
            GILLS,
            egg(Vec3::ZERO, v(size.x * 0.84, 7, size.z * 0.84))
                .rippled(1.5, |p| wave(bearing(Vec2::new(p.x, p.z)), 15)),
        )
        + spores.sum()
}
