//! What every screen works on: the settings, the game in play, and the host that keeps both.

use std::sync::Arc;

use anyhow::Result;

use super::{
    cart::Cab,
    host::{Among, Host, Listing, Saved},
    session::Session,
    settings::Settings,
    style::{BLOOD, FROST, Line},
    workshop::Workshop,
};
use crate::{
    game::{Command, Event, Game, Refusal, Travel},
    gfx::Look,
    random::Seed,
    sound::Cue,
    stored::{SaveKind, Snapshot},
};

pub struct Shell {
    pub settings: Settings,
    pub host: Box<dyn Host>,
    pub session: Option<Session>,
    /// While the game is that of the map or folder which `play` was given.
    pub workshop: Option<Workshop>,
    /// Shown over any screen until the next key or click.
    pub notice: Option<Line>,
    /// The sounds that have not been played yet.
    pub cues: Vec<Cue>,
    /// The party has taken the stairs to a new depth of a seed, and has not yet been shown it.
    pub has_descended: bool,
    /// For the endless cart run. The title screen warms it up.
    pub(super) cab: Cab,
    /// Whether anything has happened since the game was begun, loaded or saved on quitting.
    pub(super) has_news: bool,
    /// The save that the game in play was loaded from, until another is written.
    origin: Option<Listing>,
}

impl Shell {
    pub fn new(settings: Settings, host: Box<dyn Host>) -> Self {
        Self {
            settings,
            host,
            session: None,
            workshop: None,
            notice: None,
            cues: Vec::new(),
            has_descended: false,
            cab: Cab::default(),
            has_news: false,
            origin: None,
        }
    }

    /// That of the game in play, if there is one.
    pub fn look(&self) -> &Arc<Look> {
        self.session.as_ref().map_or(Look::standard(), Session::look)
    }

    pub fn game(&self) -> Option<&Game> {
        self.session.as_ref().map(Session::game)
    }

    pub fn sound(&mut self, name: &str) {
        self.cues.push(Cue::here(name));
    }

    pub fn complain(&mut self, words: String) {
        self.notice = Some((words, BLOOD));
        self.sound("refuse");
    }

    /// Complains of text that is not one.
    pub fn read_seed(&mut self, text: &str) -> Option<Seed> {
        let advice = || format!("A seed is a whole number from 0 to {}.", Seed::MAX);
        text.parse().map_err(|_| self.complain(advice())).ok()
    }

    pub fn keep_settings(&mut self) {
        if let Err(error) = self.host.keep_settings(&self.settings) {
            self.complain(format!("The settings were not saved: {error:#}."));
        }
    }

    pub fn begin(&mut self, start: Snapshot) {
        self.host.begin_run();
        self.workshop = None;
        self.resume(start);
    }

    fn resume(&mut self, start: Snapshot) {
        self.host.record_from(Some(&start));
        (self.has_descended, self.origin) = (false, None);
        let mut session = Session::new(start, &self.settings);
        self.session.take().into_iter().for_each(|earlier| session.succeed(earlier));
        (self.session, self.has_news) = (Some(session), false);
    }

    /// Plays a command, records it, and saves if it took the stairs.
    pub fn perform(&mut self, command: &Command) -> Result<(), Refusal> {
        let session = self.session.as_mut().ok_or(Refusal::Ended)?;
        let below = session.game().world().party().place.level + 1;
        let is_new_below =
            session.provenance().seed.is_some() && !session.game().atlas().has_visited(below);
        let events = session.perform(command, &self.settings)?;
        self.has_news = true;
        if let Err(error) = self.host.record(command, &events) {
            self.complain(format!("The recording has stopped: {error:#}."));
        }
        if events.iter().any(|event| matches!(event, Event::Moved { by: Travel::Stairs, .. })) {
            self.has_descended =
                is_new_below && self.game().is_some_and(|it| it.atlas().has_visited(below));
            self.save(SaveKind::Stairs);
        } else if events.iter().any(|event| matches!(event, Event::Boarded(_))) {
            self.save(SaveKind::Stairs);
        }
        Ok(())
    }

    /// The same, with a refusal shown as a notice. Returns whether it was done.
    pub fn attempt(&mut self, command: &Command) -> bool {
        self.perform(command).map_err(|refusal| self.complain(refusal.to_string())).is_ok()
    }

