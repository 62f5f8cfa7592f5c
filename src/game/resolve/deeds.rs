//! What heroes do in a fight: blows, spells and the use of items.

use super::{
    harm::Source,
    resolver::{Resolver, percent},
};
use crate::{
    game::{
        command::Refusal,
        company::Seat,
        event::{Act, Event, HeroEvent, Who},
        place::Place,
    },
    grid::{Direction, Turn},
    rules::{Aim, Condition, Element, Knack, Name, Power, Slot, Weapon},
};

/// The chance in a hundred that a blow misses: with no light, and from a frightened hero.
const DARK_MISSES: u32 = 25;
const FEAR_MISSES: u32 = 35;
/// The most harm that a thrown thing does, if it is not made to be thrown.
const PELTING_HARM: i32 = 4;

impl Resolver<'_> {
    /// The party first turns to the nearest foe that it can hit. If there is only one that is on its
    /// way, it stands its ground.
    pub fn attack(&mut self) -> Result<(), Refusal> {
        let (here, facing) = (self.world.party.place, self.world.party.facing);
        let is_pressing = |&(place, way): &(Place, Direction)| {
            let is_hunting = self.world.monster(place).is_some_and(|it| it.is_hunting(self.now()));
            way == facing || place.at.distance(here.at) == 1 || is_hunting
        };
        let sides = [Turn::Ahead, Turn::Left, Turn::Right, Turn::Around];
        let remoteness = |&(place, way): &(Place, Direction)| {
            (place.at.distance(here.at), sides.iter().position(|&it| facing.turned(it) == way))
        };
        match self.world.foes_in_range().filter(is_pressing).min_by_key(remoteness) {
            Some((_, way)) if way != facing => self.emit(Event::Turned(way)),
            None if !self.world.is_hunted() => return Err(Refusal::NothingToAttack),
            _ => {}
        }
        for seat in Seat::ALL {
            if self.is_ready(seat) && self.has_foe_in_reach(seat) {
                self.strike(seat);
            }
        }
        self.pass_tick();
        Ok(())
    }

    pub fn strike_alone(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.has_foe_in_reach(seat).ok_or(Refusal::NoTarget)?;
        self.is_ready(seat).ok_or_else(|| self.unready(seat))?;
        self.strike(seat);
        Ok(())
    }

    fn has_foe_in_reach(&self, seat: Seat) -> bool {
        let hero = &self.company()[seat];
        hero.is_alive() && self.world.can_strike(seat, hero.weapon(self.rules))
    }

    fn is_ready(&self, seat: Seat) -> bool {
        let hero = &self.company()[seat];
        hero.is_alive() && hero.status.is_ready(self.now()) && self.is_in_play()
    }

    fn unready(&self, seat: Seat) -> Refusal {
        Refusal::Unready(self.company()[seat].name.clone())
    }

    fn occupy(&mut self, seat: Seat, act: Act, recovery: u8) {
        let until = self.now() + self.company()[seat].status.delay(recovery, self.now());
        self.emit(Event::Hero(seat, HeroEvent::Acted(act)));
        self.emit(Event::Busy(Who::Hero(seat), until));
    }

    fn strike(&mut self, seat: Seat) {
        let (hero, now) = (&self.company()[seat], self.now());
        let main = hero.weapon(self.rules);
        let off = hero.gear(Slot::Off, self.rules).and_then(|gear| gear.weapon.as_ref());
        let again = hero.status.has(Condition::Haste, now).then_some(main);
        self.occupy(seat, Act::Blow, main.recovery);
        for (weapon, share) in [(Some(main), 100), (again, 100), (off, 50)] {
            if let Some(weapon) = weapon.filter(|it| self.world.can_strike(seat, it)) {
                self.swing(seat, weapon, share);
            }
        }
    }

    /// One blow at the nearest foe ahead, with `share` hundredths of the hero's strength.
    pub fn swing(&mut self, seat: Seat, weapon: &Weapon, share: u32) {
        let (company, now) = (self.company(), self.now());
        let (hero, is_dark) = (&company[seat], company.light(self.rules, now) == 0);
        let totals = hero.totals(self.rules);
        let misses = DARK_MISSES * u32::from(is_dark)
            + FEAR_MISSES * u32::from(hero.status.has(Condition::Fear, now));
        let aim = match weapon.power.aim {
            Aim::Foe(1) if totals.has(Knack::Sweep) => Aim::Pair(1),
            aim => aim,
        };
        let mut source = self.source_for(seat, percent(totals.strength(weapon.stat), share));
        source.misses = Some(misses);
        self.unleash(&source, &weapon.power, aim, None);
    }

    fn source_for(&self, seat: Seat, strength: u32) -> Source {
        let hero = &self.company()[seat];
        let totals = hero.totals(self.rules);
        Source {
            pierces: totals.has(Knack::Pierce),
            ambushes: totals.has(Knack::Ambush),
            ..Source::new(Who::Hero(seat), strength, hero.status.vigour(self.now()))
        }
    }

    /// Out of a fight, nobody should have to wait by hand for a hero to recover.
    fn await_turn(&mut self, seat: Seat) -> Result<(), Refusal> {
        let hero = &self.company()[seat];
        if self.is_ready(seat) {
            return Ok(());
        }
        if !hero.is_alive() || hero.status.is_helpless(self.now()) || self.world.is_hunted() {
            return Err(self.unready(seat));
        }
        for _ in 0..hero.status.ready_at.saturating_sub(self.now()).min(u8::MAX.into()) {
            if self.is_in_play() && !self.world.is_hunted() {
                self.pass_tick();
            }
        }
        Ok(())
    }

    fn check_purpose(&self, seat: Seat, power: &Power, on: Option<Seat>) -> Result<(), Refusal> {
        match power.aim.range() {
            Some(1) if !self.company().is_in_front(seat) => Err(Refusal::NoTarget),
            Some(_) if self.world.rock_in_reach(power).is_some() => Ok(()),
            Some(range) => self.world.foes_ahead(range).next().map(drop).ok_or(Refusal::NoTarget),
            None if self.would_help(seat, power, on) => Ok(()),
            None => Err(Refusal::NotNeeded),
        }
    }

    pub fn cast(&mut self, seat: Seat, name: &Name) -> Result<(), Refusal> {
        let (hero, spell) = (&self.company()[seat], self.rules.spell(name));
        let cost = hero.cost(spell, self.rules);
        hero.spells.contains(name).ok_or_else(|| self.unable(seat))?;
        hero.is_alive().ok_or_else(|| self.unready(seat))?;
        (cost <= hero.energy).ok_or_else(|| Refusal::Drained(hero.name.clone()))?;
        self.check_purpose(seat, &spell.power, None)?;
        self.await_turn(seat)?;
        if self.is_ready(seat) {
            self.occupy(seat, Act::Spell(name.clone()), spell.recovery);
            self.replenish(seat, 0, -i32::from(cost));
            let strength = self.company()[seat].totals(self.rules).strength(spell.stat);
            self.unleash(&self.source_for(seat, strength), &spell.power, spell.power.aim, None);
        }
        Ok(())
    }

    /// The rear rank has less to do, so it is asked first.
    fn free_hands(&self) -> Option<Seat> {
        Seat::ALL.into_iter().rev().find(|&seat| self.is_ready(seat))
    }

    /// If the hero cannot do it, another who is ready does it for them.
    pub fn apply_item(&mut self, seat: Seat, item: &Name) -> Result<(), Refusal> {
        let item = self.carried(Some(item))?;
        let power = self.rules.item(&item).power.as_ref().ok_or_else(|| self.unable(seat))?;
        let living = self.company().living().map(|(seat, _)| seat).next();
        let user = Some(seat).filter(|&it| self.is_ready(it)).or(self.free_hands()).or(living);
        let user = user.ok_or(Refusal::Ended)?;
        self.check_purpose(user, power, Some(seat))?;
        self.await_turn(user)?;
        if self.is_ready(user) && self.world.party.pack.contains(&item) {
            self.use_up(user, &item, Some(seat));
        }
        Ok(())
    }

    fn use_up(&mut self, user: Seat, item: &Name, on: Option<Seat>) {
        self.occupy(user, Act::Item(item.clone()), 1);
        self.emit(Event::Released(item.clone()));
        if let Some(power) = &self.rules.item(item).power {
            self.unleash(&Source::new(Who::Hero(user), 100, 100), power, power.aim, on);
        }
    }

    /// A thing that is not made to be thrown bruises what it hits, if a hero has the time to aim it.
    pub fn pelt(&mut self, place: Place) {
        if let Some(seat) = self.free_hands().filter(|_| self.world.monster(place).is_some()) {
            self.occupy(seat, Act::Blow, 1);
            let points = self.dice().between(1, PELTING_HARM) as u32;
            self.harm_mob(place, 0, points, Element::Blunt, &self.source_for(seat, 100));
            self.startle(place);
            self.raise_din();
        }
    }
}
