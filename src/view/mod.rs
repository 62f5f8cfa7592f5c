//! The first-person view, built from a fixed grid of slots.
//!
//! `scene` lists what is in sight, `bake` squashes a texture into a slot's shape the first time
//! that it is needed there, and `renderer` copies the baked pictures through the shade tables.

mod art;
mod bake;
mod bakery;
mod camera;
mod light;
mod renderer;
mod scene;
mod slot;
mod texture;
mod wardrobe;

pub use art::MapTextures;
pub use camera::{HEIGHT, WIDTH};
pub use renderer::Renderer;
pub use scene::Airborne;
pub use texture::Texture;
pub use wardrobe::key_picture;
