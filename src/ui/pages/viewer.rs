//! Watching a recording.

use std::{time::Duration, vec};

use crate::{
    game::{Command, Drive},
    grid::{Pos, Rect},
    stored::Step,
    ui::{
        hud::{self, Target},
        input::{Input, Key, MouseButton},
        page::{Flow, Page, Route, Touch},
        sheet::Sheet,
        shell::Shell,
        style::{self, FRAME, FROST},
    },
};

/// From one command to the next, at each speed.
const PACES: [u64; 5] = [500, 200, 80, 20, 4];
/// No more than this is caught up with at once, so that the window stays alive at any speed.
const LONGEST_LAG: Duration = Duration::from_millis(500);
/// The last picture of a game that has ended stays this long, before its summary.
const LAST_LOOK: Duration = Duration::from_millis(1500);

pub struct Viewer {
    steps: vec::IntoIter<Step>,
    total: usize,
    speed: usize,
    is_paused: bool,
    due: Duration,
    since_the_end: Duration,
}

impl Viewer {
    pub fn new(steps: Vec<Step>) -> Self {
        Self {
            total: steps.len(),
            steps: steps.into_iter(),
            speed: 1,
            is_paused: false,
            due: Duration::ZERO,
            since_the_end: Duration::ZERO,
        }
    }
}

impl Page for Viewer {
    type Choice = Target;
    const HAS_CURSOR: bool = false;

    fn compose(&self, sheet: &mut Sheet<Target>, shell: &mut Shell) -> Option<()> {
        hud::compose(sheet, shell.session.as_mut()?, &shell.settings, true);
        let done = self.total - self.steps.len();
        // The arrows are of no use here, so it lies over them. The cart has none.
        let corner = match shell.game()?.world().escape() {
            Some(_) => Pos::new(FRAME.width - 60, 2),
            None => hud::Places::of(shell.settings.layout).arrows,
        };
        let area = Rect::new(corner.x, corner.y, 58, 39);
        let state =
            if self.is_paused { "Paused".into() } else { format!("< speed {} >", self.speed + 1) };
        style::panel(sheet.frame, area);
        for (y, words) in (area.y + 6..).step_by(10).zip([
            format!("{done}/{}", self.total),
            state,
            "Space".into(),
        ]) {
            style::centred(sheet.frame, Rect { y, ..area }, &words, FROST);
        }
        Some(())
    }

    fn intercept(&mut self, input: Input, _: Option<&Target>, _: &mut Shell) -> Option<Flow> {
        match input {
            Input::Press(Key::Escape) => return Some(Flow::Quit),
            Input::Press(Key::Space) | Input::Click(_, MouseButton::Left) => self.is_paused ^= true,
            Input::Press(Key::Right | Key::Up) => {
                self.speed = (self.speed + 1).min(PACES.len() - 1)
            }
            Input::Press(Key::Left | Key::Down) => self.speed = self.speed.saturating_sub(1),
            Input::Click(_, MouseButton::Right) => self.speed = (self.speed + 1) % PACES.len(),
            Input::Point(_) => return None,
            _ => {}
        }
        Some(Flow::Stay)
    }

    fn choose(&mut self, _: Target, _: Touch, _: &mut Shell) -> Flow {
        Flow::Stay
    }

    fn advance(&mut self, elapsed: Duration, shell: &mut Shell) -> Flow {
        let pace = Duration::from_millis(PACES[self.speed]);
        self.due =
            if self.is_paused { Duration::ZERO } else { (self.due + elapsed).min(LONGEST_LAG) };
        while let Some(session) = shell.session.as_mut().filter(|_| self.due >= pace)
            && let Some(Step(command, events)) = self.steps.next()
        {
            // A swerve is made on the move.
            if !matches!(command, Command::Drive(Drive::Steer(_))) {
                self.due -= pace;
            }
            session.replay(&command, &events, &shell.settings);
            if self.speed > 2 {
                session.cues.clear();
            }
        }
        let has_ended = shell.game().is_some_and(|game| game.world().ending().is_some());
        if has_ended && !self.is_paused {
            self.since_the_end += elapsed;
        }
        if self.since_the_end >= LAST_LOOK { Flow::Restart(Route::Ending) } else { Flow::Stay }
    }
}
