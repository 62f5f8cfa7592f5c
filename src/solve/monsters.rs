//! The solver does not fight. It follows only the monsters that are part of a mechanism.

use crate::{
    game::{Place, World},
    map::Entry,
};

/// A monster on a plate holds it down, and one on a pit may be dropped onto a plate.
pub fn matter_on(entry: &Entry) -> bool {
    entry.is_plate() || entry.is_pit()
}

pub fn matter_at(world: &World, place: Place) -> bool {
    world.parts_at(place).any(|part| matter_on(part.entry))
}
