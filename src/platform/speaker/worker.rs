//! The thread that opens the device and synthesises for it.

use std::{
    mem,
    sync::mpsc::{Sender, channel},
    thread,
    time::Duration,
};

use super::{FIRST_VOLUME, Request, device::Output};
use crate::{
    rules::Name,
    sound::{Cue, Studio},
};

/// A cue that is later than this no longer belongs to what is on the screen.
const STALE: Duration = Duration::from_millis(500);
/// Long enough for a fade to silence to leave the device's buffer.
const FADE_OUT: Duration = Duration::from_millis(120);

/// The thread ends when the sender is dropped.
pub fn spawn() -> Option<Sender<Request>> {
    let (requests, received) = channel();
    let work = move || {
        let mut worker = Worker { line: Line::Closed, ambience: None, volume: FIRST_VOLUME };
        received.iter().for_each(|request| worker.serve(request));
    };
    thread::Builder::new().name("sound".into()).spawn(work).ok()?;
    Some(requests)
}

enum Line {
    /// It opens when there is something to hear.
    Closed,
    /// It is tried again after the sound has been muted.
    Missing,
    Open {
        studio: Studio,
        _output: Output,
    },
}

struct Worker {
    line: Line,
    ambience: Option<Name>,
    volume: f32,
}

impl Worker {
    fn serve(&mut self, request: Request) {
        match request {
            Request::Play { cue, asked } => {
                self.open();
                let waited = asked.elapsed();
                if let Line::Open { studio, .. } = &mut self.line
                    && waited < cue.delay.saturating_add(STALE)
                {
                    studio.play(&Cue { delay: cue.delay.saturating_sub(waited), ..cue });
                }
            }
            Request::Ambience(name) => {
                if let Line::Open { studio, .. } = &mut self.line {
                    studio.set_ambience(name.as_ref());
                }
                self.ambience = name;
            }
            Request::Volume(volume) => self.set_volume(volume),
        }
        if self.ambience.is_some() {
            self.open();
        }
    }

    fn set_volume(&mut self, volume: f32) {
        self.volume = volume;
        if let Line::Open { studio, .. } = &mut self.line {
            studio.set_volume(volume);
        }
        if volume == 0.0 {
            self.close();
        }
    }

    /// On a thread of its own, since closing never returns if the sound server has died.
    fn close(&mut self) {
        if let line @ Line::Open { .. } = mem::replace(&mut self.line, Line::Closed) {
            let _ = thread::Builder::new().spawn(move || {
                thread::sleep(FADE_OUT);
                drop(line);
            });
        }
    }

    fn open(&mut self) {
        if matches!(self.line, Line::Closed) && self.volume > 0.0 {
            let (mut studio, mixer) = Studio::new(self.volume);
            self.line = Output::open(mixer).map_or(Line::Missing, |output| {
                studio.set_ambience(self.ambience.as_ref());
                Line::Open { studio, _output: output }
            });
        }
    }
}
