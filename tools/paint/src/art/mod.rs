//! Everything that is painted, by subject.

mod cart;
mod effects;
mod heroes;
mod interface;
mod items;
mod monsters;
mod motifs;
mod pixels;
mod regions;
mod spells;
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
    heroes::list(&mut catalogue);
    spells::list(&mut catalogue);
    effects::list(&mut catalogue);
    terrain::list(&mut catalogue);
    cart::list(&mut catalogue);
    catalogue
}

fn swatches() -> Picture {
    Picture::from_fn(Area::new(0, 0, 16, 16), |p| {
        let index = (15 - p.y as u8) * 16 + p.x as u8;
        match Glow::ALL.into_iter().find(|glow| glow.index(0.0) == index / 8 * 8) {
            Some(glow) => Texel::Glowing(glow, f32::from(index % 8) / 8.0),
            None => Texel::Lit(PALETTE.linear(index)),
        }
    })
}
