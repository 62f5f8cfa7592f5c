//! Levels as data: the RON format, and the form that the game plays on.
//!
//! A [`Map`] is what a file says: a grid of glyphs and a legend of [`Entry`]s. A [`Level`] is a
//! map with an index over it, in which each entry of each cell is a numbered [`Part`].

mod entry;
mod flaw;
mod layout;
mod level;
mod limits;
mod locator;
mod manifest;
mod nearest;
mod read;
mod strays;
mod trigger;
mod validate;
mod write;

pub use entry::{Entry, Footing, Trap};
pub use flaw::Flaw;
pub use layout::{FORMAT_VERSION, Map};
pub use level::{Level, Part, PartId};
pub use limits::Census;
pub use locator::Locator;
pub use manifest::{LevelSource, Manifest};
pub use read::{Reading, read, read_level};
pub use strays::strays;
pub use trigger::{Action, Trigger};
pub use validate::is_file;
