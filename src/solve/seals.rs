//! The bosses whose seal on the stairs down can decide whether a level is finished.

use super::survey::Survey;
use crate::{
    game::{Place, World},
    grid::Direction,
    map::Entry,
};

pub fn stairs_down(world: &World, level: usize) -> impl Iterator<Item = Place> {
    let stairs = world.levels()[level].parts_where(|entry| *entry == Entry::StairsDown);
    stairs.map(move |part| Place { level, at: part.at })
}

/// A boss in the one area from which its level's stairs are entered can be fought whenever they are
/// wanted, so it changes nothing. These are the others.
pub fn distant_bosses(world: &World, survey: &Survey) -> Vec<Place> {
    let is_distant = |boss: &Place| {
        let sides =
            stairs_down(world, boss.level).flat_map(|it| Direction::ALL.map(|way| it.step(way)));
        sides.filter_map(|side| survey.node(side)).any(|node| Some(node) != survey.area(*boss))
    };
    let bosses = world.monsters.iter().filter(|(_, mob)| world.kind_of(mob).is_boss());
    bosses.map(|(&place, _)| place).filter(is_distant).collect()
}
