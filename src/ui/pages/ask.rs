//! A line of text, typed or picked out with the mouse.

use crate::{
    grid::Rect,
    ui::{
        input::{Input, Key},
        page::{Flow, Keypad, Page, Touch},
        sheet::Sheet,
        shell::Shell,
        style::{self, BRIGHT},
    },
};

const LETTERS: [&str; 5] =
    ["ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "abcdefghijklm", "nopqrstuvwxyz", "0123456789-' "];
const DIGITS: [&str; 2] = ["12345", "67890"];

#[derive(Clone, PartialEq)]
pub enum Choice {
    Letter(char),
    Erase,
    Accept,
    Cancel,
}

pub struct Ask {
    pub question: &'static str,
    pub text: String,
    /// In characters.
    pub longest: usize,
    pub keypad: Keypad,
}

impl Page for Ask {
    type Choice = Choice;
    const IS_DIALOG: bool = true;
    const IS_TYPED_IN: bool = true;

    fn first(&self) -> Option<Choice> {
        Some(Choice::Accept)
    }

    fn compose(&self, sheet: &mut Sheet<Choice>, _: &mut Shell) -> Option<()> {
        let rows = match self.keypad {
            Keypad::Letters => &LETTERS[..],
            Keypad::Digits => &DIGITS,
        };
        let area = sheet.dialog(self.question, 254, 65 + 13 * rows.len() as i32);
        style::well(sheet.frame, Rect { height: 14, ..area });
        style::centred(
            sheet.frame,
            Rect { y: area.y + 3, ..area },
            &format!("{}_", self.text),
            BRIGHT,
        );
        for (row, letters) in (0..).zip(rows) {
            let pitch = area.width / letters.len() as i32;
            for (column, letter) in (0..).zip(letters.chars()) {
                let key = Rect::new(area.x + pitch * column, area.y + 19 + 13 * row, pitch - 1, 12);
                sheet.button(key, &letter.to_string(), Choice::Letter(letter));
            }
        }
        sheet.row(
            area,
            vec![("Done", Choice::Accept), ("Erase", Choice::Erase), ("Cancel", Choice::Cancel)],
        );
        Some(())
    }

    fn intercept(
        &mut self,
        input: Input,
        focus: Option<&Choice>,
        shell: &mut Shell,
    ) -> Option<Flow> {
        let choice = match input {
            Input::Typed(letter) => Choice::Letter(letter),
            Input::Press(Key::Backspace) | Input::Repeat(Key::Backspace) => Choice::Erase,
            // It comes again as a character.
            Input::Press(Key::Space) => return Some(Flow::Stay),
            // The pointer may have left the focus on a letter, and a typist does not mean that.
            Input::Press(Key::Enter) if matches!(focus, Some(Choice::Letter(_))) => Choice::Accept,
            _ => return None,
        };
        Some(self.choose(choice, Touch::Plain, shell))
    }

    fn choose(&mut self, choice: Choice, _: Touch, _: &mut Shell) -> Flow {
        match choice {
            Choice::Letter(letter) => {
                self.text.extend((self.text.chars().count() < self.longest).then_some(letter))
            }
            Choice::Erase => _ = self.text.pop(),
            Choice::Accept => return Flow::Answer(self.text.trim().to_owned()),
            Choice::Cancel => return Flow::Close,
        }
        Flow::Stay
    }
}
