//! The mechanisms and furniture that all regions share.

mod doors;
mod fixtures;
mod floor_decals;
mod soft_rock;
mod sprites;
mod wall_decals;

use crate::catalogue::Catalogue;

pub fn list(catalogue: &mut Catalogue) {
    doors::list(catalogue);
    wall_decals::list(catalogue);
    floor_decals::list(catalogue);
    fixtures::list(catalogue);
    soft_rock::list(catalogue);
    sprites::list(catalogue);
}
