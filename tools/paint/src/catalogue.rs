//! The list of textures: each name, and how to paint it.

use rayon::prelude::*;

use crate::kit::{Picture, Plane, Seed};

type Painter = Box<dyn Fn(Seed) -> Picture + Sync>;

#[derive(Default)]
pub struct Catalogue {
    entries: Vec<(String, Painter)>,
}

/// A finished texture.
pub struct Painting {
    pub name: String,
    /// Palette indices; `None` is clear.
    pub indices: Plane<Option<u8>>,
    pub depth: Option<Plane<u8>>,
}

impl Catalogue {
    /// The painter is given a seed made from `name`, so adding a texture changes no other.
    pub fn add(
        &mut self,
        name: impl Into<String>,
        painter: impl Fn(Seed) -> Picture + Sync + 'static,
    ) {
        self.entries.push((name.into(), Box::new(painter)));
    }

    pub fn paint(&self, prefixes: &[String]) -> Vec<Painting> {
        let chosen = self.entries.par_iter().filter(|(name, _)| is_chosen(name, prefixes));
        chosen
            .map(|(name, painter)| {
                let picture = painter(Seed::of(name)).into_stored();
                Painting { name: name.clone(), indices: picture.indices(), depth: picture.depth }
            })
            .collect()
    }
}

/// No prefixes choose everything.
pub fn is_chosen(name: &str, prefixes: &[String]) -> bool {
    prefixes.is_empty() || prefixes.iter().any(|prefix| name.starts_with(prefix))
}
