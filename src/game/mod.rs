//! The rules of play: a [`Command`] goes in, the state changes, [`Event`]s come out.
//!
//! A command is checked, then resolved into events, and only applying an event changes the state.
//! Nothing here knows of pixels, files or the wall clock.

mod atlas;
mod command;
mod event;
mod party;
mod place;
mod resolve;
mod run;
mod world;

pub use atlas::Atlas;
pub use command::{Command, Moves, Refusal};
pub use event::{Ending, Event, Missile, Travel};
pub use party::{Key, Party};
pub use place::{Place, Switch};
pub use resolve::{RUBBLE_YIELD, THROW_RANGE};
pub use run::Game;
pub use world::{Timer, World};
