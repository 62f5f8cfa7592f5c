//! The menu in play.

use super::options::time_name;
use crate::grid::Rect;
use crate::ui::{
    page::{Flow, Page, Route, Touch},
    sheet::Sheet,
    shell::Shell,
};

#[derive(Clone, PartialEq)]
pub enum Choice {
    Resume,
    Open(Route),
    Hint,
    Time,
    ToTitle,
    Quit,
}

#[derive(Default)]
pub struct Pause {
    /// The game could not be saved, and the player has been told.
    is_warned: bool,
}

impl Page for Pause {
    type Choice = Choice;
    const IS_DIALOG: bool = true;

    fn compose(&self, sheet: &mut Sheet<Choice>, shell: &mut Shell) -> Option<()> {
        let title = shell.session.as_ref()?.provenance().title();
        let area = sheet.dialog(title.as_deref().unwrap_or("Paused"), 216, 114);
        let time = format!("Time: {}", time_name(shell.settings.real_time));
        let (leave, quit) = match self.is_warned {
            true => ("Leave unsaved", "Quit unsaved"),
            false => ("Save and leave", "Save and quit"),
        };
        let tools = shell.workshop.as_ref().map(|_| ("Author's keys", Choice::Open(Route::Tools)));
        let half = Rect { width: area.width / 2 - 2, ..area };
        sheet.column(
            half,
            [
                ("Resume", Choice::Resume),
                ("Save", Choice::Open(Route::Save)),
                ("Load", Choice::Open(Route::Load)),
                (leave, Choice::ToTitle),
                (quit, Choice::Quit),
            ]
            .into_iter()
            .chain(tools),
        );
        sheet.column(
            Rect { x: half.right() + 4, ..half },
            [
                ("Map", Choice::Open(Route::Map)),
                ("Hint", Choice::Hint),
                (&*time, Choice::Time),
                ("Options", Choice::Open(Route::Options)),
                ("Help", Choice::Open(Route::Help)),
                ("Log", Choice::Open(Route::Chronicle)),
            ],
        );
        Some(())
    }

    fn choose(&mut self, choice: Choice, _: Touch, shell: &mut Shell) -> Flow {
        match choice {
            Choice::Resume => Flow::Close,
            Choice::Open(route) => Flow::Replace(route),
            Choice::Hint => {
                shell.session.iter_mut().for_each(|session| session.give_hint());
                Flow::Close
            }
            Choice::Time => {
                shell.settings.real_time ^= true;
                shell.keep_settings();
                Flow::Stay
            }
            Choice::ToTitle | Choice::Quit if !shell.save_for_leaving() && !self.is_warned => {
                self.is_warned = true;
                Flow::Stay
            }
            Choice::ToTitle => Flow::Restart(Route::Title),
            Choice::Quit => Flow::Quit,
        }
    }
}
