//! Flat shapes painted as light: dim at the edge and bright in the heart.

use crate::art::pixels::*;
use crate::kit::*;

#[derive(Clone, Copy)]
pub enum Hue {
    Glowing(Glow, f32),
    /// For colours that no glowing ramp has.
    Lit(&'static [u32]),
}

pub const FLAME: Hue = Hue::Glowing(Glow::Fire, 0.2);
pub const SUNLIGHT: Hue = Hue::Glowing(Glow::Fire, 0.64);
pub const AZURE: Hue = Hue::Glowing(Glow::Magic, 0.15);
pub const PALE: Hue = Hue::Glowing(Glow::Magic, 0.6);
pub const SLIME: Hue = Hue::Glowing(Glow::Fungus, 0.05);
pub const SPRING: Hue = Hue::Glowing(Glow::Fungus, 0.45);
pub const VOID: Hue = Hue::Lit(&[0xcc84ec, 0x843cac, 0x4a1e68, 0x1c0a2a, 0x05050b]);
pub const DREAM: Hue = Hue::Lit(&[0x682c88, 0xa860cc, 0xcc84ec, 0xfdfcf9]);
pub const BLOOD: Hue = Hue::Lit(&[0x8c1820, 0xd83830, 0xfc6450]);
pub const ASH: Hue = Hue::Lit(&[0x585458, 0x74706c, 0x8c8884, 0xaca8a3, 0xc4c0bc, 0xdcdad6]);

impl Hue {
    fn at(self, heat: f32) -> Texel {
        match self {
            Self::Glowing(glow, dimmest) => {
                Texel::Glowing(glow, dimmest + (1.0 - dimmest) * heat.clamp(0.0, 1.0))
            }
            Self::Lit(ramp) => banded(ramp, heat),
        }
    }
}

pub struct Flare(pub Picture);

impl Flare {
    pub fn new(reach: i32) -> Self {
        Self(blank(Area::new(-reach, -reach, 2 * reach, 2 * reach)))
    }

    /// Brightest from `depth` inside the edge.
    pub fn with(self, hue: Hue, depth: impl Number, shape: Shape) -> Self {
        self.shaded(hue, &shape, |_, inset| inset / depth.real())
    }

    /// Puffs that are lit from the upper left, each over the last.
    pub fn billowing(
        self,
        hue: Hue,
        brightest: f32,
        puffs: impl Iterator<Item = (Vec3, f32)>,
    ) -> Self {
        puffs.fold(self, |flare, (centre, radius)| {
            let light = centre.truncate() + Vec2::new(-0.3, 0.35) * radius;
            let puff = ball(centre, radius).rippled(radius * 0.3, move |p| lumps(p / radius));
            flare.shaded(hue, &puff, |p, inset| {
                brightest
                    * (0.7 * fade(p.distance(light), radius * 1.3, 0)
                        + 0.3 * inset / radius
                        + 0.3 * lumps(p.extend(0.0) / radius))
            })
        })
    }

    fn shaded(mut self, hue: Hue, shape: &Shape, heat: impl Fn(Vec2, f32) -> f32) -> Self {
        self.0.texels.edit(|p, texel| {
            let inset = shape.inset(p);
            if inset > 0.0 {
                *texel = hue.at(heat(p, inset));
            }
        });
        self
    }
}

/// Noise with round tops and sharp creases, as on a cloud.
fn lumps(p: Vec3) -> f32 {
    Seed::SHARED.noise(p * 1.1).abs() * 1.6 - 0.4
}

/// `count` places round a circle, each a little astray, with a seed and a bearing.
pub fn spokes(seed: Seed, count: i32) -> impl Iterator<Item = (Seed, f32)> {
    (0..count).map(move |spoke| {
        let own = seed.with(spoke);
        (
            own,
            (spoke.real() + own.between(-0.25, 0.25)) * 360.0 / count.real() + seed.between(0, 360),
        )
    })
}

/// A spike that is broadest a third of the way from `inner` to `outer`.
pub fn ray(bearing: f32, inner: impl Number, outer: impl Number, half_width: impl Number) -> Shape {
    let waist = polar(inner.real() + (outer.real() - inner.real()) / 3.0, bearing);
    limb(waist, polar(inner, bearing), half_width, 0.5)
        + limb(waist, polar(outer, bearing), half_width, 0.5)
}

pub fn twinkle(centre: Vec3, size: impl Number) -> Shape {
    limb(Vec3::ZERO, xy(0, size), size.real() * 0.27, 0.8).around(Vec3::Z, 4).at(centre)
}

/// A stroke along `path`, from 0 to 1, that swells in the middle.
pub fn sweep(half_width: impl Number, path: impl Fn(f32) -> Vec3) -> Shape {
    const STEPS: i32 = 20;
    let width = |along: f32| 0.6 + half_width.real() * wave(along, 2);
    let piece = |step: i32| {
        let [from, to] = [step, step + 1].map(|it| it.real() / STEPS.real());
        limb(path(from), path(to), width(from), width(to))
    };
    (0..STEPS).map(piece).sum()
}

pub fn lightning(seed: Seed, bearing: f32, inner: f32, outer: f32, half_width: f32) -> Shape {
    let bend = |step: usize| {
        let swing =
            seed.with(step as i32).between(3, 11) * if step.is_multiple_of(2) { 1.0 } else { -1.0 };
        polar(inner + (outer - inner) * step as f32 / 4.0, bearing)
            + polar(swing * (step as f32).min(1.0), bearing + 90.0)
    };
    strand(&std::array::from_fn::<_, 5, _>(bend), half_width, 1.6)
}

/// A tongue of flame that rises from `foot`.
pub fn tongue(seed: Seed, foot: Vec3, height: f32) -> Shape {
    let lick = |root: f32, rise: f32| {
        let sway = root * 1.6 + seed.with(rise as i32).between(-0.2, 0.2) * rise;
        curve(
            [foot + xy(root, 0), foot + xy(root + sway, rise * 0.45), foot + xy(root, rise)],
            rise * 0.22,
            0.6,
        )
    };
    lick(0.0, height)
        .blend(lick(-0.16 * height, 0.6 * height) + lick(0.16 * height, 0.7 * height), 3)
}
