//! The player's data folder: settings, runs, recordings and the high score.

use std::{
    cell::Cell,
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow};
use etcetera::BaseStrategy;
use jiff::{Timestamp, tz::TimeZone};
use rand::{TryRng, rngs::SysRng};

use super::{
    origin::Origin,
    output_picture::write_fresh_screenshot,
    recorder::Recorder,
    run::Run,
    saves, score,
    store::{fresh, replace},
};
use crate::{
    game::{Command, Event},
    random::Seed,
    stored::{HighScore, Label, Snapshot},
    text,
    ui::{Host, Listing, Settings},
};

const SETTINGS: &str = "settings.ron";

pub struct Home {
    folder: PathBuf,
    /// The run in play, once it has been saved.
    run: Option<Run>,
    recorder: Option<Recorder>,
    /// The file of settings is not what the game is using.
    is_unread: Cell<bool>,
}

impl Home {
    /// Nothing is made until something is to be kept.
    pub fn at(folder: PathBuf) -> Self {
        Self { folder, run: None, recorder: None, is_unread: Cell::new(false) }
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
        read_settings(&self.folder.join(SETTINGS)).inspect_err(|_| self.is_unread.set(true))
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

fn read_settings(file: &Path) -> Result<Settings, String> {
    if !file.exists() {
        return Ok(Settings::default());
    }
    let mut origin = Origin::read(file);
    let parsed = origin.document.as_ref().map(|it| it.parse_versioned(Settings::VERSION));
    let settings =
        parsed.and_then(|parsed| parsed.map_err(|problem| origin.problems.add(problem)).ok());
    settings.ok_or_else(|| origin.rendered().collect())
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
        SysRng.try_next_u32().unwrap_or(self.now() as Seed)
    }

    fn begin_run(&mut self) {
        self.run = None;
    }

    fn save(&mut self, label: &Label, snapshot: &Snapshot) -> Result<()> {
        let write = |home: &mut Self| {
            let run = home.run.take().map_or_else(|| Run::begin(&home.runs()), Ok)?;
            let folder = &home.run.insert(run).folder;
            fs::create_dir_all(folder)?;
            saves::write(folder, label, snapshot)
        };
        write(self).with_context(|| format!("cannot write in {}", self.folder.display()))
    }

    fn saves(&self) -> Vec<Listing> {
        saves::list(&self.runs(), self.this_run())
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

    /// A file that does not load is the player's work all the same, so it is set aside.
    fn keep_settings(&mut self, settings: &Settings) -> Result<()> {
        let file = self.folder.join(SETTINGS);
        let text = text::options()
            .to_string_pretty(settings, Default::default())
            .map_err(|it| anyhow!(it))?;
        fs::create_dir_all(&self.folder)?;
        if file.exists() && (self.is_unread.take() || read_settings(&file).is_err()) {
            fresh(
                &self.folder,
                |stamp| format!("settings-{stamp}.ron"),
                |aside| fs::rename(&file, aside),
            )?;
        }
        Ok(replace(&file, (text + "\n").as_bytes())?)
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
