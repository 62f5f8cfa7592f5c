//! The frame around the view: where everything is, how it is drawn, and what a click on it means.

use super::{
    chart::Chart,
    input::{Intent, MouseButton},
    log::Log,
    style::{self, BLOOD, BRIGHT, FROST, GOLD, PLAIN, Provenance, Stamps, WELL, ink},
};
use crate::{
    game::{Command, Game, Party, World},
    gfx::{Image, LINE_HEIGHT, Palette, text_width, wrap},
    grid::{Pos, Rect, Turn},
    map::Entry,
    rules::{Name, Rules},
    view::{self, key_picture},
};

pub const FRAME: Rect = Rect::new(0, 0, 320, 200);
pub const VIEW: Rect = Rect::new(3, 3, view::WIDTH, view::HEIGHT);
const LOG: Rect = Rect::new(6, 160, 195, 36);
const TITLE: Rect = Rect::new(207, 4, 110, 20);
const VIGOUR: Rect = Rect::new(256, 15, 58, 5);
const MINIMAP: Rect = Rect::new(207, 27, 110, 75);
const COMPASS: Pos = Pos::new(268, 157);
const SLOTS: usize = 12;

const ARROWS: [(&str, Command); 6] = [
    ("turn_left", Command::TurnLeft),
    ("forward", Command::Step(Turn::Ahead)),
    ("turn_right", Command::TurnRight),
    ("left", Command::Step(Turn::Left)),
    ("back", Command::Step(Turn::Around)),
    ("right", Command::Step(Turn::Right)),
];
const TABS: [(&str, Intent); 4] = [
    ("Map", Intent::Map),
    ("Hint", Intent::Hint),
    ("Wait", Intent::Play(Command::Wait)),
    ("Help", Intent::Help),
];

const fn arrow(index: usize) -> Rect {
    Rect::new(207 + 20 * (index as i32 % 3), 158 + 20 * (index as i32 / 3), 18, 18)
}

const fn tab(index: usize) -> Rect {
    Rect::new(207 + 28 * index as i32, 103, 26, 10)
}

const fn slot(index: usize) -> Rect {
    Rect::new(208 + 18 * (index as i32 % 6), 117 + 18 * (index as i32 / 6), 17, 17)
}

/// Things of one kind in the pack or on the key ring.
pub struct Stack {
    /// `None` for keys, which are never chosen.
    pub item: Option<Name>,
    icon: String,
    count: usize,
}

/// What the slots show: this level's keys, then items. If there are too many, the row is slid
/// along to keep `chosen` in sight.
pub fn stacks(world: &World, chosen: Option<&Name>) -> Vec<Stack> {
    let party = world.party();
    let keys = party.keys.iter().filter(|key| **key == world.key(&key.name, party.place.level));
    let keys = keys.map(|key| (None, key_picture("icons/key", &key.name)));
    let mut stacks: Vec<Stack> = Vec::new();
    for (item, icon) in keys.chain(party.pack.iter().map(|item| {
        (Some(item.clone()), format!("icons/{}", Rules::standard().item_picture(item)))
    })) {
        match stacks.iter_mut().find(|stack| (&stack.item, &stack.icon) == (&item, &icon)) {
            Some(stack) => stack.count += 1,
            None => stacks.push(Stack { item, icon, count: 1 }),
        }
    }
    let chosen = stacks.iter().position(|stack| chosen.is_some() && stack.item.as_ref() == chosen);
    stacks.drain(..chosen.map_or(0, |index| (index + 1).saturating_sub(SLOTS)));
    stacks.truncate(SLOTS);
    stacks
}

