//! Choosing four heroes, the difficulty and the kind of time.

use std::collections::BTreeMap;

use super::options::{TIME, time_name};
use crate::{
    game::{Company, Difficulty, Hero},
    generate::GENERATOR_VERSION,
    grid::Rect,
    random::Seed,
    rules::{Name, Rules},
    ui::{
        describe,
        page::{Flow, Keypad, Page, Route, Touch},
        sheet::{BUTTON_HEIGHT, Sheet},
        shell::Shell,
        style::{self, BRIGHT, FADED, FROST, GOLD, PLAIN, capitalised},
    },
    venture::Venture,
};

const LONGEST_NAME: usize = 12;
const ABOUT: Rect = Rect::new(146, 22, 164, 108);

#[derive(Clone, PartialEq)]
pub enum Choice {
    Recruit(Name),
    Rename(Name),
    Time,
    Difficulty,
    Begin,
    Back,
}

pub struct Muster {
    seed: Seed,
    /// In the order chosen.
    chosen: Vec<Name>,
    names: BTreeMap<Name, String>,
    renaming: Option<Name>,
    difficulty: Difficulty,
}

impl Muster {
    pub fn new(seed: Seed) -> Self {
        let chosen = Rules::standard().heroes.usual.to_vec();
        Self {
            seed,
            chosen,
            names: BTreeMap::new(),
            renaming: None,
            difficulty: Difficulty::default(),
        }
    }

    fn hero(&self, recruit: &Name) -> Hero {
        let hero = Hero::new(recruit, Rules::standard());
        Hero { name: self.names.get(recruit).cloned().unwrap_or(hero.name.clone()), ..hero }
    }

    /// The sturdiest first.
    fn ranked<'a>(&self, recruits: impl IntoIterator<Item = &'a Name>) -> Vec<Hero> {
        let mut heroes: Vec<Hero> = recruits.into_iter().map(|it| self.hero(it)).collect();
        heroes.sort_by_key(|hero| hero.class(Rules::standard()).rank);
        heroes
    }

    fn introduce(sheet: &mut Sheet<Choice>, hero: &Hero) {
        let rules = Rules::standard();
        let (recruit, numbers) = (rules.recruit(&hero.recruit), hero.totals(rules));
        sheet.picture(ABOUT.corner(), &(hero.recruit.texture_in("heroes") + "_large"));
        let beside = Rect::new(ABOUT.x + 60, ABOUT.y, ABOUT.width - 60, 56);
        sheet.paragraphs(
            beside,
            &[
                (format!("{}, {}", hero.name, recruit.class), GOLD),
                (recruit.text.clone(), FADED),
                (format!("Health {}, energy {}", numbers.health, numbers.energy), PLAIN),
                (
                    format!("Harm a tick {}", describe::tenths(describe::harm_rate(hero, rules))),
                    PLAIN,
                ),
            ],
        );
        let spells: Vec<&str> = hero.spells.iter().map(|it| &*rules.spell(it).title).collect();
        let gear: Vec<&str> = hero.worn.values().map(|it| &*rules.item(it).title).collect();
        sheet.paragraphs(
            Rect { y: ABOUT.y + 59, height: 54, ..ABOUT },
            &[
                (hero.class(rules).text.clone(), BRIGHT),
                (capitalised(&gear.join(", ")), PLAIN),
                (spells.join(", "), FROST),
            ],
        );
    }
}

impl Page for Muster {
    type Choice = Choice;

    fn first(&self) -> Option<Choice> {
        Some(Choice::Begin)
    }

