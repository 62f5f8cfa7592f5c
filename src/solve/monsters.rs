//! The solver does not fight. It takes every monster that the party could get at as driven off.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    game::{Place, World},
    grid::{Direction, Flood, Pos},
    map::{Entry, Level},
};

/// A monster that is caged on a plate stays, and goes on holding it down.
pub fn driven_off(world: &World) -> World {
    let mut floods = BTreeMap::new();
    let is_within_reach = |&place: &Place| {
        let mut is_beside_the_way = || {
            let flood =
                floods.entry(place.level).or_insert_with(|| widest_reach(world, place.level));
            Direction::ALL.into_iter().any(|way| flood.distance(place.at.step(way)).is_some())
        };
        !world.parts_at(place).any(|part| part.entry.is_plate()) || is_beside_the_way()
    };
    world.clone().without_monsters(world.monster_places().filter(is_within_reach).collect())
}

/// Where the party could go on a level if everything that anything opens were open.
fn widest_reach(world: &World, index: usize) -> Flood {
    let level: &Level = &world.levels()[index];
    let triggers = level.entries().iter().filter_map(|(_, entry)| entry.trigger());
    let wired: BTreeSet<char> =
        triggers.flat_map(|trigger| trigger.wires()).map(|(_, glyph)| glyph).collect();
    let is_fixed_bars = |at: Pos| {
        level.parts_at(at).any(|part| *part.entry == Entry::GATE && !wired.contains(&part.glyph))
    };
    let arrivals =
        world.all_parts().filter_map(|(place, part)| world.destination(place.level, part));
    let sources = arrivals.chain([world.party().place]).filter(|place| place.level == index);
    Flood::new(level.bounds(), sources.map(|place| place.at), |at| {
        level.is_floor(at) && !is_fixed_bars(at)
    })
}
