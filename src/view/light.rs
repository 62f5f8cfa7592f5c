//! How much light falls on each pixel of a slot.
//!
//! Light is a byte: a shade level in the top five bits, and a fraction in the rest. A slot's light
//! has the dither added already, so the pools of lamps are simply added to it.

use std::ops::Range;

use glam::Vec3;

use super::{
    camera::{DARKNESS, WALL_HEIGHT},
    slot::{Run, Slot, Surface},
};
use crate::{
    gfx::{Light, LitInk},
    grid::{Pos, Turn},
};

const FULL: f32 = 248.0;
const DITHER: [[Light; 4]; 4] = [[0, 4, 1, 5], [6, 2, 7, 3], [1, 5, 0, 4], [7, 3, 6, 2]];
/// A lamp's light ends here, so that it never reaches past the cells next to its own.
const LAMP_REACH: f32 = 1.5;
const LAMP_HEIGHT: f32 = 0.55;

/// A point on the floor in sixteenths of a cell, exact enough to look up what was baked for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mark(i16, i16);

impl Mark {
    pub fn near(point: Vec3) -> Self {
        let sixteenths = |cells: f32| (cells * 16.0 + 0.5f32.copysign(cells)) as i16;
        Self(sixteenths(point.x), sixteenths(point.z))
    }

    fn point(self, height: f32) -> Vec3 {
        Vec3::new(f32::from(self.0) / 16.0, height, f32::from(self.1) / 16.0)
    }
}

/// A local change to the light.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pool {
    Lamp(Mark),
    /// The dark under a figure, with its radius in sixteenths of a cell.
    Shadow(Mark, u8),
}

/// The party's own light at a point, from 0 to 1.
pub fn torch(point: Vec3) -> f32 {
    let distance = (point.x * point.x * 1.44 + point.z * point.z).sqrt();
    let nearness = ((DARKNESS + 0.1 - distance) / 5.5).clamp(0.0, 1.0);
    nearness * (0.92 + 0.08 * nearness)
}

/// A brightness from 0 to 1, as the light of one pixel.
pub fn dithered(brightness: f32, pixel: Pos) -> Light {
    (brightness * FULL) as Light + DITHER[pixel.y as usize % 4][pixel.x as usize % 4]
}

/// A lamp's light at a point. It fades with the last row, or the darkness would cut it off.
fn lamp(at: Mark, point: Vec3) -> f32 {
    let nearness = (1.0 - at.point(LAMP_HEIGHT).distance(point) / LAMP_REACH).max(0.0);
    0.9 * nearness * (0.35 + 0.65 * nearness) * (DARKNESS - point.z).clamp(0.0, 1.0)
}

fn over(slot: Slot, shape: &[Run], light: impl Fn(Vec3) -> f32) -> Vec<Light> {
    let mut lights = Vec::new();
    for run in shape {
        lights.extend(
            run.pixel_centres().map(|pixel| (light(slot.point(pixel, 0.0)) * FULL) as Light),
        );
    }
    lights
}

/// The light of a slot with no lamp near. Surfaces that face away get less, which shows the edges.
pub fn ambient(slot: Slot, shape: &[Run]) -> Vec<Light> {
    let mut lights = over(slot, shape, |point| {
        let from_corner = point.y.min(WALL_HEIGHT - point.y);
        let corner_shade = (0.76 + from_corner * 2.8).min(1.0);
        torch(point)
            * match slot.surface {
                Surface::Floor => 0.92,
                Surface::Ceiling => 0.76,
                Surface::Wall(Turn::Ahead) => corner_shade,
                Surface::Wall(_) => 0.86 * corner_shade,
            }
    });
    for run in shape {
        for (x, light) in (run.start..run.end).zip(&mut lights[run.offset as usize..]) {
            *light += DITHER[run.y as usize % 4][x as usize % 4];
        }
    }
    lights
}

/// What a pool adds to some whole rows of a slot, or takes from them.
pub struct Change {
    /// As the slot's shape numbers them.
    pub pixels: Range<usize>,
    lights: Vec<Light>,
    is_lamp: bool,
}

impl Change {
    #[inline]
    pub fn apply(&self, inks: &mut [LitInk]) {
        let each = inks[self.pixels.clone()].iter_mut().zip(&self.lights);
        match self.is_lamp {
            true => each.for_each(|(ink, &more)| *ink = ink.brighter(more)),
            false => each.for_each(|(ink, &less)| *ink = ink.dimmer(less)),
        }
    }
}

/// `None` if the pool does not touch the slot.
pub fn pool(slot: Slot, shape: &[Run], pool: Pool) -> Option<Change> {
    let lights = over(slot, shape, |point| match pool {
        Pool::Lamp(at) => {
            let faces_lamp = (at.point(LAMP_HEIGHT) - point).dot(slot.normal()) > 0.0;
            if faces_lamp { lamp(at, point) } else { 0.0 }
        }
        Pool::Shadow(at, radius) => {
            let spread = at.point(0.0).distance(point) * 16.0 / f32::from(radius);
            0.45 * torch(point) * (2.0 - 2.0 * spread).clamp(0.0, 1.0)
        }
    });
    let is_touched = |row: &Range<usize>| lights[row.clone()].iter().any(|&light| light > 0);
    let mut rows = shape.iter().map(|run| run.values()).filter(is_touched);
    let first = rows.next()?;
    let pixels = first.start..rows.next_back().unwrap_or(first).end;
    Some(Change {
        lights: lights[pixels.clone()].to_vec(),
        pixels,
        is_lamp: matches!(pool, Pool::Lamp(_)),
    })
}

/// The one light of a figure that stands at `foot`. It gets a little extra, to stand out.
pub fn on_figure(foot: Vec3, gloom: Light, lamps: impl Iterator<Item = Mark>) -> Light {
    let middle = foot.with_y(0.4);
    let own = (1.25 * torch(middle) - f32::from(gloom) / FULL).max(0.0);
    let light = own + lamps.map(|at| lamp(at, middle)).sum::<f32>();
    (light * FULL) as Light
}
