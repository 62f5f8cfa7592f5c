//! The caves: raw brown rock, miners' timber and glowing fungus.

mod corners;
mod decorations;
mod props;
mod trims;

use super::bedrock::Bedrock;
use super::region::{Region, planks};
use crate::art::motifs::*;
use crate::kit::{material::*, *};

pub const CAVES: Region = Region {
    name: "caves",
    wall,
    wall_mark: shelf_fungus,
    decorations: decorations::DECORATIONS,
    floor,
    floor_marks: [pebbles, glowing_mould],
    ceiling,
    opening,
    portal,
    door,
    step: ROCK,
    pillar,
    props: props::PROPS,
};

const ROCK: Material = Material::matt(0xac8860, 0x7c5c40).grained(20.0, 9.0, 20.0).bumpy(1.3);
const DRIPSTONE: Material =
    Material::matt(0xc49b68, 0x8e663f).grained(7.0, 26.0, 7.0).glossy(0.3).bumpy(0.9);
const POST: Material = Material::matt(0xc8b490, 0x7c684c).grained(2.5, 46.0, 2.5).bumpy(0.8);
const LINTEL: Material = POST.grained(46.0, 2.5, 2.5);
const AMETHYST: Material = Material::matt(0xb878e0, 0x9050c0).glossy(1.8);
const LICHEN: Material = Material::matt(0x417e76, 0x285655).grained(6.0, 6.0, 6.0).bumpy(1.0);

const EARTH: u32 = 0x8e7458;
const STONES: [u32; 2] = [0xbca488, 0xa08c74];
const ROOF: u32 = 0x68462a;

const CRAGS: Bedrock = Bedrock {
    colours: &[0xac8050, 0xa0764a, 0x987046],
    gloom: 0x1c100c,
    crags: &[(13, 74), (20, 42), (14, 22)],
    squatness: 0.72,
    relief: 0.8,
};

fn wall(tile: Tile) -> Surface {
    let rock = trims::ledged(CRAGS.build(tile), tile);
    stalactites(corners::rounded(rock, tile), tile.seed)
}

/// A ragged fringe, which hides the straight line where wall meets roof.
fn stalactites(wall: Surface, seed: Seed) -> Surface {
    (0..4).fold(wall, |wall, index| {
        let seed = seed.with(index);
        let (x, length) = (
            (66 * index - 99).real() + seed.between(-16, 16),
            40.0 + 56.0 * power(seed.between(0, 1), 2.0),
        );
        let spike = limb(xy(x, 244), xy(x, 240.0 - length), 9.0 + length * 0.14, 0.8).rough(1, 9);
        wall.carve(&spike.clone().at(xy(3, -3)), 0).within(&spike, |p, inset, spot| {
            spot.height = 22.0 + 3.0 * inset.sqrt();
            spot.albedo = DRIPSTONE.albedo(p.extend(0.0)) * (0.2 + 0.6 * fade(p.y, 232, 180));
        })
    })
}

/// Bathes the rock within `reach` of `source` in the light of fungus.
fn fungus_light(rock: Surface, source: Vec3, reach: f32) -> Surface {
    rock.edit(|p, spot| {
        // Crags that stand out catch the light from further off.
        let distance =
            p.distance(source.truncate()) * (1.0 + 0.5 * fade(spot.albedo.x, 0.35, 0.05));
        let strength = power(fade(distance, reach, reach * 0.15), 1.3);
        let bathed = rgb(0x68d8b8) * (spot.albedo.x * 1.25 + 0.03);
        spot.albedo = spot.albedo.lerp(bathed, strength * 0.9);
    })
}

fn shelf_fungus(rock: Surface, seed: Seed) -> Picture {
    let root = xy(seed.pick(&[-1.0, 1.0]) * seed.between(30, 50), seed.between(40, 56));
    let shelf = |rock: Surface, index: i32| {
        let size = 19.0 - 2.0 * index.real();
        let place = root
            + polar(19.0 * index.real().sqrt(), seed.between(0, 360) + 137.5 * index.real())
                * v(1.4, 1, 1);
        let cap = egg(place, v(size, size * 0.7, size)).trimmed(move |p| place.y - p.y);
        rock.lay(Material::plain(0x102828), &egg(place, v(size, size * 0.4, size)), 10, 2)
            .kindle(Glow::Fungus, |p, _| {
                fade(cap.inset(p), 0, 1) * (0.3 + 0.6 * fade(p.y - place.y, size * 0.7, 0))
            })
    };
    (0..6).fold(fungus_light(rock, root, 104.0), shelf).lit()
}

/// Trodden earth, with the bedrock showing through in places.
fn floor(tile: Tile) -> Surface {
    Bedrock {
        colours: &STONES,
        crags: &[(7, 58), (12, 26), (40, 11)],
        squatness: 1.0,
        relief: 0.75,
        ..CRAGS
    }
    .build(tile)
    .edit(|p, spot| {
        let level = 0.5 + 5.0 * tile.clouds(p, 90) + 0.6 * tile.clouds(p, 12);
        if level > spot.height {
            spot.albedo = rgb(EARTH)
                * (1.0 + 0.3 * tile.clouds(p, 47))
                * (0.28 + 0.67 * fade(level - spot.height, 0, 14));
            spot.height = level;
        }
    })
    .overgrow(LICHEN, |p| 0.7 * tile.clouds(p, 66) - 0.62)
}

