//! The caves: raw brown rock, miners' timber and glowing fungus.

use super::bedrock::Bedrock;
use super::region::{Region, planks};
use super::statues;
use crate::art::motifs::*;
use crate::kit::{material::*, *};

pub const CAVES: Region = Region {
    name: "caves",
    wall,
    wall_mark: shelf_fungus,
    decorations: [fungus_grove, crystal_seam, shoring, grotto, roots, fossil],
    floor,
    floor_marks: [pebbles, glowing_mould],
    ceiling,
    opening,
    portal,
    door,
    step: ROCK,
    pillar,
    props: [toadstools, stalagmites, crystals, |seed| statues::idol(seed, ROCK), ore_cart],
};

const ROCK: Material = Material::matt(0xac8860, 0x7c5c40).grained(20.0, 9.0, 20.0).bumpy(1.3);
const DRIPSTONE: Material =
    Material::matt(0xc49b68, 0x8e663f).grained(7.0, 26.0, 7.0).glossy(0.3).bumpy(0.9);
const POST: Material = Material::matt(0xc8b490, 0x7c684c).grained(2.5, 46.0, 2.5).bumpy(0.8);
const LINTEL: Material = POST.grained(46.0, 2.5, 2.5);
const AMETHYST: Material = Material::matt(0xb878e0, 0x9050c0).glossy(1.8);
const LICHEN: Material = Material::matt(0x417e76, 0x285655).grained(6.0, 6.0, 6.0).bumpy(1.0);

const CRAGS: Bedrock = Bedrock {
    colours: &[0xac8050, 0xa0764a, 0x987046],
    gloom: 0x1c100c,
    crags: &[(13, 74), (20, 42), (14, 22)],
    squatness: 0.72,
    relief: 0.8,
};

fn wall(tile: Tile) -> Surface {
    let rock = CRAGS.build(tile).stain(0x1c100c, |p, _| {
        0.55 * fade(p.y, 36, 0) + 0.85 * fade(p.y + 14.0 * tile.clouds(p, 50), 178, 232)
    });
    stalactites(rock, tile.seed)
        .overgrow(LICHEN, |p| 0.6 * tile.clouds(p, 48) + fade(p.y, 44, 0) - 1.25)
}

