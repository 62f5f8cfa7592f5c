//! Where things are: a cell, a cell with a facing, a block of cells.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::direction::{Direction, Turn};

/// A cell. North is up: `x` counts columns and `y` rows, both from 0.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "(i32, i32)", into = "(i32, i32)")]
pub struct Pos {
    pub x: i32,
    pub y: i32,
}

impl Pos {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn step(self, direction: Direction) -> Self {
        self.stride(direction, 1)
    }

    pub const fn stride(self, direction: Direction, cells: i32) -> Self {
        let (dx, dy) = direction.delta();
        Self::new(self.x + dx * cells, self.y + dy * cells)
    }

    pub const fn shifted(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    /// The four cells that share a side with this one, clockwise from north.
    pub fn neighbours(self) -> [(Direction, Self); 4] {
        Direction::ALL.map(|direction| (direction, self.step(direction)))
    }

    /// Steps between two cells with nothing in the way.
    pub const fn distance(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    /// The compass direction that points most nearly at `other`.
    pub const fn towards(self, other: Self) -> Direction {
        let (dx, dy) = (other.x - self.x, other.y - self.y);
        match (dx.abs() > dy.abs(), dx > 0, dy > 0) {
            (true, true, _) => Direction::East,
            (true, false, _) => Direction::West,
            (false, _, true) => Direction::South,
            (false, _, false) => Direction::North,
        }
    }

    /// The way to `other`, if it is another cell of the same row or column.
    pub fn straight_to(self, other: Self) -> Option<Direction> {
        ((self.x == other.x) != (self.y == other.y)).then(|| self.towards(other))
    }

    /// The cells that a straight line crosses between this one and `other`.
    pub fn between(self, other: Self) -> impl Iterator<Item = Self> {
        let (dx, dy) = (other.x - self.x, other.y - self.y);
        let steps = dx.abs().max(dy.abs());
        let along = move |delta: i32, step: i32| (2 * delta * step + steps).div_euclid(2 * steps);
        (1..steps).map(move |step| self.shifted(along(dx, step), along(dy, step)))
    }

    /// The square of cells that are at most `radius` away along each axis.
    pub const fn surroundings(self, radius: i32) -> Rect {
        Rect::new(self.x, self.y, 1, 1).grown(radius)
    }

    /// The nearest of the eight compass points to `other`, in words.
    pub const fn bearing(self, other: Self) -> &'static str {
        let (dx, dy) = (other.x - self.x, other.y - self.y);
        if dx.abs() > 2 * dy.abs() || dy.abs() >= 2 * dx.abs() {
            return self.towards(other).name();
        }
        match (dy > 0, dx > 0) {
            (false, true) => "north-east",
            (false, false) => "north-west",
            (true, true) => "south-east",
            (true, false) => "south-west",
        }
    }
}

impl From<(i32, i32)> for Pos {
    fn from((x, y): (i32, i32)) -> Self {
        Self { x, y }
    }
}

impl From<Pos> for (i32, i32) {
    fn from(Pos { x, y }: Pos) -> Self {
        (x, y)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pose {
    pub at: Pos,
    pub facing: Direction,
}

impl Pose {
    pub const fn ahead(self) -> Pos {
        self.at.step(self.facing)
    }

    /// The cell `row` steps ahead and `lane` steps to the right.
    pub const fn cell(self, lane: i32, row: i32) -> Pos {
        self.at.stride(self.facing, row).stride(self.facing.turned(Turn::Right), lane)
    }

    /// The lane and row of a cell: the inverse of [`Pose::cell`].
    pub const fn lane_and_row(self, cell: Pos) -> (i32, i32) {
        let (dx, dy) = (cell.x - self.at.x, cell.y - self.at.y);
        let (ahead_x, ahead_y) = self.facing.delta();
        (dy * ahead_x - dx * ahead_y, dx * ahead_x + dy * ahead_y)
    }
}

/// A block of cells or pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub const fn corner(self) -> Pos {
        Pos::new(self.x, self.y)
    }

    pub const fn centre(self) -> Pos {
        Pos::new(self.x + self.width / 2, self.y + self.height / 2)
    }

    /// The first column past the right edge.
    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first row below the bottom edge.
    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub const fn contains(self, at: Pos) -> bool {
        at.x >= self.x && at.x < self.right() && at.y >= self.y && at.y < self.bottom()
    }

    /// Larger by `margin` on every side; smaller if it is negative.
    pub const fn grown(self, margin: i32) -> Self {
        let (width, height) = (self.width + 2 * margin, self.height + 2 * margin);
        Self::new(self.x - margin, self.y - margin, width, height)
    }

    /// What both cover, which may be nothing.
    pub fn overlap(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        Self::new(x, y, (right - x).max(0), (bottom - y).max(0))
    }

    /// In reading order.
    pub fn cells(self) -> impl Iterator<Item = Pos> {
        (self.y..self.bottom())
            .flat_map(move |y| (self.x..self.right()).map(move |x| Pos::new(x, y)))
    }
}
