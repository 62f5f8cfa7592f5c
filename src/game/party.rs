//! The adventurers, and what they carry.

use super::place::Place;
use crate::{
    grid::{Direction, Pose},
    rules::Name,
};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key {
    pub name: Name,
    /// The one level whose locks it fits, if it is kept to one.
    pub level: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Party {
    pub place: Place,
    pub facing: Direction,
    pub keys: Vec<Key>,
    /// In the order taken.
    pub pack: Vec<Name>,
    /// Traps and falls wear it down, but never take the last point.
    pub vigour: u32,
}

impl Party {
    pub const FULL_VIGOUR: u32 = 100;

    pub const fn pose(&self) -> Pose {
        Pose { at: self.place.at, facing: self.facing }
    }

    pub const fn ahead(&self) -> Place {
        self.place.step(self.facing)
    }
}
