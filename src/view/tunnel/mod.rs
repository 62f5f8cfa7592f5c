//! The view from a mine cart: the dungeon's camera, light and sprites, in slots that scroll.

mod slots;

use std::sync::Arc;

use glam::{Vec2, Vec3};
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use slots::{Face, Lining, PARTS, Spot};

use super::{
    art::{Art, TextureId},
    bake::{self, Sprite},
    camera::{self, HEIGHT, VANISHING_POINT},
    copy, light,
};
use crate::{
    game::Ride,
    gfx::{Image, Ink, Light, LitInk, Look, Palette, Rgb, Shades},
    grid::{Pos, Rect, cone::Columns},
    random::scatter,
    rules::Theme,
    track::{Column, Lane},
};

/// Wider than the dungeon's, so that the other lane stays in sight until the cart is beside it.
pub const TUNNEL_VIEW: Rect = Rect::new(0, 0, 320, HEIGHT);

// In cells.
const HALF_WIDTH: f32 = 0.75;
const LANE: f32 = 0.32;
/// The depth at which the light ends.
const REACH: f32 = 9.0;
/// The depth of an obstacle as the cart enters its column.
const PROW: f32 = 1.3;
/// Anything nearer has left the picture.
const NEAREST: f32 = 0.55;

const CELLS: usize = REACH as usize + 2;
/// How many columns each region lasts.
const STRETCH: u64 = 60;
const TIMBER_SPACING: i64 = 4;
const OBSTACLES: [&str; 3] = ["cart/obstacle_1", "cart/obstacle_2", "cart/obstacle_3"];
/// The eye is baked at this many places on each side of the middle.
const SWAY_STEPS: f32 = 4.0;
const DEPTH_STEPS: f32 = 20.0;
/// From the top of the view down.
const DAWN: [Rgb; 5] =
    [[150, 130, 190], [240, 170, 130], [255, 228, 150], [253, 252, 249], [255, 228, 150]];

/// Where a cart is seen to be.
#[derive(Clone, Copy)]
pub struct Vantage<'a> {
    pub ride: &'a Ride,
    /// How far through its column. Outside 0 to 1, it is still coming or has run on.
    pub progress: f32,
    /// From -1 in the left lane to 1 in the right.
    pub sway: f32,
    /// Whether the obstacle in the cart's own column has been knocked away.
    pub has_smashed: bool,
    /// They follow one another, and then begin again.
    pub regions: &'a [&'a Theme],
}

/// Keeps what it has baked. There are only so many textures, depths and places for the eye.
pub struct Tunnel {
    art: Art,
    spots: FxHashMap<i8, Vec<Spot>>,
    linings: FxHashMap<TextureId, Lining>,
    sprites: FxHashMap<(TextureId, u16), Sprite>,
}

fn middle() -> Vec2 {
    VANISHING_POINT.with_x(TUNNEL_VIEW.width as f32 / 2.0)
}

impl Vantage<'_> {
    fn sway_step(&self) -> i8 {
        (self.sway * SWAY_STEPS).round() as i8
    }

    /// In cells right of the tunnel's middle.
    fn eye(&self) -> f32 {
        f32::from(self.sway_step()) / SWAY_STEPS * LANE
    }

    fn depth_of(&self, ahead: f32) -> f32 {
        PROW + ahead - self.progress
    }

    /// Where the tunnel opens to the sky.
    fn mouth(&self) -> f32 {
        self.ride.to_go().map_or(f32::INFINITY, |to_go| self.depth_of(to_go as f32 + 1.0))
    }

    fn texture(&self, face: Face, cell: i64) -> &str {
        let last = self.ride.to_go().map_or(u64::MAX, |it| self.ride.travelled() + it - 1);
        let stretch = (cell.max(0) as u64).min(last) / STRETCH;
        let theme = self.regions[(stretch % self.regions.len() as u64) as usize];
        let luck = scatter(cell as i32, face as i32, 0) as usize;
        let choices = match face {
            Face::Floor => &[][..],
            Face::Ceiling => &theme.ceilings,
            Face::Left | Face::Right if luck.is_multiple_of(7) => &theme.decorated_walls,
            Face::Left | Face::Right => &theme.walls,
        };
        choices.get(luck / 7 % choices.len().max(1)).map_or("cart/bed", String::as_str)
    }
}

impl Default for Tunnel {
    fn default() -> Self {
        Self::new(Look::standard().clone())
    }
}

impl Tunnel {
    pub fn new(look: Arc<Look>) -> Self {
        let (spots, linings, sprites) = Default::default();
        Self { art: Art::new(look), spots, linings, sprites }
    }

    pub fn has_baked(&self) -> bool {
        !self.linings.is_empty()
    }

