use std::{
    ops::Range,
    path::{Path, PathBuf},
    time::Instant,
};

use anyhow::{Result, bail};
use clap::{ArgGroup, Args};

use super::{
    report::{self, Generated, Report},
    source::parse_seeds,
    terminal::{self, counted},
};
use crate::{
    generate::{Order, Proved},
    platform::{Dungeon, Origin},
    random::Seed,
};

/// Seeds are checked this many at a time.
const BATCH: usize = 128;

/// Validate maps, and prove that they can be finished
#[derive(Args)]
#[command(
    group = ArgGroup::new("levels").args(["paths", "seeds"]).required(true),
    after_help = "\
The exit status is 1 unless every level loads, can be finished and has no softlock.

Examples:
  emberdeep check maps/gatehouse.ron maps/old-mine
  emberdeep check level.ron --json
  emberdeep check --seeds 0..1000"
)]
pub struct Check {
    /// Map files and dungeon folders
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Every depth of the seeds from A up to but not including B
    #[arg(long, value_name = "A..B", value_parser = parse_seeds)]
    seeds: Option<Range<u64>>,
    /// Print one JSON object for each level
    #[arg(long)]
    json: bool,
}

#[derive(Default)]
struct Tally {
    levels: usize,
    failed: usize,
    /// Other than levels.
    broken_files: usize,
    discarded: usize,
}

impl Tally {
    fn add(&mut self, report: &Report) {
        self.levels += usize::from(report.is_level);
        self.failed += usize::from(report.is_level && !report.is_ok() && !report.is_unchecked());
        self.broken_files += usize::from(!report.is_level);
        self.discarded += report.generated.map_or(0, |it| it.discarded as usize);
    }

    fn verdict(&self) -> Result<()> {
        let levels = format!("{} of {}", self.failed, counted(self.levels, "level"));
        let files = counted(self.broken_files, "supporting file");
        match (self.failed, self.broken_files) {
            (0, 0) => Ok(()),
            (_, 0) => bail!("{levels} failed the check"),
            (0, _) => bail!("{files} failed the check"),
            _ => bail!("{levels} and {files} failed the check"),
        }
    }
}

impl Check {
    pub fn run(self) -> Result<()> {
        let mut tally = Tally::default();
        self.check_all(&mut tally).map_err(terminal::cut_short)?;
        tally.verdict()
    }

    fn check_all(&self, tally: &mut Tally) -> Result<()> {
        self.paths.iter().try_for_each(|path| self.print(&check_path(path), tally))?;
        self.seeds.clone().map_or(Ok(()), |seeds| self.check_seeds(seeds, tally))
    }

    fn check_seeds(&self, seeds: Range<u64>, tally: &mut Tally) -> Result<()> {
        let began = Instant::now();
        let check = |seed| Vec::from_iter(check_seed(seed as Seed));
        terminal::in_batches(seeds, BATCH, "seeds", check, |reports| self.print(&reports, tally))?;
        let seconds = began.elapsed().as_secs_f64();
        let (rate, discarded) = (tally.levels as f64 / seconds, counted(tally.discarded, "draft"));
        terminal::tell(&format!(
            "{seconds:.1} s, {rate:.0} levels a second, {discarded} discarded"
        ));
        if !self.json {
            let levels = counted(tally.levels, "level");
            terminal::say(&format!("{levels} checked, {} unsound", tally.failed))?;
        }
        Ok(())
    }

    /// Of a range of seeds, only the levels with something wrong are worth a line of text.
    fn print(&self, reports: &[Report], tally: &mut Tally) -> Result<()> {
        for report in reports {
            tally.add(report);
            if self.json {
                terminal::say(&report.json()?)?;
                continue;
            }
            report.origin.rendered().for_each(|problem| terminal::tell(&problem));
            if report.generated.is_none() || !report.is_ok() {
                terminal::say(&report.summary())?;
            }
        }
        Ok(())
    }
}

fn check_path(path: &Path) -> Vec<Report> {
    let dungeon = Dungeon::open(path);
    let sound = dungeon.supplements.iter().filter(|origin| !origin.problems.has_errors());
    sound.flat_map(Origin::rendered).for_each(|warning| terminal::tell(&warning));
    report::reports(dungeon)
}

fn check_seed(seed: Seed) -> impl Iterator<Item = Report> {
    (1..).zip(Order::campaign(seed)).map(move |(depth, order)| {
        let Proved { world, verdict, discarded } = order.proved();
        let origin = Origin::named(format!("seed {seed}, depth {depth}"));
        let mut report = Report::new(origin, &world, 0, &verdict);
        report.generated = Some(Generated { seed, depth, discarded });
        report
    })
}
