//! What things are made of.

use glam::Vec3;

use super::maths::fade;
use super::palette::{Glow, rgb};
use super::seed::Seed;

#[derive(Clone, Copy)]
pub struct Material {
    colour: u32,
    blemish: u32,
    /// The size of the blemishes along each axis.
    grain: Vec3,
    pub gloss: f32,
    pub bumps: f32,
    pub glow: Option<Glow>,
}

pub const STONE: Material = Material::matt(0xc0aa8a, 0x9c886e).bumpy(0.8);
pub const DARK_STONE: Material = Material::matt(0x686466, 0x4c4a50).bumpy(0.8);
pub const BONE: Material = Material::matt(0xe6d8b4, 0xb8a27c).glossy(0.15);
pub const WOOD: Material = Material::matt(0x9c6a3c, 0x684024).grained(2.5, 40.0, 2.5).bumpy(0.45);
pub const BEAM: Material = WOOD.grained(40.0, 2.5, 2.5);
pub const IRON: Material = Material::matt(0x7c8290, 0x62646e).glossy(0.7).bumpy(0.25);
pub const RUST: Material = Material::matt(0x6e6664, 0x94522c).glossy(0.3).bumpy(0.4);
pub const STEEL: Material = Material::matt(0xc4ccdc, 0xa4acbc).glossy(1.2);
pub const BRASS: Material = Material::matt(0xbc8c48, 0xa07438).glossy(0.9);
pub const GOLD: Material = Material::matt(0xe4b434, 0xcc9428).glossy(1.2);
pub const JADE: Material = Material::matt(0x48c068, 0x28904c).glossy(0.9);
pub const RUBY: Material = Material::plain(0xe02c30).glossy(1.4);
pub const CRIMSON: Material = Material::matt(0xa82828, 0x801c20);
pub const LEATHER: Material = Material::matt(0x744828, 0x54341e);
pub const PARCHMENT: Material = Material::matt(0xeedcb0, 0xd8c090);
pub const WATER: Material = Material::matt(0x3c98a0, 0x80dcdc).grained(9.0, 5.0, 4.0).glossy(1.0);
pub const SOOT: Material = Material::plain(0x100d10);
pub const RUNNING_WATER: Material = Material::glowing(Glow::Water);
pub const LAVA: Material = Material::glowing(Glow::Lava);
pub const FIRE: Material = Material::glowing(Glow::Fire);
pub const MAGIC: Material = Material::glowing(Glow::Magic);
pub const FUNGUS: Material = Material::glowing(Glow::Fungus);

impl Material {
    pub const fn matt(colour: u32, blemish: u32) -> Self {
        Self { colour, blemish, grain: Vec3::splat(11.0), gloss: 0.0, bumps: 0.0, glow: None }
    }

    pub const fn plain(colour: u32) -> Self {
        Self::matt(colour, colour)
    }

    const fn glowing(glow: Glow) -> Self {
        Self { glow: Some(glow), ..Self::plain(0) }
    }

    pub const fn glossy(self, gloss: f32) -> Self {
        Self { gloss, ..self }
    }

    pub const fn bumpy(self, bumps: f32) -> Self {
        Self { bumps, ..self }
    }

    pub const fn grained(self, x: f32, y: f32, z: f32) -> Self {
        Self { grain: Vec3::new(x, y, z), ..self }
    }

    /// The noise behind both the blemishes and the bumps.
    pub fn pattern(&self, p: Vec3) -> f32 {
        Seed::SHARED.clouds(p / self.grain)
    }

    pub fn albedo(&self, p: Vec3) -> Vec3 {
        rgb(self.colour).lerp(rgb(self.blemish), fade(self.pattern(p), 0.4, -0.8))
    }
}
