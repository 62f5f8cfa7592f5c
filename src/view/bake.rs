//! Squashing a texture into a slot, and scaling a sprite to a distance. Each is done once.

use std::ops::Range;

use glam::{Vec2, Vec3A, Vec4};

use super::{
    camera::FOCAL_LENGTH,
    moment::LIFT_STEPS,
    painted::Painted,
    slot::{Run, Slot, Surface},
    texture::{Relief, Sample, Texture},
};
use crate::{
    gfx::{Ink, Palette},
    grid::Direction,
};

/// Texels of a sprite to one cell.
const SPRITE_TEXELS: f32 = 288.0;
/// How far into its wall a door's leaf hangs, in cells.
const DOOR_INSET: f32 = 0.08;
/// How much of the wall's height a leaf rises to clear its doorway.
const DOOR_HEIGHT: f32 = 0.85;
/// The share of its light that the side of a recess keeps at the rim.
const REVEAL_SHADE: f32 = 0.6;
/// The depths at which it has none left. Only the top of a pit can be seen, so that darkens sooner.
const DARK_IN_WALL: f32 = 0.3;
const DARK_IN_FLOOR: f32 = 0.15;
const MOST_RELIEF_STEPS: f32 = 40.0;

/// How a texture sits in its slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mount {
    /// It fills every pixel.
    Solid,
    /// What is behind shows through its clear parts.
    Overlay,
    /// The same, set back by the thickness of a doorway, and raised by this many [`LIFT_STEPS`].
    Inset(u8),
}

/// Palette colours, and the runs of them that are drawn.
pub struct Picture {
    pub inks: Vec<Ink>,
    pub runs: Vec<Run>,
}

/// Its runs are counted from the middle of its bottom edge.
pub struct Sprite {
    pub picture: Picture,
    /// How many pixels it reaches to either side.
    pub reach: i32,
}

impl Picture {
    fn paint(shape: &[Run], mut ink_at: impl FnMut(Vec2) -> Option<Ink>) -> Self {
        let mut inks =
            Vec::with_capacity(shape.iter().map(|row| (row.end - row.start) as usize).sum());
        let mut runs: Vec<Run> = Vec::with_capacity(shape.len());
        for row in shape {
            for (x, pixel) in (row.start..).zip(row.pixel_centres()) {
                let ink = ink_at(pixel);
                match (ink, runs.last_mut()) {
                    (None, _) => {}
                    (_, Some(run)) if (run.y, run.end) == (row.y, x) => run.end += 1,
                    _ => {
                        runs.push(Run { y: row.y, start: x, end: x + 1, offset: inks.len() as u32 })
                    }
                }
                inks.push(ink.unwrap_or_default());
            }
        }
        Self { inks, runs }
    }
}

/// `texture` in perspective. Its inks are numbered as the pixels of `shape` are.
pub fn slot(
    texture: &Texture,
    slot: Slot,
    shape: &[Run],
    facing: Direction,
    mount: Mount,
    palette: &Palette,
) -> Picture {
    // A door that is on its way up is no longer where it was painted.
    let may_be_painted = !texture.painted.is_empty() && !matches!(mount, Mount::Inset(1..));
    let painted = may_be_painted.then(|| texture.painted.get(&slot.role(facing))).flatten();
    let painted = painted.map(|picture| Painted::new(picture, shape));
    let (recess, raised) = match mount {
        Mount::Inset(lift) => (DOOR_INSET, DOOR_HEIGHT * f32::from(lift) / f32::from(LIFT_STEPS)),
        Mount::Solid | Mount::Overlay => (0.0, 0.0),
    };
    let locate = |pixel| slot.texture_point(pixel, recess, facing) + Vec2::Y * raised;
    Picture::paint(shape, |pixel| {
        if let Some(ink) = painted.as_ref().map(|it| it.ink(pixel, palette))
            && (ink.is_some() || mount != Mount::Solid)
        {
            return ink;
        }
        let centre = locate(pixel);
        let across = locate(pixel + Vec2::new(0.5, 0.0)) - centre;
        let down = locate(pixel + Vec2::new(0.0, 0.5)) - centre;
        let extent = across.abs().max(down.abs()) * 2.0;
        let sample = match &texture.relief {
            _ if recess > 0.0 && centre.y > 1.0 => Sample::default(),
            Some(relief) if relief.depth(centre) > 0.0 => {
                let quarters = [across + down, across - down, down - across, -across - down];
                let drift = slot.texture_point(pixel, relief.deepest, facing) - centre;
                let recess = Recess {
                    texture,
                    relief,
                    drift,
                    is_wall: matches!(slot.surface, Surface::Wall(_)),
                };
                mean(quarters.map(|quarter| recess.look_into(centre + quarter / 2.0, extent / 2.0)))
            }
            _ => texture.average(centre, extent),
        };
        (mount == Mount::Solid || sample.all.w >= 0.5).then(|| ink(palette, texture, sample, pixel))
    })
}