fn ceiling(tile: Tile) -> Surface {
    Bedrock { colours: &[ROOF, 0x5b3d26], squatness: 1.0, relief: 0.9, ..CRAGS }
        .build(tile)
        .kindle(Glow::Fungus, |p, _| {
            (tile.clouds(p, 12) - 0.85).min(tile.clouds(p, 64) - 0.7).min(0.3) * 1.6
        })
}

fn opening() -> Shape {
    polygon(&[(-75, -30), (75, -30), (75, 172), (44, 203), (-44, 203), (-75, 172)])
}

fn timber(wall: Surface, wood: Material, shape: Shape, height: i32) -> Surface {
    let hewn = shape.rough(0.9, 22);
    wall.carve(&hewn.clone().grown(2.5), 2).lay(wood, &hewn, height, 4)
}

fn portal(wall: Surface) -> Surface {
    let braces = timber(wall, POST, rod(xy(84, 166), xy(40, 210), 13).mirrored(), 14);
    let posts = timber(braces, POST, panel(xy(85, 100), 17, 112).mirrored(), 18);
    let frame = timber(posts, LINTEL, panel(xy(0, 214), 120, 17), 22).lay(
        RUST,
        &panel(xy(87, 204), 9, 25).mirrored(),
        24,
        2,
    );
    frame.lay(IRON, &ball(xy(87, 188), 4).repeated(xy(0, 30), 2).mirrored(), 28, 4)
}

fn door(seed: Seed) -> Picture {
    let boards =
        planks(seed, Material::matt(0xe8783c, 0xc05c2c).grained(3.0, 40.0, 3.0).bumpy(0.8), 31);
    let braced = timber(boards, BEAM, rod(xy(-72, 44), xy(72, 156), 11), 8);
    let ledged = timber(braced, BEAM, panel(xy(0, 40), 150, 12).repeated(xy(0, 120), 2), 12);
    let nailed = [40, 160]
        .into_iter()
        .fold(ledged, |leaf, y| rivets(leaf, IRON, xy(-77, y), xy(31, 0), 6, 16));
    nailed.behind(
        &Figure::of(PARCHMENT, ring(xy(50, 88), 10, 3).rippled(0.7, |p| wave(p.x + p.y, 6)))
            .with(IRON, ball(v(50, 99, 2), 5)),
    )
}

/// Stands on the origin.
fn crystal(length: f32) -> Shape {
    let prism = block(xy(0, length / 2.0), v(length * 0.12, length / 2.0, length * 0.12), 0);
    prism.trimmed(move |p| (p.y - length + (p.x.abs() + p.z.abs()) * 1.1) * 0.5)
}

fn pebbles(floor: Surface, seed: Seed) -> Picture {
    let pebble = |seed: Seed| {
        Figure::of(ROCK, rock(seed, seed.scatter(xy(110, 110)), Vec3::splat(seed.between(4, 10))))
    };
    floor.behind(&seed.several(13).map(pebble).sum())
}

fn glowing_mould(floor: Surface, seed: Seed) -> Picture {
    let heart = xy(20, -16);
    let patch = |p: Vec2| {
        0.5 * seed.clouds(p.extend(0.0) / 36.0) + 0.5 - p.distance(heart.truncate()) / 90.0
    };
    fungus_light(floor, heart, 120.0)
        .overgrow(LICHEN, patch)
        .kindle(Glow::Fungus, |p, _| {
            (seed.noise(p.extend(0.0) / 13.0) - 0.35).min(patch(p)).min(0.35) * 2.0
        })
        .lit()
}

/// A column of the same crags as the walls, which spreads where it meets floor and roof.
fn pillar(seed: Seed) -> Figure {
    let crag = |index: i32| {
        let (seed, height) = (seed.with(index), index.real() * 9.0);
        let flare = power((height - 125.0).abs() / 120.0, 2.0);
        let out = polar(11.0 + 34.0 * flare, 137.5 * index.real());
        rock(seed, v(out.x, height, out.y), v(26, seed.between(26, 42), 26))
    };
    let drip =
        |x: i32| limb(v(x, 230, 44), v(x, seed.with(x).between(140, 190), 44), 9, 1).rough(1, 8);
    Figure::of(
        Material::matt(0xa0764a, 0x795433).grained(30.0, 9.0, 30.0).bumpy(0.7),
        (0..28).map(crag).sum(),
    )
    .with(DRIPSTONE, [-52, -30, 16, 48].into_iter().map(drip).sum())
        + mushroom(v(-30, 0, 74), 40.0, -8.0)
        + mushroom(v(-4, 0, 80), 22.0, 5.0)
        + mushroom(v(26, 84, 36), 18.0, 12.0)
}
