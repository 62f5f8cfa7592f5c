//! Lit texels on their way to the palette.

use glam::{Vec2, Vec3, vec2};

use super::palette::{Glow, PALETTE, rgb};
use super::plane::{Area, Plane};

const OUTLINE: u32 = 0x100d12;

#[derive(Clone, Copy, PartialEq)]
pub enum Texel {
    Clear,
    /// A linear colour.
    Lit(Vec3),
    /// A ramp, and a heat from 0 to 1.
    Glowing(Glow, f32),
}

#[derive(Clone)]
pub struct Picture {
    pub texels: Plane<Texel>,
    /// 0 is on the face and 255 half a cell behind it.
    pub depth: Option<Plane<u8>>,
}

impl Picture {
    pub fn from_fn(area: Area, texel: impl FnMut(Vec2) -> Texel) -> Self {
        Self { texels: Plane::from_fn(area, texel), depth: None }
    }

    pub fn at(&self, p: Vec2) -> Texel {
        self.texels.get(p).copied().unwrap_or(Texel::Clear)
    }

    /// Lays `top` over this picture, with a shadow below and to the right of it.
    pub fn under(mut self, top: &Self) -> Self {
        let shadow = self.texels.map(|p, _| f32::from(top.is_lit(p + vec2(-3.0, 4.0)))).blurred(2);
        self.texels.edit(|p, texel| match (top.at(p), texel) {
            (Texel::Clear, Texel::Lit(colour)) => *colour *= 1.0 - 0.8 * shadow.at(p),
            (Texel::Clear, _) => {}
            (above, texel) => *texel = above,
        });
        self
    }

    /// Lets the glowing texels light their surroundings.
    pub fn bloomed(mut self) -> Self {
        let light = self.texels.map(|_, texel| match *texel {
            Texel::Glowing(glow, _) => PALETTE.linear(glow.index(0.55)),
            _ => Vec3::ZERO,
        });
        let light = light.blurred(7);
        self.texels.edit(|p, texel| {
            if let Texel::Lit(colour) = texel {
                *colour += (*colour * 3.0 + 0.12) * light.at(p).min(Vec3::splat(0.35));
            }
        });
        self
    }

    /// Draws a dark line around everything that does not glow, as far as the canvas allows.
    pub fn outlined(self, thickness: i32) -> Self {
        let square = Area::new(-thickness, -thickness, 2 * thickness + 1, 2 * thickness + 1);
        let pen: Vec<_> = square
            .points()
            .map(|p| p - 0.5)
            .filter(|p| p.length() < thickness as f32 + 0.3)
            .collect();
        let texels = self.texels.map(|p, &texel| match texel {
            Texel::Clear if pen.iter().any(|&step| self.is_lit(p + step)) => {
                Texel::Lit(rgb(OUTLINE))
            }
            _ => texel,
        });
        Self { texels, ..self }
    }

    /// The smallest canvas that is centred on x = 0 and reaches down to the floor.
    pub fn cropped(self) -> Self {
        let (low, high) = self.extent();
        let reach = high.x.max(-low.x);
        Self::from_fn(Area::spanning(vec2(-reach, low.y.min(0.0)), vec2(reach, high.y)), |p| {
            self.at(p)
        })
    }

    /// Shrinks what is drawn until it fits `area`, and centres it there.
    pub fn fitted(&self, area: Area, margin: f32) -> Self {
        const SAMPLES: Area = Area::new(-3, -3, 6, 6);
        let (low, high) = self.extent();
        let scale = ((high - low) / (area.size.as_vec2() - 2.0 * margin)).max_element();
        let middle = area.corner.as_vec2() + area.size.as_vec2() / 2.0;
        Self::from_fn(area, |p| {
            let source = |offset: Vec2| {
                (low + high) / 2.0 + (p - middle + offset / SAMPLES.size.as_vec2()) * scale
            };
            average(&Vec::from_iter(SAMPLES.points().map(|offset| self.at(source(offset)))))
        })
    }

    /// Walls and floors are painted at twice the size of their nearest slot, and stored at that size.
    pub fn into_stored(self) -> Self {
        let Area { corner, size } = self.texels.area();
        if ![Area::WALL.size, Area::FLOOR.size].contains(&size) {
            return self;
        }
        let area = Area { corner: corner / 2, size: size / 2 };
        let quarters = |p: Vec2| {
            [(-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5), (0.5, 0.5)].map(|it| p * 2.0 + Vec2::from(it))
        };
        let texels = Plane::from_fn(area, |p| average(&quarters(p).map(|p| self.at(p))));
        // A rim that is half in a recess stays on the face, and a hole keeps its depth.
        let depth = self.depth.map(|depth| {
            texels.map(|p, texel| {
                let depths = quarters(p).map(|p| *depth.at(p)).into_iter();
                if *texel == Texel::Clear { depths.max() } else { depths.min() }.unwrap_or_default()
            })
        });
        Self { texels, depth }
    }

    pub fn indices(&self) -> Plane<Option<u8>> {
        self.texels.map(|_, texel| match *texel {
            Texel::Clear => None,
            Texel::Lit(colour) => Some(PALETTE.nearest(colour)),
            Texel::Glowing(glow, heat) => Some(glow.index(heat)),
        })
    }

    fn is_lit(&self, p: Vec2) -> bool {
        matches!(self.at(p), Texel::Lit(_))
    }

    fn extent(&self) -> (Vec2, Vec2) {
        let drawn = self.texels.area().points().filter(|&p| self.at(p) != Texel::Clear);
        drawn.fold((Vec2::MAX, Vec2::MIN), |(low, high), p| (low.min(p - 0.5), high.max(p + 0.5)))
    }
}

/// Favours cover over clear and glow over both, so that thin and bright details outlive shrinking.
fn average(samples: &[Texel]) -> Texel {
    let (mut colours, mut glows) = (Vec::new(), Vec::new());
    for &sample in samples {
        match sample {
            Texel::Clear => {}
            Texel::Lit(colour) => colours.push(colour),
            Texel::Glowing(..) => glows.push(sample),
        }
    }
    if glows.len() * 3 > samples.len() {
        glows[glows.len() / 2]
    } else if colours.len() * 5 > samples.len() * 2 {
        Texel::Lit(colours.iter().sum::<Vec3>() / colours.len() as f32)
    } else {
        Texel::Clear
    }
}
