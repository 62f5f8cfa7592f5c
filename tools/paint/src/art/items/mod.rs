//! What the party can carry. One model gives both the sprite on the floor and the icon in the pack,
//! unless `drawn` has an icon for it.

mod armour;
mod blades;
mod charms;
mod drawn;
mod flasks;
mod food;
mod hafted;
mod headgear;
mod idols;
mod implements;
mod pose;
mod ranged;
mod shields;
mod stock;
mod treasure;
mod writings;

use crate::catalogue::Catalogue;

pub fn list(catalogue: &mut Catalogue) {
    armour::list(catalogue);
    blades::list(catalogue);
    charms::list(catalogue);
    flasks::list(catalogue);
    food::list(catalogue);
    hafted::list(catalogue);
    headgear::list(catalogue);
    idols::list(catalogue);
    implements::list(catalogue);
    ranged::list(catalogue);
    shields::list(catalogue);
    treasure::list(catalogue);
    writings::list(catalogue);
}
