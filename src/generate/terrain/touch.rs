//! Whether a point or a sprite touches what is solid.

use image::RgbaImage;

use super::{Mask, Size, SizeError, shows};
use crate::grid::Pos;

impl Mask {
    /// The pixels of a sprite that are neither clear nor magenta.
    pub fn of_sprite(sprite: &RgbaImage) -> Result<Self, SizeError> {
        let size = Size::new(sprite.width(), sprite.height())?;
        Ok(Self::from_fn(size, |at| shows(sprite.get_pixel(at.x as u32, at.y as u32).0)))
    }

    pub fn contains(&self, at: Pos) -> bool {
        self.size().bounds().contains(at) && self.row(at.y).contains(at.x as usize)
    }

    /// Whether a pixel is solid in both masks, when the upper left of `sprite` is at `corner`.
    pub fn touches(&self, sprite: &Self, corner: Pos) -> bool {
        let column =
            |x: usize| corner.x.saturating_add(x as i32).clamp(0, self.size().width()) as usize;
        (0..sprite.size().height()).any(|sprite_y| {
            let y = corner.y.saturating_add(sprite_y);
            (0..self.size().height()).contains(&y)
                && sprite.spans(sprite_y).any(|span| {
                    self.row(y).contains_any_in_range(column(span.start)..column(span.end))
                })
        })
    }
}
