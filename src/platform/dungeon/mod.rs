//! Opening a map file or a dungeon folder, with the rules and the pictures that it brings.

mod album;
mod folder;
mod loaded;
mod loader;
mod lone_texture;
mod supplements;

pub use loaded::{Dungeon, Trace};
pub use lone_texture::open_texture;
