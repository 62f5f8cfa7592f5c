//! The trick of each kind of boss.

use crate::{
    game::{
        event::{Event, Travel, Who},
        place::Place,
        resolve::resolver::{Resolver, percent},
    },
    grid::Direction,
    map::Entry,
    rules::{Attack, Condition, Effect, Guard, Monster},
};

/// The hundredths of full health that a boss regains in a tick while the party keeps out of its lair.
const RECUPERATION: u32 = 4;
/// How long a boss stays quenched by a fountain, and dazed by a wall, in ticks.
const QUENCHED: u16 = 5;
const DAZE: u16 = 4;
/// The chance in a hundred that a diver goes under though it has the party in line.
const DIVING: u32 = 20;
/// How far from the party a diver comes up, at least and at most.
const SURFACING: std::ops::RangeInclusive<i32> = 2..=3;

impl Resolver<'_> {
    /// Returns whether that took its turn.
    pub fn play_trick(&mut self, place: Place, kind: &Monster) -> bool {
        let Some(mob) = self.world.monster(place) else { return true };
        let lair = self.world.lair(place.moved_to(mob.home));
        if lair.distance(self.world.party.place.at).is_none() {
            self.recuperate(place, kind);
        }
        match kind.guard {
            Some(Guard::Depths) => self.dive(place, kind),
            Some(Guard::Shell) => {
                let is_charge = |it: &Attack| it.power.has(|it| *it == Effect::Charge);
                let is_far = place.at.distance(self.world.party.place.at) > 1;
                let charge = is_far.then(|| self.choose_attack(place, is_charge)).flatten();
                charge.inspect(|&(index, attack)| self.begin_attack(place, index, attack)).is_some()
            }
            Some(Guard::Heat) => {
                let is_fountain = |way| {
                    self.parts_at(place.step(way)).any(|it| matches!(it.1, Entry::Fountain { .. }))
                };
                if Direction::ALL.into_iter().any(is_fountain) {
                    self.emit(Event::Burst("smoke".into(), place));
                    self.afflict(Who::Mob(place), Condition::Exposed, QUENCHED);
                }
                false
            }
            Some(Guard::Flames) | None => false,
        }
    }

    /// Without this, a boss could be worn down from its doorway.
    pub fn recuperate(&mut self, place: Place, kind: &Monster) {
        self.heal(Who::Mob(place), percent(kind.health.into(), RECUPERATION));
    }

    /// Now and then it goes under, and comes up in line with the party, already rearing.
    fn dive(&mut self, place: Place, kind: &Monster) -> bool {
        let Some((index, attack)) = kind.attacks.iter().enumerate().find(|it| it.1.windup > 0)
        else {
            return false;
        };
        let (party, now) = (self.world.party.place, self.now());
        let Some(mob) = self.world.monster(place).filter(|it| it.status.is_ready(now)) else {
            return false;
        };
        let lair = self.world.lair(place.moved_to(mob.home));
        let spots = Direction::ALL.into_iter().flat_map(|way| {
            SURFACING
                .map(move |cells| (party.moved_to(party.at.stride(way, cells)), way.opposite()))
        });
        let spots: Vec<Place> = (spots.filter(|&(spot, way)| {
            lair.distance(spot.at).is_some()
                && self.is_free(kind, spot)
                && self.world.is_in_line(spot, way, *SURFACING.end() as u8)
        }))
        .map(|(spot, _)| spot)
        .collect();
        let is_minded = self.dice().percent(DIVING) || place.at.straight_to(party.at).is_none();
        let Some(&spot) = self.dice().pick(&spots).filter(|_| is_minded) else { return false };
        self.relocate(place, spot, Travel::Teleport);
        self.begin_attack(spot, index, attack);
        true
    }

    /// Runs straight on until something stops it.
    pub fn charge(&mut self, place: Place, range: u8, has_missed: bool) {
        let Some((mob, kind)) = self.mob(place) else { return };
        let run =
            self.world.line(place, mob.facing, range).take_while(|&it| self.is_free(kind, it));
        let end = run.last().filter(|_| !mob.is_posted).unwrap_or(place);
        if end != place {
            self.relocate(place, end, Travel::Step);
        }
        if has_missed && self.world.monster(end).is_some() {
            let until = self.now() + 1 + u64::from(DAZE);
            self.emit(Event::Burst("smoke".into(), end));
            self.emit(Event::Affected(Who::Mob(end), Condition::Stun, until));
            self.afflict(Who::Mob(end), Condition::Exposed, DAZE);
        }
    }
}
