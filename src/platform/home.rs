//! The player's data folder: settings, runs, recordings and the high score.

use std::{
    cell::RefCell,
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use jiff::{Timestamp, tz::TimeZone};
use rand::{TryRng, rngs::SysRng};

use super::{
    output_picture::write_fresh_screenshot, recorder::Recorder, run::Run, saves, score, settings,
};
use crate::{
    game::{Command, Event},
    random::Seed,
    stored::{HighScore, Label, Snapshot},
    ui::{Among, Host, Listing, Saved, Settings},
};

pub struct Home {
    folder: PathBuf,
    /// The run in play, once it has been saved.
    run: Option<Run>,
    recorder: Option<Recorder>,
    /// This window's, as they were last read or kept.
    known_settings: RefCell<Settings>,
}

impl Home {
    /// Nothing is made until something is to be kept.
    pub fn at(folder: PathBuf) -> Self {
        Self { folder, run: None, recorder: None, known_settings: RefCell::default() }
    }

    /// `EMBERDEEP_DATA`, or else `emberdeep` in the platform's data folder.
    pub fn find() -> Result<Self> {
        let usual = || {
            etcetera::base_strategy::choose_native_strategy()
                .map(|it| it.data_dir().join("emberdeep"))
        };
        let chosen = env::var_os("EMBERDEEP_DATA").filter(|it| !it.is_empty()).map(PathBuf::from);
        Ok(Self::at(
            chosen.map_or_else(usual, Ok).context("there is no home folder; set EMBERDEEP_DATA")?,
        ))
    }

    /// An error is the problem as it is printed.
    pub fn settings(&self) -> Result<Settings, String> {
        settings::read(&self.folder).inspect(|it| _ = self.known_settings.replace(it.clone()))
    }

    /// Each folder keeps its own latest recordings.
    fn record_in(&mut self, folder: &str, start: Option<&Snapshot>) {
        let next = start.map(|start| Recorder::new(self.folder.join(folder), start));
        // One that cannot get its end mark can still be watched.
        _ = std::mem::replace(&mut self.recorder, next).map(Recorder::finish);
    }

    fn runs(&self) -> PathBuf {
        self.folder.join("runs")
    }

    fn this_run(&self) -> Option<&Path> {
        self.run.as_ref().map(|run| run.folder.as_path())
    }
}

pub fn random_seed() -> Seed {
    SysRng.try_next_u32().expect("the system gives random numbers")
}

impl Host for Home {
    fn now(&self) -> i64 {
        Timestamp::now().as_millisecond()
    }

    /// The date in Greenwich, such as 20270102.
    fn todays_seed(&self) -> Seed {
        let today = Timestamp::now().to_zoned_datetime(TimeZone::UTC);
        today.year() as Seed * 10_000 + today.month() as Seed * 100 + today.day() as Seed
    }

    fn fresh_seed(&self) -> Seed {
        random_seed()
    }

    fn begin_run(&mut self) {
        self.run = None;
    }

    fn save(&mut self, label: &Label, snapshot: &Snapshot) -> Result<Saved> {
        let write = |home: &mut Self| {
            let run = home.run.take().map_or_else(|| Run::begin(&home.runs()), Ok)?;
            let folder = &home.run.insert(run).folder;
            fs::create_dir_all(folder)?;
            saves::write(folder, label, snapshot)
        };
        let written = match write(self) {
            Err(error) if error.is::<saves::InTheWay>() => {
                let old = self.run.take();
                write(self).map(|()| Saved::InANewRun).inspect_err(|_| self.run = old)
            }
            written => written.map(|()| Saved::InItsRun),
        };
        written.with_context(|| format!("cannot write in {}", self.folder.display()))
    }

    fn has_saves(&self, among: Among) -> bool {
        saves::has_any(&self.runs(), self.this_run(), among)
    }

    fn saves(&self, among: Among) -> Vec<Listing> {
        saves::list(&self.runs(), self.this_run(), among)
    }

    fn fallback(&self, save: &Listing) -> Option<Listing> {
        saves::fallback(save, self.this_run())
    }

    fn load(&mut self, save: &Listing) -> Result<Snapshot> {
        let snapshot = saves::read(&save.file)?;
        let run = save.file.parent();
        if run != self.this_run() {
            self.run = run.and_then(|run| Run::claim(run).ok());
        }
        Ok(snapshot)
    }

    fn delete(&mut self, save: &Listing) -> Result<()> {
        Ok(saves::delete(save)?)
    }

    fn record_from(&mut self, start: Option<&Snapshot>) {
        self.record_in("recordings", start);
    }

    fn record_revision(&mut self, start: &Snapshot) {
        self.record_in("recordings/workshop", Some(start));
    }

    fn record(&mut self, command: &Command, events: &[Event]) -> Result<()> {
        let added = self.recorder.as_mut().map_or(Ok(()), |recorder| recorder.add(command, events));
        added
            .inspect_err(|_| self.recorder = None)
            .with_context(|| format!("cannot write in {}", self.folder.display()))
    }

    fn keep_settings(&mut self, settings: &Settings) -> Result<()> {
        settings::keep(&self.folder, &self.known_settings.borrow(), settings)?;
        self.known_settings.replace(settings.clone());
        Ok(())
    }

    fn high_score(&self) -> Result<HighScore> {
        score::read(&self.folder)
    }

    fn offer_high_score(&mut self, score: HighScore) -> Result<()> {
        score::offer(&self.folder, score)
            .with_context(|| format!("cannot write in {}", self.folder.display()))
    }

    fn keep_screenshot(&mut self, png: &[u8]) -> Result<String> {
        Ok(write_fresh_screenshot(png)?)
    }
}
