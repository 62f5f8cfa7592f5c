//! Phases that make water and lava fall when the engine cycles their colours.

use glam::Vec2;

use super::maths::xy;
use super::picture::{Picture, Texel};
use super::seed::Seed;

const WAVELENGTH: f32 = 64.0;

/// Neighbouring threads of the stream are out of step, so that it does not fall in bars.
pub fn falling(p: Vec2) -> f32 {
    0.8 * Seed::SHARED.noise(xy(p.x / 9.0, p.y / 110.0)) - p.y / WAVELENGTH
}

/// Sets falling all the water and lava in the picture of a figure.
pub fn streaming(mut picture: Picture) -> Picture {
    picture.texels.edit(|p, texel| match texel {
        Texel::Glowing(glow, phase) if glow.flows() => *phase = falling(p),
        _ => {}
    });
    picture
}
