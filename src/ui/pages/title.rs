//! The title screen.

use crate::{
    game::{Company, Difficulty},
    gfx::Stamp,
    grid::{Pos, Rect},
    rules::Rules,
    ui::{
        host::Among,
        input::{Input, Key, MouseButton},
        page::{Flow, Page, Route, Touch},
        scenery,
        sheet::Sheet,
        shell::Shell,
        style::{self, FADED, FRAME},
    },
    venture::Venture,
};

#[derive(Clone, PartialEq)]
pub enum Choice {
    Continue,
    New,
    Tutorial,
    Seed,
    Today,
    Cart,
    Open(Route),
    Quit,
}

pub struct Title {
    has_saves: bool,
    foothills: Stamp,
}

impl Title {
    pub fn new(shell: &mut Shell) -> Self {
        shell.leave();
        shell.sound("title");
        Self {
            has_saves: shell.host.has_saves(Among::AllRuns),
            foothills: scenery::foothills(shell.look().palette()),
        }
    }
}

impl Page for Title {
    type Choice = Choice;

    fn compose(&self, sheet: &mut Sheet<Choice>, shell: &mut Shell) -> Option<()> {
        sheet.picture(FRAME.corner(), "ui/title");
        sheet.frame.stamp(FRAME.corner(), &self.foothills);
        let width = sheet.stamps.get("ui/logo").map_or(0, |logo| logo.width());
        sheet.picture(Pos::new((FRAME.width - width) / 2, 6), "ui/logo");
        let saved = |label, choice| self.has_saves.then_some((label, choice));
        let left = [
            ("New game", Choice::New),
            ("Tutorial", Choice::Tutorial),
            ("Enter a seed", Choice::Seed),
            ("Today's seed", Choice::Today),
        ];
        let right = [
            ("Options", Choice::Open(Route::Options)),
            ("Help", Choice::Open(Route::Help)),
            ("Cart run", Choice::Cart),
            ("Quit", Choice::Quit),
        ];
        let top = if self.has_saves { 122 } else { 136 };
        sheet.column(
            Rect::new(86, top, 72, 0),
            saved("Continue", Choice::Continue).into_iter().chain(left),
        );
        sheet.column(
            Rect::new(162, top, 72, 0),
            saved("Load", Choice::Open(Route::Load)).into_iter().chain(right),
        );
        if sheet.focused() == Some(&Choice::Cart) {
            shell.cab.warm_up();
        }
        style::flush_right(sheet.frame, Pos::new(316, 190), env!("CARGO_PKG_VERSION"), FADED);
        Some(())
    }

    /// There is nothing beneath to go back to.
    fn intercept(&mut self, input: Input, _: Option<&Choice>, _: &mut Shell) -> Option<Flow> {
        matches!(input, Input::Press(Key::Escape) | Input::Click(_, MouseButton::Right))
            .then_some(Flow::Stay)
    }

    fn choose(&mut self, choice: Choice, _: Touch, shell: &mut Shell) -> Flow {
        match choice {
            Choice::Continue => Flow::play_if(shell.load_newest(Among::AllRuns)),
            Choice::New => Flow::Open(Route::Muster(shell.host.fresh_seed())),
            Choice::Today => Flow::Open(Route::Muster(shell.host.todays_seed())),
            Choice::Seed => Flow::Open(Route::asking_for_seed(String::new())),
            Choice::Cart => Flow::Open(Route::Arcade(shell.host.fresh_seed())),
            Choice::Tutorial => {
                let company =
                    Company::usual(Rules::standard(), Difficulty::Normal, shell.host.fresh_seed());
                shell.begin(Venture::tutorial().enter(company));
                Flow::Restart(Route::Play)
            }
            Choice::Open(route) => Flow::Open(route),
            Choice::Quit => Flow::Quit,
        }
    }

    fn answered(&mut self, text: String, shell: &mut Shell) -> Flow {
        Flow::Open(shell.read_seed(&text).map_or(Route::asking_for_seed(text), Route::Muster))
    }
}
