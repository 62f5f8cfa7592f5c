//! How much maps may hold, so that no dungeon asks for more memory than there is.

use super::{entry::Entry, layout::Map};
use crate::grid::MAX_SIDE;

/// One map of the greatest size, and some ordinary ones beside it.
const MAX_CELLS: usize = (MAX_SIDE * MAX_SIDE) as usize + (1 << 20);
/// Other than plain wall and floor.
const MAX_THINGS: usize = 1 << 23;
const MAX_MONSTERS: usize = 1 << 20;

/// What some maps hold between them.
#[derive(Default)]
pub struct Census {
    cells: usize,
    things: usize,
    monsters: usize,
}

impl Census {
    /// An error names the limit that has now been passed.
    pub fn add(&mut self, map: &Map) -> Result<(), String> {
        let plain_footing = map.plain_footing();
        for glyph in map.grid.values().iter().filter(|&&glyph| plain_footing(glyph).is_none()) {
            let entries = map.legend.get(glyph);
            self.things += entries.map_or(1, Vec::len);
            self.monsters +=
                entries.into_iter().flatten().filter(|it| matches!(it, Entry::Monster(_))).count();
        }
        self.cells += map.grid.values().len();
        let counts = [
            (self.cells, MAX_CELLS, "cells"),
            (self.things, MAX_THINGS, "things"),
            (self.monsters, MAX_MONSTERS, "monsters"),
        ];
        let passed = counts.into_iter().find(|(count, limit, _)| count > limit);
        passed.map_or(Ok(()), |(count, limit, unit)| {
            Err(format!("{count} {unit}; the limit is {limit}"))
        })
    }
}
