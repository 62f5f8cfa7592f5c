//! How the story ends. A panel covers the middle, so the subjects stand at the sides.

use glam::vec2;

use super::landscape::{crags, range};
use super::{SCREEN, rectangle};
use crate::art::motifs::{flame, skull};
use crate::art::pixels::*;
use crate::kit::{material::*, *};

const DAWN: [u32; 10] = [
    0x101c4c, 0x1c3480, 0x40305c, 0x70506c, 0x8c6478, 0xac7c84, 0xd8844c, 0xe89450, 0xe6c088,
    0xf0e2bc,
];
const EMBER: Vec2 = vec2(277.0, 166.0);
const BACKLIT: Vec3 = Vec3::new(0.5, 0.42, 0.48);
const SUN: Vec2 = vec2(34.0, 92.0);

pub fn victory(seed: Seed) -> Picture {
    let sky = Picture::from_fn(SCREEN, |p| {
        let cloud =
            |p: Vec2| seed.clouds((p / vec2(70.0, 11.0)).extend(0.0)) - (p.y - 172.0).abs() / 45.0;
        let rays = |from: Vec2, reach: i32| {
            fade(wave(bearing(p - from), 24), -0.2, 0.5) * fade(p.distance(from), reach, 0)
        };
        let level = 0.72 * fade(p.y, 205, 76)
            + 0.3 * fade(p.distance(SUN), 90, 8)
            + 0.1 * rays(SUN, 190)
            + 0.62 * power(fade(p.distance(EMBER), 46, 4), 1.6)
            + 0.3 * rays(EMBER, 80);
        if p.distance(SUN) < 14.0 {
            Texel::Glowing(Glow::Fire, 1.0)
        } else if cloud(p) > 0.2 {
            dithered(&DAWN, level + if cloud(p - vec2(1.0, 2.0)) < 0.2 { 0.5 } else { 0.2 }, p)
        } else {
            dithered(&DAWN, level, p)
        }
    });
    let far = range(sky, seed.with(1), 80.0, 11.0, &[0x70506c, 0x8c6478, 0xac7c84, 0xcc9c98]);
    let middle = range(far, seed.with(2), 56.0, 14.0, &[0x402c44, 0x584058, 0x70506c, 0x8c6478]);
    let near = range(middle, seed.with(3), 30.0, 12.0, &[0x1a121e, 0x2c1c30, 0x402c44]);
    let ledges = polygon(&[
        (-9, -9),
        (-9, 26),
        (58, 23),
        (84, 7),
        (228, 5),
        (252, 26),
        (263, 57),
        (329, 60),
        (329, -9),
    ])
    .rough(2, 7);
    let ground = near.recoloured(|p, texel| match ledges.inset(p) {
        ..0.0 => texel,
        inset => dithered(
            &[0x130e12, 0x281a1c, 0x40291c, 0x745030, 0xe89450],
            0.12 + 0.6 * fade(inset, 2.5, 0) + 0.25 * crags(seed, p / vec2(26.0, 15.0)),
            p,
        ),
    });
    let shown = |figure: Figure, scale: f32, light: Vec3| {
        rim_lit(figure.front().shrunk(Area::new(-40, 0, 80, 120), scale), light).outlined(1)
    };
    let ember = flame(v(0, -7, -4), 34).with(FIRE, ball(v(0, 0, 4), 7));
    ground
        .stamped(&shown(champion(), 2.0, v(1.1, 0.95, 1)), (291, 56))
        .stamped(&ember.front().edged(ink('m')), EMBER.as_ivec2().into())
        .stamped(&shown(companion(0x3464d4, 0x80b4fc, true), 3.1, BACKLIT), (13, 23))
        .stamped(&shown(companion(0x2c883c, 0xe8c24c, false), 3.6, BACKLIT), (48, 21))
        .stamped(&shown(companion(0xbc2426, 0xbc2426, false), 3.4, BACKLIT), (30, 15))
}

