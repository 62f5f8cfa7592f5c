//! Textures by number, each decoded the first time that it is looked at.

use std::{
    collections::BTreeMap,
    sync::{Arc, OnceLock},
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
    built_in: IndexMap<String, OnceLock<Texture>, FxBuildHasher>,
}

impl Art {
    pub fn new(textures: MapTextures) -> Self {
        let (names, files): (Vec<_>, _) = textures.into_iter().unzip();
        let file_ids = names.into_iter().zip((0..).map(TextureId)).collect();
        Self { files, file_ids, built_in: IndexMap::default() }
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

    pub fn texture(&self, id: TextureId) -> &Texture {
        self.files.get(id.0 as usize).map(Arc::as_ref).unwrap_or_else(|| {
            let (name, texture) = self
                .built_in
                .get_index(id.0 as usize - self.files.len())
                .expect("ids come from here");
            texture.get_or_init(|| Texture::built_in(name))
        })
    }

    /// Frees the built-in textures. Their numbers stay, and each is decoded again if it is needed.
    pub fn forget_decoded(&mut self) {
        self.built_in.values_mut().for_each(|texture| _ = texture.take());
    }

    #[cfg(test)]
    pub fn built_in_names(&self) -> impl Iterator<Item = &String> {
        self.built_in.keys()
    }
}
