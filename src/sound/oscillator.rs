//! The raw waves.

use std::f32::consts::TAU;

use super::{RATE, recipe::Wave, wobble};
use crate::random::Dice;

/// Each is a multiple of the pitch, and a loudness.
type Partials = [(f32, f32); 7];

const BELL: Partials =
    [(0.5, 0.5), (1.0, 1.0), (1.19, 0.6), (1.5, 0.3), (2.0, 0.8), (3.01, 0.4), (4.17, 0.25)];
const METAL: Partials =
    [(1.0, 1.0), (1.47, 0.7), (2.09, 0.8), (2.76, 0.6), (3.93, 0.5), (5.4, 0.4), (6.81, 0.25)];

pub struct Oscillator {
    wave: Wave,
    /// In cycles. Only a wave with partials uses more than the first.
    phases: [f32; 7],
}

impl Oscillator {
    pub fn new(wave: Wave) -> Self {
        Self { wave, phases: [0.0; 7] }
    }

    /// `progress` through the stroke runs from 0 to 1.
    pub fn sample(&mut self, hz: f32, progress: f32, dice: &mut Dice) -> f32 {
        let step = hz / RATE;
        let phase = &mut self.phases[0];
        match self.wave {
            Wave::Sine => (TAU * advance(phase, step)).sin(),
            Wave::Saw => saw(advance(phase, step), step),
            Wave::Square => saw(advance(phase, step), step) - saw((*phase + 0.5).fract(), step),
            Wave::Noise => wobble(dice),
            Wave::Crackle if wobble(dice).abs() < step => wobble(dice),
            Wave::Crackle => 0.0,
            Wave::Bell => self.ring(&BELL, step, progress),
            Wave::Metal => self.ring(&METAL, step, progress),
        }
    }

    /// High partials die first. Those too high for the sample rate are left out.
    fn ring(&mut self, partials: &Partials, step: f32, progress: f32) -> f32 {
        let partials = partials.iter().zip(&mut self.phases);
        partials
            .filter(|((ratio, _), _)| step * ratio < 0.45)
            .map(|(&(ratio, gain), phase)| {
                gain * (TAU * advance(phase, step * ratio)).sin() / (1.0 + progress * ratio * ratio)
            })
            .sum()
    }
}

fn advance(phase: &mut f32, step: f32) -> f32 {
    *phase = (*phase + step).fract();
    *phase
}

/// Its edge is rounded over a sample on each side (polyBLEP), or it would alias.
fn saw(phase: f32, step: f32) -> f32 {
    let after_edge = (1.0 - phase / step).max(0.0);
    let before_edge = (1.0 - (1.0 - phase) / step).max(0.0);
    2.0 * phase - 1.0 + after_edge * after_edge - before_edge * before_edge
}
