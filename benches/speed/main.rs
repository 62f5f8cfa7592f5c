//! `cargo bench`: each piece of work beside its yardstick, in one run.
//!
//! The seeds come from the clock, so nothing can have been tuned to them. A word after `--` runs
//! only the groups whose names contain it.

mod frames;
mod generating;
mod growth;
mod processes;
mod timing;
mod views;

use std::time::SystemTime;

use emberdeep::random::Seed;

fn main() {
    let seed = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.subsec_micros());
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-')).unwrap_or_default();
    println!("seed {seed}");
    let groups = [
        ("views", views::all as fn(Seed)),
        ("frames", frames::all),
        ("processes", processes::all),
        ("growth", growth::all),
        ("mazes", generating::mazes),
        ("caves", generating::caves),
    ];
    groups.iter().filter(|(name, _)| name.contains(&wanted)).for_each(|(_, run)| run(seed));
}
