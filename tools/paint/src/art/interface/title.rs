//! The forge-mountain at night. The logo goes across the top and the menu in the lower middle.

use glam::vec2;

use super::SCREEN;
use super::landscape::{crags, pine, range, travellers};
use crate::art::pixels::*;
use crate::kit::{material::*, *};

const NIGHT: [u32; 6] = [0x05050b, 0x0c0c18, 0x0a1030, 0x101c4c, 0x162868, 0x1c3480];
const MOONLIT: [u32; 8] =
    [0x05050b, 0x0d0e17, 0x161824, 0x232634, 0x333744, 0x4a505e, 0x687080, 0x8c94a4];
const FIRELIT: [u32; 8] =
    [0x0b0a0d, 0x220b0a, 0x38150e, 0x582414, 0x7a381c, 0x9a4c22, 0xc47038, 0xe89450];
const CLOUD: [u32; 5] = [0x0a1030, 0x162868, 0x284ca8, 0x848c9c, 0xb8c0d0];
const SMOKE: [u32; 7] = [0x130e12, 0x1a121e, 0x2c1c2c, 0x4c1418, 0x6a121c, 0x9a3c20, 0xd0783c];
const CRATER: Vec2 = vec2(212.0, 124.0);
const GATE: Vec2 = vec2(264.0, 47.0);

pub fn title(seed: Seed) -> Picture {
    let far = range(sky(seed), seed.with(1), 78.0, 17.0, &[0x0a1030, 0x101c4c, 0x162868, 0x1c3480]);
    let near = range(far, seed.with(2), 52.0, 15.0, &[0x05050b, 0x0c0c18, 0x0a1030, 0x101c4c]);
    let scene =
        approach(mountain(plume(near, seed), seed), seed).stamped(&gate(), GATE.as_ivec2().into());

    let hushed = scene.recoloured(|p, texel| match texel {
        Texel::Lit(colour) => Texel::Lit(colour * (1.0 - 0.6 * behind_menu(p))),
        _ => texel,
    });
    let trees = [(8, 92), (30, 64), (50, 44), (68, 50), (86, 30), (100, 20), (316, 40)];
    let wood: Shape =
        trees.into_iter().map(|(x, height)| pine(seed.with(x), xy(x, 2), height.real())).sum();
    let wooded = hushed.recoloured(|p, texel| match wood.inset(p) > 0.0 {
        true if p.y > 14.0 && wood.inset(p + vec2(-1.0, 1.0)) <= 0.0 => lit(0x18282c),
        true => lit(0x05050b),
        false => texel,
    });
    let places = [(268, 27), (256, 20), (243, 13), (231, 7)];
    travellers().iter().zip(places).fold(wooded, |scene, (figure, place)| {
        let clear = blank(Area::new(-1, 0, 12, 16));
        scene.stamped(&clear.stamped(figure, (0, 0)).outlined(1), place)
    })
}

/// From 0 to 1, with an edge too soft to see.
fn behind_menu(p: Vec2) -> f32 {
    fade(((p - vec2(160.0, 48.0)) / vec2(84.0, 84.0)).length() + 0.15 * threshold(p), 1.1, 0.65)
}

fn sky(seed: Seed) -> Picture {
    const MOON: Vec2 = vec2(46.0, 122.0);
    Picture::from_fn(SCREEN, |p| {
        let (from_moon, luck) =
            (p.distance(MOON), seed.with(p.x as i32).with(p.y as i32).between(0, 1));
        let wisp = seed.clouds((p / vec2(60.0, 7.0)).extend(3.0))
            - (p.y - 112.0).abs() / 20.0
            - fade(p.x, 80, 150);
        if wisp > 0.1 {
            dithered(&CLOUD, fade(from_moon, 90, 5) * fade(wisp, 0.9, 0.0), p)
        } else if from_moon < 13.0 {
            let seas =
                seed.clouds(p.extend(0.0) / 7.0) - fade(p.distance(MOON + vec2(-4.0, 3.0)), 10, 17);
            banded(&[0x848c9c, 0xb8c0d0, 0xdcdad6, 0xfdfcf9], 0.68 + 0.4 * seas)
        } else if luck > 0.994 && from_moon > 26.0 {
            banded(&[0x414654, 0x565c6c, 0x3464d4, 0x848c9c, 0xdcdad6], fade(luck, 0.994, 1))
        } else {
            dithered(
                &NIGHT,
                0.12 + 0.7 * fade(p.y, 205, 70) + 0.45 * power(fade(from_moon, 48, 10), 2.0),
                p,
            )
        }
    })
}

