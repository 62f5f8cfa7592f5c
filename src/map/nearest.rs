//! For every cell of a level, the nearest of some of its cells.

use std::sync::OnceLock;

use crate::grid::{Grid, Pos, Rect};

/// A row and a column, so that they compare in reading order. No level is too large for them.
type Spot = (u16, u16);

fn position((y, x): Spot) -> Pos {
    Pos::new(x.into(), y.into())
}

/// Worked out for the whole level at the first question. It adds nothing to what the level says, so
/// any two are equal.
#[derive(Clone, Debug, Default)]
pub(super) struct Nearest(OnceLock<Grid<Option<Spot>>>);

impl PartialEq for Nearest {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Nearest {}

impl Nearest {
    /// Of several as near, the first in reading order. `bounds` and `suits` must never change.
    pub fn to(&self, at: Pos, bounds: Rect, suits: impl Fn(Pos) -> bool) -> Option<Pos> {
        // From outside, every cell is farther by the same distance than from the edge.
        let at = Pos::new(at.x.min(bounds.width - 1).max(0), at.y.min(bounds.height - 1).max(0));
        self.0.get_or_init(|| sweep(bounds, suits)).get(at)?.map(position)
    }
}

/// A cell's answer is also that of each cell on any shortest way to it. One such way goes first down
/// or right and then up or left, so a sweep each way carries every answer to where it belongs.
fn sweep(bounds: Rect, suits: impl Fn(Pos) -> bool) -> Grid<Option<Spot>> {
    let mut nearest = Grid::filled(bounds.width, bounds.height, None);
    bounds
        .cells()
        .filter(|&at| suits(at))
        .for_each(|at| nearest[at] = Some((at.y as u16, at.x as u16)));
    let mut learn = |at: Pos, back: i32| {
        let known = [at, at.shifted(back, 0), at.shifted(0, back)].into_iter();
        let known = known.filter_map(|cell| *nearest.get(cell)?);
        nearest[at] = known.min_by_key(|&spot| (position(spot).distance(at), spot));
    };
    bounds.cells().for_each(|at| learn(at, -1));
    bounds
        .cells()
        .for_each(|at| learn(Pos::new(bounds.width - 1 - at.x, bounds.height - 1 - at.y), 1));
    nearest
}
