//! A rectangle of values.

use std::ops::{Index, IndexMut};

use super::position::{Pos, Rect};

/// One value for each cell of a rectangle whose corner is (0, 0).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    width: i32,
    height: i32,
    cells: Vec<T>,
}

impl<T: Clone> Grid<T> {
    pub fn filled(width: i32, height: i32, value: T) -> Self {
        let cells = vec![value; width as usize * height as usize];
        Self { width, height, cells }
    }
}

impl<T> Grid<T> {
    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    pub fn get(&self, at: Pos) -> Option<&T> {
        self.offset(at).map(|offset| &self.cells[offset])
    }

    pub fn get_mut(&mut self, at: Pos) -> Option<&mut T> {
        self.offset(at).map(|offset| &mut self.cells[offset])
    }

    /// Every value, row by row.
    pub fn values(&self) -> &[T] {
        &self.cells
    }

    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    pub fn row(&self, y: i32) -> &[T] {
        &self.cells[(y * self.width) as usize..][..self.width as usize]
    }

    pub fn row_mut(&mut self, y: i32) -> &mut [T] {
        &mut self.cells[(y * self.width) as usize..][..self.width as usize]
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.width.max(1) as usize)
    }

    /// Every cell with its value, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> {
        self.bounds().cells().zip(&self.cells)
    }

    /// A grid of the same size, made cell by cell in reading order.
    pub fn map<U>(&self, mut convert: impl FnMut(Pos, &T) -> U) -> Grid<U> {
        let mut cells = Vec::with_capacity(self.cells.len());
        for (y, row) in (0..).zip(self.rows()) {
            cells.extend(row.iter().enumerate().map(|(x, v)| convert(Pos::new(x as i32, y), v)));
        }
        Grid { width: self.width, height: self.height, cells }
    }

    #[inline]
    fn offset(&self, at: Pos) -> Option<usize> {
        let inside = (at.x as u32) < self.width as u32 && (at.y as u32) < self.height as u32;
        inside.then(|| (at.y * self.width + at.x) as usize)
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, at: Pos) -> &T {
        self.get(at).expect("the cell lies inside the grid")
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, at: Pos) -> &mut T {
        self.get_mut(at).expect("the cell lies inside the grid")
    }
}
