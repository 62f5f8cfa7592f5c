//! What a player can ask for, and how that is spelled as a line of moves.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{company::Seat, place::Place, ride::Drive};
use crate::{
    grid::Turn,
    rules::{Name, Slot},
};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Command {
    /// One cell, in a direction counted from the way the party faces.
    Step(Turn),
    TurnLeft,
    TurnRight,
    /// Works what is ahead.
    Use,
    /// Gathers what lies underfoot and in the alcove ahead.
    Take,
    /// Sets an item down, or offers it. Without a name: what a shrine ahead wants, else the newest
    /// of the things that are least use.
    Put(Option<Name>),
    /// Without a name: a bomb or a flask if a foe is ahead, a bomb if soft rock is, else as for putting down.
    Throw(Option<Name>),
    /// Every hero who is ready strikes, and a tick passes.
    Attack,
    Wait,
    /// Sleeps until all are whole, or something comes.
    Rest,

    // What one hero does. It passes no time, but the hero cannot act again until some has passed.
    Strike(Seat),
    Cast(Seat, Name),
    /// Uses up an item, on this hero if it is for one.
    Apply(Seat, Name),

    // What passes no time. In a fight, dressing and changing places cost the hero's turn.
    Equip(Seat, Slot, Name),
    Unequip(Seat, Slot),
    Swap(Seat, Seat),
    /// Takes a level that has been earned, with this boon.
    Choose(Seat, Name),
    /// Writes on the map. An empty note rubs out the old one.
    Note(Place, String),

    /// All that can be done once the party is in the cart.
    Drive(Drive),
}

/// Why a command did nothing at all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("There is nothing to use here.")]
    NothingToUse,
    #[error("There is nothing underfoot to take.")]
    NothingToTake,
    #[error("No foe is in reach.")]
    NothingToAttack,
    #[error("Your pack is empty.")]
    EmptyPack,
    #[error("You carry no {0}.")]
    NotCarried(Name),
    #[error("That is too precious to throw.")]
    Precious,
    #[error("{0} cannot act now.")]
    Unready(String),
    #[error("{0} has too little energy.")]
    Drained(String),
    #[error("{0} cannot do that.")]
    Unable(String),
    #[error("That is not worn there.")]
    WrongSlot,
    #[error("That is too heavy for {0}.")]
    TooHeavy(String),
    #[error("No foe is in reach of that.")]
    NoTarget,
    #[error("No one needs that now.")]
    NotNeeded,
    #[error("Not with enemies so near.")]
    Hunted,
    #[error("You are too hungry to rest.")]
    Starving,
    #[error("You can only hold on and steer.")]
    Aboard,
    #[error("You are not in a cart.")]
    NoCart,
    #[error("The journey is over.")]
    Ended,
}

const LETTERS: [(char, Command); 13] = [
    ('w', Command::Step(Turn::Ahead)),
    ('s', Command::Step(Turn::Around)),
    ('a', Command::Step(Turn::Left)),
    ('d', Command::Step(Turn::Right)),
    ('q', Command::TurnLeft),
    ('e', Command::TurnRight),
    ('u', Command::Use),
    ('g', Command::Take),
    ('p', Command::Put(None)),
    ('t', Command::Throw(None)),
    ('x', Command::Attack),
    ('r', Command::Rest),
    ('.', Command::Wait),
];

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Put(Some(item)) => write!(f, "{}({item})", Self::Put(None)),
            Self::Throw(Some(item)) => write!(f, "{}({item})", Self::Throw(None)),
            _ => match LETTERS.iter().find(|(_, it)| it == self) {
                Some((letter, _)) => write!(f, "{letter}"),
                None => write!(f, "[{self:?}]"),
            },
        }
    }
}

/// Commands as the letters of their default keys, such as `wwup(rock)e`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moves(pub Vec<Command>);

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|command| command.fmt(f))
    }
}

impl FromStr for Moves {
    type Err = String;

    /// Letter case, spaces and commas do not matter.
    fn from_str(text: &str) -> Result<Self, String> {
        let mut commands = Vec::new();
        let mut rest = text.chars();
        while let Some(letter) = rest.find(|&letter| !letter.is_whitespace() && letter != ',') {
            let number = commands.len() + 1;
            let known = LETTERS.iter().find(|(known, _)| known.eq_ignore_ascii_case(&letter));
            let mut command = known.map(|(_, command)| command.clone()).ok_or_else(|| {
                format!("move {number} is {letter:?}; the moves are w s a d q e u g p t x r and .")
            })?;
            if let Command::Put(item) | Command::Throw(item) = &mut command
                && let Some(named) = rest.as_str().strip_prefix('(')
            {
                let unclosed = || format!("move {number} opens a bracket that is never closed");
                let (name, after) = named.split_once(')').ok_or_else(unclosed)?;
                (*item, rest) = (Some(name.trim().into()), after.chars());
            }
            commands.push(command);
        }
        Ok(Self(commands))
    }
}
