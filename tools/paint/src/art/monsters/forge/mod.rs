//! What the fire has made, and those who feed it.

mod hound;
mod imp;
mod king;
mod sentry;
mod slag;
mod stoker;

use super::Monster;

pub(super) const MONSTERS: &[Monster] = &[
    Monster::new("imp", imp::model).in_packs(),
    Monster::new("hound", hound::model).in_packs(),
    Monster::new("sentry", sentry::model),
    Monster::new("stoker", stoker::model),
    Monster::new("slag", slag::model).in_packs().low(),
    Monster::new("king", king::model),
];
