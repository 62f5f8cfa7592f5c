//! How a model is laid on the floor, and how it is framed in an icon.

use glam::vec2;

use super::drawn::drawn_icon;
use crate::art::pixels::*;
use crate::catalogue::Catalogue;
use crate::kit::*;

const ICON: Area = Area::new(-8, -8, 16, 16);
/// What is left of an icon inside its outline.
const WITHIN_OUTLINE: Area = Area::new(-7, -7, 14, 14);
const TEXELS_TO_A_PIXEL: f32 = 6.0;

#[derive(Clone, Copy)]
pub enum Pose {
    /// Stands on y = 0, and is scaled to fill its icon.
    Standing,
    /// As `Standing`, but turned by so many degrees in its icon.
    Slanted(i32),
    /// Faces the viewer within 42 of the origin, and lies on its back at this fraction of its size.
    Flat(f32),
    /// Points up, to y = 58 at most, and crosses its icon from corner to corner. The icon cuts off
    /// what is below y = -58, so a pole shows its head large.
    Long,
}

impl Pose {
    pub fn add(
        self,
        catalogue: &mut Catalogue,
        name: &str,
        model: impl Fn() -> Figure + Copy + Sync + 'static,
    ) {
        catalogue.add(format!("items/{name}"), move |_| self.sprite(model()));
        let drawn = drawn_icon(name);
        catalogue.add(format!("icons/{name}"), move |_| {
            drawn.as_ref().map_or_else(|| self.icon(model()), outlined_icon)
        });
    }

    fn sprite(self, model: Figure) -> Picture {
        match self {
            Self::Standing | Self::Slanted(_) => model.floor_sprite(),
            Self::Flat(size) => {
                grounded(&model.scaled(size).turned(Vec3::Z, -14).turned(Vec3::X, -50))
            }
            Self::Long => grounded(&model.turned(Vec3::Z, -80).turned(Vec3::X, -38)),
        }
    }

    fn icon(self, model: Figure) -> Picture {
        let shrunk = match self {
            Self::Standing => filled(&model.turned(Vec3::X, 8).front()),
            Self::Slanted(degrees) => return model.turned(Vec3::Z, degrees).icon(),
            Self::Flat(_) => model.front().shrunk(WITHIN_OUTLINE, TEXELS_TO_A_PIXEL),
            Self::Long => {
                model.turned(Vec3::Z, -45).front().shrunk(WITHIN_OUTLINE, TEXELS_TO_A_PIXEL)
            }
        };
        outlined_icon(&embossed(&shrunk))
    }
}

/// Shrinking flattens the light, so the edges are lit and shaded again.
fn embossed(picture: &Picture) -> Picture {
    picture.clone().recoloured(|p, texel| {
        let Texel::Lit(colour) = texel else { return texel };
        let open = |steps: [Vec2; 2]| {
            steps.iter().filter(|&&to| picture.at(p + to) == Texel::Clear).count() as f32
        };
        let relief = open([Vec2::Y, -Vec2::X]) - open([-Vec2::Y, Vec2::X]);
        let relit = colour * power(1.3, relief) * (0.7 + 0.75 * brightness(colour));
        Texel::Lit(relit / relit.max_element().max(1.0))
    })
}

fn outlined_icon(picture: &Picture) -> Picture {
    blank(ICON).centred(picture).edged(lit(BLACK))
}

fn extent(picture: &Picture) -> (Vec2, Vec2) {
    let drawn = picture.texels.area().points().filter(|&p| picture.at(p) != Texel::Clear);
    drawn.fold((Vec2::MAX, Vec2::MIN), |(low, high), p| (low.min(p - 0.5), high.max(p + 0.5)))
}

fn moved(picture: &Picture, origin: Vec2) -> Picture {
    let (area, origin) = (picture.texels.area(), origin.round());
    Picture::from_fn(Area { corner: area.corner - origin.as_ivec2(), ..area }, |p| {
        picture.at(p + origin)
    })
}

/// A sprite that is centred, and rests on its lowest point.
fn grounded(figure: &Figure) -> Picture {
    let picture = figure.front().outlined(2);
    let (low, high) = extent(&picture);
    moved(&picture, vec2((low.x + high.x) / 2.0, low.y)).cropped()
}

fn filled(picture: &Picture) -> Picture {
    let (low, high) = extent(picture);
    let scale = (high - low).max_element() / WITHIN_OUTLINE.size.x.real();
    moved(picture, (low + high) / 2.0).shrunk(WITHIN_OUTLINE, scale)
}
