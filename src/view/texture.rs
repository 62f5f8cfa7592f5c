//! A picture in linear light, ready to be averaged over any box.

use glam::{U16Vec4, UVec2, UVec4, Vec2, Vec4};
use image::RgbaImage;
use rustc_hash::{FxHashMap, FxHashSet};

use super::painted::RELIEF;
use crate::{
    gfx::{self, Ink, Look, Palette, to_linear},
    pictures::{Found, PictureName},
};

/// A picture of more colours than this was not drawn in any palette.
const MOST_DRAWN_COLOURS: usize = 1024;
const FULL: f32 = u16::MAX as f32;
/// How far behind the surface white lies in a relief map, in cells.
const DEEPEST_RELIEF: f32 = 0.5;

pub struct Texture {
    colours: Pyramid,
    /// The glowing texels alone, if there are any.
    glow: Option<Pyramid>,
    flow: Option<Flow>,
    pub(super) relief: Option<Relief>,
    /// As painted, in texels.
    pub(super) size: Vec2,
    pub(super) is_opaque: bool,
    /// Its colours are dithered, and none of them glows or flows by chance.
    pub(super) is_photograph: bool,
    /// What an artist has drawn for some slots, by [`Slot::role`](super::slot::Slot::role).
    pub(super) painted: FxHashMap<String, RgbaImage>,
}

/// Light times cover in the first three lanes, and cover in the last, each from 0 to 1.
#[derive(Clone, Copy, Default)]
pub(super) struct Sample {
    pub all: Vec4,
    pub glowing: Vec4,
}

impl Texture {
    /// `palette` is the one that it was drawn in.
    fn new(picture: &RgbaImage, palette: &Palette, is_photograph: bool) -> Self {
        let texels = picture.as_chunks().0;
        let size = UVec2::from(picture.dimensions());
        let light = to_linear().map(|light| (light * FULL + 0.5) as u16);
        let premultiply = |&[red, green, blue, alpha]: &[u8; 4]| {
            let opaque = U16Vec4::new(
                light[red as usize],
                light[green as usize],
                light[blue as usize],
                u16::MAX,
            );
            if alpha == 255 {
                opaque
            } else {
                (opaque.as_uvec4() * u32::from(alpha) / 255).as_u16vec4()
            }
        };
        let reserved = |&[red, green, blue, alpha]: &[u8; 4]| {
            palette.reserved([red, green, blue]).filter(|_| alpha > 0)
        };
        let drawn = if is_photograph { &[] } else { texels };
        let (any_glows, any_flows) =
            drawn.iter().filter_map(reserved).fold((false, false), |(glows, flows), ink| {
                (glows | Palette::glows(ink), flows | Palette::flows(ink))
            });
        let glows = |texel| reserved(texel).is_some_and(Palette::glows);
        let only_flow = |texel| reserved(texel).filter(|&ink| Palette::flows(ink));
        let only_glow = |texel| if glows(texel) { premultiply(texel) } else { U16Vec4::ZERO };
        Self {
            colours: Pyramid::new(size, texels.iter().map(premultiply)),
            glow: any_glows.then(|| Pyramid::new(size, texels.iter().map(only_glow))),
            flow: any_flows.then(|| Flow { size, inks: texels.iter().map(only_flow).collect() }),
            relief: None,
            is_photograph,
            painted: FxHashMap::default(),
            size: size.as_vec2(),
            is_opaque: texels.iter().fold(255, |least, texel| texel[3] & least) == 255,
        }
    }

    /// The texture of that name, with its relief map and its painted slots. An unknown one is all
    /// clear.
    pub fn named(name: &PictureName, look: &Look) -> Self {
        let companions = look.pictures.companions(name);
        let mut painted: FxHashMap<String, RgbaImage> = companions
            .filter_map(|(role, png)| Some((role.to_owned(), gfx::decode_reduced(png).ok()?)))
            .collect();
        let mut depths = painted.remove(RELIEF);
        let texture = match look.pictures.find(name) {
            Some(Found::Own(png)) => gfx::decode_reduced(png)
                .ok()
                .map(|picture| Self::new(&picture, look.palette(), is_photograph(&picture))),
            Some(Found::BuiltIn(png)) => {
                depths = depths.or_else(|| gfx::built_in(&name.companion(RELIEF).text));
                gfx::decode_exactly(png)
                    .ok()
                    .map(|picture| Self::new(&picture, Palette::standard(), false))
            }
            None => None,
        };
        let texture =
            texture.unwrap_or_else(|| Self::new(&RgbaImage::new(1, 1), look.palette(), false));
        Self { relief: depths.as_ref().map(Relief::new), painted, ..texture }
    }

    /// The average over a box. Both arguments count the whole texture as 1 by 1.
    ///
    /// A box that is centred on water or lava takes that one texel, because an average of waves
    /// has no phase.
    #[inline]
    pub(super) fn average(&self, centre: Vec2, extent: Vec2) -> Sample {
        if let Some(ink) = self.flow.as_ref().and_then(|flow| flow.at(centre)) {
            let all = Palette::standard().linear(ink).extend(1.0);
            return Sample { all, glowing: if Palette::glows(ink) { all } else { Vec4::ZERO } };
        }
        let glowing = self.glow.as_ref().map_or(Vec4::ZERO, |glow| glow.average(centre, extent));
        Sample { all: self.colours.average(centre, extent), glowing }
    }
}

