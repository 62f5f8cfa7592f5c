//! Everything that a glyph can stand for.

use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

use super::trigger::{Trigger, is_default};
use crate::{
    grid::{Direction, Turn},
    rules::Name,
};

/// One thing in a cell, as a legend writes it. `docs/maps.md` describes each.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Entry {
    Wall {
        #[serde(default, skip_serializing_if = "is_default")]
        texture: Option<String>,
    },
    Floor {
        #[serde(default, skip_serializing_if = "is_default")]
        texture: Option<String>,
    },
    Start,
    StairsDown,
    StairsUp {
        #[serde(default, skip_serializing_if = "is_default")]
        to: Option<Name>,
    },
    Landing(Name),
    Door {
        #[serde(default, skip_serializing_if = "is_default")]
        lock: Option<Name>,
    },
    Key(Name),
    /// With inputs, it stands open just while all of `needs` are on and all of `unless` are off.
    Gate {
        #[serde(default, skip_serializing_if = "is_default")]
        needs: Vec<char>,
        #[serde(default, skip_serializing_if = "is_default")]
        unless: Vec<char>,
    },
    OpenGate,
    SecretWall,
    IllusoryWall,
    /// Wall until a blast turns its switch on, and rubble from then on.
    SoftRock,
    Lever(Trigger),
    Button(Trigger),
    Plate(Trigger),
    HeldPlate(Trigger),
    Shrine(Trigger),
    Teleporter {
        to: char,
        #[serde(default, skip_serializing_if = "is_default")]
        off: bool,
    },
    Spot,
    Spinner {
        #[serde(default, skip_serializing_if = "is_default")]
        turn: Option<Turn>,
    },
    Pit {
        #[serde(default, skip_serializing_if = "is_default")]
        to: Option<Name>,
        #[serde(default, skip_serializing_if = "is_default")]
        shut: bool,
    },
    DartTrap(Trap),
    FireTrap(Trap),
    Alcove {
        #[serde(default, skip_serializing_if = "is_default")]
        holds: Vec<Name>,
        #[serde(default, skip_serializing_if = "is_default")]
        side: Option<Direction>,
    },
    Chest {
        #[serde(default, skip_serializing_if = "is_default")]
        holds: Vec<Name>,
        #[serde(default, skip_serializing_if = "is_default")]
        lock: Option<Name>,
    },
    Fountain {
        #[serde(default, skip_serializing_if = "is_default")]
        side: Option<Direction>,
    },
    Inscription {
        text: String,
        #[serde(default, skip_serializing_if = "is_default")]
        side: Option<Direction>,
    },
    Sconce {
        #[serde(default, skip_serializing_if = "is_default")]
        off: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        side: Option<Direction>,
    },
    /// Words that show while the party stands here.
    Tip(String),
    Item(Name),
    Monster(Name),
    Rubble,
    Pillar,
    Prop {
        #[serde(default, skip_serializing_if = "is_default")]
        texture: Option<String>,
    },
    Scuffs,
    Shaft,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trap {
    /// It also fires by itself, once in this many ticks.
    #[serde(default, skip_serializing_if = "is_default")]
    pub every: Option<NonZeroU16>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub side: Option<Direction>,
}

/// What a cell offers to the feet. Of several things in one cell, the greatest decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Footing {
    Floor,
    /// Floor with something on it that can be seen past but not walked through.
    Obstacle,
    Wall,
}

impl Entry {
    pub const WALL: Self = Self::Wall { texture: None };
    pub const FLOOR: Self = Self::Floor { texture: None };
    pub const DOOR: Self = Self::Door { lock: None };
    pub const GATE: Self = Self::Gate { needs: Vec::new(), unless: Vec::new() };
    pub const STAIRS_UP: Self = Self::StairsUp { to: None };

    pub fn footing(&self) -> Footing {
        match self {
            Self::Wall { .. }
            | Self::Lever(_)
            | Self::Button(_)
            | Self::Shrine(_)
            | Self::DartTrap(_)
            | Self::FireTrap(_)
            | Self::Alcove { .. }
            | Self::Fountain { .. }
            | Self::Inscription { .. }
            | Self::Sconce { .. } => Footing::Wall,
            Self::Pillar | Self::Chest { .. } => Footing::Obstacle,
            _ => Footing::Floor,
        }
    }

    /// Whether it bars its cell while its switch is off.
    pub fn is_barrier(&self) -> bool {
        matches!(
            self,
            Self::Door { .. }
                | Self::Gate { .. }
                | Self::OpenGate
                | Self::SecretWall
                | Self::SoftRock
        )
    }

    pub fn is_plate(&self) -> bool {
        matches!(self, Self::Plate(_) | Self::HeldPlate(_))
    }

    pub fn is_pit(&self) -> bool {
        matches!(self, Self::Pit { .. })
    }

    /// A monster on a plate holds it down, and one on a pit may be dropped onto a plate.
    pub fn heeds_monsters(&self) -> bool {
        self.is_plate() || self.is_pit()
    }

    /// Whether it passes for plain wall or floor until it is found.
    pub fn is_secret(&self) -> bool {
        matches!(self, Self::SecretWall | Self::IllusoryWall)
            || self.trigger().is_some_and(|trigger| trigger.hidden)
    }

    pub fn is_teleporter(&self) -> bool {
        matches!(self, Self::Teleporter { .. })
    }

    pub fn is_stairs(&self) -> bool {
        matches!(self, Self::StairsDown | Self::StairsUp { .. })
    }

    /// Whether a trigger can open, close and toggle it.
    pub fn is_movable(&self) -> bool {
        match self {
            Self::Gate { .. } => self.inputs().next().is_none(),
            Self::OpenGate | Self::SecretWall | Self::Sconce { .. } => true,
            Self::Pit { .. } | Self::Teleporter { .. } => true,
            _ => false,
        }
    }

