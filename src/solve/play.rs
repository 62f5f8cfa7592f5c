//! A way through a dungeon, as moves and as words.

use crate::{
    game::{Command, Ending, Event, Moves, Place, Travel, World},
    map::{Entry, Trigger},
    rules::Name,
};

/// A step of a play that is more than walking.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deed {
    /// An instruction, such as "pull the lever".
    pub words: String,
    /// What is worth looking for, without saying where or what to do with it.
    pub nudge: &'static str,
    pub place: Place,
    /// How many moves come before it.
    pub after: usize,
}

/// A way through a dungeon that has been played.
#[derive(Clone, Debug, Default)]
pub struct Play {
    pub moves: Moves,
    /// Each cell entered, with how, and how many moves had been made by then.
    pub trail: Vec<(Place, Travel, usize)>,
    pub deeds: Vec<Deed>,
    pub ending: Option<Ending>,
}

impl Play {
    /// The moves from first coming to `level` until first coming to the one below, or the end.
    pub fn moves_on(&self, level: usize) -> Moves {
        let arrival = |level| {
            self.trail.iter().find(|(place, ..)| place.level >= level).map(|(.., moves)| *moves)
        };
        let first = if level == 0 { 0 } else { arrival(level).unwrap_or(self.moves.0.len()) };
        Moves(self.moves.0[first..arrival(level + 1).unwrap_or(self.moves.0.len())].to_vec())
    }

    /// Where the last deed was done.
    pub fn last_place(&self) -> Option<Place> {
        self.deeds.last().map(|deed| deed.place)
    }

    /// The deeds as one sentence.
    pub fn in_words(&self) -> String {
        let last_level = self.last_place().map(|place| place.level);
        let tell = |Deed { words, place, .. }: &Deed| match Some(place.level) == last_level {
            true => format!("{words} at {}", place.at),
            false => format!("{words} at {} of level {}", place.at, place.level + 1),
        };
        self.deeds.iter().map(tell).collect::<Vec<_>>().join(", then ")
    }
}

/// The words and the nudge for a command done to `place`; `None` if it was mere walking.
pub(super) fn describe(
    world: &World,
    command: &Command,
    place: Place,
    events: &[Event],
) -> Option<(String, &'static str)> {
    let title = |item: &Name| world.rules().item(item).title.clone();
    let by_event = |event: &Event| match (event, command) {
        (Event::KeyTaken(key), _) => {
            Some((format!("take the {} key", key.name), "There is a key still to find."))
        }
        (Event::KeySpent(key), _) => {
            let thing =
                world.parts_at(place).find(|part| part.entry.lock().is_some())?.entry.noun();
            Some((
                format!("spend the {} key on the {thing}", key.name),
                "A key on your ring has a lock waiting.",
            ))
        }
        (Event::Took { item, .. }, _) => {
            Some((format!("take the {}", title(item)), "You will need something that lies about."))
        }
        (Event::Released(item), Command::Put(_)) => Some((
            format!("leave the {} on the plate", title(item)),
            "A plate does not care whose weight it bears.",
        )),
        (Event::Released(item), Command::Throw(_)) => Some((
            format!("throw the {} {}", title(item), world.party().facing),
            "Something thrown weighs on a plate as well as you do.",
        )),
        (Event::Released(item), _) => Some((
            format!("offer the {} at the shrine", title(item)),
            "A shrine wants something you carry.",
        )),
        (Event::Moved { by: Travel::Teleport, .. }, _) => {
            Some(("enter the teleporter".into(), "Not every way on is walked."))
        }
        (Event::Moved { by: Travel::Fall, .. }, Command::Step(_)) => {
            Some(("drop into the pit".into(), "The way on is straight down."))
        }
        (Event::Moved { by: Travel::Stairs, .. } | Event::Ended(Ending::Finished), _) => {
            Some(("take the stairs".into(), "Nothing bars your way to the stairs."))
        }
        (Event::MonsterGone { .. }, Command::Attack) => {
            Some(("kill the monster".into(), "Something is standing where it should not."))
        }
        (Event::Worked(switch), _) => match world.part(*switch).entry {
            Entry::Lever(Trigger { ticks: Some(_), .. })
            | Entry::Button(Trigger { ticks: Some(_), .. })
            | Entry::Plate(Trigger { ticks: Some(_), .. }) => Some((
                format!("hurry on after working the {}", world.part(*switch).entry.noun()),
                "Something here opens only for the quick.",
            )),
            Entry::Lever(_) => {
                Some(("pull the lever".into(), "Somewhere a lever stands the wrong way."))
            }
            Entry::Button(Trigger { hidden: true, .. }) => {
                Some(("press the loose stone".into(), "Look closely at the walls."))
            }
            Entry::Button(_) => Some(("press the button".into(), "There is a button to press.")),
            Entry::Plate(_) | Entry::HeldPlate(_)
                if world.levels()[switch.level].is_wired(world.part(*switch)) =>
            {
                Some(("step on the plate".into(), "Watch the floor."))
            }
            Entry::Sconce { .. } => {
                let verb = if world.is_on(*switch) { "light" } else { "put out" };
                Some((format!("{verb} the sconce"), "Light and dark both count here."))
            }
            _ => None,
        },
        (Event::Switched { switch, .. }, _)
            if *world.part(*switch).entry == Entry::IllusoryWall =>
        {
            Some((
                format!("walk {} through the wall", world.party().facing),
                "Not every wall is what it seems.",
            ))
        }
        _ => None,
    };
    events.iter().find_map(by_event)
}
