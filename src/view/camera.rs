//! The one point of view.
//!
//! A point is `x` cells right of the party's lane, `y` above the floor and at depth `z`. The
//! party's own cell runs from depth 0.5 to 1.5, and each row ahead adds 1.

use glam::{Vec2, Vec3};

use crate::grid::{
    Pos, Pose,
    cone::{self, Offset},
};

pub const WIDTH: i32 = cone::COLUMNS;
pub const HEIGHT: i32 = 150;
pub const FOCAL_LENGTH: f32 = cone::FOCAL_LENGTH as f32;
pub const WALL_HEIGHT: f32 = 120.0 / 144.0;
pub const EYE_HEIGHT: f32 = 75.0 / 144.0;
/// The depth at which the last row ends and darkness begins.
pub const DARKNESS: f32 = cone::ROWS as f32 + 0.5;
pub const VANISHING_POINT: Vec2 = Vec2::new(100.0, 55.0);

/// Where a point lands in the picture.
pub fn project(point: Vec3) -> Vec2 {
    VANISHING_POINT + Vec2::new(point.x, EYE_HEIGHT - point.y) * FOCAL_LENGTH / point.z
}

/// How far right and up the points under `pixel` move with each unit of depth.
pub fn slope(pixel: Vec2) -> Vec2 {
    (pixel - VANISHING_POINT) * Vec2::new(1.0 / FOCAL_LENGTH, -1.0 / FOCAL_LENGTH)
}

/// The middle of a cell's floor.
pub fn centre(cell: Offset) -> Vec3 {
    Vec3::new(cell.lane as f32, 0.0, cell.row as f32 + 1.0)
}

/// The pixel of the view that is `height` above the middle of a cell; `None` if that is not ahead.
pub fn pixel_over(pose: Pose, cell: Pos, height: f32) -> Option<Pos> {
    let (lane, row) = pose.lane_and_row(cell);
    let pixel = project(centre(Offset { lane, row }).with_y(height));
    (1..cone::ROWS).contains(&row).then(|| Pos::new(pixel.x as i32, pixel.y as i32))
}

/// The first pixel whose centre lies past `edge`, along either axis.
pub fn first_pixel_after(edge: f32) -> i32 {
    (edge + 0.5).floor() as i32
}
