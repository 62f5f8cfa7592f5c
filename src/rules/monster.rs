//! What a kind of monster is, and how it behaves.

use serde::{Deserialize, Serialize};

use super::{
    name::Name,
    power::{Element, Power},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Habit {
    /// Goes round to the party's side or back.
    Flanks,
    /// Backs off to shoot.
    KeepsAway,
    /// Waits in the dark until the party is beside it, and strikes first.
    Ambushes,
    /// Runs when badly hurt.
    Coward,
    OpensDoors,
    /// Crosses pits, and presses no plate.
    Flies,
    /// Drifts through doors and gates.
    Ghostly,
    /// Dodges a third of the blows of weapons.
    Nimble,
    /// Turns two thirds of a physical blow, except while it winds up or is off its guard.
    Shielded,
    /// Mends, unless it is burning or poisoned.
    Regenerates,
    /// An edge cuts it in two.
    Splits,
}

/// What keeps most harm from a boss, until the party finds the way round it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Guard {
    /// Any sconce that burns in its lair.
    Flames,
    /// The water that it dives through. It is open only while it winds up, and just after.
    Depths,
    /// Its shell, until a charge misses.
    Shell,
    /// White heat, until frost or a fountain beside it quenches it.
    Heat,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Attack {
    /// As it reads between the monster and its target.
    pub verb: String,
    pub power: Power,
    /// Ticks of warning. A blow that has any cannot be dodged by luck, only by moving.
    pub windup: u8,
    /// Ticks until its next attack.
    pub recovery: u8,
    /// How often it is chosen, against the others that could be made. The least is 1.
    pub weight: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Monster {
    /// As it reads after "the".
    pub title: String,
    /// What the party notices on first meeting one.
    pub lore: String,
    /// Its pictures are in `monsters/<picture>/`. The default is its own name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<Name>,
    /// Of each member of a pack.
    pub health: u16,
    /// Taken off each physical blow.
    pub armour: u16,
    pub experience: u16,
    /// How many share a cell, from 1 to [`Monster::LARGEST_PACK`].
    pub pack: u8,
    /// Ticks from one step to the next.
    pub pace: u8,
    /// In cells.
    pub sight: u8,
    /// In steps. A fight is heard twice as far.
    pub hearing: u8,
    pub attacks: Vec<Attack>,
    /// What it does to a party beside it as it dies.
    pub last_gasp: Option<Power>,
    pub habits: Vec<Habit>,
    /// It is a boss: it keeps to its lair, and seals its level's stairs down while it lives.
    pub guard: Option<Guard>,
    pub resists: Vec<Element>,
    pub weak_to: Vec<Element>,
    /// Each item with its chance in a hundred.
    pub drops: Vec<(Name, u8)>,
}

impl Monster {
    pub const LARGEST_PACK: usize = 4;

    pub fn is(&self, habit: Habit) -> bool {
        self.habits.contains(&habit)
    }

    /// In cells, with the longest of its attacks.
    pub fn reach(&self) -> Option<u8> {
        self.attacks.iter().filter_map(|attack| attack.power.aim.range()).max()
    }

    pub fn is_boss(&self) -> bool {
        self.guard.is_some()
    }

    pub fn full_health(&self) -> u16 {
        self.health.max(1)
    }

    pub fn pack_size(&self) -> usize {
        usize::from(self.pack).clamp(1, Self::LARGEST_PACK)
    }

    /// This much harm during a windup breaks it off.
    pub fn poise(&self) -> u16 {
        self.health.div_ceil(5) * 2
    }
}
