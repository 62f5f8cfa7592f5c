//! The pack, and one hero's paper doll and numbers.

use std::collections::BTreeMap;

use crate::{
    game::{Command, Game, Hero, Seat},
    gfx::text_width,
    grid::{Pos, Rect},
    rules::{Aim, Name, Rules, Slot},
    ui::{
        bindings::Action,
        describe, hud,
        input::{Input, Key, MouseButton},
        page::{Flow, Page, Route, Touch},
        sheet::{SLOT, Sheet},
        shell::Shell,
        style::{self, BRIGHT, FADED, FROST, GOLD, Line, MOSS, PLAIN},
    },
};

const COLUMNS: usize = 7;
const SHOWN: usize = 4 * COLUMNS;
const GRID: Pos = Pos::new(184, 42);
const ABOUT: Rect = Rect::new(12, 134, 296, 46);
const DOLL_CORNER: Pos = Pos::new(30, 43);
/// Where what is worn shows on the figure itself.
const ON_THE_DOLL: [(Slot, i32, i32); 5] = [
    (Slot::Body, 14, 19),
    (Slot::Head, 14, -2),
    (Slot::Feet, 14, 69),
    (Slot::Main, -1, 34),
    (Slot::Off, 29, 36),
];
/// Where each slot is round the doll.
const DOLL: [(Slot, Pos); 6] = [
    (Slot::Head, Pos::new(11, 45)),
    (Slot::Main, Pos::new(11, 75)),
    (Slot::Feet, Pos::new(11, 105)),
    (Slot::Charm, Pos::new(75, 45)),
    (Slot::Off, Pos::new(75, 75)),
    (Slot::Body, Pos::new(75, 105)),
];

#[derive(Clone, PartialEq)]
pub enum Choice {
    Hero(Seat),
    Worn(Slot),
    Item(Name),
    /// An empty place in the pack.
    Room,
    Floor,
    Air,
    More,
    Advance,
    Close,
}

pub struct Pack {
    seat: Seat,
    leaf: usize,
    /// The thing that the cursor starts on.
    first: Option<Name>,
    /// Where the next thing that is chosen goes, if not to the hero: the floor or the air.
    parting: Option<Choice>,
    /// It was opened for that alone.
    closes_after_parting: bool,
}

/// Each kind of thing with its count: gear by slot, then what is used up, supplies, and the rest.
fn stacks(game: &Game) -> Vec<(&Name, usize)> {
    let mut stacks = BTreeMap::new();
    for name in &game.world().party().pack {
        let item = game.rules().item(name);
        let order = (item.gear.is_none(), item.power.is_none(), item.food() + item.light() > 0);
        *stacks.entry((order, item.gear.as_ref().map(|gear| gear.slot), name)).or_default() += 1;
    }
    stacks.into_iter().map(|((.., name), count)| (name, count)).collect()
}

/// Whether something in the pack is better for a hero in some way, and worse in none.
fn is_upgrade(item: &Name, hero: &Hero, is_in_front: bool, rules: &Rules) -> bool {
    let numbers = |hero: &Hero| {
        let reaches = is_in_front || hero.weapon(rules).works_from_rear();
        let harm = describe::harm_rate(hero, rules) as i32 * i32::from(reaches);
        Vec::from_iter(
            hero.totals(rules).numbers().map(|(_, it)| it.into()).into_iter().chain([harm]),
        )
    };
    let changed =
        rules.item(item).gear.as_ref().and_then(|gear| hero.wearing(item, gear.slot, rules));
    let (before, after) = (numbers(hero), numbers(changed.as_ref().unwrap_or(hero)));
    before != after && before.iter().zip(&after).all(|(before, after)| before <= after)
}

impl Pack {
    pub fn new(seat: Seat, shell: &Shell) -> Self {
        let first = shell.game().and_then(|game| Some(stacks(game).first()?.0.clone()));
        Self { seat, leaf: 0, first, parting: None, closes_after_parting: false }
    }

    pub fn for_parting(action: Action, shell: &Shell) -> Self {
        let parting = Some(if action == Action::Throw { Choice::Air } else { Choice::Floor });
        Self { parting, closes_after_parting: true, ..Self::new(Seat::FrontLeft, shell) }
    }

