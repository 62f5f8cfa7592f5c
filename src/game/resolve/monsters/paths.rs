//! Where monsters can go, and how they get there.

use crate::{
    game::{
        event::{MobEvent, Travel, Who},
        place::Place,
        resolve::resolver::Resolver,
        senses::ACTIVE_RADIUS,
    },
    grid::{Direction, Flood, Pos},
    map::Entry,
    rules::{Condition, Habit, Monster},
};

/// A monster that flanks will go this many steps out of its way to do it.
const LONGEST_DETOUR: u32 = 4;

impl Resolver<'_> {
    pub fn is_free(&self, kind: &Monster, place: Place) -> bool {
        self.world.is_passable(kind, place)
            && self.world.monster(place).is_none()
            && place != self.world.party.place
    }

    pub fn can_step(&self, place: Place) -> bool {
        let now = self.now();
        self.world.monster(place).is_some_and(|mob| {
            !mob.is_posted && mob.steps_at <= now && !mob.status.has(Condition::Held, now)
        })
    }

    /// How far each cell is from `goals`, for the monster at `place`.
    fn distances(
        &self,
        place: Place,
        goals: impl IntoIterator<Item = Pos>,
        open: impl Fn(Place) -> bool,
    ) -> Flood {
        let bounds = self.world.party.place.at.surroundings(ACTIVE_RADIUS);
        Flood::new(bounds, goals, |at| at == place.at || open(place.moved_to(at)))
    }

    /// How far each cell is from the party, if no other monster were in the way.
    pub fn trail(&self, place: Place, kind: &Monster) -> Flood {
        self.distances(place, [self.world.party.place.at], |at| self.world.is_passable(kind, at))
    }

    /// The next step towards a free side of the party; with none in reach, towards the queue.
    pub fn approach(&self, place: Place, kind: &Monster, trail: &Flood) -> Option<Direction> {
        let (party, direct) = (self.world.party(), trail.distance(place.at)?);
        let towards_sides = |is_goal: &dyn Fn(Direction) -> bool| {
            let sides = party.place.at.neighbours().into_iter();
            let goals =
                sides.filter(|&(way, at)| is_goal(way) && self.is_free(kind, place.moved_to(at)));
            let is_open = |at| self.is_free(kind, at) && at.at.distance(party.place.at) > 1;
            let flood = self.distances(place, goals.map(|(_, at)| at), is_open);
            flood
                .back(place.at)
                .filter(|_| flood.distance(place.at) < Some(direct + LONGEST_DETOUR))
        };
        let flank = kind.is(Habit::Flanks).then(|| towards_sides(&|way| way != party.facing));
        let next = flank.flatten().or_else(|| towards_sides(&|_| true)).or(trail.back(place.at))?;
        self.is_free(kind, place.moved_to(next)).then(|| place.at.towards(next))
    }

    /// A step that leads away from the party.
    pub fn retreat(&mut self, place: Place, kind: &Monster) -> Option<Direction> {
        let (party, mut ways) = (self.world.party.place.at, Direction::ALL);
        self.dice().shuffle(&mut ways);
        ways.into_iter().find(|&way| {
            let to = place.step(way);
            self.is_free(kind, to) && to.at.distance(party) > place.at.distance(party)
        })
    }

    /// A step, or the opening of a door that is in its way.
    pub fn walk(&mut self, place: Place, way: Direction) {
        let Some((mob, kind)) = self.mob(place) else { return };
        let (to, is_ghostly) = (place.step(way), kind.is(Habit::Ghostly));
        if kind.is_boss() && self.world.lair(place.moved_to(mob.home)).distance(to.at).is_none() {
            return;
        }
        if mob.facing != way {
            self.emit_mob(place, MobEvent::Turned(way));
        }
        match self.world.barrier(to).filter(|_| !is_ghostly).map(|door| to.switch(door.id)) {
            Some(door) => self.set(door, true),
            None => self.relocate(place, to, Travel::Step),
        }
    }

    pub fn relocate(&mut self, place: Place, to: Place, by: Travel) {
        let Some((mob, kind)) = self.mob(place) else { return };
        // One that runs is slower than the party, or it could never be caught.
        let pace = if mob.is_fleeing(self.now()) { kind.pace.max(2) } else { kind.pace };
        let steps_at = self.now() + mob.status.delay(pace, self.now());
        self.emit_mob(place, MobEvent::Moved { to, by, steps_at });
        self.weigh(place);
        if !kind.is(Habit::Flies) {
            self.land_on(to);
            self.swallow(to);
        }
    }

    /// The nearest cell to `place` that a kind of monster could be put in.
    pub fn room_near(&self, place: Place, kind: &Monster) -> Option<Place> {
        let level = &self.levels[place.level];
        let floor =
            Flood::new(place.at.surroundings(ACTIVE_RADIUS), [place.at], |at| level.is_floor(at));
        let is_plain = |it: &Place| {
            self.world.can_enter(*it) && !self.parts_at(*it).any(|it| it.1.heeds_monsters())
        };
        floor
            .order()
            .iter()
            .map(|&at| place.moved_to(at))
            .filter(is_plain)
            .find(|&it| self.is_free(kind, it))
    }

    /// The party has come down on a monster's cell. One that is part of a mechanism, or has nowhere
    /// to go, is driven off as the solver has it.
    pub fn make_way(&mut self, place: Place) {
        let roamer = self.mob(place).filter(|(mob, _)| self.has_heroes() && !mob.is_posted);
        match roamer.and_then(|(_, kind)| self.room_near(place, kind)) {
            Some(room) => self.relocate(place, room, Travel::Teleport),
            None => self.drive_off(place),
        }
    }

    /// Drives a monster a cell back, into an open pit if one is there. Against a wall it is stunned.
    pub fn push(&mut self, place: Place) {
        let movable = self.mob(place).filter(|(mob, kind)| !mob.is_posted && !kind.is_boss());
        let Some((_, kind)) = movable else { return };
        let to = place.step(self.world.party.facing);
        let has_room = self.is_free(kind, to) || self.outlet(to, Entry::is_pit).is_some();
        if has_room && self.world.can_enter(to) {
            self.relocate(place, to, Travel::Step);
        } else {
            self.afflict(Who::Mob(place), Condition::Stun, 1);
        }
    }
}
