//! Walks a route in the real game, to turn it into moves and into words.

use std::collections::VecDeque;

use super::{
    play::{Deed, Play, describe},
    setting::PLAIN_WEIGHT,
    stations::Stations,
    strides::Stride,
    survey::Survey,
};
use crate::{
    game::{Command, Event, Place, RUBBLE_YIELD, World},
    grid::{Direction, Grid, Turn},
    map::Entry,
    rules::Name,
};

/// Plays `route` from `start`. `None` if the game does not go as the search expected.
pub fn walk(start: &World, survey: &Survey, stations: &Stations, route: &[Stride]) -> Option<Play> {
    let signposts = Grid::filled(0, 0, None);
    let mut walker = Walker {
        world: start.clone(),
        survey,
        stations,
        play: Play::default(),
        events: Vec::new(),
        signposts,
    };
    let mut weights_needed = route.iter().filter(|stride| plain_load(&stride.command)).count();
    for (index, stride) in route.iter().enumerate() {
        if route.get(index + 1).is_some_and(|next| walker.only_leads_to(stride, next)) {
            continue;
        }
        walker.fetch_rocks(stride.from, weights_needed)?;
        let facing = walker.approach(stride)?;
        let mut command = stride.command.clone();
        if plain_load(&command)
            && let Command::Put(item) | Command::Throw(item) = &mut command
        {
            *item = Some(walker.cheapest_weight()?.clone());
            weights_needed -= 1;
        }
        if command != Command::Wait {
            walker.face(facing)?;
        }
        if command == Command::Step(Turn::Ahead) {
            walker.clear_way(walker.world.party().ahead())?;
        }
        walker.perform_deed(command)?;
    }
    walker.note_last_move();
    Some(Play { ending: walker.world.ending(), ..walker.play })
}

fn plain_load(command: &Command) -> bool {
    matches!(command, Command::Put(Some(item)) | Command::Throw(Some(item)) if &**item == PLAIN_WEIGHT)
}

struct Walker<'a> {
    world: World,
    survey: &'a Survey,
    stations: &'a Stations,
    play: Play,
    /// What the last command did.
    events: Vec<Event>,
    /// Room for `go_to`, left blank between calls so that a short walk is quick on a large map.
    signposts: Grid<Option<Direction>>,
}

