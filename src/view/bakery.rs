//! Everything that has been baked so far.

use std::sync::OnceLock;

use indexmap::IndexSet;
use rayon::{iter::Either, prelude::*};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{
    art::{Art, TextureId},
    bake::{self, Mount, Sprite},
    camera::{HEIGHT, WIDTH},
    light::{self, Change, Pool},
    lit::LitPicture,
    scene::{Figure, Layer, Patch, Scene},
    slot::{Run, Slot, Surface},
};
use crate::{
    gfx::{Light, LitInk},
    grid::Direction,
};

/// Sprites are baked for depths in steps of one part in this many.
const DEPTH_STEPS: f32 = 16.0;

pub type PictureKey = (TextureId, Mount, Direction);
/// A texture, its depth in steps, and whether it is mirrored.
pub type SpriteKey = (TextureId, u8, bool);

#[inline]
pub fn sprite_key(figure: &Figure) -> SpriteKey {
    (figure.texture, (figure.foot.z * DEPTH_STEPS + 0.5) as u8, figure.mirrored)
}

/// Floors are anchored to the world, so they have a picture for each facing. A wall needs only one.
#[inline]
pub fn picture_key(patch: &Patch, facing: Direction) -> PictureKey {
    let is_wall = matches!(patch.slot.surface, Surface::Wall(_));
    (patch.texture, patch.mount, if is_wall { Direction::North } else { facing })
}

pub struct Bakery {
    /// By [`Slot::index`].
    pub slots: Vec<BakedSlot>,
    pub sprites: FxHashMap<SpriteKey, Sprite>,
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

    /// Bakes every slot picture and sprite that the scene needs and lacks.
    #[inline]
    pub fn provide_for(&mut self, scene: &Scene, art: &Art, facing: Direction) {
        let job = |layer: &Layer| match layer {
            Layer::Patch(patch) => Job::Slot(patch.slot, picture_key(patch, facing)),
            Layer::Figure(figure) => Job::Sprite(sprite_key(figure)),
        };
        let surfaces = scene.surfaces.iter().map(|&patch| job(&Layer::Patch(patch)));
        let missing = scene.layers.iter().map(job).chain(surfaces).filter(|job| match job {
            Job::Slot(slot, key) => !self.slots[slot.index()].pictures.contains_key(key),
            Job::Sprite(key) => !self.sprites.contains_key(key),
        });
        let missing: IndexSet<_, FxBuildHasher> = missing.collect();
        if !missing.is_empty() {
            self.bake_all(Vec::from_iter(missing), art);
        }
    }

    /// On all cores. The textures come first, so that no core waits for one that another is reading.
    #[cold]
    fn bake_all(&mut self, jobs: Vec<Job>, art: &Art) {
        let textures: IndexSet<_, FxBuildHasher> = jobs.iter().map(Job::texture).collect();
        Vec::from_iter(textures).into_par_iter().with_max_len(1).for_each(|it| _ = art.texture(it));
        let bake = |job| match job {
            Job::Slot(slot, key) => Either::Left((slot, key, self.bake_slot(slot, key, art))),
            Job::Sprite(key @ (texture, steps, mirrored)) => {
                let (texture, depth) = (art.texture(texture), f32::from(steps) / DEPTH_STEPS);
                let sprite =
                    bake::sprite(texture, depth, i16::MIN..0, mirrored, art.look.palette());
                Either::Right((key, sprite))
            }
        };
        let (pictures, sprites): (Vec<_>, Vec<_>) =
            jobs.into_par_iter().with_max_len(1).partition_map(bake);
        for (slot, key, picture) in pictures {
            self.slots[slot.index()].pictures.insert(key, picture);
        }
        self.sprites.extend(sprites);
    }

    fn bake_slot(&self, slot: Slot, (texture, mount, facing): PictureKey, art: &Art) -> LitPicture {
        let (shape, ambient) = self.slots[slot.index()].outline.get_or_init(|| {
            let shape = slot.shape();
            let ambient = light::ambient(slot, &shape);
            (shape, ambient)
        });
        let (texture, palette) = (art.texture(texture), art.look.palette());
        LitPicture::new(bake::slot(texture, slot, shape, facing, mount, palette), ambient)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Job {
    Slot(Slot, PictureKey),
    Sprite(SpriteKey),
}

impl Job {
    fn texture(&self) -> TextureId {
        let (Self::Slot(_, (texture, ..)) | Self::Sprite((texture, ..))) = *self;
        texture
    }
}
