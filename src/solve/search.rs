//! Every state of one puzzle, found by trying each way in the real game.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{
    puzzles::{Goal, Puzzle},
    setting::{Scope, Setting},
    stations::{Act, Stations, Way},
    strides::{Choices, Load, Stride},
    survey::{NodeId, Survey},
};
use crate::{
    game::{Command, Ending, Event, Place, World},
    map::Entry,
};

/// Up to this many states, gains are tried in every order, so that a solution takes only what it
/// needs.
const EVERY_ORDER_UP_TO: usize = 2000;

/// The search has tried as many moves as it may.
#[derive(Debug)]
pub struct GaveUp {
    /// Where the last move was to be tried.
    pub at: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Whereabouts {
    /// With no clock running, one cell of an area is as good as another.
    Within(NodeId),
    /// Against the clock, each step counts.
    At(Place),
    Gone(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct State {
    setting: u32,
    whereabouts: Whereabouts,
}

/// What a search found. States are numbered in the order found, so each is reached by a shortest
/// route.
pub struct Findings {
    /// How each state but the first was reached.
    origins: Vec<(usize, Stride)>,
    /// The first state in each node that can be reached.
    pub arrivals: FxHashMap<NodeId, usize>,
    pub goal: Option<usize>,
    /// The first state from which there is no way to the goal, nor out through a pit.
    pub dead_end: Option<usize>,
    /// Whether some state is safe, or some node is reached, only with a weight that is there by
    /// luck.
    pub needs_luck: bool,
    pub has_timers: bool,
}

impl Findings {
    pub fn route_to(&self, state: usize) -> Vec<Stride> {
        let origin = |state: usize| self.origins.get(state.checked_sub(1)?);
        let back = std::iter::successors(origin(state), |(before, _)| origin(*before));
        let mut route: Vec<Stride> = back.map(|(_, stride)| stride.clone()).collect();
        route.reverse();
        route
    }
}

/// What the searches of one dungeon share.
pub struct Searcher<'a> {
    pub survey: &'a Survey,
    pub stations: &'a Stations,
    /// The world as the party finds it.
    pub start: &'a World,
    /// A copy to try moves in.
    pub scratch: World,
    pub moves_left: u64,
    /// Whether to stop at the goal, and so learn nothing of dead ends.
    pub is_hasty: bool,
}

impl Searcher<'_> {
    pub fn search(&mut self, puzzle: &Puzzle) -> Result<Findings, GaveUp> {
        let scope = Scope::new(self.start, self.survey, self.stations, puzzle);
        let mut ways: Vec<(Option<NodeId>, Way)> = (puzzle.stations.iter())
            .flat_map(|&station| &self.stations.by_place[station].ways)
            .map(|way| (self.survey.node(way.from), *way))
            .collect();
        // On a plate, a weight is put down in preference to stepping off and throwing it back.
        ways.sort_by_key(|(node, way)| (*node, way.act != Act::Put));
        let mut search = Search {
            searcher: self,
            scope,
            settings: IndexSet::default(),
            states: IndexSet::default(),
            origins: Vec::new(),
            edges: Vec::new(),
            postponed: Vec::new(),
            loaded: None,
            spare: Setting::default(),
            events: Vec::new(),
        };
        search.run(puzzle, &ways)
    }
}

struct Search<'a, 'b> {
    searcher: &'b mut Searcher<'a>,
    scope: Scope<'a>,
    settings: IndexSet<Setting, FxBuildHasher>,
    states: IndexSet<State, FxBuildHasher>,
    origins: Vec<(usize, Stride)>,
    /// Each move: the state it leads to, the state it is made in, and whether it needs luck.
    edges: Vec<(u32, u32, bool)>,
    /// Moves that need luck wait until all else is found, so that no route has one that it need
    /// not.
    postponed: Vec<(usize, State, Stride)>,
    /// The setting that the scratch world is in.
    loaded: Option<u32>,
    spare: Setting,
    events: Vec<Event>,
}

impl Search<'_, '_> {
    fn run(&mut self, puzzle: &Puzzle, ways: &[(Option<NodeId>, Way)]) -> Result<Findings, GaveUp> {
        self.scope.capture(self.searcher.start, &mut self.spare);
        let whereabouts = match self.spare.timers.is_empty() || puzzle.parent.is_some() {
            true => Whereabouts::Within(puzzle.entry),
            false => Whereabouts::At(self.searcher.start.party.place),
        };
        self.settings.insert(self.spare.clone());
        self.states.insert(State { setting: 0, whereabouts });

        let (mut arrivals, mut goal, mut safe) = (FxHashMap::default(), None, Vec::new());
        let (mut strides, mut index) = (Vec::new(), 0);
        let mut reached_without_luck = None;
        loop {
            if index == self.states.len() {
                reached_without_luck.get_or_insert(arrivals.len());
                std::mem::take(&mut self.postponed)
                    .into_iter()
                    .for_each(|(from, to, stride)| self.record(from, to, stride));
            }
            let Some(&state) = self.states.get_index(index) else { break };
            let node = match state.whereabouts {
                Whereabouts::Within(node) => Some(node),
                Whereabouts::At(place) => self.searcher.survey.node(place),
                Whereabouts::Gone(_) => None,
            };
            let is_goal = match puzzle.goal {
                Goal::Back => node == Some(puzzle.entry),
                Goal::Onward(area) => node == Some(area),
                Goal::Exit => state.whereabouts == Whereabouts::Gone(Ending::Finished),
            };
            goal = goal.or(is_goal.then_some(index));
            safe.push(is_goal || node.is_none());
            if let Some(node) = node {
                arrivals.entry(node).or_insert(index);
            }
            if is_goal && self.searcher.is_hasty {
                break;
            }
            let local = &ways[ways.partition_point(|way| way.0 < node)
                ..ways.partition_point(|way| way.0 <= node)];
            let Searcher { start, survey, stations, .. } = *self.searcher;
            let setting = &self.settings[state.setting as usize];
            let exact_cell =
                if let Whereabouts::At(place) = state.whereabouts { Some(place) } else { None };
            let choices = Choices { start, survey, stations, scope: &self.scope, setting };
            choices.list(exact_cell, local.iter().map(|way| way.1), &mut strides);
            self.expand(index, &mut strides, &mut arrivals)?;
            index += 1;
        }
        self.edges.sort_unstable();
        let first_dead_end = |with_luck| {
            (!self.searcher.is_hasty)
                .then(|| self.first_dead_end(safe.clone(), with_luck))
                .flatten()
        };
        let dead_end = first_dead_end(true);
        let needs_luck = self.scope.has_spare_weights
            && (reached_without_luck.is_some_and(|count| count < arrivals.len())
                || (dead_end.is_none() && first_dead_end(false).is_some()));
        let origins = std::mem::take(&mut self.origins);
        Ok(Findings {
            origins,
            arrivals,
            goal,
            dead_end,
            needs_luck,
            has_timers: self.scope.has_timers,
        })
    }

