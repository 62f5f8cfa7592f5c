//! What a sound is made of. Times are in seconds and frequencies in hertz.

use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    /// The loudness of its loudest moment, in decibels below full scale.
    pub level: f32,
    /// How much of it reaches the reverb.
    #[serde(default = "whole")]
    pub room: f32,
    /// It is music, so its pitch never varies.
    #[serde(default)]
    pub is_tuned: bool,
    pub layers: Vec<Layer>,
}

fn whole() -> f32 {
    1.0
}

impl Recipe {
    pub fn new(level: f32, layers: Vec<Layer>) -> Self {
        Self { level, room: whole(), is_tuned: false, layers }
    }

    pub fn seconds(&self) -> f32 {
        self.layers.iter().map(Layer::end).fold(0.0, f32::max)
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Wave {
    Sine,
    Saw,
    Square,
    Noise,
    /// Clicks at random, `hz` of them a second.
    Crackle,
    /// The partials of a church bell.
    Bell,
    /// The partials of struck iron.
    Metal,
}

/// Frequencies that are glided through, evenly spread over a stroke.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(transparent)]
pub struct Glide(Vec<f32>);

impl Glide {
    /// `progress` runs from 0 to 1. `None` if there are no frequencies.
    pub fn at(&self, progress: f32) -> Option<f32> {
        let last = self.0.len().checked_sub(1)?;
        let place = progress.clamp(0.0, 1.0) * last as f32;
        let (from, to) = (self.0[place as usize], self.0[last.min(place as usize + 1)]);
        Some(from * (to / from).powf(place.fract()))
    }
}

/// A wave, filtered and shaped into a stroke, which may be repeated.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Layer {
    pub wave: Wave,
    pub hz: Glide,
    /// Its loudness beside the other layers, whatever its wave and filters.
    pub gain: f32,

    pub at: f32,
    /// The length of one stroke.
    pub lasts: f32,
    pub attack: f32,
    /// With this, a stroke holds and then fades for so long. Without, it dies away as if struck.
    pub release: Option<f32>,

    pub low_pass: Glide,
    pub high_pass: Glide,
    pub band_pass: Glide,
    /// Resonances side by side, as of a throat or a hollow thing.
    pub formants: Vec<f32>,
    /// The sharpness of `band_pass` and `formants`.
    pub q: f32,

    /// A rate, and a fraction of the pitch.
    pub vibrato: (f32, f32),
    /// A rate, and a fraction of the loudness.
    pub tremolo: (f32, f32),
    /// The fraction by which the pitch wanders at random.
    pub rough: f32,
    /// The share of noise in the wave.
    pub breath: f32,
    /// What multiplies every frequency at the start and at the end of the whole layer.
    pub bend: (f32, f32),

    pub times: usize,
    /// Semitones above `hz`, one for each stroke. They take the place of `times`.
    pub notes: Vec<f32>,
    pub every: f32,
    /// The loudness of each stroke beside the one before.
    pub fade: f32,
    /// From 0 to 1: how much the strokes differ in time, pitch and loudness.
    pub scatter: f32,
}

impl Default for Layer {
    fn default() -> Self {
        Self {
            wave: Wave::Noise,
            hz: Glide::default(),
            gain: 1.0,
            at: 0.0,
            lasts: 0.2,
            attack: 0.002,
            release: None,
            low_pass: Glide::default(),
            high_pass: Glide::default(),
            band_pass: Glide::default(),
            formants: Vec::new(),
            q: 3.0,
            vibrato: (0.0, 0.0),
            tremolo: (0.0, 0.0),
            rough: 0.0,
            breath: 0.0,
            bend: (1.0, 1.0),
            times: 1,
            notes: Vec::new(),
            every: 0.0,
            fade: 1.0,
            scatter: 0.0,
        }
    }
}

impl Layer {
    pub fn strokes(&self) -> usize {
        if self.notes.is_empty() { self.times } else { self.notes.len() }
    }

    /// When its last stroke is over, however they scatter.
    pub fn end(&self) -> f32 {
        self.at + self.every * self.strokes().saturating_sub(1) as f32 + self.lasts
    }
}
