//! What lives, or has died, in the water.

mod crab;
mod drowned;
mod eel;
mod leech;
mod lurker;
mod toad;
mod witch;

use super::Monster;

pub(super) const MONSTERS: &[Monster] = &[
    Monster::new("leech", leech::model).in_packs(),
    Monster::new("lurker", lurker::model).low(),
    Monster::new("drowned", drowned::model),
    Monster::new("toad", toad::model).low(),
    Monster::new("crab", crab::model).low(),
    Monster::new("witch", witch::model),
    Monster::new("eel", eel::model),
];
