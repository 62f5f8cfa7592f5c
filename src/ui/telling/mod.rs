//! One command's events as words, sounds and motion.

mod fight;
mod shows;
mod sounds;
mod story;
mod words;

pub use story::{Telling, tell};
