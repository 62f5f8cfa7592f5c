//! The endless cart run, for a high score.

use std::{cell::RefCell, time::Duration};

use crate::{
    game::{Drive, Ride},
    grid::Rect,
    random::Seed,
    stored::HighScore,
    ui::{
        cart::{
            Cab, Driver, Order,
            dashboard::{self, LEFT_GAUGE, RIGHT_GAUGE},
        },
        input::Input,
        page::{Flow, Page, Route, Touch},
        sheet::Sheet,
        shell::Shell,
        style::{self, BRIGHT, PLAIN},
    },
};

/// Input is ignored for this long after a crash, so that a late swerve presses no button.
const LAST_LOOK: Duration = Duration::from_millis(700);

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Go,
    NewTrack,
    Seed,
    Pace,
    Leave,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Waiting,
    Rolling,
    Crashing(Duration),
    Over,
}

pub struct Arcade {
    seed: Seed,
    ride: Ride,
    driver: Driver,
    /// It bakes as it draws.
    cab: RefCell<Cab>,
    phase: Phase,
    /// As it stood when this run began.
    best: HighScore,
    /// A run that has been relaxed at any time sets no score.
    is_scored: bool,
}

impl Arcade {
    pub fn new(seed: Seed, shell: &mut Shell) -> Self {
        let best = shell.host.high_score().unwrap_or_else(|error| {
            shell.complain(format!("There is no high score: {error:#}."));
            HighScore::default()
        });
        Self::waiting(seed, best, std::mem::take(&mut shell.cab))
    }

    fn waiting(seed: Seed, best: HighScore, cab: Cab) -> Self {
        let (ride, driver, cab) = (Ride::endless(seed), Driver::default(), cab.into());
        Self { seed, ride, driver, cab, phase: Phase::Waiting, best, is_scored: true }
    }

    fn restart(&mut self, seed: Seed) {
        *self = Self::waiting(seed, self.record().unwrap_or(self.best), self.cab.take().emptied());
    }

    fn record(&self) -> Option<HighScore> {
        let score = HighScore { columns: self.ride.score(), seed: self.seed };
        (self.is_scored && score.columns > self.best.columns).then_some(score)
    }

    fn stop(&mut self, phase: Phase, shell: &mut Shell) {
        self.phase = phase;
        self.driver.stall();
        if let Some(Err(error)) = self.record().map(|it| shell.host.offer_high_score(it)) {
            shell.complain(format!("The high score was not saved: {error:#}."));
        }
    }

    fn drive(&mut self, drives: Vec<Drive>, shell: &mut Shell) {
        let had_record = self.record().is_some();
        for drive in drives {
            shell.cues.extend(self.cab.get_mut().show(drive, &self.ride));
            self.ride.drive(drive);
            if self.ride.has_crashed() {
                self.stop(Phase::Crashing(Duration::ZERO), shell);
                break;
            }
        }
        if !had_record && self.record().is_some() && self.best.columns > 0 {
            shell.sound("level_up");
        }
        self.cab.get_mut().follow(&self.driver, &self.ride);
    }

    fn menu(&self, sheet: &mut Sheet<Choice>, shell: &Shell) {
        let (score, best) = (self.ride.score(), self.best);
        let (title, go) = match self.phase {
            Phase::Over if self.record().is_some() => (format!("A new best: {score}!"), "Again"),
            Phase::Over => (format!("Crashed at {score}"), "Again"),
            _ if self.ride.travelled() > 0 => ("Paused".into(), "Resume"),
            _ => ("The cart run".into(), "Ride"),
        };
        let area = dashboard::placard(sheet, &title, &dashboard::instructions(&shell.settings));
        let standing = match best.columns {
            _ if shell.settings.relaxed_cart || !self.is_scored => "relaxed: no score".into(),
            0 if self.record().is_some() => "your first score".into(),
            0 => "no best yet".into(),
            _ if self.record().is_some() => format!("the best was {}", best.columns),
            _ => format!("best set on seed {}", best.seed),
        };
        let line = format!("Seed {}, {standing}", self.seed);
        let colour = if self.phase == Phase::Over { BRIGHT } else { PLAIN };
        style::centred(sheet.frame, Rect { y: area.bottom() - 40, ..area }, &line, colour);
        sheet.row(
            Rect { height: area.height - 15, ..area },
            vec![(go, Choice::Go), ("New track", Choice::NewTrack), ("Enter a seed", Choice::Seed)],
        );
        let pace = dashboard::pace_label(&shell.settings);
        sheet.row(area, vec![(&pace, Choice::Pace), ("Title", Choice::Leave)]);
    }
}