    fn heroes(&self, sheet: &mut Sheet<Choice>, game: &Game) -> Option<Vec<Line>> {
        let (company, rules, mut about) = (game.company(), game.rules(), None);
        for (nth, (seat, hero)) in (0..).zip(company.heroes()) {
            let area = Rect::new(11 + 31 * nth + 5 * (nth / 2), 10, 28, 28);
            hud::portrait(sheet, area.corner(), seat, game);
            match seat == self.seat {
                true => sheet.frame.outline(area.grown(1), BRIGHT),
                false => style::dim(sheet.frame, area, 180),
            }
            if sheet.control(area, Choice::Hero(seat)) {
                sheet.frame.outline(area.grown(1), GOLD);
                let rank = if nth < 2 { "front" } else { "rear" };
                let lines = [
                    (format!("{}, in the {rank} rank", hero.name), GOLD),
                    (hero.class(rules).text.clone(), PLAIN),
                ];
                about = Some(
                    lines
                        .into_iter()
                        .chain(describe::conditions(&hero.status, game.world().clock()))
                        .collect(),
                );
            }
            sheet.drags(hero.recruit.texture_in("heroes"));
        }
        let hero = &company[self.seat];
        let heading =
            format!("{}, level {} {}", hero.name, hero.level(), rules.recruit(&hero.recruit).class);
        sheet.text(Pos::new(144, 12), 130, &heading, GOLD);
        let next = rules.heroes.levels.get(company.earned_level(rules) - 1);
        let experience = format!(
            "Experience {}{}",
            company.experience,
            next.map_or_default(|it| format!(" of {it}"))
        );
        if company.may_advance(self.seat, rules) {
            sheet.button(Rect::new(144, 24, 80, 12), "Take a level", Choice::Advance);
        } else {
            sheet.text(Pos::new(144, 25), 160, &experience, FADED);
        }
        about
    }

    fn doll(&self, sheet: &mut Sheet<Choice>, hero: &Hero, rules: &Rules) -> Option<Vec<Line>> {
        sheet.picture(DOLL_CORNER, "ui/doll");
        for (slot, x, y) in ON_THE_DOLL {
            let icon = hero.worn.get(&slot).map(|item| rules.item_picture("icons", item));
            sheet.picture(DOLL_CORNER.shifted(x, y), &icon.unwrap_or_default());
        }
        let mut about = None;
        for (slot, corner) in DOLL {
            let worn = hero.worn.get(&slot);
            let icon = worn
                .map_or(format!("ui/slot_{}", slot.name()), |it| rules.item_picture("icons", it));
            if sheet.slot(corner, &icon, Choice::Worn(slot)) {
                about = worn.map(|item| describe::item(item, hero, true, rules));
            }
            if worn.is_some() {
                sheet.drags(icon);
            }
        }
        let it = hero.totals(rules);
        let numbers = [
            ("Health", format!("{}/{}", hero.health, it.health)),
            ("Energy", format!("{}/{}", hero.energy, it.energy)),
            ("Might", it.might.to_string()),
            ("Finesse", it.finesse.to_string()),
            ("Wit", it.wit.to_string()),
            ("Armour", it.armour.to_string()),
            ("  blocks", format!("{}%", it.blocked())),
            ("Dodge", format!("{}%", it.dodge_chance())),
            ("Harm a tick", describe::tenths(describe::harm_rate(hero, rules))),
        ];
        for (y, (name, value)) in (44..).step_by(9).zip(numbers) {
            sheet.text(Pos::new(100, y), 60, name, FADED);
            style::flush_right(sheet.frame, Pos::new(177, y), &value, PLAIN);
        }
        about
    }

