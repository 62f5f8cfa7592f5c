//! Something to find: in the vaults, behind the secrets, and in most dead ends.

use super::{
    draft::Draft,
    tree::{SECRET, Tree},
};
use crate::{grid::Pos, map::Entry};

const EMPTY_DEAD_ENDS_PERCENT: u32 = 12;

pub fn fill_vaults(draft: &mut Draft) {
    for index in 0..draft.vaults.len() {
        if let Some(at) = draft.vaults[index].prize.take() {
            let prize = vec![Entry::Item(draft.treasure()), Entry::Item(draft.loot())];
            draft.put_all(at, "$", prize);
        }
    }
    if let Some(finale) = &draft.recipe.finale {
        let before_stairs = draft
            .open_sides(draft.exit)
            .map(|way| draft.exit.step(way))
            .find(|&at| draft.is_bare_floor(at));
        if let Some(at) = before_stairs {
            draft.put(at, "*", Entry::Item(finale.clone()));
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
            let holds = vec![draft.treasure(), draft.loot()];
            draft.put(at, "C", Entry::Chest { holds, lock: None });
            filled.push(mouth);
        }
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
        let loot = draft.loot();
        let end_wall = draft.dead_end(at).and_then(|way| draft.wall_face(at, way.opposite()));
        match (end_wall, index % 8) {
            (Some(face), 0) => draft.put(face.wall, "f", Entry::Fountain { side: Some(face.side) }),
            (Some(face), 2 | 6) if lore.len() > 0 => {
                lore.next().into_iter().for_each(|text| draft.inscribe(face, text.clone()))
            }
            (Some(face), 1 | 4 | 6) => draft.put(
                face.wall,
                "a",
                Entry::Alcove { holds: vec![loot], side: Some(face.side) },
            ),
            (_, 3 | 7) if !draft.faces_something(at) => {
                draft.put(at, "C", Entry::Chest { holds: vec![loot], lock: None })
            }
            _ => draft.put(at, &loot[..1], Entry::Item(loot.clone())),
        }
    }
}
