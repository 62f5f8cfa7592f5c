//! What a region must supply, and the textures that are made from it.

use super::stairs::{Flight, Stairwell};
use crate::catalogue::Catalogue;
use crate::kit::*;

/// How far behind a wall's face the engine hangs a door.
const WALL_THICKNESS: u8 = 64;

pub struct Region {
    pub name: &'static str,
    pub wall: fn(Tile) -> Surface,
    /// Marks the last two plain walls, low down or lightly, since mechanisms are laid over them.
    pub wall_mark: fn(Surface, Seed) -> Picture,
    /// Each turns a plain wall into a rarer one.
    pub decorations: [fn(Surface, Seed) -> Picture; 6],
    pub floor: fn(Tile) -> Surface,
    /// Each marks a plain floor, away from its borders, to make one of the last two variants.
    pub floor_marks: [fn(Surface, Seed) -> Picture; 2],
    pub ceiling: fn(Tile) -> Surface,
    /// The hole for a door or a staircase.
    pub opening: fn() -> Shape,
    /// Builds the surround of the opening onto a plain wall.
    pub portal: fn(Surface) -> Surface,
    pub door: fn(Seed) -> Picture,
    pub step: Material,
    pub pillar: fn(Seed) -> Figure,
    pub props: [fn(Seed) -> Figure; 5],
}

impl Region {
    pub fn list(&'static self, catalogue: &mut Catalogue) {
        let name = |texture: &str| format!("{}/{texture}", self.name);
        let nth = |texture: &str, number: i32| name(&format!("{texture}_{number}"));
        let wall = |seed| (self.wall)(Tile::wall(seed));
        let floor = |seed| (self.floor)(Tile::floor(seed));
        for number in 1..=2 {
            catalogue.add(nth("wall", number), move |seed| wall(seed).lit());
            catalogue.add(nth("wall", number + 2), move |seed| (self.wall_mark)(wall(seed), seed));
        }
        for (number, decorate) in (5..).zip(self.decorations) {
            catalogue.add(nth("wall", number), move |seed| decorate(wall(seed), seed));
        }
        catalogue.add(name("doorway"), move |seed| {
            (self.portal)(wall(seed)).pierce(&(self.opening)(), WALL_THICKNESS).lit()
        });
        catalogue.add(name("door"), self.door);
        for (texture, flight) in [("stairs_down", Flight::Down), ("stairs_up", Flight::Up)] {
            catalogue.add(name(texture), move |seed| {
                let plain = wall(seed);
                Stairwell {
                    flight,
                    opening: (self.opening)(),
                    lining: plain.lit(),
                    step: self.step,
                }
                .behind((self.portal)(plain))
            });
        }
        for (number, mark) in (1..).zip(self.floor_marks) {
            catalogue.add(nth("floor", number), move |seed| floor(seed).lit());
            catalogue.add(nth("floor", number + 2), move |seed| mark(floor(seed), seed));
            catalogue.add(nth("ceiling", number), |seed| (self.ceiling)(Tile::floor(seed)).lit());
        }
        catalogue.add(name("pillar"), |seed| {
            streaming((self.pillar)(seed).reshaped(floor_to_ceiling).sprite())
        });
        for (number, prop) in (1..).zip(self.props) {
            catalogue.add(nth("prop", number), move |seed| streaming(prop(seed).floor_sprite()));
        }
    }
}

/// Leaves room for the outline, so that the sprite is exactly as high as a wall.
fn floor_to_ceiling(shape: Shape) -> Shape {
    shape.trimmed(|p| (p.y - 120.0).abs() - 118.0)
}

/// The opening of the regions that have round arches: half its width, its sill and its apex.
pub const ROUND_ARCH: [i32; 3] = [75, -20, 205];

pub fn round_arch() -> Shape {
    let [half_width, sill, apex] = ROUND_ARCH;
    arch(half_width, sill, apex)
}

/// A whole leaf of upright planks.
pub fn planks(seed: Seed, wood: Material, width: i32) -> Surface {
    Surface::wall().edit(|p, spot| {
        let plank = seed.with((p.x / width.real()).floor() as i32);
        let sample = p.extend(plank.between(0, 500));
        let face = fade(off_beat(p.x, width), 0.5, 3.5);
        spot.covered = true;
        spot.height = 3.0 * face + wood.bumps * wood.pattern(sample);
        spot.albedo = wood.albedo(sample)
            * plank.between(0.7, 1.15)
            * (0.2 + 0.8 * face)
            * (0.5 + 0.5 * fade(p.y, 0, 40));
    })
}
