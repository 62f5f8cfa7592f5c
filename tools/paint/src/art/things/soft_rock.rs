//! Soft rock, which must stand out from the wall of any region, and the scar that it leaves.

use crate::catalogue::Catalogue;
use crate::kit::*;

const CHALK: Material = Material::matt(0xd0c0a0, 0xb09c7c).grained(9.0, 7.0, 9.0).bumpy(0.7);
const CRACK: Material = Material::plain(0x20140e);
const HEART: Vec3 = Vec3::new(0.0, 112.0, 0.0);

pub fn list(catalogue: &mut Catalogue) {
    catalogue.add("things/soft_rock", soft_rock);
    catalogue.add("things/blast_scar", blast_scar);
}

/// A plug of pale, rotten stone, split from its heart outward, with crumbs at its foot.
fn soft_rock(seed: Seed) -> Picture {
    let plug = (egg(HEART, v(122, 104, 99)) + egg(xy(0, 20), v(128, 60, 99))).rough(7, 30);
    let clods = Surface::wall()
        .lay(CRACK, &plug.clone().grown(4), 0, 1)
        .lay(CHALK, &plug, 8, 8)
        .within(&plug, |p, inset, spot| {
            let (clod, from_crack) = clod_at(seed, p);
            let swell = fade(from_crack, 0.5, 9);
            spot.height += 6.0 * swell.sqrt()
                + (p - HEART.truncate()).dot(clod.scatter(Vec3::splat(0.01)).truncate());
            spot.albedo *= clod.between(0.62, 1) * (0.08 + 0.92 * fade(from_crack, 0.5, 3.5));
            spot.albedo *= 0.55 + 0.45 * fade(inset, 0, 30);
        });
    let fissure = |index: i32| {
        let (seed, angle) = (seed.with(index), 72.0 * index.real() + 15.0);
        wander(seed, HEART, HEART + polar(seed.between(92, 112), angle), 4.5)
    };
    let crumb = |seed: Seed| {
        let size = seed.between(6, 15);
        Figure::of(CHALK, rock(seed, xy(seed.between(-120, 120), size * 0.7), Vec3::splat(size)))
    };
    let cracks = (0..5).map(fissure).sum::<Shape>() + ball(HEART, 10).rough(3, 8);
    clods.lay(CRACK, &cracks, 0, 1).behind(&seed.with(-1).several(12).map(crumb).sum())
}

/// The clod that holds a point, and how far the point is from its edge.
fn clod_at(seed: Seed, p: Vec2) -> (Seed, f32) {
    let strayed = p + 3.0 * Vec2::splat(seed.clouds(p.extend(0.0) / 15.0));
    let mut clods = Vec::from_iter((0..46).map(|index| {
        let centre = HEART + polar(22.0 * (index.real() + 0.6).sqrt(), 137.5 * index.real());
        let clod = seed.with(index);
        (clod, strayed.distance((centre + clod.scatter(Vec3::splat(9.0))).truncate()))
    }));
    clods.sort_by(|a, b| a.1.total_cmp(&b.1));
    (clods[0].0, (clods[1].1 - clods[0].1) / 2.0)
}

/// Soot and pale grit.
fn blast_scar(seed: Seed) -> Picture {
    let soot = Material::matt(0x382c28, 0x201816).grained(14.0, 14.0, 14.0).bumpy(0.6);
    let chip = |seed: Seed| {
        Figure::of(CHALK, rock(seed, seed.scatter(xy(122, 122)), Vec3::splat(seed.between(3, 10))))
    };
    Surface::floor()
        .lay(soot, &ball(Vec3::ZERO, 92).rough(16, 30), 0, 1)
        .behind(&seed.several(36).map(chip).sum())
}
