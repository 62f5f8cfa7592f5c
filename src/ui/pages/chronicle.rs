//! All that the log has said.

use crate::{
    grid::Rect,
    ui::{
        input::{Input, Key},
        page::{Flow, Page, Touch},
        sheet::Sheet,
        shell::Shell,
    },
};

const TEXT: Rect = Rect::new(14, 23, 292, 153);
/// In rows.
const LEAF: isize = 15;

#[derive(Default)]
pub struct Chronicle {
    /// In rows before the newest.
    scrolled: usize,
}

impl Page for Chronicle {
    /// How many rows to go back, or `None` to close.
    type Choice = Option<isize>;

    fn first(&self) -> Option<Self::Choice> {
        Some(None)
    }

    fn compose(&self, sheet: &mut Sheet<Self::Choice>, shell: &mut Shell) -> Option<()> {
        sheet.hall("What has happened");
        shell.session.as_ref()?.log.draw(sheet.frame, TEXT, Some(self.scrolled));
        let buttons = vec![("Earlier", Some(LEAF)), ("Later", Some(-LEAF)), ("Close", None)];
        sheet.row(Rect::new(50, 0, 220, 190), buttons);
        Some(())
    }

    fn intercept(
        &mut self,
        input: Input,
        _: Option<&Self::Choice>,
        shell: &mut Shell,
    ) -> Option<Flow> {
        let rows = match input {
            Input::Wheel(notches) => 3 * notches as isize,
            Input::Press(key) | Input::Repeat(key) => match key {
                Key::Up => 1,
                Key::Down => -1,
                Key::PageUp => LEAF,
                Key::PageDown => -LEAF,
                _ => return None,
            },
            _ => return None,
        };
        Some(self.choose(Some(rows), Touch::Plain, shell))
    }

    fn choose(&mut self, rows: Option<isize>, _: Touch, shell: &mut Shell) -> Flow {
        let Some((rows, session)) = rows.zip(shell.session.as_ref()) else { return Flow::Close };
        self.scrolled = self.scrolled.saturating_add_signed(rows).min(session.log.overflow(TEXT));
        Flow::Stay
    }
}
