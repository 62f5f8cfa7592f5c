//! Moss on the ledges of a cave wall and sand beneath them, laid by the landscapes' own trim rule.

use emberdeep::generate::terrain::{Mask, Size, Trims};
use image::{Rgba, RgbaImage};

use crate::kit::*;

/// The mask reaches a texel below the floor, so that the foot of the wall is an edge too.
const CANVAS: Area = Area::new(-144, -1, 288, 241);
const MOSSES: [u32; 5] = [0x0e2018, 0x24401f, 0x3c6030, 0x5c8040, 0x8ca858];
const SANDS: [u32; 4] = [0x6a4a2c, 0xa8804e, 0xcca870, 0xe0c490];
const MOSS_HEIGHT: u32 = 28;
const SAND_HEIGHT: u32 = 16;

pub fn trimmed(rock: Surface, tile: Tile) -> Surface {
    let (width, height) = (CANVAS.size.x as u32, CANVAS.size.y as u32);
    let ledges = ledges(&rock, tile);
    let size = Size::new(width, height).expect("a wall is smaller than a landscape");
    let mask = Mask::from_fn(size, |at| *ledges.at(CANVAS.point(at.x, at.y)));
    let (top, under) =
        (strip(MOSS_HEIGHT, |p| moss(tile, p)), strip(SAND_HEIGHT, |p| sand(tile, p)));
    let mut trims = RgbaImage::new(width, height);
    Trims { top: &top, under: &under }.draw(&mask, &mut trims);

    let mut pixels = trims.pixels();
    let trims = Plane::from_fn(CANVAS, |_| pixels.next().copied().unwrap_or(Rgba([0; 4])));
    let cover = trims.map(|_, pixel| f32::from(pixel[3] > 0)).blurred(2);
    let heights = rock.heights().blurred(4);
    rock.edit(|p, spot| {
        if let Rgba([red, green, blue, u8::MAX]) = *trims.at(p) {
            spot.albedo = rgb(u32::from_be_bytes([0, red, green, blue]));
            spot.height = heights.at(p) + 2.0 + 4.0 * cover.at(p);
        }
    })
}

/// The crags that stand proudest, and a bank along the floor.
fn ledges(rock: &Surface, tile: Tile) -> Plane<bool> {
    let heights = rock.heights();
    let (crags, surroundings) = (heights.blurred(4), heights.blurred(20));
    Plane::from_fn(CANVAS, |p| {
        // A wall cannot know its neighbour's crags, so its own keep clear of the join.
        let room = fade(p.x.abs(), HALF_CELL - 6.0, HALF_CELL - 40.0) * fade(p.y, 190, 160);
        let is_proud = (crags.at(p) - surroundings.at(p)) * room > 4.2;
        let bank = 34.0 + 14.0 * tile.clouds(Vec2::new(p.x, 0.0), 70);
        p.y > 0.0 && (p.y < bank || is_proud)
    })
}

/// As wide as a wall, with y = 0 along its bottom.
fn strip(height: u32, colour: impl Fn(Vec2) -> Option<u32>) -> RgbaImage {
    let area = Area::new(CANVAS.corner.x, 0, CANVAS.size.x, height as i32);
    RgbaImage::from_fn(area.size.x as u32, height, |x, y| {
        let code = colour(area.point(x as i32, y as i32));
        Rgba(code.map_or([0; 4], |code| (code << 8 | 255).to_be_bytes()))
    })
}

fn shade(colours: &[u32], share: f32) -> u32 {
    colours[(share.clamp(0.0, 0.999) * colours.len() as f32) as usize]
}

/// A cushion on the edge, with strands that hang from it.
fn moss(tile: Tile, p: Vec2) -> Option<u32> {
    let (along, rise) = (Vec2::new(p.x, 0.0), p.y - MOSS_HEIGHT as f32 / 2.0);
    let tip = 3.5 + 2.0 * tile.clouds(along, 5);
    let hem = -7.0 + 3.5 * tile.clouds(along, 7) + 3.0 * tile.clouds(along, 33);
    let light = 0.15 + 0.65 * fade(rise, hem, tip) + 0.2 * tile.streaks(p, 4, 7);
    (hem..tip).contains(&rise).then(|| shade(&MOSSES, light))
}

/// A rippled bed that crumbles into the rock above.
fn sand(tile: Tile, p: Vec2) -> Option<u32> {
    let depth = 8.0 + 4.0 * tile.clouds(Vec2::new(p.x, 0.0), 27) + 2.5 * tile.clouds(p, 3);
    let light = 0.25 + 0.5 * fade(p.y, 0, depth) + 0.2 * tile.streaks(p, 14, 3);
    (p.y < depth).then(|| shade(&SANDS, light))
}
