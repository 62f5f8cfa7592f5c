//! Damaged maps, rules, saves and recordings are refused or else can be played. None panics.
//!
//! `FUZZ_ROUNDS=20000 cargo test fuzz` looks harder.

use std::{fs, ops::Range, panic};

use emberdeep::{
    assets,
    bot::{Bot, Tactics},
    game::{Company, Difficulty},
    platform::Dungeon,
    random::Dice,
    rules::Rules,
    solve,
    stored::{self, Recording, Snapshot, Step},
    ui::{self, Session, Settings},
};

use crate::{
    command_line::Folder,
    folders::dungeon,
    player::Player,
    support::{map_text, project_path},
};

const NUMBERS: &str = "0 0 0 1 2 -1 5 99 101 255 255 4096 32767 -32768 65535 65535 \
    2147483647 -2147483648 4294967295 18446744073709551615";
const SIGNS: &str = "#.@+<> ()[]{},:'\"\\\n\té\u{0}\u{feff}😀";
const KEYS: &str = "w w x u g t p c v r 1 2 3 4 e q a s . i b l m h Enter Space Down Right Escape";

/// The numbers, or else the words, of a text.
fn runs(text: &str, belongs: fn(char) -> bool) -> Vec<Range<usize>> {
    let start = |run: &str| run.as_ptr() as usize - text.as_ptr() as usize;
    let runs = text.split(|it| !belongs(it)).filter(|run| !run.is_empty());
    runs.map(|run| start(run)..start(run) + run.len()).collect()
}

fn pick<T: Clone>(choices: &[T], dice: &mut Dice) -> Option<T> {
    dice.pick(choices).cloned()
}

/// Most damage leaves the syntax whole, so that it gets past the parser.
fn damage(text: &str, dice: &mut Dice) -> Option<(Range<usize>, String)> {
    let signs = Vec::from_iter(text.char_indices().map(|(at, it)| at..at + it.len_utf8()));
    let words = runs(text, |it| it.is_alphabetic() || it == '_');
    Some(match dice.below(10) {
        0..5 => {
            let number = pick(&Vec::from_iter(NUMBERS.split_whitespace()), dice)?;
            (
                pick(&runs(text, |it| it.is_ascii_digit()), dice).or(pick(&words, dice))?,
                number.into(),
            )
        }
        5..7 => {
            let word = pick(&words, dice)?;
            let before = |it: &Range<usize>| text[..it.start].chars().rev().take(2);
            let alike = words.iter().filter(|other| before(other).eq(before(&word)));
            (word.clone(), text[pick(&Vec::from_iter(alike), dice)?.clone()].into())
        }
        7 => {
            let start = pick(&Vec::from_iter(text.match_indices(['[', '{', '"'])), dice)?.0 + 1;
            (start..start + text[start..].find([']', '}', '"'])?, String::new())
        }
        8 => (pick(&signs, dice)?, text[pick(&signs, dice)?].into()),
        _ => (pick(&signs, dice)?, pick(&Vec::from_iter(SIGNS.chars()), dice)?.into()),
    })
}

fn damaged(text: &str, dice: &mut Dice) -> String {
    let mut text = text.to_owned();
    for _ in 0..=dice.below(3) {
        if let Some((span, other)) = damage(&text, dice) {
            text.replace_range(span, &other);
        }
    }
    text
}

/// Every round is tried, so that one fault hides no other.
fn fuzz(round: impl Fn(&mut Dice) + panic::RefUnwindSafe) {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(40, |it| it.parse().unwrap());
    let panics = |&seed: &u32| panic::catch_unwind(|| round(&mut Dice::new(seed, 0))).is_err();
    assert_eq!(Vec::from_iter((0..rounds).filter(panics)), [0; 0], "these rounds panicked");
}

/// By the bot, and then by a player who presses anything.
fn play(mut start: Snapshot, dice: &mut Dice) {
    solve::check_within(start.game.world(), 2_000);
    let mut bot = Bot::new(Tactics::Full);
    for _ in 0..dice.below(40) {
        bot.act(&mut start.game);
    }
    let mut player = Player::at_the_title();
    player.app.play(start);
    let keys = Vec::from_iter(KEYS.split(' '));
    for _ in 0..4 {
        (0..6).for_each(|_| _ = player.keys(pick(&keys, dice).unwrap()));
        player.wait(60).app.frame();
    }
}