/// `texture` standing at `depth`. Only the rows in `shown` are baked.
pub fn sprite(
    texture: &Texture,
    depth: f32,
    shown: Range<i16>,
    mirrored: bool,
    palette: &Palette,
) -> Sprite {
    // Thin limbs and flames would break up if half a pixel had to be covered.
    const ENOUGH_COVER: f32 = 0.38;
    let cells = texture.size / texture.size.max_element().max(SPRITE_TEXELS);
    let size = cells * FOCAL_LENGTH / depth;
    let (reach, height) = ((size.x / 2.0).round() as i16, size.y.round() as i16);
    let row = |y| Run { y, start: -reach, end: reach, offset: 0 };
    let shape: Vec<Run> = (shown.start.max(-height)..shown.end.min(0)).map(row).collect();
    let flip = Vec2::new(if mirrored { -1.0 } else { 1.0 }, 1.0);
    let mut picture = Picture::paint(&shape, |pixel| {
        let sample = texture.average(pixel * flip / size + Vec2::new(0.5, 1.0), size.recip());
        (sample.all.w >= ENOUGH_COVER).then(|| ink(palette, texture, sample, pixel))
    });
    // In this order, the processor guesses well where each run ends.
    picture.runs.sort_by_key(|run| run.end - run.start);
    Sprite { picture, reach: reach.into() }
}

pub fn ink(
    palette: &Palette,
    texture: &Texture,
    Sample { all, glowing }: Sample,
    pixel: Vec2,
) -> Ink {
    const ENOUGH_GLOW: f32 = 0.3;
    let colour = |sample: Vec4| Vec3A::from_vec4(sample / sample.w.max(f32::EPSILON));
    if texture.is_photograph {
        // Unlike the ordered dither of the light, so that the two make no pattern together.
        let threshold = pixel.dot(Vec2::new(0.754_877_7, 0.569_840_3)).rem_euclid(1.0);
        palette.dithered(colour(all), threshold)
    } else if let Some(ink) = Palette::standard().flowing(Vec3A::from_vec4(all)) {
        ink
    } else if glowing.w > all.w * ENOUGH_GLOW {
        palette.nearest_glowing(colour(glowing))
    } else {
        palette.nearest_lit(colour(all))
    }
}

fn mean(samples: [Sample; 4]) -> Sample {
    let mean_of = |part: fn(&Sample) -> Vec4| samples.iter().map(part).sum::<Vec4>() / 4.0;
    Sample { all: mean_of(|sample| sample.all), glowing: mean_of(|sample| sample.glowing) }
}

/// The line of sight of one pixel into a texture's relief.
struct Recess<'a> {
    texture: &'a Texture,
    relief: &'a Relief,
    /// How far across the texture the line moves on its way to the deepest point.
    drift: Vec2,
    is_wall: bool,
}

impl Recess<'_> {
    fn look_into(&self, start: Vec2, extent: Vec2) -> Sample {
        let texels = (self.drift * self.texture.size).abs().max_element();
        let steps = (texels / 2.0).clamp(4.0, MOST_RELIEF_STEPS) as i32;
        let (stride, sink) = (self.drift / steps as f32, self.relief.deepest / steps as f32);
        let (mut at, mut depth) = (start, 0.0);
        // A doorway's sill is the floor, so a line that reaches it goes no further.
        while depth < self.relief.depth(at) && !(self.is_wall && at.y > 1.0) {
            (at, depth) = (at + stride, depth + sink);
        }
        let mut sample = self.texture.average(at, extent);
        if depth - self.relief.depth(at) > sink * 1.01 {
            // The side of the recess: the rim's colour, with no gap where the rim is half clear.
            let left =
                (1.0 - depth / if self.is_wall { DARK_IN_WALL } else { DARK_IN_FLOOR }).max(0.0);
            let shade = Vec3A::splat(REVEAL_SHADE * left * left).extend(1.0);
            sample.all *= shade / sample.all.w.max(0.01);
        }
        sample
    }
}
