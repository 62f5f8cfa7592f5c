//! The 256 colours, and the search for the nearest of them.

use std::{ops::Range, sync::LazyLock};

use glam::{Vec3A, Vec4};
use image::RgbaImage;
use indexmap::IndexSet;

use super::{
    colour::{Linear, Rgb, linear, oklab},
    picture_file::{self, PictureError},
};

/// An index into the palette.
pub type Ink = u8;

/// What can be drawn with: an ink, or a colour that stands for the nearest ink.
pub trait Paint: Copy {
    fn ink_in(self, palette: &Palette) -> Ink;
}

impl Paint for Ink {
    fn ink_in(self, _: &Palette) -> Ink {
        self
    }
}

impl Paint for Rgb {
    fn ink_in(self, palette: &Palette) -> Ink {
        palette.ink(self)
    }
}

/// How many colours each ramp from [`WATER`] on has. Those ramps are reserved: a texel gets one of
/// their inks only by having exactly its colour.
pub(super) const RAMP: usize = 8;
/// A loop of colours that darken with distance.
pub(super) const WATER: usize = 216;
/// The colours from here on glow: they ignore the dark.
const FIRST_GLOWING: usize = WATER + RAMP;
/// A loop of colours that glow.
pub(super) const LAVA: usize = 248;

pub struct Palette {
    colours: [Rgb; 256],
    lit: Search,
    lit_or_water: Search,
    glowing: Search,
    /// For each channel and value, one bit for each reserved colour that has it.
    reserved_bits: [[u64; 256]; 3],
    /// The green light of water's colours and then of lava's, which rules out most others at once.
    flowing_greens: [Vec4; 4],
}

impl Palette {
    pub const BLACK: Ink = 0;
    /// The name of the texture that holds it.
    pub const TEXTURE: &str = "palette";

    pub fn standard() -> &'static Self {
        static STANDARD: LazyLock<Palette> = LazyLock::new(|| {
            let picture = picture_file::built_in(Palette::TEXTURE);
            picture.and_then(|it| Palette::read(&it).ok()).expect("the palette is embedded")
        });
        &STANDARD
    }

    /// A picture of 256 pixels gives every ink, in reading order. Any other gives the lit colours
    /// alone: each colour that it holds, from the darkest on.
    pub fn read(picture: &RgbaImage) -> Result<Self, PictureError> {
        let swatches = picture.pixels().map(|pixel| [pixel[0], pixel[1], pixel[2]]);
        if picture.pixels().len() == 256 {
            return Ok(Self::new(Self::filled([[0; 3]; 256], swatches)));
        }
        let mut lit = IndexSet::new();
        for swatch in swatches {
            if lit.insert_full(swatch).0 == WATER {
                return Err(PictureError::TooManyColours(WATER));
            }
        }
        lit.sort_by(|a, b| oklab(linear(*a)).x.total_cmp(&oklab(linear(*b)).x));
        Ok(Self::new(Self::filled(
            Self::standard().colours,
            lit.iter().copied().cycle().take(WATER),
        )))
    }

    fn filled(mut colours: [Rgb; 256], first: impl Iterator<Item = Rgb>) -> [Rgb; 256] {
        colours.iter_mut().zip(first).for_each(|(colour, own)| *colour = own);
        colours
    }

    fn new(colours: [Rgb; 256]) -> Self {
        let mut reserved_bits = [[0; 256]; 3];
        let (lit, reserved) = colours.split_at(WATER);
        for (bit, colour) in reserved.iter().enumerate().filter(|(_, it)| !lit.contains(it)) {
            for (bits, &value) in reserved_bits.iter_mut().zip(colour) {
                bits[value as usize] |= 1 << bit;
            }
        }
        let greens = |first: usize| {
            Vec4::from_array(std::array::from_fn(|lane| linear(colours[first + lane]).y))
        };
        Self {
            lit: Search::new(&colours, 0..WATER),
            lit_or_water: Search::new(&colours, 0..FIRST_GLOWING),
            glowing: Search::new(&colours, FIRST_GLOWING..LAVA),
            flowing_greens: [WATER, WATER + 4, LAVA, LAVA + 4].map(greens),
            colours,
            reserved_bits,
        }
    }

    pub fn colours(&self) -> &[Rgb; 256] {
        &self.colours
    }

    pub fn linear(&self, ink: Ink) -> Linear {
        linear(self.colours[ink as usize])
    }

    pub const fn glows(ink: Ink) -> bool {
        ink as usize >= FIRST_GLOWING
    }

    /// Whether this is water or lava, whose place in its loop is the phase of a wave.
    pub const fn flows(ink: Ink) -> bool {
        matches!(ink as usize, WATER..FIRST_GLOWING | LAVA..)
    }

    /// The glowing or flowing ink that has exactly this colour.
    #[inline]
    pub fn reserved(&self, [red, green, blue]: Rgb) -> Option<Ink> {
        let [reds, greens, blues] = &self.reserved_bits;
        let bits = reds[red as usize] & greens[green as usize] & blues[blue as usize];
        Some(WATER as Ink + bits.lowest_one()? as Ink)
    }

    /// The flowing ink that has exactly this colour.
    #[inline]
    pub fn flowing(&self, colour: Linear) -> Option<Ink> {
        if !self.flowing_greens.iter().any(|greens| greens.cmpeq(Vec4::splat(colour.y)).any()) {
            return None;
        }
        (WATER as Ink..=Ink::MAX).find(|&ink| Self::flows(ink) && self.linear(ink) == colour)
    }

    /// The nearest colour that neither glows nor flows.
    pub fn nearest_lit(&self, colour: Linear) -> Ink {
        self.lit.nearest(oklab(colour))
    }

    pub(super) fn nearest_lit_or_water(&self, colour: Linear) -> Ink {
        self.lit_or_water.nearest(oklab(colour))
    }

    /// The nearest colour that glows and does not flow.
    pub fn nearest_glowing(&self, colour: Linear) -> Ink {
        self.glowing.nearest(oklab(colour))
    }

    /// The ink for a colour from a picture: a reserved one only if it is exactly that.
    pub fn ink(&self, colour: Rgb) -> Ink {
        self.reserved(colour).unwrap_or_else(|| self.nearest_lit(linear(colour)))
    }

    /// `None` for a pixel that is more clear than not.
    pub fn ink_if_opaque(&self, [colour @ .., alpha]: [u8; 4]) -> Option<Ink> {
        (alpha >= 128).then(|| self.ink(colour))
    }

    /// One of two lit colours that mix to `colour`. The farther is chosen for the share of
    /// thresholds, from 0 to 1, that the mix needs.
    pub fn dithered(&self, colour: Linear, threshold: f32) -> Ink {
        /// Colours farther apart than this in Oklab show as speckles, and not as a mix.
        const WIDEST_MIX: f32 = 0.14;
        let (wanted, near) = (oklab(colour), self.nearest_lit(colour));
        let from = oklab(self.linear(near));
        let mix = |overshoot: f32| {
            let far = self.lit.nearest(wanted + (wanted - from) * overshoot);
            let span = oklab(self.linear(far)) - from;
            let share = (wanted - from).dot(span) / span.length_squared();
            (far != near && span.length() < WIDEST_MIX).then_some((far, share))
        };
        [1.0, 3.0].into_iter().find_map(mix).filter(|it| threshold < it.1).map_or(near, |it| it.0)
    }

    /// As GIMP, Aseprite and Krita read it.
    pub fn to_gpl(&self) -> String {
        let line = |(ink, [red, green, blue]): (Ink, Rgb)| {
            let role = match (Self::glows(ink), Self::flows(ink)) {
                (true, true) => "lava",
                (true, false) => "glow",
                (false, true) => "water",
                (false, false) => "lit",
            };
            format!("{red:3} {green:3} {blue:3}\t{role} {ink}\n")
        };
        let lines: String = (0..=Ink::MAX).zip(self.colours).map(line).collect();
        format!("GIMP Palette\nName: Emberdeep\nColumns: 16\n#\n{lines}")
    }
}

