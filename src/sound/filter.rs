//! Filters that take one sample at a time.

use std::f32::consts::{FRAC_1_SQRT_2, PI, TAU};

use super::RATE;

/// The `q` at which a filter has no peak.
pub const FLAT: f32 = FRAC_1_SQRT_2;

/// A two-pole state-variable filter, which unlike a biquad stays stable while it is swept.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    tuning: f32,
    damping: f32,
    scale: f32,
    band_state: f32,
    low_state: f32,
}

pub struct Bands {
    pub low: f32,
    pub band: f32,
    pub high: f32,
}

impl Filter {
    pub fn new(hz: f32, q: f32) -> Self {
        let mut filter = Self::default();
        filter.tune(hz, q);
        filter
    }

    pub fn tune(&mut self, hz: f32, q: f32) {
        self.tuning = (PI * (hz / RATE).min(0.45)).tan();
        self.damping = 1.0 / q;
        self.scale = 1.0 / (1.0 + self.tuning * (self.tuning + self.damping));
    }

    pub fn split(&mut self, sample: f32) -> Bands {
        let feedback = (self.damping + self.tuning) * self.band_state + self.low_state;
        let high = (sample - feedback) * self.scale;
        let band = self.tuning * high + self.band_state;
        let low = self.tuning * band + self.low_state;
        self.band_state = self.tuning * high + band;
        self.low_state = self.tuning * band + low;
        Bands { low, band, high }
    }
}

/// A one-pole low-pass filter: gentle enough that a squeak still carries through it.
#[derive(Clone, Debug)]
pub struct Damper {
    share: f32,
    level: f32,
}

impl Damper {
    pub fn new(hz: f32) -> Self {
        Self { share: 1.0 - (-TAU * hz / RATE).exp(), level: 0.0 }
    }

    pub fn soften(&mut self, sample: f32) -> f32 {
        // Without this, silence decays into subnormal numbers, which are slow.
        const FLOOR: f32 = 1e-18;
        self.level += (sample - self.level) * self.share + FLOOR;
        self.level
    }
}
