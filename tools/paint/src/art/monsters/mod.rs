//! The creatures, a file for each.

mod rat;
mod skeleton;
mod spider;

use crate::catalogue::Catalogue;

pub fn list(catalogue: &mut Catalogue) {
    catalogue.add("monsters/rat", |_| rat::model().floor_sprite());
    catalogue.add("monsters/skeleton", |_| skeleton::model().sprite());
    catalogue.add("monsters/spider", |_| spider::model().floor_sprite());
}
