//! Drawing: baked pictures, copied through the shade tables.

use std::sync::Arc;

use glam::{Vec2, Vec3};

use super::{
    art::Art,
    bake::Sprite,
    bakery::{BakedSlot, Bakery, picture_key, sprite_key},
    camera::{self, DARKNESS, HEIGHT, WALL_HEIGHT, WIDTH},
    copy,
    light::{self, Pool},
    lit::Lighting,
    moment::Moment,
    scene::{Figure, Layer, Patch, Scene, Tone},
    slot::Surface,
    wardrobe::Wardrobe,
};
use crate::{
    game::World,
    gfx::{Image, Light, Look, ONE_LEVEL, Palette, Shades},
    grid::{Direction, Pos, Rect, Turn, cone::Columns},
    map::Level,
};

/// A monster that lies in wait gets one part in this many of the light.
const LURKING_SHADE: Light = 4;
const FLASH: [u8; 3] = [255, 236, 210];

/// Draws views in one look, and keeps what it has baked for the region that it is in.
pub struct Renderer {
    art: Art,
    dressed: Option<Dressed>,
    scene: Scene,
    bakery: Bakery,
    view: Image,
}

/// The level that was last drawn.
struct Dressed {
    levels: Arc<[Level]>,
    level: usize,
    wardrobe: Wardrobe,
}

impl Renderer {
    pub fn new(look: Arc<Look>) -> Self {
        Self {
            view: Image::in_look(&look, WIDTH, HEIGHT),
            art: Art::new(look),
            dressed: None,
            scene: Scene::default(),
            bakery: Bakery::new(),
        }
    }

    /// What the party sees. Once a view has been drawn, drawing it again allocates nothing.
    pub fn draw(&mut self, world: &World, moment: &Moment) -> &Image {
        let Self { art, dressed, scene, bakery, view } = self;
        let party = world.party();
        let level = party.place.level;
        let is_stale =
            |it: &mut Dressed| it.level != level || !Arc::ptr_eq(&it.levels, world.levels());
        if let Some(left) = dressed.take_if(is_stale)
            && left.levels[left.level].map().theme != world.level().map().theme
        {
            *bakery = Bakery::new();
        }
        let Dressed { wardrobe, .. } = dressed.get_or_insert_with(|| Dressed {
            levels: world.levels().clone(),
            level,
            wardrobe: Wardrobe::new(world.level(), level, world.rules(), art),
        });
        scene.wisps.clear();
        scene.wisps.extend(moment.wisps.iter().map(|wisp| art.named(&wisp.picture)));
        scene.compose(world, moment, wardrobe, art);
        bakery.provide_for(scene, art, party.facing);

        let [top, bottom] = [WALL_HEIGHT, 0.0].map(|height| {
            camera::first_pixel_after(camera::project(Vec3::new(0.0, height, DARKNESS)).y)
        });
        for void in &scene.voids {
            view.fill(
                Rect::new(void.start, top, void.end - void.start, bottom - top),
                Palette::BLACK,
            );
        }
        let phase = moment.beat as usize % Shades::PHASES;
        let lighting = Lighting {
            shades: art.look.shades_if(!moment.is_unlit, phase),
            phase: (!moment.is_unlit).then_some(phase as u8),
            gloom: moment.gloom.saturating_mul(ONE_LEVEL),
        };
        let mut painter = Painter { scene, bakery, lighting, facing: party.facing, view };
        scene.surfaces.iter().for_each(|patch| painter.patch(patch));
        let mut depths = None;
        for layer in scene.layers.iter().rev() {
            match layer {
                Layer::Patch(patch) => painter.patch(patch),
                Layer::Figure(figure) => {
                    painter.figure(figure, depths.get_or_insert_with(|| wall_depths(scene)))
                }
            }
        }
        art.forget_decoded();
        view
    }
}

