//! The tunnel's slots: a floor, a ceiling and two sides for each row.
//!
//! A dungeon's slot holds a finished picture. These hold a texture that is prescaled for their row,
//! and the place in it of each pixel, so that it can scroll by any part of a cell.

use glam::{Vec2, Vec3};

use super::{HALF_WIDTH, REACH, TUNNEL_VIEW, middle};
use crate::{
    gfx::{Ink, Light, Palette},
    grid::Pos,
    view::{
        bake,
        camera::{self, DARKNESS, EYE_HEIGHT, VANISHING_POINT, WALL_HEIGHT},
        light,
        texture::Texture,
    },
};

/// Lengths along the tunnel are counted in this many parts of a cell.
pub const PARTS: usize = 256;
/// For each row, a texture's size in texels along the tunnel and across it.
const ROWS: [(usize, usize); 8] =
    [(144, 144), (64, 144), (28, 120), (16, 90), (10, 72), (6, 60), (4, 48), (3, 40)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Floor,
    Ceiling,
    Left,
    Right,
}

impl Face {
    pub const ALL: [Self; 4] = [Self::Floor, Self::Ceiling, Self::Left, Self::Right];
}

/// What one pixel shows.
#[derive(Clone, Copy)]
pub struct Spot {
    pub face: Face,
    row: u8,
    across: u8,
    pub light: Light,
    /// In [`PARTS`].
    pub depth: u16,
}

/// Every pixel, as seen from `eye` cells right of the tunnel's middle.
pub fn spots(eye: f32) -> Vec<Spot> {
    let spot = |pixel: Pos| {
        let centre = Vec2::new(pixel.x as f32, pixel.y as f32) + 0.5;
        let slope = camera::slope(centre - middle() + VANISHING_POINT);
        let to_wall = (HALF_WIDTH.copysign(slope.x) - eye) / slope.x;
        let to_flat = if slope.y < 0.0 { -EYE_HEIGHT } else { WALL_HEIGHT - EYE_HEIGHT } / slope.y;
        let depth = to_wall.min(to_flat);
        let point = Vec3::new(eye + slope.x * depth, EYE_HEIGHT + slope.y * depth, depth);
        let (rightwards, down) = (0.5 + point.x / (2.0 * HALF_WIDTH), 1.0 - point.y / WALL_HEIGHT);
        let corner_shade = (0.7 + point.y.min(WALL_HEIGHT - point.y) * 2.8).min(1.0);
        let (face, across, shade) = match (to_wall < to_flat, slope.x < 0.0, slope.y < 0.0) {
            (true, true, _) => (Face::Left, down, 0.86 * corner_shade),
            (true, false, _) => (Face::Right, down, 0.86 * corner_shade),
            (false, _, true) => (Face::Floor, rightwards, 1.0),
            (false, _, false) => (Face::Ceiling, rightwards, 0.76),
        };
        let row = ((depth - 0.3) as usize).min(ROWS.len() - 1);
        Spot {
            face,
            row: row as u8,
            across: (across.clamp(0.0, 0.999) * ROWS[row].1 as f32) as u8,
            light: light::dithered(shade * headlamp(depth), pixel),
            depth: (depth * PARTS as f32) as u16,
        }
    };
    TUNNEL_VIEW.cells().map(spot).collect()
}

/// The party's torch, thrown as far as [`REACH`].
pub fn headlamp(depth: f32) -> f32 {
    light::torch(Vec3::Z * depth * DARKNESS / REACH)
}

/// One texture, prescaled for each row.
pub struct Lining([Vec<Ink>; ROWS.len()]);

impl Lining {
    pub fn bake(texture: &Texture, face: Face) -> Self {
        let palette = Palette::standard();
        Self(ROWS.map(|(length, breadth)| {
            let extent = Vec2::new(length as f32, breadth as f32).recip();
            let ink = |index: usize| {
                let texel = Vec2::new((index % length) as f32, (index / length) as f32);
                let Vec2 { x: along, y: across } = (texel + 0.5) * extent;
                let (centre, extent) = match face {
                    Face::Left | Face::Right => (Vec2::new(along, across), extent),
                    Face::Floor | Face::Ceiling => {
                        (Vec2::new(across, 1.0 - along), Vec2::new(extent.y, extent.x))
                    }
                };
                bake::ink(palette, texture, texture.average(centre, extent), texel)
            };
            (0..length * breadth).map(ink).collect()
        }))
    }

    /// `along` is in [`PARTS`] from the near edge of a cell.
    #[inline]
    pub fn ink(&self, spot: Spot, along: usize) -> Ink {
        let (row, length) = (usize::from(spot.row), ROWS[usize::from(spot.row)].0);
        self.0[row][usize::from(spot.across) * length + along * length / PARTS]
    }
}
