//! What the player has chosen about how the game looks, sounds and is played.

use serde::{Deserialize, Serialize};

use super::bindings::Bindings;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Layout {
    #[default]
    ViewLeft,
    ViewRight,
    /// The view over a single status line.
    Plain,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: u32,
    /// Whether ticks pass while the party does nothing.
    pub real_time: bool,
    /// Whether the cart waits for each input.
    pub relaxed_cart: bool,
    pub layout: Layout,
    pub gliding: bool,
    pub shake: bool,
    pub flashes: bool,
    /// From 0 to [`Settings::LOUDEST`].
    pub volume: u8,
    pub muted: bool,
    pub keys: Bindings,
}

impl Settings {
    /// The version of the format that is written, and the newest that is read.
    pub const VERSION: u32 = 1;
    pub const LOUDEST: u8 = 10;

    /// From 0 to 1.
    pub fn loudness(&self) -> f32 {
        let share = f32::from(self.volume.min(Self::LOUDEST)) / f32::from(Self::LOUDEST);
        if self.muted { 0.0 } else { share }
    }

    pub fn without_gliding(self) -> Self {
        Self { gliding: false, ..self }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            real_time: false,
            relaxed_cart: false,
            layout: Layout::default(),
            gliding: true,
            shake: true,
            flashes: true,
            volume: 7,
            muted: false,
            keys: Bindings::default(),
        }
    }
}
