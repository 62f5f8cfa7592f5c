//! The shapes of caverns: the terrain's floating islands, hollow where those are solid.

use std::{ops::RangeInclusive, sync::OnceLock};

use crate::{
    generate::terrain::{self, Mask, Oval, Size},
    grid::{Flood, Pos, Pose},
    random::Dice,
};

/// Drawing a mask takes far longer than digging it, so all levels choose from one stock of shapes.
const STOCK: usize = 512;
const SHAPE_STREAM: u32 = u32::from_be_bytes(*b"cave");
/// The side of a mask that holds any island, in pixels.
const CANVAS: u32 = 360;
/// How many cells the mask is sampled onto.
const BREADTHS: RangeInclusive<i32> = 11..=18;
const LENGTHS: RangeInclusive<i32> = 11..=20;
pub const LARGEST: usize = (*BREADTHS.end() * *LENGTHS.end()) as usize;
/// In pixels: the sides of a rock island, and the floor that is left round it.
const ROCK_ISLAND_SIDES: RangeInclusive<i32> = 28..=64;
const SHORE: i32 = 26;

/// The cells of a cavern that is entered at `entrance`. None lies behind that, and each comes
/// after one of its neighbours.
pub fn choose(dice: &mut Dice, entrance: Pose) -> impl Iterator<Item = Pos> + use<> {
    static SHAPES: [OnceLock<Vec<Pos>>; STOCK] = [const { OnceLock::new() }; STOCK];
    let (number, mirror) = (dice.below(STOCK), dice.one_of([-1, 1]));
    let shape = SHAPES[number].get_or_init(|| floor_plan(&mask(number as u32)));
    shape.iter().map(move |cell| entrance.cell(cell.x * mirror, cell.y))
}

fn mask(number: u32) -> Mask {
    let dice = &mut Dice::new(number, SHAPE_STREAM);
    let size = |width, height| Size::new(width, height).expect("a cavern is of a modest size");
    let ovals = terrain::island(dice, size(CANVAS, CANVAS).bounds().centre());
    let mut roll = |range: RangeInclusive<i32>| dice.between(*range.start(), *range.end()) as u32;
    let mut mask = Mask::empty(size(CANVAS, CANVAS));
    ovals.iter().for_each(|&oval| mask.add(oval));
    for oval in ovals {
        let rock = Oval { width: roll(ROCK_ISLAND_SIDES), height: roll(ROCK_ISLAND_SIDES), ..oval };
        if has_shore(&mask, rock) {
            mask.cut(rock);
        }
    }
    mask.sampled(size(roll(BREADTHS), roll(LENGTHS)))
}

fn has_shore(mask: &Mask, rock: Oval) -> bool {
    let [across, down] = [rock.width, rock.height].map(|side| side as i32 / 2 + SHORE);
    let compass = [(3, 0), (2, 2), (0, 3), (-2, 2), (-3, 0), (-2, -2), (0, -3), (2, -2)];
    compass
        .into_iter()
        .all(|(x, y)| mask.contains(rock.centre.shifted(across * x / 3, down * y / 3)))
}

/// The largest piece of a mask, as lanes and rows from a cell of its first row.
fn floor_plan(mask: &Mask) -> Vec<Pos> {
    let bounds = mask.size().bounds();
    let tops = bounds.cells().filter(|&at| mask.contains(at) && !mask.contains(at.shifted(0, -1)));
    let pieces = tops.map(|top| Flood::new(bounds, [top], |at| mask.contains(at)));
    let largest = pieces.min_by_key(|piece| std::cmp::Reverse(piece.order().len()));
    let cells = largest.as_ref().map_or(&[][..], Flood::order);
    cells.iter().map(|at| at.shifted(-cells[0].x, -cells[0].y)).collect()
}
