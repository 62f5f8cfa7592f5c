//! Pictures that the terrain generator makes: the title's hills, and the mountain cut in half.

use image::{Rgba, RgbaImage, imageops};

use super::{regions::REGIONS, style::FRAME};
use crate::{
    generate::{
        self,
        terrain::{self, Backdrop, Crater, Landscape, Mask, Oval, Size, Sky, Trims},
    },
    gfx::{self, Image, Palette, Stamp},
    grid::Pos,
    random::{Dice, Seed, scatter},
};

/// The generator's features suit a large picture, so the frame shows them this many times smaller.
const SHRINK: i32 = 4;

/// In hundredths of each channel.
const MOONLIGHT: [u32; 3] = [30, 40, 56];
const SHADOW: [u32; 3] = [42, 42, 70];
const DUSK: [u32; 3] = [80, 80, 86];
const HOLLOW: [u32; 3] = [22, 20, 24];

const TITLE_SEED: Seed = 11;
/// The hills sink from here, and leave the painted road clear.
const ROADSIDE: i32 = 150;

const NIGHT: Sky = Sky { shades: &[0x0c0c18, 0x0a1030, 0x101c4c, 0x162868, 0x1c3480, 0x284ca8] };
const SUMMIT: Pos = Pos::new(160, 24);
/// The rows that the strata share between them.
const STRATA: std::ops::Range<i32> = 52..196;
const CHAMBER_RADIUS: i32 = 7;
const SHAFT_RADIUS: i32 = 3;
const STREAM: u32 = u32::from_be_bytes(*b"down");

fn frame_size(times: i32) -> Size {
    Size::new((FRAME.width * times) as u32, (FRAME.height * times) as u32)
        .expect("a few frames fit")
}

fn shrunk(name: &str, times: u32) -> RgbaImage {
    let picture = gfx::built_in(name).unwrap_or_else(|| RgbaImage::new(times, times));
    imageops::thumbnail(&picture, picture.width() / times, picture.height() / times)
}

fn tinted(mut picture: RgbaImage, light: [u32; 3]) -> RgbaImage {
    for Rgba(pixel) in picture.pixels_mut() {
        pixel
            .iter_mut()
            .zip(light)
            .for_each(|(it, share)| *it = (u32::from(*it) * share / 100) as u8);
    }
    picture
}

fn stamp(picture: &RgbaImage) -> Stamp {
    Stamp::new(picture, Palette::standard())
}

fn dressed(large: &Mask, fill: &RgbaImage, trims_shrink: u32) -> Landscape {
    let [top, under] = ["terrain/top", "terrain/under"].map(|name| shrunk(name, trims_shrink));
    Landscape::dress(large.sampled(frame_size(1)), fill, Trims { top: &top, under: &under })
}

/// Moonlit hills, to lie in front of the painted mountain.
pub fn foothills(palette: &Palette) -> Stamp {
    let size = frame_size(SHRINK);
    let mut mask = Mask::empty(size);
    for hill in terrain::hills(TITLE_SEED, size) {
        let sunk = (hill.centre.x - ROADSIDE * SHRINK).max(0) * 2 / 3;
        let centre = hill.centre.shifted(0, sunk);
        mask.add(Oval { centre, ..hill });
        mask.add(Oval { centre: centre.shifted(0, 70), width: 150, height: 170 });
    }
    let land = dressed(&mask, &tinted(shrunk("terrain/fill", 2), SHADOW), 3);
    Stamp::new(&tinted(land.picture(FRAME, Backdrop::Clear), MOONLIGHT), palette)
}

/// The mountain of one seed, with a stratum for each region, and the way down through it.
pub struct Section {
    rock: Landscape,
    /// The sky, and the far side of every hollow.
    behind: Image,
    /// The door in the mountainside, then the chamber of each depth.
    stations: Vec<Pos>,
}

