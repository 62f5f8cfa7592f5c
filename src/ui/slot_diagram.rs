//! The slot grid, with the name of every slot: a panel for each row of cells and kind of surface.

use std::sync::Arc;

use super::style::{BRIGHT, GOLD, PLAIN, STONE, WELL};
use crate::{
    gfx::{Image, LINE_HEIGHT, Look, text_width},
    grid::{Pos, Rect, cone::ROWS},
    view::{HEIGHT, Proof, WIDTH},
};

const COLUMNS: [(&str, &[&str]); 3] = [
    ("front", &["front"]),
    ("left, right", &["left", "right"]),
    ("floor, ceiling", &["floor", "ceiling"]),
];
const SCALE: i32 = 2;
const MARGIN: i32 = 10;
const HEADING: i32 = 22;

pub fn slot_diagram(proofs: &[Proof], look: &Arc<Look>) -> Image {
    let (across, down) = (WIDTH * SCALE + MARGIN, HEIGHT * SCALE + HEADING + MARGIN);
    let mut diagram =
        Image::in_look(look, MARGIN + across * COLUMNS.len() as i32, MARGIN + down * ROWS);
    diagram.fill(diagram.bounds(), WELL);
    for row in 0..ROWS {
        for (column, (title, kinds)) in (0..).zip(COLUMNS) {
            let corner = Pos::new(MARGIN + column * across, MARGIN + row * down);
            diagram.large_text(corner, &format!("Row {row}: {title}"), PLAIN, 2);
            let is_here = |it: &&Proof| it.slot.cell.row == row && kinds.contains(&it.slot.kind());
            let panel = panel(&Vec::from_iter(proofs.iter().filter(is_here)), look);
            diagram.paste(corner.shifted(0, HEADING), &panel);
        }
    }
    diagram
}

/// The view with only these slots in it, each with its edge and its label.
fn panel(proofs: &[&Proof], look: &Arc<Look>) -> Image {
    let mut panel = Image::in_look(look, WIDTH * SCALE, HEIGHT * SCALE);
    panel.outline(panel.bounds(), STONE);
    let square = |at: Pos| Rect::new(at.x * SCALE, at.y * SCALE, SCALE, SCALE);
    for proof in proofs {
        proof.pixels.iter().for_each(|&(at, _)| panel.fill(square(at).grown(1), GOLD));
        proof.pixels.iter().for_each(|&(at, ink)| panel.fill(square(at), ink));
    }
    for Proof { slot, area, .. } in proofs {
        let (label, middle) = (slot.label().to_uppercase(), square(area.centre()).corner());
        let width = text_width(&label);
        let x = (middle.x - width / 2).clamp(2, WIDTH * SCALE - width - 2);
        let corner = Pos::new(x, middle.y - LINE_HEIGHT / 2);
        panel.fill(Rect::new(corner.x, corner.y, width, LINE_HEIGHT).grown(1), WELL);
        panel.text(corner, &label, BRIGHT);
    }
    panel
}
