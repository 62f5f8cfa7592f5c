//! The four regions of the dungeon. Each supplies the same set of textures.

mod bedrock;
mod caves;
mod cistern;
mod crypt;
mod forge;
mod region;
mod stairs;
mod statues;

use crate::catalogue::Catalogue;

pub fn list(catalogue: &mut Catalogue) {
    for region in [&crypt::CRYPT, &cistern::CISTERN, &caves::CAVES, &forge::FORGE] {
        region.list(catalogue);
    }
}
