//! Slot pictures as an artist meets them: their names, their files, and what is painted over them.

use std::{collections::BTreeSet, sync::LazyLock};

use glam::Vec2;
use image::RgbaImage;

use super::slot::{Run, Slot, Surface};
use crate::{
    gfx::{Ink, Palette},
    grid::{Direction, Rect, Turn, cone::Offset},
};

/// What a relief map adds to the name of its texture.
pub const RELIEF: &str = "depth";

/// Whether `wall.<role>.png` is the relief map or a painted slot of `wall.png`.
pub fn is_companion_role(role: &str) -> bool {
    static SLOTS: LazyLock<BTreeSet<String>> = LazyLock::new(|| {
        Slot::all().flat_map(|slot| Direction::ALL.map(|facing| slot.role(facing))).collect()
    });
    role == RELIEF || SLOTS.contains(role)
}

impl Slot {
    /// Every slot that holds a pixel.
    pub fn all() -> impl Iterator<Item = Self> {
        let of_cell = |cell: Offset| {
            let surfaces =
                cell.exits().map(Surface::Wall).chain([Surface::Floor, Surface::Ceiling]);
            surfaces.map(move |surface| Self { cell, surface })
        };
        Offset::all().flat_map(of_cell).filter(|slot| !slot.shape().is_empty())
    }

    /// The cell that it belongs to, such as `2l1`: two rows ahead and one lane to the left.
    pub fn label(self) -> String {
        let Offset { lane, row } = self.cell;
        match lane {
            0 => format!("{row}c"),
            ..0 => format!("{row}l{}", -lane),
            1.. => format!("{row}r{lane}"),
        }
    }

    pub const fn kind(self) -> &'static str {
        match self.surface {
            Surface::Floor => "floor",
            Surface::Ceiling => "ceiling",
            Surface::Wall(Turn::Left) => "left",
            Surface::Wall(Turn::Right) => "right",
            Surface::Wall(Turn::Ahead | Turn::Around) => "front",
        }
    }

    /// What its picture adds to the name of a texture. Floors and ceilings have one for each facing.
    pub fn role(self, facing: Direction) -> String {
        match self.surface {
            Surface::Wall(_) => format!("{}-{}", self.kind(), self.label()),
            Surface::Floor | Surface::Ceiling => {
                format!("{}-{}-{facing}", self.kind(), self.label())
            }
        }
    }
}

/// The smallest rectangle of the view that holds a slot's shape.
pub fn bounds(shape: &[Run]) -> Rect {
    let left = shape.iter().map(|run| run.start).min().unwrap_or(0);
    let right = shape.iter().map(|run| run.end).max().unwrap_or(0);
    let top = shape.first().map_or(0, |run| run.y);
    Rect::new(left.into(), top.into(), (right - left).into(), shape.len() as i32)
}

/// A picture that is stretched over the bounds of one slot.
pub struct Painted<'a> {
    picture: &'a RgbaImage,
    corner: Vec2,
    scale: Vec2,
}

impl<'a> Painted<'a> {
    pub fn new(picture: &'a RgbaImage, shape: &[Run]) -> Self {
        let Rect { x, y, width, height } = bounds(shape);
        let size = Vec2::new(picture.width() as f32, picture.height() as f32);
        let scale = size / Vec2::new(width as f32, height as f32);
        Self { picture, corner: Vec2::new(x as f32, y as f32), scale }
    }

    /// `None` where it is clear.
    pub fn ink(&self, pixel: Vec2, palette: &Palette) -> Option<Ink> {
        let at = ((pixel - self.corner) * self.scale).as_uvec2();
        palette.ink_if_opaque(self.picture.get_pixel_checked(at.x, at.y)?.0)
    }
}
