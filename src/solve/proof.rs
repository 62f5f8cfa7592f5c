//! Puts the findings of the puzzles together into a verdict on the dungeon.

use fixedbitset::FixedBitSet;

use super::{
    play::Play,
    puzzles::{self, Goal, Puzzle},
    search::{Findings, GaveUp, Searcher, Stride},
    stations::Stations,
    survey::Survey,
    unreached::{self, Unreached},
    walk::walk,
};
use crate::{
    game::{Ending, Event, Place, Switch, World},
    map::Entry,
};

/// How many moves the search tries before it gives up. A move in a puzzle of
/// dozens of parts or items counts as several.
pub const MOVE_LIMIT: u64 = 5_000_000;

#[derive(Clone, Debug)]
pub enum Outcome {
    Finishable {
        solution: Play,
        /// A play after whose last deed the dungeon can no longer be finished.
        softlock: Option<Play>,
    },
    Unfinishable {
        /// A play to the deepest level that can be reached.
        furthest: Play,
    },
    Undecided {
        /// A cell of the puzzle that was too much.
        at: Place,
    },
}

#[derive(Clone, Debug)]
pub struct Verdict {
    pub outcome: Outcome,
    /// Empty if the outcome is undecided.
    pub unreached: Vec<Unreached>,
}

impl Verdict {
    /// Whether it can be finished, and no play spoils it.
    pub fn is_sound(&self) -> bool {
        matches!(self.outcome, Outcome::Finishable { softlock: None, .. })
    }
}

/// Judges every play that can follow from `world`, monsters aside.
pub fn check(world: &World) -> Verdict {
    check_within(world, MOVE_LIMIT)
}

/// As [`check`], giving up after `move_limit` moves.
pub fn check_within(world: &World, move_limit: u64) -> Verdict {
    let prover = Prover::new(world, move_limit, false);
    match prover.prove() {
        Ok(Proof { outcome, reached, .. }) => {
            Verdict { outcome, unreached: unreached::list(&prover.start, &prover.survey, &reached) }
        }
        Err(GaveUp { at }) => Verdict { outcome: Outcome::Undecided { at }, unreached: Vec::new() },
    }
}

/// Looks for one way to finish, and not for softlocks.
pub(super) fn find_route(world: &World, move_limit: u64) -> Outcome {
    Prover::new(world, move_limit, true)
        .prove()
        .map_or_else(|GaveUp { at }| Outcome::Undecided { at }, |proof| proof.outcome)
}

struct Proof {
    outcome: Outcome,
    reached: FixedBitSet,
    /// Whether searching everything as one puzzle could give another answer.
    is_doubtful: bool,
}

struct Prover {
    start: World,
    survey: Survey,
    move_limit: u64,
    is_hasty: bool,
}

impl Prover {
    fn new(world: &World, move_limit: u64, is_hasty: bool) -> Self {
        Self {
            start: world.clone().without_monsters(),
            survey: Survey::new(world),
            move_limit,
            is_hasty,
        }
    }

    fn prove(&self) -> Result<Proof, GaveUp> {
        let stations = Stations::new(&self.start, &self.survey, false);
        let apart = self
            .attempt(&stations, &puzzles::split(&self.survey, &stations, self.start.party.place))?;
        if !apart.is_doubtful {
            return Ok(apart);
        }
        let stations = Stations::new(&self.start, &self.survey, true);
        self.attempt(&stations, &puzzles::whole(&self.survey, &stations, self.start.party.place))
    }

    /// A world to try moves in. Opening a plain door takes no time, so they all stand open.
    fn scratch(&self) -> World {
        let mut world = self.start.clone();
        for (level, layout) in self.start.levels().iter().enumerate() {
            for door in layout.parts_where(|entry| *entry == Entry::DOOR) {
                world.apply(&Event::Switched { switch: Switch { level, part: door.id }, on: true });
            }
        }
        world
    }

