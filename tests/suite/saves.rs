//! Saves and recordings: nothing is lost, and going on from one is going on.

use std::{
    fs,
    path::{Path, PathBuf},
};

use emberdeep::{
    bot::{Bot, Tactics},
    game::{Command, Ending, Event, Game, Place, Seat, World},
    grid::{Pos, Turn},
    platform::Home,
    rules::{Name, Rules, Slot},
    stored::{self, Label, Recording, Reel, SaveKind, Snapshot, Step, StoredError},
    ui::{Action, Among, Host, Key, Layout, Session, Settings},
    venture::Venture,
};
use proptest::{prelude::*, sample::select};

use crate::{
    player::{Player, snapshot},
    scenario::{Scenario, company, game, one, tough},
    support::{Played, level, project_path, seeded, world},
};

fn label() -> Label {
    let [dungeon, place, party] = [(); 3].map(|()| String::new());
    Label {
        kind: SaveKind::Quick,
        saved_at: 0,
        dungeon,
        place,
        party,
        thumbnail: Default::default(),
    }
}

fn reloaded(snapshot: &Snapshot) -> Snapshot {
    stored::read_save(&stored::write_save(&label(), snapshot)).unwrap()
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let mut files: Vec<PathBuf> =
        fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    files.sort();
    files
}

fn run_files(player: &Player) -> Vec<PathBuf> {
    let runs = files(&player.folder.path().join("runs"));
    runs.iter().flat_map(|run| files(run)).filter(|it| !it.ends_with("lock")).collect()
}

fn names(files: Vec<PathBuf>) -> Vec<String> {
    files.iter().map(|it| it.file_name().unwrap().to_string_lossy().into()).collect()
}

/// Leaves a save its label, and returns its new length.
fn cut_short(save: &Path) -> usize {
    let whole = fs::read(save).unwrap();
    let length = whole.len() - 100;
    fs::write(save, &whole[..length]).unwrap();
    length
}

/// A recording of the bot's first commands.
fn recorded(mut start: Snapshot, commands: usize) -> (String, Game) {
    let ((mut reel, mut text), mut bot) = (Reel::begin(&start), Bot::new(Tactics::Full));
    for (command, events) in (0..commands).map_while(|_| bot.act(&mut start.game)) {
        text += &reel.step(&command, &events);
    }
    (text + &reel.end(), start.game)
}

fn any_command() -> impl Strategy<Value = Command> {
    let rules = Rules::standard();
    let named = |names: Vec<&Name>| select(Vec::from_iter(names.into_iter().cloned()));
    let (seat, slot) = (select(Seat::ALL.to_vec()), select(Slot::ALL.to_vec()));
    let (item, spell) = (named(rules.items.keys().collect()), named(rules.spells.keys().collect()));
    let boon = named(rules.heroes.classes.values().flat_map(|it| it.boons.keys()).collect());
    let simple = [
        Command::TurnLeft,
        Command::Use,
        Command::Take,
        Command::Attack,
        Command::Attack,
        Command::Wait,
        Command::Rest,
        Command::Put(None),
        Command::Throw(None),
    ];
    prop_oneof![
        6 => select(Turn::ALL.to_vec()).prop_map(Command::Step),
        6 => select(simple.to_vec()),
        1 => seat.clone().prop_map(Command::Strike),
        3 => (seat.clone(), spell).prop_map(|(seat, spell)| Command::Cast(seat, spell)),
        3 => (seat.clone(), item.clone()).prop_map(|(seat, item)| Command::Apply(seat, item)),
        3 => (seat.clone(), slot.clone(), item).prop_map(|(seat, slot, item)| Command::Equip(seat, slot, item)),
        1 => (seat.clone(), slot).prop_map(|(seat, slot)| Command::Unequip(seat, slot)),
        1 => (seat.clone(), seat.clone()).prop_map(|(one, other)| Command::Swap(one, other)),
        1 => (seat, boon).prop_map(|(seat, boon)| Command::Choose(seat, boon)),
        1 => (0..3usize, -3..12, "\\PC*\n?\"?").prop_map(|(level, x, text)| Command::Note(Place { level, at: Pos::new(x, 1) }, text)),
    ]
}

