//! The one model behind levers, buttons, plates and shrines.
//!
//! Every mechanism is a switch, on or off. A trigger is a switch that the party can work, and it
//! is wired to other switches by their glyphs. The kinds of trigger differ only in what works them
//! and in whether letting go undoes what they did.

use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

use crate::{grid::Direction, rules::Name};

/// What a trigger does to a switch. "On" is open for a gate, wall or pit, awake for a teleporter,
/// and lit for a sconce.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Toggle,
    Open,
    Close,
    Fire,
}

impl Action {
    /// The field of a trigger that asks for it.
    pub const fn field(self) -> &'static str {
        ["toggles", "opens", "closes", "fires"][self as usize]
    }

    /// What undoes this. A shot cannot be taken back.
    pub const fn inverse(self) -> Option<Self> {
        match self {
            Self::Toggle => Some(Self::Toggle),
            Self::Open => Some(Self::Close),
            Self::Close => Some(Self::Open),
            Self::Fire => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Trigger {
    /// The item that a shrine accepts.
    #[serde(skip_serializing_if = "is_default")]
    pub wants: Option<Name>,
    #[serde(skip_serializing_if = "is_default")]
    pub toggles: Vec<char>,
    #[serde(skip_serializing_if = "is_default")]
    pub opens: Vec<char>,
    #[serde(skip_serializing_if = "is_default")]
    pub closes: Vec<char>,
    #[serde(skip_serializing_if = "is_default")]
    pub fires: Vec<char>,
    /// After this long it springs back, and what it did is undone.
    #[serde(skip_serializing_if = "is_default")]
    pub ticks: Option<NonZeroU16>,
    /// A button passes for a loose stone; a plate for plain floor.
    #[serde(skip_serializing_if = "is_default")]
    pub hidden: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub side: Option<Direction>,
}

impl Trigger {
    /// Everything it does, in the order that it is done.
    pub fn wires(&self) -> impl Iterator<Item = (Action, char)> {
        [
            (Action::Toggle, &self.toggles),
            (Action::Open, &self.opens),
            (Action::Close, &self.closes),
            (Action::Fire, &self.fires),
        ]
        .into_iter()
        .flat_map(|(action, glyphs)| glyphs.iter().map(move |&glyph| (action, glyph)))
    }

    /// The glyphs of what it switches, which is all that it is wired to but traps.
    pub fn moved(&self) -> impl Iterator<Item = char> {
        self.toggles.iter().chain(&self.opens).chain(&self.closes).copied()
    }
}

/// Fields at their default are left out of a written map.
pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
