//! Traps, spinners and pits. Each can be seen, and walked round or timed.

use super::{
    draft::{Draft, Ground},
    tree::{SECRET, Tree},
    vaults::{CELLAR, CLIMB},
};
use crate::{
    grid::{Direction, Pos, Turn},
    map::{Entry, Trap, Trigger},
};

/// The party gets this many steps of peace at the start.
const SAFE_DISTANCE: i32 = 7;

/// Up to `count` cells that pass `test`, well apart from each other and from the start.
fn sites(draft: &mut Draft, count: usize, test: impl Fn(&Draft, Pos) -> bool) -> Vec<Pos> {
    let mut chosen = vec![draft.start.at];
    for at in if count > 0 { draft.shuffled_cells(test) } else { Vec::new() } {
        if chosen.len() <= count && chosen.iter().all(|other| other.distance(at) >= SAFE_DISTANCE) {
            chosen.push(at);
        }
    }
    chosen.split_off(1)
}

pub fn set_traps(draft: &mut Draft) {
    let count = draft.scaled(draft.recipe.traps);
    let kind = |draft: &mut Draft, trap| {
        if draft.dice.percent(40) { Entry::FireTrap(trap) } else { Entry::DartTrap(trap) }
    };
    let plates = sites(draft, count / 2, Draft::is_in_the_open);
    for &plate in &plates {
        let way = draft.dice.one_of(Direction::ALL);
        let last = (1..)
            .map(|steps| plate.stride(way, steps))
            .take_while(|&at| draft.is_bare_floor(at))
            .take(5)
            .last();
        if let Some(face) = last.and_then(|last| draft.wall_face(last, way)) {
            let trap = kind(draft, Trap { every: None, side: Some(face.side) });
            let fires = vec![draft.put_own(face.wall, "tuv", trap)];
            draft.put(plate, "^", Entry::Plate(Trigger { fires, ..Trigger::default() }));
        }
    }
    for at in sites(draft, count - plates.len(), Draft::is_threshold) {
        if let Some(face) = Direction::ALL.into_iter().find_map(|way| draft.wall_face(at, way)) {
            let every = draft.dice.one_of([2, 3]).try_into().ok();
            let trap = kind(draft, Trap { every, side: Some(face.side) });
            draft.put(face.wall, "tuv", trap);
        }
    }
}

pub fn set_spinners(draft: &mut Draft) {
    let is_junction = |draft: &Draft, at| {
        draft.ground[at] == Ground::Corridor
            && draft.is_bare_floor(at)
            && draft.open_sides(at).count() >= 3
    };
    for at in sites(draft, draft.scaled(draft.recipe.spinners), is_junction) {
        let turn = Some(draft.dice.one_of([Turn::Left, Turn::Right, Turn::Around]));
        draft.put(at, "%&", Entry::Spinner { turn });
    }
}

/// A fall leads to the cellar below, whose stairs come back up in the first zone that has a pit.
/// That skips no lock, and is no long walk back.
pub fn dig_pits(draft: &mut Draft, tree: &Tree) {
    if draft.recipe.pits == 0 {
        return;
    }
    let porches =
        draft.vaults.iter().filter(|vault| vault.has_pits).filter_map(|vault| vault.porch);
    let first_vault = porches.min_by_key(|&porch| tree.zones[porch]);
    let may_dig = |draft: &Draft, at| tree.zones[at] != SECRET && draft.is_in_the_open(at);
    let near = first_vault.or_else(|| sites(draft, 1, may_dig).pop()).unwrap_or(draft.start.at);
    let zone = tree.zones[near];
    for at in sites(draft, draft.scaled(draft.recipe.pits), |draft, at| {
        tree.zones[at] == zone && may_dig(draft, at)
    }) {
        draft.put(at, "o", Entry::Pit { to: Some(CELLAR.into()), shut: false });
    }
    let is_clear =
        |&at: &Pos| tree.zones[at] == zone && draft.is_bare_floor(at) && at.distance(near) >= 2;
    if let Some(climb) =
        tree.flood.order().iter().copied().filter(is_clear).min_by_key(|at| at.distance(near))
    {
        draft.put(climb, "c", Entry::Landing(CLIMB.into()));
    }
}
