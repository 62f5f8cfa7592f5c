//! The arguments that choose a dungeon and a place in it.

use std::{ops::Range, path::PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;

use super::terminal;
use crate::{
    game::{Company, Difficulty, Event, Hero, Place},
    generate::Order,
    grid::{Direction, Pos, Pose},
    map::Footing,
    platform::{self, Dungeon, Origin, Trace},
    random::Seed,
    rules::Name,
    stored::Snapshot,
    text::suggestion,
    venture::Venture,
};

#[derive(Args, Default)]
pub struct Source {
    /// A map file, or a dungeon folder
    #[arg(value_name = "SOURCE", conflicts_with = "seed")]
    pub path: Option<PathBuf>,
    /// The seed of a generated dungeon, from 0 to 4294967295
    #[arg(long, value_name = "N")]
    pub seed: Option<Seed>,
    /// Which level of the seed or the dungeon folder, from 1
    #[arg(long, value_name = "D")]
    pub depth: Option<u32>,
}

#[derive(Args, Default)]
pub struct Stance {
    /// The cell to stand on, counting columns and rows from 0 [default: the start]
    #[arg(long, value_name = "X,Y", value_parser = parse_cell, allow_hyphen_values = true)]
    at: Option<Pos>,
    /// The way to face: north, east, south or west
    #[arg(long, value_name = "WAY")]
    facing: Option<Direction>,
    /// Leave out the monsters that are on no plate or pit, so that the moves of `check` can be followed
    #[arg(long)]
    peaceful: bool,
}

fn parse_cell(text: &str) -> Result<Pos, &'static str> {
    let cell =
        |(x, y): (&str, &str)| Some(Pos::new(x.trim().parse().ok()?, y.trim().parse().ok()?));
    text.split_once(',').and_then(cell).ok_or("expected a column and a row, such as 3,5")
}

/// A seed that had to be drawn is told, so that it can be asked for again.
pub fn seed_or_random(seed: Option<Seed>) -> Seed {
    seed.unwrap_or_else(|| {
        let seed = platform::random_seed();
        terminal::tell(&format!("seed {seed}"));
        seed
    })
}

pub fn parse_seeds(text: &str) -> Result<Range<u64>, &'static str> {
    let range =
        |(first, end): (&str, &str)| Some(first.trim().parse().ok()?..end.trim().parse().ok()?);
    match text.split_once("..").and_then(range) {
        None => Err("expected a range such as 0..1000"),
        Some(range) if range.is_empty() => Err("the range is empty, since its end is not included"),
        Some(range) if range.end > u64::from(Seed::MAX) + 1 => Err("the last seed is 4294967295"),
        Some(range) => Ok(range),
    }
}

/// How much of a dungeon is needed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    /// Of a seed, only the chosen level.
    OneLevel,
    Whole,
}

#[derive(Clone)]
pub struct Opened {
    pub venture: Venture,
    /// The one that `--depth` chose.
    pub level: usize,
    /// `None` for a seed.
    pub trace: Option<Trace>,
}

impl Source {
    /// With neither a path nor a seed, a seed is drawn at random and told.
    pub fn open(&self, extent: Extent) -> Result<Opened> {
        let depth = self.depth.unwrap_or(1);
        let Some(path) = &self.path else { return self.generate(depth, extent) };
        let dungeon = Dungeon::open(path);
        dungeon
            .all_origins()
            .flat_map(Origin::rendered)
            .for_each(|problem| terminal::tell(&problem));
        let venture =
            dungeon.venture().with_context(|| format!("{} did not load", path.display()))?;
        let count = dungeon.levels.len();
        let levels = terminal::counted(count, "level");
        ensure!(
            (1..=count).contains(&(depth as usize)),
            "there is no depth {depth}: {} has {levels}",
            path.display()
        );
        Ok(Opened { venture, level: depth as usize - 1, trace: Some(dungeon.trace) })
    }

    fn generate(&self, depth: u32, extent: Extent) -> Result<Opened> {
        let seed = seed_or_random(self.seed);
        let (order, above) = (Order::new(seed, depth)?, depth as usize - 1);
        let (venture, level) = match extent {
            Extent::OneLevel => (Venture::generated(seed, vec![order], above), 0),
            Extent::Whole => (Venture::campaign(seed), above),
        };
        Ok(Opened { venture, level, trace: None })
    }
}

impl Opened {
    pub fn inputs(&self) -> Vec<PathBuf> {
        self.trace.as_ref().map_or_default(Trace::inputs)
    }

    /// A game with the usual party, or with `recruits`. Each `game` of one dungeon has other dice.
    pub fn begin(
        &self,
        stance: &Stance,
        recruits: Option<&[Name; 4]>,
        difficulty: Difficulty,
        game: u32,
    ) -> Result<Snapshot> {
        let rules = &self.venture.rules;
        if let Some(unknown) =
            recruits.into_iter().flatten().find(|it| !rules.heroes.recruits.contains_key(*it))
        {
            let help = suggestion(unknown, rules.heroes.recruits.keys().map(|name| &**name));
            bail!("there is no hero {:?}; {}", &**unknown, help.unwrap_or_default());
        }
        let heroes =
            recruits.unwrap_or(&rules.heroes.usual).each_ref().map(|it| Hero::new(it, rules));
        let luck = self.venture.provenance.seed.map_or(0, |(seed, _)| seed).wrapping_add(game);
        let company = Company::new(heroes, difficulty, luck);
        let mut start = self.venture.begin(self.level, self.pose(stance)?, company);
        let absent = if stance.peaceful { start.game.world().roamers() } else { Vec::new() };
        start.game.apply(&Vec::from_iter(
            absent.into_iter().map(|from| Event::MonsterGone { from, fell: false }),
        ));
        Ok(start)
    }

    fn pose(&self, stance: &Stance) -> Result<Pose> {
        let level = &self.venture.levels[self.level];
        stance.at.map_or(Ok(()), |at| self.ensure_open(at, stance.peaceful))?;
        let at = stance.at.unwrap_or(level.start().at);
        let facing = stance.facing.or(level.map().facing).unwrap_or_else(|| level.way_out(at));
        Ok(Pose { at, facing })
    }

    /// The party may be put only where it could step.
    fn ensure_open(&self, at: Pos, is_peaceful: bool) -> Result<()> {
        let level = &self.venture.levels[self.level];
        let size = level.bounds();
        ensure!(
            size.contains(at),
            "--at {at} is outside the level, which is {}x{}",
            size.width,
            size.height
        );
        let world = self.venture.world();
        let absent = if is_peaceful { world.roamers() } else { Vec::new() };
        let (world, place) = (world.without_monsters(absent), Place { level: self.level, at });
        let hindrance = match (level.footing(at), world.barrier(place), world.monster(place)) {
            (Footing::Wall, ..) => "inside a wall".into(),
            (Footing::Obstacle, ..) => "taken by a pillar or a chest".into(),
            (_, Some(barrier), _) => format!("barred by the {}", barrier.entry.noun()),
            (.., Some(mob)) => format!("taken by the {}", world.kind_of(mob).title),
            (Footing::Floor, None, None) => return Ok(()),
        };
        let open = size.cells().filter(|&cell| world.can_enter(place.moved_to(cell)));
        let nearest = open.min_by_key(|cell| cell.distance(at)).unwrap_or(level.start().at);
        bail!("--at {at} is {hindrance}; the nearest open cell is {nearest}")
    }
}
