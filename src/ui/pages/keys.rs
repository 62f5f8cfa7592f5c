//! Every action with its keys, which can be changed.

use crate::{
    grid::{Pos, Rect},
    ui::{
        bindings::{Action, Bindings},
        input::{Input, Key},
        page::{Flow, Page, Touch},
        sheet::Sheet,
        shell::Shell,
        style::PLAIN,
    },
};

const ROWS: i32 = 15;

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Key(Action, usize),
    Reset,
    Back,
}

#[derive(Default)]
pub struct Keys {
    /// The one that the next key will be.
    awaited: Option<(Action, usize)>,
}

impl Page for Keys {
    type Choice = Choice;

    fn compose(&self, sheet: &mut Sheet<Choice>, shell: &mut Shell) -> Option<()> {
        sheet.hall(&self.awaited.map_or("Keys: pick one to change it".into(), |(action, _)| {
            format!("Press a key for {}, or Esc", action.name())
        }));
        for (index, action) in (0..).zip(Action::all()) {
            let corner = Pos::new(16 + index / ROWS * 148, 22 + index % ROWS * 10);
            sheet.text(corner.shifted(0, 1), 60, action.name(), PLAIN);
            for nth in 0..Bindings::KEYS_AN_ACTION {
                let key =
                    shell.settings.keys.keys(action).get(nth).map_or("-".into(), |key| key.label());
                let label = if self.awaited == Some((action, nth)) { "?" } else { &key };
                sheet.button(
                    Rect::new(corner.x + 60 + 39 * nth as i32, corner.y, 38, 10),
                    label,
                    Choice::Key(action, nth),
                );
            }
        }
        sheet.row(
            Rect::new(80, 0, 160, 190),
            vec![("Usual keys", Choice::Reset), ("Back", Choice::Back)],
        );
        Some(())
    }

    fn intercept(&mut self, input: Input, _: Option<&Choice>, shell: &mut Shell) -> Option<Flow> {
        let (action, nth) = self.awaited?;
        match input {
            Input::Press(Key::Escape) | Input::Click(..) => self.awaited = None,
            Input::Press(key) => {
                match shell.settings.keys.bind(action, nth, key) {
                    Ok(()) => shell.keep_settings(),
                    Err(loser) => {
                        shell.complain(format!("That is the only key for {}.", loser.name()))
                    }
                }
                self.awaited = None;
            }
            _ => {}
        }
        Some(Flow::Stay)
    }

    fn choose(&mut self, choice: Choice, _: Touch, shell: &mut Shell) -> Flow {
        match choice {
            Choice::Key(action, nth) => self.awaited = Some((action, nth)),
            Choice::Reset => {
                shell.settings.keys = Bindings::default();
                shell.keep_settings();
            }
            Choice::Back => return Flow::Close,
        }
        Flow::Stay
    }
}
