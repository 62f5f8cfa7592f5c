//! Light as a table: one lookup turns a colour and a light level into a colour.

use std::sync::LazyLock;

use super::palette::{Ink, LAVA, Palette, RAMP, WATER};

/// Light levels, from 0 (black) to 31 (the colour itself).
pub const LEVELS: usize = 32;

/// A level in the top five bits, and a fraction of a level in the rest.
pub type Light = u8;
pub const ONE_LEVEL: Light = (256 / LEVELS) as Light;

/// A colour in the high byte and the light on it in the low one, so that one shift indexes the
/// tables.
#[derive(Clone, Copy, Debug, Default)]
pub struct LitInk(u16);

impl LitInk {
    #[inline(always)]
    pub const fn new(ink: Ink, light: Light) -> Self {
        Self(u16::from_le_bytes([light, ink]))
    }

    /// Whether it looks the same in every phase of the shades.
    pub const fn is_still(self) -> bool {
        (self.0 as usize >> 8) < WATER
    }

    /// This and [`Self::brighter`] stay in 16 signed bits, for which every processor has a vector
    /// minimum.
    #[inline(always)]
    pub fn dimmer(self, less: Light) -> Self {
        Self(self.0 - (self.0 as i16 & 0xff).min(less.into()) as u16)
    }

    #[inline(always)]
    pub fn brighter(self, more: Light) -> Self {
        Self(self.0 + (!self.0 as i16 & 0xff).min(more.into()) as u16)
    }
}

/// For each ink, how it looks at each level.
pub struct Shades([Ink; 256 * LEVELS]);

impl Shades {
    /// How many tables water and lava go through. They are meant to take about a second.
    pub const PHASES: usize = RAMP;

    /// Each entry is the lit colour nearest to the colour times its level's brightness.
    pub(super) fn new(palette: &Palette) -> Self {
        Self::from_fn(|level, ink| {
            let dimmed = palette.linear(ink) * Self::brightness(level);
            match (Palette::glows(ink), Palette::flows(ink)) {
                (true, _) => ink,
                (false, true) => palette.nearest_lit_or_water(dimmed),
                (false, false) => palette.nearest_lit(dimmed),
            }
        })
    }

    /// These tables with water and lava moved on, and a flicker in whatever else glows.
    pub(super) fn cycled(&self, phase: usize) -> Self {
        Self::from_fn(|level, ink| self.at_level(stand_in(ink.into(), phase) as Ink, level))
    }

    /// Tables that leave every colour as it is.
    pub(super) fn unlit() -> &'static Self {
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
        self.0[usize::from(lit.0) / usize::from(ONE_LEVEL)]
    }

    /// For the many inks of something that is evenly lit.
    #[inline(always)]
    pub fn under(&self, light: Light) -> impl Fn(Ink) -> Ink + Copy {
        move |ink| self.at_level(ink, usize::from(light / ONE_LEVEL))
    }

    #[inline(always)]
    fn at_level(&self, ink: Ink, level: usize) -> Ink {
        self.0.as_chunks::<LEVELS>().0[usize::from(ink)][level]
    }
}

/// The ink that is shown for `ink` in a phase. Waves travel toward the later inks of a loop, and a
/// pulse runs down each glowing ramp, which takes it from the core of a flame to the edge.
fn stand_in(ink: usize, phase: usize) -> usize {
    let step = ink % RAMP;
    match ink - step {
        ..WATER => ink,
        first @ (WATER | LAVA) => first + (step + RAMP - phase) % RAMP,
        _ => ink + usize::from(phase > 0 && step + phase == RAMP - 1),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Look;

    fn shown(phase: usize, ink: usize, light: Light) -> usize {
        Look::standard().shades(phase).shade(LitInk::new(ink as Ink, light)).into()
    }

    #[test]
    fn a_cycle_starts_at_the_standard_tables_and_leaves_lit_colours_alone() {
        let standard = &Look::standard().shades(0).0;
        assert!(
            [0, Shades::PHASES].iter().all(|&phase| Look::standard().shades(phase).0 == *standard)
        );
        for phase in 0..Shades::PHASES {
            assert!(Look::standard().shades(phase).0.starts_with(&standard[..WATER * LEVELS]));
        }
    }

    #[test]
    fn a_wave_moves_on_by_one_ink_in_each_phase() {
        for first in [WATER, LAVA] {
            assert!((0..RAMP).all(|phase| shown(phase, first + phase, Light::MAX) == first));
        }
    }

    #[test]
    fn water_darkens_and_lava_does_not() {
        for phase in 0..Shades::PHASES {
            assert_eq!(shown(phase, WATER, 0), usize::from(Palette::BLACK));
            assert_eq!(shown(phase, LAVA, 0), shown(phase, LAVA, Light::MAX));
        }
    }

    #[test]
    fn a_flicker_stays_in_its_ramp() {
        for ink in WATER + RAMP..LAVA {
            assert!((0..Shades::PHASES).all(|phase| shown(phase, ink, 0) / RAMP == ink / RAMP));
        }
    }
}
