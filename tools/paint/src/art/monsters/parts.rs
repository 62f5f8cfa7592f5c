//! Anatomy, clothes and markings that several creatures share.

use super::rig::*;
use crate::kit::{material::*, *};

pub const TOOTH: Material = Material::plain(0xf8f0d8).glossy(0.3);
pub const GULLET: Material = Material::plain(0x701420).glossy(0.3);
pub const WHITE_HOT: Material = FIRE.glossy(0.25);
pub const GLINT: Material = MAGIC.glossy(0.5);
pub const EMBER: Material = FIRE.glossy(-0.3);

pub fn spike(root: Vec3, tip: Vec3, radius: impl Number) -> Shape {
    limb(root, tip, radius, 0.6)
}

/// `count` things, each made from its place in the row, which runs from 0 to 1.
pub fn row<T: std::iter::Sum>(count: i32, make: impl Fn(f32) -> T) -> T {
    (0..count).map(|index| make(index.real() / (count - 1).real())).sum()
}

/// The left of a pair of eyes that slope down toward the nose, and its reflection.
pub fn scowl(centre: Vec3, radius: impl Number) -> Shape {
    let radius = radius.real();
    egg(Vec3::ZERO, v(1.25, 0.72, 0.9) * radius).turned(Vec3::Z, 22).at(centre).mirrored()
}

/// An open hand with hooked fingers, at the end of an arm.
pub fn talons(arm: Limb, length: impl Number, thickness: impl Number) -> Shape {
    let (length, thickness) = (length.real(), thickness.real());
    let finger = |across: f32| {
        let spread = across * 2.0 - 1.0;
        let knuckle = v(spread * 0.5, 0.68 - 0.18 * spread.abs(), -0.05) * length;
        strand(
            &[Vec3::ZERO, knuckle, knuckle + v(spread * 0.1, 0.4, 0.25) * length],
            thickness * 1.4,
            thickness * 0.4,
        )
    };
    arm.end().shape(row(4, finger))
}

/// Fingers closed around the y axis.
pub fn fist(radius: impl Number) -> Shape {
    let radius = radius.real();
    row(3, |up| egg(xy(0, (up - 0.5) * radius * 1.15), v(1, 0.46, 1) * radius))
}

/// Three toes that spread forward from `heel`.
pub fn toes(heel: Vec3, length: impl Number, thickness: impl Number) -> Shape {
    let toe = |across: f32| heel + v((across - 0.5) * 1.1, -0.15, 1) * length.real();
    row(3, |across| limb(heel, toe(across), thickness, thickness.real() * 0.45))
}

/// Pleated cloth that hangs from `top` and widens to a hem, torn to a depth of `rags`.
pub fn drape(top: Vec3, hem: Vec3, [narrow, wide]: [i32; 2], rags: i32) -> Shape {
    let (length, rags) = (top.distance(hem), rags.real());
    let around = |p: Vec3| bearing(Vec2::new(p.x, p.z));
    let pleats = move |p: Vec3| {
        let angle = around(p);
        wave(angle + 9.0 * wave(angle, 120) + p.y * 0.12, 36)
            * fade(p.y, length * 1.2, length * 0.2)
    };
    let cloth = limb(xy(0, length), Vec3::ZERO, narrow, wide)
        .rippled(wide.real() / 13.0, pleats)
        .trimmed(move |p| {
            let angle = around(p);
            (rags * (off_beat(angle, 30) / 20.0 + 0.25 * wave(angle, 72)) - p.y) * 0.45
        });
    Joint::aimed(hem, top - hem).shape(cloth)
}

/// A peaked hood, open in front, for a head about 26 wide.
pub fn hood(cloth: Material) -> Figure {
    let cowl = egg(v(0, 1, 0), v(19, 22, 20))
        .blend(curve([v(0, 12, 0), v(0, 28, -6), v(3, 24, -26)], 10, 2), 7);
    Figure::of(cloth, cowl - egg(v(0, -3, 15), v(13.5, 17, 20)))
        .marked(SOOT, egg(v(0, -3, 2), v(15, 18, 11)))
}

