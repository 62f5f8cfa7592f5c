use std::io::{self, BufWriter, Write};

use anyhow::Result;
use clap::Args;

use super::{play, source::seed_or_random};
use crate::{
    platform,
    random::Seed,
    track::{Lane, Track},
};

/// Ride the endless mine-cart track, or print it
#[derive(Args)]
#[command(after_help = "\
Examples:
  emberdeep cart
  emberdeep cart --seed 7
  emberdeep cart --seed 7 --print 60")]
pub struct Cart {
    /// The track's seed, from 0 to 4294967295 [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,
    /// Open no window, and print this much of the left lane, then of the right, with X for an obstacle
    #[arg(long, value_name = "COLUMNS")]
    print: Option<u64>,
}

impl Cart {
    pub fn run(self) -> Result<()> {
        let seed = seed_or_random(self.seed);
        let Some(columns) = self.print else {
            let mut app = play::app()?;
            app.ride(seed);
            return platform::play(app, &play::window_title(None));
        };
        Ok(print(&Track::new(seed), columns)?)
    }
}

/// Makes the track anew for each lane, so that none of it need be kept.
fn print(track: &Track, columns: u64) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for lane in Lane::BOTH {
        for (_, column) in (0..columns).zip(track.clone()) {
            out.write_all(if column.blocks(lane) { b"X" } else { b"." })?;
        }
        writeln!(out)?;
    }
    out.flush()
}
