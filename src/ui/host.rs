//! What the screens need of the machine.

use std::{cmp::Reverse, path::PathBuf};

use anyhow::Result;

use super::settings::Settings;
use crate::{
    game::{Command, Event},
    random::Seed,
    stored::{HighScore, Label, SaveKind, Snapshot},
};

/// A save that was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub file: PathBuf,
    /// Equal for the saves of one run.
    pub run: String,
    pub is_this_run: bool,
    /// Known from the file's name even if it is damaged, unless the player named it.
    pub kind: Option<SaveKind>,
    /// When it was written, in milliseconds since 1970, and in words.
    pub saved_at: i64,
    pub date: String,
    /// Or what is wrong with it. Damage to the rest of the file shows only on loading.
    pub label: Result<Label, String>,
    /// It is the one before a save that is damaged or gone.
    pub is_fallback: bool,
}

impl Listing {
    pub fn is_from_a_crash(&self) -> bool {
        self.kind == Some(SaveKind::Crash)
    }

    /// Sorts the newest first.
    pub fn recency(&self) -> impl Ord + use<> {
        (Reverse(self.saved_at), self.is_fallback)
    }
}

/// Which saves are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Among {
    AllRuns,
    ThisRun,
    /// Of this run.
    QuickSaves,
}

/// Where a save went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    InItsRun,
    /// A save that cannot be read was in the way. From here on, saves go to the new run.
    InANewRun,
}

pub trait Host {
    /// Milliseconds since 1970.
    fn now(&self) -> i64;
    /// The same for everyone on the same day.
    fn todays_seed(&self) -> Seed;
    fn fresh_seed(&self) -> Seed;

    /// Lets go of the run in play. From here on, saves go to a run of their own.
    fn begin_run(&mut self);
    fn save(&mut self, label: &Label, snapshot: &Snapshot) -> Result<Saved>;
    fn has_saves(&self, among: Among) -> bool;
    /// Newest first.
    fn saves(&self, among: Among) -> Vec<Listing>;
    /// The save that this one replaced, if that is kept.
    fn fallback(&self, save: &Listing) -> Option<Listing>;
    /// From here on, saves go to the run that this one is of, or to a run of their own if another
    /// window is playing that one.
    fn load(&mut self, save: &Listing) -> Result<Snapshot>;
    fn delete(&mut self, save: &Listing) -> Result<()>;

    /// Ends any recording, and begins another if there is a snapshot.
    fn record_from(&mut self, start: Option<&Snapshot>);
    /// The same, after a reload or an author's key. These are many, so they are kept apart.
    fn record_revision(&mut self, start: &Snapshot);
    /// After a failure, the rest of that recording is dropped in silence.
    fn record(&mut self, command: &Command, events: &[Event]) -> Result<()>;

    fn high_score(&self) -> Result<HighScore>;
    /// Keeps it if it is better than the one that is kept.
    fn offer_high_score(&mut self, score: HighScore) -> Result<()>;

    /// Keeps those that this window has changed.
    fn keep_settings(&mut self, settings: &Settings) -> Result<()>;
    /// Returns the name of the file.
    fn keep_screenshot(&mut self, png: &[u8]) -> Result<String>;
}
