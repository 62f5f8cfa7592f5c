//! What no play can get to.

use fixedbitset::FixedBitSet;
use petgraph::unionfind::UnionFind;
use rustc_hash::{FxHashMap, FxHashSet};

use super::survey::{NodeId, Survey};
use crate::{
    game::{Place, World},
    grid::Direction,
    map::{Entry, Footing, Part},
    rules::Name,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Missed {
    /// Connected floor, and how many cells it has.
    Area(usize),
    Key(Name),
    Item(Name),
    /// A door, gate or secret wall that the party comes to and never gets through.
    Barrier,
    /// One of this kind, which keeps the stairs down sealed.
    Boss(Name),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreached {
    pub place: Place,
    pub what: Missed,
}

/// Leaves out what is meant to be out of reach: a cage around a plate that things are thrown at,
/// what lies in or behind soft rock, and on the top level a cellar that a pit from above would
/// drop into.
pub fn list(world: &World, survey: &Survey, reached: &FixedBitSet) -> Vec<Unreached> {
    let missed_node = |place| survey.node(place).filter(|&node| !reached.contains(node as usize));
    let is_reached = |place| survey.node(place).is_some() && missed_node(place).is_none();
    let beside = |place: Place| Direction::ALL.map(|way| place.step(way));

    let mut pieces = UnionFind::<NodeId>::new(survey.nodes.len());
    for (id, node) in (0..)
        .zip(&survey.nodes)
        .filter(|(id, node)| !node.is_area && !reached.contains(*id as usize))
    {
        beside(node.place)
            .into_iter()
            .filter_map(missed_node)
            .for_each(|other| _ = pieces.union(id, other));
    }
    let pieces = pieces.into_labeling();
    let piece = |place| missed_node(place).map(|node| pieces[node as usize]);
    let is_excuse = |place: Place, part: Part| {
        survey.is_throwing_target(world, place.level, part)
            || (place.level == 0 && matches!(part.entry, Entry::Landing(_)))
    };
    let excused: FxHashSet<NodeId> = world
        .all_parts()
        .filter(|(place, part)| is_excuse(*place, *part))
        .map(|(place, _)| place)
        .chain(world.all_soft_rock().flat_map(|rock| beside(world.place_of(rock))))
        .filter_map(piece)
        .collect();
    let is_fine = |place| {
        is_reached(place)
            || world.soft_rock(place).is_some()
            || piece(place).is_some_and(|piece| excused.contains(&piece))
    };

    let mut found = Vec::new();
    for (place, part) in world.all_parts() {
        let mut add = |what| found.push(Unreached { place, what });
        let is_in_reach = match part.entry.footing() {
            Footing::Floor => is_fine(place),
            _ => Direction::ALL
                .into_iter()
                .any(|side| part.entry.is_on(side) && is_fine(place.step(side))),
        };
        match part.entry {
            Entry::Key(name) if !is_reached(place) => add(Missed::Key(name.clone())),
            entry
                if entry.is_barrier()
                    && !is_in_reach
                    && beside(place).into_iter().any(is_reached) =>
            {
                add(Missed::Barrier)
            }
            entry if !is_in_reach => {
                entry.contents().iter().for_each(|item| add(Missed::Item(item.clone())))
            }
            _ => {}
        }
    }

    for &place in survey.bosses.iter().filter(|&&it| !beside(it).into_iter().any(is_reached)) {
        let what = world.monster(place).map(|mob| Missed::Boss(mob.kind.clone()));
        found.extend(what.map(|what| Unreached { place, what }));
    }

    let mut areas = FxHashMap::default();
    let is_all_fine = survey.nodes.iter().all(|node| !node.is_area || is_fine(node.place));
    for (level, layout) in world.levels().iter().enumerate().filter(|_| !is_all_fine) {
        for place in layout.bounds().cells().map(|at| Place { level, at }) {
            if let Some(piece) =
                piece(place).filter(|_| survey.area(place).is_some() && !is_fine(place))
            {
                areas.entry(piece).or_insert((place, 0)).1 += 1;
            }
        }
    }
    found.extend(
        areas.into_values().map(|(place, cells)| Unreached { place, what: Missed::Area(cells) }),
    );
    found.sort_by_key(|it| (it.place.level, it.place.at.y, it.place.at.x));
    found
}
