//! Everything that has been baked so far.

use std::sync::OnceLock;

use indexmap::IndexSet;
use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{
    art::{Art, TextureId},
    bake::{self, Mount, Sprite},
    camera::{HEIGHT, WIDTH},
    light::{self, Change, Pool},
    lit::LitPicture,
    scene::{Layer, Patch, Scene},
    slot::{Run, Slot, Surface},
};
use crate::{
    gfx::{Light, LitInk},
    grid::Direction,
};

pub type PictureKey = (TextureId, Mount, Direction);

/// Floors are anchored to the world, so they have a picture for each facing. A wall needs only one.
#[inline]
pub fn picture_key(patch: &Patch, facing: Direction) -> PictureKey {
    let is_wall = matches!(patch.slot.surface, Surface::Wall(_));
    (patch.texture, patch.mount, if is_wall { Direction::North } else { facing })
}

pub struct Bakery {
    /// By [`Slot::index`].
    pub slots: Vec<BakedSlot>,
    /// By texture, depth and whether it is mirrored.
    pub sprites: FxHashMap<(TextureId, u8, bool), Sprite>,
    /// Room for one picture with the light of its pools added.
    pub relit: Vec<LitInk>,
}

#[derive(Default)]
pub struct BakedSlot {
    /// Its shape, and its light with no lamp near.
    pub outline: OnceLock<(Vec<Run>, Vec<Light>)>,
    pub pools: FxHashMap<Pool, Option<Change>>,
    pub pictures: FxHashMap<PictureKey, LitPicture>,
}

impl Bakery {
    pub fn new() -> Self {
        let slots = std::iter::repeat_with(BakedSlot::default).take(Slot::COUNT).collect();
        Self {
            slots,
            sprites: FxHashMap::default(),
            relit: vec![LitInk::default(); (WIDTH * HEIGHT) as usize],
        }
    }

    /// Bakes every slot picture that the scene needs and lacks, on all cores.
    pub fn provide_for(&mut self, scene: &Scene, art: &Art, facing: Direction) {
        let layered = scene.layers.iter().filter_map(|layer| match layer {
            Layer::Patch(patch) => Some(patch),
            Layer::Figure(_) => None,
        });
        let wanted = scene
            .surfaces
            .iter()
            .chain(layered)
            .map(|patch| (patch.slot, picture_key(patch, facing)));
        let missing: IndexSet<_, FxBuildHasher> = wanted
            .filter(|(slot, key)| !self.slots[slot.index()].pictures.contains_key(key))
            .collect();
        if missing.is_empty() {
            return;
        }
        let bake = |(slot, key @ (texture, mount, facing)): (Slot, PictureKey)| {
            let (shape, ambient) = self.slots[slot.index()].outline.get_or_init(|| {
                let shape = slot.shape();
                let ambient = light::ambient(slot, &shape);
                (shape, ambient)
            });
            let (texture, palette) = (art.texture(texture), art.look.palette());
            (
                slot,
                key,
                LitPicture::new(bake::slot(texture, slot, shape, facing, mount, palette), ambient),
            )
        };
        let baked: Vec<_> =
            Vec::from_iter(missing).into_par_iter().with_max_len(1).map(bake).collect();
        for (slot, key, picture) in baked {
            self.slots[slot.index()].pictures.insert(key, picture);
        }
    }
}
