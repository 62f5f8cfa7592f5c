//! Questions about a fight that the rules, the screen and the bot all ask.

use super::{
    company::{Company, Seat},
    event::{Ending, Event, Missile, MobEvent, Travel, Who},
    mob::{Mind, Mob},
    place::Place,
    status::Status,
    world::World,
};
use crate::{
    grid::{Direction, Flood, Pos, cone},
    map::{Entry, Part},
    rules::{Attack, Condition, Habit, Monster, Name, Weapon},
};

/// Monsters farther than this from the party along either axis do nothing.
pub const ACTIVE_RADIUS: i32 = 12;
/// A hunting monster keeps the party from resting within this many cells if it is in sight, and
/// within this many steps if it is round a corner.
const ALARM_RADIUS: i32 = 6;
const ALARM_STEPS: u32 = 4;

impl World {
    pub fn kind_of(&self, mob: &Mob) -> &Monster {
        self.rules().monster(&mob.kind)
    }

    pub fn status(&self, who: Who) -> Option<&Status> {
        match who {
            Who::Hero(seat) => Some(&self.company()?[seat].status),
            Who::Mob(place) => Some(&self.monster(place)?.status),
        }
    }

    pub fn party_has(&self, condition: Condition) -> bool {
        self.company().is_some_and(|company| company.anyone_has(condition, self.clock()))
    }

    /// Whether a hero is held, or none can stir.
    pub fn is_party_stuck(&self) -> bool {
        let is_helpless =
            |company: &Company| company.living().all(|it| it.1.status.is_helpless(self.clock()));
        self.party_has(Condition::Held) || self.company().is_some_and(is_helpless)
    }

    /// The monsters at most `radius` cells from the party along each axis.
    pub fn monsters_within(&self, radius: i32) -> impl Iterator<Item = (Place, &Mob)> {
        let area = self.party.place.at.surroundings(radius);
        let [first, last] = [area.x, area.right()].map(|x| self.here(Pos::new(x, i32::MIN)));
        let strip = self.monsters.range(first..last);
        strip.filter(move |(place, _)| area.contains(place.at)).map(|(&place, mob)| (place, mob))
    }

    /// The cells that a missile would cross, monsters and the party aside.
    pub fn line(&self, from: Place, way: Direction, range: u8) -> impl Iterator<Item = Place> {
        let cells = (1..=range).map(move |it| from.moved_to(from.at.stride(way, it.into())));
        cells.take_while(|&place| {
            (self.levels()[place.level].is_floor(place.at) && !self.is_solid(place))
                || place == self.party.place
                || self.monster(place).is_some()
        })
    }

    /// The same, as far as the first monster.
    fn clear_line(&self, from: Place, way: Direction, range: u8) -> impl Iterator<Item = Place> {
        self.line(from, way, range).take_while(|&it| self.monster(it).is_none())
    }

    /// The nearest monster straight ahead, if it has shown itself.
    pub fn foe(&self) -> Option<Place> {
        self.foes_ahead(cone::ROWS as u8 - 1).next().filter(|&place| {
            let is_lurking = self.monster(place).is_some_and(|mob| mob.mind == Mind::Lurking);
            place == self.party.ahead() || (!is_lurking && self.is_in_plain_view(place))
        })
    }

    /// The cells with monsters that the party faces, nearest first.
    pub fn foes_ahead(&self, range: u8) -> impl Iterator<Item = Place> {
        let line = self.line(self.party.place, self.party.facing, range);
        line.filter(|&place| self.monster(place).is_some())
    }

    /// Whether the party is the first that a monster would hit, along this line.
    pub fn is_in_line(&self, from: Place, way: Direction, range: u8) -> bool {
        self.clear_line(from, way, range).any(|place| place == self.party.place)
    }

    /// Whether a monster of this kind could hit the party from there, as things stand.
    pub fn has_shot(&self, from: Place, kind: &Monster) -> bool {
        let way = from.at.straight_to(self.party.place.at);
        way.zip(kind.reach()).is_some_and(|(way, reach)| self.is_in_line(from, way, reach))
    }

    /// Whether a kind of monster would go through a cell, whoever is in it now.
    ///
    /// None works a plate that moves anything. The solver has proved the level for what the party
    /// can do, and a stray foot must not spoil that.
    pub fn is_passable(&self, kind: &Monster, place: Place) -> bool {
        let level = &self.levels()[place.level];
        let is_in_the_way = |part: Part| match (part.entry, self.is_on(place.switch(part.id))) {
            _ if part.entry.is_barrier() && kind.is_boss() => true,
            (Entry::Door { lock: None }, false) => {
                !kind.is(Habit::OpensDoors) && !kind.is(Habit::Ghostly)
            }
            (Entry::Door { .. } | Entry::Gate { .. } | Entry::OpenGate, on) => {
                !on && !kind.is(Habit::Ghostly)
            }
            (Entry::SecretWall | Entry::SoftRock, on) => !on,
            (Entry::Pit { .. }, on) => on && !kind.is(Habit::Flies),
            (Entry::Plate(_) | Entry::HeldPlate(_), _) => level.is_wired(part),
            (Entry::IllusoryWall | Entry::Teleporter { .. }, _) => true,
            _ => part.entry.is_stairs(),
        };
        level.is_floor(place.at) && !self.parts_at(place).any(is_in_the_way)
    }

