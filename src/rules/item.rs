//! Things that can be carried, worn and used.

use serde::{Deserialize, Serialize};

use super::{
    bonus::{Bonus, Stat},
    name::Name,
    power::{Effect, Power},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Slot {
    Main,
    Off,
    Head,
    Body,
    Feet,
    Charm,
}

impl Slot {
    pub const ALL: [Self; 6] =
        [Self::Main, Self::Off, Self::Head, Self::Body, Self::Feet, Self::Charm];

    pub const fn name(self) -> &'static str {
        ["main", "off", "head", "body", "feet", "charm"][self as usize]
    }
}

/// A class bears gear up to some heft.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Heft {
    #[default]
    Light,
    Medium,
    Heavy,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Weapon {
    pub power: Power,
    pub stat: Stat,
    /// Ticks from one blow to the next.
    pub recovery: u8,
    /// It strikes from the rear rank, as anything with a range of more than one cell does.
    pub reach: bool,
    pub two_handed: bool,
    /// It may be held in the off hand, where it adds a second blow of half the strength.
    pub paired: bool,
}

impl Weapon {
    pub fn range(&self) -> u8 {
        self.power.aim.range().unwrap_or_default()
    }

    pub fn works_from_rear(&self) -> bool {
        self.reach || self.range() > 1
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gear {
    pub slot: Slot,
    #[serde(default)]
    pub heft: Heft,
    #[serde(default)]
    pub bonus: Bonus,
    #[serde(default)]
    pub weapon: Option<Weapon>,
}

impl Gear {
    pub fn fits(&self, slot: Slot) -> bool {
        slot == self.slot || (slot == Slot::Off && self.weapon.as_ref().is_some_and(|it| it.paired))
    }

    pub fn is_two_handed(&self) -> bool {
        self.weapon.as_ref().is_some_and(|weapon| weapon.two_handed)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Item {
    /// As it reads after "the".
    pub title: String,
    /// What it adds to the party's treasure.
    pub worth: u16,
    /// It is neither thrown nor stolen, so it cannot be lost where no one can go.
    pub precious: bool,
    /// It is what the party came for, and is taken without asking.
    pub quest: bool,
    /// Its pictures are `items/<picture>` and `icons/<picture>`. The default is its own name.
    pub picture: Option<Name>,
    pub gear: Option<Gear>,
    /// What happens when it is used up.
    pub power: Option<Power>,
}

impl Item {
    pub fn does(&self, test: impl Fn(&Effect) -> bool) -> bool {
        self.effects().any(test)
    }

    pub fn is_of_use(&self) -> bool {
        self.gear.is_some() || self.power.is_some()
    }

    fn effects(&self) -> impl Iterator<Item = &Effect> {
        self.power.iter().flat_map(|power| &power.does)
    }

    /// In ticks.
    pub fn food(&self) -> u32 {
        self.effects().map(|it| if let Effect::Feed(ticks) = *it { ticks.into() } else { 0 }).sum()
    }

    /// In ticks.
    pub fn light(&self) -> u32 {
        self.effects()
            .map(|it| if let Effect::Kindle(ticks) = *it { ticks.into() } else { 0 })
            .sum()
    }
}
