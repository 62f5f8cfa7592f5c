//! What distance, direction and walls do to a sound.

use std::f32::consts::{FRAC_PI_4, SQRT_2};

use super::cue::Cue;

/// In cells. From here on there is silence.
const OUT_OF_EARSHOT: f32 = Cue::CARRIES as f32 + 1.0;
/// Less than 1, since a sound in one ear alone is unpleasant in headphones.
const WIDEST_PAN: f32 = 0.75;

#[derive(Clone, Copy, Debug)]
pub struct Placement {
    /// The gain for the left ear and for the right.
    pub ears: [f32; 2],
    /// The gain into the reverb.
    pub room: f32,
    /// In hertz. Above this the sound is dulled.
    pub brightness: f32,
}

impl Placement {
    /// From a position in cells. `None` if that is too far away to hear.
    pub fn new(right: f32, ahead: f32, is_muffled: bool) -> Option<Self> {
        let distance = right.hypot(ahead);
        if distance >= OUT_OF_EARSHOT {
            return None;
        }
        let pan = WIDEST_PAN * right / distance.max(1.0);
        let behind = (-ahead / distance.max(1.0)).max(0.0);

        let nearness = 1.0 / (1.0 + 0.2 * distance);
        let mut gain = ((OUT_OF_EARSHOT - distance) / 2.5).min(1.0);
        // Stereo cannot put a sound behind the head, but dullness hints at it.
        let mut brightness = 14_000.0 * nearness * (1.0 - 0.65 * behind);
        if is_muffled {
            gain *= 0.65;
            brightness = 700.0;
        }
        let (right, left) = (FRAC_PI_4 * (1.0 + pan)).sin_cos();
        let ears = [left, right].map(|ear| ear * SQRT_2 * gain * nearness);
        // The echo falls off more slowly than the sound, which is how distance is heard.
        Some(Self { ears, room: gain * nearness.powf(0.7), brightness })
    }
}
