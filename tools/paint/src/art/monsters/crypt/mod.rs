//! The dead, and what feeds on them.

mod bowman;
mod rat;
mod robber;
mod sexton;
mod shroud;
mod skeleton;

use super::Monster;

pub(super) const MONSTERS: &[Monster] = &[
    Monster::new("rat", rat::model).in_packs().low(),
    Monster::new("skeleton", skeleton::model),
    Monster::new("bowman", bowman::model),
    Monster::new("robber", robber::model),
    Monster::new("shroud", shroud::model),
    Monster::new("sexton", sexton::model),
];
