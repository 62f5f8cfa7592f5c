//! A rectangle of values, addressed by position rather than by row and column.

use std::ops::{Add, Div};

use glam::{IVec2, Vec2, ivec2};

#[derive(Clone, Copy)]
pub struct Area {
    /// The lower left corner.
    pub corner: IVec2,
    pub size: IVec2,
}

impl Area {
    /// The origin is on the floor, in the middle.
    pub const WALL: Self = Self::new(-144, 0, 288, 240);
    /// The origin is in the middle.
    pub const FLOOR: Self = Self::new(-144, -144, 288, 288);

    pub const fn new(left: i32, bottom: i32, width: i32, height: i32) -> Self {
        Self { corner: ivec2(left, bottom), size: ivec2(width, height) }
    }

    /// The smallest area that holds both points.
    pub fn spanning(low: Vec2, high: Vec2) -> Self {
        let corner = low.floor().as_ivec2();
        Self { corner, size: high.ceil().as_ivec2() - corner }
    }

    /// The centre of a texel, counted from the upper left as in an image.
    pub fn point(self, column: i32, row: i32) -> Vec2 {
        (self.corner + ivec2(column, self.size.y - 1 - row)).as_vec2() + 0.5
    }

    /// The texels' centres, in reading order.
    pub fn points(self) -> impl Iterator<Item = Vec2> {
        let row =
            move |y| (0..self.size.x).map(move |x| (self.corner + ivec2(x, y)).as_vec2() + 0.5);
        (0..self.size.y).rev().flat_map(row)
    }
}

#[derive(Clone)]
pub struct Plane<T> {
    area: Area,
    values: Vec<T>,
}

impl<T> Plane<T> {
    pub fn from_fn(area: Area, value: impl FnMut(Vec2) -> T) -> Self {
        Self { area, values: area.points().map(value).collect() }
    }

    pub fn area(&self) -> Area {
        self.area
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.values.iter()
    }

    pub fn get(&self, p: Vec2) -> Option<&T> {
        let cell = self.cell(p);
        (cell.cmpge(IVec2::ZERO) & cell.cmplt(self.area.size)).all().then(|| self.at(p))
    }

    /// The value at `p`, or at the nearest edge.
    pub fn at(&self, p: Vec2) -> &T {
        let size = self.area.size;
        let cell = self.cell(p).clamp(IVec2::ZERO, size - 1);
        &self.values[((size.y - 1 - cell.y) * size.x + cell.x) as usize]
    }

    pub fn map<U>(&self, mut change: impl FnMut(Vec2, &T) -> U) -> Plane<U> {
        let values =
            self.area.points().zip(&self.values).map(|(p, value)| change(p, value)).collect();
        Plane { area: self.area, values }
    }

    pub fn edit(&mut self, mut change: impl FnMut(Vec2, &mut T)) {
        self.area.points().zip(&mut self.values).for_each(|(p, value)| change(p, value));
    }

    fn cell(&self, p: Vec2) -> IVec2 {
        p.floor().as_ivec2() - self.area.corner
    }
}

impl<T: Copy + Default + Add<Output = T> + Div<f32, Output = T>> Plane<T> {
    /// Two box blurs, which together come close to a Gaussian.
    pub fn blurred(&self, radius: i32) -> Self {
        [Vec2::X, Vec2::Y, Vec2::X, Vec2::Y].into_iter().fold(self.clone(), |plane, axis| {
            plane.map(|p, _| {
                let window = (-radius..=radius).map(|step| *plane.at(p + axis * step as f32));
                window.fold(T::default(), T::add) / (2 * radius + 1) as f32
            })
        })
    }
}
