//! The interface's pictures, each decoded the first time that it is drawn.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::{
    gfx::{self, Look, Stamp},
    pictures::{Found, PictureName},
};

#[derive(Default)]
pub struct Stamps {
    look: Arc<Look>,
    decoded: FxHashMap<String, Option<Stamp>>,
}

impl Stamps {
    pub fn of(look: &Arc<Look>) -> Self {
        Self { look: look.clone(), decoded: FxHashMap::default() }
    }

    pub fn get(&mut self, name: &str) -> Option<&Stamp> {
        self.decoded.entry(name.to_owned()).or_insert_with(|| decode(name, &self.look)).as_ref()
    }
}

/// A dungeon's own picture may be of any size, so it is fitted to the room that there is.
fn decode(name: &str, look: &Look) -> Option<Stamp> {
    let found = look.pictures.find(&PictureName::texture(name))?;
    let mut picture = gfx::decode(found.bytes()).ok()?;
    if let Found::Own(_) = found
        && let Some(model) = gfx::built_in(model_for(name))
    {
        picture = gfx::fitted(&picture, model.width(), model.height());
    }
    Some(Stamp::new(&picture, look.palette()))
}

/// The name of a built-in picture that fills the same place.
fn model_for(name: &str) -> &str {
    match name.split_once('/') {
        Some(("icons", _)) => "icons/torch",
        Some(("spells", _)) => "spells/spark",
        Some(("heroes", hero)) if hero.ends_with("_large") => "heroes/oren_large",
        Some(("heroes", _)) => "heroes/oren",
        _ => name,
    }
}
