//! A warty toad as big as a calf, that fills its throat sac with bile and spits.

use crate::art::monsters::{parts::*, rig::*};
use crate::kit::{material::*, *};

const HIDE: Material = Material::matt(0x98a040, 0x687828).grained(22.0, 22.0, 22.0).glossy(0.5);
const WART: Material = Material::plain(0xc87030).glossy(0.5);
const SAC: Material = Material::plain(0xf0d070).glossy(0.9);
const BILE: Material = FUNGUS;

pub fn model(pose: Posture) -> Figure {
    let trunk = Joint::at(pose.point([
        (0, 48, -14),
        (0, 66, -8),
        (0, 66, -20),
        (0, 54, 4),
        (6, 52, -22),
        (0, 20, -14),
    ]))
    .bent(pose.point([
        (-28, 0, 0),
        (-18, 0, 4),
        (-58, 0, 0),
        (-16, 0, 0),
        (-44, 18, -14),
        (-4, -10, 22),
    ]));
    let head = trunk.child(v(0, 16, 44)).bowed(pose.pick([20, 14, 38, 4, 22, 4]));
    let legs = |side: f32| {
        let hand = on(
            side,
            pose.point([
                (50, 6, 46),
                (44, 20, 54),
                (78, 112, 30),
                (58, 6, 56),
                (66, 44, 36),
                (80, 6, 52),
            ]),
        );
        let fore = Limb::reaching(trunk.point(v(side * 38.0, -6, 26)), hand, 66, v(side, 0, -0.5));
        let hind = Limb::reaching(
            trunk.point(v(side * 34.0, -12, -26)),
            v(side * 66.0, 7, -22),
            104,
            v(side * 0.7, 0.8, 0.6),
        );
        hind.flesh([22, 15, 8])
            + fore.flesh([14, 10, 7])
            + toes(hand, 20, 6)
            + toes(hind.tip + xy(side * 6.0, 0), 30, 7)
    };
    let swell = pose.pick([25, 22, 44, 17, 21, 14]).real();
    let throat =
        egg(v(0, -10.0 - swell * 0.5, 12.0 + swell * 0.2), v(swell * 1.35, swell, swell * 1.1));
    head.carry(
        face(pose)
            .with(SAC, throat)
            .patterned(if pose == Posture::Windup { BILE } else { SAC }, cracks(22, 3)),
    ) + trunk
        .carry(warty(egg(Vec3::ZERO, v(54, 42, 58))).marked(SAC, egg(v(0, -36, 20), v(40, 26, 50))))
        + warty(SIDES.map(legs).into_iter().sum())
}

fn warty(shape: Shape) -> Figure {
    let warts = spots(17, 6);
    Figure::of(HIDE, shape.rippled(3, move |p| fade(warts(p), 1.5, -4))).patterned(WART, warts)
}

fn face(pose: Posture) -> Figure {
    let upper = Joint::at(v(0, 0, -10)).bowed(-pose.pick([5, 4, 3, 40, 22, 12]));
    let brow = ball(v(26, 24, 26), 14).blend(spike(v(28, 32, 24), v(40, 50, 20), 7), 3);
    let skull = Figure::of(
        HIDE,
        egg(v(0, 0, 16), v(49, 27, 40)).blend(brow.mirrored(), 6).trimmed(|p| -p.y),
    )
    .marked(GULLET, block(v(0, 0, 16), v(52, 2, 44), 0) + ball(v(8, 15, 49), 3).mirrored())
    .with(pose.light(FIRE), ball(v(27, 24, 33), 9.5).mirrored())
    .patterned(SOOT, |p| (p.y - 24.0 - (p.x.abs() - 27.0) * 0.3).abs() - 2.2);
    let jaw = Figure::of(HIDE, egg(v(0, 0, 6), v(50, 15, 41)).trimmed(|p| p.y))
        .marked(GULLET, egg(v(0, 1, 6), v(46, 5, 38)));
    let spit = match pose {
        Posture::Strike => {
            limb(v(0, 5, 20), v(0, 0, 78), 4, 14)
                + row(6, |it| {
                    ball(polar(26, 50.0 + 300.0 * it) + v(0, 0, 62.0 + 24.0 * wave(it, 0.45)), 5)
                })
        }
        _ => trailing(v(-28, 0, 41), 24, 3.4),
    };
    upper.carry(skull) + jaw.with(BILE, spit)
}
