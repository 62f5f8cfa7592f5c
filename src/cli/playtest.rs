use std::{collections::BTreeMap, ops::Range, path::PathBuf};

use anyhow::{Context, Result};
use clap::{ArgGroup, Args};
use serde::Serialize;

use super::{
    replay,
    source::{Extent, Source, Stance, parse_seeds},
    terminal::{self, counted},
};
use crate::{
    bot::{self, Fate, Tactics},
    game::Difficulty,
    platform,
    random::Seed,
    rules::Name,
    stored::{Recording, Reel, Snapshot},
};

/// Games are played this many at a time.
const BATCH: usize = 16;

/// Let the bot play, with no display, and report where parties die
#[derive(Args)]
#[command(
    group = ArgGroup::new("dungeons").args(["path", "seed", "seeds"]).required(true),
    after_help = "\
A lost game is a result, so the exit status is 0. With --verify, any drift makes it 1.

Examples:
  emberdeep playtest --seeds 0..200
  emberdeep playtest --seeds 0..20 --verify
  emberdeep playtest maps/tutorial --games 20 --difficulty hard
  emberdeep playtest --seed 7 --record game.rec"
)]
pub struct Playtest {
    #[command(flatten)]
    source: Source,
    /// A game on each seed from A up to but not including B
    #[arg(long, value_name = "A..B", value_parser = parse_seeds, conflicts_with_all = ["games", "record"])]
    seeds: Option<Range<u64>>,
    /// Play this many games on the one dungeon, each with other dice
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// easy, normal or hard
    #[arg(long, value_name = "HOW", default_value = "normal")]
    difficulty: Difficulty,
    /// Four heroes, front rank first, such as hedda,tamsk,idris,zofie
    #[arg(long, value_name = "HEROES", value_parser = parse_party)]
    party: Option<[Name; 4]>,
    /// Only walk and attack: no spells, items, gear, levels, rest or dodging
    #[arg(long)]
    plain: bool,
    /// Write the game as a recording for `replay`; - is standard output
    #[arg(long, value_name = "FILE", conflicts_with = "games")]
    record: Option<PathBuf>,
    /// Record each game in memory, read it back and check it as `replay --verify` does
    #[arg(long)]
    verify: bool,
    /// Write the recording even over a file that exists
    #[arg(long)]
    force: bool,
    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
}

fn parse_party(text: &str) -> Result<[Name; 4], String> {
    let names: Vec<Name> = text.split(',').map(|name| name.trim().into()).collect();
    let is_twice = (1..names.len()).any(|index| names[..index].contains(&names[index]));
    names
        .try_into()
        .ok()
        .filter(|_| !is_twice)
        .ok_or_else(|| "expected four different heroes".into())
}

#[derive(Serialize)]
struct Outcome {
    seed: Option<Seed>,
    won: bool,
    depth: usize,
    /// `won`, `killed`, `perished`, `fell out` or `stuck`.
    fate: &'static str,
    killer: Option<Name>,
    #[serde(skip)]
    killer_title: Option<String>,
    at: (i32, i32),
    level: usize,
    slain: u32,
    falls: u32,
    ticks: u64,
    commands: u64,
}

impl Outcome {
    fn ending(&self) -> String {
        self.killer_title
            .as_ref()
            .map_or(self.fate.into(), |title| format!("killed by the {title}"))
    }
}

impl Playtest {
    pub fn run(self) -> Result<()> {
        self.play_all()
            .map_err(|error| if self.verify { terminal::cut_short(error) } else { error })
    }

