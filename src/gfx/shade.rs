//! Light as a table: one lookup turns a colour and a light level into a colour.

use std::sync::LazyLock;

use super::palette::{Ink, Palette};

/// Light levels, from 0 (black) to 31 (the colour itself).
pub const LEVELS: usize = 32;

/// A level in the top five bits, and a fraction of a level in the rest.
pub type Light = u8;

pub struct Shades([[Ink; 256]; LEVELS]);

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
        Self(std::array::from_fn(|level| std::array::from_fn(|ink| shade(level, ink as Ink))))
    }

    /// The share of the light that a level leaves. Its steps look about equal.
    pub fn brightness(level: usize) -> f32 {
        let share = level as f32 / (LEVELS - 1) as f32;
        share * share
    }

    #[inline(always)]
    pub fn shade(&self, light: Light, ink: Ink) -> Ink {
        self.0[light as usize >> 3][ink as usize]
    }
}
