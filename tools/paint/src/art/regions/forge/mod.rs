//! The forge: black basalt bound with riveted iron, and lava in the joints.

mod decorations;
mod props;

use super::region::Region;
use crate::art::motifs::*;
use crate::kit::{material::*, *};

pub const FORGE: Region = Region {
    name: "forge",
    wall,
    wall_mark: iron_plates,
    decorations: decorations::DECORATIONS,
    floor,
    floor_marks: [grating, ashes],
    ceiling,
    opening,
    portal,
    door,
    step: Material::matt(0x8c8488, 0x686068).bumpy(0.6),
    pillar,
    props: props::PROPS,
};

const BASALT: Material = Material::matt(0x605c68, 0x44404c).glossy(0.25).bumpy(1.0);
const GIRDER: Material =
    Material::matt(0x645c5c, 0x74462e).grained(22.0, 15.0, 15.0).glossy(0.35).bumpy(0.3);

const BLOCKS: Stonework = Stonework {
    colours: &[0x545054, 0x48464a, 0x585254, 0x4c4c54, 0x444044],
    mortar: 0x1c1416,
    joint: 1.5,
    bevel: 8.0,
    wear: 1.2,
    roughness: 1.3,
    tilt: 0.1,
    gloss: 0.55,
    fused: 0.0,
};

/// Fills the joints with lava where `heat` is above 0.
fn molten(stones: Surface, heat: impl Fn(Vec2) -> f32) -> Surface {
    stones.kindle(Glow::Fire, |p, spot| heat(p).min(0.6) * fade(spot.height, -4.2, -7.4))
}

fn wall(tile: Tile) -> Surface {
    let stones = BLOCKS
        .build(tile, courses(&[50, 44, 42, 44, 38, 22], 3))
        .stain(0x7c4428, |p, _| 0.6 * fade(tile.streaks(p, 12, 110), 0.2, 1) * fade(p.y, 110, 215))
        .stain(0xa4502c, |p, _| 0.6 * power(fade(p.y, 130, 40), 2.0));
    let seams = molten(stones, |p| 0.9 * tile.clouds(p, 85) + 0.75 * fade(p.y, 170, 30) - 0.42);
    let girder = seams.lay(GIRDER, &panel(xy(0, 229), 170, 14), 6, 3);
    gutter(rivets(girder, IRON, xy(-126, 229), xy(36, 0), 8, 11), tile)
}

/// The lava that runs along the foot of every wall, behind iron stanchions.
fn gutter(wall: Surface, tile: Tile) -> Surface {
    let stanchions = block(xy(-144, 24), v(9, 30, 99), 2).repeated(xy(96, 0), 4);
    wall.lay(Material::plain(0x381410), &panel(xy(0, 24), 170, 24), -6, 1)
        .kindle(Glow::Fire, |p, _| 0.4 * fade(p.y, 42, 30))
        .flood(Glow::Lava, |p, _| {
            let is_under = p.y < 33.0 + 3.0 * tile.clouds(p, 30);
            is_under.then(|| p.x / 96.0 + 0.55 * tile.streaks(p, 70, 16))
        })
        .lay(GIRDER, &(panel(xy(0, 3), 170, 9) + panel(xy(0, 49), 170, 5)), 8, 3)
        .lay(GIRDER, &stanchions, 11, 3)
        .lay(IRON, &ball(xy(-144, 47), 4.2).repeated(xy(96, 0), 4), 15, 4)
}

/// Plates of crust, between which the lava creeps.
fn floor(tile: Tile) -> Surface {
    let heat = |p: Vec2| tile.clouds(p, 120) - 0.3;
    let crust = Stonework {
        colours: &[0x5c565a, 0x504c54, 0x645a58, 0x4c484c],
        joint: 2.4,
        bevel: 10.0,
        wear: 2.0,
        gloss: 0.05,
        ..BLOCKS
    }
    .build(tile, boulders(3, 3))
    .stain(0x6c3420, |p, spot| fade(heat(p), -0.2, 0.5) * (0.25 + fade(spot.height, -1, -6)));
    crust
        .kindle(Glow::Fire, |p, spot| (0.6 * heat(p) + 0.2).min(0.3) * fade(spot.height, -4.5, -8))
        .flood(Glow::Lava, |p, spot| {
            (spot.height < 3.5 * fade(heat(p), 0, 0.6) - 9.0 && heat(p) > 0.0)
                .then(|| creep(tile, p))
        })
}

fn creep(tile: Tile, p: Vec2) -> f32 {
    (2.0 * p.x + 2.0 * p.y) / 288.0 + 0.5 * tile.clouds(p, 60)
}

fn ceiling(tile: Tile) -> Surface {
    let girders = panel(xy(144, 0), 20, 200).around(Vec3::Z, 4)
        + rod(xy(-144, -144), xy(144, 144), 9).around(Vec3::Z, 4);
    Stonework { gloss: 0.0, ..BLOCKS }
        .build(tile, courses(&[1; 4], 3))
        .stain(0x582414, |p, spot| {
            fade(tile.clouds(p, 90), -0.8, 0.6) * 0.8 * fade(spot.height, -6, -1)
        })
        .lay(
            Material::matt(0x9c5030, 0x683420).grained(22.0, 22.0, 22.0).bumpy(0.3),
            &girders,
            12,
            4,
        )
        .lay(IRON, &ball(xy(134, -108), 4.5).repeated(xy(0, 36), 7).around(Vec3::Z, 4), 16, 4)
}

