//! The materials and blanks that many items are made from.

use crate::kit::*;

pub const BLACK_IRON: Material = Material::matt(0x565c6c, 0x484c5a).glossy(1.0);
pub const ASH_WOOD: Material = Material::matt(0xb88450, 0x94643c).grained(3.0, 40.0, 3.0);
pub const HIDE: Material = Material::matt(0xa06c3c, 0x845830);
pub const GLASS: Material = Material::plain(0xa8c0d0).glossy(1.5);
pub const ICE: Material = Material::plain(0x78b0fc).glossy(1.6);
pub const VENOM: Material = Material::plain(0x58d850).glossy(1.3);
pub const SAPPHIRE: Material = Material::plain(0x3464e4).glossy(1.4);
pub const AMETHYST: Material = Material::plain(0xa858d8).glossy(1.4);
pub const LINEN: Material = Material::plain(0xf4f0e8);
pub const SCARLET: Material = Material::plain(0xc82c2c);
pub const WOAD: Material = Material::plain(0x305cc8);
pub const LEAF: Material = Material::plain(0x30983c);
pub const PURPLE: Material = Material::plain(0x7c38a4);

/// A flat outline, ground to an edge all round.
pub fn ground(outline: Shape, thickness: impl Number) -> Shape {
    outline
        .clone()
        .extruded(thickness)
        .trimmed(move |p| (p.z.abs() - 0.8 - outline.inset(p.truncate()) * 0.7) * 0.8)
}

/// A flat outline, stuffed until it is `depth` thick on either side.
pub fn padded(outline: Shape, depth: impl Number) -> Shape {
    let depth = depth.real();
    outline.clone().extruded(depth).trimmed(move |p| {
        let shortfall = fade(outline.inset(p.truncate()), depth * 1.6, 0);
        (p.z.abs() - depth * (1.0 - 0.85 * shortfall * shortfall)) * 0.65
    })
}

/// A polygon that is its own reflection, given from the top of the middle line round to its foot.
pub fn symmetric(right_half: &[(i32, i32)]) -> Shape {
    let left_half = right_half.iter().rev().filter(|(x, _)| *x != 0).map(|&(x, y)| (-x, y));
    polygon(&Vec::from_iter(right_half.iter().copied().chain(left_half)))
}

/// The skin of `shape` inside a flat `pattern`, raised just enough to show.
pub fn inlay(shape: &Shape, pattern: Shape) -> Shape {
    shape.clone().grown(0.7).trimmed(move |p| -pattern.inset(p.truncate()))
}

/// A level stripe for [`inlay`].
pub fn stripe(low: i32, high: i32) -> Shape {
    panel(xy(0, (low + high).real() / 2.0), 99, (high - low).real() / 2.0)
}

/// Flat: a star with a point at the top.
pub fn star(points: i32, radius: i32, root: i32) -> Shape {
    symmetric(&[(0, radius), (root, 0), (0, -1)]).around(Vec3::Z, points)
}

pub fn crystal(centre: Vec3, half_width: i32, half_height: i32) -> Shape {
    let outline = symmetric(&[(0, half_height), (half_width, -half_height / 5), (0, -half_height)]);
    ground(outline, half_width).at(centre)
}
