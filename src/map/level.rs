//! A map, indexed for play.

use std::ops::Range;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{
    entry::{Entry, Footing},
    layout::Map,
    nearest::Nearest,
};
use crate::{
    grid::{Direction, Grid, Pos, Pose, Rect},
    rules::Name,
};

/// Numbers the parts of one level, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PartId(u32);

impl PartId {
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// One entry of the legend, at one cell.
#[derive(Clone, Copy, Debug)]
pub struct Part<'a> {
    pub id: PartId,
    pub at: Pos,
    pub glyph: char,
    pub entry: &'a Entry,
    /// Its place in [`Level::entries`], which parts with the same glyph share.
    pub entry_index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Cell {
    footing: Footing,
    parts: u16,
    first_part: u32,
}

impl Cell {
    const WALL: Self = Self { footing: Footing::Wall, parts: 0, first_part: 0 };
}

/// What one glyph means, and where it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Group {
    entries: Range<u32>,
    footing: Footing,
    cells: Vec<Pos>,
    /// The entries of the gates that wait on it.
    watchers: Vec<usize>,
}

/// Everything about a level that play never changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    map: Map,
    cells: Grid<Cell>,
    /// The cell and the index into `entries` of each part. Plain wall and floor have no parts.
    parts: Vec<(Pos, u32)>,
    entries: Vec<(char, Entry)>,
    groups: FxHashMap<char, Group>,
    clockwork: Vec<PartId>,
    landings: FxHashMap<Name, Pos>,
    standing_room: Nearest,
    start: Pose,
}

impl Level {
    /// Indexes any map. A glyph that means nothing is a wall; [`read`](super::read) reports it.
    pub fn new(map: Map) -> Self {
        let (mut parts, mut entries) = (Vec::new(), Vec::new());
        let mut groups = FxHashMap::default();
        let plain_footing = map.plain_footing();
        let cells = map.grid.map(|at, &glyph| match plain_footing(glyph) {
            Some(footing) => Cell { footing, ..Cell::WALL },
            None => {
                let group = groups.entry(glyph).or_insert_with(|| {
                    let (meaning, first) = (map.meaning(glyph).unwrap_or(&[]), entries.len());
                    entries.extend(meaning.iter().map(|entry| (glyph, entry.clone())));
                    Group {
                        entries: first as u32..entries.len() as u32,
                        footing: meaning.iter().map(Entry::footing).max().unwrap_or(Footing::Wall),
                        cells: Vec::new(),
                        watchers: Vec::new(),
                    }
                });
                group.cells.push(at);
                let first_part = parts.len() as u32;
                parts.extend(group.entries.clone().map(|entry| (at, entry)));
                Cell { footing: group.footing, parts: group.entries.len() as u16, first_part }
            }
        });
        let mut landings = FxHashMap::default();
        for (index, (glyph, entry)) in entries.iter().enumerate() {
            if let Entry::Landing(name) = entry {
                landings.entry(name.clone()).or_insert(groups[glyph].cells[0]);
            }
            for (input, _) in entry.inputs() {
                groups.entry(input).and_modify(|group| group.watchers.push(index));
            }
        }
        let start = Pose { at: Pos::default(), facing: Direction::North };
        let mut level = Self {
            map,
            cells,
            parts,
            entries,
            groups,
            clockwork: Vec::new(),
            landings,
            standing_room: Nearest::default(),
            start,
        };
        let is_clockwork = |entry: &Entry| entry.trap().is_some_and(|trap| trap.every.is_some());
        level.clockwork = level.parts_where(is_clockwork).map(|part| part.id).collect();
        let at = level.find(&Entry::Start).or_else(|| level.entrance());
        let at = at.unwrap_or_default();
        level.start = Pose { at, facing: level.map.facing.unwrap_or_else(|| level.way_out(at)) };
        level
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    pub fn into_map(self) -> Map {
        self.map
    }

    pub fn bounds(&self) -> Rect {
        self.cells.bounds()
    }

    /// Where a party that does not come by the stairs begins.
    pub fn start(&self) -> Pose {
        self.start
    }

    /// Everything outside the grid is wall.
    #[inline]
    pub fn footing(&self, at: Pos) -> Footing {
        self.cells.get(at).map_or(Footing::Wall, |cell| cell.footing)
    }

    /// Whether the party could ever stand here, doors and gates aside.
    #[inline]
    pub fn is_floor(&self, at: Pos) -> bool {
        self.footing(at) == Footing::Floor
    }

    /// The first open side of north, east, south and west.
    pub fn way_out(&self, at: Pos) -> Direction {
        Direction::ALL
            .into_iter()
            .find(|&way| self.is_floor(at.step(way)))
            .unwrap_or(Direction::North)
    }

    #[inline]
    pub fn part(&self, id: PartId) -> Part<'_> {
        let (at, entry_index) = self.parts[id.index()];
        let (glyph, entry) = &self.entries[entry_index as usize];
        Part { id, at, glyph: *glyph, entry, entry_index: entry_index as usize }
    }

