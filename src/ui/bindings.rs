//! What each key does in play.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::input::Key;
use crate::{
    game::{Command, Seat},
    grid::Turn,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Action {
    Forward,
    Back,
    TurnLeft,
    TurnRight,
    StepLeft,
    StepRight,
    Wait,
    Use,
    Take,
    Put,
    Throw,
    Attack,
    /// Casts the last spell again.
    Cast,
    /// Casts the spell that one hero has at the ready.
    Spell(Seat),
    Heal,
    Rest,
    /// Shows the numbers of the foe ahead.
    Look,
    Pack,
    Book,
    Level,
    Map,
    Hint,
    Help,
    QuickSave,
    QuickLoad,
    Mute,
    Screenshot,
}

/// Each action, its name, and its usual keys. Some keyboard layouts send no letters or no digits, so
/// all but the short cuts to a spell have a key that is neither.
const USUAL: [(Action, &str, &[Key]); 30] = {
    use Key::*;
    [
        (Action::Forward, "Forward", &[Sign('w'), Up]),
        (Action::Back, "Back", &[Sign('s'), Down]),
        (Action::TurnLeft, "Turn left", &[Sign('q'), Left]),
        (Action::TurnRight, "Turn right", &[Sign('e'), Right]),
        (Action::StepLeft, "Step left", &[Sign('a'), Delete]),
        (Action::StepRight, "Step right", &[Sign('d'), PageDown]),
        (Action::Wait, "Wait", &[Sign('.'), End]),
        (Action::Use, "Use", &[Space, Sign('u')]),
        (Action::Take, "Take", &[Sign('g'), Enter]),
        (Action::Put, "Put", &[Sign('p'), Backspace]),
        (Action::Throw, "Throw", &[Sign('t'), Insert]),
        (Action::Attack, "Attack", &[Sign('x'), Home]),
        (Action::Cast, "Cast again", &[Sign('c'), PageUp]),
        (Action::Heal, "Heal", &[Sign('v'), Function(10)]),
        (Action::Rest, "Rest", &[Sign('r'), Function(6)]),
        (Action::Spell(Seat::FrontLeft), "Spell 1", &[Sign('1')]),
        (Action::Spell(Seat::FrontRight), "Spell 2", &[Sign('2')]),
        (Action::Spell(Seat::RearLeft), "Spell 3", &[Sign('3')]),
        (Action::Spell(Seat::RearRight), "Spell 4", &[Sign('4')]),
        (Action::Look, "Study foe", &[Sign('f'), Function(11)]),
        (Action::Book, "Book", &[Sign('b'), Function(3)]),
        (Action::Pack, "Pack", &[Sign('i'), Function(4)]),
        (Action::Level, "Level up", &[Sign('l'), Function(7)]),
        (Action::Map, "Map", &[Sign('m'), Tab]),
        (Action::Hint, "Hint", &[Sign('h'), Function(2)]),
        (Action::Help, "Help", &[Function(1)]),
        (Action::QuickSave, "Quick save", &[Function(5)]),
        (Action::QuickLoad, "Quick load", &[Function(9)]),
        (Action::Mute, "Mute", &[Function(8)]),
        (Action::Screenshot, "Screenshot", &[Function(12)]),
    ]
};

impl Action {
    pub fn all() -> impl Iterator<Item = Self> {
        USUAL.iter().map(|(action, ..)| *action)
    }

    pub fn name(self) -> &'static str {
        USUAL.iter().find(|(action, ..)| *action == self).map_or_default(|&(_, name, _)| name)
    }

    /// The command that it always stands for, if there is one.
    pub const fn command(self) -> Option<Command> {
        Some(match self {
            Self::Forward => Command::Step(Turn::Ahead),
            Self::Back => Command::Step(Turn::Around),
            Self::StepLeft => Command::Step(Turn::Left),
            Self::StepRight => Command::Step(Turn::Right),
            Self::TurnLeft => Command::TurnLeft,
            Self::TurnRight => Command::TurnRight,
            Self::Wait => Command::Wait,
            Self::Use => Command::Use,
            Self::Take => Command::Take,
            Self::Put => Command::Put(None),
            Self::Throw => Command::Throw(None),
            Self::Attack => Command::Attack,
            Self::Rest => Command::Rest,
            _ => return None,
        })
    }
}

/// Holds only what the player has changed, so that an action which is added later gets its keys.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Table", into = "Table")]
pub struct Bindings(Table);

type Table = BTreeMap<Action, Vec<Key>>;

impl TryFrom<Table> for Bindings {
    type Error = String;