/// A room of mechanisms with three monsters in it, and heroes who have and know everything.
fn bedlam(kinds: &[Name], luck: u32) -> Game {
    let legend = format!(
        "'a': Monster({:?}), 'b': Monster({:?}), 'c': Monster({:?}), 'L': Lever(toggles: ['G', 'o']), 'G': OpenGate, 'o': Pit(shut: true),
        '^': Plate(fires: ['t']), 't': FireTrap(every: 5), 'T': Teleporter(to: 'x'), 'x': Spot, 'f': Fountain, 's': Sconce",
        &*kinds[0], &*kinds[1], &*kinds[2]
    );
    let room = level("#L#t#s## <@.^..a> f.oG.T.# #.b.+.c# #x.....#", &legend);
    let (mut world, mut company, rules) =
        (World::begin([room.clone(), room]), company(luck), Rules::standard());
    rules.items.keys().for_each(|item| world.apply(&Event::Stowed(item.clone())));
    company.experience = 100_000;
    for seat in Seat::ALL {
        let hero = &mut company[seat];
        hero.spells = rules.spells.keys().cloned().collect();
        hero.boons = vec!["grit".into(); 9];
        (hero.health, hero.energy) =
            (hero.totals(rules).full_health(), hero.totals(rules).full_energy());
    }
    Game::new(world, company)
}

proptest! {
    #![proptest_config(seeded(std::env::var("CASES").map_or(60, |it| it.parse().unwrap())))]

    #[test]
    fn random_commands_never_panic_and_their_events_alone_give_the_same_game(
        kinds in prop::collection::vec(select(Vec::from_iter(Rules::standard().monsters.keys().cloned())), 3),
        commands in prop::collection::vec(any_command(), 250),
        luck: u32,
    ) {
        let (mut played, mut watched) = (bedlam(&kinds, luck), bedlam(&kinds, luck));
        let mut session = Session::new(snapshot(played.clone()), &Default::default());
        let settings = Settings::default().without_gliding();
        for command in &commands {
            let events = played.perform(command).unwrap_or_default();
            prop_assert!(events.iter().all(|event| watched.world().admits(event)));
            watched.apply(&events);
            session.replay(command, &events, &settings);
            prop_assert!(played == watched, "{command:?}");
            prop_assert!(played.world().monster(played.world().party().place).is_none());
            prop_assert!(played.company().heroes().all(|(_, it)| it.health <= it.totals(played.rules()).full_health()));
        }
        prop_assert!(reloaded(&snapshot(played)).game == watched);
    }
}

#[test]
fn saving_loading_and_going_on_equals_going_on() {
    for seed in [0, u32::MAX] {
        let (mut straight, mut bot) =
            (Venture::campaign(seed).enter(company(seed)), Bot::new(Tactics::Full));
        let mut interrupted = straight.clone();
        for number in 0..1200 {
            let Some((command, events)) = bot.act(&mut straight.game) else { break };
            if number % 307 == 0 {
                interrupted = reloaded(&interrupted);
            }
            assert_eq!(interrupted.game.perform(&command), Ok(events));
        }
        assert!(straight == interrupted && interrupted.provenance.seed.unwrap().0 == seed);
    }
}

#[test]
fn a_save_plays_by_the_rules_that_it_was_begun_with() {
    let strong = tough("@m", &one("rat"));
    assert_eq!(reloaded(&snapshot(strong)).game.rules().class("mage").base.health, 30_000);
}

#[test]
fn any_damage_to_a_save_is_noticed_and_line_ends_are_not_damage() {
    let text = stored::write_save(&label(), &snapshot(game("@.", "")));
    for at in (0..text.len() - 2).step_by(997).filter(|&at| text.is_char_boundary(at)) {
        assert!(stored::read_save(&text[..at]).is_err());
        assert!(stored::read_save(&format!("{}~{}", &text[..at], &text[at..])).is_err());
    }
    assert!(stored::read_save(&text.replace('\n', "\r\n")).is_ok());
    assert_eq!(
        stored::read_save(&text.replacen("version:1", "version:2", 1)).err(),
        Some(StoredError::Newer(2))
    );
}

#[test]
fn a_run_keeps_its_stairs_quit_quick_and_named_saves_apart() {
    let mut player = Player::in_world(World::begin([level("@>", ""), level("<......", "")]));
    player.keys("w w F5 w Escape Down Enter Enter").types(" ../ż\"").keys("Enter w");
    let mut player = player.restarted();
    assert_eq!(
        names(run_files(&player)),
        ["named-536176652031202e2e2fc5bc22.save", "quick.save", "quit.save", "stairs.save"]
    );
    assert_eq!(player.keys("Enter").world().at(), (3, 0), "Continue takes the newest");
    assert_eq!(player.keys("F9").world().at(), (1, 0));
}

