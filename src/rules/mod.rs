//! The game's content as data: what the files in `rules/` say.

mod bonus;
mod book;
mod hero;
mod item;
mod monster;
mod name;
mod power;
mod theme;

pub use bonus::{Bonus, Knack, Stat};
pub use book::{Rules, built_in};
pub use hero::{Boon, Class, Recruit, Roster, Spell};
pub use item::{Gear, Heft, Item, Slot, Weapon};
pub use monster::{Attack, Guard, Habit, Monster};
pub use name::Name;
pub use power::{Aim, Blast, Condition, Effect, Element, Power};
pub use theme::Theme;
