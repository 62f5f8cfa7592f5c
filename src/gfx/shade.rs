//! Light as a table: one lookup turns a colour and a light level into a colour.

use std::sync::LazyLock;

use super::palette::{Ink, Palette};

/// Light levels, from 0 (black) to 31 (the colour itself).
pub const LEVELS: usize = 32;

/// A level in the top five bits, and a fraction of a level in the rest.
pub type Light = u8;

/// A colour in the high byte and the light on it in the low one, so that one shift indexes the
/// tables.
#[derive(Clone, Copy, Debug, Default)]
pub struct LitInk(u16);

impl LitInk {
    #[inline(always)]
    pub const fn new(ink: Ink, light: Light) -> Self {
        Self(u16::from_le_bytes([light, ink]))
    }

    #[inline(always)]
    pub fn relit(self, change: impl FnOnce(Light) -> Light) -> Self {
        Self(self.0 & 0xff00 | u16::from(change(self.0 as Light)))
    }
}

pub struct Shades([Ink; 256 * LEVELS]);

impl Shades {
    /// Each entry is the lit colour nearest to the colour times its level's brightness.
    pub fn standard() -> &'static Self {
        static STANDARD: LazyLock<Shades> = LazyLock::new(|| {
            let palette = Palette::standard();
            Shades::from_fn(|level, ink| match Palette::glows(ink) {
                true => ink,
                false => palette.nearest_lit(palette.linear(ink) * Shades::brightness(level)),
            })
        });
        &STANDARD
    }

    /// Tables that leave every colour as it is.
    pub fn unlit() -> &'static Self {
        static UNLIT: LazyLock<Shades> = LazyLock::new(|| Shades::from_fn(|_, ink| ink));
        &UNLIT
    }

    fn from_fn(shade: impl Fn(usize, Ink) -> Ink) -> Self {
        Self(std::array::from_fn(|index| shade(index % LEVELS, (index / LEVELS) as Ink)))
    }

    /// The share of the light that a level leaves. Its steps look about equal.
    pub fn brightness(level: usize) -> f32 {
        let share = level as f32 / (LEVELS - 1) as f32;
        share * share
    }

    #[inline(always)]
    pub fn shade(&self, lit: LitInk) -> Ink {
        self.0[lit.0 as usize >> 3]
    }
}
