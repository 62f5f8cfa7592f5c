//! The mine-cart track: two lanes without end, made a column at a time.
//!
//! Every column has one obstacle, except that one free column comes wherever the blocked lane
//! changes. So the track can always be survived, with just one cell in which to switch.

use serde::{Deserialize, Serialize};

use crate::random::{Dice, Seed};

/// How many columns a driver sees ahead, and so how many are empty when a run begins.
pub const SIGHT: usize = 16;

const STREAM: u32 = u32::from_be_bytes(*b"cart");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Lane {
    Left,
    Right,
}

impl Lane {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub const fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// One cell's length of both lanes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Free,
    Blocked(Lane),
}

impl Column {
    pub fn blocks(self, lane: Lane) -> bool {
        self == Self::Blocked(lane)
    }
}

/// The columns of a seed, from its first obstacle on. It never ends.
#[derive(Clone, Debug)]
pub struct Track {
    dice: Dice,
    /// The lane of the next obstacle.
    blocked: Lane,
    is_gap_due: bool,
}

impl Track {
    pub fn new(seed: Seed) -> Self {
        let mut dice = Dice::new(seed, STREAM);
        Self { blocked: dice.one_of(Lane::BOTH), dice, is_gap_due: false }
    }
}

impl Iterator for Track {
    type Item = Column;

    fn next(&mut self) -> Option<Column> {
        if self.is_gap_due {
            self.is_gap_due = false;
            self.blocked = self.blocked.other();
            Some(Column::Free)
        } else {
            self.is_gap_due = self.dice.percent(50);
            Some(Column::Blocked(self.blocked))
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (usize::MAX, None)
    }
}
