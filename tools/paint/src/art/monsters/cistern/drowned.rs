//! A bloated corpse, hung with weed, that swings the anchor it was sunk with.

use crate::art::monsters::{biped::*, parts::*, rig::*};
use crate::art::motifs::chain;
use crate::kit::{material::*, *};

const BUILD: Build = Build {
    hip: Vec3::new(17.0, 72.0, 0.0),
    shoulder: Vec3::new(37.0, 68.0, 0.0),
    head: Vec3::new(4.0, 24.0, 14.0),
    arm: 70,
    stance: 28,
    stoop: 8,
};
const FLESH: Material = Material::matt(0xa8c4b0, 0x758c80).grained(16.0, 16.0, 16.0).glossy(0.7);
const BRUISE: Material = Material::plain(0x70506c).glossy(0.7);
const WEED: Material = Material::plain(0x38541c).glossy(0.6);
const SLOPS: Material = Material::plain(0x5c4434);
const ANCHOR_HAND: Gesture =
    [(44, -62, 26), (44, -60, 6), (46, 80, 0), (-16, -14, 70), (66, -20, 10), (30, -62, 40)];
const ANCHOR_AIM: Gesture =
    [(1, -10, 2), (2, -10, -1), (-9, 5, 0), (-7, -8, 2), (3, -9, 2), (-2, -1, 9)];
const GROPE: Gesture =
    [(30, -50, 66), (24, -30, 80), (66, 10, 40), (56, -50, -10), (60, 10, 40), (45, -85, 40)];

pub fn model(pose: Posture) -> Figure {
    let body = BUILD.posed(pose);
    let arms = body.arms(ANCHOR_HAND, GROPE);
    let grip = body.grip(arms[0], ANCHOR_AIM);
    let trunk = egg(xy(0, -12), v(37, 25, 24)).blend(egg(v(0, -46, 10), v(40, 33, 36)), 10);
    let weeds = [
        (-34, 12, 12, 54),
        (-22, 12, 22, 34),
        (30, 12, 17, 62),
        (40, 10, 8, 36),
        (-14, 10, -24, 70),
        (18, 10, -24, 50),
    ];
    let weed = |(x, y, z, length): (i32, i32, i32, i32)| {
        let root = body.chest.point(v(x, y - 4, z));
        rod(root, body.chest.point(v(x, y, 0)), 5) + trailing(root, length, 5.5)
    };
    let links = chain(xy(0, 40), 9)
        .rippled(0.5, |_| 1.0)
        .turned(Vec3::Z, 68)
        .turned(Vec3::X, -8)
        .at(v(-4, -52, 43));
    Figure::of(FLESH, body.chest.shape(trunk).blend(both(arms, |arm| arm.flesh([15, 11, 8])), 6))
        .patterned(BRUISE, blotches(34))
        .marked(GULLET, body.chest.shape(egg(v(16, -34, 40), v(5, 12, 14))))
        .with(FLESH, fist(10).at(arms[0].tip) + talons(arms[1], 22, 4))
        .with(
            FLESH,
            both(body.legs, |leg| leg.flesh([14, 12, 9])) + body.feet(toes(Vec3::ZERO, 18, 7)),
        )
        .with(SLOPS, both(body.legs, |leg| drape(leg.root, leg.lower(0.2), [20, 16], 10)))
        .with(
            WEED,
            weeds.map(weed).into_iter().sum::<Shape>()
                + both(arms, |arm| trailing(arm.lower(0.4), 40, 6)),
        )
        .with(RUST, body.chest.shape(links))
        + body.head.bent(v(0, 0, -12)).carry(head(pose).scaled(1.25))
        + grip.carry(anchor())
        + body.streak(GLINT, grip.point(xy(0, 76)))
}

fn head(pose: Posture) -> Figure {
    let mouth = egg(v(1, -11, 14), v(6.5, 3.0 + 6.0 * pose.gape(), 8));
    let hair = row(7, |it| {
        let way = polar(13, 150.0 + 240.0 * it);
        rod(xy(0, 15), v(way.x, 10, way.y), 4) + trailing(v(way.x * 1.1, 9, way.y), 34, 3.6)
    });
    Figure::of(
        FLESH,
        egg(xy(0, 2), v(14, 15, 15)).blend(egg(v(0, -10, 3), v(15, 13, 13)), 4) - mouth.clone(),
    )
    .marked(SOOT, mouth.grown(1) + ball(v(6, 3, 13), 5.4).mirrored() + ball(v(0, -2, 16), 2.4))
    .with(WEED, hair)
    .with(TOOTH, row(3, |it| spike(v(8.0 * it - 3.0, -6, 14), v(8.0 * it - 3.0, -11, 14.5), 1.7)))
    .with(pose.light(FUNGUS.glossy(0.2)), scowl(v(6, 3, 12.5), 3.6))
}

fn anchor() -> Figure {
    let fluke =
        curve([xy(0, 72), xy(28, 72), xy(34, 46)], 6.5, 4.5) + limb(xy(33, 52), xy(36, 32), 9, 1);
    Figure::of(
        Material::matt(0xb86430, 0x78543c).glossy(0.4),
        rod(xy(0, -6), xy(0, 74), 5.5)
            + fluke.mirrored()
            + rod(xy(-19, 16), xy(19, 16), 4)
            + ring(xy(0, -15), 8, 3),
    )
}
