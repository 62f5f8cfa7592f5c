use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::{
    generate::{GENERATOR_VERSION, Order, Style},
    platform,
    random::Seed,
};

/// Write a generated level as a map to edit
#[derive(Args)]
#[command(after_help = "\
Examples:
  emberdeep generate --seed 7 --depth 4 -o sluices.ron
  emberdeep generate --seed 7 --style maze --size 31x20 --bare")]
pub struct Generate {
    /// The dungeon's seed, from 0 to 4294967295
    #[arg(long, value_name = "N")]
    seed: Seed,
    /// Which of its levels, from 1 to 12
    #[arg(long, value_name = "D", default_value_t = 1)]
    depth: u32,
    /// maze, halls or cave [default: that of the depth]
    #[arg(long)]
    style: Option<Style>,
    /// The grid's width and height, each from 5 to 4096 [default: that of the depth]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<(u32, u32)>,
    /// Only walls, floor, the start and the exit
    #[arg(long)]
    bare: bool,
    /// The file to write, or - for standard output
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

pub(super) fn parse_size(text: &str) -> Result<(u32, u32), &'static str> {
    let size = |(width, height): (&str, &str)| {
        Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
    };
    text.split_once(['x', 'X']).and_then(size).ok_or("expected a width and a height, such as 31x21")
}

impl Generate {
    pub fn run(self) -> Result<()> {
        let Self { seed, depth, .. } = self;
        let order = Order::new(seed, depth)?;
        let order = self.style.map_or(order, |style| order.with_style(style));
        let order =
            self.size.map_or(Ok(order), |(width, height)| order.with_size(width, height))?;
        let map = if self.bare { order.bare() } else { order.level().into_map() };
        let text =
            format!("// Seed {seed}, depth {depth}, generator version {GENERATOR_VERSION}.\n{map}");
        platform::write_text(&self.output, &text, self.force)
    }
}
