//! One adventurer.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::status::Status;
use crate::rules::{Bonus, Boon, Class, Gear, Knack, Name, Rules, Slot, Spell, Weapon};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hero {
    pub name: String,
    /// Which of the ready heroes this is.
    pub recruit: Name,
    pub health: u16,
    pub energy: u16,
    pub worn: BTreeMap<Slot, Name>,
    pub spells: Vec<Name>,
    /// One for each level after the first.
    pub boons: Vec<Name>,
    pub status: Status,
}

impl Hero {
    pub fn new(recruit: &Name, rules: &Rules) -> Self {
        let ready = rules.recruit(recruit);
        let mut hero = Self {
            name: ready.name.clone(),
            recruit: recruit.clone(),
            health: 0,
            energy: 0,
            worn: ready.worn.clone(),
            spells: ready.spells.clone(),
            boons: Vec::new(),
            status: Status::default(),
        };
        let totals = hero.totals(rules);
        (hero.health, hero.energy) = (totals.full_health(), totals.full_energy());
        hero
    }

    pub fn is_alive(&self) -> bool {
        self.health > 0
    }

    pub fn level(&self) -> usize {
        self.boons.len() + 1
    }

    pub fn class<'a>(&self, rules: &'a Rules) -> &'a Class {
        rules.class(&rules.recruit(&self.recruit).class)
    }

    pub fn gear<'a>(&self, slot: Slot, rules: &'a Rules) -> Option<&'a Gear> {
        rules.item(self.worn.get(&slot)?).gear.as_ref()
    }

    /// The hero's numbers, with all that has been learned and all that is worn.
    pub fn totals(&self, rules: &Rules) -> Bonus {
        let class = self.class(rules);
        let mut totals = class.base.clone();
        totals.add(&class.growth, self.boons.len().try_into().unwrap_or(u8::MAX));
        let boons = self.boons.iter().filter_map(|boon| Some(&class.boons.get(boon)?.bonus));
        let worn = Slot::ALL.into_iter().filter_map(|slot| Some(&self.gear(slot, rules)?.bonus));
        for bonus in boons.chain(worn).chain([&rules.recruit(&self.recruit).bonus]) {
            totals.add(bonus, 1);
        }
        totals
    }

    /// What is in the main hand, or else fists.
    pub fn weapon<'a>(&self, rules: &'a Rules) -> &'a Weapon {
        let held = self.gear(Slot::Main, rules).and_then(|gear| gear.weapon.as_ref());
        held.unwrap_or(&rules.heroes.fists)
    }

    /// In hundredths of full health.
    pub fn wholeness(&self, rules: &Rules) -> u32 {
        100 * u32::from(self.health) / u32::from(self.totals(rules).full_health())
    }

    pub fn cost(&self, spell: &Spell, rules: &Rules) -> u16 {
        spell.cost - if self.totals(rules).has(Knack::Thrift) { spell.cost / 3 } else { 0 }
    }

    /// What the next level may be taken with.
    pub fn boons_on_offer<'a>(
        &'a self,
        rules: &'a Rules,
    ) -> impl Iterator<Item = (&'a Name, &'a Boon)> {
        let own = &rules.recruit(&self.recruit).bonus;
        self.class(rules).boons.iter().filter(move |(name, boon)| {
            let is_known = boon.spell.as_ref().is_some_and(|spell| self.spells.contains(spell))
                || boon.bonus.knacks.iter().any(|&knack| own.has(knack))
                || (self.boons.contains(name) && !boon.is_repeatable());
            usize::from(boon.level) <= self.level() + 1 && !is_known
        })
    }

    /// The slots that must be emptied before `gear` goes into `slot`.
    pub fn displaced_by(&self, gear: &Gear, slot: Slot, rules: &Rules) -> Vec<Slot> {
        let other_hand = match slot {
            Slot::Main if gear.is_two_handed() => Some(Slot::Off),
            Slot::Off if self.gear(Slot::Main, rules).is_some_and(Gear::is_two_handed) => {
                Some(Slot::Main)
            }
            _ => None,
        };
        other_hand.into_iter().chain([slot]).filter(|slot| self.worn.contains_key(slot)).collect()
    }

    /// The hero as they would be with `item` in `slot`; `None` if it does not go there.
    pub fn wearing(&self, item: &Name, slot: Slot, rules: &Rules) -> Option<Self> {
        let gear = rules.item(item).gear.as_ref();
        let gear = gear.filter(|gear| gear.fits(slot) && gear.heft <= self.class(rules).bears)?;
        let mut dressed = self.clone();
        self.displaced_by(gear, slot, rules).iter().for_each(|slot| _ = dressed.worn.remove(slot));
        dressed.worn.insert(slot, item.clone());
        Some(dressed)
    }
}
