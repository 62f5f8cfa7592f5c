//! The commands that are worth trying in one state of a puzzle.

use super::{
    setting::{Scope, Setting},
    stations::{Act, Stations, Way},
    survey::Survey,
};
use crate::{
    game::{Command, Place, RUBBLE_YIELD, World},
    grid::{Direction, Turn},
    map::Entry,
    rules::Name,
};

/// A command, and where the party stands to give it.
#[derive(Clone, Debug)]
pub struct Stride {
    pub from: Place,
    pub facing: Direction,
    pub command: Command,
    pub load: Load,
}

/// Where the item that a stride parts with comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Load {
    /// The pack, or it needs none.
    Carried,
    Rubble,
    /// The party may have one, but cannot count on it.
    Luck,
}

pub struct Choices<'a> {
    pub start: &'a World,
    pub survey: &'a Survey,
    pub stations: &'a Stations,
    pub scope: &'a Scope<'a>,
    pub setting: &'a Setting,
}

impl Choices<'_> {
    /// `ways` are those of the party's node. Against the clock it has an `exact_cell`, and also
    /// walks.
    pub fn list(
        &self,
        exact_cell: Option<Place>,
        ways: impl Iterator<Item = Way>,
        strides: &mut Vec<Stride>,
    ) {
        let mut has_plain_take = false;
        for Way { from, facing, act, has_rubble } in ways {
            if exact_cell.is_some_and(|cell| cell != from) {
                continue;
            }
            let mut add_loaded =
                |command, load| strides.push(Stride { from, facing, command, load });
            let mut add = |command| add_loaded(command, Load::Carried);
            match act {
                Act::Step => add(Command::Step(Turn::Ahead)),
                Act::Attack => add(Command::Attack),
                Act::Use => add(Command::Use),
                Act::Take if self.is_worth_taking(from, &mut has_plain_take) => add(Command::Take),
                Act::Put if self.setting.pile(from).next().is_none() => self
                    .loads(has_rubble)
                    .for_each(|(item, load)| add_loaded(Command::Put(Some(item)), load)),
                Act::Throw => self
                    .loads(has_rubble)
                    .for_each(|(item, load)| add_loaded(Command::Throw(Some(item)), load)),
                Act::Take | Act::Put => {}
            }
        }
        if let Some(from) = exact_cell {
            let area = self.survey.area(from);
            for facing in Direction::ALL {
                if area.is_some() && self.survey.node(from.step(facing)) == area {
                    strides.push(Stride {
                        from,
                        facing,
                        command: Command::Step(Turn::Ahead),
                        load: Load::Carried,
                    });
                }
            }
            // First in line, so that a solution waits and does not pace about.
            strides.insert(
                0,
                Stride {
                    from,
                    facing: Direction::North,
                    command: Command::Wait,
                    load: Load::Carried,
                },
            );
        }
    }

    /// Each different thing that the party could put down.
    fn loads(&self, has_rubble: bool) -> impl Iterator<Item = (Name, Load)> {
        let kinds = self.setting.pack.chunk_by(|a, b| a == b).filter(|_| self.scope.counts_weights);
        let spare = (self.scope.plain.clone(), if has_rubble { Load::Rubble } else { Load::Luck });
        kinds
            .map(|same| (same[0].clone(), Load::Carried))
            .chain(self.scope.has_spare_weights.then_some(spare))
    }

    /// Plain weights in one area are alike, so only the first is taken, and only if it is needed.
    fn is_worth_taking(&self, place: Place, has_plain_take: &mut bool) -> bool {
        let Self { start, survey, stations, setting, .. } = self;
        let mut pile = setting.pile(place).peekable();
        let is_heap = start.parts_at(place).any(|part| *part.entry == Entry::Rubble);
        if pile.peek().is_some()
            && (survey.area(place).is_none() || pile.clone().any(|it| *it != self.scope.plain))
        {
            return true;
        }
        if is_heap && stations.wanted.contains(RUBBLE_YIELD) {
            let rocks = setting.pack.iter().filter(|item| &***item == RUBBLE_YIELD).count();
            return rocks < self.scope.shrines + self.scope.useful_weights;
        }
        let is_needed =
            self.scope.counts_weights && setting.plain_weights() < self.scope.useful_weights;
        (is_heap || pile.peek().is_some()) && is_needed && !std::mem::replace(has_plain_take, true)
    }
}
