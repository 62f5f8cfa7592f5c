//! A recording: a heading, a snapshot, a line for each command with its events, and an end mark.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    line::{Format, StoredError, from_line, to_line},
    snapshot::Snapshot,
};
use crate::game::{Command, Event};

const FORMAT: Format = Format { name: "recording", version: 1 };

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step(pub Command, pub Vec<Event>);

#[derive(Serialize, Deserialize)]
enum Line<C, E> {
    Step(C, E),
    /// With the number of steps, so that one which is lost is noticed.
    End(usize),
}

/// Turns a game into lines as it is played, each to be added to a file.
pub struct Reel {
    steps: usize,
}

impl Reel {
    pub fn begin(snapshot: &Snapshot) -> (Self, String) {
        (Self { steps: 0 }, FORMAT.heading() + &snapshot.to_line())
    }

    pub fn step(&mut self, command: &Command, events: &[Event]) -> String {
        self.steps += 1;
        to_line(&Line::Step(command, events))
    }

    pub fn end(&self) -> String {
        to_line(&Line::<(), ()>::End(self.steps))
    }
}

#[derive(Clone, Debug)]
pub struct Recording {
    pub start: Snapshot,
    pub steps: Vec<Step>,
    /// Whether it has its end mark. A game that was killed leaves none.
    pub is_whole: bool,
}

/// The first command that no longer comes out as it was recorded.
#[derive(Debug)]
pub struct Difference {
    /// From 1.
    pub number: usize,
    pub command: Command,
    recorded: Option<Event>,
    now: Result<Option<Event>, String>,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let tell = |event: &Option<Event>| {
            event.as_ref().map_or("nothing more".into(), |it| format!("{it:?}"))
        };
        let now = self.now.as_ref().map_or_else(|refusal| format!("a refusal ({refusal})"), tell);
        let Self { number, command, recorded, .. } = self;
        write!(
            f,
            "command {number}, {command:?}, was recorded with {} but now gives {now}",
            tell(recorded)
        )
    }
}

impl Recording {
    /// A last line that is cut short is left out, since that is what a kill leaves.
    pub fn read(text: &str) -> Result<Self, StoredError> {
        let mut lines = FORMAT.open(text)?;
        let start = Snapshot::from_line(lines.next().unwrap_or_default())?;
        let mut lines = lines.filter(|line| !line.trim().is_empty()).peekable();
        let mut recording = Self { start, steps: Vec::new(), is_whole: false };
        while let Some(line) = lines.next() {
            let (number, is_last) = (recording.steps.len() + 1, lines.peek().is_none());
            let damaged = |why: &str| Err(StoredError::Damaged(format!("command {number} {why}")));
            match from_line::<Line<Command, Vec<Event>>>(line) {
                Ok(Line::Step(_, events))
                    if !events.iter().all(|it| recording.start.game.world().admits(it)) =>
                {
                    return damaged("names a cell or a part that its dungeon does not have");
                }
                Ok(Line::Step(command, events)) => recording.steps.push(Step(command, events)),
                Ok(Line::End(steps)) if is_last && steps == number - 1 => recording.is_whole = true,
                Ok(Line::End(_)) => {
                    return damaged("is an end mark that does not fit the commands");
                }
                Err(_) if is_last => {}
                Err(_) => return damaged("cannot be read"),
            }
        }
        Ok(recording)
    }

    /// Resolves each command again under today's code and the recording's own rules.
    pub fn first_difference(&self) -> Option<Difference> {
        let mut game = self.start.game.clone();
        (1..).zip(&self.steps).find_map(|(number, Step(command, recorded))| {
            let now = game.perform(command);
            let same =
                now.iter().flatten().zip(recorded).take_while(|(now, then)| now == then).count();
            (now.as_ref() != Ok(recorded)).then(|| Difference {
                number,
                command: command.clone(),
                recorded: recorded.get(same).cloned(),
                now: now.map(|events| events.get(same).cloned()).map_err(|it| it.to_string()),
            })
        })
    }
}
