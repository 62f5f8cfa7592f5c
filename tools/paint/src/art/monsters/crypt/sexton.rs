//! The Sexton: a hunched giant of a gravedigger under a pall, with a great bell and a spade.

use crate::art::monsters::{biped::*, parts::*, rig::*};
use crate::art::motifs::skull;
use crate::kit::{material::*, *};

const BUILD: Build = Build {
    hip: Vec3::new(24.0, 80.0, 0.0),
    shoulder: Vec3::new(68.0, 84.0, 0.0),
    head: Vec3::new(0.0, 18.0, 30.0),
    arm: 84,
    stance: 36,
    stoop: 14,
};
const CASSOCK: Material = Material::plain(0x503460);
const CLOAK: Material = Material::plain(0x7c1820);
const PALL: Material = Material::matt(0xc4c4c8, 0x98989c).grained(12.0, 50.0, 12.0);
const COFFIN: Material = Material::matt(0x584030, 0x40291c).grained(6.0, 70.0, 6.0);
const PALLOR: Material = Material::plain(0xdce8d4).glossy(0.2);
const BRONZE: Material = Material::matt(0xb88830, 0x745018).grained(22.0, 22.0, 22.0).glossy(1.1);
const SPADE_HAND: Gesture =
    [(32, -50, 46), (30, -46, 50), (14, 52, 46), (-34, -22, 58), (32, -20, 30), (4, -50, 44)];
const SPADE_AIM: Gesture =
    [(0, -10, 0), (1, -10, -1), (-10, 1, 0), (-7, -7, 2), (0, -10, 2), (-10, 0, 4)];
const BELL_HAND: Gesture =
    [(24, -54, 50), (24, -54, 40), (2, 34, 56), (22, -30, 10), (8, -26, 46), (30, -50, 50)];

pub fn model(pose: Posture) -> Figure {
    let body = BUILD.posed(pose);
    let arms = body.arms(SPADE_HAND, BELL_HAND);
    let grip = body.grip(arms[0], SPADE_AIM);
    let swing = pose.point([
        (-14, 0, 0),
        (-4, 0, -10),
        (-40, 0, -6),
        (30, 0, 0),
        (-20, 0, -16),
        (-70, 0, 10),
    ]);
    let hands = both(arms, |arm| limb(arm.middle, arm.tip, 13, 9) + fist(15).at(arm.tip));
    let figure = vestments(&body, arms).with(PALLOR, hands)
        + body.chest.carry(shoulders(pose) + coffin())
        + body.head.carry(head(pose).scaled(1.6))
        + grip.carry(spade())
        + body.streak(FUNGUS, grip.point(xy(0, 104)))
        + Joint::at(arms[1].tip).bent(swing).carry(bell(pose));
    // An upright body crouches to wind up, but he must loom.
    if pose == Posture::Windup { figure.scaled(1.1) } else { figure }
}

fn vestments(body: &Biped, arms: [Limb; 2]) -> Figure {
    let hem = body.footing() - xy(0, 6);
    let cassock = drape(body.pelvis.place, hem, [48, 70], 16)
        .blend(limb(body.pelvis.place, body.chest.point(xy(0, -26)), 48, 50), 8);
    let flattened = v(1, 1, 0.45);
    let cloak =
        drape(body.chest.point(v(0, -72, -12)) / flattened, hem - v(0, 0, 50), [70, 120], 20)
            .stretched(flattened);
    let trophy = |along: f32| {
        let way = polar(1, 42.0 + 96.0 * along);
        skull().scaled(0.95).at(body.pelvis.point(v(
            way.x * 54.0,
            34.0 - 40.0 * way.y,
            way.y * 60.0,
        )))
    };
    Figure::of(CASSOCK, cassock).with(CLOAK, cloak).with(
        CASSOCK,
        both(arms, |arm| {
            limb(arm.root, arm.middle, 20, 17) + limb(arm.middle, arm.lower(0.4), 17, 19)
        }),
    ) + row(4, trophy)
}

