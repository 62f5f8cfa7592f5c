//! Hides the straight corners of a corridor: the floor drifts up the foot of each wall, and the
//! roof sags over its head.

use super::{EARTH, ROOF, STONES};
use crate::kit::*;

pub fn rounded(rock: Surface, tile: Tile) -> Surface {
    boulders(drifted(overhung(rock, tile), tile), tile.seed)
}

/// From 0 to 1 along a wall. It is greatest about the joins, where a corridor seems to narrow.
fn narrowing(tile: Tile, x: f32) -> f32 {
    0.5 - 0.5 * wave(x + 72.0 + 36.0 * tile.clouds(Vec2::new(x, 0.0), 140), 288)
}

fn overhung(rock: Surface, tile: Tile) -> Surface {
    rock.edit(|p, spot| {
        let eave = 226.0 - 44.0 * narrowing(tile, p.x) + 12.0 * tile.streaks(p, 44, 70);
        spot.albedo *= 0.25 + 0.75 * fade(eave - p.y, 2, 30);
        if p.y > eave {
            spot.albedo = rgb(ROOF) * (0.6 + 0.5 * fade(p.y, 212, 240));
            spot.albedo *= 1.0 + 0.5 * tile.streaks(p, 60, 14);
            spot.height = 16.0 + 2.5 * tile.streaks(p, 50, 16);
        }
    })
}

fn drifted(rock: Surface, tile: Tile) -> Surface {
    rock.edit(|p, spot| {
        let crest = 12.0 + 46.0 * narrowing(tile, p.x) + 9.0 * tile.streaks(p, 48, 30);
        spot.albedo *= 0.4 + 0.6 * fade(p.y - crest, 0, 18);
        if p.y < crest {
            // The renderer shades the foot of a wall, which would draw the corner again.
            let unshaded = 0.72 + 0.62 * fade(p.y, 28, 0);
            spot.albedo = rgb(EARTH) * unshaded * (1.0 + 0.35 * tile.streaks(p, 36, 12));
            spot.height = 14.0 + 1.2 * tile.streaks(p, 20, 9);
        }
    })
}

fn boulders(wall: Surface, seed: Seed) -> Surface {
    let stone = Material::matt(STONES[0], STONES[1]).bumpy(1.0);
    (0..4).fold(wall, |wall, index| {
        let seed = seed.with(-index);
        let (x, size) = ((68 * index - 102).real() + seed.between(-16, 16), seed.between(7, 16));
        let lump =
            rock(seed, xy(x, size + 6.0 + seed.between(0.1, 0.4) * x.abs()), v(1.5, 1, 1) * size);
        wall.carve(&lump.clone().at(xy(2, -3)), 0).lay(stone, &lump, 22, size * 0.6)
    })
}
