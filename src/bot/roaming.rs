//! Exploring: first all that can be walked to, then what a puzzle bars, and last the stairs.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::sight::Sight;
use crate::{
    game::{Command, Place, RUBBLE_YIELD},
    grid::{Direction, Pos, Turn, cone},
    map::{Entry, Part},
    solve,
};

/// A goal whose plan has run its course this often, and is still one, is given up.
const MOST_TRIES: u32 = 12;

#[derive(Default)]
pub struct Roaming {
    /// What is left of the solver's last answer.
    plan: VecDeque<Command>,
    goal: Option<Place>,
    is_leaving: bool,
    tries: BTreeMap<Place, u32>,
}

impl Sight<'_> {
    fn has_loot(self, at: Pos) -> bool {
        let place = self.world.here(at);
        self.world.pile(place).iter().any(|item| &**item != RUBBLE_YIELD)
            && !self.world.parts_at(place).any(|part| part.entry.is_plate())
    }

    /// Whether there is something to pick up here, or to see from here.
    fn is_inviting(self, at: Pos) -> bool {
        let is_unseen = |(way, next): (Direction, Pos)| {
            let place = self.world.here(next);
            !self.has_seen(next)
                || (self.world.blocks_sight(place)
                    && !self.game.atlas().has_seen_face(place, way.opposite()))
        };
        self.has_loot(at)
            || self.parts(at).any(|(part, on)| matches!(part.entry, Entry::Key(_)) && !on)
            || at.neighbours().into_iter().any(is_unseen)
    }

    fn is_worth_opening(self, part: Part, on: bool) -> bool {
        match part.entry {
            Entry::Chest { lock: None, .. } => !on,
            Entry::Alcove { .. } => self.has_loot(part.at),
            _ => false,
        }
    }

    /// Goes to look through a gate or across a pit at what it cannot walk to.
    fn peer(self) -> Option<Command> {
        let walks = self.walks(false);
        let reveals = |&(at, way): &(Pos, Direction)| {
            let mut line = (1..cone::ROWS).map(|cells| at.stride(way, cells));
            let end =
                line.find(|&it| !self.has_seen(it) || self.world.blocks_sight(self.world.here(it)));
            end.is_some_and(|it| !self.has_seen(it))
        };
        let mut poses = walks.order().iter().flat_map(|&at| Direction::ALL.map(|way| (at, way)));
        let (stand, way) = poses.find(reveals)?;
        if stand == self.here { self.turn(way) } else { self.towards(&walks, stand) }
    }

    fn wander(self, is_wary: bool) -> Option<Command> {
        let walks = self.walks(is_wary);
        let spot =
            walks.order().iter().copied().find(|&at| at != self.here && self.is_inviting(at));
        let face = self.nearest_face(&walks, |part, on| self.is_worth_opening(part, on));
        match face
            .filter(|(stand, _)| spot.is_none_or(|it| walks.distance(*stand) <= walks.distance(it)))
        {
            Some((stand, way)) => self.to_use(&walks, stand, way),
            None => self.towards(&walks, spot?),
        }
    }
}

impl Roaming {
    /// A plan holds only from where it was made.
    pub fn forget_plan(&mut self) {
        self.plan.clear();
    }

    pub fn is_busy(&self) -> bool {
        !self.plan.is_empty()
    }

    pub fn next(&mut self, sight: Sight) -> Option<Command> {
        if let Some(command) = self.follow_plan(sight) {
            return Some(command);
        }
        if sight.has_loot(sight.here) {
            return Some(Command::Take);
        }
        (sight.wander(true).or_else(|| sight.wander(false)))
            .or_else(|| sight.peer())
            .or_else(|| self.solve_for(sight, false))
            .or_else(|| self.solve_for(sight, true))
            .or_else(|| self.change_level(sight))
    }

    /// The plan was made with less known, so each step is looked at first.
    fn follow_plan(&mut self, sight: Sight) -> Option<Command> {
        let (command, ahead) = (self.plan.pop_front()?, sight.world.party().ahead());
        let is_drop = |(part, on): (Part, bool)| match part.entry {
            Entry::StairsDown => !self.is_leaving,
            entry => entry.is_stairs() || (entry.is_pit() && on),
        };
        let is_barred = !sight.world.can_enter(ahead) || sight.parts(ahead.at).any(is_drop);
        let is_halted = command == Command::Step(Turn::Ahead) && is_barred;
        if is_halted || self.plan.is_empty() {
            self.forget_plan();
            self.goal.take().into_iter().for_each(|goal| *self.tries.entry(goal).or_default() += 1);
        }
        (!is_halted).then_some(command)
    }

    fn solve_for(&mut self, sight: Sight, is_leaving: bool) -> Option<Command> {
        let (world, level) = (sight.world, sight.world.level());
        let is_goal = |&at: &Pos| match is_leaving {
            true => sight.parts(at).any(|(part, _)| *part.entry == Entry::StairsDown),
            false => sight.is_frontier(at) || (sight.is_safe(at) && sight.is_inviting(at)),
        };
        let unknown = sight.unknown_destinations().filter(|_| !is_leaving);
        let goals = level.bounds().cells().filter(is_goal).chain(unknown);
        let is_hopeful =
            |&at: &Pos| self.tries.get(&world.here(at)).is_none_or(|&it| it < MOST_TRIES);
        let goals: BTreeSet<Pos> =
            goals.filter(|&at| at != sight.here).filter(is_hopeful).collect();
        goals.first()?;
        // A goal stands in the way of a throw as stairs would, so each is also tried by itself.
        let singly = goals.iter().filter(|&&at| sight.has_seen(at)).map(|&at| BTreeSet::from([at]));
        let mut choices = [goals.clone()].into_iter().chain(singly);
        let play = choices.find_map(|goals| solve::route(&sight.known_world(&goals)))?;
        self.goal = Some(world.here(play.trail.last()?.0.at));
        (self.plan, self.is_leaving) = (play.moves.0.into(), is_leaving);
        self.follow_plan(sight).or(Some(Command::Wait))
    }

    /// With nothing left on this level, it jumps into a pit, or else climbs back up.
    fn change_level(&mut self, sight: Sight) -> Option<Command> {
        if !sight.world.timers().is_empty() {
            return Some(Command::Wait);
        }
        let walks = sight.walks(false);
        if !sight.is_safe(sight.here) {
            return sight.towards(&walks, *walks.order().get(1)?);
        }
        let is_fresh = |part: Part| {
            self.tries.get(&sight.world.here(part.at)).is_none_or(|&it| it < MOST_TRIES)
        };
        let leads_on =
            |part: Part| sight.world.destination(sight.world.party().place.level, part).is_some();
        let find = |test: fn(&Entry, bool) -> bool| {
            sight.nearest_face(&walks, |part, on| {
                test(part.entry, on) && leads_on(part) && is_fresh(part)
            })
        };
        let (stand, way) = find(|entry, on| entry.is_pit() && on)
            .or_else(|| find(|entry, _| matches!(entry, Entry::StairsUp { .. })))?;
        match sight.to_use(&walks, stand, way)? {
            Command::Use if stand == sight.here => {
                *self.tries.entry(sight.world.here(stand.step(way))).or_default() += MOST_TRIES / 3;
                Some(Command::Step(Turn::Ahead))
            }
            command => Some(command),
        }
    }
}
