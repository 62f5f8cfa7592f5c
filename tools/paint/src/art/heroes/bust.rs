//! Paints a model in flat bands from short ramps. Rounding lit colours to the palette instead would
//! scatter a face across several hues.

use glam::vec2;

use crate::art::pixels::banded;
use crate::kit::*;

/// A bust is modelled in a square this wide, about the origin.
pub const SIDE: i32 = 112;
const DEPTH: f32 = 70.0;
const LAMP: Vec3 = Vec3::new(-0.5, 0.42, 0.757);

/// From the deepest shadow to the highlight.
pub type Ramp = &'static [u32; 6];

#[derive(Default)]
pub struct Bust {
    parts: Vec<(Ramp, Shape)>,
}

#[derive(Clone, Copy)]
struct Dab {
    part: usize,
    z: f32,
    tone: f32,
}

impl Bust {
    pub fn with(mut self, ramp: Ramp, shape: Shape) -> Self {
        self.parts.push((ramp, shape));
        self
    }

    pub fn turned(self, degrees: f32) -> Self {
        let turn = |(ramp, shape): (Ramp, Shape)| (ramp, shape.turned(Vec3::Y, degrees));
        Self { parts: self.parts.into_iter().map(turn).collect() }
    }

    /// A square of `pixels` to a side, about the origin.
    pub fn painted(&self, pixels: i32) -> Picture {
        let whole: Shape = self.parts.iter().map(|(_, shape)| shape.clone()).sum();
        let scale = (SIDE / pixels).real();
        let dabs = Plane::from_fn(Area::new(-pixels / 2, -pixels / 2, pixels, pixels), |p| {
            let samples = Area::new(-1, -1, 3, 3).points();
            commonest(&Vec::from_iter(
                samples.map(|step| self.dab(&whole, (p + (step - 0.5) / 3.0) * scale)),
            ))
        });
        Picture::from_fn(dabs.area(), |p| {
            let Some(dab) = dabs.at(p) else { return Texel::Clear };
            let is_overlapped =
                [vec2(0.0, 1.0), vec2(-1.0, 0.0), vec2(1.0, 0.0)].iter().any(|&step| {
                    dabs.at(p + step)
                        .is_some_and(|other| other.part != dab.part && other.z > dab.z + 5.0)
                });
            banded(self.parts[dab.part].0, dab.tone - if is_overlapped { 0.17 } else { 0.0 })
        })
    }

    fn dab(&self, whole: &Shape, through: Vec2) -> Option<Dab> {
        let mut p = through.extend(DEPTH);
        while whole.distance(p) > 0.1 {
            p.z -= whole.distance(p) * 0.6;
            if p.z < -DEPTH {
                return None;
            }
        }
        let distances = self.parts.iter().map(|(_, shape)| shape.distance(p));
        let (part, _) = distances.enumerate().min_by(|a, b| a.1.total_cmp(&b.1))?;
        let shape = &self.parts[part].1;
        let slope =
            Vec3::AXES.map(|axis| shape.distance(p + axis * 0.6) - shape.distance(p - axis * 0.6));
        let normal = Vec3::from(slope).normalize_or(Vec3::Z);
        let clearance = |toward: Vec3, reach: f32| {
            (whole.distance(p + normal + toward * reach) / reach).clamp(0.0, 1.0)
        };
        let sunlight = [4.0, 8.0, 13.0]
            .map(|reach| clearance(LAMP, reach) * 4.0)
            .into_iter()
            .fold(1.0, f32::min);
        let diffuse = power(normal.dot(LAMP), 1.5) * (0.45 + 0.55 * sunlight);
        Some(Dab { part, z: p.z, tone: 0.06 + 0.2 * clearance(normal, 7.0) + 0.63 * diffuse })
    }
}

/// The mean of the samples that fall on the part which covers most of a pixel.
fn commonest(samples: &[Option<Dab>]) -> Option<Dab> {
    let on = |part: usize| samples.iter().flatten().filter(move |dab| dab.part == part);
    let covered = samples.iter().flatten();
    let winner = covered.clone().max_by_key(|dab| on(dab.part).count())?;
    let tone = on(winner.part).map(|dab| dab.tone).sum::<f32>() / on(winner.part).count() as f32;
    (covered.count() * 2 > samples.len()).then_some(Dab { tone, ..*winner })
}
