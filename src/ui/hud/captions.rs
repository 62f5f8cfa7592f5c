//! What is written over the view: the foe ahead, warnings, inscriptions and the obvious thing to do.

use super::layout::Target;
use crate::{
    game::{Place, World},
    gfx::{LINE_HEIGHT, Rgb, text_width, wrap},
    grid::{Pos, Rect, Turn},
    map::Entry,
    rules::Guard,
    ui::{
        bindings::{Action, Bindings},
        describe,
        sheet::Sheet,
        style::{self, BLOOD, BRIGHT, FROST, GOLD, HEALTH, Line, PLAIN, capitalised},
    },
    view::key_picture,
};

/// The obvious thing to do here, which a click on the view does. It gives no secret away.
pub fn prompt(world: &World) -> Option<(Action, String)> {
    let (party, ahead) = (world.party(), world.party().ahead());
    let title = |item| &world.rules().item(item).title;
    let is_beset = Turn::ALL
        .iter()
        .any(|&it| world.monster(party.place.step(party.facing.turned(it))).is_some());
    let usable = world.level().parts_facing(party.pose()).find_map(|part| {
        let on = world.is_on(ahead.switch(part.id));
        let words = match part.entry {
            Entry::Door { .. } | Entry::Chest { .. } if !on => {
                format!("open the {}", part.entry.noun())
            }
            Entry::SoftRock if !on && !is_beset => "study the soft rock".into(),
            Entry::Lever(_) => "pull the lever".into(),
            Entry::Button(button) if !button.hidden => "press the button".into(),
            Entry::Shrine(shrine) if !on => {
                match shrine.wants.as_ref().filter(|it| party.pack.contains(it)) {
                    Some(item) => format!("offer the {}", title(item)),
                    None => "study the shrine".into(),
                }
            }
            Entry::Fountain { .. } if !world.is_hunted() => "drink".into(),
            Entry::Sconce { .. } => {
                if on { "put out the flame" } else { "light the sconce" }.into()
            }
            Entry::Alcove { .. } => format!("take the {}", title(world.pile(ahead).last()?)),
            _ => return None,
        };
        Some((Action::Use, words))
    });
    let has = |test: fn(&Entry) -> bool| world.parts_at(party.place).any(|part| test(part.entry));
    let underfoot = world.pile(party.place).last();
    (usable
        .or_else(|| (is_beset || world.foe().is_some()).then(|| (Action::Attack, String::new()))))
    .or_else(|| underfoot.map(|item| (Action::Take, format!("take the {}", title(item)))))
    .or_else(|| blasting(world))
    .or_else(|| world.has_rubble(party.place).then(|| (Action::Take, "take a rock".into())))
    .or_else(|| {
        has(|it| matches!(it, Entry::HeldPlate(_)))
            .then(|| (Action::Put, "put something down".into()))
    })
}

/// A click must not hurt the party, so from too near it is told to step back.
fn blasting(world: &World) -> Option<(Action, String)> {
    let charge = world.rules().item(world.charge_for_rock_ahead()?);
    if !world.would_backfire(charge.power.as_ref()?) {
        return Some((Action::Throw, "blast the soft rock".into()));
    }
    let behind = world.party().place.step(world.party().facing.opposite());
    (!world.has_active(behind, Entry::is_pit))
        .then(|| (Action::Back, "step back to blast the rock".into()))
}

/// Lines that are stacked from the top of the view.
struct Headlines {
    view: Rect,
    y: i32,
}

impl Headlines {
    fn add(&mut self, sheet: &mut Sheet<Target>, words: &str, colour: Rgb) {
        let words = style::shortened(words, self.view.width - 6);
        style::outlined(
            sheet.frame,
            Pos::new(self.view.centre().x - text_width(&words) / 2, self.y),
            &words,
            colour,
        );
        self.y += LINE_HEIGHT + 1;
    }
}

