//! The inner loops: runs of a baked picture, copied into the view.
//!
//! They are kept out of line, so that their few variables stay in registers.

use super::{bake::Picture, camera::WIDTH, slot::Run};
use crate::{
    gfx::{Image, Ink},
    grid::{Pos, Rect, cone::Columns},
};

/// The part of a sprite that falls in `columns`, which must be columns of the view.
#[inline(never)]
pub fn sprite(
    sprite: &Picture,
    anchor: Pos,
    columns: Columns,
    view: &mut Image,
    shade: impl Fn(Ink) -> Ink + Copy,
) {
    let (Rect { width, height, .. }, pixels) = (view.bounds(), view.pixels_mut());
    for run in &sprite.runs {
        let (y, first) = (anchor.y + i32::from(run.y), anchor.x + i32::from(run.start));
        let (start, end) =
            (first.max(columns.start), (anchor.x + i32::from(run.end)).min(columns.end));
        if start < end && (0..height).contains(&y) {
            let row = &mut pixels[(y * width + start) as usize..(y * width + end) as usize];
            let inks = &sprite.inks[run.offset as usize + (start - first) as usize..][..row.len()];
            shade_run(inks, row, shade);
        }
    }
}

/// The part of a slot's picture that falls in `columns`.
#[inline(never)]
pub fn slot<P: Copy>(
    runs: &[Run],
    inks: &[P],
    columns: Columns,
    pixels: &mut [Ink],
    shade: impl Fn(P) -> Ink + Copy,
) {
    let (left, right) = (columns.start as usize, columns.end as usize);
    for run in runs {
        let [y, run_start, run_end] = [run.y, run.start, run.end].map(|it| usize::from(it as u16));
        let (start, end) = (left.max(run_start), right.min(run_end));
        if start < end {
            let (first, row) = (run.offset as usize + (start - run_start), y * WIDTH as usize);
            shade_run(
                &inks[first..first + (end - start)],
                &mut pixels[row + start..row + end],
                shade,
            );
        }
    }
}

/// Runs are short and all of different lengths, so the cost is in guessing where each ends. Going
/// in blocks, with the last one overlapping the one before, leaves one guess for each run.
#[inline(always)]
fn shade_run<P: Copy>(inks: &[P], pixels: &mut [Ink], shade: impl Fn(P) -> Ink) {
    const BLOCK: usize = 8;
    let shade_each = |pixels: &mut [Ink], inks: &[P]| {
        pixels.iter_mut().zip(inks).for_each(|(pixel, &ink)| *pixel = shade(ink))
    };
    let shade_block = |pixels: &mut [Ink; BLOCK], inks: &[P; BLOCK]| shade_each(pixels, inks);
    if let (Some(last_pixels), Some(last_inks)) = (pixels.last_chunk_mut(), inks.last_chunk()) {
        shade_block(last_pixels, last_inks);
        let blocks = pixels.as_chunks_mut().0.iter_mut().zip(inks[..inks.len() - 1].as_chunks().0);
        blocks.for_each(|(pixels, inks)| shade_block(pixels, inks));
    } else {
        shade_each(pixels, inks);
    }
}
