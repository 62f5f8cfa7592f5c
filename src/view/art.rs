//! Textures by number. Each is decoded only while something is being baked from it.

use std::sync::{
    Arc, OnceLock,
    atomic::{AtomicBool, Ordering},
};

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::texture::Texture;
use crate::{gfx::Look, pictures::PictureName};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TextureId(pub u32);

pub struct Art {
    pub look: Arc<Look>,
    textures: IndexMap<PictureName, Lazy, FxBuildHasher>,
    has_decoded: AtomicBool,
}

#[derive(Default)]
struct Lazy {
    decoded: OnceLock<Box<Texture>>,
    is_opaque: OnceLock<bool>,
}

impl Art {
    pub fn new(look: Arc<Look>) -> Self {
        Self { look, textures: IndexMap::default(), has_decoded: AtomicBool::new(false) }
    }

    fn id(&mut self, name: PictureName) -> TextureId {
        let entry = self.textures.entry(name);
        let id = TextureId(entry.index() as u32);
        entry.or_default();
        id
    }

    pub fn named(&mut self, name: &str) -> TextureId {
        self.id(PictureName::texture(name))
    }

    /// A texture as the map of `level` gives it, by path or by name. A stored game may lack it.
    pub fn named_by(&mut self, level: usize, name: &str) -> Option<TextureId> {
        let (file, texture) = (PictureName::file(level, name), PictureName::texture(name));
        let pictures = &self.look.pictures;
        let found = pictures.own(&file).map(|_| file).or(pictures.find(&texture).map(|_| texture));
        Some(self.id(found?))
    }

    pub fn texture(&self, id: TextureId) -> &Texture {
        let (name, lazy) = self.textures.get_index(id.0 as usize).expect("ids come from here");
        self.has_decoded.store(true, Ordering::Relaxed);
        lazy.decoded.get_or_init(|| Box::new(Texture::named(name, &self.look)))
    }

    pub fn is_opaque(&self, id: TextureId) -> bool {
        *self.textures[id.0 as usize].is_opaque.get_or_init(|| self.texture(id).is_opaque)
    }

    /// Decoded textures take more room than all that is baked from them, and are quick to get back.
    pub fn forget_decoded(&mut self) {
        if std::mem::take(self.has_decoded.get_mut()) {
            self.textures.values_mut().for_each(|lazy| _ = lazy.decoded.take());
        }
    }

    #[cfg(test)]
    pub fn names(&self) -> impl Iterator<Item = &PictureName> {
        self.textures.keys()
    }
}
