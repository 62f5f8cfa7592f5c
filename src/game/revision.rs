//! What an author may do to a game from outside its rules. No event tells of any of it, so a
//! recording must start afresh afterwards.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    company::Company,
    party::Party,
    place::{Place, Switch},
    play::Game,
    world::World,
};
use crate::{
    grid::Direction,
    map::{Entry, Level, Part},
    rules::Rules,
};

impl Game {
    /// The same party in another version of its dungeon.
    ///
    /// A level that is unchanged stays as it was left. Any other starts afresh, but for the doors
    /// that were opened and the keys that were taken. A game that had ended goes on.
    pub fn revised(&self, levels: Arc<[Level]>, rules: Arc<Rules>) -> Self {
        let old = &self.world;
        let level = old.party.place.level.min(levels.len() - 1);
        let mut world = World::under(rules.clone(), levels.clone(), level, levels[level].start());
        for (level, (now, before)) in levels.iter().zip(old.levels().iter()).enumerate() {
            if now == before {
                world.resume_level(level, old)
            } else {
                world.reopen_doors(level, old)
            }
        }
        let company = self.company();
        let company = match company.living().next() {
            Some(_) => company.clone(),
            None => Company::usual(&rules, company.difficulty, company.luck),
        };
        world.party = Party { place: world.party.place, ..old.party.clone() };
        world.party.pack.retain(|item| rules.items.contains_key(item));
        (world.company, world.clock, world.ending) = (Some(company), old.clock, None);
        let mut game = Self { atlas: self.atlas.carried_over(old, &world), world };
        game.place_party(Place { level, ..old.party.place });
        game
    }

    /// Sets the party down on `place`, or on the nearest open cell of that level.
    pub fn place_party(&mut self, place: Place) {
        let (world, level) = (&self.world, &self.world.levels()[place.level]);
        let cells = level.bounds().cells().map(|at| place.moved_to(at));
        let open = cells.filter(|&cell| world.is_open(cell));
        let nearest = || open.min_by_key(|cell| cell.at.distance(place.at));
        let place = Some(place)
            .filter(|&it| world.is_open(it))
            .or_else(nearest)
            .unwrap_or(place.moved_to(level.start().at));
        self.world.monsters.remove(&place);
        self.world.party.place = place;
        self.world.settle();
        self.atlas.look(&self.world);
    }

    /// The first open cell past whatever bars a step that way; `None` if nothing does, or if there
    /// is no such cell.
    pub fn beyond_the_wall(&self, way: Direction) -> Option<Place> {
        let world = &self.world;
        let at = world.party.place.at;
        let cells = (1..).map(|steps| at.stride(way, steps));
        let mut line =
            cells.take_while(|&at| world.level().bounds().contains(at)).map(|at| world.here(at));
        line.next().filter(|&next| !world.can_enter(next))?;
        line.find(|&place| world.is_open(place))
    }

    /// Puts every level on the party's map, secrets and all.
    pub fn reveal(&mut self) {
        self.atlas.reveal_all(&self.world);
    }
}

impl World {
    /// Whether the party can stand here, and would not have been carried off on coming.
    fn is_open(&self, place: Place) -> bool {
        let carries_off = |part: Part| {
            *part.entry == Entry::StairsDown
                || (part.entry.is_pit() && self.is_on(place.switch(part.id)))
        };
        self.can_enter(place) && !self.parts_at(place).any(carries_off)
    }

    /// Monsters whose rules have changed start afresh, so that the change shows.
    fn resume_level(&mut self, level: usize, old: &Self) {
        self.switches[level].clone_from(&old.switches[level]);
        self.timers.retain(|timer| timer.switch.level != level);
        self.timers.extend(old.timers.iter().filter(|timer| timer.switch.level == level));
        if self.rules().items == old.rules().items {
            copy_level(level, &old.piles, &mut self.piles);
        }
        if self.rules().monsters == old.rules().monsters {
            copy_level(level, &old.monsters, &mut self.monsters);
        }
    }

    fn reopen_doors(&mut self, level: usize, old: &Self) {
        let levels = self.levels().clone();
        for part in levels[level].parts_where(|it| matches!(it, Entry::Door { .. } | Entry::Key(_)))
        {
            let mut before = old.levels()[level].parts_at(part.at);
            let was_on =
                before.any(|it| it.entry == part.entry && old.is_on(Switch { level, part: it.id }));
            self.switches[level].set(part.id.index(), was_on);
        }
    }
}

fn copy_level<T: Clone>(level: usize, from: &BTreeMap<Place, T>, to: &mut BTreeMap<Place, T>) {
    to.retain(|place, _| place.level != level);
    let here = from.iter().filter(|(place, _)| place.level == level);
    to.extend(here.map(|(&place, thing)| (place, thing.clone())));
}
