//! The escape from the mountain, which takes the place of the dungeon once the party is in the cart.

use std::time::Duration;

use crate::{
    game::{Command, Drive, Ride},
    grid::Rect,
    ui::{
        cart::{Driver, Order, dashboard},
        input::{Input, Key, MouseButton},
        page::{Flow, Page, Route, Touch},
        sheet::Sheet,
        shell::Shell,
    },
};

/// The cart runs on into the daylight for this long.
const LAST_LOOK: Duration = Duration::from_millis(900);

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Go,
    Pace,
    Menu,
}

#[derive(Default)]
pub struct Finale {
    driver: Driver,
    is_rolling: bool,
    since_the_end: Duration,
}

fn ride(shell: &Shell) -> Option<Ride> {
    Some(shell.game()?.world().escape()?.ride())
}

impl Finale {
    fn drive(&mut self, drives: Vec<Drive>, shell: &mut Shell) -> Option<()> {
        let crashes = |shell: &Shell| Some(shell.game()?.world().escape()?.crashes());
        let before = crashes(shell);
        for drive in drives {
            shell.perform(&Command::Drive(drive)).ok()?;
            if crashes(shell) != before {
                self.driver.stall();
                break;
            }
        }
        let ride = ride(shell)?;
        shell.session.as_mut().map(|session| session.cab.follow(&self.driver, &ride))
    }
}

impl Page for Finale {
    type Choice = Choice;

    fn compose(&self, sheet: &mut Sheet<Choice>, shell: &mut Shell) -> Option<()> {
        let ride = ride(shell)?;
        shell.session.as_mut()?.draw_escape(sheet, &ride, &shell.settings, true);
        if !self.is_rolling {
            let (title, go) = match ride.travelled() {
                0 => ("The mountain wakes. Into the cart!", "Ride"),
                _ => ("The cart stands still", "Resume"),
            };
            let words = dashboard::instructions(&shell.settings)
                + " A crash hurts, but will not keep you from the daylight.";
            let area = dashboard::placard(sheet, title, &words);
            let pace = dashboard::pace_label(&shell.settings);
            sheet.row(Rect { height: area.height - 15, ..area }, vec![(go, Choice::Go)]);
            sheet.row(area, vec![(&pace, Choice::Pace), ("Menu", Choice::Menu)]);
        }
        Some(())
    }

    fn intercept(&mut self, input: Input, _: Option<&Choice>, shell: &mut Shell) -> Option<Flow> {
        if !self.is_rolling {
            let is_back =
                matches!(input, Input::Press(Key::Escape) | Input::Click(_, MouseButton::Right));
            return is_back.then_some(Flow::Open(Route::Pause));
        }
        let ride = ride(shell)?;
        if let Some(order) = Order::of(input, &shell.settings.keys)
            && ride.to_go() != Some(0)
        {
            self.is_rolling = order != Order::Stop;
            let drives = self.driver.obey(order, &ride);
            self.drive(drives, shell);
        }
        Some(Flow::Stay)
    }

    fn choose(&mut self, choice: Choice, _: Touch, shell: &mut Shell) -> Flow {
        match choice {
            Choice::Go => {
                (self.is_rolling, self.driver.is_relaxed) = (true, shell.settings.relaxed_cart)
            }
            Choice::Pace => {
                shell.settings.relaxed_cart ^= true;
                shell.keep_settings();
            }
            Choice::Menu => return Flow::Open(Route::Pause),
        }
        Flow::Stay
    }

    fn advance(&mut self, elapsed: Duration, shell: &mut Shell) -> Flow {
        let Some(ride) = ride(shell).filter(|_| self.is_rolling) else { return Flow::Stay };
        let drives = self.driver.advance(elapsed, &ride);
        self.drive(drives, shell);
        if ride.to_go() == Some(0) {
            self.since_the_end += elapsed;
        }
        if self.since_the_end >= LAST_LOOK { Flow::Restart(Route::Ending) } else { Flow::Stay }
    }

    fn ambience(&self) -> Option<&'static str> {
        (self.is_rolling && !self.driver.is_relaxed).then_some("cart")
    }
}
