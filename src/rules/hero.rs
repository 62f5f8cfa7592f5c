//! The heroes who can be chosen, their classes, and what they can learn.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    bonus::{Bonus, Stat},
    item::{Heft, Slot, Weapon},
    name::Name,
    power::Power,
};

/// A spell, or a feat of arms that costs energy as a spell does. Its icon is `spells/<name>`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Spell {
    pub title: String,
    pub cost: u16,
    pub stat: Stat,
    /// Ticks until the caster can act again.
    pub recovery: u8,
    pub power: Power,
}

/// One of the things that a hero may choose on gaining a level.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Boon {
    /// The first level that can be reached with it.
    pub level: u8,
    pub spell: Option<Name>,
    pub bonus: Bonus,
}

impl Boon {
    /// One that is only numbers can be chosen again and again.
    pub fn is_repeatable(&self) -> bool {
        self.spell.is_none() && self.bonus.knacks.is_empty()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Class {
    pub text: String,
    /// Classes with lower numbers are put nearer the front.
    pub rank: u8,
    pub bears: Heft,
    pub base: Bonus,
    /// Added at each level after the first.
    pub growth: Bonus,
    pub boons: BTreeMap<Name, Boon>,
}

/// A ready hero, whose portrait is `heroes/<name>`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Recruit {
    pub name: String,
    pub class: Name,
    pub text: String,
    pub bonus: Bonus,
    pub worn: BTreeMap<Slot, Name>,
    pub spells: Vec<Name>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Roster {
    pub recruits: BTreeMap<Name, Recruit>,
    pub classes: BTreeMap<Name, Class>,
    /// The party for a player who does not choose.
    pub usual: [Name; 4],
    /// What any party sets out with.
    pub pack: Vec<Name>,
    pub fists: Weapon,
    /// The experience that each level from the second on takes.
    pub levels: Vec<u32>,
}
