//! The solver's verdict on each level, as problems, as a line of text and as JSON.

use anyhow::Result;
use serde::Serialize;

use super::terminal::{self, counted};
use crate::{
    game::{Moves, Place, World},
    map::Entry,
    platform::{Dungeon, Origin},
    random::Seed,
    solve::{Judgement, MOVE_LIMIT, Missed, Outcome, Play, Unreached, Verdict},
    text::{Problem, Severity, printable},
};

/// Of a level that was checked as one of a range of seeds.
#[derive(Clone, Copy, Serialize)]
pub struct Generated {
    pub seed: Seed,
    pub depth: usize,
    #[serde(skip)]
    pub discarded: u32,
}

/// What `check` has to say about one level.
pub struct Report {
    pub origin: Origin,
    /// It may instead be about a file that keeps the dungeon from loading.
    pub is_level: bool,
    pub generated: Option<Generated>,
    finishable: Option<bool>,
    softlock: Option<bool>,
    pub moves: Option<Moves>,
    is_undecided: bool,
    has_soft_rock: bool,
}

impl Report {
    /// For a level that did not load, or whose dungeon did not.
    pub fn unsolved(origin: Origin) -> Self {
        Self {
            origin,
            is_level: true,
            generated: None,
            finishable: None,
            softlock: None,
            moves: None,
            is_undecided: false,
            has_soft_rock: false,
        }
    }

    /// The share of a dungeon's verdict that falls to one of its levels.
    pub fn new(origin: Origin, world: &World, level: usize, verdict: &Verdict) -> Self {
        let mut report = Self::unsolved(origin);
        let layout = &world.levels()[level];
        let start = Place { level, at: layout.start().at };
        match &verdict.outcome {
            Outcome::Finishable { solution, softlocks } => {
                (report.finishable, report.softlock) = (Some(true), Some(false));
                report.moves = Some(solution.moves_on(level));
                for play in softlocks {
                    if let Some(place) = play.last_place().filter(|place| place.level == level) {
                        report.softlock(play, place);
                    }
                }
            }
            Outcome::Unfinishable { deepest } => {
                (report.finishable, report.softlock) = (Some(false), Some(false));
                match layout.find(&Entry::StairsDown) {
                    _ if level > *deepest => {
                        report.error(start, "no play gets as far as this level", None);
                        return report;
                    }
                    Some(exit) => {
                        report.error(start.moved_to(exit), "no play reaches the exit", None)
                    }
                    None => report.error(
                        start,
                        "the level has no exit",
                        Some("put a '>' where it should end".into()),
                    ),
                }
            }
            Outcome::Undecided { at } if at.level != level => report.is_undecided = true,
            Outcome::Undecided { at } => {
                report.is_undecided = true;
                let message =
                    format!("undecided: the solver gave up here; its limit is {MOVE_LIMIT} moves");
                let help = "this puzzle has too many states: give it fewer switches or shorter timers, or give each lock its own key";
                report.error(*at, &message, Some(help.into()));
            }
        }
        for unreached in verdict.unreached.iter().filter(|it| it.place.level == level) {
            if !report.origin.problems.is_full(Severity::Warning) {
                report.origin.problems.add(Problem::warning(
                    report.origin.span_of(unreached.place.at),
                    describe(unreached, world),
                ));
            }
        }
        report
    }

    /// Adds what `verdict` says of the same dungeon with all its soft rock blasted. No play may
    /// need a blast, since bombs run out, and none may be spoilt by one.
    pub fn add_blasting(&mut self, world: &World, level: usize, verdict: &Verdict) {
        let rock = world.all_soft_rock().find(|rock| rock.level == level);
        let rock = rock.map(|rock| world.place_of(rock));
        self.has_soft_rock = rock.is_some();
        match (&verdict.outcome, rock) {
            (Outcome::Finishable { softlocks, .. }, _) if self.is_ok() => {
                let mut ends = softlocks.iter().filter_map(|it| Some((it, it.last_place()?)));
                if let Some((play, place)) = ends.find(|(_, place)| place.level == level) {
                    self.softlock = Some(true);
                    let message = format!(
                        "softlock: with the soft rock blasted, {}, and the exit can no longer be reached",
                        play.in_words()
                    );
                    self.error(place, &message, None);
                }
            }
            (Outcome::Finishable { .. }, Some(rock)) if self.finishable == Some(false) => {
                let help = "bombs run out, so leave another way";
                self.error(rock, "the exit can be reached only by blasting", Some(help.into()));
            }
            (Outcome::Undecided { at }, _) if self.is_ok() && at.level == level => {
                (self.softlock, self.is_undecided) = (None, true);
                self.error(
                    *at,
                    "undecided: with the soft rock blasted, the solver gave up here",
                    None,
                );
            }
            _ => {}
        }
    }

