//! Textures by number. A built-in one is decoded only while something is being baked from it.

use std::{
    collections::BTreeMap,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
};

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::texture::Texture;

/// The picture files of a dungeon, by the level that names each and the name it uses.
pub type MapTextures = BTreeMap<(usize, String), Arc<Texture>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TextureId(pub u32);

pub struct Art {
    files: Vec<Arc<Texture>>,
    file_ids: BTreeMap<(usize, String), TextureId>,
    built_in: IndexMap<String, BuiltIn, FxBuildHasher>,
    has_decoded: AtomicBool,
}

#[derive(Default)]
struct BuiltIn {
    decoded: OnceLock<Texture>,
    is_opaque: OnceLock<bool>,
}

impl Art {
    pub fn new(textures: MapTextures) -> Self {
        let (names, files): (Vec<_>, _) = textures.into_iter().unzip();
        let file_ids = names.into_iter().zip((0..).map(TextureId)).collect();
        Self { files, file_ids, built_in: IndexMap::default(), has_decoded: AtomicBool::new(false) }
    }

    pub fn built_in(&mut self, name: &str) -> TextureId {
        let entry = self.built_in.entry(name.to_lowercase());
        let id = TextureId((self.files.len() + entry.index()) as u32);
        entry.or_default();
        id
    }

    /// A texture as the map of `level` names it: one of its files, or a built-in name.
    pub fn named_by(&mut self, level: usize, name: &str) -> TextureId {
        self.file_ids.get(&(level, name.to_owned())).copied().unwrap_or_else(|| self.built_in(name))
    }

    fn as_built_in(&self, id: TextureId) -> Option<(&String, &BuiltIn)> {
        self.built_in.get_index((id.0 as usize).checked_sub(self.files.len())?)
    }

    pub fn texture(&self, id: TextureId) -> &Texture {
        let Some((name, built_in)) = self.as_built_in(id) else {
            return &self.files[id.0 as usize];
        };
        self.has_decoded.store(true, Ordering::Relaxed);
        built_in.decoded.get_or_init(|| Texture::built_in(name))
    }

    pub fn is_opaque(&self, id: TextureId) -> bool {
        let look = || self.texture(id).is_opaque;
        self.as_built_in(id)
            .map_or_else(look, |(_, built_in)| *built_in.is_opaque.get_or_init(look))
    }

    /// Decoded textures take more room than all that is baked from them, and are quick to get back.
    pub fn forget_decoded(&mut self) {
        if std::mem::take(self.has_decoded.get_mut()) {
            self.built_in.values_mut().for_each(|built_in| _ = built_in.decoded.take());
        }
    }

    #[cfg(test)]
    pub fn built_in_names(&self) -> impl Iterator<Item = &String> {
        self.built_in.keys()
    }
}
