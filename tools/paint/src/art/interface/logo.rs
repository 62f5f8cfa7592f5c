//! The game's name, in iron that is still hot from the forge.

use glam::vec2;

use crate::art::pixels::*;
use crate::kit::*;

const CANVAS: Area = Area::new(-126, -14, 252, 52);
const IRON: [u32; 7] = [0x1c1f2c, 0x383c4a, 0x565c6c, 0x848c9c, 0xb8c0d0, 0xdcdad6, 0xfdfcf9];
const BRASS: [u32; 7] = [0x40200e, 0x6c4416, 0x9c7020, 0xd0a030, 0xe8c24c, 0xffe468, 0xfdfcf9];

/// Each letter is 34 high. Those at the ends of the word hang lower by `drop`.
fn letter(name: char, drop: i32) -> (Shape, i32) {
    let foot = -drop;
    let stem = polygon(&[(-1, 34), (9, 34), (9, foot), (-1, foot), (2, foot + 4), (2, 30)]);
    let bowl = |top: i32, bottom: i32, right: i32| {
        let middle = (top + bottom) / 2;
        let outside = polygon(&[
            (5, top),
            (right - 7, top),
            (right, top - 6),
            (right, bottom + 6),
            (right - 7, bottom),
            (5, bottom),
        ]);
        let (high, low) = (top - 5, bottom + 5);
        outside
            - polygon(&[
                (9, high),
                (right - 10, high),
                (right - 7, middle.max(high - 3)),
                (right - 7, middle.min(low + 3)),
                (right - 10, low),
                (9, low),
            ])
    };
    match name {
        'E' => {
            let top = polygon(&[(5, 34), (22, 34), (22, 24), (17, 29), (5, 29)]);
            let middle = polygon(&[(5, 20), (14, 20), (18, 23), (18, 12), (14, 15), (5, 15)]);
            let bottom =
                polygon(&[(5, foot), (23, foot), (23, foot + 11), (17, foot + 5), (5, foot + 5)]);
            (stem + top + middle + bottom, 26)
        }
        'M' => {
            let half = stem
                + polygon(&[(9, 34), (17, 19), (17, 7), (6, 28)])
                + polygon(&[(8, 5), (12, 0), (5, 0)]);
            (half.at(xy(-16.5, 0)).flipped().mirrored().at(xy(16.5, 0)), 37)
        }
        'B' => (stem + bowl(34, 15, 22) + bowl(20, 0, 24), 27),
        'R' => (
            stem + bowl(34, 14, 23) + polygon(&[(10, 16), (18, 16), (23, 4), (27, 0), (17, 0)]),
            29,
        ),
        'D' => (stem + bowl(34, 0, 25), 28),
        _ => (stem + bowl(34, 11, 24), 24),
    }
}

pub fn logo(seed: Seed) -> Picture {
    let mut left = -125;
    let mut letters = Vec::new();
    for (place, name) in "EMBERDEEP".chars().enumerate() {
        let (shape, advance) = letter(name, if place % 8 == 0 { 10 } else { 0 });
        letters.push(shape.at(xy(left, 0)));
        left += advance;
    }
    let word: Shape = letters.into_iter().sum();
    let blade = (polygon(&[(8, -5), (84, -5), (92, -7), (84, -9), (8, -9)])
        + panel(xy(16, -7), 1, 4))
    .mirrored();
    let gem = polygon(&[(0, -1), (7, -7), (0, -13), (-7, -7)]);
    let forged = Picture::from_fn(CANVAS, |p| {
        let hammering = seed.noise(p.extend(0.0) / 3.0);
        if word.inset(p) > 0.0 {
            let light = facing_light(&word, p);
            let heat = fade(p.y + 3.0 * hammering, 21, -3);
            if heat > 0.15 + 0.25 * threshold(p) {
                Texel::Glowing(Glow::Fire, 0.8 - 0.5 * heat + 0.3 * light)
            } else {
                banded(&BRASS, 0.42 + 0.25 * fade(p.y, 14, 32) + 0.4 * light + 0.06 * hammering)
            }
        } else if gem.inset(p) > 0.0 {
            Texel::Glowing(Glow::Fire, 0.3 + gem.inset(p) / 6.0)
        } else if blade.inset(p) > 0.0 {
            banded(&IRON, if p.y > -7.0 { 0.7 } else { 0.35 })
        } else {
            Texel::Clear
        }
    });
    let shadow = forged.clone().recoloured(|_, _| lit(0x40140c));
    let clear = blank(CANVAS);
    clear.stamped(&shadow, (1, -1)).stamped(&forged, (0, 0)).edged(lit(BLACK))
}

/// From -1 on a bevel that is turned away from the light to 1 on one that faces it.
fn facing_light(shape: &Shape, p: Vec2) -> f32 {
    let run = |toward: Vec2| {
        (1..=2).filter(|&step| shape.inset(p + toward * step.real()) <= 0.0).count() as f32
    };
    let bright = run(vec2(0.0, 1.0)).max(run(vec2(-1.0, 0.0)));
    let dark = run(vec2(0.0, -1.0)).max(run(vec2(1.0, 0.0)));
    (bright - dark) / 2.0
}
