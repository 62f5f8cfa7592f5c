//! The heroes beside the view.

use super::layout::Target;
use crate::{
    game::{Game, Seat},
    gfx::{Light, text_width},
    grid::{Pos, Rect},
    rules::{Condition, Slot},
    ui::{
        bindings::{Action, Bindings},
        describe,
        session::Session,
        sheet::{SLOT, Sheet},
        style::{self, BLOOD, BRIGHT, ENERGY, FADED, GOLD, HEALTH, Line, PLAIN},
    },
};

pub const PORTRAIT: i32 = 28;
/// The light on what cannot be used now.
const IDLE: Light = 130;
/// Below this many hundredths, a hero is in danger, and their health is shown in red.
pub const DANGER: u32 = 34;

/// A hero's face, with the marks of their conditions and of a level to take.
pub fn portrait<C>(sheet: &mut Sheet<C>, corner: Pos, seat: Seat, game: &Game) {
    let (hero, now) = (&game.company()[seat], game.world().clock());
    sheet.picture(
        corner,
        &if hero.is_alive() { hero.recruit.texture_in("heroes") } else { "heroes/dead".into() },
    );
    let marks = hero.status.conditions(now).filter(|&it| it != Condition::Exposed);
    for (nth, condition) in (0..8).zip(marks) {
        let name = format!("marks/{condition:?}").to_lowercase();
        sheet.picture(corner.shifted(nth % 4 * 7, PORTRAIT - 7 - nth / 4 * 7), &name);
    }
    if game.company().may_advance(seat, game.rules()) {
        sheet.frame.outline(Rect::new(corner.x, corner.y, PORTRAIT, PORTRAIT), GOLD);
        sheet.picture(corner.shifted(PORTRAIT - 8, 1), "marks/level");
    }
}

fn about(seat: Seat, game: &Game) -> Vec<Line> {
    let (hero, rules) = (&game.company()[seat], game.rules());
    let (numbers, class) = (hero.totals(rules), &rules.recruit(&hero.recruit).class);
    let rank = if game.company().is_in_front(seat) { "front" } else { "rear" };
    let mut lines = vec![
        (format!("{}, level {} {class}", hero.name, hero.level()), GOLD),
        (
            format!(
                "Health {}/{}, energy {}/{}.",
                hero.health, numbers.health, hero.energy, numbers.energy
            ),
            PLAIN,
        ),
        match hero.is_alive() {
            true => (format!("In the {rank} rank."), PLAIN),
            false => ("Fallen. A fountain, waking salts or Recall brings them back.".into(), BLOOD),
        },
    ];
    lines.extend(describe::conditions(&hero.status, game.world().clock()));
    lines
}

