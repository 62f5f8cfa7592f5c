//! Walls and floors of separate stones. A stone that crosses a tile's border is the same in every variant.

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles, vec2};

use super::maths::{Number, fade, power};
use super::palette::rgb;
use super::plane::Area;
use super::seed::Seed;
use super::surface::Surface;
use super::tile::{HALF_CELL, Tile};

/// Where a point lies on its stone.
pub struct Stone {
    seed: Seed,
    from_centre: Vec2,
    inset: f32,
}

/// How stones are cut and weathered.
pub struct Stonework {
    pub colours: &'static [u32],
    pub mortar: u32,
    /// Half the width of a joint.
    pub joint: f32,
    pub bevel: f32,
    /// How far the edges stray from their line.
    pub wear: f32,
    pub roughness: f32,
    /// The steepest that a face leans.
    pub tilt: f32,
    pub gloss: f32,
    /// From 0 to 1, how far neighbours run together as living rock does.
    pub fused: f32,
}

impl Stonework {
    /// `bond` is [`courses`] or [`boulders`].
    pub fn build(&self, tile: Tile, bond: impl Fn(Tile, Vec2) -> Stone) -> Surface {
        tile.blank().edit(|p, spot| {
            let stone = bond(tile, p + vec2(tile.clouds(p, 31), tile.clouds(p, 33)) * self.wear);
            let chips = fade(tile.clouds(p, 15), 0.35, 1.2) * self.wear * 2.0;
            let weld = self.fused * fade(tile.clouds(p, 58), -0.3, 0.35);
            let face = power(fade(stone.inset - self.joint - chips, 0, self.bevel).max(weld), 0.55);
            let lean = stone.seed.scatter(Vec3::splat(self.tilt)).xy().dot(stone.from_centre);
            // Stepping the noise leaves flat flakes with sharp edges, as a chisel does.
            let grain = stone.seed.clouds((stone.from_centre / vec2(30.0, 21.0)).extend(0.0));
            let flakes = fade(grain, -0.42, -0.32) + fade(grain, 0.25, 0.35) + grain - 1.0;
            let fault = stone.seed.with(1).clouds((stone.from_centre / 60.0).extend(0.0)).abs();
            let crack = if stone.seed.between(0, 1) < 0.2 { fade(fault, 0.05, 0.01) } else { 0.0 };
            let pits = tile.clouds(p, 9);

            let tone = stone.seed.between(0.78, 1.16) * (1.0 + 0.1 * flakes + 0.1 * pits);
            let colour = rgb(stone.seed.pick(self.colours)) * tone;
            let rise = self.bevel * 0.9;
            spot.covered = true;
            spot.height =
                face * (rise + lean + (flakes + 0.4 * pits) * self.roughness) - rise - crack * 2.0;
            spot.albedo = rgb(self.mortar).lerp(colour, (face * 2.2).min(1.0) - crack * 0.8);
            spot.gloss = self.gloss * face;
        })
    }
}

/// Rows of these relative heights, from the bottom up, each of about `across` stones.
pub fn courses(heights: &[i32], across: i32) -> impl Fn(Tile, Vec2) -> Stone {
    move |tile, p| {
        let area = if tile.is_floor { Area::FLOOR } else { Area::WALL };
        let unit = area.size.y.real() / heights.iter().sum::<i32>().real();
        let (mut course, mut bottom) = (0, area.corner.y.real());
        while course + 1 < heights.len() && p.y >= bottom + heights[course].real() * unit {
            bottom += heights[course].real() * unit;
            course += 1;
        }
        let half_height = heights[course].real() * unit / 2.0;
        let (seed, left, right) = stone_in_course(tile.seed, course as i32, across, p.x);
        let from_centre = p - vec2((left + right) / 2.0, bottom + half_height);
        let margins =
            (vec2((right - left) / 2.0, half_height) - from_centre.abs()).max(Vec2::splat(0.01));
        let rounded = power(margins.map(|margin| power(margin, -3.0)).element_sum(), -1.0 / 3.0);
        Stone { seed, from_centre, inset: rounded }
    }
}

/// The seed and the ends of the stone at `x`. Even courses have a joint on the border, odd ones a stone.
fn stone_in_course(seed: Seed, course: i32, across: i32, x: f32) -> (Seed, f32, f32) {
    let (own, shared) = (seed.with(course), Seed::SHARED.with(course));
    let width = 2.0 * HALF_CELL / across.real();
    let (overhang, count) = if course % 2 == 1 {
        (width * shared.between(0.4, 0.6), across - 1)
    } else {
        (0.0, across)
    };
    let reach = HALF_CELL - overhang;
    if x.abs() >= reach {
        let border = HALF_CELL * x.signum();
        return (shared, border - overhang, border + overhang);
    }
    let joint = |index: i32| {
        let slip = if index % count == 0 { 0.0 } else { own.with(index).between(-0.26, 0.26) };
        reach * (2.0 * (index.real() + slip) / count.real() - 1.0)
    };
    let index = (1..count).take_while(|&index| joint(index) <= x).count() as i32;
    (own.with(index), joint(index), joint(index + 1))
}

/// Irregular stones, about `across` to a cell's width and `up` to the same length the other way.
pub fn boulders(across: i32, up: i32) -> impl Fn(Tile, Vec2) -> Stone {
    let counts = IVec2::new(across, up);
    let size = 2.0 * HALF_CELL / counts.as_vec2();
    move |tile, p| {
        let home = ((p + HALF_CELL) / size).round().as_ivec2();
        let sites: [_; 25] = std::array::from_fn(|index| {
            let cell = home + IVec2::new(index as i32 % 5, index as i32 / 5) - 2;
            let wrapped = cell.rem_euclid(counts);
            let on_border = wrapped.x == 0 || (tile.is_floor && wrapped.y == 0);
            let seed =
                if on_border { Seed::SHARED } else { tile.seed }.with(wrapped.x).with(wrapped.y);
            // Border stones stray little sideways, so that they cover the whole border between them.
            let stray = if on_border { Vec3::new(0.14, 0.3, 0.0) } else { Vec3::splat(0.46) };
            (seed, cell.as_vec2() + seed.with(2).scatter(stray).xy() - (p + HALF_CELL) / size)
        });
        let closer = |a: (Seed, Vec2), b: (Seed, Vec2)| {
            if a.1.length_squared() < b.1.length_squared() { a } else { b }
        };
        let (seed, centre) = sites.into_iter().fold(sites[0], closer);
        let gaps = sites.iter().filter(|(_, other)| *other != centre).map(|&(_, other)| {
            ((centre + other) / 2.0).dot(other - centre) / ((other - centre) / size).length()
        });
        Stone { seed, from_centre: -centre * size, inset: gaps.fold(f32::MAX, f32::min) }
    }
}