    fn expand(
        &mut self,
        index: usize,
        strides: &mut Vec<Stride>,
        arrivals: &mut FxHashMap<NodeId, usize>,
    ) -> Result<(), GaveUp> {
        let state = self.states[index];
        let mut results = Vec::with_capacity(strides.len());
        for stride in strides.drain(..) {
            let Some(next) = self.attempt(state.setting, &stride)? else { continue };
            // A teleporter or a pit is reached even though nobody comes to rest on it.
            for event in &self.events {
                if let Event::Moved { to, .. } = event
                    && *to != self.searcher.scratch.party.place
                    && let Some(node) = self.searcher.survey.node(*to)
                {
                    _ = arrivals.entry(node).or_insert(index);
                }
            }
            // Where nothing is ever lost, a free gain can be taken at once and the orders ignored.
            let is_spent = |event: &Event| matches!(event, Event::KeySpent(_) | Event::Released(_));
            let is_free_gain = self.scope.only_opens
                && self.states.len() > EVERY_ORDER_UP_TO
                && next.setting != state.setting
                && !self.events.iter().any(is_spent);
            if is_free_gain {
                results = vec![(next, stride)];
                break;
            }
            results.push((next, stride));
        }
        for (next, stride) in results {
            match stride.load {
                Load::Luck => self.postponed.push((index, next, stride)),
                _ => self.record(index, next, stride),
            }
        }
        Ok(())
    }

