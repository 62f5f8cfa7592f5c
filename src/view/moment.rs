//! What is in the picture for a moment, and is no part of the game's state.

use crate::{
    grid::{Pos, Turn},
    rules::Name,
};

/// Things between cells are placed in steps of one part in this many, so that few sprites are baked.
pub const SUBCELLS: i32 = 4;
/// A door goes up in this many steps.
pub const LIFT_STEPS: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Posture {
    Idle,
    Step,
    Windup,
    Strike,
    Hurt,
    Death,
}

impl Posture {
    pub const ALL: [Self; 6] =
        [Self::Idle, Self::Step, Self::Windup, Self::Strike, Self::Hurt, Self::Death];

    /// The picture of a monster that is turned this way from the way that the party faces. Its side
    /// is painted looking left.
    pub fn picture(self, kind: &Name, turned: Turn) -> String {
        let facing = ["back", "side", "front", "side"][turned as usize];
        let posture = ["idle", "step", "windup", "strike", "hurt", "death"][self as usize];
        format!("{}/{facing}_{posture}", kind.texture_in("monsters"))
    }
}

/// A missile, a burst or a dying monster.
#[derive(Clone, Debug, PartialEq)]
pub struct Wisp {
    pub picture: String,
    /// In [`SUBCELLS`] of the party's level.
    pub at: Pos,
    /// Of its bottom edge, in cells.
    pub height: f32,
    pub shines: bool,
}

/// What the monsters of a cell are seen doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Antic {
    pub cell: Pos,
    pub posture: Posture,
    /// From the middle of the cell, in [`SUBCELLS`].
    pub drift: Pos,
    pub flashes: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Moment {
    /// How many shade levels are missing from the party's own light.
    pub gloom: u8,
    /// Every colour shows as it was painted, however far away.
    pub is_unlit: bool,
    /// Goes up by one several times a second, to keep water flowing and monsters breathing.
    pub beat: u32,
    pub wisps: Vec<Wisp>,
    pub antics: Vec<Antic>,
    /// Each door or gate that is part of the way up, in [`LIFT_STEPS`].
    pub leaves: Vec<(Pos, u8)>,
}
