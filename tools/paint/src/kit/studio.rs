//! Ray-marches a figure under a warm key light, with soft shadows and a cool rim.

use std::ops::Range;

use glam::{Quat, Vec2, Vec3, Vec3Swizzles};

use super::material::Material;
use super::maths::{fade, power};
use super::picture::{Picture, Texel};
use super::plane::{Area, Plane};
use super::shape::Shape;

const KEY: Vec3 = Vec3::new(-0.48, 0.58, 0.66);
const KEY_COLOUR: Vec3 = Vec3::new(1.42, 1.32, 1.16);
const AMBIENT: Vec3 = Vec3::new(0.19, 0.18, 0.21);
const RIM: Vec3 = Vec3::new(0.94, 0.2, -0.1);
const RIM_COLOUR: Vec3 = Vec3::new(0.08, 0.12, 0.22);
/// Room around the figure for an outline.
const MARGIN: f32 = 3.0;

#[derive(Clone)]
pub struct Part {
    pub material: Material,
    pub shape: Shape,
    /// Other materials, each with the region where it shows. Later ones cover earlier ones.
    pub marks: Vec<(Material, Shape)>,
}

/// Looks at the origin in perspective. The lights move with it.
#[derive(Clone, Copy)]
pub struct Camera {
    /// How far the figure seems turned to the viewer's right, in degrees.
    pub yaw: f32,
    /// How far above the level the figure is seen from, in degrees.
    pub tilt: f32,
    pub zoom: f32,
}

impl Camera {
    const DISTANCE: f32 = 640.0;
    /// The side of the squares of texels that share a list of the parts they might show.
    const PATCH: f32 = 8.0;

    pub(super) fn photograph(self, parts: &[Part]) -> Picture {
        let turn = Quat::from_rotation_x(self.tilt.to_radians())
            * Quat::from_rotation_y(self.yaw.to_radians());
        let project = |p: Vec3| {
            let seen = turn * p;
            seen * self.zoom * Self::DISTANCE / (Self::DISTANCE - seen.z)
        };
        let eye = turn.conjugate() * Vec3::Z * Self::DISTANCE;
        let ray = |p: Vec2| Ray {
            eye,
            heading: (turn.conjugate() * (p / self.zoom).extend(0.0) - eye).normalize(),
        };
        let whole: Shape = parts.iter().map(|part| part.shape.clone()).sum();
        let (low, high) = whole.bounds_after(project);
        let area = Area::spanning(low.xy() - MARGIN, high.xy() + MARGIN);

        let patches = Area::spanning(low.xy() / Self::PATCH, high.xy() / Self::PATCH);
        let candidates = Plane::from_fn(patches, |patch| {
            let (ray, slack) = (ray(patch * Self::PATCH), Self::PATCH / self.zoom);
            let near = |part| Some((part, ray.march(part, slack, 0.0..f32::MAX)?));
            let mut found = Vec::from_iter(parts.iter().filter_map(near));
            found.sort_by(|(_, a), (_, b)| a.total_cmp(b));
            found
        });
        Picture::from_fn(area, |p| {
            let (ray, mut nearest, mut depth) = (ray(p), None, f32::MAX);
            for &(part, start) in candidates.at(p / Self::PATCH) {
                if let Some(hit) = ray.march(part, 0.0, start..depth) {
                    (nearest, depth) = (Some(part), hit);
                }
            }
            nearest.map_or(Texel::Clear, |part| shade(part, &whole, ray.at(depth), turn))
        })
    }
}

struct Ray {
    eye: Vec3,
    heading: Vec3,
}

impl Ray {
    fn at(&self, depth: f32) -> Vec3 {
        self.eye + self.heading * depth
    }

