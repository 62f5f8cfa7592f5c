//! The game's content as data: what the files in `rules/` say.

mod book;
mod name;

pub use book::{Item, Monster, Rules, Theme, built_in};
pub use name::Name;
