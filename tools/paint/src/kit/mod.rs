//! The brushes. Lengths are in texels, angles in degrees; x runs right, y up and z toward the viewer.
//!
//! A [`Shape`] serves two kinds of painting: a [`Figure`] is shapes seen in the round, and a
//! [`Surface`] is a relief on which shapes are raised, carved or stained.

mod figure;
mod flow;
pub mod material;
mod maths;
mod palette;
mod picture;
mod plane;
mod relief;
mod seed;
mod shape;
mod solids;
mod stonework;
mod studio;
mod surface;
mod tile;

pub use figure::Figure;
pub use flow::{falling, streaming};
pub use glam::{Vec2, Vec3};
pub use material::Material;
pub use maths::*;
pub use palette::{Glow, PALETTE, rgb};
pub use picture::{Picture, Texel};
pub use plane::{Area, Plane};
pub use seed::Seed;
pub use shape::Shape;
pub use solids::*;
pub use stonework::{Stonework, boulders, courses};
pub use studio::Camera;
pub use surface::Surface;
pub use tile::{HALF_CELL, Tile};
