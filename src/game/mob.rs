//! The monsters of one cell. They are all of a kind, and move and think as one.

use serde::{Deserialize, Serialize};

use super::status::{Status, Tick};
use crate::{
    grid::{Direction, Pos, Pose},
    rules::{Condition, Habit, Name, Rules},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mind {
    /// Lying in wait.
    Lurking,
    Idle,
    /// After the party, until it has lost the trail for so long that it gives up.
    Hunting {
        until: Tick,
    },
}

/// A heavy blow on its way. It falls along the line that the monster faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Windup {
    /// Which of its kind's attacks.
    pub attack: usize,
    pub lands_at: Tick,
    /// The harm that it has taken since it began.
    pub shaken: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mob {
    pub kind: Name,
    /// The health of each, the foremost first.
    pub members: Vec<u16>,
    pub facing: Direction,
    pub home: Pos,
    pub mind: Mind,
    pub status: Status,
    pub steps_at: Tick,
    pub windup: Option<Windup>,
    /// It is part of a mechanism, and never leaves its cell by itself.
    pub is_posted: bool,
    /// It was summoned, and gives neither experience nor loot.
    pub is_summoned: bool,
    pub summons: u8,
    pub stolen: Vec<Name>,
}

impl Mob {
    pub fn new(kind: &Name, Pose { at, facing }: Pose, rules: &Rules) -> Self {
        let monster = rules.monster(kind);
        Self {
            kind: kind.clone(),
            members: vec![monster.full_health(); monster.pack_size()],
            facing,
            home: at,
            mind: if monster.is(Habit::Ambushes) { Mind::Lurking } else { Mind::Idle },
            status: Status::default(),
            steps_at: 0,
            windup: None,
            is_posted: false,
            is_summoned: false,
            summons: 0,
            stolen: Vec::new(),
        }
    }

    pub fn is_hunting(&self, now: Tick) -> bool {
        matches!(self.mind, Mind::Hunting { until } if until > now)
    }

    pub fn is_fleeing(&self, now: Tick) -> bool {
        self.status.has(Condition::Fear, now) || !self.stolen.is_empty()
    }

    /// Of all its members together.
    pub fn health(&self) -> u32 {
        self.members.iter().copied().map(u32::from).sum()
    }
}
