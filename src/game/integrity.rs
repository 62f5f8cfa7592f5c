//! A stored game may say anything. These checks pass only what the rules can work on safely.

use super::{
    event::{Event, MobEvent},
    mob::Mob,
    place::{Place, Switch},
    status::Tick,
    world::{Timer, World},
};
use crate::rules::Monster;

/// Far enough below overflow that no game can get from one to the other.
const LATEST_TICK: Tick = 1 << 48;

impl World {
    /// Walls just outside the grid can be bumped into and written on.
    pub(super) fn has_place(&self, place: Place) -> bool {
        self.levels().get(place.level).is_some_and(|it| it.bounds().grown(1).contains(place.at))
    }

    pub(super) fn has_switch(&self, switch: Switch) -> bool {
        self.levels().get(switch.level).is_some_and(|it| switch.part.index() < it.parts().len())
    }

    fn has_floor(&self, place: Place) -> bool {
        self.levels().get(place.level).is_some_and(|level| level.is_floor(place.at))
    }

    fn can_time(&self, switch: Switch) -> bool {
        self.has_switch(switch)
            && self.part(switch).entry.trigger().is_some_and(|it| it.ticks.is_some())
    }

    fn can_hold(&self, place: Place, mob: &Mob) -> bool {
        self.has_floor(place)
            && (1..=Monster::LARGEST_PACK).contains(&mob.members.len())
            && mob.home.x.unsigned_abs().max(mob.home.y.unsigned_abs()) <= u16::MAX.into()
    }

    pub(super) fn is_intact(&self) -> bool {
        self.has_floor(self.party.place)
            && self.clock < LATEST_TICK
            && self.piles.keys().all(|&place| self.has_place(place))
            && self.timers.iter().all(|&Timer { switch, .. }| self.can_time(switch))
            && self.monsters.iter().all(|(&place, mob)| self.can_hold(place, mob))
    }

    /// Whether an event names only cells and parts that exist.
    pub fn admits(&self, event: &Event) -> bool {
        match *event {
            Event::Moved { to, .. } => self.has_floor(to),
            Event::TimerStarted { switch, .. } => self.can_time(switch),
            Event::Switched { switch, .. }
            | Event::Unveiled(switch)
            | Event::Worked(switch)
            | Event::Examined(switch) => self.has_switch(switch),
            Event::MonsterCame { ref mob, at, .. } => self.can_hold(at, mob),
            Event::Mob(at, MobEvent::Moved { to, .. }) => self.has_floor(at) && self.has_floor(to),
            Event::Flew { from, to, .. } => self.has_place(from) && self.has_place(to),
            Event::Landed { at, .. }
            | Event::MonsterGone { from: at, .. }
            | Event::Mob(at, _)
            | Event::Noted(at, _)
            | Event::Bumped(at)
            | Event::Sealed(at)
            | Event::Blasted { centre: at, .. }
            | Event::Burst(_, at) => self.has_place(at),
            _ => true,
        }
    }
}
