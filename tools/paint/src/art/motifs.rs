//! Small models and ornaments that turn up in many pictures.

use crate::kit::{material::*, *};

pub const MOSS: Material = Material::matt(0x6c8436, 0x3c5424).grained(6.0, 6.0, 6.0).bumpy(1.2);

/// About 26 wide and 32 high around the origin, without its lower jaw.
pub fn skull() -> Figure {
    let face = ball(v(8, -5, 7), 4.4).mirrored() + egg(v(0, -9, 7), v(7, 5, 6));
    let sockets =
        egg(v(5.4, -0.5, 12), v(4.2, 4, 6)).mirrored() + egg(v(0, -6.5, 13), v(1.9, 2.8, 4));
    let teeth = rod(v(1.5, -12, 11), v(1.5, -14.5, 11), 1.4)
        + rod(v(4.5, -12, 9.5), v(4.5, -14.5, 9.5), 1.4);
    Figure::of(BONE, egg(v(0, 4, 0), v(13, 13, 14)).blend(face, 4) - sockets)
        .with(BONE, teeth.mirrored())
        .with(SOOT, ball(v(5.2, -0.5, 4.6), 4.4).mirrored() + ball(v(0, -6, 7.5), 3))
}

pub fn bone(from: Vec3, to: Vec3, radius: impl Number) -> Shape {
    let radius = radius.real();
    let across = (to - from).cross(Vec3::Z).normalize_or(Vec3::X) * radius * 0.7;
    let knuckle = |end: Vec3| ball(end + across, radius * 1.25) + ball(end - across, radius * 1.25);
    rod(from, to, radius).blend(knuckle(from) + knuckle(to), radius * 1.5)
}

/// Hangs down from `top`; each link adds 11 to its length.
pub fn chain(top: Vec3, links: i32) -> Shape {
    let link = |index: i32| {
        let oval = ring(Vec3::ZERO, 4.4, 1.9).stretched(v(1, 1.5, 1));
        oval.turned(Vec3::Y, 10 + 70 * (index % 2)).at(top - xy(0, 11 * index))
    };
    (0..links).map(link).sum()
}

/// Three tongues of fire, about `height` high.
pub fn flame(foot: Vec3, height: impl Number) -> Figure {
    let tongues = curve([xy(0, 12), xy(-5, 30), xy(4, 50)], 10, 0.6)
        + curve([xy(-5, 9), xy(-14, 18), xy(-11, 33)], 6, 0.5)
        + curve([xy(5, 9), xy(14, 20), xy(11, 37)], 6, 0.5);
    Figure::of(FIRE, tongues.blend(ball(v(0, 11, 2), 11), 4)).scaled(height.real() / 50.0).at(foot)
}

pub fn candle(foot: Vec3, height: i32) -> Figure {
    let wax = drum(foot, 4.5, height).blend(egg(foot, v(9, 3, 9)), 4).rough(0.6, 4);
    Figure::of(PARCHMENT, wax) + flame(foot + xy(0, height), 16)
}

pub fn mushroom(foot: Vec3, height: f32, lean: f32) -> Figure {
    let (top, radius) = (foot + xy(lean, height), 5.0 + height * 0.3);
    let cap = egg(top, v(radius, radius * 0.7, radius)).trimmed(move |p| top.y - p.y);
    let stem =
        curve([foot, foot + xy(lean * 0.8, height * 0.45), top], radius * 0.28, radius * 0.18);
    Figure::of(Material::matt(0xb8ccb4, 0x80a090), stem).with(FUNGUS, cap)
}

/// Loose stones, the largest in the middle, within `reach` of the origin.
pub fn rubble(seed: Seed, material: Material, reach: f32) -> Figure {
    let stone = |index: i32| {
        // Each stone lies a golden angle on from the last, so that none is buried in another.
        let (out, seed) = ((index.real() / 11.0).sqrt(), seed.with(index));
        let (place, size) = (polar(reach * out, 137.5 * index.real()), 19.0 - 13.0 * out);
        let centre = v(place.x, size * (1.3 - 0.7 * out), place.y * 0.8);
        Figure::of(material, rock(seed, centre, v(size * 1.2, size * 1.1, size)))
    };
    (0..12).map(stone).sum()
}

/// An angular letter of no alphabet, reaching `size` above and below its centre.
pub fn rune(seed: Seed, centre: Vec3, size: f32, stroke: f32) -> Shape {
    let point = |x: i32, y: i32| centre + xy(x.real() * 0.6, y) * size;
    let stem = seed.pick(&[-1, 0, -1, 1]);
    let twig = |seed: Seed| {
        let root = seed.pick(&[-1, 0, 1]);
        let tip =
            point(if stem == 0 { seed.with(1).pick(&[-1, 1]) } else { -stem }, (root + 2) % 3 - 1);
        rod(point(stem, root), tip.lerp(point(stem, root), 0.1), stroke)
    };
    rod(point(stem, -1), point(stem, 1), stroke) + seed.several(2).map(twig).sum()
}

