//! Synthesises sounds as they are asked for, and hands them to a mixer.

use std::sync::mpsc::{SyncSender, sync_channel};

use indexmap::IndexMap;

use super::{
    backdrop::Backdrop,
    book::Book,
    clip::Clip,
    cue::Cue,
    frames,
    mixer::{Mixer, Order, Playing},
    placement::Placement,
    synthesiser::{synthesise, synthesise_loop},
    wobble,
};
use crate::{random::Dice, rules::Name};

const CACHE_BYTES: usize = 1 << 20;
const MOST_WAITING_ORDERS: usize = 128;
/// The fraction by which a sound's pitch varies from one playing to the next.
const PITCH_SPREAD: f32 = 0.05;

/// The name of a sound or an ambience, and which of the ambience's incidents is meant.
type Key = (Name, Option<usize>);

pub struct Studio {
    orders: SyncSender<Order>,
    /// The longest unused comes first. A clip stays while the mixer has it, so that the mixer is
    /// never the one to free it.
    cache: IndexMap<Key, Clip>,
    dice: Dice,
}

impl Studio {
    /// The two may go to different threads. See [`Studio::set_volume`] for `volume`.
    pub fn new(volume: f32) -> (Self, Mixer) {
        let (orders, received) = sync_channel(MOST_WAITING_ORDERS);
        let studio = Self { orders, cache: IndexMap::new(), dice: Dice::new(0, 1) };
        (studio, Mixer::new(received, gain(volume)))
    }

    pub fn play(&mut self, cue: &Cue) {
        let recipe = Book::standard().sounds.get(&cue.name);
        let placement = Placement::new(cue.right as f32, cue.ahead as f32, cue.is_muffled);
        let (Some(recipe), Some(mut placement)) = (recipe, placement) else { return };
        placement.room *= recipe.room;
        let clip = self.clip((cue.name.clone(), None), || synthesise(recipe));
        let spread = if recipe.is_tuned { 0.0 } else { PITCH_SPREAD };
        let speed = 1.0 + spread * wobble(&mut self.dice);
        let delay = frames(cue.delay.as_secs_f32());
        self.send(Order::Play(Playing::new(clip, placement, speed, delay)));
    }

    /// Cross-fades to an ambience, or to silence if there is none of that name.
    pub fn set_ambience(&mut self, name: Option<&Name>) {
        let found = name.and_then(|name| Book::standard().ambiences.get_key_value(name));
        let backdrop = found.map(|(name, ambience)| {
            let bed = self.clip((name.clone(), None), || synthesise_loop(&ambience.bed));
            let incidents = ambience.incidents.iter().enumerate().map(|(index, recipe)| {
                self.clip((name.clone(), Some(index)), || synthesise(recipe))
            });
            Backdrop::new(bed, incidents, ambience.every)
        });
        self.send(Order::Ambience(backdrop));
    }

    /// From 0 to 1, in steps that sound about even.
    pub fn set_volume(&mut self, volume: f32) {
        self.send(Order::Volume(gain(volume)));
    }

    fn send(&self, order: Order) {
        // A mixer that has stopped taking orders is not being heard.
        let _ = self.orders.try_send(order);
    }

    fn clip(&mut self, key: Key, make: impl FnOnce() -> Clip) -> Clip {
        let clip = self.cache.shift_remove(&key).unwrap_or_else(make);
        self.cache.insert(key, clip.clone());
        let mut bytes: usize = self.cache.values().map(Clip::bytes).sum();
        self.cache.retain(|_, old| {
            let is_kept = bytes <= CACHE_BYTES || old.is_shared();
            if !is_kept {
                bytes -= old.bytes();
            }
            is_kept
        });
        clip
    }
}

fn gain(volume: f32) -> f32 {
    if volume > 0.0 { volume.min(1.0).powi(2) } else { 0.0 }
}