    pub fn parts(&self) -> impl ExactSizeIterator<Item = Part<'_>> {
        (0..self.parts.len() as u32).map(|id| self.part(PartId(id)))
    }

    #[inline]
    pub fn parts_at(&self, at: Pos) -> impl ExactSizeIterator<Item = Part<'_>> + Clone {
        let Cell { first_part, parts, .. } = *self.cells.get(at).unwrap_or(&Cell::WALL);
        (first_part..first_part + u32::from(parts)).map(|id| self.part(PartId(id)))
    }

    /// The parts of the cell ahead that show on the face turned to `pose`.
    pub fn parts_facing(&self, pose: Pose) -> impl Iterator<Item = Part<'_>> + Clone {
        self.parts_at(pose.ahead()).filter(move |part| part.entry.is_on(pose.facing.opposite()))
    }

    /// Each entry that is in use, once, with its glyph.
    pub fn entries(&self) -> &[(char, Entry)] {
        &self.entries
    }

    /// The cells that hold a glyph, unless it is plain wall or floor.
    pub fn cells_marked(&self, glyph: char) -> &[Pos] {
        self.groups.get(&glyph).map_or(&[], |group| &group.cells)
    }

    pub fn parts_marked(&self, glyph: char) -> impl Iterator<Item = Part<'_>> {
        self.cells_marked(glyph).iter().flat_map(|&at| self.parts_at(at))
    }

    /// The parts whose entry passes `test`, found without visiting the others.
    pub fn parts_where(&self, test: impl Fn(&Entry) -> bool) -> impl Iterator<Item = Part<'_>> {
        let chosen = self.entries.iter().enumerate().filter(move |(_, (_, entry))| test(entry));
        chosen.flat_map(|(index, _)| self.parts_of_entry(index))
    }

    fn parts_of_entry(&self, index: usize) -> impl Iterator<Item = Part<'_>> {
        self.parts_marked(self.entries[index].0).filter(move |part| part.entry_index == index)
    }

    pub fn gates_waiting_on(&self, glyph: char) -> impl Iterator<Item = Part<'_>> {
        let watchers = self.groups.get(&glyph).into_iter().flat_map(|group| &group.watchers);
        watchers.flat_map(|&index| self.parts_of_entry(index))
    }

    /// Whether a trigger does more than fire traps.
    pub fn is_wired(&self, part: Part) -> bool {
        part.entry.trigger().is_some_and(|it| it.moved().next().is_some())
            || self.gates_waiting_on(part.glyph).next().is_some()
    }

    /// Whether a shrine here asks for an item.
    pub fn wants(&self, item: &str) -> bool {
        self.entries
            .iter()
            .filter_map(|(_, it)| it.trigger()?.wants.as_deref())
            .any(|it| it == item)
    }

    /// The traps that fire by themselves.
    pub fn clockwork(&self) -> impl Iterator<Item = Part<'_>> {
        self.clockwork.iter().map(|&id| self.part(id))
    }

    /// The first cell that holds `entry`.
    pub fn find(&self, entry: &Entry) -> Option<Pos> {
        self.parts_where(|other| other == entry).next().map(|part| part.at)
    }

    /// The stairs that a party from above comes down: the `<`, or other stairs up that name no landing.
    pub fn entrance(&self) -> Option<Pos> {
        let marked = self
            .parts_marked(Map::STAIRS_UP)
            .find(|part| matches!(part.entry, Entry::StairsUp { .. }));
        marked.map(|part| part.at).or_else(|| self.find(&Entry::STAIRS_UP))
    }

    pub fn landing(&self, name: &Name) -> Option<Pos> {
        self.landings.get(name).copied()
    }

    /// `at` if it is floor with nothing to bar it or carry the party off, else the nearest such
    /// cell.
    pub fn nearest_standing_room(&self, at: Pos) -> Pos {
        let roomy = |cell: &Pos| {
            let awkward = |entry: &Entry| entry.is_barrier() || entry.is_stairs();
            self.is_floor(*cell) && !self.parts_at(*cell).any(|part| awkward(part.entry))
        };
        let nearest = || self.standing_room.to(at, self.bounds(), |cell| roomy(&cell));
        Some(at).filter(roomy).or_else(nearest).unwrap_or(self.start.at)
    }
}
