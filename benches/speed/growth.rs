//! Every command on a job, on ten times the job, and on a hundred times.

use std::{path::Path, process::Command, time::Instant};

use emberdeep::random::Seed;

/// GNU's, which tells the peak memory of a process.
const TIME: &str = "/usr/bin/time";

/// A command, and the count that its smallest job has. `N` in it is that count, `SIDE` is the side
/// of a square of that area, and `MOVES` is that many moves. Later ones read what earlier ones wrote.
const JOBS: [(&str, u32); 14] = [
    ("generate --seed SEED --style maze --bare --size SIDExSIDE -o bare-N.ron", 40_000),
    ("generate --seed SEED --style maze --size SIDExSIDE -o maze-N.ron", 40_000),
    ("generate --seed SEED --style halls --size SIDExSIDE -o halls-N.ron", 40_000),
    ("generate --seed SEED --depth 7 --style cave --size SIDExSIDE -o cave-N.ron", 40_000),
    ("check halls-N.ron", 40_000),
    ("check cave-N.ron", 40_000),
    ("screenshot halls-N.ron -o view.png", 40_000),
    ("plan halls-N.ron -o plan.png", 40_000),
    ("screenshot --seed SEED --moves MOVES -o walk.gif", 410),
    ("check --seeds 0..N", 10),
    ("playtest --seeds 0..N --verify", 2),
    ("terrain --seed SEED --size SIDExSIDE -o land-N.png", 160_000),
    ("slots land-N.png --force -o slots", 160_000),
    ("cart --seed SEED --print N", 500_000),
];

/// In seconds and in megabytes.
fn cost(folder: &Path, line: &str) -> [f64; 2] {
    let mut command = Command::new(TIME);
    command.args(["-f", "%M", env!("CARGO_BIN_EXE_emberdeep")]).args(line.split(' '));
    let began = Instant::now();
    let ran = command.current_dir(folder).output().expect("it starts");
    let (seconds, told) = (began.elapsed().as_secs_f64(), String::from_utf8_lossy(&ran.stderr));
    assert!(ran.status.success(), "{line}: {told}");
    let kilobytes: f64 =
        told.lines().last().and_then(|it| it.parse().ok()).expect("it is a number");
    [seconds, kilobytes / 1000.0]
}

pub fn all(seed: Seed) {
    if !Path::new(TIME).exists() {
        return println!("Install GNU time to measure growth.");
    }
    let folder = tempfile::tempdir().expect("a temporary folder");
    for (job, least) in JOBS {
        let costs = [least, 10 * least, 100 * least].map(|count| {
            let line = (job.replace("SEED", &seed.to_string()).replace('N', &count.to_string()))
                .replace("SIDE", &(count.isqrt() | 1).to_string())
                .replace("MOVES", &"qe".repeat(count.min(100_000) as usize / 2));
            let [seconds, megabytes] = cost(folder.path(), &line);
            format!("{:>9.0} ms {megabytes:>5.0} MB", seconds * 1e3)
        });
        println!("{} {job}, N from {least}", costs.concat());
    }
}
