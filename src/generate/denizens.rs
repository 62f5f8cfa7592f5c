//! Monsters. They are placed once, and none comes to take a dead one's place.

use super::{
    draft::{Draft, Ground},
    tree::Tree,
};
use crate::{grid::Pos, map::Entry};

/// None starts within this many steps of the party, or this many cells of another.
const PEACE: u32 = 9;
const ELBOW_ROOM: i32 = 5;
/// Of the corridors' cells, only one in this many is tried, so that rooms get more than their share.
const CORRIDOR_RARITY: i32 = 3;

pub fn settle(draft: &mut Draft, tree: &Tree) {
    let (kinds, mut dens) = (&draft.recipe.monsters, Vec::<Pos>::new());
    let count = draft.scaled(kinds.len());
    let is_fit = |draft: &Draft, at: Pos| {
        draft.is_bare_floor(at)
            && (draft.ground[at] == Ground::Room || (at.x + at.y) % CORRIDOR_RARITY == 0)
            && tree.flood.distance(at) >= Some(PEACE)
            && !draft.rooms[0].contains(at)
    };
    for at in draft.shuffled_cells(is_fit) {
        if dens.len() < count && dens.iter().all(|den| den.distance(at) >= ELBOW_ROOM) {
            dens.push(at);
        }
    }
    dens.sort_by_key(|&den| tree.flood.distance(den));
    for (nth, &den) in dens.iter().enumerate() {
        let kind = &kinds[nth * kinds.len() / dens.len()];
        draft.put(den, &kind[..1].to_uppercase(), Entry::Monster(kind.clone()));
    }
}
