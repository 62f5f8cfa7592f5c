//! The cart: the escape that ends a quest, the endless run, and the scenery between levels.

use std::fs;

use emberdeep::{
    game::{Command, Drive, Ending, Escape, Event, Game, Refusal, Ride, World},
    platform::Home,
    stored::{HighScore, Provenance, Recording, Snapshot},
    track::Lane,
    ui::{Host, Input, Key},
};

use crate::{
    command_line::Folder,
    golden::compare,
    player::{Player, snapshot},
    scenario::{game, game_with},
    support::{Played, level, map_text, project_path, world},
};

const GRID: &str = "@e>";
const EMBER: &str = r#"'e': Item("ember")"#;

/// From the title screen to the endless run, on seed 7.
fn arcade(mut player: Player) -> Player {
    player.keys("Right Down Down Enter Right Right Enter").types("7").keys("Enter Left Left");
    player
}

fn boarded() -> Player {
    let mut player = Player::of(game(GRID, EMBER));
    player.keys("w w").wait(20);
    player
}

fn ride(player: &Player) -> Ride {
    player.world().escape().unwrap().ride()
}

fn high_score(player: &Player) -> HighScore {
    Home::at(player.folder.path().to_owned()).high_score().unwrap()
}

/// Steers in the gaps alone, in real time. Returns how many milliseconds that took.
fn drive_until(player: &mut Player, travelled: u64, steer: fn(&mut Player, Lane)) -> u64 {
    let mut time = 0;
    while ride(player).travelled() < travelled {
        if let Drive::Steer(lane) = ride(player).safe_drive() {
            steer(player, lane);
        }
        player.wait(20);
        time += 20;
        assert!(time < 200_000, "the cart has stopped");
    }
    time
}

fn by_key(player: &mut Player, lane: Lane) {
    player.keys(if lane == Lane::Left { "a" } else { "Right" });
}

fn by_mouse(player: &mut Player, lane: Lane) {
    player.click(if lane == Lane::Left { 40 } else { 280 }, 80);
}

#[test]
fn a_perfect_driver_rides_a_million_columns() {
    let mut ride = Ride::endless(7);
    while ride.score() < 1_000_000 {
        ride.drive(ride.safe_drive());
        assert!(!ride.has_crashed());
    }
}

#[test]
fn only_heroes_with_the_prize_have_to_escape() {
    let at_the_stairs = |game: Game| Player::of(game).keys("w w").world().clone();
    assert_eq!(world(GRID, EMBER).after("wgw").ending(), Some(Ending::Finished));
    assert_eq!(at_the_stairs(game("@.>", "")).ending(), Some(Ending::Finished));
    let mut aboard = at_the_stairs(game(GRID, EMBER));
    assert!(aboard.ending().is_none() && aboard.escape().is_some());
    assert_eq!(aboard.perform(&Command::Rest, &mut Vec::new()), Err(Refusal::Aboard));
    assert_eq!(game(GRID, EMBER).perform(&Command::Drive(Drive::Roll)), Err(Refusal::NoCart));
}

#[test]
fn crashes_cost_health_but_never_a_life() {
    let mut game = boarded().game().clone();
    while game.perform(&Command::Drive(Drive::Roll)).is_ok() {}
    assert_eq!(game.world().ending(), Some(Ending::Finished));
    assert!(game.world().escape().unwrap().crashes() > 20);
    assert!(game.company().heroes().all(|(_, hero)| hero.health == 1));
}

#[test]
fn swerving_into_an_obstacle_is_a_crash() {
    let mut game = boarded().game().clone();
    let ride = |game: &Game| game.world().escape().unwrap().ride();
    while ride(&game).travelled() < 17 {
        game.perform(&Command::Drive(ride(&game).safe_drive())).unwrap();
    }
    let lane = ride(&game).lane();
    let events = game.perform(&Command::Drive(Drive::Steer(lane.other()))).unwrap();
    assert!(events.contains(&Event::Crashed) && ride(&game).lane() == lane);
}

