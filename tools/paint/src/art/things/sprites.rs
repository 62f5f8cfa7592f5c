//! Things that stand in a cell.

use crate::catalogue::Catalogue;
use crate::kit::{material::*, *};

pub fn list(catalogue: &mut Catalogue) {
    catalogue.add("things/teleporter", |seed| teleporter(seed).sprite());
    catalogue.add("things/chest", |_| chest(0).floor_sprite());
    catalogue.add("things/chest_open", |_| chest(100).floor_sprite());
    catalogue.add("things/rubble", |seed| cairn(seed).floor_sprite());
}

/// Ribbons that wind upward, open enough to show what stands beyond.
fn teleporter(seed: Seed) -> Figure {
    let ribbon = |index: i32| {
        let point = |step: i32| {
            let orbit = polar(44.0 + step.real() * 0.9, 13 * step + 120 * index);
            v(orbit.x, 14.0 + step.real() * 5.2 - orbit.y * 0.2, orbit.y)
        };
        Figure::of(MAGIC, strand(&Vec::from_iter((0..38).map(point)), 5.5, 2))
    };
    let sparkle = |seed: Seed| {
        let star = limb(Vec3::ZERO, xy(0, seed.between(5, 14)), 3, 0.6).around(Vec3::Z, 4);
        Figure::of(MAGIC, star.at(xy(0, 120) + seed.scatter(xy(70, 100))))
    };
    (0..3).map(ribbon).chain(seed.several(14).map(sparkle)).sum()
}

/// The lid is swung back by `opening` degrees.
fn chest(opening: i32) -> Figure {
    let bands = |body: Shape| body.grown(1.6).trimmed(|p| (p.x.abs() - 40.0).abs() - 5.0);
    let boards = |p: Vec3| -fade(off_beat(p.y, 15), 1.6, 0);
    let hollow = block(xy(0, 50), v(48, 40, 26), 1);
    let box_ = block(xy(0, 23), v(54, 23, 32), 2) - hollow.clone();
    let vault = rod(xy(-90, 0), xy(90, 0), 32)
        .stretched(v(1, 0.8, 1))
        .trimmed(|p| (p.x.abs() - 54.0).max(-p.y));
    let lid = Figure::of(
        BEAM,
        vault.clone().rippled(1, boards)
            - egg(Vec3::ZERO, v(60, 19, 27)).trimmed(|p| p.x.abs() - 48.0),
    )
    .with(IRON, bands(vault).trimmed(|p| -p.y) - egg(Vec3::ZERO, v(90, 22, 30)))
    .with(GOLD, block(v(0, 1, 33), v(6, 9, 2.5), 2));
    let body = Figure::of(BEAM, box_.clone().rippled(1, boards))
        .with(
            IRON,
            bands(box_)
                + (block(xy(0, 43), v(55.5, 3, 33.5), 1) - hollow)
                + block(xy(0, 3), v(56, 3.5, 34), 1),
        )
        .with(SOOT, block(xy(0, 22), v(49, 12, 27), 0))
        .with(GOLD, block(v(0, 31, 33), v(11, 11, 2.5), 2) - rod(v(0, 31, 36), v(0, 26, 36), 2.8));
    (body + lid.at(v(0, 0, 32)).turned(Vec3::X, -opening).at(v(0, 47, -32))).turned(Vec3::Y, -16)
}

/// Higher and paler than any region's scenery, and of the same stone as the rocks that it yields.
fn cairn(seed: Seed) -> Figure {
    let stones = [
        (v(-36, 13, 6), 21),
        (v(2, 14, 20), 22),
        (v(39, 12, 4), 20),
        (v(0, 16, -18), 24),
        (v(-19, 40, 2), 18),
        (v(20, 39, 2), 19),
        (v(-1, 64, 0), 16),
        (v(-34, 5, 36), 9),
        (v(38, 6, 34), 11),
    ];
    let stone = |(index, (centre, size)): (i32, (Vec3, i32))| {
        let material = [STONE, Material::matt(0x9c9488, 0x7c746c).bumpy(0.8)][index as usize % 2];
        Figure::of(material, rock(seed.with(index), centre, v(size, size * 4 / 5, size)))
    };
    (0..).zip(stones).map(stone).sum()
}
