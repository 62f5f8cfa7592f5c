//! Something to find: in the vaults, behind the secrets, and in most dead ends.

use super::{
    draft::{Draft, Ground},
    tree::{SECRET, Tree},
};
use crate::{
    grid::{Direction, Pos},
    map::Entry,
};

const EMPTY_DEAD_ENDS_PERCENT: u32 = 12;

/// This much of a level's gear lies in the open, for a party that solves no vault and finds no secret.
const OPEN_GEAR: usize = 3;

pub fn deal_out(draft: &mut Draft) {
    let mut gear = draft.recipe.gear.clone();
    draft.dice.shuffle(&mut gear);
    draft.prizes = gear.split_off(OPEN_GEAR.min(gear.len()));
    draft.supplies = [gear, draft.recipe.supplies.clone()].concat();
    draft.dice.shuffle(&mut draft.supplies);
}

pub fn fill_vaults(draft: &mut Draft) {
    for index in 0..draft.vaults.len() {
        if let Some(at) = draft.vaults[index].prize.take() {
            let prize = vec![Entry::Item(draft.treasure()), Entry::Item(draft.trinket())];
            draft.put_all(at, "$", prize);
        }
    }
}

/// The farthest cell behind each secret gets a chest.
pub fn fill_secrets(draft: &mut Draft, tree: &Tree) {
    let mouth_of = |at| tree.flood.way_back(at).take_while(|&at| tree.zones[at] == SECRET).last();
    let mut filled: Vec<Pos> = Vec::new();
    for &at in tree.flood.order().iter().rev().filter(|&&at| tree.zones[at] == SECRET) {
        if let Some(mouth) =
            mouth_of(at).filter(|mouth| !filled.contains(mouth) && draft.is_bare_floor(at))
        {
            let holds = vec![draft.treasure(), draft.trinket()];
            draft.put(at, "C", Entry::Chest { holds, lock: None });
            filled.push(mouth);
        }
    }
}

fn drop_loot(draft: &mut Draft, at: Pos) {
    let loot = draft.loot();
    draft.put(at, &loot[..1], Entry::Item(loot.clone()));
}

/// Whatever found no dead end lies along the walls of rooms.
pub fn strew_supplies(draft: &mut Draft) {
    let is_by_wall = |draft: &Draft, at| {
        draft.ground[at] == Ground::Room
            && draft.is_bare_floor(at)
            && draft.open_sides(at).count() < 4
    };
    let count = draft.supplies.len();
    for at in draft.shuffled_cells(is_by_wall).into_iter().take(count) {
        drop_loot(draft, at);
    }
}

/// At a dead end if there is one, else in a room. It wakes the fallen, so no secret hides it.
pub fn place_fountain(draft: &mut Draft, tree: &Tree) {
    let is_free_and_unhidden =
        |draft: &Draft, at| tree.zones[at] != SECRET && draft.is_bare_floor(at);
    let ends = draft.shuffled_cells(|draft, at| {
        draft.dead_end(at).is_some() && is_free_and_unhidden(draft, at)
    });
    let end = ends.into_iter().find_map(|at| draft.wall_face(at, draft.dead_end(at)?.opposite()));
    let in_a_room = || {
        let cells = draft.rooms.iter().rev().flat_map(|room| room.cells());
        let mut cells = cells.filter(|&at| is_free_and_unhidden(draft, at));
        cells.find_map(|at| Direction::ALL.into_iter().find_map(|way| draft.wall_face(at, way)))
    };
    if let Some(face) = end.or_else(in_a_room) {
        draft.put(face.wall, "f", Entry::Fountain { side: Some(face.side) });
    }
}

pub fn fill_dead_ends(draft: &mut Draft) {
    let mut lore = draft.recipe.lore.iter().skip(1);
    for (index, at) in
        draft.shuffled_cells(|draft, at| draft.dead_end(at).is_some()).into_iter().enumerate()
    {
        if draft.dice.percent(EMPTY_DEAD_ENDS_PERCENT) {
            draft.put(at, "p", Entry::Prop { texture: None });
            continue;
        }
        let end_wall = draft.dead_end(at).and_then(|way| draft.wall_face(at, way.opposite()));
        match (end_wall, index % 8) {
            (Some(face), 2 | 6) if lore.len() > 0 => {
                lore.next().into_iter().for_each(|text| draft.inscribe(face, text.clone()))
            }
            (Some(face), 1 | 4 | 6) => {
                let holds = vec![draft.loot()];
                draft.put(face.wall, "a", Entry::Alcove { holds, side: Some(face.side) })
            }
            (_, 3 | 7) if !draft.faces_something(at) => {
                let holds = vec![draft.loot()];
                draft.put(at, "C", Entry::Chest { holds, lock: None })
            }
            _ => drop_loot(draft, at),
        }
    }
}
