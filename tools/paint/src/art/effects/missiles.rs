//! Things in flight, seen nearly end on.

use super::flare::*;
use crate::art::pixels::*;
use crate::catalogue::Catalogue;
use crate::kit::{material::*, *};

type Missile = fn(Seed) -> Flare;

pub fn list(catalogue: &mut Catalogue) {
    let missiles: [(&str, Missile); 10] = [
        ("arrow", arrow),
        ("stone", |seed| solid(Figure::of(STONE, rock(seed, Vec3::ZERO, v(19, 17, 17))), 26)),
        ("knife", knife),
        ("spark", |seed| {
            let forks: Shape =
                spokes(seed, 6).map(|(seed, to)| lightning(seed, to, 0.0, 38.0, 5.0)).sum();
            Flare::new(42).with(AZURE, 4, forks + ball(Vec3::ZERO, 13))
        }),
        ("fire", |seed| Flare::new(45).with(FLAME, 15, whirl(seed, 8, 43).rough(1.5, 8))),
        ("frost", |_| {
            let shards =
                ray(90.0, 0, 42, 8).around(Vec3::Z, 6) + ray(0.0, 8, 28, 4).around(Vec3::Z, 6);
            Flare::new(44).with(AZURE, 7, shards).with(PALE, 5, ball(Vec3::ZERO, 9))
        }),
        ("venom", venom),
        ("holy", |_| {
            Flare::new(45).with(SUNLIGHT, 4, ring(Vec3::ZERO, 26, 3)).with(
                SUNLIGHT,
                7,
                twinkle(Vec3::ZERO, 44) + twinkle(Vec3::ZERO, 24).turned(Vec3::Z, 45),
            )
        }),
        ("web", web),
        ("shadow", |seed| {
            Flare::new(45).with(VOID, 11, whirl(seed, 6, 43)).with(
                PALE,
                3,
                limb(xy(5, 0), xy(13, 6), 4, 2).mirrored(),
            )
        }),
    ];
    for (name, missile) in missiles {
        catalogue.add(format!("missiles/{name}"), move |seed| missile(seed).0);
    }
}

fn solid(figure: Figure, reach: i32) -> Flare {
    Flare(Flare::new(reach).0.stamped(&figure.front().outlined(2), (0, 0)))
}

/// A ball with curling arms.
fn whirl(seed: Seed, arms: i32, reach: i32) -> Shape {
    let arm = |(seed, to): (Seed, f32)| {
        curve(
            [
                polar(12, to),
                polar(32, to + 8.0),
                polar(reach.real() - seed.between(0, 7), to + 42.0),
            ],
            9,
            0.8,
        )
    };
    spokes(seed, arms).map(arm).sum::<Shape>().blend(ball(Vec3::ZERO, 20), 5)
}

fn arrow(_: Seed) -> Flare {
    let vanes =
        polygon(&[(0, -8), (14, -22), (15, -38), (0, -28), (-15, -38), (-14, -22)]).extruded(1);
    let head = polygon(&[(0, 39), (9, 18), (0, 22), (-9, 18)]).extruded(2);
    let arrow = Figure::of(PARCHMENT, limb(v(0, -32, 2), v(0, 22, 0), 4, 2.6))
        .with(RUBY, vanes)
        .with(STEEL, head);
    solid(arrow.turned(Vec3::Z, 14), 44)
}

fn knife(_: Seed) -> Flare {
    let blade = limb(xy(0, 2), xy(0, 30), 7.5, 1).stretched(v(1, 1, 0.5));
    let knife = Figure::of(STEEL, blade)
        .with(BRASS, rod(xy(-9, -5), xy(9, -5), 3))
        .with(CRIMSON, rod(xy(0, -8), xy(0, -24), 4));
    let blur = sweep(2.2, |along| polar(31, 65.0 + 80.0 * along)).around(Vec3::Z, 2);
    solid(knife.turned(Vec3::Z, -40), 36).with(PALE, 2, blur)
}

fn venom(_: Seed) -> Flare {
    let drips = limb(xy(-12, 0), xy(-15, -24), 2, 5) + limb(xy(7, 0), xy(8, -31), 2, 6);
    let gob = egg(xy(0, 7), v(23, 19, 19)).rough(3, 15).blend(drips, 8);
    let spray = ball(xy(29, -8), 5) + ball(xy(-30, 20), 4) + ball(xy(22, 31), 4);
    Flare::new(40).with(SLIME, 13, gob).with(SPRING, 5, spray + egg(xy(-8, 14), v(8, 5, 5)))
}

fn web(_: Seed) -> Flare {
    let thread =
        |out: i32| curve([polar(out, 0), polar(out.real() * 0.78, 22.5), polar(out, 45)], 1.8, 1.8);
    let net = (rod(Vec3::ZERO, polar(42, 0), 2) + thread(19) + thread(35)).around(Vec3::Z, 8);
    Flare::new(45).with(Hue::Lit(&[0xb8c0d0, 0xfdfcf9]), 1.6, net.turned(Vec3::Z, 10))
}
