//! The start and the exit, far apart.

use super::draft::Draft;
use crate::{
    grid::{Flood, Pos, Pose},
    map::Map,
};

/// The farthest dead end; or, if even that is near, the farthest cell of any kind.
fn farthest(draft: &Draft, flood: &Flood) -> Option<Pos> {
    let mut inwards = flood.order().iter().rev().copied();
    let far_enough = flood.distance(*flood.order().last()?)? * 3 / 4;
    let dead_end = inwards
        .clone()
        .take_while(|&at| flood.distance(at) >= Some(far_enough))
        .find(|&at| draft.dead_end(at).is_some());
    dead_end.or_else(|| inwards.find(|&at| draft.is_bare_floor(at) && !draft.is_porch(at)))
}

/// `flood` spreads from the start.
pub fn place_exit(draft: &mut Draft, flood: &Flood) {
    if let Some(exit) = farthest(draft, flood) {
        draft.exit = exit;
        draft.set_glyph(exit, Map::STAIRS_DOWN);
    }
}

/// Puts both ends anew: the start as far as can be from the old exit, and the exit from that.
pub fn move_apart(draft: &mut Draft) {
    [draft.start.at, draft.exit].into_iter().for_each(|at| draft.set_glyph(at, Map::FLOOR));
    let at = farthest(draft, &draft.flood(draft.exit)).unwrap_or(draft.start.at);
    let facing = draft.open_sides(at).next().unwrap_or(draft.start.facing);
    draft.start = Pose { at, facing };
    draft.set_glyph(at, Map::START);
    place_exit(draft, &draft.flood(at));
}
