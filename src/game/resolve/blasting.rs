//! Blasts: craters in soft rock, and harm to all who stand near.

use super::resolver::Resolver;
use crate::{
    game::{event::Event, place::Place},
    rules::{Blast, Element},
};

impl Resolver<'_> {
    /// Monsters at the centre are spared, since they take the power's own harm.
    pub fn blast(&mut self, centre: Place, blast: Blast) {
        let crater = self.world.crater(centre, blast);
        let places = crater.order().iter().map(|&at| centre.moved_to(at));
        let rock = Vec::from_iter(places.clone().filter_map(|place| self.world.soft_rock(place)));
        let caught_party = crater.distance(self.world.party.place.at).is_some();
        self.emit(Event::Blasted { centre, broke_rock: !rock.is_empty(), caught_party });
        rock.into_iter().for_each(|switch| self.set(switch, true));
        for place in places.skip(1) {
            let share = blast.harm_at(place.at.distance(centre.at));
            if place == self.world.party.place {
                self.wound_all(share, Element::Blunt);
            } else if self.world.monster(place).is_some() {
                self.rouse(place);
                self.maim(place, share, Element::Blunt);
            }
        }
    }
}