#[test]
fn neither_a_new_game_nor_a_map_touches_another_run() {
    let mut player = Player::in_world(world("@....", ""));
    player.keys("w F5");
    let mut player = player.restarted();
    let kept: Vec<_> =
        run_files(&player).into_iter().map(|it| (fs::read(&it).unwrap(), it)).collect();
    player.keys("Down Enter Enter e F5");
    player.app.play(snapshot(game("@..", "")));
    player.keys("F9");
    assert_eq!(player.app.notice(), Some("There is no such save yet."));
    player.keys("w F5");
    assert_eq!(files(&player.folder.path().join("runs")).len(), 3);
    assert!(kept.iter().all(|(bytes, file)| fs::read(file).unwrap() == *bytes));
}

#[test]
fn a_run_that_one_window_is_playing_is_not_saved_in_by_another() {
    let mut first = Player::in_world(world("@.....", ""));
    first.keys("w F5");
    let mut first = first.restarted();
    let mut second = first.second_window();
    first.keys("Enter w F5");
    assert!(second.keys("Enter").app.notice().unwrap().starts_with("Another window"));
    second.keys("w w F5");
    assert_eq!(first.keys("F9").world().at(), (2, 0));
    assert_eq!(second.keys("F9").world().at(), (4, 0));

    let runs = first.folder.path().join("runs");
    second.app.close().unwrap();
    first.second_window().keys("Enter w F5");
    assert_eq!(files(&runs).len(), 2, "a run that was left can be played on");
}

#[test]
fn a_run_that_cannot_be_locked_keeps_its_quick_save() {
    let mut player = Player::in_world(world("@.....", ""));
    player.keys("w F5");
    let run = run_files(&player)[0].parent().unwrap().to_owned();
    let mut player = player.restarted();
    fs::create_dir(run.join("lock")).unwrap();
    assert_eq!(player.keys("Enter w w F9").world().at(), (1, 0));
}

#[test]
fn deleting_the_last_save_of_a_run_leaves_no_folder() {
    let mut player = Player::in_world(world("@.", ""));
    player.keys("F5");
    let mut player = player.restarted();
    fs::write(run_files(&player)[0].with_file_name("lock"), "").unwrap();
    player.keys("Right Enter Delete Delete");
    assert!(files(&player.folder.path().join("runs")).is_empty());
}

#[test]
fn a_damaged_save_falls_back_to_the_one_before_and_says_so() {
    let mut player = Player::in_world(world("@....", ""));
    player.keys("w F5 w F5");
    let quick = run_files(&player).pop().unwrap();
    let cut = cut_short(&quick);
    assert_eq!(player.keys("F9").world().at(), (1, 0));
    assert!(player.app.notice().unwrap().contains("the one before"));
    player.keys("F5");
    fs::write(&quick, "damaged again").unwrap();
    player.keys("F5");
    let kept = run_files(&player);
    assert_eq!(names(kept[2..].to_vec()), ["quick.before", "quick.save"]);
    assert!(kept[..2].iter().all(|it| it.extension().unwrap() == "damaged"));
    assert_eq!([0, 1].map(|nth| fs::read(&kept[nth]).unwrap().len()), [cut, 13]);
}

#[test]
fn a_list_reads_only_labels_and_damage_past_one_costs_no_earlier_save() {
    let mut player = Player::in_world(world("@....", ""));
    player.keys("w F5 w F5 F9");
    let mut player = player.restarted();
    cut_short(&run_files(&player)[1]);
    let listed = Home::at(player.folder.path().to_owned()).saves(Among::AllRuns);
    assert!(listed.len() == 1 && listed[0].label.is_ok());
    for way in ["Enter", "Right Enter Enter"] {
        assert_eq!(player.keys(way).world().at(), (1, 0));
        assert!(player.app.notice().unwrap().contains("the one before"));
        player = player.restarted();
    }
    player.keys("Right Enter Delete Delete");
    assert_eq!(names(run_files(&player)), ["quick.before"]);
}

