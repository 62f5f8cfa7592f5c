//! Living rock: faceted crags that overlap and shade one another.

use crate::kit::*;

/// The height of the bottom of a crevice.
const DEEPEST: f32 = -26.0;
/// Shadows fall this far, so the rock is modelled this far beyond the tile.
const MARGIN: i32 = 30;

pub struct Bedrock {
    pub colours: &'static [u32],
    /// The colour that rock takes where little light reaches.
    pub gloom: u32,
    /// For each size of crag: how many there are in a tile, and half their width.
    pub crags: &'static [(i32, i32)],
    /// A crag's height over its width.
    pub squatness: f32,
    /// How steeply the facets lean.
    pub relief: f32,
}

impl Bedrock {
    pub fn build(&self, tile: Tile) -> Surface {
        let crags = self.scatter(tile);
        let Area { corner, size } = if tile.is_floor { Area::FLOOR } else { Area::WALL };
        let tops = Plane::from_fn(Area { corner: corner - MARGIN, size: size + 2 * MARGIN }, |p| {
            let strayed = p + Vec2::new(tile.clouds(p, 41), tile.clouds(p, 37)) * 4.0;
            let tops = crags.iter().map(|crag| (crag.height(tile, strayed), crag.seed));
            tops.fold((DEEPEST, Seed::SHARED), |a, b| if b.0 > a.0 { b } else { a })
        });
        let heights = tops.map(|_, top| top.0);
        let surroundings = heights.blurred(9);
        tile.blank().edit(|p, spot| {
            let (height, seed) = *tops.at(p);
            let overhang =
                |reach: f32| heights.at(p + Vec2::new(-0.4, 0.9) * reach) - height - reach * 0.55;
            let shadow = [6.0, 12.0, 19.0, 27.0].map(overhang).into_iter().fold(0.0, f32::max);
            let light = fade(height - surroundings.at(p), -9, 2)
                * fade(height, DEEPEST - 2.0, -4)
                * if tile.is_floor { 1.0 } else { 1.0 - 0.75 * fade(shadow, 0, 5) };
            let bed = tile.streaks(p, 70, 13.0 / self.squatness);
            let flakes = fade(bed, -0.4, -0.3) + fade(bed, 0.3, 0.4) - 1.0;
            let colour =
                rgb(seed.pick(self.colours)) * seed.between(0.8, 1.15) * (1.0 + 0.12 * bed);
            spot.covered = true;
            spot.height = height + 0.8 * flakes + 0.45 * tile.clouds(p, 11);
            spot.albedo = rgb(self.gloom).lerp(colour, light * light);
        })
    }

    /// The crags that are every tile's, so that their borders agree, and then the tile's own.
    fn scatter(&self, tile: Tile) -> Vec<Crag> {
        let mut crags = Vec::new();
        for (family, is_shared) in [(Seed::SHARED, true), (tile.seed, false)] {
            for &(count, reach) in self.crags {
                let shift = family.with(reach).scatter(Vec3::ONE).truncate();
                crags.extend((0..count).filter_map(|index| {
                    // Steps of these irrational lengths spread points evenly, with no rows.
                    let share = (shift + Vec2::new(0.754_878, 0.569_84) * index.real()).fract_gl();
                    let centre = (share * 2.0 - 1.0) * HALF_CELL
                        + if tile.is_floor { Vec2::ZERO } else { Vec2::Y * 120.0 };
                    let seed = family.with(reach).with(index);
                    let is_at_border = from_border(tile, centre) < 36.0;
                    (is_at_border == is_shared)
                        .then(|| self.crag(seed, centre, reach.real(), is_shared))
                }));
            }
        }
        crags
    }

    fn crag(&self, seed: Seed, centre: Vec2, reach: f32, is_shared: bool) -> Crag {
        let radii =
            Vec2::new(seed.between(0.8, 1.3), seed.between(0.75, 1.25) * self.squatness) * reach;
        let summit = seed.between(-5, 9) + reach * 0.16;
        let toward = |seed: Seed, index: i32, count: i32| {
            polar(1, (index.real() + seed.between(0, 0.8)) * 360.0 / count.real()).truncate()
        };
        let cliff = |index: i32| {
            let across = toward(seed.with(index), index, 7) / radii;
            // Rock breaks off sheer below and weathers to a slope above.
            let steepness = if across.y < 0.0 { 3.0 } else { 1.3 };
            (across.normalize() * steepness, steepness / across.length() - 8.0)
        };
        let facet = |index: i32| {
            let seed = seed.with(index + 7);
            let slope = self.relief * seed.between(0.3, 1);
            (toward(seed, index, 6) * slope, summit + slope * reach * seed.between(-0.1, 0.35))
        };
        Crag {
            seed,
            centre,
            is_shared,
            planes: (0..7).map(cliff).chain((0..6).map(facet)).collect(),
        }
    }
}

struct Crag {
    seed: Seed,
    centre: Vec2,
    is_shared: bool,
    /// The fall of each bounding plane, and its height over the centre.
    planes: Vec<(Vec2, f32)>,
}

impl Crag {
    fn height(&self, tile: Tile, p: Vec2) -> f32 {
        let mut offset = p - self.centre;
        let mut sunk = 0.0;
        if self.is_shared {
            let joins = Vec2::new(1.0, f32::from(tile.is_floor));
            offset -= (offset / (2.0 * HALF_CELL)).round() * 2.0 * HALF_CELL * joins;
        } else {
            sunk = 60.0 * fade(from_border(tile, p), 26, 0);
        }
        self.planes.iter().map(|(fall, top)| top - fall.dot(offset)).fold(f32::MAX, f32::min) - sunk
    }
}

fn from_border(tile: Tile, p: Vec2) -> f32 {
    HALF_CELL - if tile.is_floor { p.abs().max_element() } else { p.x.abs() }
}
