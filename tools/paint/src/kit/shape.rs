//! Signed distance fields, and the ways to combine them: `a + b` joins and `a - b` cuts.

use std::iter::Sum;
use std::ops::{Add, Sub};
use std::rc::Rc;

use glam::{BVec3, Quat, Vec2, Vec3};

use super::maths::{Number, v};
use super::seed::Seed;

/// Further than this from its box, a shape answers with the distance to the box.
const EXACT_WITHIN: f32 = 14.0;

#[derive(Clone)]
pub struct Shape {
    field: Rc<dyn Fn(Vec3) -> f32>,
    pub(super) low: Vec3,
    pub(super) high: Vec3,
}

impl Shape {
    /// `field` is negative inside the shape, all of which lies between `low` and `high`.
    pub fn new(low: Vec3, high: Vec3, field: impl Fn(Vec3) -> f32 + 'static) -> Self {
        Self { field: Rc::new(field), low, high }
    }

    pub fn distance(&self, p: Vec3) -> f32 {
        let gap = (self.low - p).max(p - self.high).max_element();
        if gap > EXACT_WITHIN { gap } else { (self.field)(p) }
    }

    /// How far `p` lies inside the shape's cross-section at z = 0.
    pub fn inset(&self, p: Vec2) -> f32 {
        -self.distance(p.extend(0.0))
    }

    pub fn at(self, offset: Vec3) -> Self {
        Self::new(self.low + offset, self.high + offset, move |p| self.distance(p - offset))
    }

    pub fn stretched(self, by: Vec3) -> Self {
        Self::new(self.low * by, self.high * by, move |p| (self.field)(p / by) * by.min_element())
    }

    /// Turned anticlockwise about an axis through the origin, as seen from its tip.
    pub fn turned(self, axis: Vec3, degrees: impl Number) -> Self {
        self.rotated(Quat::from_axis_angle(axis, degrees.real().to_radians()))
    }

    pub fn rotated(self, turn: Quat) -> Self {
        let (low, high) = self.bounds_after(|corner| turn * corner);
        Self::new(low, high, move |p| self.distance(turn.conjugate() * p))
    }

    /// The box around the corners of this shape's box, once they have been moved.
    pub(super) fn bounds_after(&self, moved: impl Fn(Vec3) -> Vec3) -> (Vec3, Vec3) {
        let corner = |bits: u8| {
            Vec3::select(BVec3::new(bits & 1 > 0, bits & 2 > 0, bits & 4 > 0), self.low, self.high)
        };
        let corners = (0..8).map(corner).map(moved);
        corners.fold((Vec3::MAX, Vec3::MIN), |(low, high), p| (low.min(p), high.max(p)))
    }

    /// Left and right swapped.
    pub fn flipped(self) -> Self {
        Self::new(self.low.with_x(-self.high.x), self.high.with_x(-self.low.x), move |p| {
            self.distance(p.with_x(-p.x))
        })
    }

    /// The part to the right of x = 0, and its reflection.
    pub fn mirrored(self) -> Self {
        Self::new(self.low.with_x(-self.high.x), self.high, move |p| {
            self.distance(p.with_x(p.x.abs()))
        })
    }

    /// `count` copies, evenly turned about an axis through the origin.
    pub fn around(self, axis: Vec3, count: i32) -> Self {
        (0..count).map(|copy| self.clone().turned(axis, 360.0 * copy.real() / count.real())).sum()
    }

    /// `count` copies, each a `step` on from the last.
    pub fn repeated(self, step: Vec3, count: i32) -> Self {
        (0..count).map(|copy| self.clone().at(step * copy.real())).sum()
    }

    /// A union with a fillet.
    pub fn blend(self, other: Self, fillet: impl Number) -> Self {
        let fillet = fillet.real();
        Self::new(
            self.low.min(other.low) - fillet / 4.0,
            self.high.max(other.high) + fillet / 4.0,
            move |p| {
                let (a, b) = (self.distance(p), other.distance(p));
                let overlap = (1.0 - (a - b).abs() / fillet).max(0.0);
                a.min(b) - overlap * overlap * fillet / 4.0
            },
        )
    }

    /// Only the part where `field` is negative.
    pub fn trimmed(self, field: impl Fn(Vec3) -> f32 + 'static) -> Self {
        Self::new(self.low, self.high, move |p| self.distance(p).max(field(p)))
    }

    /// The skin pushed out by `amount` times `pattern`, which runs from -1 to 1.
    pub fn rippled(self, amount: impl Number, pattern: impl Fn(Vec3) -> f32 + 'static) -> Self {
        let amount = amount.real();
        Self::new(self.low - amount.abs(), self.high + amount.abs(), move |p| {
            self.distance(p) - amount * pattern(p)
        })
    }

    pub fn grown(self, amount: impl Number) -> Self {
        self.rippled(amount, |_| 1.0)
    }

    pub fn rough(self, amount: impl Number, lump_size: impl Number) -> Self {
        let lump_size = lump_size.real();
        self.rippled(amount, move |p| Seed::SHARED.noise(p / lump_size))
    }

    /// A skin that reaches `thickness` to either side of the boundary.
    pub fn shell(self, thickness: impl Number) -> Self {
        let thickness = thickness.real();
        Self::new(self.low - thickness, self.high + thickness, move |p| {
            self.distance(p).abs() - thickness
        })
    }

    /// The cross-section at z = 0, reaching `depth` before and behind it.
    pub fn extruded(self, depth: impl Number) -> Self {
        let depth = depth.real();
        Self::new(self.low.with_z(-depth), self.high.with_z(depth), move |p| {
            self.distance(p.with_z(0.0)).max(p.z.abs() - depth)
        })
    }

    /// The cross-section at z = 0, spun about the y axis as on a lathe.
    pub fn revolved(self) -> Self {
        let radius = self.high.x;
        Self::new(v(-radius, self.low.y, -radius), self.high.with_z(radius), move |p| {
            self.distance(v(p.with_y(0.0).length(), p.y, 0))
        })
    }
}

impl Add for Shape {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        [self, other].into_iter().sum()
    }
}

impl Sub for Shape {
    type Output = Self;

    fn sub(self, hole: Self) -> Self {
        self.trimmed(move |p| -hole.distance(p))
    }
}

impl Sum for Shape {
    fn sum<I: Iterator<Item = Self>>(shapes: I) -> Self {
        let shapes: Vec<_> = shapes.collect();
        let low = shapes.iter().fold(Vec3::MAX, |low, shape| low.min(shape.low));
        let high = shapes.iter().fold(Vec3::MIN, |high, shape| high.max(shape.high));
        Self::new(low, high, move |p| {
            shapes.iter().fold(f32::MAX, |nearest, shape| nearest.min(shape.distance(p)))
        })
    }
}