impl Page for Arcade {
    type Choice = Choice;

    fn compose(&self, sheet: &mut Sheet<Choice>, shell: &mut Shell) -> Option<()> {
        if sheet.is_shown() {
            let (frame, ride, cab) = (&mut *sheet.frame, &self.ride, &mut *self.cab.borrow_mut());
            dashboard::draw(frame, cab, ride, &shell.settings, true);
            let pace = match self.driver.is_relaxed {
                true => "relaxed".into(),
                false => format!("{:.1} a second", cab.speed()),
            };
            dashboard::counter(frame, LEFT_GAUGE, "Columns", ride.score(), &pace);
            let (best, remark) = self.record().map_or((self.best, ""), |it| (it, "this run!"));
            dashboard::counter(frame, RIGHT_GAUGE, "Best", best.columns, remark);
        }
        if matches!(self.phase, Phase::Waiting | Phase::Over) {
            self.menu(sheet, shell);
        }
        Some(())
    }

    fn intercept(&mut self, input: Input, _: Option<&Choice>, shell: &mut Shell) -> Option<Flow> {
        match (self.phase, Order::of(input, &shell.settings.keys)) {
            (Phase::Waiting | Phase::Over, _) => return None,
            (Phase::Rolling, Some(order)) => {
                if order == Order::Stop {
                    self.stop(Phase::Waiting, shell);
                }
                let drives = self.driver.obey(order, &self.ride);
                self.drive(drives, shell);
            }
            _ => {}
        }
        Some(Flow::Stay)
    }

    fn choose(&mut self, choice: Choice, _: Touch, shell: &mut Shell) -> Flow {
        match choice {
            Choice::Go => {
                if self.phase == Phase::Over {
                    self.restart(self.seed);
                }
                (self.phase, self.driver.is_relaxed) =
                    (Phase::Rolling, shell.settings.relaxed_cart);
                self.is_scored &= !self.driver.is_relaxed;
            }
            Choice::NewTrack => self.restart(shell.host.fresh_seed()),
            Choice::Seed => return Flow::Open(Route::asking_for_seed(String::new())),
            Choice::Pace => {
                shell.settings.relaxed_cart ^= true;
                shell.keep_settings();
            }
            Choice::Leave => return Flow::Close,
        }
        Flow::Stay
    }

    fn answered(&mut self, text: String, shell: &mut Shell) -> Flow {
        let Some(seed) = shell.read_seed(&text) else {
            return Flow::Open(Route::asking_for_seed(text));
        };
        self.restart(seed);
        Flow::Stay
    }

    fn advance(&mut self, elapsed: Duration, shell: &mut Shell) -> Flow {
        let was_busy = self.cab.get_mut().advance(elapsed);
        match self.phase {
            Phase::Rolling => {
                let drives = self.driver.advance(elapsed, &self.ride);
                self.drive(drives, shell);
            }
            Phase::Crashing(time) if time < LAST_LOOK => {
                self.phase = Phase::Crashing(time + elapsed)
            }
            Phase::Crashing(_) => {
                self.phase = Phase::Over;
                return Flow::Redraw;
            }
            Phase::Waiting | Phase::Over => {}
        }
        if was_busy { Flow::Redraw } else { Flow::Stay }
    }

    fn ambience(&self) -> Option<&'static str> {
        (self.phase == Phase::Rolling && !self.driver.is_relaxed).then_some("cart")
    }

    fn close(&mut self, shell: &mut Shell) {
        self.stop(Phase::Waiting, shell);
    }
}
