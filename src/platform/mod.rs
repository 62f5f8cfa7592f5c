//! Everything that touches the machine: files, the window and the speaker.

mod dungeon;
mod home;
mod keyboard;
mod origin;
mod recorder;
mod run;
mod saves;
mod score;
mod speaker;
mod store;
mod viewport;
mod window;

pub use dungeon::{Dungeon, Trace, open_texture};
pub use home::Home;
pub use origin::Origin;
pub use speaker::Speaker;
pub use store::{
    PictureFormat, read_stored, read_texture, write_folder, write_picture, write_text,
};
pub use viewport::Viewport;
pub use window::{play, prepare_for_window};