    fn try_from(table: Table) -> Result<Self, String> {
        let is_barred = |key: &&Key| matches!(key, Key::Escape | Key::Function(0 | 13..));
        match table.values().flatten().find(is_barred) {
            Some(key) => Err(format!("the key {} cannot be bound", key.label())),
            None => Ok(Self(table)),
        }
    }
}

impl From<Bindings> for Table {
    fn from(bindings: Bindings) -> Self {
        bindings.0
    }
}

impl Bindings {
    pub const KEYS_AN_ACTION: usize = 2;

    pub fn keys(&self, action: Action) -> &[Key] {
        let usual = || USUAL.iter().find(|(it, ..)| *it == action).map_or(&[][..], |it| it.2);
        self.0.get(&action).map_or_else(usual, Vec::as_slice)
    }

    pub fn action(&self, key: Key) -> Option<Action> {
        self.0.keys().copied().chain(Action::all()).find(|&action| self.keys(action).contains(&key))
    }

    /// The name of an action's first key.
    pub fn label(&self, action: Action) -> String {
        self.keys(action).first().map_or("no key".into(), |key| key.label())
    }

    /// Makes `key` the `nth` of an action. Whatever had it gets the key that it replaces. The error
    /// is an action that would be left with no key, and then nothing has changed.
    pub fn bind(&mut self, action: Action, nth: usize, key: Key) -> Result<(), Action> {
        let is_stranded =
            |&loser: &Action| self.keys(loser).len() == 1 && nth >= self.keys(action).len();
        self.action(key).filter(is_stranded).map_or(Ok(()), Err)?;
        self.seize(action, nth, key);
        Ok(())
    }

    fn seize(&mut self, action: Action, nth: usize, key: Key) {
        let replaced = self.keys(action).get(nth).copied();
        if let Some(loser) = self.action(key) {
            let kept = self
                .keys(loser)
                .iter()
                .filter_map(|&it| if it == key { replaced } else { Some(it) });
            self.0.insert(loser, kept.collect());
        }
        let mut keys = self.keys(action).to_vec();
        match keys.get_mut(nth) {
            Some(old) => *old = key,
            None => keys.push(key),
        }
        self.0.insert(action, keys);
    }

    /// These, with the keys of each action that changed from `was` to `now`.
    pub fn with_changes(mut self, was: &Self, now: &Self) -> Self {
        let changed = || Action::all().filter(|&action| was.keys(action) != now.keys(action));
        // Binding takes each key from whatever else has it here.
        for action in changed() {
            (0..).zip(now.keys(action)).for_each(|(nth, &key)| self.seize(action, nth, key));
        }
        for action in changed() {
            self.0.remove(&action);
            self.0.extend(now.0.get(&action).map(|keys| (action, keys.clone())));
        }
        self
    }

    /// `text` with each action's name in braces, such as `{attack}`, replaced by its key.
    pub fn fill_in(&self, text: &str) -> String {
        Action::all().fold(text.to_owned(), |text, action| {
            text.replace(&format!("{{{}}}", action.name().to_lowercase()), &self.label(action))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_action_but_a_short_cut_has_a_key_that_any_layout_sends() {
        for (action, _, keys) in USUAL.into_iter().filter(|it| !matches!(it.0, Action::Spell(_))) {
            assert!(keys.iter().any(|key| !matches!(key, Key::Sign(_))), "{action:?}");
        }
    }

    #[test]
    fn moves_are_spelled_with_the_letters_of_their_keys() {
        let bindings = Bindings::default();
        for (action, _, keys) in USUAL {
            assert!(keys.iter().all(|&key| bindings.action(key) == Some(action)), "{keys:?}");
            let letter = action.command().and_then(|command| command.to_string().chars().next());
            assert!(letter.is_none_or(|letter| keys.contains(&Key::Sign(letter))), "{action:?}");
        }
    }

    #[test]
    fn taking_a_key_that_is_in_use_leaves_no_action_without_one() {
        let mut bindings = Bindings::default();
        bindings.bind(Action::Forward, 0, Key::Function(1)).unwrap();
        assert_eq!(bindings.keys(Action::Forward), [Key::Function(1), Key::Up]);
        assert_eq!(bindings.keys(Action::Help), [Key::Sign('w')]);
        bindings.bind(Action::Forward, 0, Key::Up).unwrap();
        assert_eq!(bindings.keys(Action::Forward), [Key::Up, Key::Function(1)]);
        assert_eq!(bindings.bind(Action::Help, 1, Key::Function(5)), Err(Action::QuickSave));
        assert_eq!(bindings.action(Key::Function(5)), Some(Action::QuickSave));
    }
}
