//! Questions about soft rock and blasts that the rules, the solver and the screen all ask.

use super::{
    event::Event,
    place::{Place, Switch},
    world::World,
};
use crate::{
    grid::Flood,
    map::Entry,
    rules::{Blast, Name, Power},
};

impl World {
    /// The soft rock that fills a cell, until it is blasted.
    pub fn soft_rock(&self, place: Place) -> Option<Switch> {
        let rock = self.barrier(place).filter(|part| *part.entry == Entry::SoftRock)?;
        Some(place.switch(rock.id))
    }

    /// All that is still whole, from the top level down.
    pub fn all_soft_rock(&self) -> impl Iterator<Item = Switch> {
        let levels = self.levels().iter().enumerate();
        let rock = levels.flat_map(|(level, layout)| {
            let parts = layout.parts_where(|entry| *entry == Entry::SoftRock);
            parts.map(move |part| Switch { level, part: part.id })
        });
        rock.filter(|&switch| !self.is_on(switch))
    }

    /// The world as it would be with all its soft rock blasted.
    pub fn without_soft_rock(&self) -> Self {
        let mut world = self.clone();
        self.all_soft_rock().for_each(|switch| world.apply(&Event::Switched { switch, on: true }));
        world
    }

    /// Whether rocks can be picked up here: from a heap, or from what a blast has left.
    pub fn has_rubble(&self, place: Place) -> bool {
        self.parts_at(place).any(|part| match part.entry {
            Entry::SoftRock => self.is_on(place.switch(part.id)),
            entry => *entry == Entry::Rubble,
        })
    }

    /// The soft rock straight ahead that a power would blast, if no foe is in the way.
    pub fn rock_in_reach(&self, power: &Power) -> Option<Place> {
        let range = power.blast().and(power.aim.range())?;
        let (here, facing) = (self.party.place, self.party.facing);
        let end = self.line(here, facing, range - range.min(1)).last().unwrap_or(here).step(facing);
        (self.soft_rock(end).is_some() && self.foes_ahead(range).next().is_none()).then_some(end)
    }

    /// The newest item in the pack that would blast the soft rock ahead, if it were thrown. A plate
    /// or a teleporter on the way would catch it first.
    pub fn charge_for_rock_ahead(&self) -> Option<&Name> {
        self.party.pack.iter().rfind(|item| self.would_blast_rock(item))
    }

    pub(super) fn would_blast_rock(&self, item: &Name) -> bool {
        let catches = |at| {
            let mut parts = self.level().parts_at(at);
            parts.any(|part| part.entry.is_plate() || part.entry.is_teleporter())
        };
        let rock = self.rules().item(item).power.as_ref().and_then(|it| self.rock_in_reach(it));
        rock.is_some_and(|rock| !self.party.place.at.between(rock.at).any(catches))
    }

    /// The cells that a blast reaches. It goes through soft rock, but through nothing else solid.
    pub fn crater(&self, centre: Place, blast: Blast) -> Flood {
        Flood::round(centre.at, blast.radius.into(), |at| {
            let place = centre.moved_to(at);
            !self.is_solid(place) || self.soft_rock(place).is_some() || place == self.party.place
        })
    }

    /// Whether the party would be caught in the blast, if it used this power now.
    pub fn would_backfire(&self, power: &Power) -> bool {
        let foe = power.aim.range().and_then(|range| self.foes_ahead(range).next());
        let aimed = foe.or_else(|| self.rock_in_reach(power)).zip(power.blast());
        aimed.is_some_and(|(at, it)| self.crater(at, it).distance(self.party.place.at).is_some())
    }
}
