//! The real window, driven by `xdotool` and read back with ImageMagick's `import`.
//!
//! These need an X display to themselves, so plain `cargo test` skips them:
//!
//! ```sh
//! xvfb-run -a -s '-screen 0 1400x900x24' cargo test --test window -- --ignored --test-threads 1
//! ```
#![cfg(target_os = "linux")]

use std::{
    fs,
    path::Path,
    process::{Child, Command},
    thread::sleep,
    time::Duration,
};

use emberdeep::{
    gfx,
    platform::Home,
    ui::{Among, Host},
};
use image::RgbaImage;
use tempfile::TempDir;

const MAP: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/maps/gallery.ron");

fn output(program: &str, arguments: &str) -> Vec<u8> {
    let output = Command::new(program).args(arguments.split_whitespace()).output().expect(program);
    assert!(output.status.success(), "{program} {arguments}: {output:?}");
    output.stdout
}

/// Waits for something that the game does in its own time.
#[track_caller]
fn eventually(what: &str, mut has_happened: impl FnMut() -> bool) {
    let pause = |_: &u32| sleep(Duration::from_millis(50));
    assert!((0..300).inspect(pause).any(|_| has_happened()), "gave up waiting for {what}");
}

/// The game, with its data in `folder`, and its window, which has the focus.
fn launch(folder: &Path, arguments: &[&str]) -> (Child, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_emberdeep"));
    // An input method that is not running must not bring the window down.
    command
        .args(arguments)
        .current_dir(folder)
        .env("EMBERDEEP_DATA", folder)
        .env("XMODIFIERS", "@im=ibus");
    let game = command.spawn().unwrap();
    let mut window = String::new();
    eventually("a window", || {
        let search = Command::new("xdotool")
            .args(["search", "--onlyvisible", "--name", "Emberdeep"])
            .output();
        window = String::from_utf8(search.unwrap().stdout).unwrap();
        let focus = Command::new("xdotool").args(["windowfocus", "--sync", window.trim()]).output();
        !window.is_empty() && focus.unwrap().status.success()
    });
    (game, window)
}

struct Running {
    game: Child,
    window: String,
    folder: TempDir,
}

impl Running {
    fn start() -> Self {
        let folder = TempDir::new().unwrap();
        // With no flicker, the picture comes round to that of a screenshot once a second.
        fs::write(folder.path().join("settings.ron"), "(flashes: false, muted: true)").unwrap();
        let (game, window) = launch(folder.path(), &["play", MAP]);
        Self { game, window, folder }
    }

    /// Kills the game, and starts it again at the title screen.
    fn restart(&mut self) {
        self.game.kill().unwrap();
        self.game.wait().unwrap();
        (self.game, self.window) = launch(self.folder.path(), &[]);
    }

    fn click(&self, x: u32, y: u32) {
        output(
            "xdotool",
            &format!(
                "mousemove --window {} {x} {y} sleep .1 mousedown 1 sleep .15 mouseup 1 sleep .1",
                self.window
            ),
        );
    }

    /// Waits until the window shows, at `scale` and `corner`, the frame that `moves` lead to.
    /// The log is not compared, because the window's also has the solver's verdict.
    #[track_caller]
    fn shows(&self, moves: &str, scale: u32, (left, top): (u32, u32)) {
        let path = self.folder.path().join("expected.png");
        let line =
            format!("screenshot {MAP} --ui --scale {scale} --moves={moves} -o {}", path.display());
        output(env!("CARGO_BIN_EXE_emberdeep"), &line);
        let expected = gfx::decode(&fs::read(path).unwrap()).unwrap();
        eventually(&format!("the frame after `{moves}`"), || {
            let shown: RgbaImage =
                gfx::decode(&output("import", &format!("-window {} png24:-", self.window)))
                    .unwrap();
            let is_log = |x, y| x / scale < 200 && y / scale >= 150;
            expected.enumerate_pixels().all(|(x, y, pixel)| {
                is_log(x, y) || shown.get_pixel_checked(left + x, top + y) == Some(pixel)
            })
        });
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.game.kill();
        _ = self.game.wait();
    }
}

#[test]
#[ignore = "needs a display"]
fn keys_walk_the_party_and_no_quick_tap_is_lost() {
    let running = Running::start();
    running.shows("", 3, (0, 0));
    output("xdotool", "key w Left space Up Down Right d a");
    running.shows("wquwseda", 3, (0, 0));
    output("xdotool", &format!("key --delay 0 {}", "w ".repeat(19) + &"e ".repeat(41)));
    running.shows(&format!("wquwseda{}{}", "w".repeat(19), "e".repeat(41)), 3, (0, 0));
}

#[test]
#[ignore = "needs a display"]
fn clicks_land_where_they_should_after_a_resize() {
    let running = Running::start();
    running.click(236 * 3, 166 * 3);
    running.shows("w", 3, (0, 0));
    for size in ["1 1", "801 555"] {
        output("xdotool", &format!("windowsize --sync {} {size} sleep .2", running.window));
    }
    running.shows("w", 2, (80, 77));
    running.click(80 + 2 * 207, 77 + 2 * 158);
    running.click(80 + 2 * 207 - 1, 77 + 2 * 158);
    running.click(80 + 2 * 100, 77 + 2 * 60);
    running.shows("wqu", 2, (80, 77));
}

#[test]
#[ignore = "needs a display"]
fn f12_takes_a_fresh_name_each_time_and_quitting_saves() {
    let mut running = Running::start();
    let file = |number| running.folder.path().join(format!("emberdeep-00{number}.png"));
    fs::write(file(1), "mine").unwrap();
    output("xdotool", "key w F12 F12 Escape Up Up Return");
    eventually("the game to end", || {
        running.game.try_wait().unwrap().is_some_and(|status| status.success())
    });
    let runs = Vec::from_iter(fs::read_dir(running.folder.path().join("runs")).unwrap());
    assert!(runs[0].as_ref().unwrap().path().join("quit.save").is_file());
    assert_eq!(fs::read(file(1)).unwrap(), b"mine");
    assert_eq!(
        [2, 3].map(|number| gfx::decode(&fs::read(file(number)).unwrap()).unwrap().width()),
        [1280; 2]
    );
}

#[test]
#[ignore = "needs a display"]
fn a_kill_while_saving_loses_no_run() {
    let mut running = Running::start();
    let (mut home, mut saved_at) = (Home::at(running.folder.path().to_owned()), 0);
    for kill in 0..std::env::var("KILLS").map_or(8, |it| it.parse().unwrap()) {
        // Enter is Continue at the title. The game is then saving for as long as it lives.
        output("xdotool", &format!("key --delay 0 Return {}", "e F5 ".repeat(150)));
        eventually("a new save", || {
            home.saves(Among::AllRuns).first().is_some_and(|it| it.saved_at > saved_at)
        });
        sleep(Duration::from_micros(kill * 617 % 9000));
        running.restart();
        let saves = home.saves(Among::AllRuns);
        assert!(saves.len() == 1 && !saves[0].is_fallback, "{saves:?}");
        home.load(&saves[0]).unwrap();
        home.begin_run();
        saved_at = saves[0].saved_at;
    }
}
