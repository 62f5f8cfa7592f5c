//! The cells where something can be done, the ways to do it, and which of them affect each other.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    sync::Arc,
};

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::{
    rigour::{Rigour, Weights},
    survey::{NodeId, Survey},
};
use crate::{
    game::{Key, Place, RUBBLE_YIELD, THROW_RANGE, World},
    grid::{Direction, Pose},
    map::{Entry, Footing, Part},
    rules::{Name, Rules},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Step,
    Use,
    Take,
    Put,
    Throw,
    Attack,
}

/// Something that the party can try, and where it must stand to do so.
#[derive(Clone, Copy, Debug)]
pub struct Way {
    pub from: Place,
    pub facing: Direction,
    pub act: Act,
    /// Whether a rock for it can always be had from rubble.
    pub has_rubble: bool,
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
    /// Between the bosses of a level and its stairs down.
    Seal(usize),
    Exit,
}

pub struct Stations {
    pub by_place: IndexMap<Place, Station, FxBuildHasher>,
    /// Pairs of stations, by index, that cannot be searched apart.
    pub links: Vec<(usize, usize)>,
    /// A station that finishes the dungeon. All of them are linked.
    pub exit: Option<usize>,
    /// The stairs down that cannot be stepped on while a boss of their level lives.
    pub sealed: BTreeSet<Place>,
    /// One of the stations whose items are followed as weights. All of them are linked.
    pub weighing: Option<usize>,
    /// Whether the party may have weights that are not followed.
    pub has_spare_weights: bool,
    /// The items that some shrine wants.
    pub wanted: BTreeSet<Name>,
    /// A heap of rubble in each area that has one.
    pub rubble: BTreeMap<NodeId, Place>,
    rules: Arc<Rules>,
}

impl Stations {
    /// Whether an item is as good a weight as any other: nothing wants it, and it can be thrown.
    pub fn is_plain(&self, item: &Name) -> bool {
        !self.wanted.contains(item) && self.rules.can_throw(item)
    }

    pub fn new(world: &World, survey: &Survey, rigour: Rigour) -> Self {
        let live: Vec<(Place, Part)> =
            world.all_parts().filter(|(place, part)| survey.is_live(place.level, *part)).collect();
        let heaps: Vec<Place> =
            world.all_parts().filter(|(_, it)| *it.entry == Entry::Rubble).map(|it| it.0).collect();
        let mut stations = Self {
            by_place: live.iter().map(|(place, _)| (*place, Station::default())).collect(),
            links: Vec::new(),
            exit: None,
            sealed: BTreeSet::new(),
            weighing: None,
            has_spare_weights: false,
            wanted: live
                .iter()
                .filter_map(|(_, part)| part.entry.trigger()?.wants.clone())
                .collect(),
            rubble: heaps.iter().filter_map(|&heap| Some((survey.area(heap)?, heap))).collect(),
            rules: world.rules().clone(),
        };
        if stations.wanted.contains(RUBBLE_YIELD) {
            stations.rubble.clear();
        }
        let plates: Vec<Place> =
            live.iter().filter(|it| it.1.entry.is_plate()).map(|it| it.0).collect();
        let has_items =
            !(world.piles.is_empty() && world.party.pack.is_empty() && heaps.is_empty());
        // An offering that can be thrown can be lost, so it has to be followed.
        let is_at_risk = stations.wanted.iter().any(|item| world.rules().can_throw(item));
        let weights =
            rigour.weights.max(if is_at_risk { Weights::Nearest } else { Weights::Spare });
        let weights = (has_items && !plates.is_empty()).then_some(weights);
        stations.has_spare_weights = weights.is_some_and(|weights| weights < Weights::Counted);

        let follows_every_plate = is_at_risk || weights == Some(Weights::Counted);
        let mut builder = Builder {
            world,
            survey,
            stations,
            weights,
            follows_every_plate,
            threads: FxHashMap::default(),
        };
        builder.sources(&heaps, &plates);
        builder.mechanisms(&live);
        builder.seals();
        builder.races(&live, rigour.joins_races);
        for place in open_ends(world).filter(|_| rigour.joins_pits) {
            let station = builder.station(place);
            builder.tie(station, Thread::Exit);
        }
        Self { weighing: builder.threads.get(&Thread::Weight).copied(), ..builder.stations }
    }
}

