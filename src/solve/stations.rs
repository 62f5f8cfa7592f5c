//! The cells where something can be done, the ways to do it, and which of them affect each other.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::survey::{NodeId, Survey};
use crate::{
    game::{Key, Place, RUBBLE_YIELD, THROW_RANGE, World},
    grid::{Direction, Pose},
    map::{Action, Entry, Footing, Part},
    rules::Name,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Step,
    Use,
    Take,
    Put,
    Throw,
}

/// Something that the party can try, and where it must stand to do so.
#[derive(Clone, Copy, Debug)]
pub struct Way {
    pub from: Place,
    pub facing: Direction,
    pub act: Act,
    /// It needs a rock that [`Weights::Ample`] does not vouch for: a party may be able to do it,
    /// but cannot count on it.
    pub is_chancy: bool,
}

/// How the search accounts for the items that can hold down a plate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weights {
    /// No plate matters, or the party has nothing to put on one.
    Unneeded,
    /// Every plate has rubble beside it, so there is always a rock to spare.
    Ample,
    /// Each item is followed from where it lies to where it is left.
    Counted,
}

#[derive(Debug, Default)]
pub struct Station {
    pub ways: Vec<Way>,
    /// The areas that it is worked from or leads to.
    pub areas: Vec<NodeId>,
}

/// Stations that hold the same thread affect each other.
#[derive(PartialEq, Eq, Hash)]
enum Thread {
    Glyph(usize, char),
    Key(Key),
    Item(Name),
    Weight,
    Exit,
}

pub struct Stations {
    pub by_place: IndexMap<Place, Station, FxBuildHasher>,
    /// Pairs of stations, by index, that cannot be searched apart.
    pub links: Vec<(usize, usize)>,
    /// A station that finishes the dungeon. All of them are linked.
    pub exit: Option<usize>,
    pub weights: Weights,
    /// The items that some shrine wants.
    pub wanted: BTreeSet<Name>,
    /// A heap of rubble in each area that has one.
    pub rubble: BTreeMap<NodeId, Place>,
}

impl Stations {
    /// With `count_weights`, rubble is never taken to be [`Weights::Ample`].
    pub fn new(world: &World, survey: &Survey, count_weights: bool) -> Self {
        let live: Vec<(Place, Part)> =
            world.all_parts().filter(|(place, part)| survey.is_live(place.level, *part)).collect();
        let heaps: Vec<Place> =
            world.all_parts().filter(|(_, it)| *it.entry == Entry::Rubble).map(|it| it.0).collect();
        let mut stations = Self {
            by_place: live.iter().map(|(place, _)| (*place, Station::default())).collect(),
            links: Vec::new(),
            exit: None,
            weights: Weights::Unneeded,
            wanted: live
                .iter()
                .filter_map(|(_, part)| part.entry.trigger()?.wants.clone())
                .collect(),
            rubble: heaps.iter().filter_map(|&heap| Some((survey.area(heap)?, heap))).collect(),
        };
        let plates: Vec<Place> =
            live.iter().filter(|it| it.1.entry.is_plate()).map(|it| it.0).collect();
        let has_items =
            !(world.piles.is_empty() && world.party.pack.is_empty() && heaps.is_empty());
        if !plates.is_empty() && has_items {
            let is_ample = !count_weights && stations.is_ample(survey, &plates);
            stations.weights = if is_ample { Weights::Ample } else { Weights::Counted };
        }

        let mut builder = Builder { world, survey, stations, threads: FxHashMap::default() };
        builder.sources(&heaps);
        builder.mechanisms(&live);
        builder.races(&live);
        builder.stations
    }

    fn is_ample(&self, survey: &Survey, plates: &[Place]) -> bool {
        let beside = |plate: &Place| Direction::ALL.map(|way| survey.area(plate.step(way)));
        let mut areas = plates.iter().flat_map(beside).flatten();
        !self.wanted.contains(RUBBLE_YIELD)
            && !self.rubble.is_empty()
            && areas.all(|area| self.rubble.contains_key(&area))
    }
}

