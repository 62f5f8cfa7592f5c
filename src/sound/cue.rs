//! A request for one sound.

use std::time::Duration;

use crate::rules::Name;

/// A sound and where it comes from, in cells from the party.
#[derive(Clone, Debug, PartialEq)]
pub struct Cue {
    /// An unknown name is silent, and so is that of an ambience.
    pub name: Name,
    pub right: i32,
    pub ahead: i32,
    /// It comes through a wall or a door.
    pub is_muffled: bool,
    pub delay: Duration,
}

impl Cue {
    /// In cells. One cell farther there is silence.
    pub const CARRIES: i32 = 12;

    /// At once, and in the party's own cell.
    pub fn here(name: impl Into<Name>) -> Self {
        Self { name: name.into(), right: 0, ahead: 0, is_muffled: false, delay: Duration::ZERO }
    }
}