    fn error(&mut self, place: Place, message: &str, help: Option<String>) {
        self.origin
            .problems
            .add(Problem::error(self.origin.span_of(place.at), message).with_help(help));
    }

    fn softlock(&mut self, play: &Play, place: Place) {
        self.softlock = Some(true);
        let message =
            format!("softlock: {}, and the exit can no longer be reached", play.in_words());
        self.error(place, &message, Some(format!("the moves that lead there: {}", play.moves)));
    }

    pub fn is_ok(&self) -> bool {
        (self.finishable, self.softlock) == (Some(true), Some(false))
    }

    /// Whether nothing is known of it, because of some other file.
    pub fn is_unchecked(&self) -> bool {
        self.finishable.is_none() && !self.is_undecided && !self.origin.problems.has_errors()
    }

    pub fn summary(&self) -> String {
        let result = match (self.finishable, self.softlock, &self.moves) {
            _ if self.is_undecided => "undecided".into(),
            (Some(true), Some(false), Some(moves)) => {
                format!("ok, finishable in {}: {moves}", counted(moves.0.len(), "move"))
            }
            (Some(true), _, Some(moves)) => format!("softlock, though finishable: {moves}"),
            (Some(_), ..) => "cannot be finished".into(),
            _ if self.is_unchecked() => "not checked, since its dungeon does not load".into(),
            _ => "does not load".into(),
        };
        let proviso = if self.has_soft_rock { " (without blasting)" } else { "" };
        printable(&format!("{}{proviso}: {result}", self.origin.label))
    }

    pub fn json(&self) -> Result<String> {
        let problems = self.origin.problems.iter().map(|problem| {
            let position = self
                .origin
                .document
                .as_ref()
                .map(|document| document.line_and_column(problem.span.start));
            let (line, column) = position.unzip();
            JsonProblem {
                line,
                column,
                severity: problem.severity.to_string(),
                message: &problem.message,
                help: problem.help.as_deref(),
            }
        });
        terminal::json(&JsonReport {
            path: &self.origin.label,
            generated: self.generated,
            ok: self.is_ok(),
            finishable: self.finishable,
            softlock: self.softlock,
            moves: self.moves.as_ref().map(Moves::to_string),
            problems: problems.collect(),
        })
    }
}

/// A report on each level, after one on each other file that keeps the dungeon from loading.
pub fn reports(dungeon: Dungeon) -> Vec<Report> {
    if !dungeon.is_loaded() {
        let broken = dungeon.supplements.into_iter().filter(|origin| origin.problems.has_errors());
        let broken = broken.map(|origin| Report { is_level: false, ..Report::unsolved(origin) });
        return broken.chain(dungeon.origins.into_iter().map(Report::unsolved)).collect();
    }
    let world = World::begin_under(dungeon.rules, dungeon.levels);
    let judgement = Judgement::of(&world);
    let report = |(level, origin)| {
        let mut report = Report::new(origin, &world, level, judgement.verdict_on(level));
        judgement.blasted.iter().for_each(|verdict| report.add_blasting(&world, level, verdict));
        report
    };
    dungeon.origins.into_iter().enumerate().map(report).collect()
}

fn describe(Unreached { place, what }: &Unreached, world: &World) -> String {
    let at = place.at;
    match what {
        Missed::Area(cells) => {
            format!("an area of {} at {at} cannot be reached", counted(*cells, "cell"))
        }
        Missed::Key(name) => format!("the {name} key at {at} cannot be reached"),
        Missed::Item(name) => {
            format!("the {} at {at} cannot be reached", world.rules().item(name).title)
        }
        Missed::Boss(kind) => format!(
            "the {} at {at} cannot be reached, and the stairs down are sealed while it lives",
            world.rules().monster(kind).title
        ),
        Missed::Barrier => {
            match world.parts_at(*place).map(|part| part.entry).find(|entry| entry.is_barrier()) {
                Some(Entry::Door { lock: Some(key) }) => {
                    format!("no play brings a key to the {key} lock at {at}")
                }
                barrier => format!(
                    "no play gets through the {} at {at}",
                    barrier.map_or("way", Entry::noun)
                ),
            }
        }
    }
}

#[derive(Serialize)]
struct JsonReport<'a> {
    path: &'a str,
    #[serde(flatten)]
    generated: Option<Generated>,
    ok: bool,
    finishable: Option<bool>,
    softlock: Option<bool>,
    moves: Option<String>,
    problems: Vec<JsonProblem<'a>>,
}

#[derive(Serialize)]
struct JsonProblem<'a> {
    line: Option<usize>,
    column: Option<usize>,
    severity: String,
    message: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    help: Option<&'a str>,
}