/// Colours in order of lightness, four to a block, so that a search can start at the right
/// lightness and stop as soon as lightness alone rules out the rest.
struct Search {
    blocks: Vec<Block>,
    /// The block to start from for each 64th of lightness.
    starts: [u8; 64],
}

struct Block {
    lab: [Vec4; 3],
    inks: [Ink; 4],
}

impl Search {
    fn new(colours: &[Rgb; 256], inks: Range<usize>) -> Self {
        let mut sorted: Vec<(Vec3A, Ink)> =
            inks.map(|ink| (oklab(linear(colours[ink])), ink as Ink)).collect();
        sorted.sort_by(|a, b| a.0.x.total_cmp(&b.0.x));
        let block = |four: &[(Vec3A, Ink); 4]| Block {
            lab: [0, 1, 2].map(|axis| Vec4::from_array(four.map(|(lab, _)| lab[axis]))),
            inks: four.map(|(_, ink)| ink),
        };
        let blocks: Vec<Block> = sorted.as_chunks().0.iter().map(block).collect();
        let start = |step| blocks.partition_point(|it| it.lab[0].w < step as f32 / 64.0) as u8;
        Self { starts: std::array::from_fn(start), blocks }
    }

    fn nearest(&self, lab: Vec3A) -> Ink {
        let (mut least, mut ink) = (f32::INFINITY, 0);
        let mut try_block = |block: &Block, lightness_gap: f32| {
            if lightness_gap > 0.0 && lightness_gap * lightness_gap >= least {
                return false;
            }
            let [l, a, b] = [0, 1, 2].map(|axis| block.lab[axis] - lab[axis]);
            let distances = l * l + a * a + b * b;
            let best = distances.min_element();
            if best < least {
                let lane = distances.cmpeq(Vec4::splat(best)).bitmask().trailing_zeros();
                (least, ink) = (best, block.inks[lane as usize % 4]);
            }
            true
        };
        let start = self.starts[((lab.x * 64.0) as usize).min(63)];
        let (darker, lighter) = self.blocks.split_at(start as usize);
        lighter.iter().all(|block| try_block(block, block.lab[0].x - lab.x));
        darker.iter().rev().all(|block| try_block(block, lab.x - block.lab[0].w));
        ink
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Dice;

    #[test]
    fn the_pruned_search_finds_what_a_full_one_does() {
        let (palette, mut dice) = (Palette::standard(), Dice::new(1, 0));
        for _ in 0..5000 {
            let colour =
                linear([(); 3].map(|()| dice.below(256) as u8)) * dice.one_of([1.0, 0.3, 0.05]);
            let distance = |ink: usize| oklab(palette.linear(ink as Ink)).distance(oklab(colour));
            let least = (0..WATER).map(distance).fold(f32::INFINITY, f32::min);
            assert!(distance(palette.nearest_lit(colour).into()) <= least + 1e-6, "{colour}");
        }
    }

    #[test]
    fn every_colour_of_the_palette_maps_to_itself() {
        let palette = Palette::standard();
        assert!((0..=255).all(|ink| palette.ink(palette.colours()[ink as usize]) == ink));
    }
}
