//! Whole commands, from start to exit.

use std::{fs, path::Path, process::Command};

use emberdeep::random::Seed;

use crate::timing::{race, report, time};

const DOOM: &str = "/usr/games/chocolate-doom";
const WAD: &str = "/usr/share/games/doom/freedoom1.wad";
/// A header for the first map with one player, one tic in which nothing is pressed, and the end mark.
const ONE_TIC_DEMO: [u8; 18] = [109, 2, 1, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0x80];

fn run(folder: &Path, line: &str) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_emberdeep"));
    let ran = command.args(line.split(' ')).current_dir(folder).output();
    assert!(ran.as_ref().is_ok_and(|it| it.status.success()), "{line}: {ran:?}");
}

fn run_doom(folder: &Path) {
    let mut command = Command::new(DOOM);
    command
        .args(["-iwad", WAD, "-window", "-nosound", "-nogui", "-timedemo", "one"])
        .current_dir(folder);
    command.env("SDL_VIDEODRIVER", "dummy").env("HOME", folder).env("XDG_DATA_HOME", folder);
    let told = command.output().expect("it starts").stderr;
    assert!(String::from_utf8_lossy(&told).contains("timed "), "the demo did not play");
}

pub fn all(seed: Seed) {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let folder = folder.path();
    let screenshot = |_| run(folder, "screenshot --seed 7 -o view.png");
    if Path::new(DOOM).exists() && Path::new(WAD).exists() {
        fs::write(folder.join("one.lmp"), ONE_TIC_DEMO).expect("the folder is writable");
        let [ours, doom] = race(31, 1, screenshot, |_| run_doom(folder));
        report("screenshot --seed 7", ours, Some(("Chocolate Doom on a one-tic demo", doom)));
    } else {
        println!("Install chocolate-doom and freedoom for a yardstick.");
        report("screenshot --seed 7", time(31, 1, screenshot), None);
    }
    let any = |call| {
        run(
            folder,
            &format!(
                "screenshot --seed {} --depth {} -o view.png",
                seed as usize + call,
                1 + call % 12
            ),
        )
    };
    report("screenshot, any seed and depth", time(49, 1, any), None);
    let rate = |line: String, count: f64| count * 1e6 / time(3, 1, |_| run(folder, &line));
    println!(
        "check: {:.0} levels a second",
        rate(format!("check --seeds {seed}..{}", seed + 500), 6000.0)
    );
    println!(
        "playtest: {:.1} games a second",
        rate(format!("playtest --seeds {seed}..{}", seed + 16), 16.0)
    );
}
