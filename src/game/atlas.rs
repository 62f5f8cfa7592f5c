//! What the party knows of the dungeon: the cells it has seen, and its own notes.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{
    event::Event,
    place::{Place, Switch},
    world::World,
};
use crate::{
    grid::{
        Direction, Grid, Pos, Turn,
        cone::{self, Columns, Offset, Onlooker},
    },
    map::Level,
};

/// Stands beside one bit for each face of a cell.
const SEEN: u8 = 1 << 4;
/// Seen from every side.
const KNOWN: u8 = SEEN | (SEEN - 1);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Atlas {
    /// Each level's grid has a margin of one cell, for the walls just outside it.
    seen: BTreeMap<usize, Sheet>,
    /// The secrets that a spell has given away.
    unveiled: BTreeSet<Switch>,
    notes: BTreeMap<Place, String>,
}

/// The marks of one level. It is stored as rows of one letter for each cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
struct Sheet(Grid<u8>);

impl Sheet {
    fn filled(level: &Level, marks: u8) -> Self {
        let bounds = level.bounds().grown(1);
        Self(Grid::filled(bounds.width, bounds.height, marks))
    }
}

impl From<Sheet> for Vec<String> {
    fn from(Sheet(grid): Sheet) -> Self {
        grid.rows().map(|row| row.iter().map(|marks| char::from(marks | b'@')).collect()).collect()
    }
}

impl TryFrom<Vec<String>> for Sheet {
    type Error = &'static str;

    fn try_from(rows: Vec<String>) -> Result<Self, Self::Error> {
        let width = rows.first().map_or(0, String::len);
        if rows.iter().any(|row| row.len() != width) {
            return Err("the rows of the automap differ in length");
        }
        let blank = Grid::filled(width as i32, rows.len() as i32, ());
        Ok(Self(blank.map(|at, ()| rows[at.y as usize].as_bytes()[at.x as usize] & !b'@')))
    }
}

impl Atlas {
    /// Whether it names only cells and parts that the world has.
    pub(super) fn fits(&self, world: &World) -> bool {
        let is_of_level = |(&level, Sheet(grid)): (&usize, &Sheet)| {
            let corner = Pos::new(grid.width() - 2, grid.height() - 2);
            world
                .levels()
                .get(level)
                .is_some_and(|it| corner == Pos::new(it.bounds().width, it.bounds().height))
        };
        self.seen.iter().all(is_of_level)
            && self.has_visited(world.party.place.level)
            && self.unveiled.iter().all(|&switch| world.has_switch(switch))
    }

    fn marks(&self, place: Place) -> u8 {
        let marks = self.seen.get(&place.level).and_then(|it| it.0.get(place.at.shifted(1, 1)));
        marks.copied().unwrap_or_default()
    }

    pub fn has_seen(&self, place: Place) -> bool {
        self.marks(place) != 0
    }

    pub fn has_seen_face(&self, place: Place, face: Direction) -> bool {
        self.marks(place) & 1 << face as u8 != 0
    }

    pub fn has_visited(&self, level: usize) -> bool {
        self.seen.contains_key(&level)
    }

    pub fn is_unveiled(&self, switch: Switch) -> bool {
        self.unveiled.contains(&switch)
    }

    pub fn note(&self, place: Place) -> Option<&str> {
        self.notes.get(&place).map(String::as_str)
    }

    /// Takes in one command's events, and the view that they left.
    pub(super) fn learn(&mut self, world: &World, events: &[Event]) {
        self.look(world);
        for event in events {
            match event {
                Event::Noted(place, text) if text.is_empty() => _ = self.notes.remove(place),
                Event::Noted(place, text) => _ = self.notes.insert(*place, text.clone()),
                Event::Charted(radius) => self.chart(world, (*radius).into()),
                Event::Unveiled(switch) => {
                    self.unveiled.insert(*switch);
                    self.reveal(world.place_of(*switch));
                }
                _ => {}
            }
        }
    }

    /// What still holds once the levels of `old` have become those of `new`.
    pub(super) fn carried_over(&self, old: &World, new: &World) -> Self {
        let resized = |(&level, Sheet(marks)): (&usize, &Sheet)| {
            let Sheet(blank) = Sheet::filled(new.levels().get(level)?, 0);
            Some((level, Sheet(blank.map(|at, _| marks.get(at).copied().unwrap_or(0)))))
        };
        let mut atlas =
            Self { seen: self.seen.iter().filter_map(resized).collect(), ..self.clone() };
        atlas.unveiled.retain(|it| old.levels().get(it.level) == new.levels().get(it.level));
        atlas.notes.retain(|&place, _| new.has_place(place));
        atlas
    }

    pub(super) fn reveal_all(&mut self, world: &World) {
        self.seen = world.levels().iter().map(|it| Sheet::filled(it, KNOWN)).enumerate().collect();
        let secrets = world.all_parts().filter(|(_, part)| part.entry.is_secret());
        self.unveiled.extend(secrets.map(|(place, part)| place.switch(part.id)));
    }

    fn reveal(&mut self, place: Place) {
        let sheet = self.seen.get_mut(&place.level);
        if let Some(marks) = sheet.and_then(|it| it.0.get_mut(place.at.shifted(1, 1))) {
            *marks = KNOWN;
        }
    }

    /// Every floor within `radius` of the party, with its walls.
    fn chart(&mut self, world: &World, radius: i32) {
        let floors = world.party.place.at.surroundings(radius).cells();
        for floor in floors.filter(|&at| world.level().is_floor(at)) {
            let walls = floor.neighbours().map(|(_, at)| at).into_iter();
            for at in walls.filter(|&at| !world.level().is_floor(at)).chain([floor]) {
                self.reveal(world.here(at));
            }
        }
    }

    /// Adds what lies in view and within arm's reach.
    pub(super) fn look(&mut self, world: &World) {
        let seen = self.seen.entry(world.party.place.level);
        let Sheet(seen) = seen.or_insert_with(|| Sheet::filled(world.level(), 0));
        let mut surveyor = Surveyor { world, seen };
        for side in Turn::ALL {
            surveyor.sees_past(Offset { lane: 0, row: 0 }, side, Columns::ALL);
        }
        cone::sweep(&mut surveyor);
    }
}

struct Surveyor<'a> {
    world: &'a World,
    seen: &'a mut Grid<u8>,
}

impl Surveyor<'_> {
    fn mark(&mut self, cell: Offset, marks: u8) -> Place {
        let at = self.world.party.pose().cell(cell.lane, cell.row);
        if let Some(known) = self.seen.get_mut(at.shifted(1, 1)) {
            *known |= marks;
        }
        self.world.here(at)
    }
}

impl Onlooker for Surveyor<'_> {
    /// The walls round a cell come with it, or rooms would be drawn with ragged edges.
    fn sees_into(&mut self, cell: Offset, _: Columns) {
        self.mark(cell, SEEN);
        for beside in Turn::ALL.map(|side| cell.beyond(side)) {
            if self.world.blocks_sight(self.mark(beside, 0)) {
                self.mark(beside, SEEN);
            }
        }
    }

    fn sees_past(&mut self, cell: Offset, side: Turn, _: Columns) -> bool {
        let face = self.world.party.facing.turned(side).opposite();
        let place = self.mark(cell.beyond(side), SEEN | 1 << face as u8);
        !self.world.blocks_sight(place)
    }
}