impl Walker<'_> {
    fn perform(&mut self, command: Command) -> Option<()> {
        self.events.clear();
        self.world.perform(&command, &mut self.events).ok()?;
        self.play.moves.0.push(command);
        for event in &self.events {
            match *event {
                Event::Moved { to, by } => self.play.trail.push((to, by, self.play.moves.0.len())),
                Event::Bumped(_) => return None,
                _ => {}
            }
        }
        Some(())
    }

    fn perform_deed(&mut self, command: Command) -> Option<()> {
        let (after, party) = (self.play.moves.0.len(), self.world.party());
        let place = if matches!(command, Command::Step(_) | Command::Use | Command::Attack) {
            party.ahead()
        } else {
            party.place
        };
        self.perform(command.clone())?;
        if let Some((words, nudge)) = describe(&self.world, &command, place, &self.events) {
            self.play.deeds.push(Deed { words, nudge, place, after });
        }
        Some(())
    }

    /// A play may turn on a move that is not notable in itself, such as stepping off a plate.
    fn note_last_move(&mut self) {
        let after = self.play.moves.0.len().saturating_sub(1);
        let words = match self.play.moves.0.last() {
            Some(_) if self.play.deeds.last().is_some_and(|deed| deed.after == after) => return,
            Some(Command::Wait) => "wait",
            Some(_) => "step onto the cell",
            None => return,
        };
        self.play.deeds.push(Deed {
            words: words.into(),
            nudge: "Walk on.",
            place: self.world.party().place,
            after,
        });
    }

    fn face(&mut self, direction: Direction) -> Option<()> {
        match self.world.party().facing.turn_to(direction) {
            Turn::Ahead => Some(()),
            Turn::Left => self.perform(Command::TurnLeft),
            Turn::Right => self.perform(Command::TurnRight),
            Turn::Around => self.perform(Command::TurnRight).and(self.perform(Command::TurnRight)),
        }
    }

    fn plain_weights(&self) -> impl DoubleEndedIterator<Item = &Name> {
        self.world.party().pack.iter().filter(|&item| self.stations.is_plain(item))
    }

    fn is_spare(&self, item: &Name) -> bool {
        **item == *RUBBLE_YIELD || !self.world.rules().item(item).is_of_use()
    }

    /// The newest that is of no use, or else one of which the party has the most.
    fn cheapest_weight(&self) -> Option<&Name> {
        let spare = self.plain_weights().rfind(|item| self.is_spare(item));
        let count = |item: &&Name| self.plain_weights().filter(|other| other == item).count();
        spare.or_else(|| self.plain_weights().max_by_key(count))
    }

    /// Where the search took rocks for granted, they are picked up while there is time.
    fn fetch_rocks(&mut self, near: Place, needed: usize) -> Option<()> {
        let heap = self.survey.area(near).and_then(|area| self.stations.rubble.get(&area));
        if let (Some(&heap), true, []) =
            (heap, self.stations.has_spare_weights, self.world.timers())
        {
            while self.plain_weights().filter(|item| self.is_spare(item)).count() < needed {
                self.go_to(&[heap])?;
                self.perform_deed(Command::Take)?;
            }
        }
        Some(())
    }

    /// Whether a stride merely steps off a station into the area of the next, so that the walk to
    /// that one is free to leave by a better side.
    fn only_leads_to(&self, stride: &Stride, next: &Stride) -> bool {
        let entered = self.survey.area(stride.from.step(stride.facing));
        self.is_leisurely_step(stride)
            && stride.from == self.world.party().place
            && entered.is_some_and(|area| self.survey.area(next.from) == Some(area))
            && !self.world.parts_at(stride.from).any(|part| part.entry.is_plate())
    }

    fn is_leisurely_step(&self, stride: &Stride) -> bool {
        stride.command == Command::Step(Turn::Ahead) && self.world.timers().is_empty()
    }

    /// Goes to where a stride is made, and returns the way to face. To the search one side of a
    /// station is as good as another in the same area, but one may lie beyond a trap.
    fn approach(&mut self, stride: &Stride) -> Option<Direction> {
        let (area, target) = (self.survey.area(stride.from), stride.from.step(stride.facing));
        if area.is_none() || !self.is_leisurely_step(stride) {
            return self.go_to(&[stride.from]).map(|()| stride.facing);
        }
        let sides = Direction::ALL.map(|way| target.step(way)).into_iter();
        self.go_to(&Vec::from_iter(sides.filter(|&side| self.survey.area(side) == area)))?;
        Some(self.world.party().place.at.towards(target.at))
    }

    /// A shortest walk to any of `goals`, which are in one area, of those that spring the fewest
    /// traps. It opens the doors on the way.
    fn go_to(&mut self, goals: &[Place]) -> Option<()> {
        let (start, goal) = (self.world.party().place, *goals.first()?);
        if goals.contains(&start) {
            return Some(());
        }
        let (area, bounds) = (self.survey.area(goal)?, self.world.levels()[goal.level].bounds());
        if self.signposts.bounds() != bounds {
            self.signposts = Grid::filled(bounds.width, bounds.height, None);
        }
        let (mut traps, mut pending): (VecDeque<Place>, _) =
            goals.iter().partition(|&&goal| self.world.is_trapped(goal));
        let mut marked = Vec::new();
        loop {
            if pending.is_empty() {
                std::mem::swap(&mut pending, &mut traps);
            }
            let Some(place) = pending.pop_front().filter(|&place| place != start) else { break };
            for direction in Direction::ALL {
                let next = place.step(direction);
                let is_open = next == start || self.survey.node(next) == Some(area);
                if is_open && self.signposts[next.at].is_none() {
                    self.signposts[next.at] = Some(direction.opposite());
                    let is_trap = next != start && self.world.is_trapped(next);
                    if is_trap { &mut traps } else { &mut pending }.push_back(next);
                    marked.push(next.at);
                }
            }
        }
        while !goals.contains(&self.world.party().place) {
            self.face((*self.signposts.get(self.world.party().place.at)?)?)?;
            let ahead = self.world.party().ahead();
            self.clear_way(ahead)?;
            if self.world.parts_at(ahead).any(|part| *part.entry == Entry::IllusoryWall) {
                self.perform_deed(Command::Step(Turn::Ahead))?;
            } else {
                self.perform(Command::Step(Turn::Ahead))?;
            }
            (self.world.party().place == ahead).then_some(())?;
        }
        marked.into_iter().for_each(|at| self.signposts[at] = None);
        Some(())
    }

    /// Opens a plain door, and drives off a monster that has fallen into the way.
    fn clear_way(&mut self, place: Place) -> Option<()> {
        if self.world.monster(place).is_some() {
            self.perform(Command::Attack)?;
        }
        match self.world.barrier(place) {
            Some(door) if *door.entry == Entry::DOOR => self.perform(Command::Use),
            _ => Some(()),
        }
    }
}