pub fn intent_at(pixel: Pos, button: MouseButton, world: &World) -> Option<Intent> {
    let hit =
        |count, area: fn(usize) -> Rect| (0..count).find(|&index| area(index).contains(pixel));
    if VIEW.contains(pixel) {
        let command = match button {
            MouseButton::Right => Command::Throw(None),
            MouseButton::Left => prompt(world).map_or(Command::Use, |(command, _)| command),
        };
        return Some(Intent::Play(command));
    }
    (hit(ARROWS.len(), arrow).map(|index| Intent::Play(ARROWS[index].1.clone())))
        .or_else(|| hit(TABS.len(), tab).map(|index| TABS[index].1.clone()))
        .or_else(|| hit(SLOTS, slot).map(Intent::Select))
        .or_else(|| MINIMAP.contains(pixel).then_some(Intent::Map))
}

/// The obvious thing to do here, which a click on the view does. It gives no secret away.
fn prompt(world: &World) -> Option<(Command, String)> {
    let (party, rules) = (world.party(), Rules::standard());
    let ahead = party.ahead();
    if let Some(monster) = world.monster(ahead) {
        return Some((
            Command::Attack,
            format!("X: drive off the {}", rules.monster_title(monster)),
        ));
    }
    let is_on_plate = world.parts_at(party.place).any(|part| part.entry.is_plate());
    let underfoot = world
        .pile(party.place)
        .last()
        .map(|item| (Command::Take, format!("G: take the {}", rules.item_title(item))));
    let usable = world.level().parts_facing(party.pose()).find_map(|part| {
        let on = world.is_on(ahead.switch(part.id));
        let words = match part.entry {
            Entry::Door { .. } | Entry::Chest { .. } if !on => {
                format!("open the {}", part.entry.noun())
            }
            Entry::Lever(_) => "pull the lever".into(),
            Entry::Button(button) if !button.hidden => "press the button".into(),
            Entry::Shrine(shrine) if !on => {
                match shrine.wants.as_ref().filter(|item| party.pack.contains(item)) {
                    Some(item) => format!("offer the {}", rules.item_title(item)),
                    None => "study the shrine".into(),
                }
            }
            Entry::Fountain { .. } => "drink".into(),
            Entry::Sconce { .. } if !on => "light the sconce".into(),
            Entry::Alcove { .. } => {
                format!("take the {}", rules.item_title(world.pile(ahead).last()?))
            }
            _ => return None,
        };
        Some((Command::Use, format!("Space: {words}")))
    });
    let is_on_rubble = world.parts_at(party.place).any(|part| *part.entry == Entry::Rubble);
    let can_weigh = is_on_plate
        && world.parts_at(party.place).any(|part| matches!(part.entry, Entry::HeldPlate(_)))
        && !party.pack.is_empty();
    (usable.or(underfoot))
        .or_else(|| is_on_rubble.then(|| (Command::Take, "G: take a rock".into())))
        .or_else(|| can_weigh.then(|| (Command::Put(None), "P: put something down".into())))
}

pub struct Hud<'a> {
    pub game: &'a Game,
    pub provenance: Provenance,
    pub log: &'a Log,
    pub chosen: Option<&'a Name>,
    /// The command whose arrow shows as pressed.
    pub pressed: Option<&'a Command>,
    pub is_hurt: bool,
    pub trail: &'a [Pos],
}