    /// The first of `depths` at which the ray comes within `slack` of the part, above the floor.
    fn march(&self, Part { shape, .. }: &Part, slack: f32, depths: Range<f32>) -> Option<f32> {
        let [a, b] = [shape.low.with_y(shape.low.y.max(0.0)) - slack, shape.high + slack]
            .map(|corner| (corner - self.eye) / self.heading);
        let mut depth = a.min(b).max_element().max(depths.start);
        let end = a.max(b).min_element().min(depths.end);
        while depth <= end && shape.high.y > 0.0 {
            let distance = shape.distance(self.at(depth)) - slack;
            if distance < 0.15 {
                return Some(depth);
            }
            depth += distance * 0.75;
        }
        None
    }
}

/// Looks along -z, without perspective.
pub fn photograph(parts: &[Part]) -> Picture {
    let whole: Shape = parts.iter().map(|part| part.shape.clone()).sum();
    Picture::from_fn(Area::spanning(whole.low.xy() - MARGIN, whole.high.xy() + MARGIN), |p| {
        let hits = parts.iter().filter_map(|part| Some((part, strike(&part.shape, p)?)));
        hits.max_by(|(_, a), (_, b)| a.z.total_cmp(&b.z))
            .map_or(Texel::Clear, |(part, hit)| shade(part, &whole, hit, Quat::IDENTITY))
    })
}

fn strike(shape: &Shape, through: Vec2) -> Option<Vec3> {
    if through.clamp(shape.low.xy(), shape.high.xy()) != through {
        return None;
    }
    let mut p = through.extend(shape.high.z);
    while p.z >= shape.low.z {
        let distance = shape.distance(p);
        if distance < 0.1 {
            return Some(p);
        }
        // Rippled and stretched fields overstate distances a little.
        p.z -= distance * 0.75;
    }
    None
}

/// `turn` takes the figure's directions to the viewer's. The gloss of a glow adds to its heat.
fn shade(Part { material, shape, marks }: &Part, whole: &Shape, p: Vec3, turn: Quat) -> Texel {
    let mark = marks.iter().rfind(|(_, region)| region.distance(p) < 0.0);
    let material = mark.map_or(material, |(paint, _)| paint);
    let bump =
        |p| if material.bumps == 0.0 { 0.0 } else { material.bumps * 0.7 * material.pattern(p) };
    let skin = |p| shape.distance(p) - bump(p);
    let outward = Vec3::from(Vec3::AXES.map(|axis| skin(p + axis * 0.5) - skin(p - axis * 0.5)))
        .normalize_or(Vec3::Z);
    let normal = turn * outward;
    if let Some(glow) = material.glow {
        return Texel::Glowing(
            glow,
            0.28 + 0.68 * power(normal.z, 3.5) + 0.1 * material.pattern(p) + material.gloss,
        );
    }
    let clearance =
        |direction: Vec3, reach: f32| whole.distance(p + outward * 0.8 + direction * reach) / reach;
    let openness =
        [2.0, 5.0, 10.0].map(|reach| clearance(outward, reach).clamp(0.0, 1.0)).iter().sum::<f32>()
            / 3.0;
    let blocked = [3.0, 5.0, 8.0, 12.0, 18.0, 27.0]
        .map(|reach| clearance(turn.conjugate() * KEY, reach) * 4.0);
    let sunlight = blocked.into_iter().fold(1.0, f32::min).max(0.16);

    let albedo = material.albedo(p);
    let diffuse = KEY_COLOUR * power(normal.dot(KEY), 1.25) * sunlight * (0.4 + 0.6 * openness)
        + AMBIENT * openness;
    let glint = power(normal.dot((KEY + Vec3::Z).normalize()), 30.0) * sunlight * 0.75;
    let floor_bounce = fade(normal.y, -0.3, -0.9) * 0.22 * openness;
    let shine = ((albedo + 0.45) * glint + albedo * floor_bounce) * material.gloss;
    let colour = albedo * diffuse + RIM_COLOUR * power(normal.dot(RIM), 3.0) * openness;
    // Bright materials are eased off as a whole, because clipping one channel would change their hue.
    Texel::Lit(colour / (1.0 + 0.8 * (colour.max_element() - 0.6).max(0.0)) + shine)
}