/// The pits of the last level, which lead out of the dungeon.
pub fn open_ends(world: &World) -> impl Iterator<Item = Place> {
    let level = world.levels().len() - 1;
    world.levels()[level].parts_where(Entry::is_pit).map(move |pit| Place { level, at: pit.at })
}

struct Builder<'a> {
    world: &'a World,
    survey: &'a Survey,
    stations: Stations,
    /// `None` if no plate matters, or there is nothing to put on one.
    weights: Option<Weights>,
    /// Whether followed items are followed onto plates that have rubble beside them, too.
    follows_every_plate: bool,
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

    fn has_rubble(&self, place: Place) -> bool {
        self.survey.area(place).is_some_and(|area| self.stations.rubble.contains_key(&area))
    }

    fn has_rubble_beside(&self, place: Place) -> bool {
        Direction::ALL.into_iter().any(|way| self.has_rubble(place.step(way)))
    }

    fn way(&mut self, station: usize, from: Place, facing: Direction, act: Act) {
        if self.survey.node(from).is_some() {
            self.touch(station, from);
            let has_rubble =
                if act == Act::Put { self.has_rubble_beside(from) } else { self.has_rubble(from) };
            self.stations.by_place[station].ways.push(Way { from, facing, act, has_rubble });
        }
    }

    /// Those with a trap come last, since the search takes the first way that serves.
    fn sides(&self, place: Place) -> [Direction; 4] {
        let mut sides = Direction::ALL;
        sides.sort_by_key(|&side| self.world.is_trapped(place.step(side)));
        sides
    }

    /// Something done to `place` from each side of it that `is_open`.
    fn ways_from_beside(&mut self, place: Place, act: Act, is_open: impl Fn(Direction) -> bool) {
        let station = self.station(place);
        for side in self.sides(place).into_iter().filter(|&side| is_open(side)) {
            self.way(station, place.step(side), side.opposite(), act);
        }
    }

    /// Steps into a cell that is a node of its own, and out of it into each area.
    fn ways_across(&mut self, place: Place) {
        if self.survey.node(place).is_some() {
            let station = self.station(place);
            self.ways_from_beside(place, Act::Step, |_| true);
            for way in self
                .sides(place)
                .into_iter()
                .filter(|&way| self.survey.area(place.step(way)).is_some())
            {
                self.way(station, place, way, Act::Step);
            }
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

    /// For each plate without rubble, two piles: from an area that it touches if there are any.
    fn piles_near(&self, plates: &[Place]) -> BTreeSet<Place> {
        const MOST_PLATES: usize = 16;
        let areas_by = |place: Place| {
            Direction::ALL.into_iter().filter_map(move |way| self.survey.area(place.step(way)))
        };
        let nearest_two = |&plate: &Place| {
            let is_apart =
                |pile| !areas_by(pile).any(|area| areas_by(plate).any(|own| own == area));
            let mut piles: Vec<Place> = self.world.piles.keys().copied().collect();
            piles.sort_by_cached_key(|&pile| {
                (plate.level.abs_diff(pile.level), is_apart(pile), plate.at.distance(pile.at))
            });
            piles.into_iter().take(2)
        };
        plates
            .iter()
            .filter(|&&plate| !self.has_rubble_beside(plate))
            .take(MOST_PLATES)
            .flat_map(nearest_two)
            .collect()
    }

    /// Where the items that matter can be had.
    fn sources(&mut self, heaps: &[Place], plates: &[Place]) {
        let near =
            self.piles_near(if self.weights == Some(Weights::Nearest) { plates } else { &[] });
        let (world, rock) = (self.world, [Name::from(RUBBLE_YIELD)]);
        let piles = world.piles.iter().map(|(&place, pile)| (place, &pile[..]));
        for (place, items) in piles.chain(heaps.iter().map(|&heap| (heap, &rock[..]))) {
            let wanted: Vec<&Name> =
                items.iter().filter(|&item| self.stations.wanted.contains(item)).collect();
            let is_at_risk = self.weights.is_some()
                && wanted.iter().any(|item| self.world.rules().can_throw(item));
            let is_weight =
                self.weights == Some(Weights::Counted) || is_at_risk || near.contains(&place);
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
            let moved = part.entry.trigger().into_iter().flat_map(|trigger| trigger.moved());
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
            self.ways_across(place);
            let by_hand =
                |part: &Part| part.entry.lock().is_some() || part.entry.footing() == Footing::Wall;
            self.ways_from_beside(place, Act::Use, |side| {
                cell.iter().any(|(_, it)| by_hand(it) && it.entry.is_on(side))
            });
            if cell.iter().any(|(_, part)| part.entry.heeds_monsters())
                && self.world.monster_places().next().is_some()
            {
                self.ways_from_beside(place, Act::Attack, |_| true);
            }
            cell.iter().for_each(|&(_, part)| self.part(station, place, part));
        }
    }

    fn seals(&mut self) {
        for bosses in self.survey.bosses.chunk_by(|a, b| a.level == b.level) {
            let level = bosses[0].level;
            for &boss in bosses {
                self.ways_across(boss);
                self.ways_from_beside(boss, Act::Attack, |_| true);
            }
            self.stations.sealed.extend(self.world.stairs_down(level));
            for place in self.world.stairs_down(level).chain(bosses.iter().copied()) {
                let station = self.station(place);
                self.tie(station, Thread::Seal(level));
            }
        }
    }

    /// Links each timed trigger with the stations that can be reached in its time: all of them if
    /// `is_thorough`, and otherwise only the teleporters, which are the likeliest short cuts.
    fn races(&mut self, live: &[(Place, Part)], is_thorough: bool) {
        // Races that cross would be searched together anyway, so no cell is explored again for
        // another race unless that one has more time left there.
        let mut visits: FxHashMap<Place, (usize, u16)> = FxHashMap::default();
        for (trigger, ticks) in
            live.iter().filter_map(|(place, part)| Some((*place, part.entry.trigger()?.ticks?)))
        {
            let station = self.station(trigger);
            let starts = Direction::ALL.map(|way| trigger.step(way)).into_iter().chain([trigger]);
            let mut pending: VecDeque<(Place, u16)> =
                starts.map(|place| (place, ticks.get())).collect();
            while let Some((place, left)) = pending.pop_front() {
                let is_open = self.survey.area(place).is_some();
                let is_teleporter =
                    || self.world.parts_at(place).any(|it| it.entry.is_teleporter());
                if self.survey.node(place).is_none() || !(is_open || is_thorough || is_teleporter())
                {
                    continue;
                }
                if let Some(&(other, had)) = visits.get(&place) {
                    self.stations.links.extend((other != station).then_some((station, other)));
                    if had >= left {
                        continue;
                    }
                }
                visits.insert(place, (station, left));
                if !is_open {
                    self.touch(station, place);
                }
                let carried = self
                    .world
                    .parts_at(place)
                    .filter_map(|part| self.world.destination(place.level, part));
                carried.for_each(|to| pending.push_front((to, left)));
                pending.extend(
                    left.checked_sub(1)
                        .into_iter()
                        .flat_map(|left| Direction::ALL.map(|way| (place.step(way), left))),
                );
            }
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
        if self.weights.is_none() {
            return;
        }
        if part.entry.is_plate() {
            if self.follows_every_plate
                || (self.weights == Some(Weights::Nearest) && !self.has_rubble_beside(place))
            {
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
