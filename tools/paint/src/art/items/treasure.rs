//! Keys, valuables and oddments.

use super::pose::Pose::Standing;
use super::stock::*;
use crate::art::motifs::{flame, key_kinds, skull};
use crate::catalogue::Catalogue;
use crate::kit::{material::*, *};

pub fn list(catalogue: &mut Catalogue) {
    for (name, material, emblem) in key_kinds() {
        Standing.add(catalogue, &format!("key_{name}"), move || key(material, emblem()));
    }
    Standing.add(catalogue, "rock", || {
        Figure::of(STONE, rock(Seed::of("rock"), xy(0, 16), v(27, 20, 21)))
    });
    Standing.add(catalogue, "coin", coin);
    Standing.add(catalogue, "gem", gem);
    Standing.add(catalogue, "idol", idol);
    Standing.add(catalogue, "skull", || {
        skull().scaled(1.7).turned(Vec3::X, -14).turned(Vec3::Y, -18).at(xy(0, 25))
    });
    Standing.add(catalogue, "chalice", chalice);
    Standing.add(catalogue, "ember", ember);
}

fn key(material: Material, emblem: Shape) -> Figure {
    let bow = (emblem - ball(Vec3::ZERO, 7)).grown(-2).extruded(1.5).grown(2).at(xy(-22, 0));
    let bit = block(xy(22, -8), v(3.5, 8, 3), 1.5).repeated(xy(12, 0), 2);
    Figure::of(material, bow + rod(xy(-8, 0), xy(35, 0), 4.4) + ball(xy(-3, 0), 6) + bit)
        .turned(Vec3::Z, -4)
        .at(xy(0, 19))
}

fn coin() -> Figure {
    let star = limb(v(0, 0, 2), v(0, 13, 2), 5, 1).around(Vec3::Z, 5);
    let face = ball(Vec3::ZERO, 22).extruded(2.5) + ring(v(0, 0, 1), 21, 3.2) + star;
    Figure::of(GOLD, face)
        .with(Material::plain(0xa8781c), ball(Vec3::ZERO, 19).extruded(2.8))
        .turned(Vec3::X, -24)
        .turned(Vec3::Y, -16)
        .at(xy(0, 21))
}

fn gem() -> Figure {
    let cut = ball(xy(0, 22), 34).trimmed(|p| {
        let out = (0..8).map(|facet| polar(1, 45 * facet).dot(xy(p.x, p.z))).fold(0.0, f32::max);
        ((out - p.y * 0.9) * 0.74).max((out + p.y - 55.0) * 0.7).max(p.y - 41.0)
    });
    Figure::of(Material::plain(0x3c78ec).glossy(2.5), cut.clone())
        .with(LINEN, inlay(&cut, stripe(29, 32) + rod(xy(-12, 29), xy(-2, 8), 1.4)))
        .turned(Vec3::Z, -10)
}

fn idol() -> Figure {
    let limbs = strand(&[v(14, 36, 0), v(22, 24, 6), v(8, 22, 15)], 5, 4)
        + egg(v(13, 11, 9), v(11, 6, 9))
        + egg(xy(17, 52), v(4, 8, 4));
    let head = block(v(0, 51, 2), v(15, 12, 12), 7) - block(v(0, 44, 14), v(8, 2, 4), 1);
    let crown = limb(xy(0, 60), xy(0, 74), 5, 2) + limb(xy(8, 60), xy(15, 71), 4.5, 2).mirrored();
    Figure::of(GOLD, egg(xy(0, 24), v(17, 18, 15)) + limbs.mirrored() + head + crown)
        .with(JADE, drum(Vec3::ZERO, 24, 7))
        .with(RUBY, ball(v(6.5, 53, 12.5), 3.8).mirrored())
}

fn chalice() -> Figure {
    let cup =
        egg(xy(0, 56), v(21, 27, 21)).shell(1.8).trimmed(|p| p.y - 58.0) + hoop(xy(0, 58), 21, 2.4);
    let stem =
        rod(xy(0, 4), xy(0, 27), 4).blend(egg(xy(0, 1), v(18, 6, 18)), 8) + ball(xy(0, 20), 6.5);
    Figure::of(GOLD, cup + stem).with(RUBY, ball(v(0, 47, 20), 4.4).around(Vec3::Y, 6))
}

fn ember() -> Figure {
    let heart = rock(Seed::of("ember"), xy(0, 26), v(27, 29, 25));
    let crust =
        heart.clone().grown(2).trimmed(|p| (0.42 - Seed::SHARED.noise(p / 17.0).abs()) * 6.0);
    (flame(v(0, 26, -8), 50) + Figure::of(FIRE, heart))
        .with(Material::matt(0x582018, 0x281014).glossy(0.6), crust)
}