/// A ragged fringe, which hides the straight line where wall meets roof.
fn stalactites(wall: Surface, seed: Seed) -> Surface {
    (0..9).fold(wall, |wall, index| {
        let seed = seed.with(index);
        let (x, length) = (
            (31 * index - 124).real() + seed.between(-8, 8),
            20.0 + 56.0 * power(seed.between(0, 1), 2.0),
        );
        let spike = limb(xy(x, 244), xy(x, 240.0 - length), 6.0 + length * 0.1, 0.8).rough(1, 9);
        wall.carve(&spike.clone().at(xy(3, -3)), 0).within(&spike, |p, inset, spot| {
            spot.height = 22.0 + 3.0 * inset.sqrt();
            spot.albedo = DRIPSTONE.albedo(p.extend(0.0)) * (0.2 + 0.6 * fade(p.y, 240, 195));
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
        colours: &[0x8e7961, 0x796552],
        crags: &[(7, 58), (12, 26), (40, 11)],
        squatness: 1.0,
        relief: 0.75,
        ..CRAGS
    }
    .build(tile)
    .edit(|p, spot| {
        let level = 0.5 + 5.0 * tile.clouds(p, 90) + 0.6 * tile.clouds(p, 12);
        if level > spot.height {
            spot.albedo = rgb(0x5c4c40)
                * (1.0 + 0.3 * tile.clouds(p, 47))
                * (0.2 + 0.7 * fade(level - spot.height, 0, 14));
            spot.height = level;
        }
    })
    .overgrow(LICHEN, |p| 0.7 * tile.clouds(p, 66) - 0.62)
}

fn ceiling(tile: Tile) -> Surface {
    Bedrock { colours: &[0x68462a, 0x5b3d26], squatness: 1.0, relief: 0.9, ..CRAGS }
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
        planks(seed, Material::matt(0xcc6834, 0x984824).grained(3.0, 40.0, 3.0).bumpy(0.8), 31);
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

fn fungus_grove(wall: Surface, seed: Seed) -> Picture {
    let roots =
        [(xy(-48, 140), 46.0), (xy(52, 104), 34.0), (xy(-24, -2), 66.0), (xy(84, -2), 30.0)];
    let clump = |(root, height): (Vec3, f32)| {
        mushroom(root, height, seed.between(-5, 5))
            + mushroom(root + v(-14, 0, 14), height * 0.6, height * -0.25)
            + mushroom(root + v(15, 0, 14), height * 0.3, height * 0.12)
    };
    let clefts =
        roots.into_iter().map(|(root, height)| egg(root, v(height * 0.7, 7, 9)).rough(3, 11));
    let bathed = roots.iter().fold(wall, |wall, &(root, height)| {
        fungus_light(wall, root + xy(0, height * 0.6), 30.0 + height * 0.6)
    });
    bathed.carve(&clefts.sum(), 6).behind(&roots.into_iter().map(clump).sum())
}

/// Stands on the origin.
fn crystal(length: f32) -> Shape {
    let prism = block(xy(0, length / 2.0), v(length * 0.12, length / 2.0, length * 0.12), 0);
    prism.trimmed(move |p| (p.y - length + (p.x.abs() + p.z.abs()) * 1.1) * 0.5)
}

fn crystal_seam(wall: Surface, seed: Seed) -> Picture {
    let (from, to) = (xy(-92, 54), xy(84, 184));
    let shard = |seed: Seed| {
        let along = seed.between(0.08, 0.92);
        let length = seed.between(36, 80) * (1.3 - (along - 0.5).abs() * 1.6);
        let leaning = crystal(length)
            .turned(Vec3::Y, seed.between(25, 65))
            .turned(Vec3::X, 35)
            .turned(Vec3::Z, seed.between(-25, 75) + seed.pick(&[0.0, 0.0, 180.0]));
        Figure::of(AMETHYST, leaning.at(from.lerp(to, along)))
    };
    let seam = curve([from, xy(0, 110), to], 9, 9).blend(ball(xy(0, 116), 24), 12).rough(5, 14);
    wall.carve(&seam, 6).behind(&seed.several(16).map(shard).sum())
}

/// Slanting props, so that it is not taken for a doorway.
fn shoring(wall: Surface, _: Seed) -> Picture {
    let leaning = timber(wall, POST, rod(xy(-84, -10), xy(-6, 250), 13), 18);
    let crossed = timber(leaning, POST, rod(xy(14, -10), xy(-88, 250), 12), 24);
    let propped = timber(crossed, LINTEL, panel(xy(-36, 232), 84, 13), 28);
    let pick = Figure::of(WOOD, rod(xy(-26, 2), xy(6, 104), 4.4)).with(
        STEEL,
        curve([xy(4, 102), xy(24, 98), xy(44, 76)], 6, 1)
            + curve([xy(4, 102), xy(-16, 110), xy(-42, 102)], 6, 1),
    );
    propped.lay(RUST, &panel(xy(-41, 132), 20, 9), 27, 2).behind(&pick.at(xy(76, 0)))
}

fn grotto(wall: Surface, seed: Seed) -> Picture {
    let hollow = egg(xy(0, 116), v(96, 72, 90)).rough(9, 34);
    let tooth = |index: i32| {
        let seed = seed.with(index);
        let (x, down) = ((14 * index - 70).real(), if index % 3 == 1 { -1.0 } else { 1.0 });
        let (root, length) =
            (116.0 + down * (70.0 - x * x / 210.0), seed.between(28, 72) * fade(x.abs(), 140, 30));
        Figure::of(
            DRIPSTONE,
            limb(xy(x, root), xy(x, root - down * length), length * 0.16, 1).rough(1, 8),
        )
    };
    let glimmer = mushroom(v(-24, 56, -12), 50.0, -5.0) + mushroom(v(14, 54, -12), 32.0, 5.0);
    wall.lay(Material::matt(0x30887c, 0x183e40).grained(9.0, 30.0, 9.0).bumpy(2.0), &hollow, -10, 1)
        .recess(&hollow, 40)
        .behind(&(glimmer + (0..11).map(tooth).sum()))
}

fn roots(wall: Surface, seed: Seed) -> Picture {
    let root = |index: i32| {
        let seed = seed.with(index);
        let (top, tip) = (v(17 * index - 42, 250, 6), v(36 * index - 90, seed.between(-10, 70), 6));
        let rootlet = |seed: Seed| {
            let fork = top.lerp(tip, seed.between(0.2, 0.7));
            wander(seed, fork, fork + xy(seed.between(-36, 36), -64), 3.6)
        };
        wander(seed, top, tip, seed.between(9, 14))
            .blend(seed.with(99).several(3).map(rootlet).sum(), 4)
    };
    let bark = Material::matt(0xb8a878, 0x6c6040).grained(3.0, 20.0, 3.0).bumpy(0.9);
    wall.stain(0x1c100c, |p, _| 0.8 * fade(p.x.abs(), 125, 60))
        .behind(&Figure::of(bark, (0..6).map(root).sum()))
}

/// A serpent that was in the rock before the caves were.
fn fossil(wall: Surface, _: Seed) -> Picture {
    let spine = |along: f32| {
        xy(-40.0 + 150.0 * along, 140.0 + 26.0 * wave(along, 1.15) - 50.0 * along * along)
    };
    let vertebra = |index: i32| {
        let (place, size) = (spine(index.real() / 11.0), 1.0 - index.real() / 14.0);
        let rib = curve([place, place + xy(15, -32) * size, place + xy(-3, -66) * size], 3.6, 1.6);
        ball(place, 3.0 + 4.5 * size) + limb(place, place + xy(6, 22) * size, 3.6, 1) + rib
    };
    let jaws = egg(xy(-60, 140), v(22, 17, 10)).blend(limb(xy(-66, 138), xy(-112, 130), 11, 6), 5)
        + limb(xy(-52, 122), xy(-102, 96), 7, 3.5);
    let teeth = limb(xy(-108, 126), xy(-106, 113), 3, 0.8).repeated(xy(10, 1), 4);
    let skeleton = (jaws - ball(v(-64, 143, 8), 8)) + teeth + (0..12).map(vertebra).sum();
    let bed = egg(xy(0, 128), v(122, 66, 90)).rough(7, 30);
    wall.stain(0x2e1d15, |p, _| 0.85 * fade(bed.inset(p), -6, 12))
        .behind(&Figure::of(BONE, skeleton).with(SOOT, ball(v(-64, 143, 0), 7)))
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

fn toadstools(seed: Seed) -> Figure {
    let clump = [
        (v(-4, 0, -6), 60.0, -6.0),
        (v(22, 0, 4), 38.0, 12.0),
        (v(-26, 0, 10), 28.0, -10.0),
        (v(4, 0, 22), 16.0, 2.0),
    ];
    clump.into_iter().map(|(foot, height, lean)| mushroom(foot, height, lean)).sum::<Figure>()
        + rubble(seed, ROCK, 60.0).scaled(0.55)
}

fn stalagmites(_: Seed) -> Figure {
    let spikes = [
        (v(0, 0, -6), 84),
        (v(-26, 0, 6), 48),
        (v(25, 0, 4), 58),
        (v(8, 0, 22), 26),
        (v(44, 0, 12), 20),
    ];
    let cones: Shape = spikes
        .into_iter()
        .map(|(foot, height)| limb(foot, foot + xy(2, height), 6 + height / 7, 2))
        .sum();
    Figure::of(DRIPSTONE, cones.blend(egg(Vec3::ZERO, v(50, 6, 30)), 8).rough(1.4, 9))
}

fn ore_cart(seed: Seed) -> Figure {
    let flared = |p: Vec3| (p.x.abs() - 32.0 - (p.y - 16.0) * 0.25) * 0.9;
    let tub = block(xy(0, 38), v(44, 22, 22), 2).trimmed(flared);
    let straps =
        tub.clone().grown(1.6).trimmed(|p| ((p.x.abs() - 22.0).abs() - 3.0).min(55.0 - p.y));
    let wheel = ring(Vec3::ZERO, 11, 3) + rod(Vec3::ZERO, xy(0, 10), 1.8).around(Vec3::Z, 5);
    let ore = |index: i32| {
        rock(seed.with(index), v(18 * index - 27, 64, 8 - 10 * (index % 2)), v(12, 13, 12))
    };
    Figure::of(LINTEL, tub.rippled(1, |p| -fade(off_beat(p.y, 13), 1.6, 0)))
        .with(RUST, straps)
        .with(IRON, wheel.at(v(22, 14, 26)).mirrored())
        .with(AMETHYST, (0..4).map(ore).sum())
        .turned(Vec3::Y, -24)
}

fn crystals(seed: Seed) -> Figure {
    let shard = |(length, lean, z): (i32, i32, i32)| {
        crystal(length.real()).turned(Vec3::Y, 40).turned(Vec3::Z, lean).at(v(-lean / 3, 0, z))
    };
    let shards =
        [(88, 5, -6), (64, 32, 0), (70, -24, 2), (42, -52, 12), (38, 54, 12), (36, -4, 20)];
    rubble(seed, ROCK, 66.0).scaled(0.55).with(AMETHYST, shards.into_iter().map(shard).sum())
}
