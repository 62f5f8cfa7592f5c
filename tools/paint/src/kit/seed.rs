//! Randomness without state: a seed is hashed into numbers, noise and further seeds.

use glam::{IVec3, Vec3};

use super::maths::{Number, v};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seed(u32);

impl Seed {
    /// For what must be the same in every texture.
    pub const SHARED: Self = Self(0x5eed);

    pub fn of(name: &str) -> Self {
        name.bytes().fold(Self::SHARED, |seed, byte| seed.with(byte.into()))
    }

    /// An unrelated seed for each `salt`.
    pub fn with(self, salt: i32) -> Self {
        let mut bits = self.0 ^ (salt as u32).wrapping_add(1).wrapping_mul(0x9e37_79b9);
        bits = (bits ^ (bits >> 16)).wrapping_mul(0x7feb_352d);
        bits = (bits ^ (bits >> 15)).wrapping_mul(0x846c_a68b);
        Self(bits ^ (bits >> 16))
    }

    pub fn several(self, count: i32) -> impl Iterator<Item = Self> {
        (0..count).map(move |salt| self.with(salt))
    }

    /// Different ranges give unrelated numbers, so one seed can size, place and turn a thing.
    pub fn between(self, low: impl Number, high: impl Number) -> f32 {
        let (low, high) = (low.real(), high.real());
        let bits = self.with(low.to_bits() as i32).with(high.to_bits() as i32).0;
        low + (high - low) * (bits >> 8) as f32 / (1 << 24) as f32
    }

    pub fn pick<T: Copy>(self, choices: &[T]) -> T {
        choices[self.0 as usize % choices.len()]
    }

    /// A point within `reach` of the origin along each axis.
    pub fn scatter(self, reach: Vec3) -> Vec3 {
        (v(self.0 & 1023, (self.0 >> 10) & 1023, (self.0 >> 20) & 1023) / 511.5 - 1.0) * reach
    }

    /// Smooth gradient noise, mostly within -1 to 1, with features about 1 across.
    pub fn noise(self, p: Vec3) -> f32 {
        let p = p + 0.37;
        let (cell, within) = (p.floor().as_ivec3(), p - p.floor());
        let ease = within * within * (3.0 - 2.0 * within);
        let corner = |bits: i32| {
            let step = IVec3::new(bits & 1, (bits >> 1) & 1, bits >> 2);
            let slope = self.with((cell + step).dot(IVec3::new(1, 1619, 31337))).scatter(Vec3::ONE);
            let step = step.as_vec3();
            slope.dot(within - step) * (1.0 - step - ease).abs().element_product()
        };
        (0..8).map(corner).sum::<f32>() * 2.6
    }

    /// Noise with two finer layers over it.
    pub fn clouds(self, p: Vec3) -> f32 {
        self.noise(p) + 0.5 * self.noise(p * 2.1 + 17.0) + 0.27 * self.noise(p * 4.3 + 41.0)
    }
}