    /// How many steps from the party a sound must travel to each cell. A shut door stops it.
    pub fn earshot(&self, radius: i32) -> Flood {
        let here = self.party.place.at;
        Flood::new(here.surroundings(radius), [here], |at| !self.is_solid(self.here(at)))
    }

    /// The nearest monster each way that one of the party's weapons would reach.
    pub fn foes_in_range(&self) -> impl Iterator<Item = (Place, Direction)> {
        let living = self.company().into_iter().flat_map(Company::living);
        let range = living.map(|(_, hero)| hero.weapon(self.rules()).range()).max().unwrap_or(1);
        Direction::ALL.into_iter().filter_map(move |way| {
            let mut line = self.line(self.party.place, way, range);
            Some((line.find(|&it| self.monster(it).is_some())?, way))
        })
    }

    /// Whether no wall lies between a cell and the party, whichever way it faces.
    pub fn is_in_plain_view(&self, place: Place) -> bool {
        let party = self.party.place;
        place.level == party.level
            && !place.at.between(party.at).any(|at| self.blocks_sight(self.here(at)))
    }

    /// Whether a hero's weapon reaches a foe from where the hero stands.
    pub fn can_strike(&self, seat: Seat, weapon: &Weapon) -> bool {
        self.company().is_some_and(|it| weapon.works_from_rear() || it.is_in_front(seat))
            && self.foes_ahead(weapon.range()).next().is_some()
    }

    /// The heavy blow that a monster is winding up.
    pub fn coming_blow(&self, mob: &Mob) -> Option<&Attack> {
        self.kind_of(mob).attacks.get(mob.windup?.attack)
    }

    /// The monsters whose heavy blows would fall on a party at `at`.
    pub fn threats_to(&self, at: Place) -> impl Iterator<Item = (Place, &Mob)> {
        self.monsters_within(ACTIVE_RADIUS).filter(move |&(place, mob)| {
            let range = self.coming_blow(mob).and_then(|attack| attack.power.aim.range());
            self.clear_line(place, mob.facing, range.unwrap_or_default()).any(|cell| cell == at)
        })
    }

    /// Whether a cell is floor with at most a plain door in it, on which nothing that shows would
    /// move the party or bear on the way. It may spring a trap.
    pub fn is_safe_footing(&self, place: Place) -> bool {
        let level = &self.levels()[place.level];
        let is_eventful = |part: Part| {
            let on = self.is_on(place.switch(part.id));
            match part.entry {
                Entry::Pit { .. } | Entry::Teleporter { .. } => on,
                Entry::Plate(trigger) | Entry::HeldPlate(trigger) => {
                    (on || !trigger.hidden) && level.is_wired(part)
                }
                entry => entry.is_stairs() || (entry.is_barrier() && !on && *entry != Entry::DOOR),
            }
        };
        level.is_floor(place.at) && !level.parts_at(place.at).any(is_eventful)
    }

    /// The ways to a free cell that no heavy blow is aimed at.
    pub fn dodges(&self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(|&way| {
            let to = self.party.place.step(way);
            self.is_safe_footing(to) && self.can_enter(to) && self.threats_to(to).next().is_none()
        })
    }

    /// Whether a monster that is after the party, or was until it fell asleep, could be on it at any
    /// moment.
    pub fn is_hunted(&self) -> bool {
        let (now, party) = (self.clock(), self.party.place.at);
        self.monsters_within(ACTIVE_RADIUS).any(|(place, mob)| {
            let is_near = party.surroundings(ALARM_RADIUS).contains(place.at);
            (mob.is_hunting(now) || mob.status.has(Condition::Sleep, now))
                && (self.has_shot(place, self.kind_of(mob))
                    || is_near && (self.is_in_plain_view(place) || self.is_at_hand(place, mob)))
        })
    }

    /// Whether a monster has only a few steps to take to the party, and no door to open.
    fn is_at_hand(&self, place: Place, mob: &Mob) -> bool {
        let (party, kind) = (self.party.place.at, self.kind_of(mob));
        let is_open = |at| !self.is_solid(self.here(at)) && self.is_passable(kind, self.here(at));
        let walk = || Flood::new(party.surroundings(ALARM_STEPS as i32), [party], is_open);
        !mob.is_posted && walk().distance(place.at).is_some_and(|steps| steps <= ALARM_STEPS)
    }

    /// The kind of monster whose blow ended the game in these events; `None` for a trap or a fall.
    pub fn killer<'a>(&'a self, events: &'a [Event]) -> Option<&'a Name> {
        let end = events.iter().position(|event| *event == Event::Ended(Ending::Died))?;

        // One that charged has moved on from where it struck.
        let moved = |from| {
            events[end..].iter().find_map(|event| match *event {
                Event::Mob(place, MobEvent::Moved { to, .. }) if place == from => Some(to),
                _ => None,
            })
        };
        events[..end].iter().rev().find_map(|event| match event {
            &Event::Mob(place, MobEvent::Attacked(_)) => {
                Some(self.monster(moved(place).unwrap_or(place)).map(|mob| &mob.kind))
            }
            Event::Mob(_, MobEvent::Gasped(kind)) => Some(Some(kind)),
            Event::Flew { missile: Missile::Dart | Missile::Fire, .. }
            | Event::Moved { by: Travel::Fall, .. } => Some(None),
            _ => None,
        })?
    }
}
