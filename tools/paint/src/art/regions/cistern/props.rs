//! The props of the cistern.

use super::{COPPER, LIMESTONE, WEED};
use crate::art::motifs::*;
use crate::art::regions::statues;
use crate::kit::{material::*, *};

pub const PROPS: [fn(Seed) -> Figure; 5] =
    [sunken_barrel, reeds, burst_pipe, |_| statues::water_bearer(LIMESTONE) + pool(66), amphorae];

fn sunken_barrel(_: Seed) -> Figure {
    let cask = egg(Vec3::ZERO, v(29, 62, 29)).trimmed(|p| p.y.abs() - 36.0);
    let seams = |p: Vec3| -fade(off_beat(bearing(Vec2::new(p.x, p.z)), 30), 5, 0);
    let hoops = cask.clone().grown(2).trimmed(|p| ((p.y.abs() - 19.0).abs() - 9.0).abs() - 2.8);
    let hollow = drum(xy(0, 14), 20, 40);
    let barrel = Figure::of(WOOD, cask.rippled(1.6, seams) - hollow.clone())
        .with(IRON, hoops - hollow)
        .with(SOOT, drum(xy(0, 14), 20, 12));
    barrel.turned(Vec3::X, 22).turned(Vec3::Z, -20).at(xy(0, 22)) + pool(48)
}

fn reeds(seed: Seed) -> Figure {
    let reed = |seed: Seed| {
        let foot = seed.scatter(v(24, 0, 14));
        let tip = foot + xy(foot.x * 0.9 + seed.between(-10, 10), seed.between(34, 78));
        let blade = Figure::of(
            Material::matt(0x88a848, 0x50782c),
            curve([foot, foot.with_y(tip.y * 0.7), tip], 2.8, 0.9),
        );
        if tip.y > 64.0 { blade.with(LEATHER, egg(tip, v(3.6, 9, 3.6))) } else { blade }
    };
    seed.several(17).map(reed).sum::<Figure>() + pool(46)
}

fn burst_pipe(seed: Seed) -> Figure {
    let tube = (drum(xy(0, -34), 15, 68) + drum(xy(0, 26), 21, 7)) - drum(xy(0, -50), 11, 100);
    let fallen =
        Figure::of(COPPER, tube).turned(Vec3::X, 80).turned(Vec3::Y, -48).at(v(-10, 18, 6));
    fallen + rubble(seed, LIMESTONE, 50.0).scaled(0.6).at(v(22, 0, -14)) + pool(56)
}

fn amphorae(_: Seed) -> Figure {
    let body = limb(xy(0, 6), xy(0, 46), 7, 21).blend(rod(xy(0, 60), xy(0, 82), 7), 6)
        + hoop(xy(0, 86), 9, 3);
    let handles = curve([xy(7, 80), xy(27, 82), xy(18, 58)], 2.6, 2.6).mirrored();
    let jar = Figure::of(
        Material::matt(0xc07c4c, 0x8c5834).bumpy(0.3),
        (body - ball(xy(0, 90), 7)) + handles,
    )
    .with(Material::plain(0x2c2c38), hoop(xy(0, 44), 19, 3) + hoop(xy(0, 54), 18.5, 1.8))
    .with(WEED, limb(xy(0, 6), xy(0, 20), 9, 13).rough(2, 6));
    jar.clone().turned(Vec3::Z, 9).at(v(-14, -6, -8))
        + jar.scaled(0.8).turned(Vec3::Z, -42).at(v(4, -10, 16))
        + pool(54)
}

fn pool(reach: i32) -> Figure {
    Figure::of(RUNNING_WATER, egg(Vec3::ZERO, v(reach, 1.5, reach * 2 / 3)))
}