    fn attempt(&self, stations: &Stations, puzzles: &[Puzzle]) -> Result<Proof, GaveUp> {
        let Self { start, survey, move_limit, is_hasty } = self;
        let mut searcher = Searcher {
            survey,
            stations,
            start,
            scratch: self.scratch(),
            moves_left: *move_limit,
            is_hasty: *is_hasty,
        };
        let mut reached = FixedBitSet::with_capacity(survey.nodes.len());
        reached.extend(survey.node(start.party.place).map(|node| node as usize));
        let mut found = Found { puzzles, findings: Vec::with_capacity(puzzles.len()) };
        for puzzle in puzzles {
            let is_wanted = reached.contains(puzzle.entry as usize)
                && !(*is_hasty && puzzle.goal == Goal::Back);
            let findings = is_wanted.then(|| searcher.search(puzzle)).transpose()?;
            reached.extend(
                findings.iter().flat_map(|it| it.arrivals.keys()).map(|&node| node as usize),
            );
            found.findings.push(findings);
        }

        let play = |route: Vec<Stride>| walk(start, survey, stations, &route);
        let Some(solution) =
            found.route(|puzzle, it| it.goal.filter(|_| puzzle.goal == Goal::Exit))
        else {
            let deepest =
                reached.ones().map(|node| survey.nodes[node].place.level).max().unwrap_or(0);
            let is_doubtful = found.searched().any(|(_, findings)| findings.is_simplified);
            let arrival = |findings: &Findings| {
                let there = findings
                    .arrivals
                    .iter()
                    .filter(|(node, _)| survey.nodes[**node as usize].place.level == deepest);
                there.map(|(_, &state)| state).min().filter(|_| deepest > start.party.place.level)
            };
            let furthest =
                found.route(|_, findings| arrival(findings)).and_then(play).unwrap_or_default();
            return Ok(Proof { outcome: Outcome::Unfinishable { furthest }, reached, is_doubtful });
        };
        let solution = play(solution).filter(|play| play.ending == Some(Ending::Finished));
        let softlock = found.route(|_, findings| findings.dead_end).map(play);
        let (Some(solution), None | Some(Some(_))) = (solution, &softlock) else {
            return Ok(Proof {
                outcome: Outcome::Undecided { at: start.party.place },
                reached,
                is_doubtful: true,
            });
        };

        // A pit in another puzzle may be a way out of this one's dead end.
        let has_open_end = || {
            start
                .levels()
                .last()
                .is_some_and(|it| it.entries().iter().any(|it| matches!(it.1, Entry::Pit { .. })))
        };
        let misses_an_area = |puzzle: &Puzzle| {
            let mut areas =
                puzzle.stations.iter().flat_map(|&station| &stations.by_place[station].areas);
            !is_hasty && areas.any(|&area| !reached.contains(area as usize))
        };
        let is_doubtful = (softlock.is_some() && has_open_end())
            || found.searched().any(|(puzzle, it)| {
                it.is_simplified && (it.dead_end.is_some() || misses_an_area(puzzle))
            });
        Ok(Proof {
            outcome: Outcome::Finishable { solution, softlock: softlock.flatten() },
            reached,
            is_doubtful,
        })
    }
}

/// The findings of each puzzle that the party can get to.
struct Found<'a> {
    puzzles: &'a [Puzzle],
    findings: Vec<Option<Findings>>,
}

impl Found<'_> {
    fn searched(&self) -> impl Iterator<Item = (&Puzzle, &Findings)> {
        self.puzzles
            .iter()
            .zip(&self.findings)
            .filter_map(|(puzzle, findings)| Some((puzzle, findings.as_ref()?)))
    }

    /// The way from the start to the first state that `pick` names, through the puzzles before it.
    fn route(&self, pick: impl Fn(&Puzzle, &Findings) -> Option<usize>) -> Option<Vec<Stride>> {
        let (mut puzzle, mut legs) = self
            .searched()
            .find_map(|(puzzle, it)| Some((puzzle, vec![it.route_to(pick(puzzle, it)?)])))?;
        while let Some(parent) = puzzle.parent {
            let findings = self.findings[parent].as_ref()?;
            legs.push(findings.route_to(findings.arrivals[&puzzle.entry]));
            puzzle = &self.puzzles[parent];
        }
        Some(legs.into_iter().rev().flatten().collect())
    }
}
