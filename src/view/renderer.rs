//! Drawing: baked pictures, copied through the shade tables.

use std::sync::Arc;

use glam::{Vec2, Vec3};

use super::{
    art::Art,
    bake::{self, Picture},
    bakery::{BakedSlot, Bakery, picture_key},
    camera::{self, DARKNESS, HEIGHT, WALL_HEIGHT, WIDTH},
    light::{self, Pool},
    moment::Moment,
    scene::{Figure, Layer, Patch, Scene, Tone},
    slot::{Run, Surface},
    wardrobe::Wardrobe,
};
use crate::{
    game::World,
    gfx::{Image, Ink, Light, LitInk, Look, Palette, Shades},
    grid::{Direction, Pos, Rect, cone::Columns},
};

/// Sprites are baked for depths in steps of one part in this many.
const DEPTH_STEPS: f32 = 16.0;
/// A monster that lies in wait gets one part in this many of the light.
const LURKING_SHADE: Light = 4;
const FLASH: [u8; 3] = [255, 236, 210];

/// Draws the views of one dungeon, and keeps what it has baked for the region that it is in.
pub struct Renderer {
    art: Art,
    /// For the level last drawn, with its number.
    wardrobe: Option<(usize, Wardrobe)>,
    scene: Scene,
    bakery: Bakery,
    view: Image,
}

impl Renderer {
    pub fn new(look: Arc<Look>) -> Self {
        Self {
            view: Image::in_look(&look, WIDTH, HEIGHT),
            art: Art::new(look),
            wardrobe: None,
            scene: Scene::default(),
            bakery: Bakery::new(),
        }
    }

    /// What the party sees. Once a view has been drawn, drawing it again allocates nothing.
    pub fn draw(&mut self, world: &World, moment: &Moment, shades: &Shades) -> &Image {
        let Self { art, wardrobe, scene, bakery, view } = self;
        let party = world.party();
        let level = party.place.level;
        if let Some((left, _)) = wardrobe.take_if(|(dressed, _)| *dressed != level)
            && world
                .levels()
                .get(left)
                .is_none_or(|left| left.map().theme != world.level().map().theme)
        {
            *bakery = Bakery::new();
        }
        let dress = || (level, Wardrobe::new(world.level(), level, world.rules(), art));
        let (_, wardrobe) = wardrobe.get_or_insert_with(dress);
        scene.wisps.clear();
        scene.wisps.extend(moment.wisps.iter().map(|wisp| art.named(&wisp.picture)));
        scene.compose(world, moment, wardrobe, art);

        let [top, bottom] = [WALL_HEIGHT, 0.0].map(|height| {
            camera::first_pixel_after(camera::project(Vec3::new(0.0, height, DARKNESS)).y)
        });
        for void in &scene.voids {
            view.fill(
                Rect::new(void.start, top, void.end - void.start, bottom - top),
                Palette::BLACK,
            );
        }
        let (facing, gloom, pixels) = (party.facing, moment.gloom, view.pixels_mut());
        let mut painter = Painter { art, scene, bakery, shades, facing, gloom, pixels };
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
        for x in wall.columns.start..wall.columns.end {
            depths[x as usize] = wall.slot.point(Vec2::new(x as f32 + 0.5, 0.0), 0.0).z;
        }
    }
    depths
}

struct Painter<'a> {
    art: &'a Art,
    scene: &'a Scene,
    bakery: &'a mut Bakery,
    shades: &'a Shades,
    facing: Direction,
    gloom: Light,
    pixels: &'a mut [Ink],
}

