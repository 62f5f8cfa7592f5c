//! Tunnels from a cave to its vaults.

use crate::{
    generate::draft::{Draft, Ground},
    grid::{Flood, Pos},
};

/// Digs the shortest tunnel that meets the cave at just one cell, and returns its cells. If there
/// is none it digs nothing, and the draft will fail its proof.
pub fn lead_to(draft: &mut Draft, porch: Pos) -> Vec<Pos> {
    let tunnel = match draft.is_open(porch) || draft.open_sides(porch).next().is_some() {
        true => vec![porch],
        false => survey(draft, porch).unwrap_or_default(),
    };
    tunnel.iter().for_each(|&at| draft.carve(at, Ground::Corridor));
    tunnel
}

fn survey(draft: &Draft, porch: Pos) -> Option<Vec<Pos>> {
    let inside = draft.ground.bounds().grown(-1);
    let is_rock_with = |at, open_sides| {
        inside.contains(at) && draft.is_bare_rock(at) && draft.open_sides(at).count() == open_sides
    };
    let rock = Flood::new(inside, [porch], |at| is_rock_with(at, 0));
    rock.order().iter().find_map(|&at| {
        let (_, mouth) = at.neighbours().into_iter().find(|&(_, next)| is_rock_with(next, 1))?;
        Some(rock.way_back(at).chain([mouth]).collect())
    })
}
