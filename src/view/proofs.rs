//! Baked slot pictures for an artist to paint over.

use image::{Rgba, RgbaImage};

use super::{
    bake::{self, Mount},
    painted::bounds,
    slot::Slot,
    texture::Texture,
};
use crate::{
    gfx::{Ink, Look},
    grid::{Direction, Pos, Rect},
    pictures::PictureName,
};

/// One slot's picture, just as it is drawn before any light falls on it.
pub struct Proof {
    pub slot: Slot,
    /// Where it lies in the view.
    pub area: Rect,
    /// The pixels of the view that it covers.
    pub pixels: Vec<(Pos, Ink)>,
}

/// A texture in every slot, with floors and ceilings as a party that looks one way sees them.
pub fn proofs(name: &PictureName, look: &Look, facing: Direction) -> Vec<Proof> {
    let texture = Texture::named(name, look);
    let mount = if texture.is_opaque { Mount::Solid } else { Mount::Overlay };
    let proof = |slot: Slot| {
        let shape = slot.shape();
        let baked = bake::slot(&texture, slot, &shape, facing, mount, look.palette());
        let pixels = baked.runs.iter().flat_map(|run| {
            let places = (run.start..run.end).map(|x| Pos::new(x.into(), run.y.into()));
            places.zip(baked.inks[run.offset as usize..].iter().copied())
        });
        Proof { slot, area: bounds(&shape), pixels: pixels.collect() }
    };
    Slot::all().map(proof).collect()
}

impl Proof {
    /// Clear wherever the slot has no pixel.
    pub fn picture(&self, look: &Look) -> RgbaImage {
        let mut picture = RgbaImage::new(self.area.width as u32, self.area.height as u32);
        for &(at, ink) in &self.pixels {
            let [red, green, blue] = look.palette().colours()[usize::from(ink)];
            let (x, y) = ((at.x - self.area.x) as u32, (at.y - self.area.y) as u32);
            picture.put_pixel(x, y, Rgba([red, green, blue, u8::MAX]));
        }
        picture
    }
}
