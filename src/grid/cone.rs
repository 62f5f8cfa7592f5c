//! What the party can see.
//!
//! Walls run from floor to ceiling, so sight is a flat problem. The field of view is cut into
//! [`COLUMNS`] lines of sight, one for each column of the picture, and handed on from cell to cell.
//! The automap and the renderer both use this sweep, so they agree on what was seen.

use super::direction::Turn;

pub const COLUMNS: i32 = 200;
/// Columns that one cell spans at a depth of one cell.
pub const FOCAL_LENGTH: i32 = 216;
/// How many lanes each row shows on either side of the party's own. Row 0 is the party's.
pub const REACH: [i32; 6] = [1, 1, 2, 2, 3, 3];
pub const ROWS: i32 = REACH.len() as i32;
const WIDEST: i32 = 3;

/// A range of lines of sight, from `start` up to but not including `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Columns {
    pub start: i32,
    pub end: i32,
}

impl Columns {
    pub const ALL: Self = Self { start: 0, end: COLUMNS };
    const NONE: Self = Self { start: COLUMNS, end: 0 };

    pub const fn is_empty(self) -> bool {
        self.start >= self.end
    }

    pub fn overlap(self, other: Self) -> Self {
        Self { start: self.start.max(other.start), end: self.end.min(other.end) }
    }

    /// A wall is always wider in the picture than a cell behind it, so it never cuts that cell's
    /// columns in two, and the hull of two parts is their union.
    fn hull(self, other: Self) -> Self {
        Self { start: self.start.min(other.start), end: self.end.max(other.end) }
    }
}

/// A cell, counted from the party's: `lane` to the right and `row` ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Offset {
    pub lane: i32,
    pub row: i32,
}

impl Offset {
    /// How many values [`Offset::index`] takes.
    pub const COUNT: usize = (ROWS * (2 * WIDEST + 1)) as usize;

    pub const fn index(self) -> usize {
        (self.row * (2 * WIDEST + 1) + self.lane + WIDEST) as usize
    }

    /// The 30 cells of the view. Each comes before every cell that it can hide.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..ROWS).flat_map(|row| {
            let lanes = &[0, -1, 1, -2, 2, -3, 3][..=2 * REACH[row as usize] as usize];
            lanes.iter().map(move |&lane| Self { lane, row })
        })
    }

    /// The sides by which sight leaves this cell. Past the last row there is only darkness.
    pub fn exits(self) -> impl Iterator<Item = Turn> {
        let outermost = self.lane.abs() == REACH[self.row as usize];
        [
            (Turn::Left, self.lane <= 0 && !outermost),
            (Turn::Right, self.lane >= 0 && !outermost),
            (Turn::Ahead, self.row + 1 < ROWS),
        ]
        .into_iter()
        .filter_map(|(side, exists)| exists.then_some(side))
    }

    pub const fn beyond(self, side: Turn) -> Self {
        let (lane, row) = [(0, 1), (1, 0), (0, -1), (-1, 0)][side as usize];
        Self { lane: self.lane + lane, row: self.row + row }
    }

    /// The lines of sight that leave this cell through `side`.
    pub const fn columns(self, side: Turn) -> Columns {
        // In half cells, so that every corner is a whole number.
        let (left, right) = (2 * self.lane - 1, 2 * self.lane + 1);
        let (near, far) = (2 * self.row + 1, 2 * self.row + 3);
        let (start, end) = match side {
            Turn::Left => (column_after(left, near), column_after(left, far)),
            Turn::Right => (column_after(right, far), column_after(right, near)),
            Turn::Ahead | Turn::Around => (column_after(left, far), column_after(right, far)),
        };
        Columns { start, end }
    }
}

/// Some of the cells of the view.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cells(u64);

impl Cells {
    /// A cell that is outside the view is left out.
    pub fn insert(&mut self, cell: Offset) {
        if cell.lane.abs() <= WIDEST && (0..ROWS).contains(&cell.row) {
            self.0 |= 1 << cell.index();
        }
    }

    /// `cell` must be in the view.
    pub const fn contains(self, cell: Offset) -> bool {
        self.0 >> cell.index() & 1 == 1
    }

    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl FromIterator<Offset> for Cells {
    fn from_iter<I: IntoIterator<Item = Offset>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

/// The first column whose centre lies to the right of the point `x` across at depth `z`.
const fn column_after(x: i32, z: i32) -> i32 {
    ((COLUMNS + 1) * z + 2 * FOCAL_LENGTH * x).div_euclid(2 * z)
}

/// Told of everything in sight, nearest first.
pub trait Onlooker {
    /// The inside of `cell` shows in `columns`.
    fn sees_into(&mut self, cell: Offset, columns: Columns);

    /// Sight meets the `side` of `cell` in `columns`. Returns whether it passes through.
    fn sees_past(&mut self, cell: Offset, side: Turn, columns: Columns) -> bool;
}

pub fn sweep(onlooker: &mut impl Onlooker) {
    let mut windows = [Columns::NONE; Offset::COUNT];
    windows[Offset { lane: 0, row: 0 }.index()] = Columns::ALL;
    for cell in Offset::all() {
        let window = windows[cell.index()];
        if window.is_empty() {
            continue;
        }
        onlooker.sees_into(cell, window);
        for side in cell.exits() {
            let columns = window.overlap(cell.columns(side));
            if !columns.is_empty() && onlooker.sees_past(cell, side, columns) {
                let next = &mut windows[cell.beyond(side).index()];
                *next = next.hull(columns);
            }
        }
    }
}
