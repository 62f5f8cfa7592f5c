//! The mine cart, its rails, and what lies on them.
//!
//! The tunnel is a cell and a half wide. The bed and the timbers are stretched to that.

use crate::art::motifs::flame;
use crate::catalogue::Catalogue;
use crate::kit::{material::*, *};

/// From the middle of the bed to the middle of a lane, and from there to a rail.
const LANE: i32 = 61;
const RAIL: i32 = 27;
const WHITEWASH: Material = Material::matt(0xf0e6d0, 0xd8c8a8);
const WARNING: Material = Material::matt(0xe03828, 0xb82820);

pub fn list(catalogue: &mut Catalogue) {
    catalogue.add("cart/bed", bed);
    catalogue.add("cart/timbers", |_| timbers().sprite());
    catalogue.add("cart/obstacle_1", |_| trestle().floor_sprite());
    catalogue.add("cart/obstacle_2", |seed| rockfall(seed).floor_sprite());
    catalogue.add("cart/obstacle_3", |_| kegs().floor_sprite());
    catalogue.add("cart/prow", |_| prow());
    catalogue.add("cart/ember", |seed| ember(seed).front().outlined(1).cropped());
}

fn bed(seed: Seed) -> Picture {
    const BALLAST: Material = Material::matt(0x4c4442, 0x302a2c).grained(5.0, 7.0, 5.0).bumpy(1.4);
    let sleeper = |index: i32| {
        let [left, right] = [-1, 1].map(|side| {
            let slip = seed.with(index).with(side).between(-3, 3);
            panel(xy((side * LANE).real() + slip, 96 * index), RAIL + 17, 15)
        });
        left + right
    };
    let rails = |half_width: i32| {
        let rail = |x: i32| panel(xy(x, 0), half_width, 200);
        (rail(LANE - RAIL) + rail(LANE + RAIL)).mirrored()
    };
    Surface::floor()
        .lay(BALLAST, &panel(Vec3::ZERO, 200, 200), 0, 1)
        .lay(BEAM, &(-1..=1).map(sleeper).sum(), 4, 3)
        .lay(SOOT, &rails(6), 5, 1)
        .lay(STEEL, &rails(3), 9, 1.5)
        .lit()
}

/// Two props and a cap, with a lamp.
fn timbers() -> Figure {
    let props = block(xy(135, 78), v(7, 78, 6), 1.5) + rod(xy(131, 116), xy(100, 150), 4.5);
    let straps = block(xy(135, 118), v(8, 2.5, 7), 0.5) + block(xy(135, 26), v(8, 2.5, 7), 0.5);
    Figure::of(WOOD, props.mirrored())
        .with(BEAM, block(xy(0, 152), v(142, 6.5, 7), 1.5))
        .with(IRON, straps.mirrored() + limb(v(0, 148, 8), v(0, 141, 8), 1, 4.5))
        .with(FIRE, egg(v(0, 136, 8), v(4, 5, 4)))
}

/// It glows, so that an obstacle shows before the light reaches it.
fn lantern(foot: Vec3) -> Figure {
    Figure::of(FIRE, egg(xy(0, 10), v(8, 9, 8)))
        .with(IRON, drum(Vec3::ZERO, 8, 3) + limb(xy(0, 19), xy(0, 23), 5, 2))
        .at(foot)
}

fn trestle() -> Figure {
    let legs = rod(v(42, 0, 16), v(42, 48, 0), 5) + rod(v(42, 0, -16), v(42, 48, 0), 5);
    let board = Figure::of(WHITEWASH, block(v(0, 37, 12), v(60, 13, 3), 1.5))
        .patterned(WARNING, |p| off_beat(p.x + p.y, 40) - 10.0);
    board.with(WOOD, legs.mirrored()) + lantern(v(0, 50, 8))
}

fn rockfall(seed: Seed) -> Figure {
    let stones = [(v(-36, 16, 4), 25), (v(2, 24, -4), 32), (v(38, 15, 6), 23), (v(-8, 9, 28), 14)];
    let stone = |(seed, (centre, size)): (Seed, (Vec3, i32))| {
        Figure::of(STONE, rock(seed, centre, v(size, size * 9 / 10, size)))
    };
    seed.several(4).zip(stones).map(stone).sum::<Figure>() + lantern(v(2, 48, 4))
}

fn kegs() -> Figure {
    let keg = |x: i32| {
        let staves = egg(xy(0, 24), v(20, 44, 20)).trimmed(|p| (p.y - 24.0).abs() - 24.0);
        let hoops = staves.clone().grown(1.2).trimmed(|p| ((p.y - 24.0).abs() - 15.0).abs() - 2.5);
        Figure::of(WARNING, staves).with(STEEL, hoops).at(v(x, 0, 12 - x.abs() / 3))
    };
    [-39, 39, 0].map(keg).into_iter().sum::<Figure>() + lantern(v(0, 48, 12))
}

/// The front of the tub from inside it, in screen pixels.
fn prow() -> Picture {
    let corners = [(-92, -6), (-58, 22), (58, 22), (92, -6)];
    let rim = strand(&corners.map(|(x, y)| v(x, y, 6)), 3.5, 3.5);
    let boards = polygon(&corners).extruded(2).rippled(1, |p| -fade(off_beat(p.y, 8), 1.2, 0));
    let straps = rod(v(57, 21, 3), v(52, -4, 3), 3) + block(v(22, 8, 2), v(2.5, 14, 2), 0.5);
    let rivets = ball(v(0, 22, 9), 1.6).at(xy(11, 0)).repeated(xy(22, 0), 3);
    let tub = Figure::of(Material::matt(0x744828, 0x4a2e1c).grained(30.0, 2.0, 2.0), boards)
        .with(IRON, rim)
        .with(RUST, straps.mirrored())
        .with(BRASS, rivets.mirrored())
        .front()
        .outlined(1);
    Picture::from_fn(Area::new(-96, 0, 192, 28), |p| tub.at(p))
}

fn ember(seed: Seed) -> Figure {
    let tongue = |x: i32| flame(xy(x, 6), seed.with(x).between(13, 17) - x.abs().real());
    [-4, 0, 4]
        .map(tongue)
        .into_iter()
        .sum::<Figure>()
        .with(BRASS, egg(v(0, 6, 4), v(11, 6, 8)).trimmed(|p| p.y - 6.0))
}
