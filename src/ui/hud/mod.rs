//! The frame round the view in play.

mod captions;
mod cards;
mod frame;
mod layout;

pub use captions::prompt;
pub use cards::{DANGER, portrait};
pub use frame::{compose, picture};
pub use layout::{Places, Target};