/// Gilds the edges that face the sunrise.
fn rim_lit(figure: Picture, light: Vec3) -> Picture {
    figure.clone().recoloured(|p, texel| match texel {
        Texel::Lit(colour) if figure.at(p + vec2(-1.0, 1.0)) == Texel::Clear => {
            Texel::Lit(colour.lerp(rgb(0xffc878), 0.6))
        }
        Texel::Lit(colour) => Texel::Lit(colour * colour.max_element().sqrt() * light),
        _ => texel,
    })
}

fn champion() -> Figure {
    let legs = strand(&[xy(-9, 86), v(-21, 50, 8), xy(-22, 8)], 12, 7)
        + strand(&[xy(9, 86), xy(16, 46), xy(24, 8)], 12, 7);
    let arms = strand(&[xy(-21, 142), xy(-32, 172), xy(-28, 200)], 9, 6)
        + ball(xy(-28, 203), 7.5)
        + strand(&[xy(22, 140), xy(34, 114), v(32, 94, 14)], 9, 6);
    let joints = ball(v(-21, 50, 13), 9)
        + ball(v(16, 46, 5), 9)
        + ball(v(-33, 172, 3), 8)
        + ball(v(35, 114, 3), 8);
    let pauldrons = egg(xy(22, 143), v(12, 10, 12)).mirrored();
    let helm = egg(xy(0, 170), v(13, 15, 13)).trimmed(|p| 170.0 - p.y);
    let cloak = polygon(&[
        (-18, 148),
        (20, 150),
        (46, 110),
        (62, 52),
        (44, 58),
        (34, 36),
        (14, 46),
        (-12, 40),
    ])
    .extruded(2)
    .rippled(2, |p| wave(p.x + p.y * 0.3, 15));
    Figure::of(IRON.bumpy(0.0), legs + arms)
        .with(STEEL, pauldrons + helm + egg(xy(0, 126), v(23, 26, 16)) + joints)
        .with(STEEL, limb(v(33, 82, 18), v(40, 6, 18), 4.5, 2))
        .with(CRIMSON, cloak.at(v(0, 0, -16)) + block(v(0, 82, 12), v(11, 22, 3), 2))
        .with(LEATHER, drum(xy(0, 94), 18, 8) + egg(v(25, 5, 4), v(11, 7, 13)).mirrored())
        .with(
            GOLD,
            hoop(xy(0, 170), 13, 2)
                + rod(v(22, 83, 19), v(44, 86, 19), 2.5)
                + ball(v(0, 98, 18), 4)
                + ball(v(0, 128, 14), 6),
        )
        .with(Material::plain(0xe8b088), egg(xy(0, 164), v(11, 13, 12)))
        .with(SOOT, ball(v(4.5, 165, 10.5), 1.8).mirrored())
        .with(Material::plain(0xc45c24), limb(v(0, 153, 8), v(-2, 140, 15), 8.5, 4))
}

/// A cloaked figure from behind, with one arm raised.
fn companion(cloak: u32, head: u32, has_staff: bool) -> Figure {
    let body =
        limb(xy(0, 122), xy(-3, 10), 19, 30).rippled(2, |p| wave(p.x, 14) * fade(p.y, 125, 60));
    let arm = strand(&[xy(14, 128), xy(32, 140), xy(38, 166)], 10, 7);
    let figure = Figure::of(Material::plain(cloak), body + arm)
        .with(
            Material::plain(head),
            egg(xy(0, 153), v(14, 17, 14)) + limb(v(0, 150, 10), v(-5, 122, 22), 9, 3),
        )
        .with(LEATHER, hoop(xy(0, 92), 21, 3.5))
        .with(Material::plain(0xe8b088), ball(xy(39, 175), 6));
    if !has_staff {
        return figure;
    }
    figure
        .with(
            Material::plain(cloak),
            limb(xy(0, 166), xy(-8, 202), 13, 2) + egg(xy(0, 162), v(25, 5, 25)),
        )
        .with(WOOD, rod(v(36, 60, 4), v(41, 222, 4), 3))
        .with(MAGIC, ball(xy(41, 230), 9))
}

