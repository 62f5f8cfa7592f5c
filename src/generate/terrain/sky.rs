//! What shows behind the land.

use super::{CLEAR, MAGENTA, Pixel};
use crate::grid::Pos;

const DITHER: [[usize; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
const DITHER_LEVELS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backdrop<'a> {
    Sky(Sky<'a>),
    Clear,
    Magenta,
}

impl Backdrop<'_> {
    /// Every colour that it can show.
    pub fn colours(self) -> Vec<Pixel> {
        match self {
            Self::Sky(sky) => sky.shades.iter().map(pixel).collect(),
            Self::Clear => vec![CLEAR],
            Self::Magenta => vec![MAGENTA],
        }
    }

    /// Paints the pixels that run right from `start`, in a picture of this height.
    pub(super) fn paint(self, row: &mut [Pixel], start: Pos, height: i32) {
        match self {
            Self::Sky(sky) => {
                let pattern = sky.pattern(start.y as usize, height as usize);
                let repeated = pattern.iter().cycle().skip(start.x as usize % pattern.len());
                row.iter_mut().zip(repeated).for_each(|(pixel, &shade)| *pixel = shade);
            }
            Self::Clear => row.fill(CLEAR),
            Self::Magenta => row.fill(MAGENTA),
        }
    }
}

/// A gradient that uses only its own shades, and dithers from each to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sky<'a> {
    /// From the top down, as codes such as `0xff8000`.
    pub shades: &'a [u32],
}

impl Sky<'_> {
    pub const EVENING: Self = Self {
        shades: &[
            0x1d2b5e, 0x23376f, 0x2a4580, 0x335490, 0x3f649e, 0x4f75aa, 0x6385b3, 0x7b94b9,
            0x96a2bc, 0xb2aebb, 0xcdb8b5, 0xe5c0aa, 0xf6c99e, 0xfdd696, 0xffe49c, 0xfff0b4,
        ],
    };

    /// The pixels that repeat along a row.
    fn pattern(self, y: usize, height: usize) -> [Pixel; 4] {
        let steps = self.shades.len().saturating_sub(1) * DITHER_LEVELS;
        let level = y * steps / (height - 1).max(1);
        DITHER[y % DITHER.len()].map(|threshold| {
            self.shades.get((level + threshold) / DITHER_LEVELS).map_or(CLEAR, pixel)
        })
    }
}

fn pixel(code: &u32) -> Pixel {
    (code << 8 | 0xff).to_be_bytes()
}
