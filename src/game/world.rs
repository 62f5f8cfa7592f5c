//! The state of a dungeon.

use std::{collections::BTreeMap, sync::Arc};

use fixedbitset::FixedBitSet;
use serde::{Deserialize, Serialize};

use super::{
    company::Company,
    event::Ending,
    mob::Mob,
    party::{Key, Party},
    place::{Place, Switch},
    ride::Escape,
    status::Tick,
};
use crate::{
    grid::{Pos, Pose},
    map::{Entry, Footing, Level, Part, Trigger},
    rules::{Name, Rules},
};

/// The items in each cell that has any: on its floor, in its alcove or in its chest.
pub type Piles = BTreeMap<Place, Vec<Name>>;

/// A trigger that springs back when `left` runs out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Timer {
    pub switch: Switch,
    pub left: u16,
}

/// What play never changes.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Fabric {
    pub levels: Arc<[Level]>,
    pub rules: Arc<Rules>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World {
    pub(super) fabric: Arc<Fabric>,
    /// For each level, which of its parts are on.
    pub(super) switches: Vec<FixedBitSet>,
    /// With no heroes, a world is only its puzzles: nothing hurts, monsters stand still, and an
    /// attack drives one off. That is what the solver searches.
    pub(super) company: Option<Company>,
    pub(super) clock: Tick,
    pub(super) escape: Option<Escape>,
    // The solver saves and restores these directly. In play, only `apply` writes them.
    pub(crate) party: Party,
    pub(crate) piles: Piles,
    pub(crate) timers: Vec<Timer>,
    pub(crate) ending: Option<Ending>,
    pub(crate) monsters: BTreeMap<Place, Mob>,
}

impl World {
    /// Every part as the maps give it, before any weight has pressed a plate.
    pub(super) fn unsettled(levels: Arc<[Level]>, rules: Arc<Rules>, party: Party) -> Self {
        let (mut switches, mut piles, mut monsters) = (Vec::new(), Piles::new(), BTreeMap::new());
        for (index, level) in levels.iter().enumerate() {
            let mut on = FixedBitSet::with_capacity(level.parts().len());
            for part in level.parts() {
                let place = Place { level: index, at: part.at };
                on.set(part.id.index(), part.entry.starts_on());
                for item in part.entry.contents() {
                    piles.entry(place).or_default().push(item.clone());
                }
                if let Entry::Monster(kind) = part.entry {
                    let pose = Pose { at: part.at, facing: part.at.towards(level.start().at) };
                    let is_posted = level.parts_at(part.at).any(|it| it.entry.heeds_monsters());
                    monsters.insert(place, Mob { is_posted, ..Mob::new(kind, pose, &rules) });
                }
            }
            switches.push(on);
        }
        Self {
            fabric: Arc::new(Fabric { levels, rules }),
            switches,
            company: None,
            clock: 0,
            escape: None,
            party,
            piles,
            monsters,
            timers: Vec::new(),
            ending: None,
        }
    }

    pub fn levels(&self) -> &Arc<[Level]> {
        &self.fabric.levels
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.fabric.rules
    }

    pub fn company(&self) -> Option<&Company> {
        self.company.as_ref()
    }

    /// The level that the party is on.
    pub fn level(&self) -> &Level {
        &self.levels()[self.party.place.level]
    }

    pub fn party(&self) -> &Party {
        &self.party
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// From when the party boards the cart. It stays once the game has ended.
    pub fn escape(&self) -> Option<Escape> {
        self.escape
    }

    /// Whether the party carries a quest item.
    pub fn has_prize(&self) -> bool {
        self.party.pack.iter().any(|item| self.rules().item(item).quest)
    }

    /// Ticks so far. A step, an attack or a wait takes one. The use of hands takes none, unless it
    /// hurts a monster or shuts a door on one.
    pub fn clock(&self) -> Tick {
        self.clock
    }

    pub fn timers(&self) -> &[Timer] {
        &self.timers
    }

    /// A cell of the party's level.
    pub fn here(&self, at: Pos) -> Place {
        self.party.place.moved_to(at)
    }

    pub fn part(&self, switch: Switch) -> Part<'_> {
        self.levels()[switch.level].part(switch.part)
    }

    pub fn place_of(&self, switch: Switch) -> Place {
        Place { level: switch.level, at: self.part(switch).at }
    }

