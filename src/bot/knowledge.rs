//! The level as the party knows it, in a form that the solver can search.
//!
//! All that has not been seen is wall, and each goal is made a way out. The solver then finds a way
//! to a goal by the mechanisms that have been seen. So the bot takes in at a glance how those are
//! wired, where a player would try them.

use std::collections::BTreeSet;

use super::sight::Sight;
use crate::{
    game::{Event, Place, Switch, Timer, World},
    grid::{Pos, Pose},
    map::{Entry, Footing, Level, Map},
    rules::Name,
};

/// Glyphs that no map uses, since they are not characters for interchange.
const ROCK: char = '\u{fdd0}';
const GOAL: char = '\u{fdd1}';

impl Sight<'_> {
    fn is_known(self, at: Pos) -> bool {
        let level = self.world.level();
        self.has_seen(at)
            && (level.footing(at) != Footing::Wall
                || self.parts(at).count() == level.parts_at(at).len())
    }

    /// Whether a cell has not been seen, and one that can be entered lies beside it.
    pub fn is_frontier(self, at: Pos) -> bool {
        let is_open = |(_, next): (_, Pos)| {
            self.has_seen(next)
                && self.world.level().is_floor(next)
                && self.world.soft_rock(self.world.here(next)).is_none()
                && !self.world.level().parts_at(next).any(|part| part.entry.is_stairs())
        };
        !self.has_seen(at) && at.neighbours().into_iter().any(is_open)
    }

    /// Where the teleporters that have been seen lead, if the party has not seen that.
    pub fn unknown_destinations(self) -> impl Iterator<Item = Pos> {
        let level = self.world.party().place.level;
        let teleporters = self.world.level().parts_where(Entry::is_teleporter);
        let seen = teleporters.filter(move |part| self.has_seen(part.at));
        seen.filter_map(move |part| Some(self.world.destination(level, part)?.at))
            .filter(move |&at| !self.has_seen(at))
    }

    fn known_map(self, goals: &BTreeSet<Pos>) -> Map {
        let level = self.world.level();
        let mut map = level.map().clone();
        let is_destination = |glyph| {
            level
                .entries()
                .iter()
                .any(|(_, it)| matches!(it, Entry::Teleporter { to, .. } if *to == glyph))
        };
        map.grid = level.map().grid.map(|at, &glyph| match goals.contains(&at) {
            true if is_destination(glyph) => {
                map.legend.insert(glyph, vec![Entry::StairsDown]);
                glyph
            }
            true => GOAL,
            false if level.parts_at(at).any(|part| *part.entry == Entry::StairsDown) => ROCK,
            false if self.is_known(at) => glyph,
            false => ROCK,
        });
        let is_lost = |glyph| level.cells_marked(glyph).iter().any(|&at| map.grid[at] != glyph);
        for entry in map.legend.values_mut().flatten() {
            match entry {
                Entry::Teleporter { to, .. } if is_lost(*to) => *entry = Entry::Pillar,
                _ if entry.inputs().any(|(glyph, _)| is_lost(glyph)) => *entry = Entry::GATE,
                _ => {}
            }
        }
        map.legend.extend([(ROCK, vec![Entry::WALL]), (GOAL, vec![Entry::StairsDown])]);
        map
    }

    /// A world of one level, in the state that the real one is in.
    pub fn known_world(self, goals: &BTreeSet<Pos>) -> World {
        let (real, rules) = (self.world.alone(), self.world.rules());
        let levels = [Level::new(self.known_map(goals))].into();
        let pose = Pose { at: self.here, facing: real.party().facing };
        let mut known = World::under(rules.clone(), levels, 0, pose);
        let is_kept = |place: &Place| self.is_known(place.at) && !goals.contains(&place.at);

        known.timers.clear();
        for part in known.levels().clone()[0].parts() {
            let place = Place { level: 0, at: part.at };
            let nth = known.parts_at(place).take_while(|other| other.id != part.id).count();
            let Some(twin) = real.parts_at(place).nth(nth).filter(|_| is_kept(&place)) else {
                continue;
            };
            let (switch, twin) = (Switch { level: 0, part: part.id }, place.switch(twin.id));
            known.apply(&Event::Switched { switch, on: real.is_on(twin) });
            let timers = real.timers().iter().filter(|timer| timer.switch == twin);
            known.timers.extend(timers.map(|timer| Timer { switch, ..*timer }));
        }
        // It leaves only worthless things on plates.
        let is_spare = |item: &Name| {
            let item = rules.item(item);
            !item.is_of_use() && !item.precious
        };
        let (mut party, mut piles, mut monsters) =
            (real.party.clone(), real.piles.clone(), real.monsters.clone());
        party.pack.retain(|item| is_spare(item) || real.level().wants(item));
        piles.retain(|place, _| is_kept(place));
        monsters.retain(|place, mob| is_kept(place) && mob.is_posted);
        (known.party, known.piles, known.monsters) = (party, piles, monsters);
        known
    }
}