pub fn defeat(seed: Seed) -> Picture {
    const TORCH: Vec2 = vec2(30.0, 136.0);
    const GLOOM: [u32; 8] =
        [0x000000, 0x0b0a0d, 0x180d0b, 0x2c1a14, 0x40291c, 0x5c3820, 0x8c5428, 0xc47c40];
    const COLD: [u32; 7] = [0x000000, 0x05050b, 0x11121b, 0x1c1f2c, 0x303442, 0x4a505e, 0x727a8a];
    let courses = (0..9).flat_map(|row| (0..10).map(move |column| (row, column)));
    let vault = courses.fold(
        Surface::upright(SCREEN).lay(SOOT, &rectangle([0, 0, 320, 200]), -3, 1),
        |wall, (row, column)| {
            let stone =
                panel(xy(column * 36 + row % 2 * 18 - 6, 52 + row * 19), 17.3, 8.8).rough(0.7, 6);
            wall.lay(DARK_STONE, &stone, seed.with(row).with(column).between(0, 3), 2.5)
        },
    );
    let earth = Material::matt(0x686466, 0x403c44).grained(12.0, 3.0, 4.0).bumpy(0.9);
    let torch = Figure::of(LEATHER, limb(xy(0, -34), xy(0, -8), 1.5, 3))
        .with(IRON, hoop(xy(0, -8), 4, 1.6) + block(xy(0, -22), v(5, 2, 4), 1));
    let props = graves() + (torch + flame(v(0, -6, 4), 15)).at(TORCH.extend(0.0));
    let scene = vault.lay(earth, &rectangle([-9, 154, 338, 60]).rough(2, 14), 4, 3).behind(&props);
    let middle = rectangle([66, 44, 188, 170]);
    scene.recoloured(|p, texel| {
        let Texel::Lit(colour) = texel else { return texel };
        let hush = 1.0 - 0.3 * fade(middle.inset(p), -6, 12);
        let warm = 0.3 * fade(p.x, 260, 60)
            + power(fade(((p - TORCH) * vec2(1.0, 0.5)).length(), 135, 0), 1.4) * 1.5;
        let shaft =
            1.35 * fade((p.x - 286.0 + (p.y - 40.0) * 0.16).abs(), 58.0 - p.y * 0.17, 8).max(0.45);
        let (ramp, light) = if warm > shaft + 0.3 * (threshold(p) - 0.5) {
            (&GLOOM[..], warm)
        } else {
            (&COLD[..], shaft)
        };
        dithered(ramp, brightness(colour) * light * hush, p)
    })
}

fn graves() -> Figure {
    let headstone = |x: i32, y: i32, lean: i32, outline: Shape| {
        let lines = block(v(0, 14, 5), v(6, 0.8, 2), 0).repeated(xy(0, 5), 3);
        let stone = (outline.grown(-1).extruded(3).grown(1) - lines)
            .turned(Vec3::Y, -18)
            .turned(Vec3::Z, lean);
        Figure::of(STONE, stone)
            .with(DARK_STONE, egg(v(0, -2, 8), v(18, 8, 12)).rough(1, 4))
            .at(v(x, y, -y))
    };
    let cross = panel(xy(0, 28), 4, 28) + panel(xy(0, 41), 14, 4);
    let gabled = polygon(&[(-11, 0), (11, 0), (12, 36), (0, 48), (-12, 36)]);
    let sword = limb(v(308, 10, 20), v(311, 46, 20), 1, 2.4)
        + rod(v(304, 47, 20), v(318, 45, 20), 1.4)
        + rod(v(311, 46, 20), v(312, 57, 20), 1.5);
    headstone(15, 36, 4, cross.clone())
        + headstone(43, 18, -5, arch(13, 0, 42))
        + headstone(278, 18, 4, gabled)
        + headstone(301, 40, -3, cross)
        + skull().scaled(0.5).turned(Vec3::Z, 14).at(v(14, 14, 20)).with(STEEL, sword)
}
