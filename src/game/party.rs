//! Where the adventurers are, and what they carry between them.

use serde::{Deserialize, Serialize};

use super::place::Place;
use crate::{
    grid::{Direction, Pose},
    rules::Name,
};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Key {
    pub name: Name,
    /// The one level whose locks it fits, if it is kept to one.
    pub level: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Party {
    pub place: Place,
    pub facing: Direction,
    pub keys: Vec<Key>,
    /// In the order taken.
    pub pack: Vec<Name>,
}

impl Party {
    /// Empty-handed.
    pub const fn new(level: usize, Pose { at, facing }: Pose) -> Self {
        Self { place: Place { level, at }, facing, keys: Vec::new(), pack: Vec::new() }
    }

    pub const fn pose(&self) -> Pose {
        Pose { at: self.place.at, facing: self.facing }
    }

    pub const fn ahead(&self) -> Place {
        self.place.step(self.facing)
    }
}
