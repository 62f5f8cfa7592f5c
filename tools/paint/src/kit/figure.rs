//! Models in the round: shapes with materials, and the standard ways to picture them.

use std::iter::Sum;
use std::ops::Add;

use glam::Vec3;

use super::material::Material;
use super::maths::Number;
use super::picture::Picture;
use super::plane::Area;
use super::shape::Shape;
use super::studio::{Camera, Part, photograph};

/// How far above the level the party looks down on things that lie on the floor.
const FLOOR_VIEW: f32 = 17.0;
/// How far a fixture is turned when it hangs on a wall to the viewer's left.
const SIDE_VIEW: f32 = 65.0;

/// Stands on y = 0 and faces +z. A fixture hangs on the wall z = 0.
#[derive(Clone, Default)]
pub struct Figure {
    parts: Vec<Part>,
}

impl Figure {
    pub fn of(material: Material, shape: Shape) -> Self {
        Self::default().with(material, shape)
    }

    pub fn with(mut self, material: Material, shape: Shape) -> Self {
        self.parts.push(Part { material, shape, marks: Vec::new() });
        self
    }

    /// Paints the part that was added last, wherever its skin lies inside `region`.
    pub fn marked(mut self, material: Material, region: Shape) -> Self {
        if let Some(part) = self.parts.last_mut() {
            part.marks.push((material, region));
        }
        self
    }

    /// Paints the part that was added last, wherever `pattern` is negative.
    pub fn patterned(self, material: Material, pattern: impl Fn(Vec3) -> f32 + 'static) -> Self {
        let Some(Part { shape, .. }) = self.parts.last() else { return self };
        let region = Shape::new(shape.low, shape.high, pattern);
        self.marked(material, region)
    }

    pub fn at(self, offset: Vec3) -> Self {
        self.reshaped(|shape| shape.at(offset))
    }

    pub fn scaled(self, by: impl Number) -> Self {
        self.reshaped(|shape| shape.stretched(Vec3::splat(by.real())))
    }

    pub fn turned(self, axis: Vec3, degrees: impl Number) -> Self {
        self.reshaped(|shape| shape.turned(axis, degrees))
    }

    pub fn reshaped(self, change: impl Fn(Shape) -> Shape) -> Self {
        let reshape = |Part { material, shape, marks }| Part {
            material,
            shape: change(shape),
            marks: marks.into_iter().map(|(paint, region)| (paint, change(region))).collect(),
        };
        Self { parts: self.parts.into_iter().map(reshape).collect() }
    }

    /// Seen in perspective, with whatever is sunk in the floor cut away.
    pub fn seen_by(&self, camera: Camera) -> Picture {
        camera.photograph(&self.parts)
    }

    /// Seen straight on, in its own coordinates, for laying over a surface.
    pub fn front(&self) -> Picture {
        photograph(&self.parts)
    }

    /// A billboard seen on the level.
    pub fn sprite(&self) -> Picture {
        self.front().outlined(2).cropped()
    }

    /// A billboard of something low, with whatever is sunk in the floor cut away.
    pub fn floor_sprite(self) -> Picture {
        self.reshaped(|shape| shape.trimmed(|p| -p.y)).turned(Vec3::X, FLOOR_VIEW).sprite()
    }

    /// A fixture's billboard for a side wall.
    pub fn side_sprite(self) -> Picture {
        self.reshaped(|shape| shape.trimmed(|p| -p.z)).turned(Vec3::Y, SIDE_VIEW).sprite()
    }

    pub fn icon(&self) -> Picture {
        self.front().fitted(Area::new(0, 0, 16, 16), 0.7).outlined(1)
    }
}

impl Add for Figure {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        self.parts.extend(other.parts);
        self
    }
}

impl Sum for Figure {
    fn sum<I: Iterator<Item = Self>>(figures: I) -> Self {
        figures.fold(Self::default(), Self::add)
    }
}
