//! A game in progress: the world, and what the party has learned of it.

use super::{
    atlas::Atlas,
    command::{Command, Refusal},
    company::Company,
    event::Event,
    place::Place,
    world::World,
};
use crate::{
    grid::Direction,
    map::{Footing, Part},
    rules::Rules,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) world: World,
    pub(super) atlas: Atlas,
}

impl Game {
    /// Puts heroes into a world, with what every party sets out with.
    pub fn new(mut world: World, company: Company) -> Self {
        let pack = world.rules().heroes.pack.clone();
        world.party.pack.splice(0..0, pack);
        world.company = Some(company);
        let mut atlas = Atlas::default();
        atlas.look(&world);
        Self { world, atlas }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn company(&self) -> &Company {
        self.world.company().expect("a game is begun with heroes")
    }

    pub fn rules(&self) -> &Rules {
        self.world.rules()
    }

    pub fn atlas(&self) -> &Atlas {
        &self.atlas
    }

    /// Whether the party has seen a part: its cell and, if it is on a wall, a face that it is on.
    pub fn knows(&self, place: Place, part: Part) -> bool {
        let was_faced = |face| part.entry.is_on(face) && self.atlas.has_seen_face(place, face);
        self.atlas.has_seen(place)
            && (part.entry.footing() != Footing::Wall || Direction::ALL.into_iter().any(was_faced))
    }

    pub fn perform(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        self.world.perform(command, &mut events)?;
        self.atlas.learn(&self.world, &events);
        Ok(events)
    }

    /// Lets one command's events happen again. The world must [admit](World::admits) each.
    pub fn apply(&mut self, events: &[Event]) {
        events.iter().for_each(|event| self.world.apply(event));
        self.atlas.learn(&self.world, events);
    }
}
