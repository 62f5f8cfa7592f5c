//! Landscapes seen from the side: stony earth, the turf on top of it and the sand beneath.

use crate::catalogue::Catalogue;
use crate::kit::*;

/// All three repeat after this many texels, and the earth does so upward too.
const PERIOD: i32 = 320;

pub fn list(catalogue: &mut Catalogue) {
    catalogue.add("terrain/fill", earth);
    catalogue.add("terrain/top", turf);
    catalogue.add("terrain/under", sand);
}

/// The shortest way from `from` to `to` on a tile that repeats.
fn offset(from: Vec2, to: Vec2) -> Vec2 {
    let period = PERIOD as f32;
    to - from - ((to - from) / period).round() * period
}

/// Noise that repeats with the tile, with features of this width and height.
fn streaks(seed: Seed, p: Vec2, width: impl Number, height: impl Number) -> f32 {
    let (period, size) = (PERIOD as f32, xy(width, height).truncate());
    let p = p.rem_euclid(Vec2::splat(period));
    let reading = |corner: Vec2| {
        let from_corner = p - corner * period;
        let share = (1.0 - from_corner.abs() / period).element_product();
        share.sqrt() * seed.clouds((from_corner / size).extend(0.0))
    };
    [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(reading).iter().sum()
}

/// The colour at `share` of the way along a list of them.
fn along(colours: &[u32], share: f32) -> Vec3 {
    let place = share.clamp(0.0, 0.999) * (colours.len() - 1) as f32;
    rgb(colours[place as usize]).lerp(rgb(colours[place as usize + 1]), place.fract())
}

struct Stone {
    seed: Seed,
    centre: Vec2,
    radius: f32,
}

impl Stone {
    /// Boulders first, then smaller stones wherever there is still room.
    fn bed(seed: Seed) -> Vec<Self> {
        let mut stones: Vec<Self> = Vec::new();
        for (tries, smallest, largest) in [(9, 15, 22), (44, 8, 13), (150, 4, 7), (330, 2, 3)] {
            for seed in seed.with(tries).several(tries) {
                let centre = seed.scatter(Vec3::splat(PERIOD as f32 / 2.0)).truncate();
                let radius = seed.between(smallest, largest);
                let is_clear =
                    |it: &Self| offset(it.centre, centre).length() > it.radius + radius + 1.0;
                if stones.iter().all(is_clear) {
                    stones.push(Self { seed, centre, radius });
                }
            }
        }
        stones
    }

    /// How far it stands out of the earth at `p`: a flattened dome, chipped into facets.
    fn height(&self, p: Vec2) -> Option<f32> {
        let p = offset(self.centre, p) / self.radius;
        if p.length() > 1.2 {
            return None;
        }
        let p = polar(1, self.seed.between(-25, 25)).truncate().rotate(p) * Vec2::new(0.9, 1.25);
        let facet = |side: i32| {
            let seed = self.seed.with(side);
            let outward = polar(1, side as f32 * 51.4 + seed.between(-16, 16)).truncate();
            (seed.between(0.78, 1) - p.dot(outward)) * seed.between(1, 1.7)
        };
        let dome = power(1.0 - p.length_squared(), 0.5) * 0.62;
        let height = (0..7).map(facet).fold(dome, f32::min);
        (height > 0.0).then_some(2.0 + height * self.radius * 0.8)
    }

    fn colour(&self) -> Vec3 {
        rgb(self.seed.pick(&[0x8e8a88, 0x7a808e, 0xa08c72, 0x8c7860, 0xb29a7a, 0x9a7448]))
    }
}

/// Wavering beds of loam and clay, with stones in them.
fn earth(seed: Seed) -> Picture {
    const BEDS: [u32; 9] =
        [0x5c3c26, 0x7c5632, 0x6a4428, 0x7e3e1e, 0x52341f, 0x745030, 0x8e663c, 0x6c361c, 0x5c3c26];
    // Light and shadow reach this far, and must carry across the seams.
    const MARGIN: i32 = 24;
    let stones = Stone::bed(seed);
    let canvas = Area::new(-MARGIN, -MARGIN, PERIOD + 2 * MARGIN, PERIOD + 2 * MARGIN);
    let surface = Surface::upright(canvas).edit(|p, spot| {
        let grit = streaks(seed.with(1), p, 3, 2.5);
        spot.covered = true;
        if let Some((stone, height)) = stones.iter().find_map(|it| Some((it, it.height(p)?))) {
            spot.height = height + 0.22 * grit;
            spot.albedo = stone.colour() * (0.85 + 0.16 * streaks(stone.seed, p, 9, 4));
        } else {
            let level = p.y + 16.0 * streaks(seed.with(2), p, 90, 70) + 3.0 * grit;
            let ledges = streaks(seed.with(3), Vec2::new(p.x, level), 34, 9);
            spot.height = 1.1 * ledges + 0.4 * grit;
            spot.albedo = along(&BEDS, (level / PERIOD as f32 * 2.0).rem_euclid(1.0));
        }
    });
    let lit = surface.lit();
    Picture::from_fn(Area::new(0, 0, PERIOD, PERIOD), |p| lit.at(p))
}

/// The edge of the land is at y = 0. Blades and flowers stand above it, and moss hangs below.
fn turf(seed: Seed) -> Picture {
    const GREENS: [u32; 6] = [0x0c2a12, 0x1c4c22, 0x22742e, 0x389c40, 0x60c054, 0xb0c058];
    const SHADOW: u32 = 0x28180f;
    Picture::from_fn(Area::new(0, -20, PERIOD, 40), |p| {
        let (column, across) = (seed.with(p.x as i32), Vec2::new(p.x, 0.0));
        let lushness = streaks(seed.with(-1), across, 22, 1);
        let tip = 3.5 + power(column.between(0, 1), 2.0) * (6.0 + 5.0 * lushness);
        let hem = -10.0 + 4.0 * streaks(seed.with(-2), across, 8, 1) + column.between(-1.5, 1.5);
        let tufts = streaks(seed.with(-3), p, 2.2, 5);
        match flower(seed, p) {
            Some(colour) => Texel::Lit(rgb(colour)),
            None if p.y > tip || p.y < hem - 2.0 => Texel::Clear,
            None if p.y < hem => Texel::Lit(rgb(SHADOW)),
            None => Texel::Lit(along(&GREENS, 0.1 + 0.62 * fade(p.y, hem, 4) + 0.17 * tufts)),
        }
    })
}

fn flower(seed: Seed, p: Vec2) -> Option<u32> {
    seed.with(-4).several(12).find_map(|seed| {
        let head = xy(seed.between(0, PERIOD), seed.between(4, 8)).truncate().floor() + 0.5;
        let Vec2 { x, y } = offset(head, p).round();
        match (x.abs() + y.abs()) as u32 {
            0 => Some(0xd0a030),
            1 => Some(seed.pick(&[0xfdfcf9, 0xffe468, 0xfc6450, 0xfdfcf9])),
            _ => None,
        }
    })
}

/// The edge of the land is at y = 0. The sand darkens as it turns away, and crumbles into the earth.
fn sand(seed: Seed) -> Picture {
    const SANDS: [u32; 5] = [0x40291c, 0x86603a, 0xb88c58, 0xdcb47c, 0xc89c64];
    Picture::from_fn(Area::new(0, 0, PERIOD, 16), |p| {
        let grain = seed.with(p.x as i32).with(p.y as i32).between(-1, 1);
        let depth = 10.5 + 3.0 * streaks(seed, Vec2::new(p.x, 0.0), 13, 1);
        if p.y > depth + 2.2 * grain {
            return Texel::Clear;
        }
        let ripples = 0.13 * streaks(seed.with(-1), p, 9, 2) + 0.07 * grain;
        Texel::Lit(along(&SANDS, fade(p.y, 0.5, depth) + ripples * fade(p.y, 0, 3)))
    })
}
