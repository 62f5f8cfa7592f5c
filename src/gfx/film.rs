//! Animated GIFs in the exact palette.

use std::{borrow::Cow, io::Write, time::Duration};

use super::{
    image::Image,
    mark::mark_gif,
    picture_file::{PictureError, scaled_size},
};
use crate::grid::{Pos, Rect};

/// Each frame is written as the part of it that changed, and one that repeats only lasts longer.
pub struct Film<W: Write> {
    encoder: gif::Encoder<W>,
    scale: i32,
    /// The picture that is being held, the part of it that is new, and how long it has lasted.
    held: Option<(Image, Rect, Duration)>,
}

impl<W: Write> Film<W> {
    /// For frames of the size and the palette of `model`.
    pub fn new(out: W, model: &Image, scale: u32) -> Result<Self, PictureError> {
        let size = model.bounds();
        let [width, height] = scaled_size([size.width, size.height].map(|it| it as usize), scale)?;
        let colours = model.palette().colours().as_flattened();
        let mut encoder = gif::Encoder::new(out, width as u16, height as u16, colours)?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        mark_gif(&mut encoder)?;
        Ok(Self { encoder, scale: scale as i32, held: None })
    }

    pub fn add(&mut self, picture: &Image, lasts: Duration) -> Result<(), PictureError> {
        let changed = match &mut self.held {
            Some((held, _, time)) if held.pixels() == picture.pixels() => {
                *time += lasts;
                return Ok(());
            }
            Some((held, ..)) => difference(held, picture),
            None => picture.bounds(),
        };
        self.write_held()?;
        self.held = Some((picture.clone(), changed, lasts));
        Ok(())
    }

    pub fn finish(mut self) -> Result<W, PictureError> {
        self.write_held()?;
        Ok(self.encoder.into_inner()?)
    }

    fn write_held(&mut self) -> Result<(), PictureError> {
        let Some((picture, area, lasts)) = self.held.take() else { return Ok(()) };
        let [left, top, width, height] =
            [area.x, area.y, area.width, area.height].map(|it| it * self.scale);
        let part = picture.cropped(area).resized(width, height);
        Ok(self.encoder.write_frame(&gif::Frame {
            delay: hundredths(lasts),
            left: left as u16,
            top: top as u16,
            width: width as u16,
            height: height as u16,
            buffer: Cow::Borrowed(part.pixels()),
            ..gif::Frame::default()
        })?)
    }
}

/// How a GIF counts time.
pub(super) fn hundredths(delay: Duration) -> u16 {
    (delay.as_millis() / 10).try_into().unwrap_or(u16::MAX)
}

/// The smallest rectangle that holds every pixel in which two pictures differ.
fn difference(one: &Image, other: &Image) -> Rect {
    let pixels = one.bounds().cells().zip(one.pixels().iter().zip(other.pixels()));
    let (mut low, mut high) = (Pos::new(i32::MAX, i32::MAX), Pos::default());
    for (at, _) in pixels.filter(|(_, (one, other))| one != other) {
        low = Pos::new(low.x.min(at.x), low.y.min(at.y));
        high = Pos::new(high.x.max(at.x), high.y.max(at.y));
    }
    Rect::new(low.x, low.y, high.x - low.x + 1, high.y - low.y + 1)
}
