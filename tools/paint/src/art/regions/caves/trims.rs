//! Moss on the ledges of a cave wall and sand beneath them, laid by the landscapes' own trim rule.

use emberdeep::generate::terrain::{Mask, Size, Trims};
use image::{Rgba, RgbaImage};

use crate::kit::*;

/// The mask reaches a texel below the floor, so that the foot of the wall is an edge too.
const CANVAS: Area = Area::new(-144, -1, 288, 241);
const LEDGE: u32 = 0x8c6842;
const MOSSES: [u32; 5] = [0x14261a, 0x28401f, 0x3c5428, 0x52682c, 0x748a40];
const SANDS: [u32; 4] = [0x745030, 0xa07c4c, 0xbc9862, 0xd0b07c];
const MOSS_HEIGHT: u32 = 48;
const SAND_HEIGHT: u32 = 20;

/// Raises ledges out of the rock, and trims them.
pub fn ledged(rock: Surface, tile: Tile) -> Surface {
    let ledges = ledges(tile);
    let (swell, trims) = (ledges.map(|_, &it| f32::from(it)).blurred(3), trims(&ledges, tile));
    rock.edit(|p, spot| {
        let swell = *swell.at(p);
        spot.height += swell * (12.0 - 0.35 * spot.height);
        spot.albedo = spot.albedo.lerp(rgb(LEDGE), 0.2 * swell);
        if let Rgba([red, green, blue, u8::MAX]) = *trims.at(p) {
            spot.albedo = rgb(u32::from_be_bytes([0, red, green, blue]));
            spot.height = spot.height.max(12.0 * swell) + 1.5;
        }
    })
}

/// A shelf, a smaller one, and a bank along the floor. A wall cannot know its neighbour's shelves, so its own
/// keep clear of the join.
fn ledges(tile: Tile) -> Plane<bool> {
    let side = tile.seed.pick(&[-1.0, 1.0]);
    let shelf = |(index, side): (i32, f32)| {
        let (seed, size) = (tile.seed.with(index), 1.0 / (1.0 + index.real()));
        let centre = xy(side * seed.between(40, 48) / size, seed.between(84, 156));
        let slab = egg(centre, v(seed.between(58, 78) * size, 12.0 + 20.0 * size, 60));
        let dip = seed.between(-0.25, 0.25);
        slab.trimmed(move |p| p.y - centre.y - 9.0 + dip * (p.x - centre.x)).rough(7, 30)
    };
    let shelves: Shape = [(0, side), (1, -side)].into_iter().map(shelf).sum();
    Plane::from_fn(CANVAS, |p| {
        let bank = 32.0 + 9.0 * tile.clouds(Vec2::new(p.x, 0.0), 110);
        p.y > 0.0 && (p.y < bank || shelves.inset(p) > 0.0)
    })
}

fn trims(ledges: &Plane<bool>, tile: Tile) -> Plane<Rgba<u8>> {
    let (width, height) = (CANVAS.size.x as u32, CANVAS.size.y as u32);
    let size = Size::new(width, height).expect("a wall is smaller than a landscape");
    let mask = Mask::from_fn(size, |at| *ledges.at(CANVAS.point(at.x, at.y)));
    let (top, under) =
        (strip(MOSS_HEIGHT, |p| moss(tile, p)), strip(SAND_HEIGHT, |p| sand(tile, p)));
    let mut picture = RgbaImage::new(width, height);
    Trims { top: &top, under: &under }.draw(&mask, &mut picture);
    let mut pixels = picture.pixels();
    Plane::from_fn(CANVAS, |_| *pixels.next().expect("both are of the canvas's size"))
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
    let lushness = fade(tile.clouds(along, 52), -0.9, 0.1);
    let tip = (4.0 + 2.0 * tile.clouds(along, 5)) * lushness;
    let hem = (-11.0 + 7.0 * tile.clouds(along, 6)) * lushness;
    let light = 0.15 + 0.65 * fade(rise, hem, tip) + 0.2 * tile.streaks(p, 4, 7);
    (hem..tip).contains(&rise).then(|| shade(&MOSSES, light))
}

/// A rippled bed that crumbles into the rock above.
fn sand(tile: Tile, p: Vec2) -> Option<u32> {
    let depth = 9.0 + 4.0 * tile.clouds(Vec2::new(p.x, 0.0), 27) + 2.5 * tile.clouds(p, 3);
    let light = 0.25 + 0.5 * fade(p.y, 0, depth) + 0.2 * tile.streaks(p, 14, 3);
    (p.y < depth).then(|| shade(&SANDS, light))
}
