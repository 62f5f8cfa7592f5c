//! Upright ovals, as a span of pixels on each row.

use std::ops::Range;

use super::Size;
use crate::grid::{Pos, Rect};

/// It holds the pixels whose centres are inside it. Where a side is even, its middle is on the
/// upper or left edge of the `centre` pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Oval {
    pub centre: Pos,
    pub width: u32,
    pub height: u32,
}

impl Oval {
    pub const fn disc(centre: Pos, diameter: u32) -> Self {
        Self { centre, width: diameter, height: diameter }
    }

    /// The part of its bounding box that is in a picture.
    pub fn bounds(self, picture: Size) -> Rect {
        let columns = clip(extent(self.centre.x, self.width), picture.width());
        let rows = clip(extent(self.centre.y, self.height), picture.height());
        Rect::new(columns.start, rows.start, columns.len() as i32, rows.len() as i32)
    }

    /// Each of its rows that is in a picture, with the columns that it covers there.
    pub(super) fn spans(self, picture: Size) -> impl Iterator<Item = (i32, Range<usize>)> {
        let (columns, rows) =
            (extent(self.centre.x, self.width), extent(self.centre.y, self.height));
        let (width, height) = (u128::from(self.width), u128::from(self.height));
        clip(rows.clone(), picture.height()).map(move |y| {
            // Both are in half pixels from the middle.
            let rise = u128::from((2 * i64::from(y) + 1).abs_diff(rows.start + rows.end));
            let reach = (width.pow(2) * (height.pow(2) - rise.pow(2)) / height.pow(2)).isqrt();
            let inset = ((width - reach) / 2) as i64;
            let span = clip(columns.start + inset..columns.end - inset, picture.width());
            (y, span.start as usize..span.end as usize)
        })
    }
}

fn extent(middle: i32, length: u32) -> Range<i64> {
    let start = i64::from(middle) - i64::from(length / 2);
    start..start + i64::from(length)
}

fn clip(range: Range<i64>, side: i32) -> Range<i32> {
    let inside = |end: i64| end.clamp(0, side.into()) as i32;
    inside(range.start)..inside(range.end)
}