fn plume(sky: Picture, seed: Seed) -> Picture {
    sky.recoloured(|p, texel| {
        let rise = p.y - CRATER.y;
        let aside = (p.x - CRATER.x - rise * rise * 0.008).abs();
        let billow = |p: Vec2| -crags(seed.with(5), p / vec2(44.0, 28.0));
        let thickness = 15.0 + rise * 1.15 - aside + billow(p) * (4.0 + rise * 0.4);
        let blaze = fade(
            ((p - CRATER) * vec2(1.0, 0.9)).length()
                + 7.0 * seed.clouds((p / vec2(4.0, 11.0)).extend(0.0)),
            19,
            2,
        );
        let is_spark = seed.with(p.y as i32).with(p.x as i32).between(0, 1)
            < 0.05 * fade(p.distance(CRATER), 55, 10);
        if rise < -6.0 {
            texel
        } else if blaze > 0.0 {
            Texel::Glowing(Glow::Fire, 0.25 + 0.85 * blaze)
        } else if is_spark {
            ink('F')
        } else if thickness > 3.0 * threshold(p) {
            let underside = (billow(p + Vec2::Y) - billow(p - Vec2::Y)) * 1.1;
            dithered(
                &SMOKE,
                0.12 + 0.8 * power(fade(p.distance(CRATER), 115, 4), 1.9) + underside,
                p,
            )
        } else {
            texel
        }
    })
}

fn mountain(behind: Picture, seed: Seed) -> Picture {
    let flow = |turn: i32, corners: &[(i32, i32)], width: f32| {
        let bends = Vec::from_iter(corners.iter().map(|&(x, y)| xy(x, y)));
        strand(&bends, width, 0.4).rippled(0.6, move |p| seed.with(turn).noise(p / 3.0))
    };
    let lava =
        flow(
            0,
            &[
                (217, 122),
                (220, 114),
                (227, 107),
                (226, 100),
                (233, 94),
                (235, 86),
                (231, 78),
                (234, 66),
            ],
            2.0,
        ) + flow(1, &[(227, 107), (240, 97), (258, 92), (274, 88), (292, 76), (306, 60)], 1.2)
            + flow(2, &[(206, 122), (205, 116), (200, 112), (198, 106)], 1.5);
    let ground = |p: Vec2| {
        let down = CRATER.y + 26.0 - p.y;
        let gullies = crags(seed.with(3), vec2((p.x - CRATER.x) / down * 1.9, down / 85.0));
        gullies * down * 0.11 + 2.4 * crags(seed.with(4), p / 24.0) - (p.x - CRATER.x).abs() * 0.42
    };
    behind.recoloured(|p, texel| {
        let out = ((p.x - CRATER.x).abs() - 15.0).max(0.0);
        let notch = 3.0 * fade((p.x - CRATER.x).abs(), 15, 6);
        let skyline = CRATER.y - notch - 2.0 * power(out, 0.79)
            + 14.0 * fade((p.x - 292.0).abs(), 50, 0)
            + 24.0 * fade((p.x - 112.0).abs(), 36, 0)
            + 8.0 * fade((p.x - 148.0).abs(), 14, 0)
            + crags(seed.with(6), vec2(p.x / 38.0, 0.0)) * (1.5 + out * 0.06);
        if p.y > skyline {
            return texel;
        }
        if lava.inset(p) > 0.0 {
            return Texel::Glowing(Glow::Fire, 0.45 + 0.25 * lava.inset(p));
        }
        let slope = ground(p + vec2(0.6, -0.3)) - ground(p - vec2(0.6, -0.3));
        let warmth = (0.55 * fade(lava.inset(p), -9, 0))
            .max(fade(p.distance(CRATER), 30, 4))
            .max(0.8 * fade(p.distance(GATE + vec2(0.0, 12.0)), 52, 10));
        if warmth > 0.12 + 0.25 * threshold(p) {
            dithered(&FIRELIT, warmth * (0.62 - 0.4 * slope.clamp(-1.0, 1.0)), p)
        } else {
            dithered(
                &MOONLIT,
                (0.3 + 0.42 * slope.clamp(-0.5, 1.3)) * (0.3 + 0.7 * fade(p.y, 20, 105)),
                p,
            )
        }
    })
}