struct Builder<'a> {
    world: &'a World,
    survey: &'a Survey,
    stations: Stations,
    /// The first station to take hold of each thread.
    threads: FxHashMap<Thread, usize>,
}

impl Builder<'_> {
    fn station(&mut self, place: Place) -> usize {
        let entry = self.stations.by_place.entry(place);
        let index = entry.index();
        entry.or_default();
        index
    }

    fn tie(&mut self, station: usize, thread: Thread) {
        let first = *self.threads.entry(thread).or_insert(station);
        self.stations.links.push((station, first));
    }

    /// The station is worked from `place`, or leads there.
    fn touch(&mut self, station: usize, place: Place) {
        if let Some(area) = self.survey.area(place) {
            self.stations.by_place[station].areas.push(area);
        } else if self.survey.node(place).is_some() {
            let other = self.station(place);
            self.stations.links.push((station, other));
        }
    }

    fn way(&mut self, station: usize, from: Place, facing: Direction, act: Act) {
        if self.survey.node(from).is_some() {
            self.touch(station, from);
            let has_rubble = |at| {
                self.survey.area(at).is_some_and(|area| self.stations.rubble.contains_key(&area))
            };
            let is_chancy = self.stations.weights == Weights::Ample
                && match act {
                    Act::Throw => !has_rubble(from),
                    Act::Put => !Direction::ALL.into_iter().any(|way| has_rubble(from.step(way))),
                    _ => false,
                };
            self.stations.by_place[station].ways.push(Way { from, facing, act, is_chancy });
        }
    }

    /// Something done to `place` from each side of it that `is_open`.
    fn ways_from_beside(&mut self, place: Place, act: Act, is_open: impl Fn(Direction) -> bool) {
        let station = self.station(place);
        for side in Direction::ALL.into_iter().filter(|&side| is_open(side)) {
            self.way(station, place.step(side), side.opposite(), act);
        }
    }

    /// Something done underfoot, facing away from any alcove or shrine that would be in the way.
    fn way_underfoot(&mut self, place: Place, act: Act) {
        let is_clear = |&facing: &Direction| {
            let mut ahead =
                self.world.levels()[place.level].parts_facing(Pose { at: place.at, facing });
            !ahead.any(|part| matches!(part.entry, Entry::Alcove { .. } | Entry::Shrine(_)))
        };
        if let Some(facing) = Direction::ALL.into_iter().find(is_clear) {
            let station = self.station(place);
            self.way(station, place, facing, act);
        }
    }

    /// Where the items that matter can be had.
    fn sources(&mut self, heaps: &[Place]) {
        let (world, rock) = (self.world, [Name::from(RUBBLE_YIELD)]);
        let piles = world.piles.iter().map(|(&place, pile)| (place, &pile[..]));
        for (place, items) in piles.chain(heaps.iter().map(|&heap| (heap, &rock[..]))) {
            let wanted: Vec<&Name> =
                items.iter().filter(|&item| self.stations.wanted.contains(item)).collect();
            let is_weight = self.stations.weights == Weights::Counted;
            if wanted.is_empty() && !is_weight {
                continue;
            }
            let station = self.station(place);
            wanted.into_iter().for_each(|item| self.tie(station, Thread::Item(item.clone())));
            if is_weight {
                self.tie(station, Thread::Weight);
            }
            if world.levels()[place.level].footing(place.at) == Footing::Floor {
                self.way_underfoot(place, Act::Take);
            } else {
                self.ways_from_beside(place, Act::Use, |_| true);
            }
        }
    }

    fn mechanisms(&mut self, live: &[(Place, Part)]) {
        let mut linked = FxHashSet::default();
        for (place, part) in live {
            let station = self.station(*place);
            let wires = part.entry.trigger().into_iter().flat_map(|trigger| trigger.wires());
            let moved = wires.filter(|(action, _)| *action != Action::Fire).map(|wire| wire.1);
            for glyph in moved.chain(part.entry.inputs().map(|input| input.0)) {
                linked.insert((place.level, glyph));
                self.tie(station, Thread::Glyph(place.level, glyph));
            }
        }
        for cell in live.chunk_by(|a, b| a.0 == b.0) {
            let (place, Part { glyph, .. }) = cell[0];
            let station = self.station(place);
            if linked.contains(&(place.level, glyph)) {
                self.tie(station, Thread::Glyph(place.level, glyph));
            }
            if self.survey.node(place).is_some() {
                self.ways_from_beside(place, Act::Step, |_| true);
                for way in Direction::ALL
                    .into_iter()
                    .filter(|&way| self.survey.area(place.step(way)).is_some())
                {
                    self.way(station, place, way, Act::Step);
                }
            }
            let by_hand =
                |part: &Part| part.entry.lock().is_some() || part.entry.footing() == Footing::Wall;
            self.ways_from_beside(place, Act::Use, |side| {
                cell.iter().any(|(_, it)| by_hand(it) && it.entry.is_on(side))
            });
            cell.iter().for_each(|&(_, part)| self.part(station, place, part));
        }
    }

    /// A teleporter near a timed trigger may be what makes the race winnable, so the two are
    /// searched together. Any that this misses cost time, not truth: a lost race is searched again.
    fn races(&mut self, live: &[(Place, Part)]) {
        const MOST_OF_EACH: usize = 1024;
        let is_teleporter = |it: &&(Place, Part)| matches!(it.1.entry, Entry::Teleporter { .. });
        let teleporters: Vec<Place> =
            live.iter().filter(is_teleporter).map(|it| it.0).take(MOST_OF_EACH).collect();
        let timed =
            live.iter().filter_map(|(place, part)| Some((*place, part.entry.trigger()?.ticks?)));
        for (place, ticks) in timed.take(MOST_OF_EACH) {
            let station = self.station(place);
            let is_near = |other: &&Place| {
                other.level == place.level && other.at.distance(place.at) <= ticks.get().into()
            };
            teleporters.iter().filter(is_near).for_each(|&other| self.touch(station, other));
        }
    }

    fn part(&mut self, station: usize, place: Place, part: Part) {
        let key = if let Entry::Key(name) = part.entry { Some(name) } else { part.entry.lock() };
        if let Some(name) = key {
            self.tie(station, Thread::Key(self.world.key(name, place.level)));
        }
        if let Some(item) = part.entry.trigger().and_then(|trigger| trigger.wants.clone()) {
            self.tie(station, Thread::Item(item));
        }
        let destination = self.world.destination(place.level, part);
        match destination {
            Some(to) => self.touch(station, to),
            None if *part.entry == Entry::StairsDown => {
                self.tie(station, Thread::Exit);
                self.stations.exit = Some(station);
            }
            None => {}
        }
        if self.stations.weights == Weights::Unneeded {
            return;
        }
        if part.entry.is_plate() {
            if self.stations.weights == Weights::Counted {
                self.tie(station, Thread::Weight);
            }
            if matches!(part.entry, Entry::HeldPlate(_)) {
                self.way_underfoot(place, Act::Put);
            }
            self.way_underfoot(place, Act::Take);
        }
        if self.survey.is_throwing_target(self.world, place.level, part) {
            self.throws_at(station, place);
        }
    }

    /// The search does not know whether a plain door stands open, so it throws through none.
    fn throws_at(&mut self, station: usize, target: Place) {
        for side in Direction::ALL {
            for from in std::iter::successors(Some(target), |at| Some(at.step(side)))
                .skip(1)
                .take(THROW_RANGE)
            {
                self.way(station, from, side.opposite(), Act::Throw);
                if self.survey.node(from).is_none()
                    || self.world.parts_at(from).any(|it| *it.entry == Entry::DOOR)
                {
                    break;
                }
            }
        }
    }
}
