//! From a command to the events that follow from it.

mod handling;
mod mechanisms;
mod movement;
mod resolver;

use std::sync::Arc;

pub use handling::{RUBBLE_YIELD, THROW_RANGE};
use resolver::Resolver;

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
};

impl World {
    /// A dungeon as it stands when the party, empty-handed, is at `pose` on the given level.
    pub fn new(levels: Arc<[Level]>, level: usize, pose: Pose) -> Self {
        let party = Party {
            place: Place { level, at: pose.at },
            facing: pose.facing,
            keys: Vec::new(),
            pack: Vec::new(),
            vigour: Party::FULL_VIGOUR,
        };
        let mut world = Self::unsettled(levels.clone(), party);
        Resolver { levels: &levels, world: &mut world, events: &mut Vec::new() }.settle();
        world
    }

    /// A dungeon with the party at the start of its first level.
    pub fn begin(levels: impl Into<Arc<[Level]>>) -> Self {
        let levels = levels.into();
        let start = levels[0].start();
        Self::new(levels, 0, start)
    }

    /// Carries out a command, adding what happened to `events`. A refused one changes nothing.
    pub fn perform(&mut self, command: &Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        if self.ending().is_some() {
            return Err(Refusal::Ended);
        }
        let facing = self.party().facing;
        let mut resolver = Resolver { levels: &self.levels().clone(), world: self, events };
        match command {
            Command::Step(way) => resolver.step(facing.turned(*way)),
            Command::TurnLeft => resolver.emit(Event::Turned(facing.turned(Turn::Left))),
            Command::TurnRight => resolver.emit(Event::Turned(facing.turned(Turn::Right))),
            Command::Use => resolver.use_ahead()?,
            Command::Take => resolver.take()?,
            Command::Put(item) => resolver.put(item.as_ref())?,
            Command::Throw(item) => resolver.throw(item.as_ref())?,
            Command::Attack => resolver.attack()?,
            Command::Wait => resolver.tick(),
        }
        Ok(())
    }

    /// The world as it would be with the monsters in `places` driven off.
    pub fn without_monsters(mut self, places: Vec<Place>) -> Self {
        let levels = self.levels().clone();
        let mut resolver = Resolver { levels: &levels, world: &mut self, events: &mut Vec::new() };
        places.into_iter().for_each(|place| resolver.drive_off(place));
        self
    }
}
