//! Which pixels are solid, at a bit each.

use std::{iter, ops::Range};

use fixedbitset::{Block, FixedBitSet};

use super::{Oval, Size};
use crate::grid::Pos;

/// Everything outside it is air.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mask {
    size: Size,
    rows: Vec<FixedBitSet>,
}

impl Mask {
    pub fn empty(size: Size) -> Self {
        let row = FixedBitSet::with_capacity(size.width() as usize);
        Self { size, rows: vec![row; size.height() as usize] }
    }

    pub fn from_fn(size: Size, mut is_solid: impl FnMut(Pos) -> bool) -> Self {
        let mut mask = Self::empty(size);
        for at in size.bounds().cells().filter(|&at| is_solid(at)) {
            mask.row_mut(at.y).insert(at.x as usize);
        }
        mask
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Makes whole rows solid, as far as they are in the mask.
    pub fn add_band(&mut self, rows: Range<i32>) {
        for y in rows.start.max(0)..rows.end.min(self.size.height()) {
            self.row_mut(y).insert_range(..);
        }
    }

    pub fn add(&mut self, oval: Oval) {
        oval.spans(self.size).for_each(|(y, span)| self.row_mut(y).insert_range(span));
    }

    pub fn cut(&mut self, oval: Oval) {
        oval.spans(self.size).for_each(|(y, span)| self.row_mut(y).remove_range(span));
    }

    /// The same shapes at another size: each pixel, or cell of a level, takes what is at its centre.
    pub fn sampled(&self, size: Size) -> Self {
        let middle = |index: i32, new: i32, old: i32| (2 * index + 1) * old / (2 * new);
        Self::from_fn(size, |Pos { x, y }| {
            self.contains(Pos::new(
                middle(x, size.width(), self.size.width()),
                middle(y, size.height(), self.size.height()),
            ))
        })
    }

    pub(super) fn row(&self, y: i32) -> &FixedBitSet {
        &self.rows[y as usize]
    }

    pub(super) fn row_mut(&mut self, y: i32) -> &mut FixedBitSet {
        &mut self.rows[y as usize]
    }

    /// The runs of solid pixels on a row, from the left.
    pub(super) fn spans(&self, y: i32) -> impl Iterator<Item = Range<usize>> {
        let row = self.row(y);
        let mut changes = changes(row.as_slice());
        iter::from_fn(move || Some(changes.next()?..changes.next().unwrap_or(row.len())))
    }
}

/// The places where a bit differs from the one before it, found a word at a time.
fn changes(words: &[Block]) -> impl Iterator<Item = usize> {
    const BITS: usize = Block::BITS as usize;
    let carries = iter::once(0).chain(words.iter().map(|word| word >> (BITS - 1)));
    words.iter().zip(carries).enumerate().flat_map(|(index, (word, carry))| {
        let mut left = word ^ (word << 1 | carry);
        iter::from_fn(move || {
            let bit = left.lowest_one()? as usize;
            left &= left - 1;
            Some(index * BITS + bit)
        })
    })
}
