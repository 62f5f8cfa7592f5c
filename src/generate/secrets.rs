//! Side branches walled off, each with a clue in front.

use rustc_hash::FxHashSet;

use super::{
    draft::Draft,
    tree::{SECRET, Tree},
};
use crate::{
    grid::Pos,
    map::{Entry, Trigger},
};

const LARGEST_SECRET: u32 = 18;

pub fn hide_branches(draft: &mut Draft, tree: &mut Tree) {
    let porches = draft.vaults.iter().filter_map(|vault| vault.porch);
    let needed: FxHashSet<Pos> = porches
        .chain([draft.exit])
        .flat_map(|at| tree.flood.way_back(at).take(LARGEST_SECRET as usize + 1))
        .collect();
    // A wall that is flush with a room or a passage hides better than one at the end of a stub.
    let is_mouth = |draft: &Draft, at: Pos| {
        (2..=LARGEST_SECRET).contains(&tree.beyond[at])
            && draft.is_threshold(at)
            && draft.open_sides(at.step(tree.homewards(at))).count() >= 3
            && !needed.contains(&at)
    };
    let mut hidden = Vec::new();
    let mut mouths = draft.shuffled_cells(is_mouth);
    // The best secret comes first: a whole chamber, where there is one to be had.
    if let Some(largest) = (0..mouths.len()).max_by_key(|&index| tree.beyond[mouths[index]]) {
        mouths.swap(0, largest);
    }
    for mouth in mouths {
        if hidden.len() == draft.scaled(draft.recipe.secrets) {
            break;
        }
        let is_apart =
            |&(other, _): &(Pos, _)| tree.distance(mouth, other, LARGEST_SECRET) == LARGEST_SECRET;
        if !draft.is_threshold(mouth) || !hidden.iter().all(is_apart) {
            continue;
        }
        let front = tree.homewards(mouth);
        match draft.wall_beside(mouth, front).filter(|_| draft.dice.percent(55)) {
            Some(face) => {
                let opens = vec![draft.put_own(mouth, "SZ", Entry::SecretWall)];
                let stone =
                    Trigger { opens, hidden: true, side: Some(face.side), ..Trigger::default() };
                draft.put(face.wall, "hH", Entry::Button(stone));
            }
            None => draft.put(mouth, "I", Entry::IllusoryWall),
        }
        draft.put(mouth.step(front), ",", Entry::Scuffs);
        hidden.push((mouth, SECRET));
    }
    tree.divide(&hidden);
}