fn is_photograph(picture: &RgbaImage) -> bool {
    let mut colours = FxHashSet::default();
    picture.pixels().any(|pixel| {
        colours.insert([pixel[0], pixel[1], pixel[2]]) && colours.len() > MOST_DRAWN_COLOURS
    })
}

/// The texels of water and lava.
struct Flow {
    size: UVec2,
    inks: Vec<Option<Ink>>,
}

impl Flow {
    #[inline]
    fn at(&self, at: Vec2) -> Option<Ink> {
        self.inks[texel_index(self.size, at)]
    }
}

/// The texel under a point, which counts the whole picture as 1 by 1.
#[inline]
fn texel_index(size: UVec2, at: Vec2) -> usize {
    let texel = (at * size.as_vec2()).as_uvec2().min(size - 1);
    (texel.y * size.x + texel.x) as usize
}

/// How far behind its surface each texel lies.
pub(super) struct Relief {
    size: UVec2,
    depths: Vec<u8>,
    pub deepest: f32,
}

impl Relief {
    const UNIT: f32 = DEEPEST_RELIEF / 255.0;

    fn new(picture: &RgbaImage) -> Self {
        let depths: Vec<u8> = picture.pixels().map(|pixel| pixel[0]).collect();
        let deepest = f32::from(depths.iter().copied().max().unwrap_or(0)) * Self::UNIT;
        Self { size: picture.dimensions().into(), depths, deepest }
    }

    /// In cells.
    #[inline]
    pub fn depth(&self, at: Vec2) -> f32 {
        f32::from(self.depths[texel_index(self.size, at)]) * Self::UNIT
    }
}

/// A picture and its halvings, so that a box of any size is a few texels at some level.
struct Pyramid(Vec<Plane>);

struct Plane {
    size: UVec2,
    texels: Vec<U16Vec4>,
}

impl Pyramid {
    fn new(size: UVec2, texels: impl Iterator<Item = U16Vec4>) -> Self {
        let largest = Plane { size, texels: texels.collect() };
        Self(std::iter::successors(Some(largest), Plane::halved).collect())
    }

    #[inline]
    fn average(&self, centre: Vec2, extent: Vec2) -> Vec4 {
        // The smallest level at which the box is still more than a texel each way.
        let narrow = (extent * self.0[0].size.as_vec2()).min_element();
        let level = ((narrow / 1.4) as u32).checked_ilog2().unwrap_or(0) as usize;
        self.0[level.min(self.0.len() - 1)].average(centre, extent)
    }
}

impl Plane {
    /// `None` where a side is odd: halving would then shift the picture.
    fn halved(&self) -> Option<Self> {
        if self.size % 2 != UVec2::ZERO {
            return None;
        }
        let mut texels = Vec::with_capacity(self.texels.len() / 4);
        for rows in self.texels.chunks(2 * self.size.x as usize) {
            let (upper, lower) = rows.split_at(self.size.x as usize);
            let squares = upper.as_chunks().0.iter().zip(lower.as_chunks().0);
            texels.extend(squares.map(|([a, b], [c, d])| {
                ((a.as_uvec4() + b.as_uvec4() + c.as_uvec4() + d.as_uvec4()) / 4).as_u16vec4()
            }));
        }
        Some(Self { size: self.size / 2, texels })
    }

    /// Each texel counts by how much of it the box covers. A box past the edge is slid inside.
    #[inline]
    fn average(&self, centre: Vec2, extent: Vec2) -> Vec4 {
        const SLIVER: f32 = 1.0 / 64.0;
        let size = self.size.as_vec2();
        let low = ((centre - extent / 2.0) * size).clamp(Vec2::ZERO, size - 2.0 * SLIVER);
        let high = ((centre + extent / 2.0) * size).clamp(low + SLIVER, size - SLIVER);
        let (first, last) = (low.as_ivec2(), high.as_ivec2());
        let (left_gap, right_gap) = (low.x - first.x as f32, last.x as f32 + 1.0 - high.x);
        let mut total = Vec4::ZERO;
        for y in first.y..last.y + 1 {
            let row = y as usize * self.size.x as usize;
            let texels = &self.texels[row + first.x as usize..row + last.x as usize + 1];
            let sum = texels.iter().fold(UVec4::ZERO, |sum, texel| sum + texel.as_uvec4());
            let gaps =
                texels[0].as_vec4() * left_gap + texels[texels.len() - 1].as_vec4() * right_gap;
            total += (sum.as_ivec4().as_vec4() - gaps)
                * (high.y.min(y as f32 + 1.0) - low.y.max(y as f32));
        }
        total * (1.0 / ((high - low).element_product() * FULL))
    }
}

#[cfg(test)]
mod tests {
    use image::Rgba;

    use super::*;

    #[test]
    fn water_and_lava_keep_their_phase_in_a_box_of_any_size() {
        let palette = Palette::standard();
        let inks: Vec<Ink> = (0..=Ink::MAX).filter(|&ink| Palette::flows(ink)).collect();
        let texture = Texture::new(
            &RgbaImage::from_fn(inks.len() as u32, 2, |x, _| {
                let [red, green, blue] = palette.colours()[usize::from(inks[x as usize])];
                Rgba([red, green, blue, 255])
            }),
            palette,
            false,
        );
        for (x, &ink) in inks.iter().enumerate() {
            let centre = Vec2::new((x as f32 + 0.5) / inks.len() as f32, 0.5);
            for extent in [0.01, 0.5] {
                let sample = texture.average(centre, Vec2::splat(extent));
                assert_eq!(palette.flowing(sample.all.truncate().into()), Some(ink));
            }
        }
    }
}
