//! Exploring: first all that can be walked to, then what a puzzle bars, and last the stairs.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::sight::Sight;
use crate::{
    game::{Command, Place, RUBBLE_YIELD},
    grid::{Direction, Flood, MAX_SIDE, Pos, Turn, cone},
    map::{Entry, Part},
    solve,
};

/// A goal whose plan has run its course this often, and is still one, is given up.
const MOST_TRIES: u32 = 12;

/// It first looks this far for something to do, and plans its way only to what is farther.
const NEAR: i32 = 8;

/// A cell to go to, and what to do if the party is there already.
type Errand = (Pos, Option<Command>);

#[derive(Default)]
pub struct Roaming {
    /// What is left of the solver's last answer.
    plan: VecDeque<Command>,
    /// What is left of a long walk, last cell first.
    route: Vec<Pos>,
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

    /// The nearest place to stand and look through a gate, or across a pit, at what is unseen.
    fn vantage(self, walks: &Flood) -> Option<Errand> {
        let reveals = |&(at, way): &(Pos, Direction)| {
            let mut line = (1..cone::ROWS).map(|cells| at.stride(way, cells));
            let end =
                line.find(|&it| !self.has_seen(it) || self.world.blocks_sight(self.world.here(it)));
            end.is_some_and(|it| !self.has_seen(it))
        };
        let mut poses = walks.order().iter().flat_map(|&at| Direction::ALL.map(|way| (at, way)));
        poses.find(reveals).map(|(stand, way)| (stand, self.turn(way)))
    }

    fn attraction(self, walks: &Flood) -> Option<Errand> {
        walks.order().iter().find_map(|&at| {
            let opens = |&way: &Direction| {
                self.parts(at.step(way)).any(|(part, on)| {
                    part.entry.is_on(way.opposite()) && self.is_worth_opening(part, on)
                })
            };
            let face = Direction::ALL.into_iter().find(opens);
            let errand = face.map(|way| (at, self.turn(way).or(Some(Command::Use))));
            errand.or_else(|| (at != self.here && self.is_inviting(at)).then_some((at, None)))
        })
    }
}

impl Roaming {
    /// A plan holds only from where it was made.
    pub fn forget_plan(&mut self) {
        self.plan.clear();
        self.route.clear();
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
        (self.follow_route(sight))
            .or_else(|| self.seek(sight, true, Sight::attraction))
            .or_else(|| self.seek(sight, false, Sight::attraction))
            .or_else(|| self.seek(sight, false, Sight::vantage))
            .or_else(|| self.solve_for(sight, false))
            .or_else(|| self.solve_for(sight, true))
            .or_else(|| self.change_level(sight))
    }

    /// Looks ever farther for an errand, until one is found that must be the nearest.
    fn seek<'a>(
        &mut self,
        sight: Sight<'a>,
        is_wary: bool,
        find: fn(Sight<'a>, &Flood) -> Option<Errand>,
    ) -> Option<Command> {
        for radius in std::iter::successors(Some(NEAR), |radius| Some(radius * 3)) {
            let walks = sight.walks(radius, is_wary);
            let is_all =
                walks.order().last().and_then(|&it| walks.distance(it)) < Some(radius as u32);
            match find(sight, &walks) {
                Some((stand, deed)) if stand == sight.here => return deed,
                Some((stand, _)) if walks.distance(stand) <= Some(radius as u32) => {
                    self.route = walks.way_back(stand).filter(|_| radius > NEAR).collect();
                    return sight.towards(&walks, stand);
                }
                _ if is_all => break,
                _ => {}
            }
        }
        None
    }

    fn follow_route(&mut self, sight: Sight) -> Option<Command> {
        self.route.pop_if(|at| *at == sight.here);
        let is_clear = |&next: &Pos| {
            next.distance(sight.here) == 1
                && sight.is_safe(next)
                && sight.world.monster(sight.world.here(next)).is_none()
        };
        self.route.last().copied().filter(is_clear).map(|next| sight.step_to(next))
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
        let walks = sight.walks(MAX_SIDE, false);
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
