//! How much is searched together.
//!
//! The first search takes short cuts that keep puzzles small. It notices when its answer turns on
//! one, and the next search gives up just that short cut.

/// How the items that can hold down a plate are accounted for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weights {
    /// The party may have a spare weight anywhere, but can count on one only beside rubble.
    #[default]
    Spare,
    /// The same, and the few items nearest to each plate without rubble are followed.
    Nearest,
    /// Every item is followed from where it lies to where it is left, and there are no others.
    Counted,
}

impl Weights {
    pub const fn stricter(self) -> Self {
        if matches!(self, Self::Spare) { Self::Nearest } else { Self::Counted }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rigour {
    pub weights: Weights,
    /// A timed trigger is searched with all that lies within its time, any of which may be a short
    /// cut.
    pub joins_races: bool,
    /// The pits of the last level are searched with the exit, since any may be a way out of a dead
    /// end.
    pub joins_pits: bool,
}