    fn record(&mut self, from: usize, to: State, stride: Stride) {
        let (found, is_new) = self.states.insert_full(to);
        self.edges.push((found as u32, from as u32, stride.load == Load::Luck));
        if is_new {
            self.origins.push((from, stride));
        }
    }

    /// The state that a stride leads to; `None` if it achieves nothing or wastes an item.
    fn attempt(&mut self, setting: u32, stride: &Stride) -> Result<Option<State>, GaveUp> {
        let Searcher { scratch: world, survey, stations, moves_left, .. } = &mut *self.searcher;
        let before = &self.settings[setting as usize];
        *moves_left =
            moves_left.checked_sub(self.scope.cost(before)).ok_or(GaveUp { at: stride.from })?;
        if self.loaded != Some(setting) {
            self.scope.restore(before, world);
        }
        (world.party.place, world.party.facing, world.ending) = (stride.from, stride.facing, None);
        // A world with no heroes in it seals no stairs by itself.
        if matches!(stride.command, Command::Step(_))
            && stations.sealed.contains(&world.party.ahead())
            && world.boss().is_some()
        {
            self.loaded = Some(setting);
            return Ok(None);
        }
        if stride.load != Load::Carried {
            world.party.pack.push(self.scope.plain.clone());
        }
        self.events.clear();
        let is_refused = world.perform(&stride.command, &mut self.events).is_err();

        let is_changed = self.events.iter().any(|event| match event {
            Event::Ticked => !before.timers.is_empty(),
            Event::Moved { .. }
            | Event::Turned(_)
            | Event::Bumped(_)
            | Event::Examined(_)
            | Event::Ended(_) => false,
            _ => true,
        });
        self.loaded = (!is_changed).then_some(setting);
        let hits_plate = |event: &Event| match event {
            Event::Landed { at, .. } => {
                let is_held =
                    world.parts_at(*at).any(|part| matches!(part.entry, Entry::HeldPlate(_)));
                let is_loaded_already = is_held && world.pile(*at).len() > 1;
                *at != stride.from && survey.has_live_plate(world, *at) && !is_loaded_already
            }
            _ => false,
        };
        let is_wasted =
            matches!(stride.command, Command::Throw(_)) && !self.events.iter().any(hits_plate);
        if is_refused
            || is_wasted
            || matches!(self.events[..], [Event::Bumped(_) | Event::Examined(_)])
        {
            return Ok(None);
        }
        let setting = if is_changed {
            self.scope.capture(world, &mut self.spare);
            let known = self.settings.get_index_of(&self.spare);
            known.unwrap_or_else(|| self.settings.insert_full(self.spare.clone()).0) as u32
        } else {
            setting
        };
        let whereabouts = match (world.ending, survey.node(world.party.place)) {
            (Some(ending), _) => Whereabouts::Gone(ending),
            (None, Some(node)) if self.settings[setting as usize].timers.is_empty() => {
                Whereabouts::Within(node)
            }
            (None, _) => Whereabouts::At(world.party.place),
        };
        Ok(Some(State { setting, whereabouts }))
    }

    /// Spreads safety backwards along the moves, and returns the first state that it misses.
    fn first_dead_end(&self, mut safe: Vec<bool>, with_luck: bool) -> Option<usize> {
        let mut pending: Vec<u32> =
            (0..).zip(&safe).filter(|(_, safe)| **safe).map(|(state, _)| state).collect();
        while let Some(state) = pending.pop() {
            let into = &self.edges[self.edges.partition_point(|edge| edge.0 < state)..];
            for &(_, before, needs_luck) in into.iter().take_while(|edge| edge.0 == state) {
                if (with_luck || !needs_luck)
                    && !std::mem::replace(&mut safe[before as usize], true)
                {
                    pending.push(before);
                }
            }
        }
        safe.iter().position(|safe| !safe)
    }
}
