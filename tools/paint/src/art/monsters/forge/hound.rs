//! A hound burnt to white ash, which shows against the black and orange of the forge.

use crate::art::monsters::{parts::*, rig::*};
use crate::art::motifs::flame;
use crate::kit::{material::*, *};

const ASH: Material = Material::matt(0xf0ece8, 0xd0ccd0).bumpy(0.4);
const COAL: Material = Material::plain(0x28242c).glossy(0.6);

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
        (-44, -10, 0),
        (-14, -14, 0),
        (-30, 14, -12),
        (0, -16, 70),
    ]));
    let head = trunk.child(v(0, 9, 60)).bent(pose.point([
        (6, 14, 0),
        (10, 4, 0),
        (36, 0, 0),
        (8, 0, 8),
        (6, 30, 0),
        (6, 0, -40),
    ]));
    let legs = |side: f32| {
        let (paw, heel) = match pose {
            Posture::Windup => (v(side * 30.0, 58, 40), v(side * 26.0, 5, -20)),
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
        Figure::of(ASH, fore.flesh([11.0, 5.5, 3.6]) + hind.flesh([13.0, 6.0, 3.4])).with(
            ASH,
            toes(paw, 14, 3.8)
                + toes(heel, 13, 3.8)
                + spike(fore.middle, fore.middle + v(side * 6.0, 8, -12), 4),
        )
    };
    let fires = [(v(0, 24, 42), 46), (v(0, 16, 22), 34), (v(0, 18, -18), 30)];
    let mane = fires
        .into_iter()
        .filter(|_| pose != Posture::Death)
        .map(|(root, height)| flame(Vec3::ZERO, height).turned(Vec3::Y, 35).at(trunk.point(root)));
    let barrel = egg(v(0, 0, 38), v(22, 25, 25)).blend(limb(v(0, 4, 0), v(0, 6, 26), 12, 9), 8)
        + limb(v(0, 6, 44), v(0, 11, 60), 17, 12)
        + curve([v(0, 6, -8), v(0, 6, -22), v(0, 20, -18)], 5, 3);
    trunk.carry(ribbed(pose, barrel))
        + SIDES.map(legs).into_iter().sum()
        + head.carry(face(pose).scaled(1.2))
        + mane.sum()
        + head.carry(ruff(pose))
}

/// Charred hackles, which part the head from the chest.
fn ruff(pose: Posture) -> Figure {
    let reach = pose.pick([34, 33, 42, 38, 32, 22]);
    let tongue = |along: f32| {
        let way = polar(1, 150.0 + 240.0 * along);
        let tip = way * reach.real() * (0.92 + 0.12 * wave(along, 0.27)) + v(0, -2, -14);
        curve([way * 12.0 + v(0, 0, -6), way * reach.real() * 0.7 + v(0, -3, -6), tip], 11, 0.8)
    };
    Figure::of(COAL, row(9, tongue))
}

/// The fire within shows between the ribs.
fn ribbed(pose: Posture, barrel: Shape) -> Figure {
    let gaps = |p: Vec3| (off_beat(p.z, 11) - 2.2).max(16.0 - p.z).max(p.y - 12.0);
    Figure::of(ASH, barrel)
        .patterned(COAL, move |p| gaps(p) - 1.2)
        .patterned(pose.light(EMBER), gaps)
}

fn face(pose: Posture) -> Figure {
    let chin = v(0, -17.0 - 13.0 * pose.gape(), 26);
    let skull = egg(Vec3::ZERO, v(15, 13, 15)).blend(block(v(0, -3, 19), v(6.5, 4.5, 15), 4), 4)
        + spike(v(10, 8, -3), v(22, 24, -16), 5).mirrored()
        + limb(v(2, 5, 16), v(13, 11, 8), 2.6, 3).mirrored();
    let fangs = spike(v(6.5, -7, 26), v(6, -18, 28), 2.7)
        + spike(chin + v(4, 1, 2), chin + v(4.4, 9, 4), 2.2);
    Figure::of(ASH, skull + limb(v(0, -10, 2), chin, 8, 3.6))
        .marked(SOOT, scowl(v(8, 4, 12), 7))
        .marked(SOOT, egg(v(2, 0, 33), v(1.6, 3, 4)).mirrored())
        .with(pose.light(EMBER), limb(v(0, -10, 8), chin + v(0, 6, -8), 8, 4))
        .with(TOOTH, fangs.mirrored() + tooth_row(v(0, -7, 16), [7, 17], 6, -5))
        .with(pose.light(FIRE.glossy(-0.1)), scowl(v(8, 4, 12), 4.3))
}
