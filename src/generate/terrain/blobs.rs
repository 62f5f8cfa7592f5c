//! The shape of the land: a band, hills of discs on it, and islands of ovals above.

use std::ops::RangeInclusive;

use super::{Mask, Oval, Size};
use crate::{
    grid::Pos,
    random::{Dice, Seed},
};

const BAND_HEIGHT: i32 = 50;

const HILL_SPACING: usize = 20;
const HILL_DIAMETER: i32 = 100;
const HIGHEST_HILL: i32 = 150;

/// In a picture of the standard size or less. A larger one has more, in proportion to its area.
const ISLANDS: RangeInclusive<i32> = 2..=4;
const LOWEST_ISLAND: i32 = 350;
/// Kept above an island's anchor where there is room, so that its grass is in the picture.
const HEADROOM: i32 = 150;
const ISLAND_REACH: i32 = 100;
const OVALS: RangeInclusive<i32> = 6..=20;
const OVAL_WIDTHS: RangeInclusive<i32> = 50..=100;
const OVAL_HEIGHTS: RangeInclusive<i32> = 50..=150;

const HILL_STREAM: u32 = u32::from_be_bytes(*b"hill");
const ISLAND_STREAM: u32 = u32::from_be_bytes(*b"isle");

/// The land of a seed, before it is dressed.
pub fn blob_mask(seed: Seed, size: Size) -> Mask {
    let mut mask = Mask::empty(size);
    mask.add_band(size.height() - BAND_HEIGHT..size.height());
    hills(seed, size).chain(islands(seed, size).flatten()).for_each(|oval| mask.add(oval));
    mask
}

/// The discs along the bottom, from left to right and past both edges.
pub fn hills(seed: Seed, size: Size) -> impl Iterator<Item = Oval> {
    let mut dice = Dice::new(seed, HILL_STREAM);
    (-HILL_DIAMETER..=size.width() + HILL_DIAMETER).step_by(HILL_SPACING).map(move |x| {
        let top = size.height() - dice.between(0, HIGHEST_HILL);
        Oval::disc(Pos::new(x, top + HILL_DIAMETER / 2), HILL_DIAMETER as u32)
    })
}

/// The ovals of each island. A picture that is too low to hold one has none.
pub fn islands(seed: Seed, size: Size) -> impl Iterator<Item = Vec<Oval>> {
    let mut dice = Dice::new(seed, ISLAND_STREAM);
    let standard = Size::STANDARD.area();
    let scaled = |count: i32| count * size.area().max(standard) / standard;
    let lowest = size.height() - LOWEST_ISLAND;
    let count =
        if lowest < 0 { 0 } else { dice.between(scaled(*ISLANDS.start()), scaled(*ISLANDS.end())) };
    let (highest, margin) = (HEADROOM.min(lowest), ISLAND_REACH.min(size.width() / 2));
    // Each has its own share of the width, or they would often pile up on one side.
    let border = move |share: i32| margin + (size.width() - 2 * margin) * share / count;
    (0..count).map(move |share| {
        let anchor =
            Pos::new(dice.between(border(share), border(share + 1)), dice.between(highest, lowest));
        island(&mut dice, anchor)
    })
}

/// Ovals that are centred near `anchor` and make one piece, since each overlaps an earlier one.
pub fn island(dice: &mut Dice, anchor: Pos) -> Vec<Oval> {
    let count = roll(dice, OVALS) as usize;
    let mut ovals: Vec<Oval> = Vec::with_capacity(count);
    while ovals.len() < count {
        let [dx, dy] = [(); 2].map(|()| dice.between(-ISLAND_REACH, ISLAND_REACH));
        let oval = Oval {
            centre: anchor.shifted(dx, dy),
            width: roll(dice, OVAL_WIDTHS) as u32,
            height: roll(dice, OVAL_HEIGHTS) as u32,
        };
        let is_near = dx * dx + dy * dy <= ISLAND_REACH * ISLAND_REACH;
        if is_near && (ovals.is_empty() || ovals.iter().any(|&other| overlap_well(oval, other))) {
            ovals.push(oval);
        }
    }
    ovals
}

fn roll(dice: &mut Dice, range: RangeInclusive<i32>) -> i32 {
    dice.between(*range.start(), *range.end())
}

/// Whether they would still meet at two thirds of their size, which rules out a mere graze.
fn overlap_well(one: Oval, other: Oval) -> bool {
    let [dx, dy, across, down] = [
        one.centre.x.abs_diff(other.centre.x),
        one.centre.y.abs_diff(other.centre.y),
        (one.width + other.width) / 3,
        (one.height + other.height) / 3,
    ]
    .map(u64::from);
    (dx * down).pow(2) + (dy * across).pow(2) <= (across * down).pow(2)
}
