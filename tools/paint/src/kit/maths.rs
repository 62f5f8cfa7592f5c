//! Small sums that give the same bits on every platform.

use glam::{Vec2, Vec3};

/// Any number, so that a model need not write `.0` after each whole length.
pub trait Number: Into<f64> + Copy {
    fn real(self) -> f32 {
        self.into() as f32
    }
}

impl<T: Into<f64> + Copy> Number for T {}

pub fn v(x: impl Number, y: impl Number, z: impl Number) -> Vec3 {
    Vec3::new(x.real(), y.real(), z.real())
}

/// A point in the plane of a surface.
pub fn xy(x: impl Number, y: impl Number) -> Vec3 {
    v(x, y, 0)
}

/// The point at `radius` from the origin, `degrees` anticlockwise from the x axis.
pub fn polar(radius: impl Number, degrees: impl Number) -> Vec3 {
    Vec2::from_angle(degrees.real().to_radians()).extend(0.0) * radius.real()
}

/// The inverse of [`polar`], from -180 to 180.
pub fn bearing(p: Vec2) -> f32 {
    libm::atan2f(p.y, p.x).to_degrees()
}

/// 0 where `x` is at `from`, 1 where it is at `to`, and level beyond them.
pub fn fade(x: f32, from: impl Number, to: impl Number) -> f32 {
    ((x - from.real()) / (to.real() - from.real())).clamp(0.0, 1.0)
}

/// A sine wave with the given period.
pub fn wave(x: f32, period: impl Number) -> f32 {
    libm::sinf(x / period.real() * std::f32::consts::TAU)
}

/// The distance from `x` to the nearest multiple of `period`.
pub fn off_beat(x: f32, period: impl Number) -> f32 {
    (x - (x / period.real()).round() * period.real()).abs()
}

pub fn power(x: f32, exponent: f32) -> f32 {
    libm::powf(x.max(0.0), exponent)
}