/// Returns the tooltip, if the pointer is on the foe's name.
pub fn captions(
    sheet: &mut Sheet<Target>,
    view: Rect,
    world: &World,
    keys: &Bindings,
    is_pointed_at: bool,
) -> Option<Vec<Line>> {
    let mut top = Headlines { view, y: view.y + 2 };
    let tip = world.foe().and_then(|place| foe_bar(sheet, &mut top, place, world));
    if let Some(boss) = world.boss().filter(|&it| world.is_guarded(it) && world.is_hunted()) {
        guard_hint(sheet, &mut top, boss, world);
    }
    let threats = world.threats_to(world.party().place);
    if let Some((lands_at, mob)) =
        threats.filter_map(|(_, it)| Some((it.windup?.lands_at, it))).min_by_key(|it| it.0)
    {
        let who = capitalised(&world.kind_of(mob).title);
        match lands_at.saturating_sub(world.clock()) {
            ..=1 if let Some(way) = way_to_dodge(world) => {
                top.add(sheet, &format!("Heavy blow! {way}"), BLOOD)
            }
            ..=1 => top.add(sheet, &format!("{who}: heavy blow!"), BLOOD),
            ticks => top.add(sheet, &format!("{who}: heavy blow in {ticks}"), GOLD),
        }
    }
    if let Some(left) = world.timers().iter().map(|timer| timer.left).min() {
        top.add(sheet, &format!("{left} {} left", if left == 1 { "tick" } else { "ticks" }), FROST);
    }
    if let Some((action, words)) = prompt(world).filter(|(_, words)| !words.is_empty()) {
        let how = match (is_pointed_at, sheet.focus) {
            (true, _) => "Click".into(),
            (false, Some(_)) => "Click here".into(),
            (false, None) => keys.label(action),
        };
        top.add(sheet, &format!("{how}: {words}"), BRIGHT);
    }
    flank_warnings(sheet, view, world);
    key_ring(sheet, view, world);
    notice(sheet, &top, world, keys);
    tip
}

/// It leads onto no trap, and gives no illusion away.
fn way_to_dodge(world: &World) -> Option<&'static str> {
    let party = world.party();
    let is_plain = |to| !world.blocks_sight(to) && !world.is_trapped(to);
    let ways =
        world.dodges().filter(|&way| is_plain(party.place.step(way)) && !world.is_party_stuck());
    let turn = ways.map(|way| party.facing.turn_to(way)).min_by_key(|&it| it == Turn::Around)?;
    Some(match turn {
        Turn::Ahead => "Step forward!",
        Turn::Left => "Step left!",
        Turn::Right => "Step right!",
        Turn::Around => "Step back!",
    })
}

/// How to get round a boss's guard stays in view, since the log soon loses it.
fn guard_hint(sheet: &mut Sheet<Target>, top: &mut Headlines, boss: Place, world: &World) {
    let Some(mob) = world.monster(boss).filter(|mob| mob.is_hunting(world.clock())) else { return };
    let words = match world.kind_of(mob).guard {
        Some(Guard::Flames) => {
            format!("Put out the flames: {} left", world.flames(boss.moved_to(mob.home)).len())
        }
        Some(Guard::Depths) => "Strike when it rears".into(),
        Some(Guard::Shell) => "Let it charge a wall".into(),
        Some(Guard::Heat) | None => "Quench it with water or frost".into(),
    };
    top.add(sheet, &words, FROST);
}

