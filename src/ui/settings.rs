//! What the player has chosen about how the game looks, sounds and is played.

use serde::{Deserialize, Deserializer, Serialize, de::Error};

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
    #[serde(deserialize_with = "volume")]
    pub volume: u8,
    pub muted: bool,
    pub keys: Bindings,
}

fn volume<'de, D: Deserializer<'de>>(text: D) -> Result<u8, D::Error> {
    let too_loud = || Error::custom(format!("the volume goes up to {}", Settings::LOUDEST));
    Some(u8::deserialize(text)?).filter(|&it| it <= Settings::LOUDEST).ok_or_else(too_loud)
}

impl Settings {
    /// The version of the format that is written, and the newest that is read.
    pub const VERSION: u32 = 1;
    pub const LOUDEST: u8 = 10;

    /// From 0 to 1.
    pub fn loudness(&self) -> f32 {
        let share = f32::from(self.volume) / f32::from(Self::LOUDEST);
        if self.muted { 0.0 } else { share }
    }

    pub fn without_gliding(self) -> Self {
        Self { gliding: false, ..self }
    }

    /// These, with whatever changed from `was` to `now`.
    pub fn with_changes(self, was: &Self, now: &Self) -> Self {
        fn pick<T: PartialEq>(own: T, was: T, now: T) -> T {
            if was == now { own } else { now }
        }
        Self {
            version: Self::VERSION,
            real_time: pick(self.real_time, was.real_time, now.real_time),
            relaxed_cart: pick(self.relaxed_cart, was.relaxed_cart, now.relaxed_cart),
            layout: pick(self.layout, was.layout, now.layout),
            gliding: pick(self.gliding, was.gliding, now.gliding),
            shake: pick(self.shake, was.shake, now.shake),
            flashes: pick(self.flashes, was.flashes, now.flashes),
            volume: pick(self.volume, was.volume, now.volume),
            muted: pick(self.muted, was.muted, now.muted),
            keys: self.keys.with_changes(&was.keys, &now.keys),
        }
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
