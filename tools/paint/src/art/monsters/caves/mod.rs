//! What has never seen daylight.

mod bat;
mod borer;
mod brute;
mod delver;
mod puffball;
mod spider;

use super::Monster;

pub(super) const MONSTERS: &[Monster] = &[
    Monster::new("spider", spider::model).low(),
    Monster::new("bat", bat::model).in_packs(),
    Monster::new("puffball", puffball::model),
    Monster::new("delver", delver::model).in_packs(),
    Monster::new("brute", brute::model),
    Monster::new("borer", borer::model),
];
