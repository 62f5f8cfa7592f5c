//! A game in progress: the world, and what the party has learned of it.

use super::{
    atlas::Atlas,
    command::{Command, Refusal},
    event::Event,
    place::Place,
    world::World,
};

#[derive(Clone, Debug)]
pub struct Game {
    world: World,
    atlas: Atlas,
}

impl Game {
    pub fn new(world: World) -> Self {
        Self { atlas: Atlas::new(&world), world }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn atlas(&self) -> &Atlas {
        &self.atlas
    }

    pub fn perform(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        self.world.perform(command, &mut events)?;
        self.atlas.look(&self.world);
        Ok(events)
    }

    /// Writes the player's own words on the map. An empty note rubs out the old one.
    pub fn write_note(&mut self, place: Place, text: &str) {
        self.atlas.write_note(place, text);
    }
}
