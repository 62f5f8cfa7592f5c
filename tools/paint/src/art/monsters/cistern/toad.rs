//! A horned toad as big as a bull, all maw, whose back is blistered with the bile that it spits.

use crate::art::monsters::{parts::*, rig::*};
use crate::kit::{material::*, *};

const HIDE: Material = Material::plain(0xa08c50).glossy(0.6).bumpy(0.9);
const MOTTLE: Material = Material::plain(0x54401c).glossy(0.6).bumpy(0.9);
const BELLY: Material = Material::plain(0xc0b490).glossy(0.5);
const THROAT: Material = Material::plain(0x380a10);
const BILE: Material = FUNGUS;

pub fn model(pose: Posture) -> Figure {
    let trunk = Joint::at(pose.point([
        (0, 66, -26),
        (0, 80, -20),
        (0, 78, -30),
        (0, 64, -8),
        (6, 66, -32),
        (0, 8, -20),
    ]))
    .bent(pose.point([
        (-8, 0, 0),
        (-2, 0, 5),
        (-38, 0, 0),
        (-4, 0, 0),
        (-26, 18, -14),
        (-8, -10, 14),
    ]));
    let head = trunk.child(v(0, -2, 52)).bowed(pose.pick([2, -2, 22, -4, 12, 0]));
    let legs = |side: f32| {
        let hand = on(
            side,
            pose.point([
                (66, 7, 44),
                (60, 22, 52),
                (88, 84, 40),
                (74, 7, 54),
                (76, 36, 36),
                (92, 7, 72),
            ]),
        );
        let rise = pose.pick([1.0, 1.0, 1.0, 1.0, 1.0, 0.1]);
        let fore =
            Limb::reaching(trunk.point(v(side * 50.0, 4, 24)), hand, 92, v(side, 0.5 * rise, -0.2));
        let hind = Limb::reaching(
            trunk.point(v(side * 42.0, -14, -26)),
            v(side * 80.0, 7, -30),
            pose.pick([122, 122, 122, 122, 122, 90]),
            v(side * 0.6, rise, 0.3),
        );
        let claws = toes(hand + v(0, 0, 8), 27, 4)
            + spike(fore.middle, fore.middle + v(side * 18.0, 16, 0), 7);
        mottled(
            hind.flesh([26, 16, 9])
                + fore.flesh([20, 14, 9])
                + toes(hand, 20, 8)
                + toes(hind.tip, 30, 8),
        )
        .with(BONE, claws)
    };
    head.carry(face(pose) + dewlap(pose))
        + trunk.carry(back(pose))
        + SIDES.map(legs).into_iter().sum()
}

fn mottled(shape: Shape) -> Figure {
    Figure::of(HIDE, shape).patterned(MOTTLE, blotches(20))
}

fn back(pose: Posture) -> Figure {
    let size = v(64, 56, 62);
    let on_hide = |index: i32, count: i32| {
        let out = polar(0.92 * ((index.real() + 0.5) / count.real()).sqrt(), 137.5 * index.real());
        v(out.x, (1.0 - out.length_squared()).sqrt(), out.y) * size
    };
    let blister = |index: i32| ball(on_hide(index, 11) * 0.96, 7 + index % 3 * 2);
    let spine = |index: i32| {
        let root = on_hide(index, 16) * v(-1, 1, -1);
        spike(root * 0.9, root * 1.36 + xy(0, 6), 8)
    };
    mottled(egg(Vec3::ZERO, size))
        .marked(BELLY, egg(v(0, -50, 20), v(46, 30, 54)))
        .with(
            if pose == Posture::Death { BELLY } else { pose.light(BILE.glossy(-0.12)) },
            (0..11).map(blister).sum(),
        )
        .with(BONE, (0..16).map(spine).sum())
}

/// It swells with bile before the toad spits.
fn dewlap(pose: Posture) -> Figure {
    let swell = pose.pick([18, 18, 38, 14, 18, 10]).real();
    let sac = egg(v(0, -22.0 - swell * 0.7, swell * 0.3), v(22.0 + swell, swell, 10.0 + swell));
    Figure::of(BELLY, sac)
        .patterned(if pose == Posture::Windup { BILE } else { MOTTLE }, cracks(22, 3))
}

fn face(pose: Posture) -> Figure {
    // The corners of the mouth are dragged down, or so wide a mouth would smile.
    let lip = |p: Vec3| -p.y - p.x * p.x / 190.0;
    let on_lip = |along: f32| {
        let way = polar(1, 18.0 + 144.0 * along) * v(45, 41, 0);
        v(way.x, -way.x * way.x / 190.0, way.y + 14.0)
    };
    let fangs = |count: i32, length: f32| {
        row(count, |along| {
            let length = length * (0.8 + 0.3 * wave(along * (count - 1).real() + 0.5, 2));
            spike(on_lip(along), on_lip(along) + v(0, length, 2), 3.8)
        })
    };
    let brow = limb(v(10, 17, 47), v(38, 29, 27), 5, 8);
    let eye = v(25, 14, 45);
    let skull =
        egg(v(0, -2, 14), v(55, 30, 46)).blend(brow.mirrored(), 5).trimmed(move |p| lip(p) * 0.8);
    let upper = mottled(skull)
        .patterned(GULLET, move |p| -lip(p) - 2.0)
        .marked(SOOT, scowl(eye, 10) + ball(v(5, 8, 57), 2.6).mirrored())
        .with(pose.light(FIRE), scowl(eye, 6.2))
        .with(BONE, curve([v(34, 29, 28), v(48, 36, 24), v(52, 56, 12)], 7, 1).mirrored())
        .with(TOOTH, fangs(9, -17.0));
    let jaw = mottled(egg(v(0, -8, 14), v(55, 18, 47)).trimmed(move |p| -lip(p) * 0.8))
        .marked(THROAT, egg(v(0, 0, 12), v(48, 16, 43)))
        .with(TOOTH, fangs(6, 13.0));
    let spit = match pose {
        Posture::Strike => {
            limb(v(0, -8, 20), v(0, -10, 82), 4, 13)
                + row(6, |it| {
                    ball(polar(26, 50.0 + 300.0 * it) + v(0, -10, 70.0 + 20.0 * wave(it, 0.45)), 5)
                })
        }
        _ => trailing(v(-24, -22, 48), 26, 3) + trailing(v(16, -22, 52), 18, 2.6),
    };
    let hinge = Joint::at(v(0, 0, -8));
    (hinge.bowed(-pose.pick([10, 8, 4, 30, 20, 2])).carry(upper)
        + hinge.bowed(pose.pick([24, 20, 10, 34, 26, 8])).carry(jaw))
    .with(THROAT, egg(v(0, -6, 2), v(46, 20, 24)))
    .with(BILE, spit)
}
