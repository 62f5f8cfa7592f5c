//! The one transform between the frame and the window, used for both pixels and the mouse.

use crate::{
    gfx::{Image, Ink},
    grid::{Pos, Rect},
    ui::FRAME,
};

/// The frame at the largest whole scale that fits, centred. A window too small for it crops it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    window: Rect,
    /// Where the frame lies in the window.
    picture: Rect,
    scale: i32,
}

impl Viewport {
    pub fn new(width: usize, height: usize) -> Self {
        let window = Rect::new(0, 0, width.max(1) as i32, height.max(1) as i32);
        let scale = (window.width / FRAME.width).min(window.height / FRAME.height).max(1);
        let (width, height) = (FRAME.width * scale, FRAME.height * scale);
        let picture = Rect::new(
            (window.width - width).max(0) / 2,
            (window.height - height).max(0) / 2,
            width,
            height,
        );
        Self { window, picture, scale }
    }

    pub fn size(self) -> (usize, usize) {
        (self.window.width as usize, self.window.height as usize)
    }

    /// The frame's pixel under one of the window's; `None` in the black borders.
    pub fn frame_pixel(self, at: Pos) -> Option<Pos> {
        let is_inside = self.picture.overlap(self.window).contains(at);
        is_inside.then(|| {
            Pos::new((at.x - self.picture.x) / self.scale, (at.y - self.picture.y) / self.scale)
        })
    }

    /// A black buffer of the window's size.
    pub fn buffer(self) -> Vec<u32> {
        vec![0; self.window.width as usize * self.window.height as usize]
    }

    /// Scales `frame` into a [`Viewport::buffer`], whose borders it leaves alone.
    pub fn present(self, frame: &Image, buffer: &mut [u32]) {
        let colours = frame
            .palette()
            .colours()
            .map(|[red, green, blue]| u32::from_be_bytes([0, red, green, blue]));
        let shown = self.picture.overlap(self.window);
        let [stride, scale, left, width] =
            [self.window.width, self.scale, shown.x, shown.width].map(|it| it as usize);
        let bands = buffer[shown.y as usize * stride..shown.bottom() as usize * stride]
            .chunks_mut(stride * scale);
        for (band, inks) in bands.zip(frame.pixels().chunks(FRAME.width as usize)) {
            let row = &mut band[left..left + width];
            // With the scale a constant, each pixel is one store and not a loop.
            match scale {
                2 => widen(row, inks, &colours, 2),
                3 => widen(row, inks, &colours, 3),
                4 => widen(row, inks, &colours, 4),
                _ => widen(row, inks, &colours, scale),
            }
            (1..scale).for_each(|row| band.copy_within(left..left + width, row * stride + left));
        }
    }
}

#[inline(always)]
fn widen(row: &mut [u32], inks: &[Ink], colours: &[u32; 256], scale: usize) {
    row.chunks_exact_mut(scale)
        .zip(inks)
        .for_each(|(pixels, &ink)| pixels.fill(colours[ink as usize]));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Palette;

    #[test]
    fn the_mouse_points_at_the_pixel_that_is_drawn_there() {
        let mut frame = Image::new(FRAME.width, FRAME.height);
        FRAME.cells().for_each(|at| frame.set(at, (1 + (at.x * 7 + at.y * 13) % 255) as u8));
        for (width, height) in [
            (320, 200),
            (1280, 800),
            (1001, 777),
            (641, 2000),
            (1900, 401),
            (319, 199),
            (7, 500),
            (0, 0),
        ] {
            let viewport = Viewport::new(width, height);
            let mut buffer = viewport.buffer();
            viewport.present(&frame, &mut buffer);
            for (at, pixel) in viewport.window.cells().zip(buffer) {
                let ink =
                    viewport.frame_pixel(at).map_or(Palette::BLACK, |it| frame.get(it).unwrap());
                assert_eq!(
                    pixel.to_be_bytes()[1..],
                    Palette::standard().colours()[ink as usize],
                    "{at} of {width}x{height}"
                );
            }
        }
    }

    #[test]
    fn the_scale_is_the_largest_whole_one_and_the_frame_is_centred() {
        assert_eq!(Viewport::new(1001, 777).picture, Rect::new(20, 88, 960, 600));
    }
}