/// A row of `count` rivets.
pub fn rivets(
    surface: Surface,
    material: Material,
    first: Vec3,
    step: Vec3,
    count: i32,
    height: i32,
) -> Surface {
    surface.lay(material, &ball(first, 4.2).repeated(step, count), height, 4)
}

/// Dressed stones around a round-headed opening, with a keystone. Their inner edge is left square.
pub fn archivolt(
    surface: Surface,
    stone: Material,
    [half_width, sill, apex]: [i32; 3],
    breadth: i32,
) -> Surface {
    let (spring, middle) = ((apex - half_width).real(), (half_width + breadth / 2).real());
    let pitch = middle * std::f32::consts::PI / 9.0;
    let band = arch(half_width + breadth, sill - 8, apex + breadth)
        .trimmed(move |p| sill.real() - 8.0 - p.y);
    let keystone = polygon(&[
        (-9, apex - 4),
        (9, apex - 4),
        (14, apex + breadth + 5),
        (-14, apex + breadth + 5),
    ]);
    let opening = arch(half_width, sill - 20, apex);
    let hollow = opening.clone().grown(-3);
    let before = surface.clone();
    let framed = surface.lay(SOOT, &band.clone().grown(2), -3, 1).lay(stone, &band, 6, 4).within(
        &band,
        |p, _, spot| {
            let above = Vec2::new(p.x, p.y - spring);
            let along = if above.y > 0.0 { bearing(above) / 20.0 } else { above.y / pitch };
            let joint = fade(off_beat(along, 1) * pitch, 3.2, 0.6) * fade(-opening.inset(p), -2, 5);
            spot.height -= joint * 3.0;
            spot.albedo *= Seed::SHARED.with(along.floor() as i32).between(0.78, 1.1)
                * (1.0 - 0.7 * joint * joint);
        },
    );
    framed.lay(stone, &keystone, 10, 3).restore(&before, &hollow)
}

/// A name, a material, and the emblem that tells a key and its lock from others without colour.
pub type KeyKind = (&'static str, Material, fn() -> Shape);

pub fn key_kinds() -> [KeyKind; 6] {
    [
        ("iron", IRON, || panel(Vec3::ZERO, 13, 13)),
        ("brass", BRASS, || ball(Vec3::ZERO, 15)),
        ("silver", STEEL, || polygon(&[(0, 19), (17, 0), (0, -19), (-17, 0)])),
        ("gold", GOLD, || ball(xy(0, 8), 9.5).around(Vec3::Z, 4) + ball(Vec3::ZERO, 12)),
        ("bone", BONE, || polygon(&[(-16, 14), (16, 14), (16, -3), (0, -19), (-16, -3)])),
        ("jade", JADE, || polygon(&[(0, 18), (16, 9), (16, -9), (0, -18), (-16, -9), (-16, 9)])),
    ]
}

/// A scowling stone face about 90 high, with its open mouth 22 below the origin.
pub fn mask(stone: Material) -> Figure {
    let brow = limb(v(5, 11, 19), v(27, 23, 11), 6.5, 4.5) + ball(v(21, -7, 11), 10);
    let face = egg(Vec3::ZERO, v(34, 42, 20))
        .blend(brow.mirrored(), 6)
        .blend(limb(v(0, 10, 19), v(0, -4, 24), 3.5, 7), 4);
    let hollows = egg(v(15, 6, 21), v(8, 5, 10)).mirrored() + egg(v(0, -23, 18), v(16, 11, 18));
    let horn = curve([v(24, 26, 4), v(50, 32, 8), v(42, 58, 10)], 9, 1.5)
        + limb(v(30, 2, 2), v(48, 12, 4), 8, 2);
    Figure::of(stone, (face - hollows) + horn.mirrored())
        .with(SOOT, egg(v(0, -10, 4), v(25, 26, 7)) + ball(v(14, 6, 5), 8).mirrored())
        .with(BONE, limb(v(9, -14, 17), v(8, -25, 17), 3.2, 0.8).mirrored())
}

/// A chain that sags from one point to the other.
pub fn swag(from: Vec3, to: Vec3, sag: f32) -> Shape {
    let point = |along: f32| from.lerp(to, along) - xy(0, 4.0 * sag * along * (1.0 - along));
    let links = ((from.distance(to) + sag) / 13.0) as i32;
    let link = |index: i32| {
        let [start, end] = [index, index + 1].map(|joint| point(joint.real() / links.real()));
        let oval = ring(Vec3::ZERO, 5.6, 2.4)
            .stretched(v(1.5, 1, 1))
            .turned(Vec3::X, 10 + 70 * (index % 2));
        oval.turned(Vec3::Z, bearing((end - start).truncate())).at(start.midpoint(end))
    };
    (0..links).map(link).sum()
}
