//! The game's content as data: what the files in `rules/` say.

mod bonus;
mod book;
mod chapter;
mod hero;
mod item;
mod monster;
mod name;
mod power;
mod read;
mod theme;
mod validate;

pub use bonus::{Bonus, Knack, Stat};
pub use book::{Rules, built_in};
pub use chapter::Chapter;
pub use hero::{Boon, Class, Recruit, Roster, Spell};
pub use item::{Gear, Heft, Item, Slot, Weapon};
pub use monster::{Attack, Guard, Habit, Monster};
pub use name::Name;
pub use power::{Aim, Blast, Condition, Effect, Element, Power};
pub use read::{Contents, Subject, read};
pub use theme::Theme;
pub use validate::validate;
