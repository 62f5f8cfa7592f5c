//! Making pictures smaller, in linear light.

use glam::Vec4;
use image::{Rgba, RgbaImage};

use super::colour::{from_linear, linear};

/// Each pixel is the average of those that fall on it. Clear ones add nothing to its colour.
/// Neither side may grow.
pub fn shrunk(picture: &RgbaImage, width: u32, height: u32) -> RgbaImage {
    let mut bins = vec![(Vec4::ZERO, 0.0); (width * height) as usize];
    let columns: Vec<u32> = (0..picture.width()).map(|x| x * width / picture.width()).collect();
    for (y, pixels) in (0..).zip(picture.as_chunks().0.chunks(columns.len())) {
        let row = &mut bins[(y * height / picture.height() * width) as usize..];
        for (&x, &[red, green, blue, alpha]) in columns.iter().zip(pixels) {
            let (sum, count) = &mut row[x as usize];
            *sum += linear([red, green, blue]).extend(1.0) * f32::from(alpha);
            *count += 1.0;
        }
    }
    RgbaImage::from_fn(width, height, |x, y| {
        let (sum, count) = bins[(y * width + x) as usize];
        let [red, green, blue] = from_linear((sum.truncate() / sum.w.max(1.0)).into());
        Rgba([red, green, blue, (sum.w / count).round() as u8])
    })
}

/// In the middle of a clear picture of the given size, and shrunk if that is needed to fit.
pub fn fitted(picture: &RgbaImage, width: u32, height: u32) -> RgbaImage {
    let share = |room: u32, side: u32| (room as f32 / side as f32).min(1.0);
    let scale = share(width, picture.width()).min(share(height, picture.height()));
    let side = |side: u32| ((side as f32 * scale).round() as u32).max(1);
    let small = shrunk(picture, side(picture.width()), side(picture.height()));
    let mut framed = RgbaImage::new(width, height);
    let margin = |room: u32, side: u32| (i64::from(room) - i64::from(side)) / 2;
    let (left, top) = (margin(width, small.width()), margin(height, small.height()));
    image::imageops::replace(&mut framed, &small, left, top);
    framed
}
