//! Damaged maps, rules, saves and recordings are refused or else can be played. None panics.
//!
//! `FUZZ_ROUNDS=2000 cargo test fuzz` looks harder.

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

use crate::{command_line::Folder, folders::dungeon, player::Player, support::project_path};

const HARMS: usize = 16;
const NUMBERS: &str = "0 0 0 1 2 -1 5 99 101 255 255 4096 32767 -32768 65535 65535 \
    2147483647 -2147483648 4294967295 18446744073709551615";
const SIGNS: &str = "#.@+<> ()[]{},:'\"\\\n\té\u{0}\u{feff}😀";
const KEYS: &str = "w w x u g t p c v r 1 2 3 4 e q a s . i b l m h Enter Space Down Right Escape";

/// The numbers, or else the words, of a text.
fn runs(text: &str, belongs: fn(char) -> bool) -> Vec<Range<usize>> {
    let runs = text.split(|it| !belongs(it)).filter(|run| !run.is_empty());
    runs.map(|run| text.substr_range(run).unwrap().into()).collect()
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

/// Damages a text again and again, keeping each harm after which it still loads.
fn worn<T>(text: &str, dice: &mut Dice, load: impl Fn(&str) -> Option<T>) -> Option<T> {
    let (mut text, mut loaded) = (text.to_owned(), None);
    for _ in 0..HARMS {
        let Some((span, other)) = damage(&text, dice) else { continue };
        let damaged = [&text[..span.start], &other, &text[span.end..]].concat();
        if let Some(thing) = load(&damaged) {
            (text, loaded) = (damaged, Some(thing));
        }
    }
    loaded
}

/// Every round is tried, so that one fault hides no other.
fn fuzz(round: impl Fn(&mut Dice) + panic::RefUnwindSafe) {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(10, |it| it.parse().unwrap());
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

/// Wears down one file of the dungeon `d`.
fn wear_and_play(folder: &Folder, file: &str, text: &str, dice: &mut Dice) {
    let open = |text: &str| {
        folder.write(&format!("d/{file}"), text);
        let dungeon = Dungeon::open(&folder.path("d"));
        dungeon.all_origins().for_each(|origin| _ = origin.rendered().count());
        dungeon.venture()
    };
    if let Some(venture) = worn(text, dice, open) {
        play(venture.enter(Company::usual(&venture.rules, Difficulty::Hard, 0)), dice);
    }
}

fn fixture(path: &str) -> String {
    fs::read_to_string(project_path("tests/fixtures").join(path)).unwrap()
}

#[test]
fn maps() {
    let maps = ["map-v1.ron", "dungeon-v1/adit.ron", "dungeon-v1/sump.ron"].map(fixture);
    fuzz(|dice| wear_and_play(&dungeon("@", ""), "a.ron", &pick(&maps, dice).unwrap(), dice));
}

#[test]
fn vaults() {
    let names = ["vaults/crypt", "vaults/cistern", "vaults/arenas"].map(assets::rules_in).concat();
    fuzz(|dice| {
        let (folder, vault) = (Folder::new(), assets::rules(pick(&names, dice).unwrap()).unwrap());
        let (place, depth) =
            dice.one_of([("crypt/own", 1), ("arenas/sexton", 3), ("cellar", 5), ("caves/own", 7)]);
        folder.write(
            "d/dungeon.ron",
            format!("Dungeon(levels: [Generated(seed: 1, depth: {depth})])"),
        );
        wear_and_play(&folder, &format!("rules/vaults/{place}.ron"), vault, dice);
    });
}

/// What is damaged is what the party is about to meet or use.
#[test]
fn rules() {
    fn table(field: &str, name: &str, thing: &impl serde::Serialize) -> String {
        format!("Rules({field}: {{ {name:?}: {} }})", ron::to_string(thing).unwrap())
    }
    let standard = Rules::standard();
    fuzz(|dice| {
        let (kind, monster) = pick(&Vec::from_iter(&standard.monsters), dice).unwrap();
        let item = pick(&Vec::from_iter(standard.items.values()), dice).unwrap();
        let spell = pick(&Vec::from_iter(standard.spells.values()), dice).unwrap();
        let files = [
            table("monsters", kind, monster),
            table("items", dice.one_of(["salts", "short sword"]), item),
            table("spells", "spark", spell),
            table("classes", "mage", standard.class("mage")),
        ];
        let folder = dungeon("@.m.> ...m.", &format!("'m': Monster({:?})", &**kind));
        wear_and_play(&folder, "rules/own.ron", &pick(&files, dice).unwrap(), dice);
    });
}

/// The text before what is to be damaged, and that. It is mostly the state, which is a small part.
fn split_snapshot<'a>(line: &'a str, dice: &mut Dice) -> (&'a str, &'a str) {
    line.split_at(if dice.percent(75) { line.rfind("state:").unwrap() } else { 0 })
}

#[test]
fn saves() {
    let save = fixture("data-v1/runs/tutorial/stairs.save");
    let [heading, label, snapshot, _] = Vec::from_iter(save.lines())[..] else { panic!() };
    fuzz(|dice| {
        worn(&save, dice, |text| stored::read_label(text).ok());
        let (kept, rest) = split_snapshot(snapshot, dice);
        let read = |rest: &str| {
            let sum = crc32fast::hash([label, kept, rest].concat().as_bytes());
            stored::read_save(&format!("{heading}\n{label}\n{kept}{rest}\n{sum}\n")).ok()
        };
        worn(rest, dice, read).into_iter().for_each(|start| play(start, dice));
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
        let read = |snapshot: &str, steps: &str| {
            Recording::read(&[heading, snapshot, steps].join("\n")).ok()
        };
        let (kept, rest) = split_snapshot(snapshot, dice);
        let recording = match dice.percent(30) {
            true => worn(rest, dice, |rest| read(&[kept, rest].concat(), steps)),
            false => worn(steps, dice, |steps| read(snapshot, steps)),
        };
        let Some(recording) = recording else { return };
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

#[test]
fn the_bot_weighs_a_spell_that_nobody_can_afford() {
    let folder = dungeon("@m>", "'m': Monster(\"sexton\")");
    let spark = r#""spark": (cost: 65535, power: (aim: Foe(5), does: [Harm(Fire, 99, 99)]))"#;
    folder.write("d/rules/own.ron", format!("Rules(spells: {{ {spark} }})"));
    folder.ok("playtest d");
}