/// The pall, and the corpse candles that burn on it.
fn shoulders(pose: Posture) -> Figure {
    let pall = drape(xy(0, -18), xy(0, -52), [52, 58], 36).stretched(v(1.8, 1, 0.95));
    let candle = |(x, foot, height): (i32, i32, i32)| {
        let wick = xy(x, foot + height);
        let wax = Figure::of(PARCHMENT, drum(xy(x, foot - 10), 5, height + 10));
        let flame = curve([xy(0, 5), xy(-2, 12), xy(2, 22)], 5, 0.8).at(wick);
        if pose == Posture::Death { wax } else { wax.with(pose.light(FUNGUS), flame) }
    };
    let candles =
        [(-76, 6, 18), (-60, 16, 24), (-45, 24, 12), (48, 22, 20), (64, 14, 12), (79, 2, 20)];
    Figure::of(PALL, pall.trimmed(|p| (p.z - 10.0).min(22.0 - 0.22 * p.y - p.x.abs())))
        + candles.into_iter().map(candle).sum()
}

fn coffin() -> Figure {
    let outline = polygon(&[(-22, 34), (22, 34), (40, -8), (22, -116), (-22, -116), (-40, -8)]);
    let cross = panel(xy(0, -32), 5, 48) + panel(xy(0, -8), 24, 5);
    Figure::of(COFFIN, outline.clone().extruded(15))
        .marked(SOOT, outline.grown(-7).shell(1.5))
        .marked(BONE, cross)
        .at(v(0, 0, -62))
}

fn head(pose: Posture) -> Figure {
    let chin = v(0, -21.0 - 9.0 * pose.gape(), 11);
    let ridges =
        limb(v(1.5, 3.5, 15), v(11, 9, 11), 2.4, 2.8) + limb(v(11, -2, 8), v(6, -7, 13), 3, 2);
    let skull = egg(v(0, 5, 1), v(13.5, 13, 14))
        .blend(limb(v(0, -2, 4), chin, 10, 5.5), 4)
        .blend(ridges.mirrored(), 2);
    let mouth = egg(v(0, chin.y / 2.0 - 4.5, 14), v(6.5, 3.5 + 5.0 * pose.gape(), 7));
    let hollows = scowl(v(6.2, 1.6, 14), 5) + egg(v(0, -4, 15), v(1.6, 2.6, 4)) + mouth;
    let teeth =
        spike(v(1.6, -9, 14), v(1.6, -13, 15), 1.5) + spike(v(4.8, -9, 12.5), v(4.4, -17, 14), 1.7);
    let cowl = egg(v(0, -1, -3), v(23, 28, 21)).blend(spike(v(0, 14, 0), v(0, 31, 4), 12), 6);
    Figure::of(PALLOR, skull - hollows.clone())
        .marked(SOOT, hollows.grown(0.9))
        .with(TOOTH, teeth.mirrored())
        .with(pose.light(FUNGUS), scowl(v(6, 1.4, 12), 2.9))
        .with(CASSOCK, cowl - egg(v(0, -6, 14), v(19, 28, 22)))
        .marked(SOOT, egg(v(0, -5, 4), v(20, 27, 15)))
}

fn spade() -> Figure {
    let blade = polygon(&[(-27, 40), (27, 40), (29, 80), (17, 98), (0, 110), (-17, 98), (-29, 80)])
        .extruded(1.5)
        .grown(1);
    Figure::of(WOOD, rod(xy(0, -40), xy(0, 50), 6) + rod(xy(-12, -40), xy(12, -40), 5))
        .with(IRON, limb(xy(0, 30), xy(0, 74), 8, 3))
        .with(STEEL, blade.turned(Vec3::Y, 20))
        .patterned(RUST, |p| p.y - 76.0 - 12.0 * Seed::SHARED.noise(p / 12.0))
}

fn bell(pose: Posture) -> Figure {
    let wall = curve([xy(0, -20), xy(24, -18), xy(23, -44)], 4, 4)
        + curve([xy(23, -44), xy(24, -66), xy(34, -78)], 4, 5);
    Figure::of(BRONZE, wall.revolved() + ring(xy(0, -10), 8, 3))
        .patterned(pose.light(FUNGUS.glossy(-0.2)), |p| {
            ((p.y + 50.0).abs() - 6.0)
                .max(off_beat(bearing(Vec2::new(p.x, p.z)) + p.y * 2.0, 30) - 7.0)
        })
        .with(IRON, limb(xy(0, -30), xy(4, -84), 2, 8))
}