#[test]
fn a_save_that_is_newer_or_cannot_be_read_is_not_taken_for_damaged() {
    let mut player = Player::in_world(world("@....", ""));
    player.keys("F5 w F5");
    let quick = run_files(&player).pop().unwrap();
    let newer = fs::read_to_string(&quick).unwrap().replacen("version:1", "version:2", 1);
    fs::write(&quick, &newer).unwrap();
    assert!(player.keys("F9").app.notice().unwrap().contains("needs a newer Emberdeep"));
    assert!(player.keys("w w F5").app.notice().unwrap().contains("begins a new run"));
    assert_eq!(player.keys("w F9").world().at(), (2, 0));
    assert!(fs::read_to_string(&quick).unwrap() == newer);

    let runs = player.folder.path().join("runs");
    let unreadable = files(&runs)[1].join("quick.save");
    fs::remove_file(&unreadable).unwrap();
    fs::create_dir(&unreadable).unwrap();
    assert_eq!(player.keys("w F5 w F9").world().at(), (3, 0));
    assert!(unreadable.is_dir() && files(&runs).len() == 3);
}

#[test]
fn a_crash_keeps_the_game_but_continue_does_not_go_back_into_it() {
    let mut player = Player::in_world(world("@....", ""));
    assert!(player.keys("w F5 w").app.salvage().unwrap().starts_with("The game was saved"));
    let mut player = player.restarted();
    assert_eq!(names(run_files(&player)), ["crash.save", "quick.save"]);
    assert_eq!(player.keys("Enter").world().at(), (1, 0));
    fs::remove_file(&run_files(&player)[1]).unwrap();
    assert_eq!(player.restarted().keys("Enter").world().at(), (2, 0));
}

#[test]
fn deleting_the_save_of_quitting_keeps_the_one_before_it() {
    let mut player = Player::in_world(world("@....", ""));
    player.keys("w w w");
    let mut player = player.restarted();
    player.keys("Enter s");
    let mut player = player.restarted();
    assert_eq!(names(run_files(&player)), ["quit.before", "quit.save"]);
    player.keys("Right Enter Delete Delete");
    assert_eq!(names(run_files(&player)), ["quit.save"]);
    assert_eq!(player.keys("Enter").world().at(), (3, 0));
}

#[test]
fn a_save_that_cannot_be_written_is_told_and_quitting_then_asks_again() {
    let mut player = Player::in_world(world("@....", ""));
    fs::write(player.folder.path().join("runs"), "in the way").unwrap();
    player.keys("w Escape Up Enter");
    assert!(
        player.app.is_open() && player.app.notice().unwrap().starts_with("The game was not saved")
    );
    assert!(!player.keys("Enter").app.is_open());
}

#[test]
fn death_deletes_no_save_and_offers_the_last() {
    let mut player = Player::of(game("@+m", &one("brute")));
    player.keys("F5 u").keys(&". ".repeat(80));
    assert!(player.world().ending().is_some());
    player.wait(1500).keys("Enter");
    assert!(player.world().ending().is_none() && player.game().wounds() == 0);
    assert_eq!(names(run_files(&player.restarted())), ["quick.save"]);
}

#[test]
fn the_last_save_is_the_one_that_was_loaded_even_if_the_run_has_a_newer() {
    let mut player = Player::of(game("..@+m", &one("brute")));
    player.keys("F5 s s Escape Down Enter Enter Enter F9 u").keys(&". ".repeat(80));
    assert_eq!(names(run_files(&player)).len(), 2);
    assert_eq!(player.wait(1500).keys("Enter").world().party().place.at.x, 2);
}

#[test]
fn every_game_is_recorded_and_the_latest_twenty_are_kept() {
    let mut player = Player::in_world(world("@....", ""));
    let folder = player.folder.path().join("recordings");
    player.keys("F5 w");
    for name in ["auto-my best.rec", "auto-1.rec"] {
        fs::copy(&files(&folder)[0], folder.join(name)).unwrap();
    }
    player.keys(&"F9 w g e ".repeat(22));
    let _closed = player.restarted();
    let kept = files(&folder);
    let last = Recording::read(&fs::read_to_string(&kept[20]).unwrap()).unwrap();
    assert_eq!(
        (kept.len(), last.steps.len(), last.is_whole),
        (22, 2, true),
        "a refused command is not recorded"
    );
}

#[test]
fn a_recording_is_watched_by_its_events_and_verified_by_its_commands() {
    let (text, end) = recorded(Venture::tutorial().enter(company(3)), 400);
    let Recording { mut start, steps, is_whole } = Recording::read(&text).unwrap();
    steps.iter().for_each(|step| start.game.apply(&step.1));
    assert!(
        is_whole
            && start.game == end
            && Recording::read(&text).unwrap().first_difference().is_none()
    );

    let first_blow =
        text.lines().position(|line| line.starts_with("Step") && line.contains("points:")).unwrap();
    let forged = Recording::read(&text.replace("member:0,points:", "member:0,points:1")).unwrap();
    assert_eq!(forged.first_difference().unwrap().number, first_blow - 1);
    let killed = Recording::read(&text[..text.len() - 40]).unwrap();
    assert!(!killed.is_whole && killed.steps.len() > 300);
    assert!(Recording::read(&text.replace("Moved(to:(level:0", "Moved(to:(level:9")).is_err());
}

