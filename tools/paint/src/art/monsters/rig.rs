//! Poses, and the joints and limbs that put a model into them. A creature faces +z.

pub use emberdeep::view::Posture;
use glam::Quat;

use crate::kit::{material::SOOT, *};

/// What a model asks of the posture that it is in.
pub trait Posing: Copy {
    /// This posture's entry in a table ordered idle, step, windup, strike, hurt, death.
    fn pick<T: Copy>(self, table: [T; 6]) -> T;

    /// This posture's entry in a table of points.
    fn point(self, table: [(i32, i32, i32); 6]) -> Vec3 {
        let (x, y, z) = self.pick(table);
        v(x, y, z)
    }

    /// A light that flares before a blow and goes out in death.
    fn light(self, glow: Material) -> Material {
        self.pick([glow, glow, glow.glossy(glow.gloss + 0.2), glow, glow, SOOT])
    }

    /// How far the mouth is open, from 0 to 1.
    fn gape(self) -> f32 {
        self.pick([0.3, 0.2, 0.85, 1.0, 0.7, 0.5])
    }

    /// How a walking foot moves: those with a positive `phase` lift, and the rest trail.
    fn stride(self, phase: f32, length: impl Number) -> Vec3;
}

impl Posing for Posture {
    fn pick<T: Copy>(self, table: [T; 6]) -> T {
        table[self as usize]
    }

    fn stride(self, phase: f32, length: impl Number) -> Vec3 {
        match self {
            Self::Step => v(0, phase.max(0.0) * 0.6, phase) * length.real(),
            _ => Vec3::ZERO,
        }
    }
}

/// The sign of x on a creature's right and left.
pub const SIDES: [f32; 2] = [-1.0, 1.0];

/// A point given for the left side, moved to the side with this sign.
pub fn on(side: f32, p: Vec3) -> Vec3 {
    p.with_x(p.x * side)
}

/// A place and a bearing, to which parts modelled about the origin are fixed.
#[derive(Clone, Copy)]
pub struct Joint {
    pub place: Vec3,
    turn: Quat,
}

impl Joint {
    pub fn at(place: Vec3) -> Self {
        Self { place, turn: Quat::IDENTITY }
    }

    /// With its y axis along `direction`.
    pub fn aimed(place: Vec3, direction: Vec3) -> Self {
        Self { place, turn: Quat::from_rotation_arc(Vec3::Y, direction.normalize()) }
    }

    /// Turned by degrees about x (to bow), y (to its left) and z (to lean to its right).
    pub fn bent(self, degrees: Vec3) -> Self {
        let [bow, twist, lean] = degrees.to_array().map(f32::to_radians);
        let bend =
            Quat::from_rotation_z(lean) * Quat::from_rotation_y(twist) * Quat::from_rotation_x(bow);
        Self { turn: self.turn * bend, ..self }
    }

    pub fn bowed(self, degrees: impl Number) -> Self {
        self.bent(Vec3::X * degrees.real())
    }

    pub fn point(self, local: Vec3) -> Vec3 {
        self.place + self.turn * local
    }

    pub fn child(self, local: Vec3) -> Self {
        Self { place: self.point(local), ..self }
    }

    pub fn shape(self, shape: Shape) -> Shape {
        shape.rotated(self.turn).at(self.place)
    }

    pub fn carry(self, figure: Figure) -> Figure {
        figure.reshaped(|shape| self.shape(shape))
    }
}

/// An arm or a leg, of two equal bones.
#[derive(Clone, Copy)]
pub struct Limb {
    pub root: Vec3,
    pub middle: Vec3,
    pub tip: Vec3,
}

impl Limb {
    /// Bends toward `crook` as far as it must, and stretches if `tip` is out of reach.
    pub fn reaching(root: Vec3, tip: Vec3, length: impl Number, crook: Vec3) -> Self {
        let slack = (length.real() * length.real() - root.distance_squared(tip)).max(0.0).sqrt();
        let aside = crook.reject_from(tip - root).normalize_or_zero();
        Self { root, middle: root.midpoint(tip) + aside * slack / 2.0, tip }
    }

    /// With these radii at the root, the middle and the tip.
    pub fn flesh<N: Number>(self, [root, middle, tip]: [N; 3]) -> Shape {
        limb(self.root, self.middle, root, middle) + limb(self.middle, self.tip, middle, tip)
    }

    /// A point on the outer bone, from 0 at the middle to 1 at the tip.
    pub fn lower(self, along: f32) -> Vec3 {
        self.middle.lerp(self.tip, along)
    }

    /// At the tip, with its y axis carrying on from the outer bone.
    pub fn end(self) -> Joint {
        Joint::aimed(self.tip, self.tip - self.middle)
    }
}