impl Section {
    pub fn new(seed: Seed) -> Self {
        let (mut dice, strata) = (Dice::new(seed, STREAM), strata(seed));
        let mut mask = mountain(&mut dice);
        let whole = dressed(&mask, &tinted(strata.clone(), HOLLOW), 4);
        let mut behind = Image::new(FRAME.width, FRAME.height);
        behind.stamp(FRAME.corner(), &stamp(&whole.picture(FRAME, Backdrop::Sky(NIGHT))));
        for (x, y) in [(44, 140), (276, 172), (84, 180), (252, 112)] {
            let anchor = Pos::new(x * SHRINK, y * SHRINK);
            for oval in terrain::island(&mut dice, anchor) {
                let centre = Pos::new(oval.centre.x, anchor.y + (oval.centre.y - anchor.y) / 4);
                mask.cut(Oval { centre, height: oval.height / 2, ..oval });
            }
        }
        let rock = dressed(&mask, &tinted(strata, DUSK), 4);
        let deepest = generate::deepest() as i32;
        let chambers = (0..deepest).map(|nth| {
            let aside = dice.between(8, 18 + 2 * nth) * if nth % 2 == 0 { -1 } else { 1 };
            let down = STRATA.len() as i32 * (2 * nth + 1) / (2 * deepest);
            Pos::new(SUMMIT.x + aside, STRATA.start + down)
        });
        let door = SUMMIT.shifted(24, 6);
        Self { rock, behind, stations: [door].into_iter().chain(chambers).collect() }
    }

    /// The middle row of a region's stratum.
    pub fn level_of(region: usize) -> i32 {
        STRATA.start + (STRATA.len() * (2 * region + 1) / (2 * REGIONS.len())) as i32
    }

    /// The craters that lead from the depth above to this one. The last is its chamber.
    pub fn way_to(&self, depth: usize) -> Vec<Crater> {
        let Some(&[from, to]) = self.stations.get(depth.saturating_sub(1)..=depth) else {
            return Vec::new();
        };
        let steps = from.distance(to) / (SHAFT_RADIUS + 2);
        let shaft = (1..steps).map(|step| {
            let luck = scatter(step, depth as i32, 0) as i32 & 0xff;
            let along = |from: i32, to: i32| from + (to - from) * step / steps;
            let centre = Pos::new(along(from.x, to.x), along(from.y, to.y) + luck % 3 - 1);
            Crater { centre, radius: SHAFT_RADIUS + luck / 192 }
        });
        shaft.chain([Crater { centre: to, radius: CHAMBER_RADIUS }]).collect()
    }

    pub fn blast(&mut self, crater: Crater) {
        self.rock.blast(crater);
    }

    pub fn picture(&self) -> Image {
        let mut picture = self.behind.clone();
        picture.stamp(FRAME.corner(), &stamp(&self.rock.picture(FRAME, Backdrop::Clear)));
        picture
    }
}

/// Discs piled along two slopes, with solid rock beneath them.
fn mountain(dice: &mut Dice) -> Mask {
    let size = frame_size(SHRINK);
    let mut mask = Mask::empty(size);
    for x in (0..=size.width()).step_by(20) {
        let out = (x - SUMMIT.x * SHRINK).abs();
        let top = SUMMIT.y * SHRINK + (out - 30).max(0).min(out / 3 + 50) + dice.between(0, 36);
        for y in (top + 50..size.height() + 50).step_by(50) {
            mask.add(Oval::disc(Pos::new(x, y), 100));
        }
    }
    mask
}

/// The walls of each region, in bands whose borders waver.
fn strata(seed: Seed) -> RgbaImage {
    const WAVE: i32 = 24;
    let walls = REGIONS.map(|(theme, _)| shrunk(&format!("{theme}/wall_1"), 3));
    RgbaImage::from_fn(FRAME.width as u32, FRAME.height as u32, |x, y| {
        let (wave, along) = (x as i32 / WAVE, x as i32 % WAVE);
        let [left, right] = [wave, wave + 1].map(|it| (scatter(it, 0, seed) % 9) as i32 - 4);
        let down = y as i32 - STRATA.start + left + (right - left) * along / WAVE;
        let region = down.max(0) as usize * walls.len() / STRATA.len();
        let wall = &walls[region.min(walls.len() - 1)];
        *wall.get_pixel(x % wall.width(), (down + 2).rem_euclid(36) as u32 % wall.height())
    })
}
