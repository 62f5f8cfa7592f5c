//! Turns a recipe into a clip, the same every time.

use std::f32::consts::{FRAC_PI_2, TAU};

use super::{
    RATE,
    clip::{Clip, peak},
    filter::{FLAT, Filter},
    frames,
    oscillator::Oscillator,
    recipe::{Layer, Recipe},
    wobble,
};
use crate::random::Dice;

pub const LOOP_SECONDS: f32 = 10.0;

/// Pitch, filters and envelope are worked out once for this many frames.
const CONTROL_FRAMES: usize = 16;
const HIGHEST_PEAK: f32 = 0.8;
const SHORTEST_ATTACK: f32 = 0.001;

pub fn synthesise(recipe: &Recipe) -> Clip {
    render(recipe, frames(recipe.seconds()) + 1)
}

/// A clip whose end runs on into its start.
pub fn synthesise_loop(recipe: &Recipe) -> Clip {
    render(recipe, frames(LOOP_SECONDS))
}

fn render(recipe: &Recipe, length: usize) -> Clip {
    let mut mix = vec![0.0; length];
    for (layer, stream) in recipe.layers.iter().zip(0..) {
        add_layer(&mut mix, layer, &mut Dice::new(length as u32, stream));
    }
    let wanted = 10f32.powf(recipe.level / 20.0);
    let gain = (wanted / loudness(&mix)).min(HIGHEST_PEAK / peak(&mix));
    mix.iter_mut().for_each(|sample| *sample *= gain);
    Clip::new(&mix)
}

fn add_layer(mix: &mut [f32], layer: &Layer, dice: &mut Dice) {
    for index in 0..layer.strokes() {
        let mut stray = || layer.scatter * wobble(dice).abs();
        let start = layer.every * (index as f32 - stray()).max(0.0);
        let semitones = layer.notes.get(index).unwrap_or(&0.0) + 6.0 * (stray() - stray());
        let gain = layer.gain * layer.fade.powi(index as i32) * (1.0 - 0.6 * stray());

        let stroke = stroke(layer, start, (semitones / 12.0).exp2(), dice);
        let gain = gain / loudness(&stroke);
        for (sample, frame) in stroke.iter().zip(frames(layer.at + start)..) {
            mix[frame % mix.len()] += sample * gain;
        }
    }
}

/// `start` is measured from the start of the layer, and `pitch` multiplies every frequency.
fn stroke(layer: &Layer, start: f32, pitch: f32, dice: &mut Dice) -> Vec<f32> {
    let mut samples = vec![0.0; frames(layer.lasts)];
    let mut oscillator = Oscillator::new(layer.wave);
    let mut filters = Filters::new(layer);
    let (mut drift, mut gain, mut done) = (0.0, 0.0, 0);
    let length = samples.len();

    for block in samples.chunks_mut(CONTROL_FRAMES) {
        done += block.len();
        let (time, progress) = (done as f32 / RATE, done as f32 / length as f32);
        let (from, to) = layer.bend;
        let pitch = pitch * from * (to / from).powf((start + time) / (layer.end() - layer.at));
        filters.tune(progress, pitch);

        drift = 0.95 * drift + 0.5 * wobble(dice);
        let vibrato = layer.vibrato.1 * (TAU * layer.vibrato.0 * time).sin();
        let hz = layer.hz.at(progress).unwrap_or(440.0) * pitch;
        let hz = hz * (vibrato + layer.rough * drift).exp();

        let slope = (envelope(layer, time, progress) - gain) / block.len() as f32;
        for sample in block {
            let mut raw = oscillator.sample(hz, progress, dice);
            if layer.breath > 0.0 {
                raw += (wobble(dice) - raw) * layer.breath;
            }
            *sample = filters.apply(raw) * gain;
            gain += slope;
        }
    }
    centre(&mut samples);
    samples
}

/// A low note with a sharp attack pushes more than it pulls. The excess is taken out as an arch,
/// which leaves both ends at zero.
fn centre(samples: &mut [f32]) {
    let length = samples.len() as f32;
    let mean = samples.iter().sum::<f32>() / length;
    for (frame, sample) in samples.iter_mut().enumerate() {
        let progress = frame as f32 / length;
        *sample -= mean * 6.0 * progress * (1.0 - progress);
    }
}

/// Rises and fades are quarter sines, so that noise which overlaps itself keeps an even power.
fn envelope(layer: &Layer, time: f32, progress: f32) -> f32 {
    let ramp = |share: f32| (FRAC_PI_2 * share.clamp(0.0, 1.0)).sin();
    let left = layer.lasts * (1.0 - progress);
    let fall = match layer.release {
        Some(release) => ramp(left / release),
        None => {
            let decayed = (time - layer.attack).max(0.0) / (layer.lasts - layer.attack);
            (-4.0 * decayed).exp() * ramp(4.0 * (1.0 - progress))
        }
    };
    let (rate, depth) = layer.tremolo;
    let tremolo = 1.0 - depth * (0.5 - 0.5 * (TAU * rate * time).cos());
    ramp(time / layer.attack.max(SHORTEST_ATTACK)) * fall * tremolo
}

struct Filters<'a> {
    layer: &'a Layer,
    resonances: Vec<Filter>,
    low_pass: Filter,
    high_pass: Filter,
}

impl<'a> Filters<'a> {
    fn new(layer: &'a Layer) -> Self {
        let count = layer.formants.len() + layer.band_pass.at(0.0).iter().len();
        let resonances = vec![Filter::default(); count];
        Self { layer, resonances, low_pass: Filter::default(), high_pass: Filter::default() }
    }

    /// The passes are never wholly open, which keeps out hiss and rumble.
    fn tune(&mut self, progress: f32, pitch: f32) {
        let layer = self.layer;
        let centres = layer.formants.iter().copied().chain(layer.band_pass.at(progress));
        for (filter, hz) in self.resonances.iter_mut().zip(centres) {
            filter.tune(hz * pitch, layer.q);
        }
        self.low_pass.tune(layer.low_pass.at(progress).map_or(7000.0, |hz| hz * pitch), FLAT);
        self.high_pass.tune(layer.high_pass.at(progress).map_or(40.0, |hz| hz * pitch), FLAT);
    }

    fn apply(&mut self, mut sample: f32) -> f32 {
        if !self.resonances.is_empty() {
            sample = self.resonances.iter_mut().map(|filter| filter.split(sample).band).sum();
        }
        self.high_pass.split(self.low_pass.split(sample).low).high
    }
}

/// The root mean square of the loudest tenth of a second, with deep bass counting for less, as it
/// does to the ear. Never zero.
fn loudness(samples: &[f32]) -> f32 {
    const PARTS: usize = 10;
    let part_frames = frames(0.01);
    let mut ear = Filter::new(70.0, 0.5);
    let mut recent = [0.0; PARTS];
    let mut loudest = 1e-12f32;
    for (index, part) in samples.chunks(part_frames).enumerate() {
        recent[index % PARTS] = part.iter().map(|&sample| ear.split(sample).high.powi(2)).sum();
        loudest = loudest.max(recent.iter().sum());
    }
    (loudest / (PARTS * part_frames) as f32).sqrt()
}
