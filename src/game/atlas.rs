//! What the party knows of the dungeon: the cells it has seen, and its own notes.

use std::collections::BTreeMap;

use super::{place::Place, world::World};
use crate::grid::{
    Direction, Grid, Turn,
    cone::{self, Columns, Offset, Onlooker},
};

/// Stands beside one bit for each face of a cell.
const SEEN: u8 = 1 << 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Atlas {
    /// Each level's grid has a margin of one cell, for the walls just outside it.
    seen: BTreeMap<usize, Grid<u8>>,
    notes: BTreeMap<Place, String>,
}

impl Atlas {
    pub(super) fn new(world: &World) -> Self {
        let mut atlas = Self { seen: BTreeMap::new(), notes: BTreeMap::new() };
        atlas.look(world);
        atlas
    }

    fn marks(&self, place: Place) -> u8 {
        let marks = self.seen.get(&place.level).and_then(|grid| grid.get(place.at.shifted(1, 1)));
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

    pub fn note(&self, place: Place) -> Option<&str> {
        self.notes.get(&place).map(String::as_str)
    }

    /// An empty note rubs out the one that was there.
    pub(super) fn write_note(&mut self, place: Place, text: &str) {
        match text.trim() {
            "" => self.notes.remove(&place),
            text => self.notes.insert(place, text.to_owned()),
        };
    }

    /// Adds what lies in view and within arm's reach.
    pub(super) fn look(&mut self, world: &World) {
        let bounds = world.level().bounds().grown(1);
        let seen = self.seen.entry(world.party.place.level);
        let seen = seen.or_insert_with(|| Grid::filled(bounds.width, bounds.height, 0));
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
