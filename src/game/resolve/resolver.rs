//! The working state of one command.

use crate::{
    game::{
        event::Event,
        place::{Place, Switch},
        world::World,
    },
    map::{Entry, Level},
};

/// Applies each event as it is found, so that the next rule sees its result.
pub struct Resolver<'a> {
    /// The world's own levels, borrowed apart so that rules can read them while it changes.
    pub levels: &'a [Level],
    pub world: &'a mut World,
    pub events: &'a mut Vec<Event>,
}

impl<'a> Resolver<'a> {
    pub fn emit(&mut self, event: Event) {
        self.world.apply(&event);
        self.events.push(event);
    }

    pub fn entry(&self, switch: Switch) -> &'a Entry {
        self.levels[switch.level].part(switch.part).entry
    }

    pub fn parts_at(&self, place: Place) -> impl Iterator<Item = (Switch, &'a Entry)> + use<'a> {
        let parts = self.levels[place.level].parts_at(place.at);
        parts.map(move |part| (place.switch(part.id), part.entry))
    }

    /// The parts of the cell ahead that are turned towards the party.
    pub fn parts_ahead(&self) -> impl Iterator<Item = (Switch, &'a Entry)> + use<'a> {
        let (place, pose) = (self.world.party.place, self.world.party.pose());
        let parts = self.levels[place.level].parts_facing(pose);
        parts.map(move |part| (place.switch(part.id), part.entry))
    }

    /// Where a cell's pit or teleporter leads, if it is open or awake: `Some(None)` is nowhere.
    pub fn outlet(&self, place: Place, kind: fn(&Entry) -> bool) -> Option<Option<Place>> {
        let (switch, _) =
            self.parts_at(place).find(|&(it, entry)| kind(entry) && self.world.is_on(it))?;
        Some(self.world.destination(place.level, self.world.part(switch)))
    }
}
