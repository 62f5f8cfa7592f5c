//! Round holes, and where a seed puts them.

use super::{Mask, Oval};
use crate::{
    grid::Pos,
    random::{Dice, Seed},
};

const SEEDED_RADIUS: i32 = 50;
const STREAM: u32 = u32::from_be_bytes(*b"boom");

/// It may lie partly or wholly outside the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crater {
    pub centre: Pos,
    pub radius: i32,
}

impl Crater {
    /// Twice the radius across; nothing if that is not above 0.
    pub fn hole(self) -> Oval {
        Oval::disc(self.centre, 2 * self.radius.max(0) as u32)
    }

    /// The same crater after `step` of its `steps`. It bursts open and slows as it widens.
    pub fn growing(self, step: i32, steps: i32) -> Self {
        let [to_go, steps] = [steps - step, steps.max(1)].map(i64::from);
        let lacking = i64::from(self.radius) * to_go.pow(2) / steps.pow(2);
        Self { radius: self.radius - lacking as i32, ..self }
    }
}

/// A seed's craters. Each is centred on a solid pixel that those before it have spared, and every
/// such pixel is as likely as any other. They end when nothing solid is left.
pub struct Craters {
    dice: Dice,
    spared: Mask,
    solid_by_row: Vec<usize>,
}

impl Craters {
    pub fn new(seed: Seed, mask: Mask) -> Self {
        let solid_by_row = (0..mask.size().height()).map(|y| mask.row(y).count_ones(..)).collect();
        Self { dice: Dice::new(seed, STREAM), spared: mask, solid_by_row }
    }

    fn solid_pixel(&mut self) -> Option<Pos> {
        let mut to_skip = self.dice.below(self.solid_by_row.iter().sum());
        for (y, &count) in (0..).zip(&self.solid_by_row) {
            if to_skip < count {
                return self.spared.spans(y).flatten().nth(to_skip).map(|x| Pos::new(x as i32, y));
            }
            to_skip -= count;
        }
        None
    }
}

impl Iterator for Craters {
    type Item = Crater;

    fn next(&mut self) -> Option<Crater> {
        let crater = Crater { centre: self.solid_pixel()?, radius: SEEDED_RADIUS };
        for (y, span) in crater.hole().spans(self.spared.size()) {
            self.solid_by_row[y as usize] -= self.spared.row(y).count_ones(span);
        }
        self.spared.cut(crater.hole());
        Some(crater)
    }
}
