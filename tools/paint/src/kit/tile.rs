//! Noise that lets any variant of a wall or floor adjoin any other.

use glam::Vec2;

use super::maths::{Number, fade, xy};
use super::seed::Seed;
use super::surface::Surface;

pub const HALF_CELL: f32 = 144.0;
/// The width of the strip in which a tile's own noise gives way to the shared noise.
const HEM: f32 = 28.0;

#[derive(Clone, Copy)]
pub struct Tile {
    pub seed: Seed,
    /// Floors meet their neighbours on four sides, walls on two.
    pub is_floor: bool,
}

impl Tile {
    pub fn wall(seed: Seed) -> Self {
        Self { seed, is_floor: false }
    }

    pub fn floor(seed: Seed) -> Self {
        Self { seed, is_floor: true }
    }

    pub fn blank(self) -> Surface {
        if self.is_floor { Surface::floor() } else { Surface::wall() }
    }

    pub fn clouds(self, p: Vec2, size: impl Number) -> f32 {
        self.streaks(p, size, size)
    }

    /// Noise with features of this width and height. Different sizes are unrelated.
    pub fn streaks(self, p: Vec2, width: impl Number, height: impl Number) -> f32 {
        // Each axis is read twice: from the tile's middle, and from its nearest border.
        let readings = |along: f32, joins: bool| {
            let hem = if joins { fade(along.abs(), HALF_CELL - HEM, HALF_CELL - 2.0) } else { 0.0 };
            [(along, 1.0 - hem, true), (along - HALF_CELL * along.signum(), hem, false)]
        };
        let mut total = 0.0;
        for (x, x_share, own_x) in readings(p.x, true) {
            for (y, y_share, own_y) in readings(p.y, self.is_floor) {
                if x_share * y_share > 0.0 {
                    let seed = if own_x && own_y { self.seed } else { Seed::SHARED }
                        .with(width.real().to_bits() as i32);
                    total += (x_share * y_share).sqrt()
                        * seed.clouds(xy(x / width.real(), y / height.real()));
                }
            }
        }
        total
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn different_floors_agree_along_their_borders() {
        let (one, other) = (Tile::floor(Seed::of("one")), Tile::floor(Seed::of("other")));
        for along in [-140.0, -30.0, 77.0] {
            for border in [Vec2::X, Vec2::Y] {
                let p = border.perp() * along;
                assert_eq!(
                    one.clouds(p + border * HALF_CELL, 20),
                    other.clouds(p - border * HALF_CELL, 20)
                );
            }
            assert_ne!(
                one.clouds(Vec2::splat(along / 2.0), 20),
                other.clouds(Vec2::splat(along / 2.0), 20)
            );
        }
    }
}