    fn compose(&self, sheet: &mut Sheet<Choice>, shell: &mut Shell) -> Option<()> {
        sheet.hall(&format!("Choose four for seed {} (v{GENERATOR_VERSION})", self.seed));
        let (mut shown, mut on_name) = (None, false);
        for (nth, hero) in (0..).zip(self.ranked(Rules::standard().heroes.recruits.keys())) {
            let area = Rect::new(12 + 32 * (nth / 2), 23 + 32 * (nth % 2), 28, 28);
            sheet.picture(area.corner(), &hero.recruit.texture_in("heroes"));
            match self.chosen.contains(&hero.recruit) {
                true => sheet.frame.outline(area.grown(1), GOLD),
                false => style::dim(sheet.frame, area, 170),
            }
            if sheet.control(area, Choice::Recruit(hero.recruit.clone())) {
                sheet.frame.outline(area.grown(2), FROST);
                shown = Some(hero);
            }
        }
        let party = self.ranked(&self.chosen);
        for (nth, hero) in (0..).zip(&party) {
            let (area, rank) =
                (Rect::new(10, 88 + 11 * nth, 128, 11), if nth < 2 { "front" } else { "rear" });
            if sheet.entry(area, &hero.name, rank, Choice::Rename(hero.recruit.clone())) {
                (shown, on_name) = (Some(hero.clone()), true);
            }
        }
        Self::introduce(sheet, shown.as_ref().or(party.first())?);

        let row = |y| Rect::new(10, y, 128, BUTTON_HEIGHT);
        let on_time =
            sheet.entry(row(140), "Time", time_name(shell.settings.real_time), Choice::Time);
        let on_difficulty =
            sheet.entry(row(153), "Difficulty", self.difficulty.name(), Choice::Difficulty);
        let advice = match (on_time, on_difficulty) {
            (true, _) => TIME.to_owned(),
            (_, true) => {
                format!("Heroes take {}% of the harm that is dealt.", self.difficulty.harm())
            }
            _ if on_name => {
                "Pick a name to change it. The sturdiest begin in front; the pack changes places."
                    .into()
            }
            _ => "Pick a face to add or drop a hero, or begin with these four.".into(),
        };
        sheet.paragraphs(Rect { y: 142, height: 30, ..ABOUT }, &[(advice, FADED)]);
        sheet.row(
            Rect::new(80, 0, 160, 190),
            vec![("Begin", Choice::Begin), ("Back", Choice::Back)],
        );
        Some(())
    }

    fn choose(&mut self, choice: Choice, _: Touch, shell: &mut Shell) -> Flow {
        match choice {
            Choice::Recruit(recruit) => match self.chosen.iter().position(|it| *it == recruit) {
                Some(_) if self.chosen.len() == 1 => {}
                Some(index) => _ = self.chosen.remove(index),
                None if self.chosen.len() < 4 => self.chosen.push(recruit),
                // With no room, the newcomer takes the place of their like, or else of the first.
                None => {
                    let class = |name| &Rules::standard().recruit(name).class;
                    let like = self.chosen.iter().position(|it| class(it) == class(&recruit));
                    self.chosen.remove(like.unwrap_or(0));
                    self.chosen.push(recruit);
                }
            },
            Choice::Rename(recruit) => {
                let text = self.hero(&recruit).name;
                self.renaming = Some(recruit);
                return Flow::Open(Route::Ask {
                    question: "What name?",
                    text,
                    longest: LONGEST_NAME,
                    keypad: Keypad::Letters,
                });
            }
            Choice::Time => {
                shell.settings.real_time ^= true;
                shell.keep_settings();
            }
            Choice::Difficulty => {
                self.difficulty = Difficulty::ALL[(self.difficulty as usize + 1) % 3]
            }
            Choice::Begin => match self.ranked(&self.chosen).try_into() {
                Ok(heroes) => {
                    let company = Company::new(heroes, self.difficulty, self.seed);
                    shell.begin(Venture::campaign(self.seed).enter(company));
                    return Flow::Restart(Route::Play);
                }
                Err(_) => shell.complain("It takes four.".into()),
            },
            Choice::Back => return Flow::Close,
        }
        Flow::Stay
    }

    fn answered(&mut self, text: String, _: &mut Shell) -> Flow {
        self.names.extend(self.renaming.take().filter(|_| !text.is_empty()).map(|it| (it, text)));
        Flow::Stay
    }
}
