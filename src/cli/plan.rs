use std::path::PathBuf;

use anyhow::Result;
use clap::{ArgGroup, Args};

use super::source::{Extent, Source};
use crate::{platform, solve, ui};

/// Draw a level from above, with its wiring and its solution
#[derive(Args)]
#[command(
    group = ArgGroup::new("dungeon").args(["path", "seed"]).required(true),
    after_help = "\
Examples:
  emberdeep plan maps/gatehouse.ron -o plan.png
  emberdeep plan --seed 7 --depth 6 -o plan.png"
)]
pub struct Plan {
    #[command(flatten)]
    source: Source,
    /// The PNG to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Write it even over an input, or a file that Emberdeep did not draw
    #[arg(long)]
    force: bool,
}

impl Plan {
    pub fn run(self) -> Result<()> {
        let opened = self.source.open(Extent::OneLevel)?;
        let world = opened.venture.world();
        let picture =
            ui::plan(&world, opened.level, &solve::check(&world), &opened.venture.provenance);
        platform::write_png(&self.output, &picture.to_png(1)?, &opened.inputs(), self.force)
    }
}
