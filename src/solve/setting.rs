//! The state of one puzzle, lifted out of a world and put back into it.

use super::{puzzles::Puzzle, stations::Stations, survey::Survey};
use crate::{
    game::{Event, Key, Mob, Place, Switch, Timer, World},
    grid::{Direction, Pose},
    map::Entry,
    rules::Name,
};

/// Stands for any item that is [`Stations::is_plain`]. No rules file can give an item this name.
pub const PLAIN_WEIGHT: &str = "";

/// Everything about a puzzle that play can change, apart from where the party stands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Setting {
    switches: Vec<u64>,
    pub timers: Vec<Timer>,
    keys: Vec<Key>,
    pub pack: Vec<Name>,
    /// In order of place.
    lying: Vec<(Place, Name)>,
    monsters: Vec<(Place, Name)>,
}

impl Setting {
    pub fn pile(&self, place: Place) -> impl Iterator<Item = &Name> + Clone {
        let from_here = &self.lying[self.lying.partition_point(|(at, _)| *at < place)..];
        from_here.iter().take_while(move |(at, _)| *at == place).map(|(_, item)| item)
    }

    pub fn plain_weights(&self) -> usize {
        self.pack.iter().filter(|item| &***item == PLAIN_WEIGHT).count()
    }
}

/// Which parts of a world belong to one puzzle.
pub struct Scope<'a> {
    /// In order.
    switches: Vec<Switch>,
    /// The cells whose piles matter, in order.
    places: Vec<Place>,
    stations: &'a Stations,
    /// Whether items are followed as weights, and whether there may be others besides.
    pub counts_weights: bool,
    pub has_spare_weights: bool,
    /// The most plain weights that are followed: one for each held plate, and two for each other.
    pub useful_weights: usize,
    pub shrines: usize,
    pub plain: Name,
    pub has_timers: bool,
    /// Nothing here ever shuts a way or carries the party off, so what it can reach only grows.
    pub only_opens: bool,
}

impl<'a> Scope<'a> {
    pub fn new(world: &World, survey: &Survey, stations: &'a Stations, puzzle: &Puzzle) -> Self {
        let place =
            |&station: &usize| *stations.by_place.get_index(station).expect("it is a station").0;
        let mut places: Vec<Place> = puzzle.stations.iter().map(place).collect();
        places.sort_unstable();
        let mut scope = Self {
            switches: Vec::new(),
            places: Vec::new(),
            stations,
            counts_weights: stations.weighing.is_some_and(|it| puzzle.stations.contains(&it)),
            has_spare_weights: stations.has_spare_weights,
            useful_weights: 0,
            shrines: 0,
            plain: PLAIN_WEIGHT.into(),
            has_timers: false,
            only_opens: true,
        };
        for &place in &places {
            let is_chest = |entry: &Entry| matches!(entry, Entry::Chest { .. });
            for part in world
                .parts_at(place)
                .filter(|it| survey.is_live(place.level, *it) || is_chest(it.entry))
            {
                scope.switches.push(place.switch(part.id));
                scope.useful_weights += usize::from(part.entry.is_plate())
                    + usize::from(matches!(part.entry, Entry::Plate(_)));
                scope.shrines += usize::from(matches!(part.entry, Entry::Shrine(_)));
                scope.has_timers |=
                    part.entry.trigger().is_some_and(|trigger| trigger.ticks.is_some());
                scope.only_opens &=
                    only_opens(part.entry) && world.destination(place.level, part).is_none();
            }
        }
        scope.switches.sort_unstable();
        scope.has_spare_weights &= scope.useful_weights > 0;
        Self { places, ..scope }
    }

    /// How many moves one move in this puzzle counts as, since a large setting is slow to copy.
    pub fn cost(&self, setting: &Setting) -> u64 {
        let items = setting.keys.len()
            + setting.pack.len()
            + setting.timers.len()
            + 4 * (setting.lying.len() + setting.monsters.len());
        1 + (self.switches.len() + items) as u64 / 32
    }

    pub fn capture(&self, world: &World, setting: &mut Setting) {
        let word = |switches: &[Switch]| {
            switches.iter().rev().fold(0, |word, &it| word << 1 | u64::from(world.is_on(it)))
        };
        setting.switches.clear();
        setting.switches.extend(self.switches.chunks(64).map(word));
        setting.timers.clone_from(&world.timers);
        setting.timers.retain(|timer| self.switches.binary_search(&timer.switch).is_ok());
        setting.keys.clone_from(&world.party.keys);
        setting.keys.sort_unstable();

        // Without a cap on weights, rubble would give states without end.
        let carried = if self.counts_weights { self.useful_weights } else { 0 };
        let lying = carried.max(self.useful_weights.min(1));
        setting.pack.clear();
        setting.pack.extend(self.essence(&world.party.pack, carried));
        setting.pack.sort_unstable();
        setting.lying.clear();
        for &place in self.places.iter().filter(|_| !world.piles.is_empty()) {
            setting.lying.extend(self.essence(world.pile(place), lying).map(|item| (place, item)));
        }
        setting.lying.sort_unstable();
        setting.monsters.clear();
        for &place in self.places.iter().filter(|_| !world.monsters.is_empty()) {
            if let Some(mob) = world.monster(place).filter(|mob| mob.is_posted) {
                setting.monsters.push((place, mob.kind.clone()));
            }
        }
    }

    /// Up to `most_plain` plain items, and all the others.
    fn essence(&self, items: &[Name], most_plain: usize) -> impl Iterator<Item = Name> {
        let plain = items.iter().filter(|&item| self.stations.is_plain(item)).take(most_plain);
        items
            .iter()
            .filter(|&item| !self.stations.is_plain(item))
            .cloned()
            .chain(plain.map(|_| self.plain.clone()))
    }

    pub fn restore(&self, setting: &Setting, world: &mut World) {
        for (index, &switch) in self.switches.iter().enumerate() {
            world.apply(&Event::Switched {
                switch,
                on: setting.switches[index / 64] >> (index % 64) & 1 == 1,
            });
        }
        world.timers.clone_from(&setting.timers);
        world.party.keys.clone_from(&setting.keys);
        world.party.pack.clone_from(&setting.pack);
        world.monsters.clear();
        for (place, kind) in &setting.monsters {
            let mob =
                Mob::new(kind, Pose { at: place.at, facing: Direction::North }, world.rules());
            world.monsters.insert(*place, Mob { is_posted: true, ..mob });
        }
        world.piles.clear();
        for (at, item) in &setting.lying {
            world.piles.entry(*at).or_default().push(item.clone());
        }
    }
}

fn only_opens(entry: &Entry) -> bool {
    match entry {
        Entry::Button(it) | Entry::Shrine(it) => {
            it.toggles.is_empty() && it.closes.is_empty() && it.ticks.is_none()
        }
        Entry::Gate { unless, .. } => unless.is_empty(),
        Entry::Pit { .. } => false,
        _ => !entry.is_input(),
    }
}
