//! The slots: the fixed places in the picture where a wall, floor or ceiling can show.

use std::ops::Range;

use glam::{Vec2, Vec3};

use super::camera::{self, EYE_HEIGHT, HEIGHT, WALL_HEIGHT, WIDTH};
use crate::grid::{Direction, Turn, cone::Offset};

/// A side wall is seen so nearly edge on that a recess of full depth would show only its far jamb,
/// and a shut door would look like an open one. There, recesses are this much shallower.
const SIDE_RECESS: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Surface {
    Floor,
    Ceiling,
    /// A front slot if it is ahead, a side slot if it is left or right.
    Wall(Turn),
}

/// One inside surface of one cell of the view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot {
    pub cell: Offset,
    pub surface: Surface,
}

/// Pixels `start..end` of one row, whose values begin at `offset` in a picture's list.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub y: i16,
    pub start: i16,
    pub end: i16,
    pub offset: u32,
}

impl Run {
    /// Where its values are in the picture's list.
    pub fn values(self) -> Range<usize> {
        self.offset as usize..self.offset as usize + (self.end - self.start) as usize
    }

    pub fn pixel_centres(self) -> impl Iterator<Item = Vec2> {
        (self.start..self.end).map(move |x| Vec2::new(x.into(), self.y.into()) + 0.5)
    }
}

impl Slot {
    /// How many values [`Slot::index`] takes.
    pub const COUNT: usize = Offset::COUNT * 6;

    pub const fn index(self) -> usize {
        self.cell.index() * 6
            + match self.surface {
                Surface::Floor => 4,
                Surface::Ceiling => 5,
                Surface::Wall(side) => side as usize,
            }
    }

    /// Points from the surface into its cell.
    pub fn normal(self) -> Vec3 {
        match self.surface {
            Surface::Floor => Vec3::Y,
            Surface::Ceiling => Vec3::NEG_Y,
            Surface::Wall(side) => [Vec3::NEG_Z, Vec3::NEG_X, Vec3::Z, Vec3::X][side as usize],
        }
    }

    /// The point under `pixel` on the plane that lies `recess` cells behind the surface.
    #[inline]
    pub fn point(self, pixel: Vec2, recess: f32) -> Vec3 {
        let (slope, centre) = (camera::slope(pixel), camera::centre(self.cell));
        let depth = match self.surface {
            Surface::Floor => (EYE_HEIGHT + recess) / -slope.y,
            Surface::Ceiling => (WALL_HEIGHT - EYE_HEIGHT + recess) / slope.y,
            Surface::Wall(Turn::Left) => (centre.x - 0.5 - recess * SIDE_RECESS) / slope.x,
            Surface::Wall(Turn::Right) => (centre.x + 0.5 + recess * SIDE_RECESS) / slope.x,
            Surface::Wall(Turn::Ahead | Turn::Around) => centre.z + 0.5 + recess,
        };
        Vec3::new(slope.x * depth, EYE_HEIGHT + slope.y * depth, depth)
    }

    /// Where that point falls on the texture, which runs from 0 to 1 rightwards and downwards.
    ///
    /// Walls read left to right from every side. Floors lie with their top to the north; ceilings
    /// lie with it to the south, so that they are not mirrored when seen from below.
    #[inline]
    pub fn texture_point(self, pixel: Vec2, recess: f32, facing: Direction) -> Vec2 {
        let point = self.point(pixel, recess) - camera::centre(self.cell);
        let down = 1.0 - point.y / WALL_HEIGHT;
        let (ahead_x, ahead_y) = facing.delta();
        let east = point.z * ahead_x as f32 - point.x * ahead_y as f32;
        let south = point.z * ahead_y as f32 + point.x * ahead_x as f32;
        match self.surface {
            Surface::Floor => Vec2::new(0.5 + east, 0.5 + south),
            Surface::Ceiling => Vec2::new(0.5 + east, 0.5 - south),
            Surface::Wall(Turn::Left) => Vec2::new(0.5 + point.z, down),
            Surface::Wall(Turn::Right) => Vec2::new(0.5 - point.z, down),
            Surface::Wall(Turn::Ahead | Turn::Around) => Vec2::new(0.5 + point.x, down),
        }
    }

    /// The pixels whose centres the slot holds, a run for each row: a rectangle or a trapezoid.
    pub fn shape(self) -> Vec<Run> {
        let corners = self.corners().map(camera::project);
        let mut offset = 0;
        let run = |y: i32| {
            let centre = y as f32 + 0.5;
            let mut crossings = (0..4).filter_map(|edge| {
                let (a, b) = (corners[edge], corners[(edge + 1) % 4]);
                let x = || a.x + (b.x - a.x) * (centre - a.y) / (b.y - a.y);
                ((a.y < centre) != (b.y < centre))
                    .then(|| camera::first_pixel_after(x()).clamp(0, WIDTH))
            });
            let (one, other) = (crossings.next()? as i16, crossings.next()? as i16);
            let run = Run { y: y as i16, start: one.min(other), end: one.max(other), offset };
            offset += u32::from(one.abs_diff(other));
            (one != other).then_some(run)
        };
        (0..HEIGHT).filter_map(run).collect()
    }

    fn corners(self) -> [Vec3; 4] {
        [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)].map(|(a, b)| {
            let height = (b + 0.5) * WALL_HEIGHT;
            camera::centre(self.cell)
                + match self.surface {
                    Surface::Floor => Vec3::new(a, 0.0, b),
                    Surface::Ceiling => Vec3::new(a, WALL_HEIGHT, b),
                    Surface::Wall(Turn::Left) => Vec3::new(-0.5, height, a),
                    Surface::Wall(Turn::Right) => Vec3::new(0.5, height, a),
                    Surface::Wall(Turn::Ahead | Turn::Around) => Vec3::new(a, height, 0.5),
                }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn count(surface: impl Fn(Surface) -> bool) -> usize {
        Slot::all().filter(|slot| surface(slot.surface)).count()
    }

    #[test]
    fn the_grid_has_the_documented_slots() {
        assert_eq!(count(|surface| surface == Surface::Wall(Turn::Ahead)), 23);
        assert_eq!(count(|surface| matches!(surface, Surface::Wall(Turn::Left | Turn::Right))), 24);
        assert_eq!(count(|surface| surface == Surface::Floor), 30);
        // The outermost two of row 4 are slivers that hold no pixel's centre.
        assert_eq!(count(|surface| surface == Surface::Ceiling), 28);
    }
}
