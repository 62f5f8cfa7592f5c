//! A hero's numbers. A class, its levels, each boon and each thing worn add up to them.

use serde::{Deserialize, Serialize};

use super::power::Element;

/// What a weapon or a spell draws its strength from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stat {
    #[default]
    Might,
    Finesse,
    Wit,
}

/// An ability that is not a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Knack {
    /// Takes half the harm. Against venom and fire, also no poison and no burning.
    Resist(Element),
    /// Strikes back at a monster whose blow is dodged.
    Riposte,
    /// Does far more harm to a monster that is off its guard.
    Ambush,
    /// Ignores armour.
    Pierce,
    /// A blow at arm's length hits two of a pack.
    Sweep,
    /// Spells cost a third less.
    Thrift,
    /// The party is heard half as far.
    Quiet,
    /// The party is never wholly in the dark.
    Lamp,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Bonus {
    pub health: i16,
    pub energy: i16,
    pub might: i16,
    pub finesse: i16,
    pub wit: i16,
    pub armour: i16,
    /// The chance in a hundred to avoid a quick blow.
    pub dodge: i16,
    pub knacks: Vec<Knack>,
}

impl Bonus {
    /// This much armour halves a blow.
    const HALVING_ARMOUR: u32 = 20;
    const MOST_DODGE: i16 = 60;

    pub fn add(&mut self, other: &Self, times: u8) {
        let Self { health, energy, might, finesse, wit, armour, dodge, knacks } = self;
        let totals = [health, energy, might, finesse, wit, armour, dodge];
        for (total, (_, more)) in totals.into_iter().zip(other.numbers()) {
            *total = total.saturating_add(more.saturating_mul(times.into()));
        }
        knacks.extend(&other.knacks);
    }

    pub const fn numbers(&self) -> [(&'static str, i16); 7] {
        [
            ("health", self.health),
            ("energy", self.energy),
            ("might", self.might),
            ("finesse", self.finesse),
            ("wit", self.wit),
            ("armour", self.armour),
            ("dodge", self.dodge),
        ]
    }

    pub fn has(&self, knack: Knack) -> bool {
        self.knacks.contains(&knack)
    }

    pub fn full_health(&self) -> u16 {
        self.health.max(1) as u16
    }

    pub fn full_energy(&self) -> u16 {
        self.energy.max(0) as u16
    }

    /// In hundredths: each point adds a tenth to the harm or the healing.
    pub fn strength(&self, stat: Stat) -> u32 {
        100 + 10 * [self.might, self.finesse, self.wit][stat as usize].clamp(0, 999) as u32
    }

    /// The hundredths of a physical blow that the armour stops.
    pub fn blocked(&self) -> u32 {
        let armour = self.armour.max(0) as u32;
        100 * armour / (armour + Self::HALVING_ARMOUR)
    }

    pub fn dodge_chance(&self) -> u32 {
        self.dodge.clamp(0, Self::MOST_DODGE) as u32
    }
}
