//! Key events in the order that they happened. Polling would lose a tap that fits between frames.

use std::{
    sync::mpsc::Sender,
    time::{Duration, Instant},
};

use crate::ui::{Input, Key};

/// The system repeats a held key far faster than anyone wants to walk.
const REPEAT_INTERVAL: Duration = Duration::from_millis(150);
/// A key that has been silent this long was let go while another window had the focus.
const LONGEST_REPEAT_DELAY: Duration = Duration::from_secs(1);

/// Repeats come only from the system's own events, so a key cannot stick.
pub struct Keyboard {
    inputs: Sender<Input>,
    /// The key that is down, and when it was last passed on.
    held: Option<(Key, Instant)>,
}

impl Keyboard {
    pub fn new(inputs: Sender<Input>) -> Self {
        Self { inputs, held: None }
    }

    fn change(&mut self, key: Key, is_down: bool, now: Instant) -> Option<Input> {
        let since = self.held.filter(|(held, _)| *held == key).map(|(_, then)| now - then);
        let input = match since {
            _ if !is_down => {
                self.held.take_if(|(held, _)| *held == key);
                return None;
            }
            Some(since) if since < REPEAT_INTERVAL => return None,
            Some(since) if since < LONGEST_REPEAT_DELAY => Input::Repeat(key),
            _ => Input::Press(key),
        };
        self.held = Some((key, now));
        Some(input)
    }
}

// A send fails only once the window has closed, when there is nobody left to tell.
impl minifb::InputCallback for Keyboard {
    fn add_char(&mut self, code: u32) {
        if let Some(letter) = char::from_u32(code).filter(|letter| !letter.is_control()) {
            _ = self.inputs.send(Input::Typed(letter));
        }
    }

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        if let Some(input) =
            translate(key).and_then(|key| self.change(key, is_down, Instant::now()))
        {
            _ = self.inputs.send(input);
        }
    }
}

fn translate(key: minifb::Key) -> Option<Key> {
    use minifb::Key as Raw;
    let after = |first: Raw, last: Raw| {
        (first as u8..=last as u8).contains(&(key as u8)).then(|| key as u8 - first as u8)
    };
    Some(match key {
        Raw::Up | Raw::NumPad8 => Key::Up,
        Raw::Down | Raw::NumPad5 | Raw::NumPad2 => Key::Down,
        Raw::Left | Raw::NumPad7 => Key::Left,
        Raw::Right | Raw::NumPad9 => Key::Right,
        Raw::NumPad4 => Key::Sign('a'),
        Raw::NumPad6 => Key::Sign('d'),
        Raw::Comma => Key::Sign(','),
        Raw::Minus => Key::Sign('-'),
        Raw::Equal => Key::Sign('='),
        Raw::Slash => Key::Sign('/'),
        Raw::Semicolon => Key::Sign(';'),
        Raw::LeftBracket => Key::Sign('['),
        Raw::RightBracket => Key::Sign(']'),
        Raw::Period | Raw::NumPadDot => Key::Sign('.'),
        Raw::Space | Raw::NumPad0 => Key::Space,
        Raw::Enter | Raw::NumPadEnter => Key::Enter,
        Raw::Escape => Key::Escape,
        Raw::Tab => Key::Tab,
        Raw::Backspace => Key::Backspace,
        Raw::Insert => Key::Insert,
        Raw::Delete => Key::Delete,
        Raw::Home => Key::Home,
        Raw::End => Key::End,
        Raw::PageUp => Key::PageUp,
        Raw::PageDown => Key::PageDown,
        _ => match (after(Raw::A, Raw::Z), after(Raw::Key0, Raw::Key9)) {
            (Some(index), _) => Key::Sign((b'a' + index).into()),
            (_, Some(index)) => Key::Sign((b'0' + index).into()),
            _ => Key::Function(1 + after(Raw::F1, Raw::F12)?),
        },
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What comes of one key going down (`true`) and up at the given milliseconds.
    fn inputs(changes: &[(u64, bool)]) -> Vec<Input> {
        let (mut keyboard, start) = (Keyboard::new(std::sync::mpsc::channel().0), Instant::now());
        let change =
            |&(at, is_down)| keyboard.change(Key::Up, is_down, start + Duration::from_millis(at));
        changes.iter().filter_map(change).collect()
    }

    const PRESS: Input = Input::Press(Key::Up);

    #[test]
    fn taps_count_however_quick() {
        assert_eq!(inputs(&[(0, true), (0, false), (0, true), (1, false), (1, true)]), [PRESS; 3]);
    }

    #[test]
    fn a_held_key_repeats_at_a_walking_pace() {
        let held = [0, 500, 540, 580, 620, 660].map(|at| (at, true));
        assert_eq!(inputs(&held), [PRESS, Input::Repeat(Key::Up), Input::Repeat(Key::Up)]);
    }

    #[test]
    fn a_key_whose_release_was_missed_works_again() {
        assert_eq!(inputs(&[(0, true), (5000, true)]), [PRESS; 2]);
    }
}
