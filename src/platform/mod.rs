//! Everything that touches the machine: files and the window.

mod keyboard;
mod load;
mod store;
mod viewport;
mod window;

pub use load::{Dungeon, Origin, read_texture};
pub use store::{PictureFormat, write_map, write_picture};
pub use viewport::Viewport;
pub use window::{play, prepare_for_window};
