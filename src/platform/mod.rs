//! Everything that touches the machine: files, the window and the speaker.

mod keyboard;
mod load;
mod speaker;
mod store;
mod viewport;
mod window;

pub use load::{Dungeon, Origin};
pub use speaker::Speaker;
pub use store::{write_map, write_picture};
pub use viewport::Viewport;
pub use window::{play, prepare_for_window};
