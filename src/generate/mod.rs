//! Levels from a seed.
//!
//! A level depends only on its seed and depth. It is built by the named passes in `passes`, as an
//! ordinary [`Map`](crate::map::Map), so writing it to a file loses nothing.

mod cave;
mod corridors;
mod denizens;
mod draft;
mod dressing;
mod ends;
mod hazards;
mod lattice;
mod locks;
mod loops;
mod maze;
mod passes;
mod recipe;
mod rewards;
mod rooms;
mod seams;
mod secrets;
mod stock;
pub mod terrain;
mod tree;
mod vaults;

pub use maze::{Maze, Winding};
pub use passes::{GENERATOR_VERSION, Order, OrderError, Proved, SMALLEST_SIDE};
pub use recipe::{Style, deepest, provisions};
pub use stock::{Stock, vault_flaws};
