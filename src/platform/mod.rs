//! Everything that touches the machine: files and the window.

mod keyboard;
mod load;
mod store;
mod viewport;
mod window;

pub use load::{Dungeon, Origin};
pub use store::{write_map, write_picture};
pub use viewport::Viewport;
pub use window::{play, prepare_for_window};