    /// Whether a gate can wait on it.
    pub fn is_input(&self) -> bool {
        self.trigger().is_some() || matches!(self, Self::Sconce { .. })
    }

    /// Whether its switch is on when the level begins.
    pub fn starts_on(&self) -> bool {
        match self {
            Self::OpenGate => true,
            Self::Teleporter { off, .. } | Self::Sconce { off, .. } => !off,
            Self::Pit { shut, .. } => !shut,
            _ => false,
        }
    }

    pub fn trigger(&self) -> Option<&Trigger> {
        match self {
            Self::Lever(trigger)
            | Self::Button(trigger)
            | Self::Plate(trigger)
            | Self::HeldPlate(trigger)
            | Self::Shrine(trigger) => Some(trigger),
            _ => None,
        }
    }

    pub fn trap(&self) -> Option<&Trap> {
        match self {
            Self::DartTrap(trap) | Self::FireTrap(trap) => Some(trap),
            _ => None,
        }
    }

    /// The glyphs that a gate waits on, each with the state that it must be in.
    pub fn inputs(&self) -> impl Iterator<Item = (char, bool)> {
        let (needs, unless): (&[char], &[char]) = match self {
            Self::Gate { needs, unless } => (needs, unless),
            _ => (&[], &[]),
        };
        needs.iter().map(|&glyph| (glyph, true)).chain(unless.iter().map(|&glyph| (glyph, false)))
    }

    /// The key that opens it.
    pub fn lock(&self) -> Option<&Name> {
        match self {
            Self::Door { lock } | Self::Chest { lock, .. } => lock.as_ref(),
            _ => None,
        }
    }

    /// The items that lie in its cell when the level begins.
    pub fn contents(&self) -> &[Name] {
        match self {
            Self::Item(item) => std::slice::from_ref(item),
            Self::Alcove { holds, .. } | Self::Chest { holds, .. } => holds,
            _ => &[],
        }
    }

    /// The texture that the map gives it in place of the theme's.
    pub fn texture(&self) -> Option<&str> {
        match self {
            Self::Wall { texture } | Self::Floor { texture } | Self::Prop { texture } => {
                texture.as_deref()
            }
            _ => None,
        }
    }

    /// Whether it shows on the given face of its cell.
    pub fn is_on(&self, face: Direction) -> bool {
        let side = match self {
            Self::Alcove { side, .. }
            | Self::Fountain { side }
            | Self::Inscription { side, .. }
            | Self::Sconce { side, .. } => *side,
            _ => self.trigger().and_then(|it| it.side).or(self.trap().and_then(|it| it.side)),
        };
        side.is_none_or(|side| side == face)
    }

    /// The face that a wall feature is kept to; `None` for anything else.
    pub fn side_mut(&mut self) -> Option<&mut Option<Direction>> {
        match self {
            Self::Alcove { side, .. }
            | Self::Fountain { side }
            | Self::Inscription { side, .. }
            | Self::Sconce { side, .. }
            | Self::Lever(Trigger { side, .. })
            | Self::Button(Trigger { side, .. })
            | Self::Shrine(Trigger { side, .. })
            | Self::DartTrap(Trap { side, .. })
            | Self::FireTrap(Trap { side, .. }) => Some(side),
            _ => None,
        }
    }

    /// Every glyph that it refers to.
    pub fn links_mut(&mut self) -> Vec<&mut char> {
        match self {
            Self::Teleporter { to, .. } => vec![to],
            Self::Gate { needs, unless } => needs.iter_mut().chain(unless).collect(),
            Self::Lever(it)
            | Self::Button(it)
            | Self::Plate(it)
            | Self::HeldPlate(it)
            | Self::Shrine(it) => [&mut it.toggles, &mut it.opens, &mut it.closes, &mut it.fires]
                .into_iter()
                .flatten()
                .collect(),
            _ => Vec::new(),
        }
    }

    /// What a player would call it.
    pub fn noun(&self) -> &'static str {
        match self {
            Self::Wall { .. } => "wall",
            Self::Floor { .. } => "floor",
            Self::Start => "start",
            Self::StairsDown => "stairs down",
            Self::StairsUp { .. } => "stairs up",
            Self::Landing(_) => "landing",
            Self::Door { .. } => "door",
            Self::Key(_) => "key",
            Self::Gate { .. } | Self::OpenGate => "gate",
            Self::SecretWall => "secret wall",
            Self::IllusoryWall => "illusory wall",
            Self::SoftRock => "soft rock",
            Self::Lever(_) => "lever",
            Self::Button(Trigger { hidden: true, .. }) => "loose stone",
            Self::Button(_) => "button",
            Self::Plate(_) | Self::HeldPlate(_) => "plate",
            Self::Shrine(_) => "shrine",
            Self::Teleporter { .. } => "teleporter",
            Self::Spot => "spot",
            Self::Spinner { .. } => "spinner",
            Self::Pit { .. } => "pit",
            Self::DartTrap(_) => "dart trap",
            Self::FireTrap(_) => "fire trap",
            Self::Alcove { .. } => "alcove",
            Self::Chest { .. } => "chest",
            Self::Fountain { .. } => "fountain",
            Self::Inscription { .. } => "inscription",
            Self::Sconce { .. } => "sconce",
            Self::Tip(_) => "tip",
            Self::Item(_) => "item",
            Self::Monster(_) => "monster",
            Self::Rubble => "rubble",
            Self::Pillar => "pillar",
            Self::Prop { .. } => "prop",
            Self::Scuffs => "scuff marks",
            Self::Shaft => "shaft",
        }
    }
}
