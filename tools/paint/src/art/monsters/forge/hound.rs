//! A black hound whose hide has cracked over the fire within.

use crate::art::monsters::{parts::*, rig::*};
use crate::art::motifs::flame;
use crate::kit::{material::*, *};

const MUZZLE: Material = Material::plain(0x484450).glossy(0.8);
const COAL: Material = Material::plain(0x606070).glossy(1.0);

pub fn model(pose: Posture) -> Figure {
    let trunk = Joint::at(pose.point([
        (22, 56, -36),
        (18, 57, -38),
        (8, 42, -22),
        (14, 52, -42),
        (4, 48, -32),
        (0, 15, -26),
    ]))
    .bent(pose.point([
        (-4, -26, 0),
        (0, -18, 3),
        (-58, -10, 0),
        (-14, -14, 0),
        (-30, 14, -12),
        (0, -16, 70),
    ]));
    let head = trunk.child(v(0, 16, 58)).bent(pose.point([
        (12, 8, 0),
        (10, 4, 0),
        (46, 0, 0),
        (8, 0, 8),
        (6, 30, 0),
        (6, 0, -40),
    ]));
    let legs = |side: f32| {
        let (paw, heel) = match pose {
            Posture::Windup => (v(side * 44.0, 100, 30), v(side * 26.0, 5, -20)),
            Posture::Strike => (v(side * 36.0, 38, 46), v(side * 20.0 + 20.0, 5, -50)),
            Posture::Death => (v(38, 5, 22.0 + side * 12.0), v(44, 5, -26.0 + side * 12.0)),
            _ => (
                v(side * 24.0 - 2.0, 5, 16) + pose.stride(side, 14),
                v(side * 17.0 + 28.0, 5, -40) + pose.stride(-side, 12),
            ),
        };
        let fore =
            Limb::reaching(trunk.point(v(side * 18.0, -2, 42)), paw, 62, v(side * 0.5, -0.3, -1));
        let hind = Limb::reaching(trunk.point(xy(side * 11.0, 0)), heel, 58, v(side * 0.4, 0, 1));
        molten(pose, fore.flesh([13, 7, 5]) + hind.flesh([14, 8, 4]))
            .with(COAL, toes(paw, 10, 5) + toes(heel, 10, 5))
    };
    let fires = [(v(0, 18, 30), 36), (v(0, 10, 10), 28), (v(0, 18, -18), 30)];
    let mane = fires
        .into_iter()
        .filter(|_| pose != Posture::Death)
        .map(|(root, height)| flame(Vec3::ZERO, height).turned(Vec3::Y, 35).at(trunk.point(root)));
    let barrel = egg(v(0, 0, 38), v(22, 25, 25)).blend(limb(v(0, 2, 0), v(0, 2, 26), 14, 14), 8)
        + limb(v(0, 6, 44), v(0, 18, 60), 17, 13)
        + curve([v(0, 6, -8), v(0, 6, -22), v(0, 20, -18)], 5, 3);
    trunk.carry(molten(pose, barrel))
        + SIDES.map(legs).into_iter().sum()
        + head.carry(face(pose).scaled(1.2))
        + mane.sum()
        + head.carry(ruff(pose))
}

/// Fire behind the head, against which its black shape shows.
fn ruff(pose: Posture) -> Figure {
    let reach = pose.pick([42, 40, 52, 46, 36, 22]);
    let tongue = |along: f32| {
        let way = polar(1, -40.0 + 260.0 * along);
        let tip = way * reach.real() * (0.92 + 0.12 * wave(along, 0.27)) + v(0, 8, -24);
        curve([way * 12.0 + v(0, 0, -14), way * reach.real() * 0.7 + v(0, -3, -14), tip], 11, 0.8)
    };
    Figure::of(if pose == Posture::Death { COAL } else { FIRE.glossy(-0.14) }, row(9, tongue))
}

fn molten(pose: Posture, shape: Shape) -> Figure {
    Figure::of(COAL, shape)
        .patterned(if pose == Posture::Death { EMBER } else { FIRE.glossy(-0.22) }, cracks(27, 2.2))
}

fn face(pose: Posture) -> Figure {
    let chin = v(0, -14.0 - 16.0 * pose.gape(), 22);
    let skull = egg(Vec3::ZERO, v(17, 15, 15)).blend(block(v(0, -3, 17), v(9, 6, 13), 5), 4)
        + spike(v(11, 9, -3), v(20, 29, -6), 6.5).mirrored()
        + limb(v(3, 7, 14), v(13, 11, 8), 2.6, 3).mirrored();
    let fangs = spike(v(6.5, -7, 26), v(6, -18, 28), 2.7)
        + spike(chin + v(4, 1, 2), chin + v(4.4, 9, 4), 2.2);
    Figure::of(MUZZLE, skull + limb(v(0, -10, 2), chin, 10, 5.5))
        .marked(SOOT, scowl(v(9, 5, 12), 6.6))
        .with(SOOT.glossy(1.0), egg(v(0, 1, 29), v(5, 3.4, 3)))
        .with(pose.light(EMBER), limb(v(0, -10, 10), chin + v(0, 6, -2), 9, 5))
        .with(TOOTH, fangs.mirrored())
        .with(pose.light(WHITE_HOT), scowl(v(9, 5, 12), 4.2))
}
