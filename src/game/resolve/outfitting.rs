//! Dressing the heroes, and taking their levels.

use super::resolver::Resolver;
use crate::{
    game::{
        command::Refusal,
        company::Seat,
        event::{Event, HeroEvent, Who},
    },
    rules::{Name, Slot},
};

impl Resolver<'_> {
    pub fn unable(&self, seat: Seat) -> Refusal {
        Refusal::Unable(self.company()[seat].name.clone())
    }

    pub fn equip(&mut self, seat: Seat, slot: Slot, item: &Name) -> Result<(), Refusal> {
        let (item, hero) = (self.carried(Some(item))?, &self.company()[seat]);
        let gear = self.rules.item(&item).gear.as_ref();
        let gear = gear.filter(|gear| gear.fits(slot)).ok_or(Refusal::WrongSlot)?;
        if gear.heft > hero.class(self.rules).bears {
            return Err(Refusal::TooHeavy(hero.name.clone()));
        }
        let displaced = hero.displaced_by(gear, slot, self.rules);
        self.emit(Event::Released(item.clone()));
        displaced.into_iter().for_each(|slot| self.stow(seat, slot));
        self.emit(Event::Hero(seat, HeroEvent::Wore(slot, Some(item))));
        self.distract(seat);
        self.replenish(seat, 0, 0);
        Ok(())
    }

    pub fn swap(&mut self, one: Seat, other: Seat) {
        self.emit(Event::Swapped(one, other));
        [one, other].into_iter().for_each(|seat| self.distract(seat));
    }

    /// In a fight it costs the hero's turn, or all four could take turns at the front with one sword.
    fn distract(&mut self, seat: Seat) {
        if self.world.is_hunted() && self.company()[seat].status.ready_at <= self.now() {
            self.emit(Event::Busy(Who::Hero(seat), self.now() + 1));
        }
    }

    pub fn unequip(&mut self, seat: Seat, slot: Slot) -> Result<(), Refusal> {
        self.company()[seat].worn.get(&slot).ok_or(Refusal::NotNeeded)?;
        self.stow(seat, slot);
        self.distract(seat);
        self.replenish(seat, 0, 0);
        Ok(())
    }

    fn stow(&mut self, seat: Seat, slot: Slot) {
        if let Some(item) = self.company()[seat].worn.get(&slot).cloned() {
            self.emit(Event::Hero(seat, HeroEvent::Wore(slot, None)));
            self.emit(Event::Stowed(item));
        }
    }

    /// What a level adds to full health and energy, the hero gains at once.
    pub fn advance(&mut self, seat: Seat, name: &Name) -> Result<(), Refusal> {
        let (company, rules) = (self.company(), self.rules);
        let offered = company[seat].boons_on_offer(rules).find(|(offered, _)| *offered == name);
        let offered = offered.filter(|_| company.may_advance(seat, rules));
        let spell = offered.ok_or_else(|| self.unable(seat))?.1.spell.clone();
        let before = company[seat].totals(rules);
        self.emit(Event::Hero(seat, HeroEvent::Advanced(name.clone())));
        if let Some(spell) = spell {
            self.emit(Event::Hero(seat, HeroEvent::Learned(spell)));
        }
        let after = self.company()[seat].totals(rules);
        let gain = |after: i16, before: i16| (i32::from(after) - i32::from(before)).max(0);
        self.replenish(seat, gain(after.health, before.health), gain(after.energy, before.energy));
        Ok(())
    }

    /// Quietly adds to a hero's health and energy, and keeps both within what the hero can have.
    pub fn replenish(&mut self, seat: Seat, health: i32, energy: i32) {
        let hero = &self.company()[seat];
        let totals = hero.totals(self.rules);
        let within =
            |now: u16, more: i32, full: u16| (i32::from(now) + more).clamp(0, full.into()) as u16;
        let health = within(hero.health, health, totals.full_health());
        let energy = within(hero.energy, energy, totals.full_energy());
        if (health, energy) != (hero.health, hero.energy) {
            self.emit(Event::Hero(seat, HeroEvent::Became { health, energy }));
        }
    }
}
