//! The four regions of the dungeon. Each supplies the same set of textures.

mod crypt;
mod region;
mod stairs;

use crate::catalogue::Catalogue;

pub fn list(catalogue: &mut Catalogue) {
    for region in [&crypt::CRYPT] {
        region.list(catalogue);
    }
}
