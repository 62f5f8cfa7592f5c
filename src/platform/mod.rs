//! Everything that touches the machine: files, the window and the speaker.

mod dungeon;
mod home;
mod keyboard;
mod origin;
mod output_picture;
mod recorder;
mod run;
mod saves;
mod score;
mod settings;
mod speaker;
mod store;
mod viewport;
mod window;

pub use dungeon::{Dungeon, Trace, open_texture};
pub use home::{Home, random_seed};
pub use origin::Origin;
pub use output_picture::{PictureFormat, stream_picture, write_picture, write_png};
pub use store::{is_standard_output, read_stored, read_texture, write_folder, write_text};
pub use viewport::Viewport;
pub use window::{play, prepare_for_window};