/// For each column, the depth of the wall that ends it.
fn wall_depths(scene: &Scene) -> [f32; WIDTH as usize] {
    let mut depths = [DARKNESS; WIDTH as usize];
    for wall in scene.surfaces.iter().filter(|patch| matches!(patch.slot.surface, Surface::Wall(_)))
    {
        let Columns { start, end } = wall.columns;
        let depth = |x: i32| wall.slot.point(Vec2::new(x as f32 + 0.5, 0.0), 0.0).z;
        let depths = &mut depths[start as usize..end as usize];
        match wall.slot.surface {
            Surface::Wall(Turn::Ahead) => depths.fill(depth(start)),
            _ => depths.iter_mut().zip(start..end).for_each(|(it, x)| *it = depth(x)),
        }
    }
    depths
}

struct Painter<'a> {
    scene: &'a Scene,
    bakery: &'a mut Bakery,
    lighting: Lighting<'a>,
    facing: Direction,
    view: &'a mut Image,
}

impl Painter<'_> {
    fn patch(&mut self, patch: &Patch) {
        let Patch { slot, columns, .. } = *patch;
        let Bakery { slots, relit, .. } = self.bakery;
        let BakedSlot { outline, pools, pictures } = &mut slots[slot.index()];
        let key = picture_key(patch, self.facing);
        let (Some(picture), Some((shape, _))) = (pictures.get_mut(&key), outline.get()) else {
            unreachable!("the bakery has provided for the scene")
        };
        let lamps = self.scene.lamps.iter().filter(|lamp| lamp.reaches.contains(slot.cell));
        let shadows = self
            .scene
            .shadows
            .iter()
            .filter(|it| (it.0, Surface::Floor) == (slot.cell, slot.surface));
        let near =
            lamps.map(|it| Pool::Lamp(it.at)).chain(shadows.map(|it| Pool::Shadow(it.1, it.2)));
        let touched = near.clone().filter_map(|pool| {
            let change = pools.entry(pool).or_insert_with(|| light::pool(slot, shape, pool));
            Some(change.as_ref()?.pixels.clone())
        });
        let touched = touched.reduce(|all, it| all.start.min(it.start)..all.end.max(it.end));
        let (touched, view) = (touched.unwrap_or_default(), self.view.pixels_mut());
        picture.draw_untouched(&touched, self.lighting, columns, view);
        if !touched.is_empty() {
            let changes = near.filter_map(|pool| pools[&pool].as_ref());
            picture.draw_touched(touched, changes, self.lighting, (columns, view), relit);
        }
    }

    fn figure(&mut self, figure: &Figure, wall_depths: &[f32]) {
        let (Figure { cell, foot, tone, .. }, Lighting { shades, gloom, .. }) =
            (*figure, self.lighting);
        let Sprite { picture, reach } = &self.bakery.sprites[&sprite_key(figure)];
        let lamps = self.scene.lamps.iter().filter(|lamp| lamp.reaches.contains(cell));
        let light = light::on_figure(foot, gloom, lamps.map(|lamp| lamp.at));
        let light = if tone == Tone::Lurking { light / LURKING_SHADE } else { light };
        let flash = (tone == Tone::Flashing).then(|| self.view.ink(FLASH));
        let [left, top] = camera::project(foot).to_array().map(camera::first_pixel_after);
        let [mut end, last] = [left - reach, left + reach].map(|x| x.clamp(0, WIDTH));
        let (anchor, is_shown) = (Pos::new(left, top), |wall: &f32| foot.z < *wall);
        let walls = &wall_depths[end as usize..last as usize];
        for walls in walls.chunk_by(|one, next| is_shown(one) == is_shown(next)) {
            let columns = Columns { start: end, end: end + walls.len() as i32 };
            end = columns.end;
            match flash {
                _ if !is_shown(&walls[0]) => {}
                Some(flash) => copy::sprite(picture, anchor, columns, self.view, |_| flash),
                None => copy::sprite(picture, anchor, columns, self.view, shades.under(light)),
            }
        }
    }
}
