//! The rules of play: a [`Command`] goes in, the state changes, [`Event`]s come out.
//!
//! A command is checked, then resolved into events, and only applying an event changes the state.
//! Nothing here knows of pixels, files or the wall clock.

mod apply;
mod atlas;
mod command;
mod company;
mod event;
mod hero;
mod integrity;
mod lairs;
mod mob;
mod party;
mod place;
mod play;
mod resolve;
mod revision;
mod ride;
mod senses;
mod soft_rock;
mod state;
mod status;
mod world;

pub use atlas::Atlas;
pub use command::{Command, Moves, Refusal};
pub use company::{Company, Difficulty, Seat};
pub use event::{Act, Ending, Event, HeroEvent, Missile, MobEvent, Travel, Who};
pub use hero::Hero;
pub use mob::{Mind, Mob, Windup};
pub use party::{Key, Party};
pub use place::{Place, Switch};
pub use play::Game;
pub use resolve::{RUBBLE_YIELD, THROW_RANGE, percent};
pub use ride::{Drive, Escape, Ride};
pub use state::State;
pub use status::{Lingering, Status, Tick};
pub use world::{Timer, World};
