//! Triggers, their effects, and the clock.

use super::resolver::Resolver;
use crate::{
    game::{
        event::{Event, Missile, Travel},
        mob::Mob,
        place::{Place, Switch},
    },
    grid::Direction,
    map::{Action, Entry, Trigger},
    rules::{Element, Habit},
};

const TRAP_RANGE: usize = 12;
// In hundredths of full health.
const DART_HARM: u32 = 20;
const FIRE_HARM: u32 = 12;
const MONSTER_HARM: u32 = 35;

impl Resolver<'_> {
    /// Brings a new world to rest: weights press their plates, and gates look at their inputs.
    pub fn settle(&mut self) {
        self.take_keys(self.world.party.place);
        for (level, layout) in self.levels.iter().enumerate() {
            for gate in layout.parts_where(|entry| entry.inputs().next().is_some()) {
                self.follow_inputs(Switch { level, part: gate.id });
            }
            for plate in layout.parts_where(|entry| matches!(entry, Entry::HeldPlate(_))) {
                self.weigh(Place { level, at: plate.at });
            }
        }
    }

    /// Turns a switch on or off, with all that follows from it.
    pub fn set(&mut self, switch: Switch, on: bool) {
        if self.world.is_on(switch) == on {
            return;
        }
        self.emit(Event::Switched { switch, on });
        let level = &self.levels[switch.level];
        let part = level.part(switch.part);
        if part.entry.is_input() {
            for gate in level.gates_waiting_on(part.glyph) {
                self.follow_inputs(Switch { part: gate.id, ..switch });
            }
        } else if on && part.entry.is_pit() {
            self.swallow(self.world.place_of(switch));
        } else if !on && part.entry.is_barrier() {
            self.maim(self.world.place_of(switch), MONSTER_HARM, Element::Blunt);
        }
    }

    fn follow_inputs(&mut self, gate: Switch) {
        let satisfied = self.entry(gate).inputs().all(|(glyph, wanted)| {
            let mut inputs =
                self.levels[gate.level].parts_marked(glyph).filter(|it| it.entry.is_input());
            inputs.all(|input| self.world.is_on(Switch { part: input.id, ..gate }) == wanted)
        });
        self.set(gate, satisfied);
    }

    /// Works a trigger. One that is already counting down only starts its count again.
    pub fn engage(&mut self, switch: Switch, trigger: &Trigger) {
        self.emit(Event::Worked(switch));
        let is_counting = trigger.ticks.is_some() && self.world.is_on(switch);
        if let Some(ticks) = trigger.ticks {
            self.emit(Event::TimerStarted { switch, ticks: ticks.get() });
        }
        if !is_counting {
            self.set(switch, true);
            trigger.wires().for_each(|(action, glyph)| self.act(switch.level, action, glyph));
        }
    }

    /// Lets a trigger go, and undoes what it did.
    pub fn disengage(&mut self, switch: Switch, trigger: &Trigger) {
        if trigger.ticks.is_some() {
            self.emit(Event::TimerStopped(switch));
        }
        self.set(switch, false);
        for (action, glyph) in trigger.wires() {
            if let Some(action) = action.inverse() {
                self.act(switch.level, action, glyph);
            }
        }
    }

    fn act(&mut self, level: usize, action: Action, glyph: char) {
        for part in self.levels[level].parts_marked(glyph) {
            let switch = Switch { level, part: part.id };
            match action {
                Action::Fire if part.entry.trap().is_some() => self.fire(switch),
                Action::Toggle if part.entry.is_movable() => {
                    self.set(switch, !self.world.is_on(switch))
                }
                Action::Open | Action::Close if part.entry.is_movable() => {
                    self.set(switch, action == Action::Open);
                }
                _ => {}
            }
        }
    }

    /// Something has just come down on this cell: the party, a monster or an item.
    pub fn land_on(&mut self, place: Place) {
        for (switch, entry) in self.parts_at(place) {
            if let Entry::Plate(trigger) = entry {
                self.engage(switch, trigger);
            }
        }
        self.weigh(place);
    }

    /// Lets a cell's plate follow the weight on it.
    pub fn weigh(&mut self, place: Place) {
        for (switch, entry) in self.parts_at(place).filter(|(_, entry)| entry.is_plate()) {
            let is_loaded = self.world.party.place == place
                || !self.world.pile(place).is_empty()
                || self.world.monster(place).is_some();
            match (entry, is_loaded, self.world.is_on(switch)) {
                (Entry::HeldPlate(trigger), true, false) => self.engage(switch, trigger),
                (Entry::HeldPlate(trigger), false, true) => self.disengage(switch, trigger),
                (Entry::Plate(Trigger { ticks: None, .. }), false, true) => self.set(switch, false),
                _ => {}
            }
        }
    }

    /// A pit has opened under whatever is in its cell.
    pub fn swallow(&mut self, place: Place) {
        let Some(below) = self.outlet(place, Entry::is_pit) else { return };
        let falling = self.mob(place).filter(|(mob, kind)| mob.is_posted || !kind.is(Habit::Flies));
        if let Some(mob) = falling.map(|(mob, _)| mob.clone()) {
            self.emit(Event::MonsterGone { from: place, fell: true });
            let is_clear = |&at: &Place| self.world.can_enter(at) && at != self.world.party.place;
            let aside =
                |at| self.room_near(at, self.rules.monster(&mob.kind)).filter(|_| !mob.is_posted);
            if let Some(at) = below.filter(is_clear).or_else(|| aside(below?)) {
                let is_posted = self.parts_at(at).any(|(_, entry)| entry.heeds_monsters());
                let mob = Box::new(Mob { home: at.at, windup: None, is_posted, ..mob });
                self.emit(Event::MonsterCame { mob, at, by: Travel::Fall });
                self.land_on(at);
                self.swallow(at);
                if !is_posted {
                    self.maim(at, MONSTER_HARM, Element::Blunt);
                }
            }
        }
        let pile = self.world.pile(place).to_vec();
        if !pile.is_empty() {
            self.emit(Event::PileFell(place));
            if let Some(at) = below {
                pile.into_iter().for_each(|item| self.drop_item(item, at));
            }
        }
        if self.world.party.place == place && self.world.ending.is_none() {
            self.fall(below);
        }
        self.weigh(place);
    }

    /// The party stays where it is for a tick.
    pub fn pass_tick(&mut self) {
        self.tick();
        self.live();
    }

    /// The mechanisms' share of a tick.
    pub fn tick(&mut self) {
        self.emit(Event::Ticked);
        while let Some(&timer) = self.world.timers.iter().find(|timer| timer.left == 0) {
            let trigger =
                self.entry(timer.switch).trigger().expect("only a trigger starts a timer");
            self.disengage(timer.switch, trigger);
        }
        let (place, clock) = (self.world.party.place, self.world.clock());
        for trap in self.levels[place.level].clockwork() {
            let every = trap.entry.trap().and_then(|trap| trap.every);
            let is_near = trap.at.distance(place.at) <= TRAP_RANGE as i32;
            if is_near && every.is_some_and(|every| clock.is_multiple_of(every.get().into())) {
                self.fire(place.switch(trap.id));
            }
        }
    }

    /// A trap shoots from each face that it is on.
    fn fire(&mut self, trap: Switch) {
        let (entry, from) = (self.entry(trap), self.world.place_of(trap));
        let (missile, element) = match entry {
            Entry::FireTrap(_) => (Missile::Fire, Element::Fire),
            _ => (Missile::Dart, Element::Edge),
        };
        for direction in Direction::ALL.into_iter().filter(|&face| entry.is_on(face)) {
            let party = self.world.party.place;
            let to = self.flight(from, direction, TRAP_RANGE, |place| place == party);
            if to != from {
                self.emit(Event::Flew { missile: missile.clone(), from, to });
            }
            match (to == party, element) {
                (true, Element::Fire) => self.wound_all(FIRE_HARM, element),
                (true, _) => self.wound_one(DART_HARM, element),
                (false, _) => self.maim(to.step(direction), MONSTER_HARM, element),
            }
        }
    }

    /// The last cell that a missile reaches: the first that `catches` it, or the one before a stop.
    pub fn flight(
        &self,
        from: Place,
        way: Direction,
        range: usize,
        catches: impl Fn(Place) -> bool,
    ) -> Place {
        let mut place = from;
        for _ in 0..range {
            let next = place.step(way);
            let is_clear = self.levels[next.level].is_floor(next.at) && !self.world.is_solid(next);
            if !is_clear || self.world.monster(next).is_some() {
                break;
            }
            place = next;
            if catches(place) {
                break;
            }
        }
        place
    }
}
