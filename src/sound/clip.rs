//! Finished mono sound.

use std::sync::Arc;

const FULL_SCALE: f32 = i16::MAX as f32;

/// Clones share their samples.
#[derive(Clone, Debug, PartialEq)]
pub struct Clip {
    samples: Arc<[i16]>,
    /// Samples are stored at full scale, so that a quiet clip loses no detail.
    scale: f32,
}

impl Clip {
    pub fn new(samples: &[f32]) -> Self {
        let scale = peak(samples).max(1e-6) / FULL_SCALE;
        Self { samples: samples.iter().map(|sample| (sample / scale) as i16).collect(), scale }
    }

    pub fn frames(&self) -> usize {
        self.samples.len()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.samples)
    }

    pub fn is_shared(&self) -> bool {
        Arc::strong_count(&self.samples) > 1
    }

    /// Silence beyond its end.
    pub fn at(&self, frame: usize) -> f32 {
        self.samples.get(frame).map_or(0.0, |&sample| f32::from(sample) * self.scale)
    }

    pub fn between(&self, position: f64) -> f32 {
        let frame = position as usize;
        let (from, to) = (self.at(frame), self.at(frame + 1));
        from + (to - from) * (position - frame as f64) as f32
    }
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}