    pub fn parts_at(&self, place: Place) -> impl Iterator<Item = Part<'_>> + Clone {
        self.levels()[place.level].parts_at(place.at)
    }

    /// Every part of every level, from the top down and in reading order.
    pub fn all_parts(&self) -> impl Iterator<Item = (Place, Part<'_>)> {
        let levels = self.levels().iter().enumerate();
        levels.flat_map(|(level, it)| {
            it.parts().map(move |part| (Place { level, at: part.at }, part))
        })
    }

    #[inline]
    pub fn is_on(&self, switch: Switch) -> bool {
        self.switches[switch.level].contains(switch.part.index())
    }

    pub fn pile(&self, place: Place) -> &[Name] {
        self.piles.get(&place).map_or(&[], Vec::as_slice)
    }

    pub fn monster(&self, place: Place) -> Option<&Mob> {
        self.monsters.get(&place)
    }

    pub fn monster_places(&self) -> impl Iterator<Item = Place> {
        self.monsters.keys().copied()
    }

    /// Where the monsters are that are no part of a mechanism.
    pub fn roamers(&self) -> Vec<Place> {
        self.monsters.iter().filter(|(_, mob)| !mob.is_posted).map(|(&place, _)| place).collect()
    }

    /// The key called `name`, as found or needed on `level`.
    pub fn key(&self, name: &Name, level: usize) -> Key {
        Key { name: name.clone(), level: self.levels()[level].map().local_keys.then_some(level) }
    }

    /// The shut door, gate or secret wall, or the soft rock, in a cell.
    pub fn barrier(&self, place: Place) -> Option<Part<'_>> {
        self.parts_at(place)
            .find(|part| part.entry.is_barrier() && !self.is_on(place.switch(part.id)))
    }

    /// Whether a step onto a cell fires a trap.
    pub fn is_trapped(&self, place: Place) -> bool {
        let fires = |it: &Trigger| !it.fires.is_empty();
        self.parts_at(place)
            .any(|part| part.entry.is_plate() && part.entry.trigger().is_some_and(fires))
    }

    /// Whether a cell has a part of this kind that is on, such as a pit that is open.
    pub fn has_active(&self, place: Place, kind: fn(&Entry) -> bool) -> bool {
        self.parts_at(place).any(|part| kind(part.entry) && self.is_on(place.switch(part.id)))
    }

    pub fn can_enter(&self, place: Place) -> bool {
        self.levels()[place.level].is_floor(place.at)
            && self.barrier(place).is_none()
            && self.monster(place).is_none()
    }

    /// Whether a cell stops missiles. They pass between the bars of a gate.
    pub fn is_solid(&self, place: Place) -> bool {
        let is_blind = |part: Part| {
            matches!(part.entry, Entry::Door { .. } | Entry::SecretWall | Entry::SoftRock)
        };
        self.levels()[place.level].footing(place.at) == Footing::Wall
            || self.barrier(place).is_some_and(is_blind)
            || self.parts_at(place).any(|part| part.entry.is_stairs())
    }

    pub fn blocks_sight(&self, place: Place) -> bool {
        self.is_solid(place) || self.parts_at(place).any(|part| *part.entry == Entry::IllusoryWall)
    }

    pub fn stairs_down(&self, level: usize) -> impl Iterator<Item = Place> {
        let stairs = self.levels()[level].parts_where(|entry| *entry == Entry::StairsDown);
        stairs.map(move |part| Place { level, at: part.at })
    }

    /// Where a pit on `level` drops things; `None` if no level lies below.
    pub fn below(&self, level: usize, at: Pos, landing: Option<&Name>) -> Option<Place> {
        let below = self.levels().get(level + 1)?;
        let named = landing.and_then(|name| below.landing(name));
        Some(Place {
            level: level + 1,
            at: named.unwrap_or_else(|| below.nearest_standing_room(at)),
        })
    }

    /// Where stairs, a teleporter or a pit on `level` lead while they work.
    pub fn destination(&self, level: usize, part: Part) -> Option<Place> {
        let (level, at) = match part.entry {
            Entry::Teleporter { to, .. } => {
                (level, *self.levels()[level].cells_marked(*to).first()?)
            }
            Entry::Pit { to, .. } => return self.below(level, part.at, to.as_ref()),
            Entry::StairsDown => {
                let below = self.levels().get(level + 1)?;
                (level + 1, below.entrance().unwrap_or(below.start().at))
            }
            Entry::StairsUp { to } => {
                let above = &self.levels()[level.checked_sub(1)?];
                let named = to.as_ref().and_then(|name| above.landing(name));
                (
                    level - 1,
                    named.or_else(|| above.find(&Entry::StairsDown)).unwrap_or(above.start().at),
                )
            }
            _ => return None,
        };
        Some(Place { level, at })
    }

    /// The same state, with no heroes in it.
    pub(crate) fn puzzles(&self) -> Self {
        Self { company: None, escape: None, ..self.clone() }
    }

    /// The same puzzles, with the party's level as the whole dungeon.
    pub(crate) fn alone(&self) -> Self {
        let index = self.party.place.level;
        let top = |place: &Place| (place.level == index).then_some(Place { level: 0, ..*place });
        let mut party = self.party.clone();
        party.place.level = 0;
        party.keys.retain(|key| *key == self.key(&key.name, index));
        party.keys.iter_mut().for_each(|key| key.level = key.level.map(|_| 0));
        Self {
            fabric: Arc::new(Fabric {
                levels: Arc::from([self.level().clone()]),
                rules: self.rules().clone(),
            }),
            company: None,
            escape: None,
            switches: vec![self.switches[index].clone()],
            party,
            piles: self
                .piles
                .iter()
                .filter_map(|(at, pile)| Some((top(at)?, pile.clone())))
                .collect(),
            monsters: self
                .monsters
                .iter()
                .filter_map(|(at, it)| Some((top(at)?, it.clone())))
                .collect(),
            timers: (self.timers.iter().filter(|timer| timer.switch.level == index))
                .map(|timer| Timer { switch: Switch { level: 0, ..timer.switch }, ..*timer })
                .collect(),
            ..*self
        }
    }
}