fn opening() -> Shape {
    polygon(&[(-75, -60), (75, -60), (75, 160), (40, 205), (-40, 205), (-75, 160)])
}

fn portal(wall: Surface) -> Surface {
    let outer = polygon(&[(-102, -60), (102, -60), (102, 170), (54, 232), (-54, 232), (-102, 170)]);
    let bolts = ball(xy(89, 14), 4.5).repeated(xy(0, 29), 6)
        + ball(xy(74, 184), 4.5).repeated(xy(-14, 18), 2)
        + ball(xy(36, 218), 4.5);
    wall.lay(SOOT, &outer.clone().grown(3), 0, 1)
        .lay(IRON, &outer, 12, 4)
        .lay(BRASS, &bolts.mirrored(), 17, 4)
        .lay(BRASS, &polygon(&[(-12, 202), (12, 202), (20, 238), (-20, 238)]), 17, 3)
        .lay(FIRE, &polygon(&[(0, 211), (7, 222), (0, 233), (-7, 222)]), 17, 5)
}

fn door(_: Seed) -> Picture {
    let leaf = Surface::wall().lay(SOOT, &panel(xy(0, 120), 160, 140), 0, 1).lay(
        Material::matt(0xd88850, 0xa85c30).grained(14.0, 60.0, 8.0).glossy(0.4),
        &panel(xy(81, 120), 79, 140).mirrored(),
        4,
        4,
    );
    let chevrons = rod(xy(8, 74), xy(90, 24), 8).repeated(xy(0, -34), 2).mirrored();
    let slits = rod(xy(20, 146), xy(20, 172), 3.6).repeated(xy(16, 0), 2).mirrored();
    let banded = leaf.lay(GIRDER, &chevrons, 8, 3).lay(GIRDER, &panel(xy(0, 102), 160, 15), 10, 3);
    rivets(banded, BRASS, xy(-84, 102), xy(24, 0), 8, 15)
        .carve(&slits.clone().grown(3), 3)
        .lay(FIRE, &slits, 0, 4)
        .lit()
}

/// Sheets of iron, staggered like the stones that they patch so that they are not taken for a door.
fn iron_plates(wall: Surface, seed: Seed) -> Picture {
    let sheet = |wall: Surface, row: i32| {
        let seed = seed.with(row);
        let (middle, rivet_count) =
            (xy(seed.between(-40, 40), 82 + 53 * row), seed.pick(&[5, 6, 7]));
        let plate = panel(middle, 13 * rivet_count, 26);
        let iron = seed
            .with(1)
            .pick(&[GIRDER, Material::matt(0x5c585c, 0x484040).glossy(0.4).bumpy(0.25)]);
        let hung = wall.lay(SOOT, &plate.clone().grown(3), 0, 1).lay(iron, &plate, 6, 4);
        [-16, 16].into_iter().fold(hung, |wall, y| {
            rivets(wall, IRON, middle + xy(13 - 13 * rivet_count, y), xy(26, 0), rivet_count, 11)
        })
    };
    (0..3).fold(wall, sheet).lit()
}

/// A run of lava under bars. It is long and narrow, unlike any mechanism.
fn grating(floor: Surface, seed: Seed) -> Picture {
    let trench = panel(Vec3::ZERO, 108, 34);
    let black_iron = Material::matt(0x443c40, 0x2c2428).glossy(0.2);
    floor
        .lay(black_iron, &trench.clone().grown(11), 6, 4)
        .flood(Glow::Lava, |p, _| {
            (trench.inset(p) > 0.0)
                .then(|| p.x / 110.0 + 0.4 * seed.clouds(xy(p.x / 70.0, p.y / 24.0)))
        })
        .lay(black_iron, &panel(xy(-81, 0), 6, 38).repeated(xy(27, 0), 7), 6, 4)
        .lit()
}

fn ashes(floor: Surface, seed: Seed) -> Picture {
    let drift = |p: Vec2| 0.4 * seed.clouds(p.extend(0.0) / 44.0) + 0.6 - p.length() / 110.0;
    floor
        .overgrow(Material::matt(0x302a2c, 0x1c181c).bumpy(0.8), drift)
        .kindle(Glow::Fire, |p, _| (seed.noise(p.extend(0.0) / 9.0) - 0.55).min(drift(p)) * 1.6)
        .lit()
}

fn pillar(_: Seed) -> Figure {
    let prism = |reach: f32, foot: i32, height: i32| {
        let slab = block(xy(0, foot + height / 2), v(reach, height / 2, reach), 1);
        slab.trimmed(move |p| (p.x.abs() + p.z.abs()) * 0.707 - reach)
    };
    let vents = rod(v(0, 84, 50), v(0, 156, 50), 11).around(Vec3::Y, 8);
    let bolts = ball(v(0, 54, 52), 4.5).around(Vec3::Y, 8).repeated(xy(0, 132), 2);
    Figure::of(BASALT, (prism(48.0, 0, 240) - vents) + prism(62.0, 0, 24) + prism(62.0, 216, 24))
        .with(LAVA, rod(v(0, 84, 41), v(0, 156, 41), 8.5).around(Vec3::Y, 8))
        .with(
            GIRDER,
            prism(52.0, 44, 20).repeated(xy(0, 132), 2)
                + prism(55.0, 24, 8).repeated(xy(0, 184), 2),
        )
        .with(BRASS, bolts)
}