fn open_and_play(folder: &Folder, dice: &mut Dice) {
    let dungeon = Dungeon::open(&folder.path("d"));
    dungeon.all_origins().for_each(|origin| _ = origin.rendered().count());
    if let Some(venture) = dungeon.venture() {
        play(venture.enter(Company::usual(&venture.rules, Difficulty::Hard, 0)), dice);
    }
}

fn fixture(path: &str) -> String {
    fs::read_to_string(project_path("tests/fixtures").join(path)).unwrap()
}

#[test]
fn maps() {
    let maps = ["map-v1.ron", "dungeon-v1/adit.ron", "dungeon-v1/sump.ron"].map(fixture);
    fuzz(|dice| {
        let folder = dungeon("@", "");
        folder.write("d/a.ron", damaged(&pick(&maps, dice).unwrap(), dice));
        open_and_play(&folder, dice);
    });
}

#[test]
fn vaults() {
    let names = [assets::rules_in("vaults/crypt"), assets::rules_in("vaults")].concat();
    fuzz(|dice| {
        let (folder, vault) = (Folder::new(), assets::rules(pick(&names, dice).unwrap()).unwrap());
        let depth = 1 + dice.below(6);
        folder.write(
            "d/dungeon.ron",
            format!("Dungeon(levels: [Generated(seed: 1, depth: {depth})])"),
        );
        let place = pick(&["crypt/own", "cistern/own", "cellar", "arenas/sexton"], dice).unwrap();
        folder.write(&format!("d/rules/vaults/{place}.ron"), damaged(vault, dice));
        open_and_play(&folder, dice);
    });
}

/// What is damaged is what the party is about to meet or use.
#[test]
fn rules() {
    let standard = Rules::standard();
    fn entry<T: serde::Serialize>(table: &str, name: &str, thing: &T, dice: &mut Dice) -> String {
        let text = ron::to_string(thing).unwrap();
        format!(
            "{table}: {{ {name:?}: {} }},",
            if dice.percent(40) { damaged(&text, dice) } else { text }
        )
    }
    fuzz(|dice| {
        let (kind, monster) = pick(&Vec::from_iter(&standard.monsters), dice).unwrap();
        let item = pick(&Vec::from_iter(standard.items.values()), dice).unwrap();
        let spell = pick(&Vec::from_iter(standard.spells.values()), dice).unwrap();
        let entries = [
            entry("monsters", kind, monster, dice),
            entry("items", "salts", item, dice),
            entry("spells", "spark", spell, dice),
            entry("classes", "mage", standard.class("mage"), dice),
        ];
        let folder = dungeon("@", "");
        folder.write("d/a.ron", map_text("@.m.> ...m.", &format!("'m': Monster({:?})", &**kind)));
        folder.write("d/rules/own.ron", format!("Rules({})", entries.concat()));
        open_and_play(&folder, dice);
    });
}

/// Mostly in the state, which is a small part of a snapshot's line.
fn damaged_snapshot(line: &str, dice: &mut Dice) -> String {
    let (kept, rest) =
        line.split_at(if dice.percent(75) { line.rfind("state:").unwrap() } else { 0 });
    kept.to_owned() + &damaged(rest, dice)
}

#[test]
fn saves() {
    let save = fixture("data-v1/runs/tutorial/stairs.save");
    let [heading, label, snapshot, _] = Vec::from_iter(save.lines())[..] else { panic!() };
    fuzz(|dice| {
        _ = stored::read_label(&damaged(&save, dice));
        let snapshot = damaged_snapshot(snapshot, dice);
        let sum = crc32fast::hash([label, snapshot.trim_end()].concat().as_bytes());
        if let Ok(start) = stored::read_save(&format!("{heading}\n{label}\n{snapshot}\n{sum}\n")) {
            play(start, dice);
        }
    });
}

#[test]
fn recordings() {
    let recording = fixture("data-v1/tutorial.rec");
    let [heading, snapshot, steps] = Vec::from_iter(recording.splitn(3, '\n'))[..] else {
        panic!()
    };
    let settings = Settings::default().without_gliding();
    fuzz(|dice| {
        let text = match dice.percent(25) {
            true => [heading, &damaged_snapshot(snapshot, dice), steps].join("\n"),
            false => [heading, snapshot, &damaged(steps, dice)].join("\n"),
        };
        let Ok(recording) = Recording::read(&text) else { return };
        recording.first_difference();
        let mut session = Session::new(recording.start, &settings);
        for Step(command, events) in &recording.steps {
            session.replay(command, events, &settings);
            if dice.percent(1) {
                ui::picture(&mut session, &settings, true);
            }
        }
    });
}
