//! Keys and clicks, and what they ask for.

use crate::{
    game::Command,
    grid::{Pos, Turn},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A letter in lower case, or a punctuation mark.
    Sign(char),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseButton {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Press(Key),
    /// The key is still down.
    Repeat(Key),
    /// A character as the keyboard's layout spells it, for writing notes.
    Typed(char),
    /// At a pixel of the frame.
    Click(Pos, MouseButton),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    Play(Command),
    NextItem,
    Select(usize),
    Map,
    Hint,
    Help,
    Screenshot,
    Leave,
}

pub struct Binding {
    /// At least one is not a letter, since some keyboard layouts send no letters.
    pub keys: &'static [Key],
    pub intent: Intent,
    pub description: &'static str,
}

pub static BINDINGS: [Binding; 18] = {
    use Intent::Play;
    use Key::*;
    const fn bind(keys: &'static [Key], intent: Intent, description: &'static str) -> Binding {
        Binding { keys, intent, description }
    }
    [
        bind(&[Sign('w'), Up], Play(Command::Step(Turn::Ahead)), "Forward"),
        bind(&[Sign('s'), Down], Play(Command::Step(Turn::Around)), "Back"),
        bind(&[Sign('q'), Left], Play(Command::TurnLeft), "Turn left"),
        bind(&[Sign('e'), Right], Play(Command::TurnRight), "Turn right"),
        bind(&[Sign('a'), Delete], Play(Command::Step(Turn::Left)), "Step left"),
        bind(&[Sign('d'), PageDown], Play(Command::Step(Turn::Right)), "Step right"),
        bind(&[Sign('.'), End], Play(Command::Wait), "Wait a tick"),
        bind(&[Sign('u'), Space], Play(Command::Use), "Use"),
        bind(&[Sign('x'), Home], Play(Command::Attack), "Drive off"),
        bind(&[Sign('g'), Enter], Play(Command::Take), "Take"),
        bind(&[Sign('p'), Backspace], Play(Command::Put(None)), "Put, offer"),
        bind(&[Sign('t'), Insert], Play(Command::Throw(None)), "Throw"),
        bind(&[Sign('i'), PageUp], Intent::NextItem, "Next item"),
        bind(&[Sign('m'), Tab], Intent::Map, "Map, notes"),
        bind(&[Sign('h'), Function(2)], Intent::Hint, "Hint"),
        bind(&[Function(1)], Intent::Help, "This page"),
        bind(&[Function(12)], Intent::Screenshot, "Screenshot"),
        bind(&[Escape], Intent::Leave, "Close, quit"),
    ]
};

impl Key {
    pub(super) fn intent(self) -> Option<Intent> {
        BINDINGS
            .iter()
            .find(|binding| binding.keys.contains(&self))
            .map(|binding| binding.intent.clone())
    }

    pub(super) fn label(self) -> String {
        match self {
            Self::Sign('.') => "Dot".into(),
            Self::Sign(sign) => sign.to_uppercase().collect(),
            Self::Function(number) => format!("F{number}"),
            named => format!("{named:?}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_action_has_a_key_that_any_layout_sends() {
        assert!(
            BINDINGS
                .iter()
                .all(|binding| binding.keys.iter().any(|key| !matches!(key, Key::Sign(_))))
        );
    }

    #[test]
    fn moves_are_spelled_with_the_letters_of_their_keys() {
        for Binding { keys, intent, .. } in &BINDINGS {
            if let Intent::Play(command) = intent {
                assert_eq!(Some(keys[0]), command.to_string().chars().next().map(Key::Sign));
            }
            assert!(
                keys.iter().all(|key| key.intent().as_ref() == Some(intent)),
                "{keys:?} is bound twice"
            );
        }
    }
}
