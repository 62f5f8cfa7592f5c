//! The pictures between two views, made by zooming and sliding them.

use glam::Vec2;

use super::camera::{FOCAL_LENGTH, HEIGHT, VANISHING_POINT, WIDTH};
use crate::{
    gfx::Image,
    grid::{Pos, Turn},
};

/// The depth of the far side of the party's cell. What is there is kept in step as the views move.
const NEAR_WALL: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glide {
    Step(Turn),
    TurnLeft,
    TurnRight,
}

impl Glide {
    /// The view `progress` of the way, from 0 to 1, from `before` to `after`.
    pub fn between(self, before: &Image, after: &Image, progress: f32) -> Image {
        let lane = (FOCAL_LENGTH / NEAR_WALL) as i32;
        match self {
            Self::Step(Turn::Ahead) => zoom(before, after, progress),
            Self::Step(Turn::Around) => zoom(after, before, 1.0 - progress),
            Self::Step(Turn::Right) => slide(before, after, lane, progress),
            Self::Step(Turn::Left) => slide(after, before, lane, 1.0 - progress),
            Self::TurnRight => slide(before, after, WIDTH, progress),
            Self::TurnLeft => slide(after, before, WIDTH, 1.0 - progress),
        }
    }
}

/// `right` lies `gap` pixels to the right of `left`. Where both have a picture, the nearer shows.
fn slide(left: &Image, right: &Image, gap: i32, progress: f32) -> Image {
    let shift = (gap as f32 * progress) as i32;
    let mut layers = [(left, -shift), (right, gap - shift)];
    if progress < 0.5 {
        layers.reverse();
    }
    let mut view = Image::in_look(left.look(), WIDTH, HEIGHT);
    layers.into_iter().for_each(|(image, x)| view.paste(Pos::new(x, 0), image));
    view
}

/// The nearer view grows. From half way the farther one takes over, and only its edges are missing.
fn zoom(near: &Image, far: &Image, progress: f32) -> Image {
    let depth = NEAR_WALL + 1.0 - progress;
    let source = |pixel: Pos, painted_at: f32| {
        let from_middle = Vec2::new(pixel.x as f32, pixel.y as f32) + 0.5 - VANISHING_POINT;
        let at = (VANISHING_POINT + from_middle * depth / painted_at).floor();
        Pos::new(at.x as i32, at.y as i32)
    };
    let mut view = Image::in_look(near.look(), WIDTH, HEIGHT);
    for (pixel, ink) in view.bounds().cells().zip(view.pixels_mut()) {
        let inner = far.get(source(pixel, NEAR_WALL)).filter(|_| progress >= 0.5);
        *ink = inner.or_else(|| near.get(source(pixel, NEAR_WALL + 1.0))).unwrap_or_default();
    }
    view
}
