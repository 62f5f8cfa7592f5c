//! The arguments that choose a dungeon and a place in it.

use std::{path::PathBuf, sync::Arc};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use rand::{TryRng, rngs::SysRng};
use rayon::prelude::*;

use super::report;
use crate::{
    game::World,
    generate::Order,
    grid::{Direction, Pos, Pose},
    map::{Footing, Level},
    platform::{Dungeon, Origin},
    random::Seed,
    ui::Provenance,
    view::MapTextures,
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
}

fn parse_cell(text: &str) -> Result<Pos, &'static str> {
    let cell =
        |(x, y): (&str, &str)| Some(Pos::new(x.trim().parse().ok()?, y.trim().parse().ok()?));
    text.split_once(',').and_then(cell).ok_or("expected a column and a row, such as 3,5")
}

/// A seed that had to be drawn is told, so that it can be asked for again.
pub fn seed_or_random(seed: Option<Seed>) -> Result<Seed> {
    let draw = || SysRng.try_next_u32().inspect(|seed| report::tell(&format!("seed {seed}")));
    seed.map_or_else(draw, Ok).context("cannot draw a random seed; give one with --seed")
}

/// How much of a seed's dungeon is needed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    OneLevel,
    Whole,
}

pub struct Opened {
    /// The dungeon's name, or its seed.
    pub title: Option<String>,
    pub levels: Arc<[Level]>,
    /// The one that `--depth` chose.
    pub level: usize,
    pub textures: MapTextures,
    pub provenance: Provenance,
    pub inputs: Vec<PathBuf>,
}

impl Source {
    /// With neither a path nor a seed, a seed is drawn at random and told.
    pub fn open(&self, extent: Extent) -> Result<Opened> {
        let depth = self.depth.unwrap_or(1);
        let Some(path) = &self.path else { return self.generate(depth, extent) };
        let dungeon = Dungeon::open(path);
        dungeon.all_origins().flat_map(Origin::rendered).for_each(|problem| report::tell(&problem));
        ensure!(dungeon.is_loaded(), "{} did not load", path.display());
        let count = dungeon.levels.len();
        let levels = report::counted(count, "level");
        ensure!(
            (1..=count).contains(&(depth as usize)),
            "there is no depth {depth}: {} has {levels}",
            path.display()
        );
        let Dungeon { name, levels, textures, inputs, .. } = dungeon;
        Ok(Opened {
            title: name,
            levels: levels.into(),
            level: depth as usize - 1,
            textures,
            provenance: Provenance::default(),
            inputs,
        })
    }

    fn generate(&self, depth: u32, extent: Extent) -> Result<Opened> {
        let seed = seed_or_random(self.seed)?;
        let (order, above) = (Order::new(seed, depth)?, depth as usize - 1);
        let (levels, level, skipped): (Vec<Level>, _, _) = match extent {
            Extent::OneLevel => (vec![order.level()], 0, above),
            Extent::Whole => (
                Vec::from_iter(Order::campaign(seed)).into_par_iter().map(Order::level).collect(),
                above,
                0,
            ),
        };
        let provenance = Provenance { seed: Some(seed), skipped };
        Ok(Opened {
            title: provenance.seed_label(),
            levels: levels.into(),
            level,
            textures: MapTextures::new(),
            provenance,
            inputs: Vec::new(),
        })
    }
}

impl Opened {
    pub fn world(&self, stance: &Stance) -> Result<World> {
        let level = &self.levels[self.level];
        let (start, size) = (level.start(), level.bounds());
        let at = stance.at.unwrap_or(start.at);
        ensure!(
            size.contains(at),
            "--at {at} is outside the level, which is {}x{}",
            size.width,
            size.height
        );
        let usual_facing = || level.map().facing.unwrap_or_else(|| level.way_out(at));
        let world = World::new(
            self.levels.clone(),
            self.level,
            Pose { at, facing: stance.facing.unwrap_or_else(usual_facing) },
        );
        let nearest = || level.nearest_standing_room(at);
        match level.footing(at) {
            Footing::Floor => Ok(world),
            Footing::Wall => {
                bail!("--at {at} is inside a wall; the nearest open cell is {}", nearest())
            }
            Footing::Obstacle => bail!(
                "--at {at} is taken by a pillar or a chest; the nearest open cell is {}",
                nearest()
            ),
        }
    }
}
