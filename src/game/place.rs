//! Addresses within a dungeon.

use serde::{Deserialize, Serialize};

use crate::{
    grid::{Direction, Pos},
    map::PartId,
};

/// A cell of one level. Levels count from 0 at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Place {
    pub level: usize,
    pub at: Pos,
}

impl Place {
    pub const fn step(self, direction: Direction) -> Self {
        self.moved_to(self.at.step(direction))
    }

    /// Another cell of the same level.
    pub const fn moved_to(self, at: Pos) -> Self {
        Self { level: self.level, at }
    }

    /// A part of the same level.
    pub const fn switch(self, part: PartId) -> Switch {
        Switch { level: self.level, part }
    }
}

/// A part of one level, which is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Switch {
    pub level: usize,
    pub part: PartId,
}