#[test]
fn the_escape_is_driven_by_keys_or_mouse_and_is_recorded() {
    for steer in [by_key, by_mouse] {
        let mut player = boarded();
        assert_eq!(ride(player.wait(2000)).travelled(), 0, "it waits to be started");
        let time = drive_until(player.click(160, 78), Escape::LENGTH.into(), steer);
        assert!((50_000..65_000).contains(&time), "{time}");
        assert_eq!(player.world().escape().unwrap().crashes(), 0);
        player.wait(1000).keys("Enter");
        assert!(player.app.session().is_none(), "the victory page leads to the title");

        let mut files = fs::read_dir(player.folder.path().join("recordings")).unwrap();
        let text = fs::read_to_string(files.next().unwrap().unwrap().path()).unwrap();
        let recording = Recording::read(&text).unwrap();
        assert!(recording.is_whole && recording.first_difference().is_none());
    }
}

#[test]
fn a_quit_in_the_middle_resumes_there() {
    let mut player = boarded();
    drive_until(player.keys("Enter"), 40, by_key);
    let before = player.game().clone();
    let mut player = player.restarted();
    assert!(*player.keys("Enter").wait(1000).game() == before);
    drive_until(player.keys("Enter"), 45, by_key);
}

#[test]
fn the_bot_escapes_and_its_recording_verifies() {
    let folder = Folder::new();
    folder.write("end.ron", map_text(GRID, EMBER));
    assert!(folder.ok("playtest end.ron --record end.rec --json").contains(r#""won":true"#));
    assert!(String::from_utf8(folder.read("end.rec")).unwrap().contains("Drove(Roll)"));
    folder.ok("replay end.rec --verify");
    folder.ok("screenshot end.ron --moves www --ui -o cart.png");
}

#[test]
fn a_crash_ends_the_endless_run_and_the_best_score_is_kept() {
    let mut player = arcade(Player::at_the_title());
    player.keys("Enter").wait(12_000);
    assert_eq!(high_score(&player), HighScore { columns: 3, seed: 7 });
    compare("cart-over", player.app.frame());
    player.keys("Enter d").wait(12_000);
    assert_eq!(high_score(&player).columns, 3, "a worse run changes nothing");
}

#[test]
fn a_relaxed_run_waits_and_sets_no_score() {
    let mut player = arcade(Player::at_the_title());
    player.click(100, 92).click(80, 78).keys(&"w ".repeat(18));
    assert!(player.app.settings().relaxed_cart);
    assert_eq!(player.frame(), player.frame());
    player.keys("w w").wait(2000);
    assert_eq!(high_score(&player), HighScore::default());
}

#[test]
fn the_high_score_fixture_loads_and_a_newer_file_is_set_aside() {
    let fixture = Home::at(project_path("tests/fixtures/data-v1")).high_score().unwrap();
    assert_eq!(fixture, HighScore { columns: 412, seed: u32::MAX });

    let player = Player::at_the_title();
    let newer = "(emberdeep:\"high score\",version:2)\n";
    fs::write(player.folder.path().join("cart.score"), newer).unwrap();
    let mut player = arcade(player);
    player.keys("Enter").wait(12_000);
    assert_eq!(high_score(&player).columns, 3);
    let mut files = fs::read_dir(player.folder.path()).unwrap().flatten();
    assert!(files.any(|file| fs::read_to_string(file.path()).is_ok_and(|text| text == newer)));
}

#[test]
fn the_ride_and_the_title_look_right() {
    compare("title", &Player::at_the_title().frame());
    let mut player = boarded();
    compare("cart-boarded", &player.frame());
    player.keys("Enter");
    for (name, travelled) in [("cart-caves", 80), ("cart-daylight", 236)] {
        drive_until(&mut player, travelled, by_key);
        compare(name, player.app.frame());
    }
    compare("victory", &player.wait(3000).frame());
}

#[test]
fn the_section_is_shown_once_for_each_new_depth() {
    let levels = [level("@>", ""), level("<@.", "")];
    let provenance = Provenance { name: None, seed: Some((7, 1)), skipped: 8 };
    let mut player = Player::at_the_title();
    let start = Snapshot { provenance, ..snapshot(game_with(World::begin(levels), |_| {})) };
    player.app.play(start);
    player.keys("w").wait(20).app.handle(Input::Repeat(Key::Sign('w')));
    compare("descent", &player.wait(3000).frame());
    let arrived = player.world().clock();
    assert_eq!(player.keys("w").world().clock(), arrived, "the key only dismisses it");
    assert_eq!(player.keys("w s").world().party().place.level, 0);
    assert_eq!(player.keys("w s").wait(20).world().party().place.level, 1);
    let before = player.world().clock();
    assert_eq!(player.keys(".").world().clock(), before + 1);
}
