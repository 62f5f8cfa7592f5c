//! Ray-marches a figure under a warm key light, with soft shadows and a cool rim.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::material::Material;
use super::maths::{fade, power};
use super::picture::{Picture, Texel};
use super::plane::Area;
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
}

/// Looks along -z, without perspective.
pub fn photograph(parts: &[Part]) -> Picture {
    let whole: Shape = parts.iter().map(|part| part.shape.clone()).sum();
    Picture::from_fn(Area::spanning(whole.low.xy() - MARGIN, whole.high.xy() + MARGIN), |p| {
        let hits = parts.iter().filter_map(|part| Some((part, strike(&part.shape, p)?)));
        hits.max_by(|(_, a), (_, b)| a.z.total_cmp(&b.z))
            .map_or(Texel::Clear, |(part, hit)| shade(part, &whole, hit))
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

fn shade(Part { material, shape }: &Part, whole: &Shape, p: Vec3) -> Texel {
    let skin = |p| shape.distance(p) - material.bumps * 0.7 * material.pattern(p);
    let normal = Vec3::from(Vec3::AXES.map(|axis| skin(p + axis * 0.5) - skin(p - axis * 0.5)))
        .normalize_or(Vec3::Z);
    if let Some(glow) = material.glow {
        return Texel::Glowing(
            glow,
            0.28 + 0.68 * power(normal.z, 3.5) + 0.1 * material.pattern(p),
        );
    }
    let clearance =
        |direction: Vec3, reach: f32| whole.distance(p + normal * 0.8 + direction * reach) / reach;
    let openness =
        [2.0, 5.0, 10.0].map(|reach| clearance(normal, reach).clamp(0.0, 1.0)).iter().sum::<f32>()
            / 3.0;
    let blocked = [3.0, 5.0, 8.0, 12.0, 18.0, 27.0].map(|reach| clearance(KEY, reach) * 4.0);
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
