//! Puts the findings of the puzzles together into a verdict on the dungeon.

use std::collections::BTreeMap;

use fixedbitset::FixedBitSet;

use super::{
    play::Play,
    puzzles::{self, Goal, Puzzle},
    rigour::{Rigour, Weights},
    search::{Findings, GaveUp, Searcher},
    stations::{Stations, open_ends},
    strides::Stride,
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
        /// Plays after whose last deed the dungeon can no longer be finished, one for each level
        /// that has such a puzzle.
        softlocks: Vec<Play>,
    },
    Unfinishable {
        /// The deepest level that can be reached.
        deepest: usize,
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
        matches!(&self.outcome, Outcome::Finishable { softlocks, .. } if softlocks.is_empty())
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
    /// What it would take to be sure. If that is what it had, it is sure.
    needs: Rigour,
}

struct Prover {
    start: World,
    survey: Survey,
    move_limit: u64,
    is_hasty: bool,
}

impl Prover {
    fn new(world: &World, move_limit: u64, is_hasty: bool) -> Self {
        let survey = Survey::new(world);
        // The solver does not fight. It follows only the monsters that are part of a mechanism, as
        // a boss is of the stairs that it seals.
        let mut start = world.puzzles();
        for &boss in &survey.bosses {
            start.monsters.entry(boss).and_modify(|mob| mob.is_posted = true);
        }
        let aside = start.monster_places().filter(|&place| {
            start.monster(place).is_some_and(|mob| !mob.is_posted) || survey.area(place).is_some()
        });
        let aside = aside.collect();
        Self { start: start.without_monsters(aside), survey, move_limit, is_hasty }
    }

    fn prove(&self) -> Result<Proof, GaveUp> {
        const FEW_PILES: usize = 5;
        let has_rubble =
            self.start.levels().iter().any(|level| level.find(&Entry::Rubble).is_some());
        let is_easily_counted = self.start.piles.len() <= FEW_PILES && !has_rubble;
        let weights = if is_easily_counted { Weights::Counted } else { Weights::Spare };
        let mut rigour = Rigour { weights, ..Rigour::default() };
        loop {
            let proof = self.attempt(rigour)?;
            if std::mem::replace(&mut rigour, proof.needs) == proof.needs {
                return Ok(proof);
            }
        }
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

    fn attempt(&self, rigour: Rigour) -> Result<Proof, GaveUp> {
        let Self { start, survey, move_limit, is_hasty } = self;
        let stations = &Stations::new(start, survey, rigour);
        let puzzles = &puzzles::split(survey, stations, start.party.place);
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

        let outcome = self.outcome(&found, stations, &reached);
        let needs = self.rigour_needed(rigour, outcome.as_ref(), &found, stations, &reached);
        Ok(Proof {
            outcome: outcome.unwrap_or(Outcome::Undecided { at: start.party.place }),
            reached,
            needs,
        })
    }

    /// `rigour`, less each short cut that the outcome may have turned on.
    fn rigour_needed(
        &self,
        rigour: Rigour,
        outcome: Option<&Outcome>,
        found: &Found,
        stations: &Stations,
        reached: &FixedBitSet,
    ) -> Rigour {
        let Self { start, survey, is_hasty, .. } = self;
        let misses_a_node = |puzzle: &Puzzle| {
            let mut cells = puzzle
                .stations
                .iter()
                .flat_map(|&station| &stations.by_place[station].ways)
                .map(|way| way.from);
            cells.any(|place| {
                survey.node(place).is_some_and(|node| !reached.contains(node as usize))
            })
        };
        let has_lost_race = found.searched().any(|(puzzle, it)| {
            it.has_timers
                && (it.goal.is_none()
                    || it.dead_end.is_some()
                    || (!is_hasty && misses_a_node(puzzle)))
        });
        let has_softlock =
            matches!(outcome, Some(Outcome::Finishable { softlocks, .. }) if !softlocks.is_empty());
        // With all the luck in the world there is no way, so there is none.
        let is_hopeless = matches!(outcome, Some(Outcome::Unfinishable { .. }));
        let needs_luck = outcome.is_none()
            || (!is_hopeless && !has_softlock && found.searched().any(|(_, it)| it.needs_luck));
        Rigour {
            weights: if needs_luck { rigour.weights.stricter() } else { rigour.weights },
            joins_races: rigour.joins_races || has_lost_race,
            joins_pits: rigour.joins_pits || (has_softlock && open_ends(start).next().is_some()),
        }
    }

    /// `None` if a route that was found does not work in the real game.
    fn outcome(
        &self,
        found: &Found,
        stations: &Stations,
        reached: &FixedBitSet,
    ) -> Option<Outcome> {
        let Self { start, survey, .. } = self;
        let play = |route: Vec<Stride>| walk(start, survey, stations, &route);
        let last = found.searched().find(|(puzzle, _)| puzzle.goal == Goal::Exit);
        if let Some(route) = last.and_then(|(puzzle, it)| found.route(puzzle, it, it.goal?)) {
            let solution = play(route).filter(|play| play.ending == Some(Ending::Finished))?;
            let mut by_level = BTreeMap::new();
            for (puzzle, findings) in found.searched().filter(|(_, it)| it.dead_end.is_some()) {
                by_level
                    .entry(survey.nodes[puzzle.entry as usize].place.level)
                    .or_insert((puzzle, findings));
            }
            let into_dead_end = |(puzzle, findings): (&Puzzle, &Findings)| {
                play(found.route(puzzle, findings, findings.dead_end?)?)
            };
            return Some(Outcome::Finishable {
                solution,
                softlocks: by_level.into_values().map(into_dead_end).collect::<Option<_>>()?,
            });
        }
        let deepest = reached.ones().map(|node| survey.nodes[node].place.level).max();
        Some(Outcome::Unfinishable { deepest: deepest.unwrap_or_default() })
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

    /// The way from the start to one state of a puzzle, through the puzzles before it.
    fn route<'b>(
        &'b self,
        mut puzzle: &'b Puzzle,
        findings: &Findings,
        state: usize,
    ) -> Option<Vec<Stride>> {
        let mut legs = vec![findings.route_to(state)];
        while let Some(parent) = puzzle.parent {
            let findings = self.findings[parent].as_ref()?;
            legs.push(findings.route_to(findings.arrivals[&puzzle.entry]));
            puzzle = &self.puzzles[parent];
        }
        Some(legs.into_iter().rev().flatten().collect())
    }
}
