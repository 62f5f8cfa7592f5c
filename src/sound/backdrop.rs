//! An ambience as it plays: its loop, its fade, and the timing of its incidents.

use std::f32::consts::TAU;

use super::{RATE, clip::Clip, frames, placement::Placement, wobble};
use crate::random::Dice;

pub const MOST_INCIDENTS: usize = 4;
const FADE_SECONDS: f32 = 2.0;

pub struct Backdrop {
    bed: Clip,
    /// An array, so that dropping it in the mixer frees nothing.
    incidents: [Option<Clip>; MOST_INCIDENTS],
    every: f32,
    until_incident: usize,
    position: usize,
    /// From 0 to 1. The gain is its root, so that a cross-fade keeps an even power.
    presence: f32,
    pub is_wanted: bool,
}

impl Backdrop {
    pub fn new(bed: Clip, mut incidents: impl Iterator<Item = Clip>, every: f32) -> Self {
        Self {
            bed,
            incidents: std::array::from_fn(|_| incidents.next()),
            every,
            until_incident: frames(every),
            position: 0,
            presence: 0.0,
            is_wanted: true,
        }
    }

    pub fn presence(&self) -> f32 {
        self.presence
    }

    pub fn is_over(&self) -> bool {
        !self.is_wanted && self.presence == 0.0
    }

    /// The ears hear different parts of the loop, which makes it wide.
    pub fn add_to(&mut self, output: &mut [[f32; 2]]) {
        let length = self.bed.frames();
        let slope = if self.is_wanted { 1.0 } else { -1.0 } / (FADE_SECONDS * RATE);
        for [left, right] in output {
            self.presence = (self.presence + slope).clamp(0.0, 1.0);
            let gain = self.presence.sqrt();
            *left += self.bed.at(self.position) * gain;
            *right += self.bed.at((self.position + length * 3 / 7) % length) * gain;
            self.position = (self.position + 1) % length;
        }
    }

    /// Lets some frames pass, and gives the incident that falls due in them, if one does.
    pub fn incident(&mut self, passed: usize, dice: &mut Dice) -> Option<(Clip, Placement)> {
        const DISTANCE: f32 = 6.0;
        self.until_incident = self.until_incident.saturating_sub(passed);
        if self.until_incident > 0 || !self.is_wanted {
            return None;
        }
        self.until_incident = frames(self.every * (1.0 + 0.8 * wobble(dice)));
        let count = self.incidents.iter().flatten().count();
        let clip = self.incidents[dice.below(count)].clone()?;
        let (right, ahead) = (TAU * wobble(dice)).sin_cos();
        Some((clip, Placement::new(right * DISTANCE, ahead * DISTANCE, false)?))
    }
}