impl Hud<'_> {
    pub fn draw(&self, frame: &mut Image, view: &Image, stamps: &mut Stamps) {
        let world = self.game.world();
        stamps.draw(frame, FRAME.corner(), "ui/frame");
        frame.paste(VIEW.corner(), view);
        if self.is_hurt {
            [0, -1].into_iter().for_each(|inset| frame.outline(VIEW.grown(inset), ink(BLOOD)));
        }
        captions(frame, world);
        self.log.draw(frame, LOG);
        self.title(frame);
        self.minimap(frame);
        self.pack(frame, stamps);
        for (index, (name, command)) in ARROWS.iter().enumerate() {
            let state = if self.pressed == Some(command) { "_down" } else { "" };
            stamps.draw(frame, arrow(index).corner(), &format!("ui/button_{name}{state}"));
        }
        stamps.draw(frame, COMPASS, &format!("ui/compass_{}", world.party().facing));
    }

    fn title(&self, frame: &mut Image) {
        let world = self.game.world();
        let Party { place, vigour, .. } = *world.party();
        style::centred(frame, TITLE, &self.provenance.level_name(world, place.level), BRIGHT);
        let depth = format!("Depth {}", self.provenance.depth(place.level));
        style::text(frame, TITLE.corner().shifted(4, LINE_HEIGHT), &depth, PLAIN);
        let bar = Rect {
            width: (VIGOUR.width as u32 * vigour).div_ceil(Party::FULL_VIGOUR) as i32,
            ..VIGOUR
        };
        frame.fill(VIGOUR.grown(1), Palette::BLACK);
        frame.fill(bar, ink([160, 30, 36]));
        frame.fill(Rect { height: 1, ..bar }, ink(BLOOD));
    }

    fn minimap(&self, frame: &mut Image) {
        let world = self.game.world();
        let mut map = frame.cropped(MINIMAP);
        let chart = Chart::known(world, self.game.atlas(), world.party().place, MINIMAP);
        chart.draw(&mut map);
        chart.draw_party(&mut map, self.trail);
        frame.paste(MINIMAP.corner(), &map);
        for (index, (label, _)) in TABS.iter().enumerate() {
            let area = tab(index);
            frame.fill(area, ink([70, 62, 56]));
            frame.fill(Rect { height: 1, ..area }, ink([120, 108, 92]));
            style::centred(frame, Rect { y: area.y + 1, ..area }, label, BRIGHT);
        }
    }

    fn pack(&self, frame: &mut Image, stamps: &mut Stamps) {
        for (index, stack) in stacks(self.game.world(), self.chosen).iter().enumerate() {
            let area = slot(index);
            stamps.draw(frame, area.corner().shifted(1, 1), &stack.icon);
            if self.chosen.is_some() && stack.item.as_ref() == self.chosen {
                frame.outline(area, ink(GOLD));
            }
            if stack.count > 1 {
                let count = stack.count.min(99).to_string();
                let width = text_width(&count);
                style::centred(
                    frame,
                    Rect::new(area.right() - width - 1, area.y + 9, width, 0),
                    &count,
                    BRIGHT,
                );
            }
        }
    }
}

/// Words over the view: a running timer at the top; an inscription or a prompt at the bottom.
fn captions(frame: &mut Image, world: &World) {
    if let Some(left) = world.timers().iter().map(|timer| timer.left).min() {
        let words = format!("{left} {} left", if left == 1 { "tick" } else { "ticks" });
        style::centred(frame, Rect { y: VIEW.y + 3, ..VIEW }, &words, FROST);
    }
    let inscription =
        world.level().parts_facing(world.party().pose()).find_map(|part| match part.entry {
            Entry::Inscription { text, .. } => Some(text),
            _ => None,
        });
    if let Some(text) = inscription {
        let lines: Vec<&str> = wrap(text, VIEW.width - 28).take(14).collect();
        let height = lines.len() as i32 * LINE_HEIGHT + 9;
        let area = Rect::new(VIEW.x + 8, VIEW.bottom() - height - 4, VIEW.width - 16, height);
        style::panel(frame, area);
        for (row, line) in (0..).zip(lines) {
            style::centred(frame, Rect { y: area.y + 5 + row * LINE_HEIGHT, ..area }, line, BRIGHT);
        }
    } else if let Some((_, words)) = prompt(world) {
        let width = text_width(&words) + 7;
        let area = Rect::new(
            VIEW.centre().x - width / 2,
            VIEW.y + 3 + 11 * i32::from(!world.timers().is_empty()),
            width,
            11,
        );
        frame.fill(area, ink(WELL));
        style::centred(frame, Rect { y: area.y + 2, ..area }, &words, BRIGHT);
    }
}
