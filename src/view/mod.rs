//! The first-person view, built from a fixed grid of slots.
//!
//! `scene` lists what is in sight, `bake` squashes a texture into a slot's shape the first time
//! that it is needed there, and `renderer` copies the baked pictures through the shade tables.

mod art;
mod bake;
mod bakery;
mod camera;
mod copy;
mod glide;
mod lamps;
mod light;
mod lit;
mod moment;
mod painted;
mod proofs;
mod renderer;
mod scene;
mod slot;
mod texture;
mod tunnel;
mod wardrobe;

pub use camera::{HEIGHT, WIDTH, pixel_over};
pub use glide::Glide;
pub use moment::{Antic, LIFT_STEPS, Moment, Posture, SUBCELLS, Wisp};
pub use painted::{RELIEF, is_companion_role};
pub use proofs::{Proof, proofs};
pub use renderer::Renderer;
pub use slot::Slot;
pub use tunnel::{TUNNEL_VIEW, Tunnel, Vantage};
pub use wardrobe::key_picture;
