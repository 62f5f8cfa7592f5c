//! The props of the forge.

use super::BASALT;
use crate::art::motifs::*;
use crate::art::regions::statues;
use crate::kit::{material::*, *};

pub const PROPS: [fn(Seed) -> Figure; 5] =
    [anvil, slag_heap, crucible, |_| statues::smith(BASALT), quenching_tub];

fn anvil(_: Seed) -> Figure {
    let waist = block(xy(0, 34), v(11, 12, 8), 2).blend(block(xy(0, 23), v(24, 4, 14), 2), 8);
    let face = block(xy(-6, 50), v(28, 7, 12), 1.5).blend(limb(xy(20, 50), xy(50, 54), 7, 1.5), 4);
    Figure::of(IRON, waist.blend(face, 7))
        .with(WOOD, drum(Vec3::ZERO, 31, 20).rough(1, 8))
        .turned(Vec3::Y, -18)
}

fn slag_heap(seed: Seed) -> Figure {
    rubble(seed, BASALT, 44.0).with(LAVA, egg(Vec3::ZERO, v(52, 19, 36)).rough(3, 10))
}

fn crucible(seed: Seed) -> Figure {
    let pot = egg(xy(0, 40), v(29, 36, 29)).trimmed(|p| p.y - 48.0)
        + hoop(xy(0, 49), 28, 4)
        + ring(xy(34, 38), 7, 2.4).mirrored();
    let spill = egg(xy(0, 49), v(25, 4, 25)) + wander(seed, v(8, 52, 31), v(10, 18, 27), 3.4);
    Figure::of(RUST, pot + limb(v(0, 16, 16), v(0, 0, 26), 6, 4).around(Vec3::Y, 3))
        .with(LAVA, spill)
}

fn quenching_tub(_: Seed) -> Figure {
    let staves = drum(Vec3::ZERO, 30, 44)
        .rippled(1, |p| -fade(off_beat(bearing(Vec2::new(p.x, p.z)), 24), 4, 0));
    let sword = |blade: Material, lean: i32| {
        Figure::of(blade, block(xy(0, 46), v(4.5, 30, 1.5), 1.4))
            .with(BRASS, rod(xy(-12, 77), xy(12, 77), 2.6) + ball(xy(0, 98), 4))
            .with(LEATHER, rod(xy(0, 78), xy(0, 96), 2.8))
            .turned(Vec3::Z, lean)
    };
    Figure::of(WOOD, staves - drum(xy(0, 30), 26, 30))
        .with(IRON, hoop(xy(0, 9), 30, 2.4).repeated(xy(0, 26), 2))
        .with(RUNNING_WATER, drum(Vec3::ZERO, 26, 40))
        + sword(STEEL, 19).at(v(0, 0, -6))
        + sword(FIRE, -4).at(v(0, 10, -12))
        + sword(STEEL, -23).at(v(0, -4, 6))
}