/// Returns the tooltip, if the pointer is on the card.
pub fn card(
    sheet: &mut Sheet<Target>,
    area: Rect,
    seat: Seat,
    session: &Session,
    keys: &Bindings,
) -> Option<Vec<Line>> {
    let (game, corner) = (session.game(), area.corner());
    let (hero, rules, now) = (&game.company()[seat], game.rules(), game.world().clock());
    let numbers = hero.totals(rules);
    let mut tip = sheet.control(area, Target::Portrait(seat)).then(|| about(seat, game));
    portrait(sheet, corner.shifted(1, 1), seat, game);
    if let Some((words, colour)) = session.motion.mark_on(seat) {
        style::dim(sheet.frame, Rect::new(area.x + 1, area.y + 1, PORTRAIT, PORTRAIT), 110);
        style::outlined(
            sheet.frame,
            corner.shifted(16 - text_width(words) / 2, 11),
            words,
            *colour,
        );
    }

    let health = format!("{}/{}", hero.health, numbers.full_health());
    let colour = if hero.wholeness(rules) < DANGER { BLOOD } else { PLAIN };
    style::flush_right(sheet.frame, Pos::new(area.right() - 2, area.y + 2), &health, colour);
    sheet.text(
        corner.shifted(31, 2),
        76 - text_width(&health),
        &hero.name,
        if hero.is_alive() { BRIGHT } else { FADED },
    );
    let bar = |y| Rect::new(area.x + 31, area.y + y, 23, 7);
    style::bar(sheet.frame, bar(12), (hero.health.into(), numbers.full_health().into()), HEALTH);
    style::bar(sheet.frame, bar(21), (hero.energy.into(), numbers.full_energy().into()), ENERGY);
    style::centred(sheet.frame, bar(21), &hero.energy.to_string(), PLAIN);

    let slot = |nth: i32| Rect::new(area.x + 55 + nth * SLOT, area.y + 11, SLOT, SLOT);
    let is_ready = hero.is_alive() && hero.status.is_ready(now);
    let reaches = hero.weapon(rules).works_from_rear() || game.company().is_in_front(seat);
    for (nth, hand) in (0..).zip([Slot::Main, Slot::Off]) {
        let held = hero.worn.get(&hand);
        let icon =
            held.map_or(format!("ui/slot_{}", hand.name()), |it| rules.item_picture("icons", it));
        if sheet.slot(slot(nth).corner(), &icon, Target::Weapon(seat)) {
            let fists = || {
                vec![
                    ("Bare hands".into(), GOLD),
                    describe::weapon(&rules.heroes.fists, hero, rules),
                ]
            };
            tip = held
                .map(|it| describe::item(it, hero, true, rules))
                .or((hand == Slot::Main).then(fists));
        }
        if !is_ready || !reaches {
            style::dim(sheet.frame, slot(nth).grown(-1), IDLE);
        }
    }
    if let wait @ 1.. = hero.status.ready_at.saturating_sub(now) {
        style::outlined(sheet.frame, slot(0).corner().shifted(7, 5), &wait.to_string(), BRIGHT);
    }
    if let Some(spell) = session.readied(seat) {
        if sheet.slot(
            slot(2).corner(),
            &spell.texture_in("spells"),
            Target::Button(Action::Spell(seat)),
        ) {
            let how =
                format!("Key: {}. Right-click for the book.", keys.label(Action::Spell(seat)));
            tip = Some([describe::spell(spell, hero, rules), vec![(how, FADED)]].concat());
        }
        if !is_ready || hero.energy < hero.cost(rules.spell(spell), rules) {
            style::dim(sheet.frame, slot(2).grown(-1), IDLE);
        }
    }
    tip
}

/// A hero's share of the status line.
pub fn strip(
    sheet: &mut Sheet<Target>,
    area: Rect,
    seat: Seat,
    session: &Session,
) -> Option<Vec<Line>> {
    let game = session.game();
    let (hero, numbers) = (&game.company()[seat], game.company()[seat].totals(game.rules()));
    let is_ailing = hero.status.ailments(game.world().clock()).next().is_some();
    let colour = match game.company().may_advance(seat, game.rules()) {
        true => GOLD,
        false if !hero.is_alive() => FADED,
        false if is_ailing => BLOOD,
        false => BRIGHT,
    };
    let health = (hero.health.to_string(), PLAIN);
    let (number, tint) = session.motion.mark_on(seat).unwrap_or(&health);
    let name = style::shortened(&hero.name, area.width - 24);
    sheet.text(area.corner().shifted(2, 0), area.width, &name, colour);
    sheet.text(area.corner().shifted(text_width(&name) + 4, 0), area.width, number, *tint);
    let bar = |y, height| Rect::new(area.x + 2, area.y + y, area.width - 4, height);
    style::bar(sheet.frame, bar(8, 3), (hero.health.into(), numbers.full_health().into()), HEALTH);
    style::bar(sheet.frame, bar(11, 2), (hero.energy.into(), numbers.full_energy().into()), ENERGY);
    sheet.control(area, Target::Portrait(seat)).then(|| about(seat, game))
}
