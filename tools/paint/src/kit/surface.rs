//! A relief that is built up with shapes, stroke by stroke, and then lit.

use glam::{Vec2, Vec3};

use super::figure::Figure;
use super::flow::{falling, streaming};
use super::material::Material;
use super::maths::{Number, fade, power};
use super::palette::{Glow, rgb};
use super::picture::Picture;
use super::plane::{Area, Plane};
use super::relief::{Spot, light};
use super::shape::Shape;

const WALL_LAMP: Vec3 = Vec3::new(-0.42, 0.62, 0.66);
/// Floors are seen from every side, so they are lit nearly from above.
const FLOOR_LAMP: Vec3 = Vec3::new(-0.24, 0.3, 0.92);

#[derive(Clone)]
pub struct Surface {
    spots: Plane<Spot>,
    lamp: Vec3,
}

impl Surface {
    /// Clear, and lit from the upper left.
    pub fn upright(area: Area) -> Self {
        Self { spots: Plane::from_fn(area, |_| Spot::default()), lamp: WALL_LAMP }
    }

    /// A clear wall.
    pub fn wall() -> Self {
        Self::upright(Area::WALL)
    }

    /// A clear floor or ceiling.
    pub fn floor() -> Self {
        Self { lamp: FLOOR_LAMP, ..Self::upright(Area::FLOOR) }
    }

    pub fn edit(mut self, change: impl FnMut(Vec2, &mut Spot)) -> Self {
        self.spots.edit(change);
        self
    }

    /// Changes the spots inside `shape`, given how far inside each is.
    pub fn within(self, shape: &Shape, mut change: impl FnMut(Vec2, f32, &mut Spot)) -> Self {
        self.edit(|p, spot| {
            let inset = shape.inset(p);
            if inset > 0.0 {
                change(p, inset, spot);
            }
        })
    }

    /// Lays a slab whose face is at `height`, with an edge rounded over the width `bevel`.
    pub fn lay(
        self,
        material: Material,
        shape: &Shape,
        height: impl Number,
        bevel: impl Number,
    ) -> Self {
        self.within(shape, |p, inset, spot| {
            let edge = fade(inset, bevel, 0);
            let sample = p.extend(height.real() * 7.0);
            *spot = Spot {
                covered: true,
                height: height.real() - edge * edge * bevel.real() * 0.9
                    + material.bumps * material.pattern(sample),
                depth: spot.depth,
                albedo: material.albedo(sample),
                gloss: material.gloss,
                glow: material.glow.map(|glow| (glow, 0.95 - 0.75 * edge)),
            };
        })
    }

    /// Cuts a dark groove.
    pub fn carve(self, shape: &Shape, depth: impl Number) -> Self {
        self.within(shape, |_, inset, spot| {
            let cut = fade(inset, 0, 1.5);
            spot.height -= cut * depth.real();
            spot.albedo *= 1.0 - 0.68 * cut;
        })
    }

    /// Sets `shape` back by `depth`, in a gloom that deepens toward its edge.
    pub fn recess(self, shape: &Shape, depth: u8) -> Self {
        self.within(shape, |p, inset, spot| {
            let under_lintel = shape.inset(p + Vec2::new(-7.0, 12.0));
            spot.depth = depth;
            spot.albedo *=
                (0.25 + 0.25 * fade(inset, 0, 14)) * (0.4 + 0.6 * fade(under_lintel, -4, 6));
        })
    }

    /// Makes `shape` clear, through a wall that is `depth` thick.
    pub fn pierce(self, shape: &Shape, depth: u8) -> Self {
        self.within(shape, |_, _, spot| *spot = Spot { covered: false, depth, ..*spot })
    }

    /// Takes the inside of `shape` from another surface.
    pub fn restore(self, source: &Self, shape: &Shape) -> Self {
        self.within(shape, |p, _, spot| *spot = *source.spots.at(p))
    }

    /// Tints each spot by an `amount` from 0 to 1.
    pub fn stain(self, colour: u32, amount: impl Fn(Vec2, &Spot) -> f32) -> Self {
        self.edit(|p, spot| {
            spot.albedo = spot.albedo.lerp(rgb(colour), amount(p, spot).clamp(0.0, 1.0))
        })
    }

    /// Grows a tufted `material` wherever `vigour` is above 0. It takes to the joints first.
    pub fn overgrow(self, material: Material, vigour: impl Fn(Vec2) -> f32) -> Self {
        self.edit(|p, spot| {
            let sample = p.extend(0.0);
            let growth = vigour(p) + 0.35 * fade(spot.height, -1, -5);
            if growth > -0.3 {
                let cover = fade(growth + 0.25 * material.pattern(sample), 0, 0.35);
                spot.albedo = spot.albedo.lerp(material.albedo(sample), cover);
                spot.height += cover
                    * (material.bumps * material.pattern(sample) + power(-spot.height, 1.0) * 0.6);
            }
        })
    }

    /// Sets aglow the spots whose `heat` is above 0.
    pub fn kindle(self, glow: Glow, heat: impl Fn(Vec2, &Spot) -> f32) -> Self {
        self.edit(|p, spot| {
            let heat = heat(p, spot);
            if heat > 0.0 {
                *spot = Spot { covered: true, glow: Some((glow, heat)), ..*spot };
            }
        })
    }

    /// Covers with water or lava the spots that are given a `phase`, which counts waves downstream.
    pub fn flood(self, liquid: Glow, phase: impl Fn(Vec2, &Spot) -> Option<f32>) -> Self {
        self.edit(|p, spot| {
            if let Some(phase) = phase(p, spot) {
                *spot = Spot { covered: true, glow: Some((liquid, phase)), ..*spot };
            }
        })
    }

    /// Fills `shape` with water or lava that falls.
    pub fn pour(self, liquid: Glow, shape: &Shape) -> Self {
        self.flood(liquid, |p, _| (shape.inset(p) > 0.0).then(|| falling(p)))
    }

    pub fn lit(&self) -> Picture {
        light(&self.spots, self.lamp).bloomed()
    }

    /// Lit, with a figure standing against it.
    pub fn behind(&self, figure: &Figure) -> Picture {
        light(&self.spots, self.lamp).under(&streaming(figure.front()).outlined(1)).bloomed()
    }
}