    fn grid(&self, sheet: &mut Sheet<Choice>, game: &Game) -> Option<Vec<Line>> {
        let (stacks, rules, mut about) = (stacks(game), game.rules(), None);
        let (hero, leaves) = (&game.company()[self.seat], stacks.len().div_ceil(SHOWN).max(1));
        for nth in 0..SHOWN {
            let corner = GRID.shifted((nth % COLUMNS) as i32 * SLOT, (nth / COLUMNS) as i32 * SLOT);
            let Some(&(item, count)) = stacks.get(self.leaf % leaves * SHOWN + nth) else {
                sheet.slot(corner, "", Choice::Room);
                continue;
            };
            let icon = rules.item_picture("icons", item);
            if sheet.slot(corner, &icon, Choice::Item(item.clone())) {
                about = Some(describe::item(item, hero, false, rules));
            }
            sheet.drags(icon);
            if is_upgrade(item, hero, game.company().is_in_front(self.seat), rules) {
                style::outlined(sheet.frame, corner.shifted(2, 0), "+", MOSS);
            }
            if count > 1 {
                let count = count.min(99).to_string();
                style::outlined(
                    sheet.frame,
                    corner.shifted(SLOT - text_width(&count), 9),
                    &count,
                    BRIGHT,
                );
            }
        }
        let more = (leaves > 1).then_some(("More", Choice::More));
        let buttons = [("Drop", Choice::Floor), ("Throw", Choice::Air)].into_iter().chain(more);
        sheet.row(Rect::new(GRID.x, 0, COLUMNS as i32 * SLOT, 128), buttons.collect());
        let armed = sheet.controls.iter().find(|it| Some(&it.choice) == self.parting.as_ref());
        armed.into_iter().for_each(|button| sheet.frame.outline(button.area.grown(1), FROST));
        about
    }

    /// Wears it or uses it. What is aimed at foes, or takes a hero's turn in a fight, closes the pack.
    fn give(seat: Seat, item: Name, slot: Option<Slot>, shell: &mut Shell) -> Option<Flow> {
        let game = shell.game()?;
        let (it, is_hunted) = (game.rules().item(&item), game.world().is_hunted());
        let closes = it
            .power
            .as_ref()
            .is_some_and(|power| is_hunted || power.aim.range().is_some() || power.aim == Aim::Own);
        let command = match &it.gear {
            Some(gear) => {
                Command::Equip(seat, slot.filter(|&it| gear.fits(it)).unwrap_or(gear.slot), item)
            }
            None => Command::Apply(seat, item),
        };
        shell.attempt(&command).then_some(())?;
        if matches!(command, Command::Apply(..)) && !closes {
            shell.notice = Some((shell.session.as_ref()?.messages().last()?.to_owned(), MOSS));
        }
        closes.then_some(Flow::Close)
    }
}

impl Page for Pack {
    type Choice = Choice;

    fn first(&self) -> Option<Choice> {
        self.first.clone().map(Choice::Item)
    }

    fn compose(&self, sheet: &mut Sheet<Choice>, shell: &mut Shell) -> Option<()> {
        let game = shell.game().filter(|game| game.world().ending().is_none())?;
        sheet.hall("");
        let about = [
            self.heroes(sheet, game),
            self.doll(sheet, &game.company()[self.seat], game.rules()),
            self.grid(sheet, game),
        ];
        sheet.button(Rect::new(276, 10, 34, 12), "Close", Choice::Close);
        sheet.paragraphs(ABOUT, &about.into_iter().flatten().next().unwrap_or_default());
        let advice = match sheet.focused() {
            _ if self.parting == Some(Choice::Floor) => "Choose what to put down.",
            _ if self.parting == Some(Choice::Air) => "Choose what to throw.",
            Some(Choice::Hero(_)) => "Enter: choose. Space or a drag: change places.",
            Some(Choice::Worn(_)) => "Enter or click: take off.",
            Some(Choice::Item(_)) => {
                "Enter or click: use. Space: off hand. {put}: drop. {throw}: throw."
            }
            Some(Choice::Floor | Choice::Air) => {
                "Choose this and then a thing, or drag the thing here."
            }
            _ => "Tab: next hero. A green + marks what is better for this one.",
        };
        sheet.text(
            Pos::new(ABOUT.x, 183),
            ABOUT.width,
            &shell.settings.keys.fill_in(advice),
            if self.parting.is_some() { FROST } else { FADED },
        );
        Some(())
    }