/// A leathery left wing: bones fan from the wrist to `tips`, and the skin runs back to `flank`.
pub fn wing(
    [bones, skin]: [Material; 2],
    shoulder: Vec3,
    wrist: Vec3,
    tips: &[Vec3],
    flank: Vec3,
) -> Figure {
    let edge = [tips, &[flank]].concat();
    let web = |ends: &[Vec3]| {
        let notch = ends[0].midpoint(ends[1]).lerp(wrist, 0.24);
        sail([wrist, ends[0], notch], 1) + sail([wrist, notch, ends[1]], 1)
    };
    let fingers: Shape = tips.iter().map(|&tip| limb(wrist, tip, 2.4, 1.2)).sum();
    Figure::of(skin, edge.windows(2).map(web).sum::<Shape>() + sail([shoulder, wrist, flank], 1))
        .with(bones, limb(shoulder, wrist, 4, 3) + fingers + spike(wrist, wrist + v(-2, 9, 2), 2.6))
}

/// A jagged spark.
pub fn bolt(seed: Seed, from: Vec3, to: Vec3, radius: impl Number) -> Shape {
    let stray = Vec3::splat(from.distance(to) / 5.0);
    let point = |step: usize| {
        from.lerp(to, step as f32 / 5.0)
            + seed.with(step as i32).scatter(stray) * f32::from(step > 0)
    };
    strand(&std::array::from_fn::<_, 6, _>(point), radius, 1)
}

/// Points along the Bézier curve that has these control points.
pub fn spline(guides: &[Vec3], count: i32) -> Vec<Vec3> {
    let point = |index: i32| {
        let (along, mut points) = (index.real() / (count - 1).real(), guides.to_vec());
        while points.len() > 1 {
            points = points.array_windows().map(|&[from, to]| from.lerp(to, along)).collect();
        }
        points[0]
    };
    (0..count).map(point).collect()
}

/// A pattern of winding cracks about `spacing` apart.
pub fn cracks(spacing: impl Number, width: impl Number) -> impl Fn(Vec3) -> f32 + Copy {
    let (spacing, width) = (spacing.real(), width.real());
    move |p| {
        let [nearest, next] = nearest_sites(p / spacing);
        (next - nearest) * spacing - width
    }
}

/// A pattern of round spots about `spacing` apart.
pub fn spots(spacing: impl Number, radius: impl Number) -> impl Fn(Vec3) -> f32 + Copy {
    let (spacing, radius) = (spacing.real(), radius.real());
    move |p| nearest_sites(p / spacing)[0] * spacing - radius
}

/// A pattern of ragged patches that cover about a third.
pub fn blotches(size: impl Number) -> impl Fn(Vec3) -> f32 + Copy {
    let size = size.real();
    move |p| 0.22 - Seed::SHARED.clouds(p / size)
}

/// The distances to the two nearest points of a jittered unit grid.
fn nearest_sites(p: Vec3) -> [f32; 2] {
    let site = |bits: i32| {
        let cell = p.floor() + v(bits & 1, (bits >> 1) & 1, bits >> 2);
        cell + Seed::SHARED.with(cell.dot(v(1, 57, 3_301)) as i32).scatter(Vec3::splat(0.3))
    };
    (0..8).map(|bits| p.distance(site(bits))).fold([f32::MAX; 2], |[nearest, next], distance| {
        [nearest.min(distance), next.min(nearest.max(distance))]
    })
}

/// A long body through `points`, whose radius depends on the way along it, from 0 to 1.
pub fn tube(points: &[Vec3], radius: impl Fn(f32) -> f32) -> Shape {
    let radius = |joint: usize| radius(joint as f32 / (points.len() - 1) as f32);
    let links: Vec<_> = points
        .array_windows()
        .enumerate()
        .map(|(joint, &[from, to])| limb(from, to, radius(joint), radius(joint + 1)))
        .collect();
    // Short runs have tight boxes, which spares measuring to most of the links.
    links.chunks(4).map(|run| run.iter().cloned().sum::<Shape>()).sum()
}

/// Teeth around the front of a level ellipse, which point up if `length` is positive.
pub fn tooth_row(centre: Vec3, [half_width, depth]: [i32; 2], count: i32, length: i32) -> Shape {
    row(count, |along| {
        let way = polar(1, 10.0 + 160.0 * along);
        let root = centre + v(way.x * half_width.real(), 0, way.y * depth.real());
        let length = length.real() * (0.85 + 0.25 * wave(along * (count - 1).real() + 0.5, 2));
        spike(root, root + v(0, length, 1), 1.2 + length.abs() / 6.0)
    })
}

/// A limp strand of weed or hair.
pub fn trailing(root: Vec3, length: impl Number, radius: impl Number) -> Shape {
    let (fall, sway) = (xy(0, -length.real()), xy(length.real() / 4.0, 0));
    strand(
        &spline(&[root, root + fall / 3.0 + sway, root + fall / 1.5 - sway, root + fall], 6),
        radius,
        1.2,
    )
}
