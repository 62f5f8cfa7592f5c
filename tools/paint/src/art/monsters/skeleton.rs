//! A dead warden with a horned helm, a raised sword and a round shield.

use crate::art::motifs::{bone, skull};
use crate::kit::{material::*, *};

const SWORD_HAND: Vec3 = Vec3::new(-56.0, 146.0, 26.0);

pub fn model() -> Figure {
    let sword = sword().turned(Vec3::Z, -14).at(SWORD_HAND);
    let shield = shield().turned(Vec3::Y, 14).at(v(40, 104, 28));
    bones() + rags() + head().turned(Vec3::Z, -5).at(v(0, 174, 8)) + sword + shield
}

fn bones() -> Figure {
    let rib = |(row, width): (i32, i32)| {
        let y = 143 - 8 * row;
        curve([v(0, y + 3, -8), v(width + 8, y + 3, -6), v(width, y - 2, 7)], 2.1, 2.1)
            + curve(
                [v(width, y - 2, 7), v(width - 5, y - 6, 15), v((row - 2).max(0) * 4, y - 3, 15)],
                2.1,
                1.9,
            )
    };
    let leg = bone(v(12, 86, 0), v(26, 50, 14), 3.5) + bone(v(26, 46, 14), v(24, 9, -2), 3);
    let foot: Shape = (0..3).map(|toe| limb(v(24, 7, 0), v(24 + 6 * toe, 2.5, 16), 3.4, 2.2)).sum();
    let half = (0..).zip([15, 19, 21, 20, 17]).map(rib).sum::<Shape>()
        + rod(v(2, 147, 12), v(26, 149, 0), 2.4)
        + leg
        + foot;
    let spine = rod(v(0, 90, -4), v(0, 162, -2), 3.6).rippled(0.9, |p| wave(p.y, 6))
        + rod(v(0, 146, 14), v(0, 124, 15), 2.6);
    let arms = bone(v(-28, 146, 0), v(-48, 122, 6), 3)
        + bone(v(-49, 122, 8), SWORD_HAND, 2.6)
        + bone(v(28, 146, 0), v(42, 118, 4), 3);
    let fingers = rod(v(-4, -5, 4), v(4, -5, 4), 2).repeated(xy(0, 4), 3).at(SWORD_HAND);
    Figure::of(
        BONE,
        half.mirrored() + spine + arms + fingers + egg(xy(10, 97), v(10, 8, 6)).mirrored(),
    )
}

fn rags() -> Figure {
    let hem = |p: Vec3| 9.0 * Seed::SHARED.noise(xy(p.x / 5.0, 0));
    let kilt =
        limb(xy(0, 86), xy(0, 62), 17, 22).stretched(v(1, 1, 0.7)).rippled(1.2, |p| wave(p.x, 10));
    let cloak = polygon(&[(-25, 152), (25, 152), (42, 40), (-42, 40)])
        .extruded(2)
        .rippled(1.8, |p| wave(p.x, 15))
        .at(v(0, 0, -20));
    let pauldron = egg(xy(29, 146), v(14, 11, 13)).trimmed(|p| 143.0 - p.y - (p.x - 29.0) * 0.4)
        + limb(xy(32, 154), xy(39, 167), 3.5, 0.6);
    Figure::of(CRIMSON, kilt.trimmed(move |p| (p.y - 92.0).max((60.0 + hem(p) - p.y) * 0.5)))
        .with(
            Material::matt(0x3c3450, 0x28243c),
            cloak.trimmed(move |p| (54.0 + hem(p) * 1.6 - p.y) * 0.4),
        )
        .with(LEATHER, hoop(Vec3::ZERO, 17, 3.4).stretched(v(1, 1, 0.75)).at(xy(0, 90)))
        .with(GOLD, ring(v(0, 90, 16), 4, 1.8))
        .with(IRON, pauldron.mirrored())
}

fn head() -> Figure {
    let jaw = curve([v(10, -8, 0), v(9, -21, 6), v(0, -21, 11)], 2, 2.8);
    let horn = curve([xy(12, 12), xy(29, 12), xy(25, 32)], 4.6, 0.7);
    skull()
        .with(BONE, (jaw + horn).mirrored())
        .with(IRON, egg(xy(0, 7), v(14.5, 15, 15.5)).trimmed(|p| 7.0 - p.y))
        .with(BRASS, hoop(xy(0, 7.5), 14.6, 2))
        .with(FIRE, ball(v(5.3, -0.5, 9), 2.4).mirrored())
        .scaled(1.1)
}

fn sword() -> Figure {
    let blade = (rod(xy(0, 14), xy(0, 54), 5.6) + limb(xy(0, 54), xy(0, 74), 5.6, 0.5))
        .stretched(v(1, 1, 0.5));
    Figure::of(STEEL, blade)
        .with(BRASS, curve([xy(-13, 13), xy(0, 6), xy(13, 13)], 2.6, 2.6) + ball(xy(0, -12), 3.8))
}

fn shield() -> Figure {
    let boards =
        egg(Vec3::ZERO, v(27, 27, 5)).rippled(0.8, |p| -fade(off_beat(p.x + 5.0, 10), 1.4, 0));
    Figure::of(WOOD, boards.clone())
        .with(CRIMSON, boards.grown(0.3).trimmed(|p| p.x.min(p.y).max(-p.x.max(p.y))))
        .with(IRON, ring(v(0, 0, 1), 27, 2.8))
        .with(STEEL, ball(v(0, 0, 2), 8) + ball(v(0, 21, 3.5), 1.8).around(Vec3::Z, 8))
}
