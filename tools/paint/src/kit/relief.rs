//! Lights a height field.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::maths::{fade, power};
use super::palette::Glow;
use super::picture::{Picture, Texel};
use super::plane::Plane;

/// One texel of a surface, before it is lit.
#[derive(Clone, Copy, Default)]
pub struct Spot {
    pub covered: bool,
    /// Only shades the surface. A wall's face is at about 0.
    pub height: f32,
    /// A real recess, which the engine shows with parallax.
    pub depth: u8,
    pub albedo: Vec3,
    pub gloss: f32,
    pub glow: Option<(Glow, f32)>,
}

/// A level spot in the open keeps its albedo, wherever the `lamp` is.
pub fn light(spots: &Plane<Spot>, lamp: Vec3) -> Picture {
    let heights = spots.map(|_, spot| spot.height);
    let surroundings = heights.blurred(5);
    let (toward_lamp, lamp_slope) = (lamp.xy().normalize(), lamp.z / lamp.xy().length());
    let texels = spots.map(|p, spot| {
        if !spot.covered {
            return Texel::Clear;
        }
        if let Some((glow, heat)) = spot.glow {
            return Texel::Glowing(glow, heat);
        }
        let fall = |axis: Vec2| heights.at(p - axis) - heights.at(p + axis);
        let normal = Vec3::new(fall(Vec2::X), fall(Vec2::Y), 2.0).normalize();
        let overhang =
            |reach: f32| heights.at(p + toward_lamp * reach) - spot.height - reach * lamp_slope;
        let sunlight = 1.0
            - 0.7 * fade([2.0, 4.0, 7.0, 11.0].map(overhang).into_iter().fold(0.0, f32::max), 0, 3);
        let openness = (1.0 + (spot.height - surroundings.at(p)) * 0.13).clamp(0.35, 1.12);
        let diffuse =
            Vec3::new(0.12, 0.13, 0.17) + 0.87 * power(normal.dot(lamp) / lamp.z, 1.7) * sunlight;
        let glint =
            power(normal.dot((lamp + Vec3::Z).normalize()), 45.0) * spot.gloss * sunlight * 0.55;
        Texel::Lit(spot.albedo * diffuse * openness + (spot.albedo + 0.25) * glint)
    });
    let depth = spots.values().any(|spot| spot.depth > 0).then(|| spots.map(|_, spot| spot.depth));
    Picture { texels, depth }
}