    /// There must be at least one region.
    pub fn draw(&mut self, vantage: Vantage, shades: &Shades) -> Image {
        let mut view = Image::in_look(&self.art.look, TUNNEL_VIEW.width, TUNNEL_VIEW.height);
        self.line(&mut view, vantage, shades);
        for ahead in (-1..CELLS as i32).rev() {
            let number = vantage.ride.travelled() as i64 + i64::from(ahead);
            let depth = vantage.depth_of(ahead as f32);
            if number % TIMBER_SPACING == 0 && depth < vantage.mouth() {
                let foot = Vec3::new(-vantage.eye(), 0.0, depth + 0.5);
                self.stand(&mut view, "cart/timbers", foot, 2.0 * HALF_WIDTH, shades);
            }
            if let Column::Blocked(lane) = vantage.ride.column(ahead)
                && !(vantage.has_smashed && ahead == 0)
            {
                let kind = OBSTACLES[scatter(number as i32, 0, 1) as usize % OBSTACLES.len()];
                let x = if lane == Lane::Left { -LANE } else { LANE } - vantage.eye();
                self.stand(&mut view, kind, Vec3::new(x, 0.0, depth), 1.0, shades);
            }
        }
        self.art.forget_decoded();
        view
    }

    fn line(&mut self, view: &mut Image, vantage: Vantage, shades: &Shades) {
        let Self { art, spots, linings, .. } = self;
        let first = vantage.ride.travelled() as i64 + vantage.progress.floor() as i64;
        let textures = Face::ALL.map(|face| {
            std::array::from_fn::<_, CELLS, _>(|cell| {
                art.named(vantage.texture(face, first + cell as i64))
            })
        });
        let needed =
            Face::ALL.into_iter().flat_map(|face| textures[face as usize].map(|id| (id, face)));
        let unbaked: FxHashMap<_, _> = needed.filter(|(id, _)| !linings.contains_key(id)).collect();
        if !unbaked.is_empty() {
            let bake = |(id, face)| (id, Lining::bake(art.texture(id), face, art.look.palette()));
            linings.par_extend(unbaked.into_par_iter().map(bake));
        }
        let linings = textures.map(|cells| cells.map(|id| &linings[&id]));
        let spots = spots.entry(vantage.sway_step()).or_insert_with(|| slots::spots(vantage.eye()));

        let in_parts = |cells: f32| (cells * PARTS as f32) as usize;
        let scroll = in_parts(vantage.progress - vantage.progress.floor());
        let (mouth, reach) = (in_parts(vantage.mouth()), in_parts(REACH));
        let width = TUNNEL_VIEW.width as usize;
        let rows = view.pixels_mut().chunks_mut(width).zip(spots.chunks(width));
        for (y, (pixels, spots)) in (0..).zip(rows) {
            let sky = dawn(y, art.look.palette());
            for (x, (pixel, &spot)) in pixels.iter_mut().zip(spots).enumerate() {
                let (depth, along) = (usize::from(spot.depth), usize::from(spot.depth) + scroll);
                if depth >= mouth {
                    *pixel = sky[x % sky.len()];
                } else if depth < reach {
                    let ink = linings[spot.face as usize][along / PARTS].ink(spot, along % PARTS);
                    *pixel = shades.shade(LitInk::new(ink, spot.light));
                }
            }
        }
    }

    /// A sprite, `scale` times as large as it was painted.
    fn stand(&mut self, view: &mut Image, name: &str, foot: Vec3, scale: f32, shades: &Shades) {
        if !(NEAREST..REACH).contains(&foot.z) {
            return;
        }
        let (texture, steps) = (self.art.named(name), (foot.z * DEPTH_STEPS).round());
        let depth = steps / DEPTH_STEPS;
        let anchor = camera::project(foot.with_z(depth)) - VANISHING_POINT + middle();
        let [left, top] = anchor.to_array().map(camera::first_pixel_after);
        let bake = || {
            let (shown, palette) = (-top as i16..(HEIGHT - top) as i16, self.art.look.palette());
            bake::sprite(self.art.texture(texture), depth / scale, shown, false, palette)
        };
        let sprite = self.sprites.entry((texture, steps as u16)).or_insert_with(bake);
        let light = (1.2 * slots::headlamp(depth) * f32::from(Light::MAX)) as Light;
        let columns = Columns { start: 0, end: TUNNEL_VIEW.width };
        copy::sprite(&sprite.picture, Pos::new(left, top), columns, view, shades.under(light));
    }
}

/// The pixels that repeat along a row of the sky.
fn dawn(y: i32, palette: &Palette) -> [Ink; 4] {
    const BAND: usize = 16;
    [0, 1, 2, 3].map(|x| {
        let height = y as usize + 2 * usize::from(light::dithered(0.0, Pos::new(x, y)));
        palette.ink(DAWN[(height.saturating_sub(BAND) / BAND).min(DAWN.len() - 1)])
    })
}
