//! The props of the crypt.

use crate::art::motifs::*;
use crate::art::regions::statues;
use crate::kit::{material::*, *};

pub const PROPS: [fn(Seed) -> Figure; 5] =
    [bone_heap, broken_urn, grave_candles, statues::mourner, sarcophagus];

fn bone_heap(seed: Seed) -> Figure {
    let loose = |seed: Seed| {
        let place = seed.scatter(v(42, 0, 26));
        let (middle, half) = (
            place + xy(0, 5.0 + 20.0 * fade(place.length(), 48, 0)),
            seed.with(1).scatter(v(22, 7, 14)),
        );
        Figure::of(BONE, bone(middle - half, middle + half, 2.6))
    };
    let skulls = skull().turned(Vec3::Z, 18).at(v(-6, 36, 8))
        + skull().turned(Vec3::Y, -35).at(v(34, 15, 26));
    (skulls + seed.several(22).map(loose).sum())
        .with(DARK_STONE, egg(Vec3::ZERO, v(50, 18, 30)).rough(2, 9))
}

fn broken_urn(seed: Seed) -> Figure {
    let clay = Material::matt(0xb47848, 0x80502e).bumpy(0.4);
    let belly = egg(xy(0, 38), v(29, 34, 29))
        .shell(2.2)
        .trimmed(|p| (p.y - 56.0 + p.x * 0.5 + p.z * 0.3 + off_beat(p.x, 15)) * 0.6);
    let urn = Figure::of(clay, belly + drum(Vec3::ZERO, 17, 8))
        .with(LEATHER, hoop(xy(0, 24), 28, 2))
        .with(SOOT, ball(xy(0, 26), 22));
    urn + rubble(seed, clay, 44.0).scaled(0.5).at(v(34, 0, 20))
}

fn grave_candles(seed: Seed) -> Figure {
    let candles = [
        (v(-16, 15, 0), 30),
        (v(2, 15, -6), 42),
        (v(19, 15, 4), 20),
        (v(-42, 0, 18), 16),
        (v(40, 0, 22), 24),
    ];
    let plinth =
        block(xy(0, 7), v(34, 9, 20), 3).rough(1.2, 12).turned(Vec3::Y, seed.between(10, 20));
    candles
        .into_iter()
        .map(|(foot, height)| candle(foot, height))
        .sum::<Figure>()
        .with(STONE, plinth)
}

fn sarcophagus(_: Seed) -> Figure {
    let panels = block(v(-32, 24, 24), v(12, 11, 4), 2).repeated(xy(32, 0), 3);
    let tomb = block(xy(0, 22), v(52, 22, 23), 2) - panels - block(xy(0, 44), v(46, 20, 17), 1);
    let effigy = ball(xy(-36, 11), 9)
        + limb(xy(-18, 6), xy(38, 4), 12, 7)
        + limb(xy(-10, 14), xy(-12, 24), 4, 2)
        + ball(xy(43, 12), 5);
    let lid = block(Vec3::ZERO, v(56, 5, 25), 3) + effigy;
    Figure::of(
        Material::matt(0x9ca0a8, 0x707480).bumpy(0.7),
        tomb + block(xy(0, 4), v(57, 4, 27), 2),
    )
    .with(SOOT, block(xy(0, 30), v(47, 10, 18), 0))
    .with(STONE, lid.turned(Vec3::Y, 14).at(v(2, 49, -10)))
    .with(
        BONE,
        strand(&[v(24, 44, 12), v(26, 47, 25), v(28, 26, 28)], 2.8, 2.2) + ball(v(28, 22, 28), 4),
    )
    .turned(Vec3::Y, -20)
}
