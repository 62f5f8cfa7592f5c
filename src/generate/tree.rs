//! The level as a tree that grows from the start, while it still has no loops.

use super::{draft::Draft, ends};
use crate::grid::{Direction, Flood, Grid, Pos};

/// A stretch of the level between two locks, counted from the start.
pub type Zone = u8;
/// The zone of everything behind a secret.
pub const SECRET: Zone = Zone::MAX;

pub struct Tree {
    pub flood: Flood,
    /// How many cells can be reached only through each cell, itself included.
    pub beyond: Grid<u32>,
    /// From the start to the exit.
    pub main_path: Vec<Pos>,
    pub zones: Grid<Zone>,
    parents: Grid<Direction>,
}

impl Tree {
    /// Also puts the exit, since the main path leads there.
    pub fn grow(draft: &mut Draft) -> Self {
        let flood = draft.flood(draft.start.at);
        let farthest_first = flood.order().iter().rev().copied();
        if !draft.has_arena {
            ends::place_exit(draft, &flood);
        }
        let (width, height) = (draft.ground.width(), draft.ground.height());
        let (mut beyond, mut parents) =
            (Grid::filled(width, height, 1), Grid::filled(width, height, Direction::North));
        for (at, parent) in farthest_first.filter_map(|at| Some((at, flood.back(at)?))) {
            beyond[parent] += beyond[at];
            parents[at] = at.towards(parent);
        }
        let mut main_path: Vec<Pos> = flood.way_back(draft.exit).collect();
        main_path.reverse();
        Self { flood, beyond, main_path, zones: Grid::filled(width, height, 0), parents }
    }

    /// The way towards the start.
    pub fn homewards(&self, at: Pos) -> Direction {
        self.parents[at]
    }

    /// Starts a new zone at each of `gates`. Every other cell is in the zone of the cell before it.
    pub fn divide(&mut self, gates: &[(Pos, Zone)]) {
        for &at in &self.flood.order()[1..] {
            let own = gates.iter().find(|(gate, _)| *gate == at).map(|(_, zone)| *zone);
            self.zones[at] =
                self.zones[at].max(own.unwrap_or(self.zones[at.step(self.parents[at])]));
        }
    }

    /// The steps between two cells along the tree, counted no further than `limit`.
    pub fn distance(&self, mut a: Pos, mut b: Pos, limit: u32) -> u32 {
        let mut steps = 0;
        while a != b && steps < limit {
            let deeper =
                if self.flood.distance(a) > self.flood.distance(b) { &mut a } else { &mut b };
            (*deeper, steps) = (deeper.step(self.parents[*deeper]), steps + 1);
        }
        steps
    }
}
