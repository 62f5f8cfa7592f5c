//! How monsters see and hear.

use crate::{
    game::{
        company::Seat,
        event::{MobEvent, Who},
        mob::Mind,
        place::Place,
        resolve::resolver::Resolver,
        senses::ACTIVE_RADIUS,
    },
    grid::Flood,
    rules::{Condition, Knack},
};

/// How long a monster goes on hunting a party that it can neither see nor hear, in ticks.
const PATIENCE: u64 = 14;

impl Resolver<'_> {
    /// Sets a monster after the party. The trail is renewed only when it is half cold, which keeps
    /// recordings short.
    pub fn rouse(&mut self, place: Place) {
        let now = self.now();
        if self.world.monster(place).is_some_and(|mob| !mob.is_hunting(now + PATIENCE / 2)) {
            self.emit_mob(place, MobEvent::Minded(Mind::Hunting { until: now + PATIENCE }));
        }
    }

    /// Looks and listens. A lurker stirs only when the party is beside it, or has found it out.
    pub fn notice(&mut self, place: Place, earshot: &Flood) {
        let Some((mob, kind)) = self.mob(place) else { return };
        let party = self.world.party.place.at;
        let (distance, is_veiled) =
            (place.at.distance(party), self.world.party_has(Condition::Veil));
        let sees = || {
            distance <= kind.sight.into()
                && place.at.towards(party) != mob.facing.opposite()
                && self.world.is_in_plain_view(place)
        };
        let hears = || {
            let steps = earshot.distance(place.at).filter(|&steps| steps <= kind.hearing.into());
            steps.is_some_and(|steps| {
                2 * steps <= kind.hearing.into()
                    || !self.company().anyone_knows(Knack::Quiet, self.rules)
            })
        };
        match mob.mind {
            Mind::Lurking if self.world.party_has(Condition::Sense) => {
                self.emit_mob(place, MobEvent::Minded(Mind::Idle))
            }
            Mind::Lurking if distance == 1 && !is_veiled => self.rouse(place),
            Mind::Lurking => {}
            _ if !is_veiled && (distance == 1 || sees() || hears()) => self.rouse(place),
            Mind::Hunting { .. } if is_veiled || !mob.is_hunting(self.now()) => {
                self.emit_mob(place, MobEvent::Minded(Mind::Idle))
            }
            Mind::Hunting { .. } | Mind::Idle => {}
        }
    }

    pub fn drop_veil(&mut self) {
        Seat::ALL.into_iter().for_each(|seat| self.lift(Who::Hero(seat), Condition::Veil));
    }

    /// The party has attacked. That ends its veil, and carries twice as far as its steps do.
    pub fn raise_din(&mut self) {
        self.drop_veil();
        let is_idle = |mind| mind == Mind::Idle;
        let idle = self.world.monsters_within(ACTIVE_RADIUS).filter(|(_, mob)| is_idle(mob.mind));
        let idle: Vec<_> = idle.map(|(at, mob)| (at, self.world.kind_of(mob).hearing)).collect();
        if idle.is_empty() {
            return;
        }
        let earshot = self.world.earshot(ACTIVE_RADIUS);
        for (place, hearing) in idle {
            let is_asleep =
                self.world.status(Who::Mob(place)).is_some_and(|it| it.is_helpless(self.now()));
            if !is_asleep
                && earshot.distance(place.at).is_some_and(|it| it <= 2 * u32::from(hearing))
            {
                self.rouse(place);
            }
        }
    }
}