/// The moor at the mountain's foot, and the road across it.
fn approach(behind: Picture, seed: Seed) -> Picture {
    let road =
        curve([xy(GATE.x, GATE.y), xy(296, 30), xy(212, -4)], 7, 15).trimmed(|p| p.y - GATE.y);
    behind.recoloured(|p, texel| {
        let stones = seed.clouds((p / vec2(8.0, 2.2)).extend(7.0));
        let light = fade(p.distance(GATE), 78, 0);
        if road.inset(p) + stones > 0.0 {
            dithered(
                &FIRELIT,
                0.2 + light * (0.85 + 0.2 * stones) * (0.6 + 0.4 * fade(road.inset(p), 0, 4)),
                p,
            )
        } else if p.y < 12.0 + 36.0 * fade(p.x, 130, 250) + 3.0 * crags(seed, vec2(p.x / 30.0, 4.0))
        {
            dithered(
                if light > 0.3 + 0.3 * threshold(p) { &FIRELIT } else { &MOONLIT },
                0.06 + light * (0.22 + 0.25 * stones),
                p,
            )
        } else {
            texel
        }
    })
}

fn gate() -> Picture {
    const HEWN: Material = Material::matt(0xc89460, 0x9c6c44).grained(4.0, 3.0, 4.0).bumpy(0.3);
    let opening = polygon(&[(-7, 0), (7, 0), (7, 17), (3, 23), (-3, 23), (-7, 17)]);
    let towers =
        polygon(&[(13, -1), (22, -1), (20, 30), (22, 31), (22, 35), (12, 35), (12, 31), (14, 30)])
            .mirrored();
    let gable = polygon(&[(-15, 0), (15, 0), (15, 27), (0, 39), (-15, 27)]);
    let glows = polygon(&[(0, 28), (2, 31), (0, 34), (-2, 31)])
        + (panel(xy(17, 22), 1, 2) + limb(xy(17, 37), xy(17, 41), 2, 0.6)).mirrored();
    Surface::upright(Area::new(-24, -2, 48, 46))
        .lay(HEWN, &gable, 1, 2)
        .lay(HEWN, &towers, 4, 2)
        .carve(&panel(xy(0, 5.5), 23, 0.7).repeated(xy(0, 6), 5), 0.4)
        .lay(BRASS, &opening.clone().grown(3).trimmed(|p| -p.y), 3, 1.5)
        .stain(0x1c1014, |p, _| fade(p.distance(vec2(0.0, 6.0)), 8, 38) * 0.8)
        .kindle(Glow::Fire, |p, _| match (opening.inset(p) > 0.0, glows.inset(p) > 0.0) {
            (true, _) => 1.05 - p.length() / 36.0 - 0.1 * threshold(p),
            (_, true) => 0.7,
            _ => 0.0,
        })
        .lit()
        .outlined(1)
}