#[test]
fn settings_last_and_a_file_that_does_not_load_is_set_aside_whole() {
    let mut player = Player::at_the_title();
    fs::write(player.folder.path().join("settings.ron"), "(volume: loud)").unwrap();
    player.keys("Right Enter Down Enter");
    let player = player.restarted();
    assert_eq!(player.app.settings().layout, Layout::ViewRight);
    assert_eq!(fs::read_to_string(&files(player.folder.path())[0]).unwrap(), "(volume: loud)");
}

#[test]
fn settings_as_they_are_typed_work_or_are_refused_with_the_cause() {
    let read = |text| {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("settings.ron"), text).unwrap();
        Home::at(folder.path().to_owned()).settings()
    };
    let keys = read("(keys: {Map: [Sign('Y')]})").unwrap().keys;
    assert_eq!(keys.action(Key::Sign('y')), Some(Action::Map));
    for (text, cause) in [
        ("(volume: 99)", "the volume goes up to 10"),
        ("(keys: {Map: [Function(40)]})", "40 cannot be bound"),
        ("(keys: {Map: [Escape]})", "cannot be bound"),
    ] {
        assert!(read(text).unwrap_err().contains(cause), "{text}");
    }
}

#[test]
fn a_watched_game_goes_on_through_the_cart_to_its_summary() {
    let legend = "'a': All([Start, Item(\"ember\")])";
    let start = snapshot(game(".a>", legend));
    let (mut played, mut steps) = (start.game.clone(), Vec::new());
    let mut commands = vec![Command::Step(Turn::Ahead), Command::Take];
    while played.world().ending().is_none() {
        let drive = || Command::Drive(played.world().escape().unwrap().ride().safe_drive());
        let command = commands.pop().unwrap_or_else(drive);
        steps.push(Step(command.clone(), played.perform(&command).unwrap()));
    }
    let mut player = Player::at_the_title();
    player.app.watch(start, steps);
    player.wait(1000).keys("Up Up Up").wait(4000).keys("Enter");
    assert!(player.app.is_open() && player.app.session().is_none(), "the summary led to the title");
}

#[test]
fn a_window_keeps_only_the_settings_that_it_has_changed() {
    let folder = tempfile::TempDir::new().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| Home::at(folder.path().to_owned()));
    let [mut one, mut other] = [&first, &second].map(|home| home.settings().unwrap());
    fs::write(folder.path().join("settings.ron"), "(volume: 2)").unwrap();
    one.layout = Layout::Plain;
    one.keys.bind(Action::Rest, 0, Key::Sign('y')).unwrap();
    one.keys.bind(Action::Attack, 0, Key::Sign('z')).unwrap();
    first.keep_settings(&one).unwrap();
    other.muted = true;
    other.keys.bind(Action::Wait, 0, Key::Sign('z')).unwrap();
    second.keep_settings(&other).unwrap();
    one.shake = false;
    first.keep_settings(&one).unwrap();

    let kept = first.settings().unwrap();
    assert_eq!((kept.volume, kept.layout, kept.muted, kept.shake), (2, Layout::Plain, true, false));
    let keys = [Action::Rest, Action::Wait, Action::Attack].map(|it| kept.keys.label(it));
    assert_eq!(keys, ["Y", "Z", "Dot"]);
}

/// These were written by the first version of each format, and must load unchanged for ever.
#[test]
fn the_fixtures_load() {
    let mut home = Home::at(project_path("tests/fixtures/data-v1"));
    let settings = home.settings().unwrap();
    assert_eq!((settings.layout, settings.keys.label(Action::Attack)), (Layout::Plain, "Z".into()));
    let save = home.saves(Among::AllRuns).remove(0);
    let mut game = home.load(&save).unwrap().game;
    assert_eq!((game.world().party().place.level, game.company().slain > 0), (1, true));
    assert!(!game.play("e.").is_empty());
    let text = fs::read_to_string(project_path("tests/fixtures/data-v1/tutorial.rec")).unwrap();
    let Recording { mut start, steps, .. } = Recording::read(&text).unwrap();
    steps.iter().for_each(|step| start.game.apply(&step.1));
    assert_eq!(start.game.world().ending(), Some(Ending::Finished));
}