    fn intercept(
        &mut self,
        input: Input,
        focus: Option<&Choice>,
        shell: &mut Shell,
    ) -> Option<Flow> {
        // The second of two right clicks on the view lands here, and has chosen nothing.
        if self.closes_after_parting && matches!(input, Input::Click(_, MouseButton::Right)) {
            return Some(Flow::Close);
        }
        let Input::Press(key) = input else { return None };
        let is_for_the_cursor =
            matches!(key, Key::Enter | Key::Space | Key::Up | Key::Down | Key::Left | Key::Right);
        match (key, shell.settings.keys.action(key).filter(|_| !is_for_the_cursor), focus) {
            (Key::Tab, ..) => self.seat = Seat::ALL[(self.seat as usize + 1) % Seat::ALL.len()],
            (_, Some(Action::Spell(seat)), _) => self.seat = seat,
            (_, Some(Action::Pack), _) => return Some(Flow::Close),
            (_, Some(Action::Put), Some(item)) => {
                return Some(self.dragged(item.clone(), Choice::Floor, shell));
            }
            (_, Some(Action::Throw), Some(item)) => {
                return Some(self.dragged(item.clone(), Choice::Air, shell));
            }
            _ => return None,
        }
        Some(Flow::Stay)
    }

    fn choose(&mut self, choice: Choice, touch: Touch, shell: &mut Shell) -> Flow {
        if matches!(choice, Choice::Item(_) | Choice::Worn(_))
            && let Some(way) = self.parting.take()
        {
            let flow = self.dragged(choice, way, shell);
            return if self.closes_after_parting { Flow::Close } else { flow };
        }
        match (choice, touch) {
            (Choice::Hero(seat), Touch::Plain) => self.seat = seat,
            (Choice::Hero(seat), Touch::Other) => {
                return self.dragged(Choice::Hero(self.seat), Choice::Hero(seat), shell);
            }
            (Choice::Worn(slot), _) => _ = shell.perform(&Command::Unequip(self.seat, slot)),
            (Choice::Item(item), _) => {
                let slot = (touch == Touch::Other).then_some(Slot::Off);
                return Self::give(self.seat, item, slot, shell).unwrap_or(Flow::Stay);
            }
            (Choice::More, _) => self.leaf += 1,
            (Choice::Advance, _) => return Flow::Open(Route::Advance(self.seat)),
            (Choice::Close, _) => return Flow::Close,
            (way @ (Choice::Floor | Choice::Air), _) => {
                self.parting = Some(way).filter(|way| Some(way) != self.parting.as_ref())
            }
            (Choice::Room, _) => {}
        }
        Flow::Stay
    }

    fn dragged(&mut self, from: Choice, onto: Choice, shell: &mut Shell) -> Flow {
        let from = match from {
            Choice::Worn(slot)
                if !matches!(onto, Choice::More | Choice::Advance | Choice::Close) =>
            {
                let worn = shell
                    .game()
                    .and_then(|game| game.company()[self.seat].worn.get(&slot).cloned());
                let fits = |item: &Name| {
                    let (seat, slot) = match onto {
                        Choice::Hero(seat) => (seat, slot),
                        Choice::Worn(slot) => (self.seat, slot),
                        _ => return true,
                    };
                    shell.game().is_some_and(|it| {
                        it.company()[seat].wearing(item, slot, it.rules()).is_some()
                    })
                };
                worn.filter(fits)
                    .filter(|_| shell.attempt(&Command::Unequip(self.seat, slot)))
                    .map_or(Choice::Room, Choice::Item)
            }
            other => other,
        };
        let flow = match (from, onto) {
            (Choice::Hero(one), Choice::Hero(other)) => {
                shell.attempt(&Command::Swap(one, other));
                self.seat = other;
                None
            }
            (Choice::Item(item), Choice::Hero(seat)) => Self::give(seat, item, None, shell),
            (Choice::Item(item), Choice::Worn(slot)) => {
                shell.attempt(&Command::Equip(self.seat, slot, item)).then_some(Flow::Stay)
            }
            (Choice::Item(item), Choice::Floor) => {
                shell.attempt(&Command::Put(Some(item))).then_some(Flow::Stay)
            }
            (Choice::Item(item), Choice::Air) => {
                shell.attempt(&Command::Throw(Some(item))).then_some(Flow::Close)
            }
            _ => None,
        };
        flow.unwrap_or(Flow::Stay)
    }
}
