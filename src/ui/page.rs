//! What a page is: it lays out its controls, and says what choosing one does.

use std::time::Duration;

use super::{bindings::Action, input::Input, sheet::Sheet, shell::Shell};
use crate::{game::Seat, random::Seed};

/// The screens that one can open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Title,
    Muster(Seed),
    Play,
    Pause,
    Pack(Seat),
    /// The pack, to choose what to put down or to throw.
    Parting(Action),
    Book,
    Advance(Seat),
    Map,
    /// The map, on which the author picks a cell to go to.
    Jump,
    /// The author's keys.
    Tools,
    Chronicle,
    Foe,
    Help,
    Options,
    Keys,
    Load,
    Save,
    Ending,
    Descent,
    Arcade(Seed),
    /// Asks for a line of text, which goes to the screen beneath.
    Ask {
        question: &'static str,
        text: String,
        longest: usize,
        keypad: Keypad,
    },
}

/// The keys that are drawn for the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keypad {
    Letters,
    Digits,
}

impl Route {
    pub const fn asking_for_seed(text: String) -> Self {
        Self::Ask { question: "Which seed?", text, longest: 20, keypad: Keypad::Digits }
    }
}

pub enum Flow {
    Stay,
    /// Stays, with a picture that time has changed.
    Redraw,
    Open(Route),
    Close,
    Replace(Route),
    /// Closes, and hands the text to the screen beneath.
    Answer(String),
    /// Closes every screen, and opens this one.
    Restart(Route),
    Screenshot,
    Quit,
}

impl Flow {
    pub const fn play_if(has_loaded: bool) -> Self {
        if has_loaded { Self::Restart(Route::Play) } else { Self::Stay }
    }
}

/// How a control was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    /// The left button, or Enter.
    Plain,
    /// The right button, or Space.
    Other,
}

pub trait Page {
    type Choice: Clone + PartialEq;
    /// Whether the screen beneath shows round it.
    const IS_DIALOG: bool = false;
    /// Whether some control always has the focus, and the arrow keys move it.
    const HAS_CURSOR: bool = true;
    /// Whether even the key for a screenshot closes it.
    const IS_FLEETING: bool = false;
    /// Whether typing puts the focus back where it was at first, wherever the pointer has left it.
    const IS_TYPED_IN: bool = false;

    /// `None` if it has nothing to show, which closes it.
    fn compose(&self, sheet: &mut Sheet<Self::Choice>, shell: &mut Shell) -> Option<()>;

    fn choose(&mut self, choice: Self::Choice, touch: Touch, shell: &mut Shell) -> Flow;

    /// The control that has the focus at first, if not the first one.
    fn first(&self) -> Option<Self::Choice> {
        None
    }

    /// Sees each input first, and keeps it by answering.
    fn intercept(
        &mut self,
        _: Input,
        _focus: Option<&Self::Choice>,
        _: &mut Shell,
    ) -> Option<Flow> {
        None
    }

    fn dragged(&mut self, _from: Self::Choice, _onto: Self::Choice, _: &mut Shell) -> Flow {
        Flow::Stay
    }

    /// The left button is still down on a control that it chose. This comes as often as a key
    /// repeats. Returns whether it did anything.
    fn held(&mut self, _: Self::Choice, _: &mut Shell) -> bool {
        false
    }

    fn answered(&mut self, _text: String, _: &mut Shell) -> Flow {
        Flow::Stay
    }

    /// Time passes for the topmost screen only.
    fn advance(&mut self, _elapsed: Duration, _: &mut Shell) -> Flow {
        Flow::Stay
    }

    /// What is heard in place of the level's own ambience.
    fn ambience(&self) -> Option<&'static str> {
        None
    }

    /// The window is going.
    fn close(&mut self, _: &mut Shell) {}
}
