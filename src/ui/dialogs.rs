//! Panels that are laid over the game: the keys, the question on leaving, and the ending.

use super::{
    hud::FRAME,
    input::BINDINGS,
    style::{self, BRIGHT, FADED, GOLD, PLAIN, Provenance},
};
use crate::{
    game::{Ending, World},
    gfx::{Image, LINE_HEIGHT, LitInk, Shades},
    grid::Rect,
    rules::Rules,
};

const ROW: i32 = LINE_HEIGHT + 1;

/// Dims the frame and draws a titled panel, returning the area for its `rows` of text.
fn open(frame: &mut Image, title: &str, width: i32, rows: i32, footer: &str) -> Rect {
    frame.recolour(FRAME, |ink| Shades::standard().shade(LitInk::new(ink, 120)));
    let height = (rows + 2) * ROW + 22;
    let area = Rect::new((FRAME.width - width) / 2, (FRAME.height - height) / 2, width, height);
    style::panel(frame, area);
    style::centred(frame, Rect { y: area.y + 7, ..area }, title, GOLD);
    style::centred(frame, Rect { y: area.bottom() - ROW - 4, ..area }, footer, FADED);
    Rect::new(area.x + 10, area.y + ROW + 12, width - 20, rows * ROW)
}

fn message(frame: &mut Image, title: &str, lines: &[String], footer: &str) {
    let area = open(frame, title, 220, lines.len() as i32, footer);
    for (row, line) in (0..).zip(lines) {
        style::centred(frame, Rect { y: area.y + row * ROW, ..area }, line, PLAIN);
    }
}

pub fn help(frame: &mut Image) {
    const NOTES: [&str; 4] = [
        "Click the view to use or take; right-click it to throw.",
        "Click an item to choose it, and again to put it down.",
        "Only steps and waits take time. Turning is free.",
        "Ask for a hint twice to be shown the way.",
    ];
    let rows = BINDINGS.len().div_ceil(2) as i32;
    let area =
        open(frame, "Find the stairs down", 296, rows + 1 + NOTES.len() as i32, "Press any key");
    for (index, binding) in (0..).zip(&BINDINGS) {
        let corner = area.corner().shifted(index / rows * 142, index % rows * ROW);
        let keys: Vec<String> = binding.keys.iter().map(|key| key.label()).collect();
        style::text(frame, corner, binding.description, PLAIN);
        style::text(frame, corner.shifted(62, 0), &keys.join(" or "), BRIGHT);
    }
    for (row, note) in (rows + 1..).zip(NOTES) {
        style::text(frame, area.corner().shifted(0, row * ROW), note, PLAIN);
    }
}

pub fn confirm_leaving(frame: &mut Image, provenance: Provenance) {
    let lines: Vec<String> =
        ["This run will not be kept.".into()].into_iter().chain(provenance.seed_label()).collect();
    message(frame, "Leave the dungeon?", &lines, "Enter: leave   Esc: stay");
}

pub fn ending(frame: &mut Image, world: &World, ending: Ending, provenance: Provenance) {
    let (party, items) = (world.party(), &Rules::standard().items);
    let treasure: u64 = party
        .pack
        .iter()
        .filter_map(|item| items.get(item))
        .map(|item| u64::from(item.worth))
        .sum();
    let title = match ending {
        Ending::Finished => "You have come through",
        Ending::FellOut => "You fell out of the dungeon",
    };
    let lines = [
        format!("Depth {} in {} ticks", provenance.depth(party.place.level), world.clock()),
        format!("Treasure worth {treasure}"),
    ];
    let lines: Vec<String> = lines.into_iter().chain(provenance.seed_label()).collect();
    message(frame, title, &lines, "Enter: begin again   Esc: leave");
}