impl Painter<'_> {
    fn patch(&mut self, patch: &Patch) {
        let Patch { slot, columns, .. } = *patch;
        let Bakery { slots, relit, .. } = self.bakery;
        let BakedSlot { outline, pools, pictures } = &mut slots[slot.index()];
        let (Some(picture), Some((shape, _))) =
            (pictures.get(&picture_key(patch, self.facing)), outline.get())
        else {
            self.bakery.bake_patches(self.scene, self.art, self.facing);
            return self.patch(patch);
        };
        let lamps = self.scene.lamps.iter().filter(|lamp| lamp.reaches(slot.cell));
        let shadows = self
            .scene
            .shadows
            .iter()
            .filter(|it| (it.0, Surface::Floor) == (slot.cell, slot.surface));
        relit.clear();
        if let gloom @ 1.. = self.gloom {
            relit.extend(picture.inks.iter().map(|ink| ink.dimmer(gloom)));
        }
        for pool in
            lamps.map(|lamp| Pool::Lamp(lamp.at)).chain(shadows.map(|it| Pool::Shadow(it.1, it.2)))
        {
            let Some(change) = pools.entry(pool).or_insert_with(|| light::pool(slot, shape, pool))
            else {
                continue;
            };
            if relit.is_empty() {
                relit.extend_from_slice(&picture.inks);
            }
            let each = relit.iter_mut().zip(&*change);
            match pool {
                Pool::Lamp(_) => each.for_each(|(ink, &more)| *ink = ink.brighter(more)),
                Pool::Shadow(..) => each.for_each(|(ink, &less)| *ink = ink.dimmer(less)),
            }
        }
        let inks = if relit.is_empty() { &picture.inks } else { relit };
        copy_runs(&picture.runs, inks, columns, self.pixels, self.shades);
    }

    fn figure(
        &mut self,
        &Figure { cell, foot, texture, mirrored, tone }: &Figure,
        wall_depths: &[f32],
    ) {
        let steps = (foot.z * DEPTH_STEPS + 0.5) as u8;
        let palette = self.art.look.palette();
        let bake = || {
            bake::sprite(
                self.art.texture(texture),
                f32::from(steps) / DEPTH_STEPS,
                mirrored,
                palette,
            )
        };
        let picture = self.bakery.sprites.entry((texture, steps, mirrored)).or_insert_with(bake);
        let lamps = self.scene.lamps.iter().filter(|lamp| lamp.reaches(cell));
        let light = light::on_figure(foot, self.gloom, lamps.map(|lamp| lamp.at));
        let light = if tone == Tone::Lurking { light / LURKING_SHADE } else { light };
        let flash = (tone == Tone::Flashing).then(|| palette.ink(FLASH));
        let [left, top] = camera::project(foot).to_array().map(camera::first_pixel_after);
        let is_shown = |wall: &f32| foot.z < *wall;
        let (shades, mut end) = (self.shades, 0);
        for walls in wall_depths.chunk_by(|one, next| is_shown(one) == is_shown(next)) {
            let columns = Columns { start: end, end: end + walls.len() as i32 };
            end = columns.end;
            let (anchor, pixels) = (Pos::new(left, top), &mut *self.pixels);
            match flash {
                _ if !is_shown(&walls[0]) => {}
                Some(flash) => copy_sprite(picture, anchor, columns, pixels, |_| flash),
                None => copy_sprite(picture, anchor, columns, pixels, move |ink| {
                    shades.shade(ink.under(light))
                }),
            }
        }
    }
}

#[inline(never)]
fn copy_sprite(
    sprite: &Picture,
    anchor: Pos,
    columns: Columns,
    pixels: &mut [Ink],
    shade: impl Fn(LitInk) -> Ink + Copy,
) {
    for run in &sprite.runs {
        let (y, first) = (anchor.y + i32::from(run.y), anchor.x + i32::from(run.start));
        let (start, end) =
            (first.max(columns.start), (anchor.x + i32::from(run.end)).min(columns.end));
        if start < end && (0..HEIGHT).contains(&y) {
            let row = &mut pixels[(y * WIDTH + start) as usize..(y * WIDTH + end) as usize];
            let inks = &sprite.inks[run.offset as usize + (start - first) as usize..][..row.len()];
            shade_run(inks, row, shade);
        }
    }
}

/// Kept out of line, so that its few variables stay in registers.
#[inline(never)]
fn copy_runs(runs: &[Run], inks: &[LitInk], columns: Columns, pixels: &mut [Ink], shades: &Shades) {
    let (left, right) = (columns.start as usize, columns.end as usize);
    for run in runs {
        let [y, run_start, run_end] = [run.y, run.start, run.end].map(|it| usize::from(it as u16));
        let (start, end) = (left.max(run_start), right.min(run_end));
        if start < end {
            let (first, row) = (run.offset as usize + (start - run_start), y * WIDTH as usize);
            shade_run(
                &inks[first..first + (end - start)],
                &mut pixels[row + start..row + end],
                move |ink| shades.shade(ink),
            );
        }
    }
}

/// The inner loop of the whole renderer: one table lookup for each pixel.
///
/// Runs are short and all of different lengths, so the cost is in guessing where each ends. Going
/// in blocks, with the last one overlapping the one before, leaves one guess for each run.
#[inline(always)]
fn shade_run(inks: &[LitInk], pixels: &mut [Ink], shade: impl Fn(LitInk) -> Ink) {
    const BLOCK: usize = 8;
    let shade_each = |pixels: &mut [Ink], inks: &[LitInk]| {
        pixels.iter_mut().zip(inks).for_each(|(pixel, &ink)| *pixel = shade(ink))
    };
    let shade_block = |pixels: &mut [Ink; BLOCK], inks: &[LitInk; BLOCK]| shade_each(pixels, inks);
    if let (Some(last_pixels), Some(last_inks)) = (pixels.last_chunk_mut(), inks.last_chunk()) {
        shade_block(last_pixels, last_inks);
        let blocks = pixels.as_chunks_mut().0.iter_mut().zip(inks[..inks.len() - 1].as_chunks().0);
        blocks.for_each(|(pixels, inks)| shade_block(pixels, inks));
    } else {
        shade_each(pixels, inks);
    }
}
