//! Lays paintings out in rows on one contact sheet.

use glam::{IVec2, ivec2};

use crate::catalogue::Painting;
use crate::kit::{Area, PALETTE, Plane, rgb};

const WIDTH: i32 = 1464;
const GAP: i32 = 4;

pub fn arrange(paintings: &[Painting]) -> Plane<Option<u8>> {
    let (mut cursor, mut height) = (IVec2::splat(GAP), 0);
    let mut placed = Vec::new();
    for painting in paintings {
        let area = painting.indices.area();
        if cursor.x + area.size.x > WIDTH {
            cursor = ivec2(GAP, height);
        }
        let corner = ivec2(cursor.x, -cursor.y - area.size.y);
        placed.push((&painting.indices, (corner - area.corner).as_vec2()));
        cursor.x += area.size.x + GAP;
        height = height.max(cursor.y + area.size.y + GAP);
    }
    let backdrop = PALETTE.nearest(rgb(0x54504e));
    Plane::from_fn(Area::new(0, -height, WIDTH, height), |p| {
        placed.iter().find_map(|(indices, offset)| *indices.get(p - *offset)?).or(Some(backdrop))
    })
}
