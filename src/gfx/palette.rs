//! The 256 colours, and the search for the nearest of them.

use std::{ops::Range, sync::LazyLock};

use glam::{Vec3A, Vec4};

use super::{
    colour::{Linear, Rgb, linear, oklab},
    picture_file,
};

/// An index into the palette.
pub type Ink = u8;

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

    pub fn standard() -> &'static Self {
        static STANDARD: LazyLock<Palette> = LazyLock::new(|| {
            let picture = picture_file::built_in("palette").expect("the palette is embedded");
            let mut swatches = picture.pixels().map(|pixel| [pixel[0], pixel[1], pixel[2]]);
            Palette::new(std::array::from_fn(|_| swatches.next().unwrap_or_default()))
        });
        &STANDARD
    }

    fn new(colours: [Rgb; 256]) -> Self {
        let mut reserved_bits = [[0; 256]; 3];
        for (bit, colour) in colours[WATER..].iter().enumerate() {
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
        (bits != 0).then(|| WATER as Ink + bits.trailing_zeros() as Ink)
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
