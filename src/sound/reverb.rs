//! The echo of a stone room: a network of delays that feed one another.

use super::{RATE, filter::Damper};

/// In frames. They are primes, so that their echoes do not pile up.
const DELAYS: [usize; 8] = [433, 587, 743, 941, 1117, 1361, 1607, 1901];
/// The time in which the echo falls by 60 dB.
const DECAY_SECONDS: f32 = 1.3;
const DAMPING_HZ: f32 = 4200.0;
const GAIN: f32 = 0.11;

struct Line {
    samples: Vec<f32>,
    position: usize,
    feedback: f32,
    damper: Damper,
}

pub struct Reverb {
    lines: [Line; 8],
}

impl Reverb {
    pub fn new() -> Self {
        let line = |length: usize| Line {
            samples: vec![0.0; length],
            position: 0,
            feedback: 0.001f32.powf(length as f32 / RATE / DECAY_SECONDS),
            damper: Damper::new(DAMPING_HZ),
        };
        Self { lines: DELAYS.map(line) }
    }

    /// The echo alone, left and right.
    pub fn echo(&mut self, input: f32) -> [f32; 2] {
        let mut taps = [0.0; 8];
        for (tap, line) in taps.iter_mut().zip(&mut self.lines) {
            *tap = line.damper.soften(line.samples[line.position]) * line.feedback;
        }
        // A Householder reflection mixes every line into every other and keeps their energy.
        let shared = taps.iter().sum::<f32>() / 4.0;
        for (tap, line) in taps.iter().rev().zip(&mut self.lines) {
            line.samples[line.position] = input + tap - shared;
            line.position += 1;
            if line.position == line.samples.len() {
                line.position = 0;
            }
        }
        [taps[0] - taps[3] + taps[5] - taps[6], taps[1] - taps[2] + taps[4] - taps[7]]
            .map(|ear| ear * GAIN)
    }
}
