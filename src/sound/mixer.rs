//! Adds up whatever is playing. It never allocates, frees or waits.

use std::sync::mpsc::Receiver;

use super::{
    RATE, backdrop::Backdrop, clip::Clip, filter::Damper, placement::Placement, reverb::Reverb,
    wobble,
};
use crate::random::Dice;

const MOST_SOUNDS: usize = 48;
const MOST_BACKDROPS: usize = 4;
const BLOCK_FRAMES: usize = 128;
const CEILING: f32 = 0.9;
/// The most that the volume changes in a frame.
const VOLUME_SLOPE: f32 = 1.0 / (0.03 * RATE);
/// The most that the limiter lets go in a frame.
const RECOVERY_SLOPE: f32 = 1.0 / (0.5 * RATE);

pub enum Order {
    Play(Playing),
    Ambience(Option<Backdrop>),
    Volume(f32),
}

/// A clip on its way to the ears.
pub struct Playing {
    clip: Clip,
    placement: Placement,
    damper: Damper,
    speed: f64,
    position: f64,
    delay_frames: usize,
}

impl Playing {
    pub fn new(clip: Clip, placement: Placement, speed: f32, delay_frames: usize) -> Self {
        let damper = Damper::new(placement.brightness);
        Self { clip, placement, damper, speed: speed.into(), position: 0.0, delay_frames }
    }

    fn frames_left(&self) -> usize {
        self.clip.frames().saturating_sub(self.position as usize)
    }

    fn add_to(&mut self, output: &mut [[f32; 2]], room: &mut [f32]) {
        let waited = self.delay_frames.min(output.len());
        self.delay_frames -= waited;
        for ([left, right], room) in output.iter_mut().zip(room).skip(waited) {
            let sample = self.damper.soften(self.clip.between(self.position));
            self.position += self.speed;
            *left += sample * self.placement.ears[0];
            *right += sample * self.placement.ears[1];
            *room += sample * self.placement.room;
        }
    }
}

/// Made by [`Studio::new`](super::Studio::new).
pub struct Mixer {
    orders: Receiver<Order>,
    sounds: Vec<Playing>,
    backdrops: Vec<Backdrop>,
    reverb: Reverb,
    dice: Dice,
    wanted_volume: f32,
    volume: f32,
    limiter: f32,
}

impl Mixer {
    pub(super) fn new(orders: Receiver<Order>, volume: f32) -> Self {
        Self {
            orders,
            sounds: Vec::with_capacity(MOST_SOUNDS),
            backdrops: Vec::with_capacity(MOST_BACKDROPS),
            reverb: Reverb::new(),
            dice: Dice::new(0, 0),
            wanted_volume: volume,
            volume,
            limiter: 1.0,
        }
    }

    /// Overwrites `output` with the next samples, left and right in turn.
    pub fn fill(&mut self, output: &mut [f32]) {
        while let Ok(order) = self.orders.try_recv() {
            match order {
                Order::Play(sound) => self.start(sound),
                Order::Ambience(backdrop) => self.fade_to(backdrop),
                Order::Volume(volume) => self.wanted_volume = volume,
            }
        }
        output.fill(0.0);
        for block in output.as_chunks_mut().0.chunks_mut(BLOCK_FRAMES) {
            self.mix(block);
        }
    }

    /// If there is no room, the sound that is nearest its end gives way.
    fn start(&mut self, sound: Playing) {
        if self.sounds.len() < MOST_SOUNDS {
            self.sounds.push(sound);
        } else if let Some(old) = self.sounds.iter_mut().min_by_key(|old| old.frames_left()) {
            *old = sound;
        }
    }

    fn fade_to(&mut self, next: Option<Backdrop>) {
        self.backdrops.iter_mut().for_each(|backdrop| backdrop.is_wanted = false);
        self.backdrops.sort_unstable_by(|a, b| b.presence().total_cmp(&a.presence()));
        self.backdrops.truncate(MOST_BACKDROPS - 1);
        self.backdrops.extend(next);
    }

    fn mix(&mut self, block: &mut [[f32; 2]]) {
        let newest = self.backdrops.last_mut();
        let incident = newest.and_then(|backdrop| backdrop.incident(block.len(), &mut self.dice));
        if let Some((clip, placement)) = incident {
            let speed = 1.0 + 0.2 * wobble(&mut self.dice);
            self.start(Playing::new(clip, placement, speed, 0));
        }

        let mut room = [0.0; BLOCK_FRAMES];
        self.sounds.iter_mut().for_each(|sound| sound.add_to(block, &mut room));
        self.sounds.retain(|sound| sound.frames_left() > 0);
        self.backdrops.iter_mut().for_each(|backdrop| backdrop.add_to(block));
        self.backdrops.retain(|backdrop| !backdrop.is_over());

        for (frame, room) in block.iter_mut().zip(room) {
            let echo = self.reverb.echo(room);
            let (left, right) = (frame[0] + echo[0], frame[1] + echo[1]);
            let headroom = CEILING / left.abs().max(right.abs()).max(CEILING);
            self.limiter = (self.limiter + RECOVERY_SLOPE).min(headroom);
            self.volume += (self.wanted_volume - self.volume).clamp(-VOLUME_SLOPE, VOLUME_SLOPE);
            *frame = [left, right].map(|ear| ear * self.limiter * self.volume);
        }
    }
}