    fn play_all(&self) -> Result<()> {
        let games = self.seeds.clone().unwrap_or(0..self.games.into());
        let opened = self.seeds.is_none().then(|| self.source.open(Extent::Whole)).transpose()?;
        let play = |game: u64| {
            let seeded = || {
                Source { seed: Some(game as Seed), path: None, ..self.source }.open(Extent::Whole)
            };
            let opened = opened.clone().map_or_else(seeded, Ok)?;
            let nth = if self.seeds.is_some() { 0 } else { game as u32 };
            let start =
                opened.begin(&Stance::default(), self.party.as_ref(), self.difficulty, nth)?;
            self.play(start).with_context(|| match self.seeds {
                Some(_) => format!("seed {game}"),
                None => format!("game {}", game + 1),
            })
        };
        let mut endings: BTreeMap<(bool, usize), BTreeMap<String, usize>> = BTreeMap::new();
        terminal::in_batches(games.clone(), BATCH, "games", play, |outcome| {
            let outcome = outcome?;
            let causes = endings.entry((outcome.won, outcome.depth)).or_default();
            *causes.entry(outcome.ending()).or_default() += 1;
            self.print(&outcome)
        })?;
        if !self.json && games.end - games.start > 1 {
            summarise(&endings)?;
        }
        Ok(())
    }

    fn play(&self, start: Snapshot) -> Result<Outcome> {
        let mut reel = (self.record.is_some() || self.verify).then(|| Reel::begin(&start));
        let Snapshot { mut game, provenance, .. } = start;
        let tactics = if self.plain { Tactics::Plain } else { Tactics::Full };
        let trial = bot::trial(&mut game, tactics, |command, events| {
            reel.iter_mut().for_each(|(reel, text)| *text += &reel.step(command, events))
        });
        if let Some((reel, text)) = reel {
            self.keep(&(text + &reel.end()))?;
        }
        let (place, company) = (game.world().party().place, game.company());
        let won = trial.fate == Fate::Won;
        let (fate, killer) = match trial.fate {
            Fate::Won => ("won", None),
            Fate::Killed(kind) => ("killed", Some(kind)),
            Fate::Perished => ("perished", None),
            Fate::FellOut => ("fell out", None),
            Fate::Stuck => ("stuck", None),
        };
        Ok(Outcome {
            seed: provenance.seed.map(|(seed, _)| seed),
            won,
            depth: provenance.depth(place.level),
            fate,
            killer_title: killer.as_ref().map(|kind| game.rules().monster(kind).title.clone()),
            killer,
            at: place.at.into(),
            level: company.earned_level(game.rules()),
            slain: company.slain,
            falls: trial.falls,
            ticks: game.world().clock(),
            commands: trial.commands,
        })
    }

    /// It is written first, so that one which fails to verify can be looked into.
    fn keep(&self, recording: &str) -> Result<()> {
        if let Some(path) = &self.record {
            platform::write_text(path, recording, self.force)?;
        }
        if self.verify {
            let verify = || replay::verify(&Recording::read(recording)?);
            verify().context("its recording does not verify")?;
        }
        Ok(())
    }

    fn print(&self, outcome: &Outcome) -> Result<()> {
        let Outcome { seed, depth, at: (x, y), level, ticks, .. } = outcome;
        let line = match self.json {
            true => terminal::json(outcome)?,
            false => format!(
                "{}{} at {x},{y} of depth {depth}, at level {level}, after {ticks} ticks",
                seed.map_or_default(|seed| format!("seed {seed}: ")),
                outcome.ending()
            ),
        };
        terminal::say_beside(self.record.as_deref(), &line)
    }
}

/// `endings` counts the games by whether they were won, at what depth they ended, and how.
fn summarise(endings: &BTreeMap<(bool, usize), BTreeMap<String, usize>>) -> Result<()> {
    let (mut games, mut won) = (0, 0);
    terminal::say("")?;
    for (&(is_won, depth), causes) in endings {
        let count: usize = causes.values().sum();
        (games, won) = (games + count, won + if is_won { count } else { 0 });
        let causes: Vec<String> =
            causes.iter().map(|(cause, times)| format!("{times} {cause}")).collect();
        if !is_won {
            terminal::say(&format!("depth {depth:2}: {}", causes.join(", ")))?;
        }
    }
    let percent = (100 * won + games / 2) / games;
    terminal::say(&format!("won {won} of {} ({percent}%)", counted(games, "game")))
}
