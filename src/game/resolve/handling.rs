//! What the party does with its hands.

use super::resolver::Resolver;
use crate::{
    game::{
        command::Refusal,
        company::Seat,
        event::{Event, Missile, MobEvent},
        place::{Place, Switch},
    },
    map::{Entry, Trigger},
    rules::{Effect, Name},
};

/// How many cells a thrown item can fly.
pub const THROW_RANGE: usize = 4;
/// The item of which a heap of rubble never runs out.
pub const RUBBLE_YIELD: &str = "rock";

impl Resolver<'_> {
    pub fn use_ahead(&mut self) -> Result<(), Refusal> {
        let before = self.events.len();
        if self.parts_ahead().any(|(_, entry)| matches!(entry, Entry::Fountain { .. })) {
            self.drink()?;
        }
        for (switch, entry) in self.parts_ahead() {
            self.work(switch, entry);
        }
        self.pay_for_harm_since(before);
        if self.events.len() > before { Ok(()) } else { Err(Refusal::NothingToUse) }
    }

    /// A mechanism's harm takes time, or a lever or a heap of rocks would kill anything for nothing.
    fn pay_for_harm_since(&mut self, first_event: usize) {
        let has = |test: fn(&Event) -> bool| self.events[first_event..].iter().any(test);
        if has(|it| matches!(it, Event::Mob(_, MobEvent::Hurt { .. })))
            && !has(|it| *it == Event::Ticked)
        {
            self.pass_tick();
        }
    }

    fn work(&mut self, switch: Switch, entry: &Entry) {
        let (on, place) = (self.world.is_on(switch), self.world.place_of(switch));
        match entry {
            Entry::Door { .. } | Entry::Chest { .. } if !on => self.open(switch, entry),
            // To the solver a plain door is only ever in the way, so it has no use for shutting one.
            Entry::Door { lock: None } if self.has_heroes() => self.shut(switch),
            Entry::Lever(trigger) if on => {
                self.emit(Event::Worked(switch));
                self.disengage(switch, trigger);
            }
            Entry::Lever(trigger) | Entry::Button(trigger) => self.engage(switch, trigger),
            Entry::Shrine(trigger) => self.offer(switch, trigger, trigger.wants.as_ref()),
            Entry::Sconce { .. } => {
                self.emit(Event::Worked(switch));
                self.set(switch, !on);
            }
            Entry::Alcove { .. } if !self.world.pile(place).is_empty() => self.gather(place),
            Entry::Gate { .. } | Entry::OpenGate | Entry::SoftRock if !on => {
                self.emit(Event::Examined(switch))
            }
            Entry::Pit { .. } if on => self.emit(Event::Examined(switch)),
            Entry::Alcove { .. }
            | Entry::Chest { .. }
            | Entry::Inscription { .. }
            | Entry::IllusoryWall
            | Entry::DartTrap(_)
            | Entry::FireTrap(_) => self.emit(Event::Examined(switch)),
            _ => {}
        }
    }

    /// In a fight it takes a tick first, or a door could be opened, shot through and shut for nothing.
    fn shut(&mut self, door: Switch) {
        if self.world.is_hunted() {
            self.pass_tick();
        }
        let place = self.world.place_of(door);
        match self.world.monster(place).is_none() && self.world.pile(place).is_empty() {
            true => self.set(door, false),
            false => self.emit(Event::Examined(door)),
        }
    }

    fn open(&mut self, switch: Switch, entry: &Entry) {
        if let Some(lock) = entry.lock() {
            let key = self.world.key(lock, switch.level);
            if !self.world.party.keys.contains(&key) {
                return self.emit(Event::Examined(switch));
            }
            self.emit(Event::KeySpent(key));
        }
        self.set(switch, true);
        if matches!(entry, Entry::Chest { .. }) {
            self.gather(self.world.place_of(switch));
        }
    }

    /// A shrine keeps what it wants for good, and takes nothing else.
    fn offer(&mut self, shrine: Switch, trigger: &Trigger, item: Option<&Name>) {
        let is_wanted =
            |item: &&Name| trigger.wants.as_ref() == Some(item) && !self.world.is_on(shrine);
        match item.filter(is_wanted).filter(|item| self.world.party.pack.contains(item)) {
            Some(item) => {
                self.emit(Event::Released(item.clone()));
                self.engage(shrine, trigger);
            }
            None => self.emit(Event::Examined(shrine)),
        }
    }

    fn gather(&mut self, place: Place) {
        for item in self.world.pile(place).to_vec().into_iter().rev() {
            self.emit(Event::Took { item, from: Some(place) });
        }
    }

    pub fn take_quest_items(&mut self, place: Place) {
        let pile = if self.has_heroes() { self.world.pile(place).to_vec() } else { Vec::new() };
        for item in pile.into_iter().filter(|item| self.rules.item(item).quest) {
            self.emit(Event::Took { item, from: Some(place) });
        }
    }

    fn alcove_ahead(&self) -> Option<Place> {
        let is_alcove = self.parts_ahead().any(|(_, entry)| matches!(entry, Entry::Alcove { .. }));
        is_alcove.then(|| self.world.party.ahead())
    }

    pub fn take(&mut self) -> Result<(), Refusal> {
        let (before, here) = (self.events.len(), self.world.party.place);
        self.alcove_ahead().into_iter().chain([here]).for_each(|place| self.gather(place));
        if self.world.has_rubble(here) {
            self.emit(Event::Took { item: RUBBLE_YIELD.into(), from: None });
        }
        if self.events.len() > before { Ok(()) } else { Err(Refusal::NothingToTake) }
    }

    /// Without a name: the newest of the things that are least use.
    pub fn carried(&self, item: Option<&Name>) -> Result<Name, Refusal> {
        let pack = &self.world.party.pack;
        match item {
            Some(item) if pack.contains(item) => Ok(item.clone()),
            Some(item) => Err(Refusal::NotCarried(item.clone())),
            None => {
                let is_dear = |name: &&Name| {
                    let item = self.rules.item(name);
                    (item.precious, item.is_of_use())
                };
                pack.iter().rev().min_by_key(is_dear).cloned().ok_or(Refusal::EmptyPack)
            }
        }
    }

    pub fn put(&mut self, item: Option<&Name>) -> Result<(), Refusal> {
        for (switch, entry) in self.parts_ahead() {
            if let Entry::Shrine(trigger) = entry
                && !self.world.is_on(switch)
            {
                let item = item.map(|item| self.carried(Some(item))).transpose()?;
                self.offer(switch, trigger, item.as_ref().or(trigger.wants.as_ref()));
                return Ok(());
            }
        }
        let item = self.carried(item)?;
        self.emit(Event::Released(item.clone()));
        // The party's own weight is on its cell already, so no plate stirs.
        self.emit(Event::Landed {
            item,
            at: self.alcove_ahead().unwrap_or(self.world.party.place),
        });
        Ok(())
    }

    /// A throw is aimed: it comes down on the first plate or teleporter in its line.
    pub fn throw(&mut self, item: Option<&Name>) -> Result<(), Refusal> {
        let is_weapon =
            |name: &&Name| self.rules.item(name).does(|it| matches!(it, Effect::Harm(..)));
        let has_target =
            self.has_heroes() && self.world.foes_ahead(THROW_RANGE as u8).next().is_some();
        let flask = self.world.party.pack.iter().rfind(is_weapon).filter(|_| has_target);
        let charge = self.world.charge_for_rock_ahead().filter(|_| self.has_heroes());
        let item = self.carried(item.or(flask).or(charge))?;
        self.rules.can_throw(&item).ok_or(Refusal::Precious)?;
        if self.has_heroes() && self.has_target_for(&item) {
            return self.apply_item(Seat::RearRight, &item);
        }
        let (from, facing) = (self.world.party.place, self.world.party.facing);
        let to = self.flight(from, facing, THROW_RANGE, |place| {
            self.parts_at(place).any(|(_, entry)| entry.is_plate())
                || self.outlet(place, Entry::is_teleporter).is_some()
        });
        self.emit(Event::Released(item.clone()));
        self.emit(Event::Flew { missile: Missile::Item(item.clone()), from, to });
        if self.has_heroes() {
            self.pelt(to.step(facing));
        }
        let before = self.events.len();
        if to == from {
            self.emit(Event::Landed { item, at: to });
        } else {
            self.drop_item(item, self.outlet(to, Entry::is_teleporter).flatten().unwrap_or(to));
        }
        self.pay_for_harm_since(before);
        Ok(())
    }

    /// Whether this is a bomb or a flask with a foe ahead, or a bomb with soft rock there.
    fn has_target_for(&self, item: &Name) -> bool {
        let range = self.rules.item(item).power.as_ref().and_then(|power| power.aim.range());
        range.is_some_and(|range| self.world.foes_ahead(range).next().is_some())
            || self.world.would_blast_rock(item)
    }

    /// An item comes down from the air, and on through any open pit.
    pub fn drop_item(&mut self, item: Name, at: Place) {
        match self.outlet(at, Entry::is_pit) {
            Some(Some(below)) => self.drop_item(item, below),
            Some(None) => {}
            None => {
                self.emit(Event::Landed { item, at });
                self.land_on(at);
            }
        }
    }

    /// What an attack comes to in a world with no heroes.
    pub fn drive_off_ahead(&mut self) -> Result<(), Refusal> {
        let ahead = self.world.party.ahead();
        self.world.monster(ahead).ok_or(Refusal::NothingToAttack)?;
        self.drive_off(ahead);
        Ok(())
    }

    pub fn drive_off(&mut self, place: Place) {
        if self.world.monster(place).is_some() {
            self.emit(Event::MonsterGone { from: place, fell: false });
            self.weigh(place);
        }
    }
}
