//! A player made of rules of thumb. It gives the same commands as anyone, and knows only what the
//! party has seen.

mod camp;
mod fighting;
mod knowledge;
mod outfit;
mod player;
mod roaming;
mod sight;
mod trial;

pub use outfit::prepare;
pub use player::{Bot, Tactics};
pub use trial::{Fate, Trial, trial};
