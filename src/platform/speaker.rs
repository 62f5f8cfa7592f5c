//! The game's handle on the sound device.

#[cfg(feature = "sound")]
mod device;
#[cfg(feature = "sound")]
mod worker;

use std::{
    cell::{Cell, RefCell},
    sync::mpsc::Sender,
    time::Instant,
};

use crate::{rules::Name, sound::Cue};

const FIRST_VOLUME: f32 = 1.0;

#[cfg_attr(not(feature = "sound"), expect(dead_code, reason = "there is no worker to read it"))]
enum Request {
    Play { cue: Cue, asked: Instant },
    Ambience(Option<Name>),
    Volume(f32),
}

/// Every method returns at once, and leaves the work to another thread.
pub struct Speaker {
    requests: Option<Sender<Request>>,
    ambience: RefCell<Option<Name>>,
    volume: Cell<f32>,
}

impl Speaker {
    /// Never fails and never prints. It is silent without a device or the `sound` feature.
    pub fn open() -> Self {
        let requests = cfg_select! {
            feature = "sound" => worker::spawn(),
            _ => None,
        };
        Self { requests, ambience: RefCell::new(None), volume: Cell::new(FIRST_VOLUME) }
    }

    pub fn play(&self, cue: Cue) {
        if self.volume.get() > 0.0 {
            self.send(Request::Play { cue, asked: Instant::now() });
        }
    }

    /// Cross-fades to an ambience such as `ambience/crypt`. Asking for the same again does nothing.
    pub fn set_ambience(&self, name: Option<Name>) {
        if self.ambience.replace(name.clone()) != name {
            self.send(Request::Ambience(name));
        }
    }

    /// From 0, which closes the device, to 1, at which it starts.
    pub fn set_volume(&self, volume: f32) {
        let volume = if volume > 0.0 { volume.min(1.0) } else { 0.0 };
        if self.volume.replace(volume) != volume {
            self.send(Request::Volume(volume));
        }
    }

    fn send(&self, request: Request) {
        if let Some(requests) = &self.requests {
            // If the worker has gone, the game goes on in silence.
            let _ = requests.send(request);
        }
    }
}
