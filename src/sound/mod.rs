//! Sound made from the recipes in `rules/sounds.ron`. Nothing here knows of a device.
//!
//! A [`Studio`] does the slow work of synthesis, and passes the results to its [`Mixer`], which is
//! quick enough for an audio callback.

mod backdrop;
mod book;
mod clip;
mod cue;
mod filter;
mod mixer;
mod oscillator;
mod placement;
mod recipe;
mod reverb;
mod studio;
mod synthesiser;
#[cfg(test)]
mod tests;
mod voice;

pub use book::is_known;
pub use cue::Cue;
pub use mixer::Mixer;
pub use recipe::Recipe;
pub use studio::Studio;

/// Frames a second, of everything that is synthesised and mixed.
pub const SAMPLE_RATE: u32 = 24_000;

const RATE: f32 = SAMPLE_RATE as f32;

fn frames(seconds: f32) -> usize {
    (seconds * RATE) as usize
}

/// From -1 to 1.
fn wobble(dice: &mut crate::random::Dice) -> f32 {
    const STEPS: i32 = 1 << 15;
    dice.between(-STEPS, STEPS) as f32 / STEPS as f32
}
