//! One monster's turn: what it minds most, it does.

use crate::{
    game::{
        event::{MobEvent, Who},
        mob::Mind,
        place::Place,
        resolve::resolver::{Resolver, percent},
        senses::ACTIVE_RADIUS,
    },
    grid::{Direction, Flood},
    rules::{Condition, Habit, Monster},
};

/// The chance in a hundred that an idle monster strolls, and how far from home.
const STROLLING: u32 = 20;
const STROLL_RADIUS: i32 = 2;
/// The hundredths of full health that a monster which regenerates regains in a tick.
const REGROWTH: u32 = 4;

impl Resolver<'_> {
    /// The nearest go first, so that those behind can close up.
    pub fn move_monsters(&mut self) {
        let party = self.world.party.place;
        let mut places: Vec<Place> =
            self.world.monsters_within(ACTIVE_RADIUS).map(|it| it.0).collect();
        if places.is_empty() {
            return;
        }
        places.sort_by_key(|place| place.at.distance(party.at));
        let earshot = self.world.earshot(ACTIVE_RADIUS);
        for place in places {
            if self.is_in_play() && self.world.party.place == party {
                self.take_turn(place, &earshot);
            }
        }
    }

    fn take_turn(&mut self, place: Place, earshot: &Flood) {
        let now = self.now();
        self.fester(Who::Mob(place));
        let Some((mob, kind)) = self.mob(place) else { return };
        let is_festering =
            mob.status.has(Condition::Burn, now) || mob.status.has(Condition::Poison, now);
        let (is_helpless, windup) = (mob.status.is_helpless(now), mob.windup);
        if kind.is(Habit::Regenerates) && !is_festering {
            self.heal(Who::Mob(place), percent(kind.health.into(), REGROWTH));
        }
        if is_helpless {
            return;
        }
        self.notice(place, earshot);
        match (windup, self.world.monster(place).map(|mob| mob.mind)) {
            (Some(windup), _) if windup.lands_at <= now => self.land_blow(place, windup.attack),
            (None, Some(Mind::Hunting { .. })) => self.hunt(place, kind),
            (None, Some(Mind::Idle)) if kind.is_boss() => self.recuperate(place, kind),
            (None, Some(Mind::Idle)) => self.stroll(place, kind),
            _ => {}
        }
    }

    /// An idle monster keeps to plain floor near its home, and opens no doors.
    fn stroll(&mut self, place: Place, kind: &Monster) {
        let way = self.dice().one_of(Direction::ALL);
        let (to, Some(mob)) = (place.step(way), self.world.monster(place)) else { return };
        let is_homely =
            to.at.distance(mob.home) <= STROLL_RADIUS.max(place.at.distance(mob.home) - 1);
        let is_beside_trap = to.at.neighbours().into_iter().any(|(_, wall)| {
            self.parts_at(to.moved_to(wall)).any(|(_, entry)| entry.trap().is_some())
        });
        let is_plain = self.parts_at(to).all(|(_, it)| !it.is_barrier() && !it.heeds_monsters());
        if is_homely
            && is_plain
            && !is_beside_trap
            && self.can_step(place)
            && self.is_free(kind, to)
            && self.dice().percent(STROLLING)
        {
            self.walk(place, way);
        }
    }

    fn hunt(&mut self, place: Place, kind: &Monster) {
        if kind.is_boss() && self.play_trick(place, kind) {
            return;
        }
        let Some(mob) = self.world.monster(place) else { return };
        let (now, party) = (self.now(), self.world.party.place.at);
        let is_beside = place.at.distance(party) == 1;
        let is_fleeing = mob.is_fleeing(now);
        // An archer gives ground only while it has no shot ready, so that it can be caught.
        let is_crowded = kind.is(Habit::KeepsAway) && is_beside && !mob.status.is_ready(now);
        if (is_fleeing || is_crowded)
            && let Some(way) = self.retreat(place, kind)
        {
            if self.can_step(place) {
                self.walk(place, way);
            }
        } else if !self.try_attack(place) && !is_beside && !is_fleeing {
            self.close_in(place, kind);
        } else if is_beside {
            self.face_party(place);
        }
    }

    fn close_in(&mut self, place: Place, kind: &Monster) {
        let party = self.world.party.place.at;
        let has_shot = |from| self.world.has_shot(from, kind);
        if kind.is(Habit::KeepsAway) && has_shot(place) {
            return self.face_party(place);
        }
        if !self.can_step(place) {
            return;
        }
        let lined_up = Direction::ALL.into_iter().find(|&way| {
            kind.reach() > Some(1)
                && self.is_free(kind, place.step(way))
                && has_shot(place.step(way))
                && !has_shot(place)
        });
        let trail = self.trail(place, kind);
        // One that cannot get at the party does not stand there to be shot.
        let way = match trail.distance(place.at) {
            None if lined_up.is_none() && place.at.straight_to(party).is_some() => {
                self.retreat(place, kind)
            }
            _ => lined_up.or_else(|| self.approach(place, kind, &trail)),
        };
        if let Some(way) = way {
            self.walk(place, way);
            if place.step(way).at.distance(party) == 1 {
                self.face_party(place.step(way));
            }
        }
    }

    pub fn face_party(&mut self, place: Place) {
        let way = place.at.towards(self.world.party.place.at);
        if self.world.monster(place).is_some_and(|mob| mob.facing != way && mob.windup.is_none()) {
            self.emit_mob(place, MobEvent::Turned(way));
        }
    }
}
