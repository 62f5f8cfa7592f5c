//! The mechanisms and furniture that all regions share.

mod doors;
mod fixtures;
mod floor_decals;
mod sprites;
mod wall_decals;

use crate::catalogue::Catalogue;

pub fn list(catalogue: &mut Catalogue) {
    doors::list(catalogue);
    wall_decals::list(catalogue);
    floor_decals::list(catalogue);
    fixtures::list(catalogue);
    sprites::list(catalogue);
}
