//! Walking, and what the floor does to those who walk on it.

use super::resolver::Resolver;
use crate::{
    game::{
        event::{Ending, Event, Travel},
        place::{Place, Switch},
    },
    grid::{Direction, Turn},
    map::Entry,
    rules::Element,
};

/// In hundredths of full health.
pub const FALL_HARM: u32 = 12;

impl Resolver<'_> {
    pub fn step(&mut self, direction: Direction) {
        let to = self.world.party.place.step(direction);
        let is_exit = || self.parts_at(to).any(|(_, entry)| *entry == Entry::StairsDown);
        if !self.world.can_enter(to) {
            self.emit(Event::Bumped(to));
        } else if !self.has_heroes() {
            self.travel(to, Travel::Step);
        } else if let Some(boss) = is_exit().then(|| self.world.boss()).flatten() {
            self.emit(Event::Sealed(boss));
        } else if self.world.is_party_stuck() {
            self.emit(Event::Struggled);
            self.pass_tick();
        } else {
            self.suffer_parting_blows();
            if self.is_in_play() && self.world.can_enter(to) {
                self.travel(to, Travel::Step);
                self.live();
            }
        }
    }

    fn travel(&mut self, to: Place, by: Travel) {
        let from = self.world.party.place;
        self.emit(Event::Moved { to, by });
        if by == Travel::Step {
            self.tick();
        }
        self.weigh(from);
        if by != Travel::Step {
            self.make_way(to);
        }
        if self.is_still_at(to) {
            self.arrive(to, by);
        }
    }

    /// Any mechanism that moves may have dropped the party somewhere else.
    fn is_still_at(&self, place: Place) -> bool {
        self.world.party.place == place && self.world.ending.is_none()
    }

    pub fn take_keys(&mut self, place: Place) {
        for (switch, entry) in self.parts_at(place) {
            if let (Entry::Key(name), false) = (entry, self.world.is_on(switch)) {
                self.set(switch, true);
                self.emit(Event::KeyTaken(self.world.key(name, place.level)));
            }
        }
    }

    fn arrive(&mut self, place: Place, by: Travel) {
        self.take_keys(place);
        self.take_quest_items(place);
        for (switch, entry) in self.parts_at(place) {
            match entry {
                Entry::IllusoryWall => self.set(switch, true),
                Entry::Spinner { turn } => {
                    self.emit(Event::Worked(switch));
                    let facing = self.world.party.facing.turned(turn.unwrap_or(Turn::Around));
                    self.emit(Event::Turned(facing));
                }
                _ => {}
            }
        }
        self.land_on(place);
        if !self.is_still_at(place) {
            return;
        }
        // A pit takes whoever comes, but only leads down. A teleporter needs a step, and stairs a step
        // or a teleporter. So no chain of them can go round for ever.
        if let Some(below) = self.outlet(place, Entry::is_pit) {
            self.fall(below);
        } else if let Some(Some(to)) =
            self.outlet(place, Entry::is_teleporter).filter(|_| by == Travel::Step)
        {
            self.travel(to, Travel::Teleport);
        } else if let Some((stairs, _)) = self.parts_at(place).find(|(_, entry)| entry.is_stairs())
            && matches!(by, Travel::Step | Travel::Teleport)
        {
            self.take_stairs(stairs);
        }
    }

    pub fn fall(&mut self, below: Option<Place>) {
        match below {
            Some(landing) => {
                self.travel(landing, Travel::Fall);
                self.wound_all(FALL_HARM, Element::Blunt);
            }
            None => self.emit(Event::Ended(Ending::FellOut)),
        }
    }

    fn take_stairs(&mut self, stairs: Switch) {
        match self.world.destination(stairs.level, self.world.part(stairs)) {
            Some(to) => {
                let level = &self.levels[to.level];
                let start = level.start();
                self.emit(Event::Turned(if start.at == to.at {
                    start.facing
                } else {
                    level.way_out(to.at)
                }));
                self.travel(to, Travel::Stairs);
            }
            None if *self.entry(stairs) == Entry::StairsDown => self.leave_dungeon(),
            None => self.emit(Event::Examined(stairs)),
        }
    }
}
