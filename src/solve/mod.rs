//! Whether a dungeon can be finished, how, and whether any play can spoil it.
//!
//! The floor is cut into areas that can be walked freely (`survey`). What lies between them is
//! grouped into puzzles that cannot affect each other (`stations`, `puzzles`). Each puzzle is then
//! searched through all its states (`search`), by performing commands in the real game, and the
//! route that was found is walked in the real game once more to spell it out (`walk`).

mod hint;
mod judgement;
mod play;
mod proof;
mod puzzles;
mod rigour;
mod search;
mod setting;
mod stations;
mod strides;
mod survey;
mod unreached;
mod walk;

pub use hint::{Hint, hint, route};
pub use judgement::Judgement;
pub use play::{Deed, Play};
pub use proof::{MOVE_LIMIT, Outcome, Verdict, check, check_within};
pub use unreached::{Missed, Unreached};