fn foe_bar(
    sheet: &mut Sheet<Target>,
    top: &mut Headlines,
    place: Place,
    world: &World,
) -> Option<Vec<Line>> {
    let (mob, now) = (world.monster(place)?, world.clock());
    let (kind, count) = (world.kind_of(mob), mob.members.len() as i32);
    let area = Rect::new(top.view.centre().x - 50, top.y, 100, 14);
    let state = mob.status.ailments(now).last().map(|it| it.adjective());
    let state = world.is_guarded(place).then_some("guarded").or(state).map(|it| format!(", {it}"));
    top.add(
        sheet,
        &format!("{} {}{}", capitalised(&kind.title), mob.health(), state.unwrap_or_default()),
        PLAIN,
    );
    let width = if kind.is_boss() { 140 } else { 80 / count.max(2) };
    for (nth, &health) in (0..).zip(&mob.members) {
        let bar = Rect::new(
            top.view.centre().x - count * width / 2 + nth * width + 1,
            top.y - 1,
            width - 2,
            3,
        );
        sheet.frame.outline(bar.grown(1), style::STONE);
        style::bar(sheet.frame, bar, (health.into(), kind.health.into()), HEALTH);
    }
    top.y += 5;
    sheet.control(area, Target::View).then(|| describe::monster(mob, world.rules(), now))
}

/// A red arrowhead at the edge of the view, towards each monster beside or behind the party, and
/// each hunter that has a shot at it from there.
fn flank_warnings(sheet: &mut Sheet<Target>, view: Rect, world: &World) {
    let (party, middle) = (world.party(), view.centre());
    let tips = [
        (Turn::Left, Pos::new(view.x + 2, middle.y), (1, 0)),
        (Turn::Right, Pos::new(view.right() - 3, middle.y), (-1, 0)),
        (Turn::Around, Pos::new(middle.x, view.bottom() - 3), (0, -1)),
    ];
    for (side, tip, (dx, dy)) in tips {
        let mut line = world.line(party.place, party.facing.turned(side), u8::MAX);
        let first = line.find_map(|place| Some((place, world.monster(place)?)));
        if first.is_some_and(|(place, mob)| {
            place.at.distance(party.place.at) == 1
                || mob.is_hunting(world.clock()) && world.has_shot(place, world.kind_of(mob))
        }) {
            for step in 0..7 {
                let (at, across) =
                    (tip.shifted(dx * step, dy * step), Pos::new(dy.abs() * step, dx.abs() * step));
                let row =
                    Rect::new(at.x - across.x, at.y - across.y, 2 * across.x + 1, 2 * across.y + 1);
                sheet.frame.fill(row, BLOOD);
            }
        }
    }
}

/// The keys that fit this level.
fn key_ring(sheet: &mut Sheet<Target>, view: Rect, world: &World) {
    let keys = world
        .party()
        .keys
        .iter()
        .filter(|key| **key == world.key(&key.name, world.party().place.level));
    for (nth, key) in (0..12).zip(keys) {
        sheet.picture(
            Pos::new(view.x + 1 + 12 * nth, view.bottom() - 17),
            &key_picture("icons/key", &key.name),
        );
    }
}

/// The inscription ahead, or the tip underfoot. It hides neither a foe nor a thing on the floor.
fn notice(
    sheet: &mut Sheet<Target>,
    &Headlines { view, y }: &Headlines,
    world: &World,
    keys: &Bindings,
) {
    let facing = world.level().parts_facing(world.party().pose()).map(|part| (part.entry, true));
    let underfoot = world.parts_at(world.party().place).map(|part| (part.entry, false));
    let words = facing.chain(underfoot).find_map(|it| match it {
        (Entry::Inscription { text, .. }, true) => Some((text.clone(), BRIGHT)),
        (Entry::Tip(text), false) => Some((keys.fill_in(text), FROST)),
        _ => None,
    });
    let Some((text, colour)) = words else { return };
    let lines: Vec<&str> = wrap(&text, view.width - 16).take(14).collect();
    let height = lines.len() as i32 * LINE_HEIGHT + 9;
    let is_high = !world.pile(world.party().place).is_empty() && world.foe().is_none();
    let area = Rect::new(
        view.x + 2,
        if is_high { y } else { view.bottom() - height - 2 },
        view.width - 4,
        height,
    );
    style::panel(sheet.frame, area);
    for (row, line) in (0..).zip(lines) {
        style::centred(
            sheet.frame,
            Rect { y: area.y + 5 + row * LINE_HEIGHT, ..area },
            line,
            colour,
        );
    }
}
