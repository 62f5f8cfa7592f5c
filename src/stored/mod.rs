//! Saves, recordings and the high score as text. Nothing here touches a file.
//!
//! All are lines of RON. The first line names the format and its version, so a reader knows what
//! it has before it reads on.

mod line;
mod recording;
mod save;
mod score;
mod snapshot;

pub use line::StoredError;
pub use recording::{Difference, Recording, Reel, Step};
pub use save::{
    LABELLED_LINES, Label, SaveKind, Thumbnail, check_save, read_label, read_save, write_save,
};
pub use score::HighScore;
pub use snapshot::{Provenance, Snapshot};
