//! The shapes that everything is built from. On a surface a ball is a disc and a rod is a stroke.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::maths::{Number, v, xy};
use super::seed::Seed;
use super::shape::Shape;

/// Flat shapes reach this far along z, so that their cross-sections have true distances.
const FLAT_DEPTH: f32 = 200.0;

pub fn ball(centre: Vec3, radius: impl Number) -> Shape {
    rod(centre, centre, radius)
}

pub fn egg(centre: Vec3, radii: Vec3) -> Shape {
    Shape::new(centre - radii, centre + radii, move |p| {
        let scaled = (p - centre) / radii;
        let (reach, slope) = (scaled.length(), (scaled / radii).length());
        if slope > 0.0 { reach * (reach - 1.0) / slope } else { -radii.min_element() }
    })
}

/// A rod with round ends that tapers from one radius to the other.
pub fn limb(from: Vec3, to: Vec3, from_radius: impl Number, to_radius: impl Number) -> Shape {
    let (first, last, span) = (from_radius.real(), to_radius.real(), to - from);
    Shape::new((from - first).min(to - last), (from + first).max(to + last), move |p| {
        let along = ((p - from).dot(span) / span.length_squared().max(1e-6)).clamp(0.0, 1.0);
        p.distance(from + span * along) - (first + (last - first) * along)
    })
}

pub fn rod(from: Vec3, to: Vec3, radius: impl Number) -> Shape {
    limb(from, to, radius, radius)
}

/// Limbs from point to point, tapering over the whole length.
pub fn strand(points: &[Vec3], from_radius: impl Number, to_radius: impl Number) -> Shape {
    let taper = (to_radius.real() - from_radius.real()) / (points.len() - 1) as f32;
    let radius = |joint: usize| from_radius.real() + taper * joint as f32;
    points
        .array_windows()
        .enumerate()
        .map(|(joint, &[from, to])| limb(from, to, radius(joint), radius(joint + 1)))
        .sum()
}

/// A strand that bends smoothly from the first point, toward the second, to the third.
pub fn curve(
    [from, via, to]: [Vec3; 3],
    from_radius: impl Number,
    to_radius: impl Number,
) -> Shape {
    let point = |step: usize| {
        let along = step as f32 / 8.0;
        from.lerp(via, along).lerp(via.lerp(to, along), along)
    };
    strand(&std::array::from_fn::<_, 9, _>(point), from_radius, to_radius)
}

/// A strand that strays on its way and dwindles to nothing: a root, a crack, a vein.
pub fn wander(seed: Seed, from: Vec3, to: Vec3, radius: impl Number) -> Shape {
    let stray = from.distance(to) / 14.0;
    let point = |step: usize| {
        from.lerp(to, step as f32 / 9.0) + seed.with(step as i32).scatter(xy(stray, stray / 2.0))
    };
    strand(&std::array::from_fn::<_, 10, _>(point), radius, 0.6)
}

/// A box that reaches `reach` from its centre along each axis.
pub fn block(centre: Vec3, reach: Vec3, rounding: impl Number) -> Shape {
    let rounding = rounding.real();
    Shape::new(centre - reach, centre + reach, move |p| {
        let beyond = (p - centre).abs() - reach + rounding;
        beyond.max(Vec3::ZERO).length() + beyond.max_element().min(0.0) - rounding
    })
}

/// A ring that faces the viewer.
pub fn ring(centre: Vec3, radius: impl Number, thickness: impl Number) -> Shape {
    hoop(Vec3::ZERO, radius, thickness).turned(Vec3::X, 90).at(centre)
}

/// A ring that lies level.
pub fn hoop(centre: Vec3, radius: impl Number, thickness: impl Number) -> Shape {
    ball(xy(radius, 0), thickness).revolved().at(centre)
}

/// An upright cylinder that stands on `foot`.
pub fn drum(foot: Vec3, radius: impl Number, height: impl Number) -> Shape {
    let half = height.real() / 2.0;
    block(xy(0, half), v(radius, half, FLAT_DEPTH), half.min(1.5)).revolved().at(foot)
}

/// A boulder with flat facets.
pub fn rock(seed: Seed, centre: Vec3, radii: Vec3) -> Shape {
    let facets: Vec<_> =
        seed.several(22).map(|facet| facet.scatter(Vec3::ONE).normalize()).collect();
    egg(centre, radii * 1.15).trimmed(move |p| {
        let reach =
            facets.iter().fold(f32::MIN, |reach, facet| reach.max(facet.dot((p - centre) / radii)));
        (reach - 0.82) * radii.min_element()
    })
}

/// A triangular sheet that reaches `thickness` to either side.
pub fn sail([a, b, c]: [Vec3; 3], thickness: impl Number) -> Shape {
    let (thickness, normal) = (thickness.real(), (b - a).cross(c - a).normalize_or(Vec3::Z));
    let edges = [(a, b - a), (b, c - b), (c, a - c)];
    Shape::new(a.min(b).min(c) - thickness, a.max(b).max(c) + thickness, move |p| {
        if edges.iter().all(|&(from, edge)| edge.cross(p - from).dot(normal) > 0.0) {
            return (p - a).dot(normal).abs() - thickness;
        }
        let gaps = edges.map(|(from, edge)| {
            let along = (p - from).dot(edge) / edge.length_squared().max(1e-6);
            p.distance(from + edge * along.clamp(0.0, 1.0))
        });
        Vec3::from(gaps).min_element() - thickness
    })
}

/// Flat: a rectangle that reaches so far from its centre.
pub fn panel(centre: Vec3, half_width: impl Number, half_height: impl Number) -> Shape {
    block(centre, v(half_width, half_height, FLAT_DEPTH), 0)
}

/// Flat: an opening with upright sides and a round top.
pub fn arch(half_width: impl Number, sill: impl Number, apex: impl Number) -> Shape {
    let sill = sill.real();
    rod(xy(0, sill - half_width.real()), xy(0, apex.real() - half_width.real()), half_width)
        .trimmed(move |p| sill - p.y)
}

/// Flat: the area inside these corners.
pub fn polygon(corners: &[(i32, i32)]) -> Shape {
    let corners: Vec<_> = corners.iter().map(|&(x, y)| xy(x, y).xy()).collect();
    let (low, high) =
        corners.iter().fold((Vec2::MAX, Vec2::MIN), |(low, high), &p| (low.min(p), high.max(p)));
    Shape::new(low.extend(-FLAT_DEPTH), high.extend(FLAT_DEPTH), move |p| {
        let (mut nearest, mut inside) = (f32::MAX, false);
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let (edge, offset) = (to - from, p.xy() - from);
            nearest = nearest.min(
                offset.distance(edge * (offset.dot(edge) / edge.length_squared()).clamp(0.0, 1.0)),
            );
            inside ^= (from.y > p.y) != (to.y > p.y) && offset.x < edge.x * offset.y / edge.y;
        }
        if inside { -nearest } else { nearest }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_polygon_is_negative_inside_and_measures_to_its_edge() {
        let square = polygon(&[(0, 0), (10, 0), (10, 10), (0, 10)]);
        assert_eq!([xy(3, 5), xy(12, 5)].map(|p| square.distance(p)), [-3.0, 2.0]);
    }

    #[test]
    fn a_turn_carries_the_bounding_box_along() {
        let upright = rod(xy(0, 0), xy(100, 0), 5).turned(Vec3::Z, 90);
        assert!((upright.distance(xy(0, 90)) + 5.0).abs() < 0.01);
    }
}