    /// Returns whether nothing went wrong. A game that is over is never saved over one that is not.
    pub fn save(&mut self, kind: SaveKind) -> bool {
        let session = self.session.as_mut().filter(|it| it.game().world().ending().is_none());
        let Some(session) = session else { return true };
        let is_asked_for = matches!(kind, SaveKind::Quick | SaveKind::Named(_));
        let saved = self.host.save(&session.label(kind, self.host.now()), session.snapshot());
        match &saved {
            Ok(Saved::InANewRun) => {
                let words = "A save that does not load was in the way, so this begins a new run. \
                    The earlier saves are under Load.";
                self.notice = Some((words.into(), FROST));
            }
            Ok(Saved::InItsRun) if is_asked_for => session.say("Saved.", FROST),
            Ok(Saved::InItsRun) => {}
            Err(error) => self.complain(format!("The game was not saved: {error:#}.")),
        }
        self.origin.take_if(|_| saved.is_ok());
        saved.is_ok()
    }

    /// Returns whether the game can now be left with nothing lost.
    pub fn save_for_leaving(&mut self) -> bool {
        self.has_news = self.has_news && !self.save(SaveKind::Quit);
        !self.has_news
    }

    /// Returns whether it is gone. The game in play may then be saved nowhere.
    pub fn delete(&mut self, save: &Listing) -> bool {
        self.has_news |= save.is_this_run;
        let deleted = self.host.delete(save);
        // The one before it may have gone too, or have taken its name.
        let is_listed = |origin: &Listing| {
            self.host.saves(Among::AllRuns).iter().any(|it| it.file == origin.file)
        };
        self.origin.take_if(|origin| origin.file == save.file || !is_listed(origin));
        deleted.map_err(|error| self.complain(format!("It was not deleted: {error:#}."))).is_ok()
    }

    pub fn leave(&mut self) {
        self.host.record_from(None);
        self.host.begin_run();
        (self.session, self.workshop, self.has_news) = (None, None, false);
    }

    /// Returns whether it loaded, or else the one before it.
    pub fn load(&mut self, save: &Listing) -> bool {
        self.load_or_fall_back(save, &[])
    }

    /// Goes back to the save that was last loaded or written. The run may have newer ones, which
    /// the player has chosen to leave.
    pub fn load_last(&mut self) -> bool {
        match self.origin.clone() {
            Some(origin) => self.load(&Listing { is_this_run: true, ..origin }),
            None => self.load_newest(Among::ThisRun),
        }
    }

    pub fn has_last_save(&self) -> bool {
        self.origin.is_some() || self.host.has_saves(Among::ThisRun)
    }

    /// If the newest does not load, loads the newest of its run that does. One from a crash might
    /// crash again, so it comes last.
    pub fn load_newest(&mut self, among: Among) -> bool {
        let mut saves = self.host.saves(among);
        saves.sort_by_key(Listing::is_from_a_crash);
        let Some((newest, older)) = saves.split_first() else {
            self.complain("There is no such save yet.".into());
            return false;
        };
        self.load_or_fall_back(newest, older)
    }

    /// In place of a `save` that does not load comes the newest of its run that does, among `older`
    /// and the ones before each.
    fn load_or_fall_back(&mut self, save: &Listing, older: &[Listing]) -> bool {
        let Err(error) = self.resume_from(save) else { return true };
        let older = older.iter().filter(|it| it.run == save.run);
        let before = older.clone().chain([save]).filter_map(|it| self.host.fallback(it));
        let mut others = Vec::from_iter(older.cloned().chain(before));
        others.sort_by_key(|it| (it.is_from_a_crash(), it.recency()));
        let loaded = others.iter().find(|other| self.resume_from(other).is_ok());
        let instead =
            loaded.map_or_default(|it| format!(" This is the one before it, of {}.", it.date));
        self.complain(format!("That save does not load: {error:#}.{instead}"));
        loaded.is_some()
    }

    fn resume_from(&mut self, save: &Listing) -> Result<()> {
        let start = self.host.load(save)?;
        self.workshop.take_if(|_| !save.is_this_run);
        if save.is_fallback {
            let words = format!(
                "A later save does not load, so this is the one before it, of {}.",
                save.date
            );
            self.notice = Some((words, BLOOD));
        } else if !self.host.has_saves(Among::ThisRun) {
            let words = "Another window is playing that run, so this goes on as a run of its own.";
            self.notice = Some((words.into(), FROST));
        }
        self.resume(start);
        self.origin = Some(save.clone());
        Ok(())
    }
}
