//! The props of the caves.

use super::{AMETHYST, DRIPSTONE, LINTEL, ROCK, crystal};
use crate::art::motifs::*;
use crate::art::regions::statues;
use crate::kit::{material::*, *};

pub const PROPS: [fn(Seed) -> Figure; 5] =
    [toadstools, stalagmites, crystals, |seed| statues::idol(seed, ROCK), ore_cart];

fn toadstools(seed: Seed) -> Figure {
    let clump = [
        (v(-4, 0, -6), 60.0, -6.0),
        (v(22, 0, 4), 38.0, 12.0),
        (v(-26, 0, 10), 28.0, -10.0),
        (v(4, 0, 22), 16.0, 2.0),
    ];
    clump.into_iter().map(|(foot, height, lean)| mushroom(foot, height, lean)).sum::<Figure>()
        + rubble(seed, ROCK, 60.0).scaled(0.55)
}

fn stalagmites(_: Seed) -> Figure {
    let spikes = [
        (v(0, 0, -6), 84),
        (v(-26, 0, 6), 48),
        (v(25, 0, 4), 58),
        (v(8, 0, 22), 26),
        (v(44, 0, 12), 20),
    ];
    let cones: Shape = spikes
        .into_iter()
        .map(|(foot, height)| limb(foot, foot + xy(2, height), 6 + height / 7, 2))
        .sum();
    Figure::of(DRIPSTONE, cones.blend(egg(Vec3::ZERO, v(50, 6, 30)), 8).rough(1.4, 9))
}

fn crystals(seed: Seed) -> Figure {
    let shard = |(length, lean, z): (i32, i32, i32)| {
        crystal(length.real()).turned(Vec3::Y, 40).turned(Vec3::Z, lean).at(v(-lean / 3, 0, z))
    };
    let shards =
        [(88, 5, -6), (64, 32, 0), (70, -24, 2), (42, -52, 12), (38, 54, 12), (36, -4, 20)];
    rubble(seed, ROCK, 66.0).scaled(0.55).with(AMETHYST, shards.into_iter().map(shard).sum())
}

fn ore_cart(seed: Seed) -> Figure {
    let flared = |p: Vec3| (p.x.abs() - 32.0 - (p.y - 16.0) * 0.25) * 0.9;
    let tub = block(xy(0, 38), v(44, 22, 22), 2).trimmed(flared);
    let straps =
        tub.clone().grown(1.6).trimmed(|p| ((p.x.abs() - 22.0).abs() - 3.0).min(55.0 - p.y));
    let wheel = ring(Vec3::ZERO, 11, 3) + rod(Vec3::ZERO, xy(0, 10), 1.8).around(Vec3::Z, 5);
    let ore = |index: i32| {
        rock(seed.with(index), v(18 * index - 27, 64, 8 - 10 * (index % 2)), v(12, 13, 12))
    };
    Figure::of(LINTEL, tub.rippled(1, |p| -fade(off_beat(p.y, 13), 1.6, 0)))
        .with(RUST, straps)
        .with(IRON, wheel.at(v(22, 14, 26)).mirrored())
        .with(AMETHYST, (0..4).map(ore).sum())
        .turned(Vec3::Y, -24)
}
