//! Bosses: where they are, how far they go, and whether their guard is up.

use super::{place::Place, world::World};
use crate::{
    grid::{Direction, Flood, Pos},
    map::Entry,
    rules::{Condition, Guard},
};

/// How far a lair can reach from where its boss was put, in cells.
const LAIR_RADIUS: i32 = 8;

impl World {
    /// Where the boss of the party's level is.
    pub fn boss(&self) -> Option<Place> {
        let is_boss = |(_, entry): &(char, Entry)| match entry {
            Entry::Monster(kind) => self.rules().monster(kind).is_boss(),
            _ => false,
        };
        self.level().entries().iter().any(is_boss).then_some(())?;
        let [first, last] = [i32::MIN, i32::MAX].map(|x| self.here(Pos::new(x, 0)));
        let mut mobs = self.monsters.range(first..last);
        mobs.find(|(_, mob)| self.kind_of(mob).is_boss()).map(|(&place, _)| place)
    }

    /// The floor round `home` as far as the doorways.
    pub fn lair(&self, home: Place) -> Flood {
        let level = &self.levels()[home.level];
        Flood::new(home.at.surroundings(LAIR_RADIUS), [home.at], |at| {
            level.is_floor(at) && !level.parts_at(at).any(|part| part.entry.is_barrier())
        })
    }

    /// Each lit sconce in a lair, as the cell before it and the way to face.
    pub fn flames(&self, home: Place) -> Vec<(Pos, Direction)> {
        let lair = self.lair(home);
        let faces = lair.order().iter().flat_map(|&at| Direction::ALL.map(|way| (at, way)));
        let is_lit = |&(at, way): &(Pos, Direction)| {
            self.parts_at(home.moved_to(at.step(way))).any(|part| {
                matches!(part.entry, Entry::Sconce { .. })
                    && part.entry.is_on(way.opposite())
                    && self.is_on(home.switch(part.id))
            })
        };
        faces.filter(is_lit).collect()
    }

    /// Whether a boss's guard is up.
    pub fn is_guarded(&self, place: Place) -> bool {
        let Some(mob) = self.monster(place) else { return false };
        let is_exposed = mob.status.has(Condition::Exposed, self.clock());
        match self.kind_of(mob).guard {
            None => false,
            Some(Guard::Flames) => !self.flames(place.moved_to(mob.home)).is_empty(),
            Some(Guard::Depths) => !is_exposed && mob.windup.is_none(),
            Some(Guard::Shell | Guard::Heat) => !is_exposed,
        }
    }
}
