//! Everything that touches the machine: files, the window and the speaker.

mod home;
mod keyboard;
mod load;
mod recorder;
mod saves;
mod score;
mod speaker;
mod store;
mod viewport;
mod window;

pub use home::Home;
pub use load::{Dungeon, Origin, read_texture};
pub use speaker::Speaker;
pub use store::{PictureFormat, read_stored, write_picture, write_text};
pub use viewport::Viewport;
pub use window::{play, prepare_for_window};
