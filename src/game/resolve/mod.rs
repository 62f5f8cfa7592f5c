//! From a command to the events that follow from it.

mod blasting;
mod deeds;
mod escape;
mod handling;
mod harm;
mod mechanisms;
mod monsters;
mod movement;
mod outfitting;
mod powers;
mod resolver;
mod upkeep;

use std::sync::Arc;

pub use handling::{RUBBLE_YIELD, THROW_RANGE};
pub use resolver::percent;
use resolver::{Resolver, resolve};

use super::{
    command::{Command, Refusal},
    event::Event,
    party::Party,
    place::Place,
    world::World,
};
use crate::{
    grid::{Pose, Turn},
    map::Level,
    rules::Rules,
};

impl World {
    /// A dungeon as it stands when the party, empty-handed, is at `pose` on the given level.
    pub fn under(rules: Arc<Rules>, levels: Arc<[Level]>, level: usize, pose: Pose) -> Self {
        let mut world = Self::unsettled(levels, rules, Party::new(level, pose));
        world.settle();
        world
    }

    /// The same, under the standard rules.
    pub fn new(levels: Arc<[Level]>, level: usize, pose: Pose) -> Self {
        Self::under(Rules::standard().clone(), levels, level, pose)
    }

    /// A dungeon with the party at the start of its first level.
    pub fn begin_under(rules: Arc<Rules>, levels: impl Into<Arc<[Level]>>) -> Self {
        let levels = levels.into();
        let start = levels[0].start();
        Self::under(rules, levels, 0, start)
    }

    /// The same, under the standard rules.
    pub fn begin(levels: impl Into<Arc<[Level]>>) -> Self {
        Self::begin_under(Rules::standard().clone(), levels)
    }

    /// Lets the mechanisms answer to where everything now stands.
    pub(super) fn settle(&mut self) {
        resolve(self, &mut Vec::new(), |it| it.settle());
    }

    /// Carries out a command, adding what happened to `events`. A refused one changes nothing.
    pub fn perform(&mut self, command: &Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        if self.ending().is_some() {
            return Err(Refusal::Ended);
        }
        resolve(self, events, |it| it.perform(command))
    }

    /// The world as it would be with the monsters in `places` driven off.
    pub fn without_monsters(mut self, places: Vec<Place>) -> Self {
        resolve(&mut self, &mut Vec::new(), |it| {
            places.into_iter().for_each(|at| it.drive_off(at))
        });
        self
    }
}

impl Resolver<'_> {
    fn perform(&mut self, command: &Command) -> Result<(), Refusal> {
        let facing = self.world.party.facing;
        match command {
            _ if self.world.escape().is_some() => self.perform_aboard(command)?,
            Command::Drive(_) => return Err(Refusal::NoCart),
            Command::Step(way) => self.step(facing.turned(*way)),
            Command::TurnLeft => self.emit(Event::Turned(facing.turned(Turn::Left))),
            Command::TurnRight => self.emit(Event::Turned(facing.turned(Turn::Right))),
            Command::Use => self.use_ahead()?,
            Command::Take => self.take()?,
            Command::Put(item) => self.put(item.as_ref())?,
            Command::Throw(item) => self.throw(item.as_ref())?,
            Command::Wait => self.pass_tick(),
            Command::Note(place, text) if self.world.has_place(*place) => {
                self.emit(Event::Noted(*place, text.trim().to_owned()))
            }
            Command::Note(..) => return Err(Refusal::NothingToUse),
            Command::Attack if !self.has_heroes() => self.drive_off_ahead()?,
            _ if !self.has_heroes() => return Err(Refusal::NotNeeded),
            Command::Attack => self.attack()?,
            Command::Rest => self.rest()?,
            Command::Strike(seat) => self.strike_alone(*seat)?,
            Command::Cast(seat, spell) => self.cast(*seat, spell)?,
            Command::Apply(seat, item) => self.apply_item(*seat, item)?,
            Command::Equip(seat, slot, item) => self.equip(*seat, *slot, item)?,
            Command::Unequip(seat, slot) => self.unequip(*seat, *slot)?,
            Command::Swap(one, other) => self.swap(*one, *other),
            Command::Choose(seat, boon) => self.advance(*seat, boon)?,
        }
        Ok(())
    }
}
