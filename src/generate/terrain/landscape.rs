//! A dressed mask, which can be blasted and pictured.

use image::RgbaImage;

use super::{Backdrop, Crater, Mask, Size, Trims, dressing};
use crate::grid::{Pos, Rect};

#[derive(Clone)]
pub struct Landscape {
    mask: Mask,
    land: Mask,
    /// Shows only where there is land, so a blast need not touch it.
    colours: RgbaImage,
}

impl Landscape {
    /// Textures may be of any size, and are not scaled. The fill's alpha is ignored.
    pub fn dress(mask: Mask, fill: &RgbaImage, trims: Trims) -> Self {
        let mut colours = dressing::fill(&mask, fill);
        let land = trims.draw(&mask, &mut colours);
        Self { mask, land, colours }
    }

    /// The mask in black, with no trims.
    pub fn silhouette(mask: Mask) -> Self {
        let nothing = &RgbaImage::default();
        Self::dress(mask, nothing, Trims { top: nothing, under: nothing })
    }

    pub fn size(&self) -> Size {
        self.mask.size()
    }

    /// The mask that was dressed, less the craters.
    pub fn mask(&self) -> &Mask {
        &self.mask
    }

    /// All that can be seen and touched: the mask and its trims.
    pub fn land(&self) -> &Mask {
        &self.land
    }

    /// Cuts through fill and trims alike, and leaves the rim bare.
    pub fn blast(&mut self, crater: Crater) {
        self.mask.cut(crater.hole());
        self.land.cut(crater.hole());
    }

    /// As much of `area` as is in the landscape.
    pub fn picture(&self, area: Rect, backdrop: Backdrop) -> RgbaImage {
        let size = self.size();
        let area = area.overlap(size.bounds());
        let (left, right) = (area.x as usize, area.right() as usize);
        let mut picture = RgbaImage::new(area.width as u32, area.height as u32);
        for (y, row) in (area.y..).zip(dressing::rows_mut(&mut picture)) {
            backdrop.paint(row, Pos::new(area.x, y), size.height());
            let colours = &self.colours.as_chunks().0[(y * size.width()) as usize..];
            for span in self.land.spans(y) {
                let [start, end] = [span.start, span.end].map(|x| x.clamp(left, right));
                row[start - left..end - left].copy_from_slice(&colours[start..end]);
            }
        }
        picture
    }
}
