//! Second ways round: open loops within a zone, and gates that open from the far side.

use super::{
    draft::{Draft, Ground},
    recipe::Style,
    tree::{SECRET, Tree},
};
use crate::{
    grid::{Direction, Grid, Pos},
    map::{Entry, Trigger},
};

/// A loop or a short cut is worth a hole in the wall only if it saves this many steps.
const SHORTEST_LOOP: u32 = 14;
const SHORTEST_SHORTCUT: u32 = 16;
const CELLS_PER_LOOP: usize = 110;
const CAVE_LOOP_SPACING: i32 = 12;

/// A wall one cell thick with bare floor on both sides, to its `across` and opposite.
#[derive(Clone, Copy)]
struct Partition {
    wall: Pos,
    across: Direction,
}

impl Partition {
    fn sides(self) -> [Pos; 2] {
        [self.wall.step(self.across.opposite()), self.wall.step(self.across)]
    }

    fn can_open(self, draft: &Draft) -> bool {
        draft.ground[self.wall] == Ground::Rock
            && draft.is_bare_rock(self.wall)
            && self.sides().iter().all(|&at| draft.is_bare_floor(at))
            && draft.open_sides(self.wall).count() == 2
    }
}

fn partitions(draft: &mut Draft) -> Vec<Partition> {
    let between = |(node, across): (Pos, Direction)| Partition {
        wall: draft.lattice.cell(node).step(across),
        across,
    };
    let can_open = |it: &Partition| it.can_open(draft);
    let mut found: Vec<Partition> = if draft.style == Style::Cave {
        let walls = draft.ground.bounds().grown(-1).cells();
        let both_ways =
            |wall| [Direction::East, Direction::South].map(|across| Partition { wall, across });
        walls.flat_map(both_ways).filter(can_open).collect()
    } else {
        draft.lattice.links().map(between).filter(can_open).collect()
    };
    draft.dice.shuffle(&mut found);
    found
}

pub fn open_loops(draft: &mut Draft, tree: &Tree) {
    let wanted = tree.flood.order().len().div_ceil(CELLS_PER_LOOP / 2);
    let shortest = SHORTEST_LOOP.min(tree.flood.order().len() as u32 / 3);
    let (bounds, mut opened) = (draft.ground.bounds(), 0);
    let mut is_near_a_loop = Grid::filled(bounds.width, bounds.height, false);
    for partition in partitions(draft) {
        let [a, b] = partition.sides();
        let is_crowded = || {
            if draft.style == Style::Cave {
                return is_near_a_loop[partition.wall];
            }
            [-2, 2].iter().any(|&shift| {
                draft.is_open(
                    partition.wall.shifted(shift * (b.y - a.y) / 2, shift * (b.x - a.x) / 2),
                )
            })
        };
        if opened == wanted {
            break;
        }
        if partition.can_open(draft)
            && tree.zones[a] == tree.zones[b]
            && tree.zones[a] != SECRET
            && tree.distance(a, b, shortest) == shortest
            && (shortest < SHORTEST_LOOP || !is_crowded())
        {
            draft.carve(partition.wall, Ground::Corridor);
            opened += 1;
            if draft.style == Style::Cave {
                for at in partition.wall.surroundings(CAVE_LOOP_SPACING).overlap(bounds).cells() {
                    is_near_a_loop[at] |= at.distance(partition.wall) < CAVE_LOOP_SPACING;
                }
            }
        }
    }
}

/// The longest savings come first. A short cut passes at most one lock, and no lock is passed by
/// two, which keeps each puzzle's states apart from the rest.
pub fn gate_shortcuts(draft: &mut Draft, tree: &Tree) {
    let flood = draft.flood(draft.start.at);
    let saving = |partition: &Partition| {
        let [near, far] = partition.sides().map(|at| flood.distance(at).unwrap_or(0));
        near.abs_diff(far)
    };
    let mut candidates = partitions(draft);
    candidates.retain(|partition| saving(partition) >= SHORTEST_SHORTCUT);
    candidates.sort_by_cached_key(|partition| std::cmp::Reverse(saving(partition)));
    let mut built: Vec<(Pos, [u8; 2])> = Vec::new();
    for partition in candidates {
        if built.len() == draft.scaled(draft.recipe.shortcuts) {
            break;
        }
        let mut sides = partition.sides();
        sides.sort_by_key(|&at| flood.distance(at));
        let zones @ [near_zone, far_zone] = sides.map(|at| tree.zones[at]);
        let is_new = |(other, passed): &(Pos, _)| {
            other.distance(partition.wall) > 8 && (*passed != zones || near_zone == far_zone)
        };
        let is_allowed =
            far_zone != SECRET && far_zone.checked_sub(near_zone).is_some_and(|locks| locks <= 1);
        if !(is_allowed && built.iter().all(is_new) && partition.can_open(draft)) {
            continue;
        }
        if let Some(face) = draft.wall_beside(partition.wall, partition.wall.towards(sides[1])) {
            draft.carve(partition.wall, Ground::Corridor);
            let opens = vec![draft.put_own(partition.wall, "gyz", Entry::GATE)];
            draft.put(
                face.wall,
                "bcd",
                Entry::Button(Trigger { opens, side: Some(face.side), ..Trigger::default() }),
            );
            built.push((partition.wall, zones));
        }
    }
}
