//! Everything that is painted, by subject.

mod interface;
mod items;
mod monsters;
mod motifs;
mod regions;
mod terrain;
mod things;

use crate::catalogue::Catalogue;
use crate::kit::{Area, Glow, PALETTE, Picture, Texel};

pub fn catalogue() -> Catalogue {
    let mut catalogue = Catalogue::default();
    catalogue.add("palette", |_| swatches());
    regions::list(&mut catalogue);
    things::list(&mut catalogue);
    items::list(&mut catalogue);
    monsters::list(&mut catalogue);
    interface::list(&mut catalogue);
    terrain::list(&mut catalogue);
    catalogue
}

fn swatches() -> Picture {
    Picture::from_fn(Area::new(0, 0, 16, 16), |p| match (15 - p.y as u8, p.x as u8) {
        (14, ..8) => Texel::Glowing(Glow::Magic, p.x / 8.0),
        (14, _) => Texel::Glowing(Glow::Fungus, p.x / 8.0 - 1.0),
        (15, _) => Texel::Glowing(Glow::Fire, p.x / 16.0),
        (row, column) => Texel::Lit(PALETTE.linear(row * 16 + column)),
    })
}
