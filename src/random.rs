//! Seeded choices that come out the same on every machine.
//!
//! `rand`'s ranges and shuffles have changed between its releases, so every choice here is derived
//! from the raw 64-bit output of a generator whose algorithm is fixed.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Four bytes that stand for a whole dungeon.
pub type Seed = u32;

#[derive(Clone, Debug)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// Each `stream` of one seed is independent of the others.
    pub fn new(seed: Seed, stream: u32) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(u64::from(seed) << 32 | u64::from(stream)))
    }

    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// From 0 up to but not including `bound`; 0 if `bound` is.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    /// From `low` to `high`, both included.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below((high - low + 1).max(0) as usize) as i32
    }

    pub fn percent(&mut self, chance: u32) -> bool {
        self.below(100) < chance as usize
    }

    /// `None` if there is nothing to choose from.
    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.below(choices.len()))
    }

    pub fn one_of<T: Copy, const N: usize>(&mut self, choices: [T; N]) -> T {
        choices[self.below(N)]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// Well-mixed bits that depend only on the arguments, for variety that needs no state.
pub const fn scatter(x: i32, y: i32, salt: u32) -> u32 {
    let place = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca77);
    let mut bits = place.wrapping_add(salt.wrapping_mul(0xc2b2_ae3d));
    bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ bits >> 13).wrapping_mul(0x297a_2d39);
    bits ^ bits >> 16
}
