//! Keys and the mouse, as the screens meet them.

use serde::{Deserialize, Deserializer, Serialize};

use crate::grid::Pos;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Key {
    /// A letter in lower case, a digit or a punctuation mark.
    Sign(#[serde(deserialize_with = "in_lower_case")] char),
    Function(u8),
    Up,
    Down,
    Left,
    Right,
    Space,
    Enter,
    Escape,
    Tab,
    Backspace,
    Insert,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
}

fn in_lower_case<'de, D: Deserializer<'de>>(text: D) -> Result<char, D::Error> {
    char::deserialize(text).map(|sign| sign.to_ascii_lowercase())
}

impl Key {
    pub(super) fn label(self) -> String {
        match self {
            Self::Sign('.') => "Dot".into(),
            Self::Sign(sign) => sign.to_uppercase().collect(),
            Self::Function(number) => format!("F{number}"),
            Self::Backspace => "Bksp".into(),
            Self::PageUp => "PgUp".into(),
            Self::PageDown => "PgDn".into(),
            Self::Escape => "Esc".into(),
            Self::Insert => "Ins".into(),
            Self::Delete => "Del".into(),
            named => format!("{named:?}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseButton {
    Left,
    Right,
}

/// Positions are pixels of the frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Press(Key),
    /// The key is still down.
    Repeat(Key),
    /// A character as the keyboard's layout spells it.
    Typed(char),
    Point(Pos),
    /// The button goes down.
    Click(Pos, MouseButton),
    /// The left button comes up.
    Release(Pos),
    /// Notches of the wheel, away from the player.
    Wheel(i8),
}
