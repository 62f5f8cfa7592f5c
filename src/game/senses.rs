//! Questions about a fight that the rules, the screen and the bot all ask.

use super::{
    company::{Company, Seat},
    event::{Ending, Event, Missile, MobEvent, Travel, Who},
    mob::Mob,
    place::Place,
    status::Status,
    world::World,
};
use crate::{
    grid::{Direction, Flood, Pos},
    map::Entry,
    rules::{Attack, Condition, Guard, Monster, Name, Weapon},
};

/// How far a lair can reach from where its boss was put, in cells.
const LAIR_RADIUS: i32 = 8;
/// A hunting monster within this many cells keeps the party from resting.
const ALARM_RADIUS: i32 = 6;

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

    /// The cells with monsters that the party faces, nearest first.
    pub fn foes_ahead(&self, range: u8) -> impl Iterator<Item = Place> {
        let line = self.line(self.party.place, self.party.facing, range);
        line.filter(|&place| self.monster(place).is_some())
    }

    /// Whether the party is the first that a monster would hit, along this line.
    pub fn is_in_line(&self, from: Place, way: Direction, range: u8) -> bool {
        let mut line = self.line(from, way, range).take_while(|&it| self.monster(it).is_none());
        line.any(|place| place == self.party.place)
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
        self.monsters_within(LAIR_RADIUS + 1).filter(move |&(place, mob)| {
            let range = self.coming_blow(mob).and_then(|attack| attack.power.aim.range());
            self.line(place, mob.facing, range.unwrap_or_default()).any(|cell| cell == at)
        })
    }

    /// Whether a monster that is after the party, or was until it fell asleep, is near, and could be on it at any moment.
    pub fn is_hunted(&self) -> bool {
        self.monsters_within(ALARM_RADIUS).any(|(place, mob)| {
            (mob.is_hunting(self.clock()) || mob.status.has(Condition::Sleep, self.clock()))
                && self.is_in_plain_view(place)
        })
    }

    /// The kind of monster whose blow ended the game in these events; `None` for a trap or a fall.
    pub fn killer(&self, events: &[Event]) -> Option<&Name> {
        let end = events.iter().position(|event| *event == Event::Ended(Ending::Died))?;
        let cause = events[..end].iter().rev().find_map(|event| match *event {
            Event::Mob(place, MobEvent::Attacked(_)) => Some(Some(place)),
            Event::Flew { missile: Missile::Dart | Missile::Fire, .. }
            | Event::Moved { by: Travel::Fall, .. } => Some(None),
            _ => None,
        });
        // One that charged has moved on from where it struck.
        let moved = |from| {
            events[end..].iter().find_map(|event| match *event {
                Event::Mob(place, MobEvent::Moved { to, .. }) if place == from => Some(to),
                _ => None,
            })
        };
        let place = cause??;
        Some(&self.monster(moved(place).unwrap_or(place))?.kind)
    }

    /// Where the boss of the party's level is.
    pub fn boss(&self) -> Option<Place> {
        let is_boss = |(_, entry): &(char, Entry)| matches!(entry, Entry::Monster(kind) if self.rules().monster(kind).is_boss());
        self.level().entries().iter().any(is_boss).then_some(())?;
        let mut mobs = self.monsters.iter().filter(|(at, _)| at.level == self.party.place.level);
        mobs.find(|(_, mob)| self.kind_of(mob).is_boss()).map(|(&place, _)| place)
    }

    /// The floor round `home` as far as the doorways.
    pub fn lair(&self, home: Place) -> Flood {
        let level = &self.levels()[home.level];
        Flood::new(home.at.surroundings(LAIR_RADIUS), [home.at], |at| {
            level.is_floor(at) && !level.parts_at(at).any(|part| part.entry.is_barrier())
        })
    }

    /// Each lit sconce in a lair, as the cell before it and the way to face.
    pub fn flames(&self, home: Place) -> Vec<(Pos, Direction)> {
        let lair = self.lair(home);
        let faces = lair.order().iter().flat_map(|&at| Direction::ALL.map(|way| (at, way)));
        let is_lit = |&(at, way): &(Pos, Direction)| {
            self.parts_at(home.moved_to(at.step(way))).any(|part| {
                matches!(part.entry, Entry::Sconce { .. })
                    && part.entry.is_on(way.opposite())
                    && self.is_on(home.switch(part.id))
            })
        };
        faces.filter(is_lit).collect()
    }

    /// Whether a boss's guard is up.
    pub fn is_guarded(&self, place: Place) -> bool {
        let Some(mob) = self.monster(place) else { return false };
        let is_exposed = mob.status.has(Condition::Exposed, self.clock());
        match self.kind_of(mob).guard {
            None => false,
            Some(Guard::Flames) => !self.flames(place.moved_to(mob.home)).is_empty(),
            Some(Guard::Depths) => !is_exposed && mob.windup.is_none(),
            Some(Guard::Shell | Guard::Heat) => !is_exposed,
        }
    }
}
