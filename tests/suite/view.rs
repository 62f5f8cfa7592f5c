//! The slot renderer, against a ray cast for each pixel that shares no code with it.

use std::sync::Arc;

use emberdeep::{
    assets,
    game::World,
    generate::Order,
    gfx::{self, Image, Ink, Look, Palette},
    grid::{Direction, Pos, Pose, Rect},
    map::Level,
    pictures::{PictureName, Pictures, Png},
    random::Dice,
    view::{Moment, Renderer},
};
use image::{Rgba, RgbaImage};

use crate::support::{Played, map_text, read, shipped, world};

const SIDE: i32 = 11;
const VIEW: Rect = Rect::new(0, 0, 200, 150);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Surface {
    Wall,
    Floor,
    Ceiling,
}

/// What the ray through a point of the picture meets first: a surface, its cell, and the place on
/// its texture. `None` is darkness.
fn cast(level: &Level, pose: Pose, x: f64, y: f64) -> Option<(Surface, Pos, [f64; 2])> {
    let (right, up) = ((x - 100.0) / 216.0, (55.0 - y) / 216.0);
    let (eye, top) = (75.0 / 144.0, 120.0 / 144.0);
    let ahead = [[0.0, -1.0], [1.0, 0.0], [0.0, 1.0], [-1.0, 0.0]][pose.facing as usize];
    let ray = [ahead[0] - ahead[1] * right, ahead[1] + ahead[0] * right];
    let origin = [f64::from(pose.at.x) + 0.5 - ahead[0], f64::from(pose.at.y) + 0.5 - ahead[1]];
    let point = |depth: f64| [0, 1].map(|axis| origin[axis] + ray[axis] * depth);
    let flat_depth = if up < 0.0 { -eye / up } else { (top - eye) / up };
    let mut cell = [pose.at.x, pose.at.y];
    loop {
        let exits = [0, 1].map(|axis| {
            (f64::from(cell[axis] + i32::from(ray[axis] > 0.0)) - origin[axis]) / ray[axis]
        });
        let axis = usize::from(exits[1] < exits[0]);
        if exits[axis].min(flat_depth) > 6.499_999 {
            return None;
        }
        if flat_depth < exits[axis] {
            let [east, south] = point(flat_depth).map(|it| it - it.floor());
            let (surface, down) =
                if up < 0.0 { (Surface::Floor, south) } else { (Surface::Ceiling, 1.0 - south) };
            return Some((surface, Pos::new(cell[0], cell[1]), [east, down]));
        }
        cell[axis] += ray[axis].signum() as i32;
        if !level.is_floor(Pos::new(cell[0], cell[1])) {
            let along = point(exits[axis])[1 - axis].rem_euclid(1.0);
            let across = if (ray[axis] > 0.0) == (axis == 0) { along } else { 1.0 - along };
            return Some((
                Surface::Wall,
                Pos::new(cell[0], cell[1]),
                [across, 1.0 - (eye + up * exits[axis]) / top],
            ));
        }
    }
}

fn picture(width: u32, height: u32, ink: impl Fn(u32, u32) -> Ink) -> Png {
    let png = gfx::encode(&RgbaImage::from_fn(width, height, |x, y| {
        let [red, green, blue] = Palette::standard().colours()[ink(x, y) as usize];
        Rgba([red, green, blue, 255])
    }));
    Png { bytes: png.unwrap().into(), is_private: false }
}

/// Of a dungeon whose one map names these files.
fn look(files: impl IntoIterator<Item = (String, Png)>) -> Arc<Look> {
    let named = files.into_iter().map(|(path, png)| (PictureName::file(0, &path), png));
    Look::of(&Arc::new(Pictures(named.collect())))
}

/// A random map in which each cell names a texture of its own, `<number>.png`; the ceiling is 0.
fn random_level(dice: &mut Dice) -> (Level, Pos) {
    let (walls, centre) =
        (dice.one_of([5, 20, 40]), Pos::new(dice.between(1, SIDE - 2), dice.between(1, SIDE - 2)));
    let (mut grid, mut legend) = (String::new(), String::new());
    for ((number, glyph), at) in (1..).zip('一'..).zip(Rect::new(0, 0, SIDE, SIDE).cells()) {
        let is_wall = at != centre
            && (!Rect::new(1, 1, SIDE - 2, SIDE - 2).contains(at) || dice.percent(walls));
        let entry =
            format!("{}(texture: \"{number}.png\")", if is_wall { "Wall" } else { "Floor" });
        legend += &if at == centre {
            format!("'{glyph}': All([{entry}, Start]),")
        } else {
            format!("'{glyph}': {entry},")
        };
        grid += &format!("{glyph}{}", if at.x == SIDE - 1 { " " } else { "" });
    }
    (read(&map_text(&grid, &legend).replace("Map(", "Map(ceiling: \"0.png\", ")).unwrap(), centre)
}

/// Calls `check` with the unlit view in each facing of some random maps.
fn for_random_views(
    maps: u32,
    texture: impl Fn(i32) -> Png,
    mut check: impl FnMut(&Level, Pose, &Image),
) {
    let textures = look((0..=SIDE * SIDE).map(|number| (format!("{number}.png"), texture(number))));
    for seed in 0..maps {
        let (level, at) = random_level(&mut Dice::new(seed, 0));
        let (levels, mut renderer) =
            (Arc::<[Level]>::from([level]), Renderer::new(textures.clone()));
        for pose in Direction::ALL.map(|facing| Pose { at, facing }) {
            check(&levels[0], pose, renderer.draw(&World::new(levels.clone(), 0, pose), &unlit()));
        }
    }
}

#[test]
fn every_pixel_shows_the_surface_that_its_ray_meets() {
    let ink = |number: i32| 40 + number as Ink;
    for_random_views(
        60,
        |number| picture(3, 5, |_, _| ink(number)),
        |level, pose, view| {
            for pixel in VIEW.cells() {
                let expected =
                    match cast(level, pose, f64::from(pixel.x) + 0.5, f64::from(pixel.y) + 0.5) {
                        Some((Surface::Ceiling, ..)) => ink(0),
                        Some((_, cell, _)) => ink(1 + cell.y * SIDE + cell.x),
                        None => Palette::BLACK,
                    };
                assert_eq!(
                    view.get(pixel),
                    Some(expected),
                    "pixel {pixel} from {pose:?} in\n{}",
                    level.map()
                );
            }
        },
    );
}

#[test]
fn textures_are_in_perspective_upright_unmirrored_and_anchored_to_the_world() {
    let ink = |column: u32, row: u32| (50 + 30 * row + 7 * column) as Ink;
    let (texture, mut checked) = (picture(129, 258, |x, y| ink(x / 43, y / 86)), 0);
    for_random_views(
        10,
        |_| texture.clone(),
        |level, pose, view| {
            for pixel in VIEW.cells() {
                let tile = |(dx, dy): (f64, f64)| {
                    let (surface, cell, place) =
                        cast(level, pose, f64::from(pixel.x) + dx, f64::from(pixel.y) + dy)?;
                    Some((surface, cell, place.map(|it| (it * 3.0) as u32)))
                };
                // Pixels near the edge of a tile are blends.
                let tiles = [(-0.4, -0.4), (1.4, -0.4), (-0.4, 1.4), (1.4, 1.4)].map(tile);
                if let Some((_, _, [column, row])) =
                    tiles[0].filter(|_| tiles.iter().all(|it| *it == tiles[0]))
                {
                    assert_eq!(
                        view.get(pixel),
                        Some(ink(column, row)),
                        "pixel {pixel} from {pose:?}"
                    );
                    checked += 1;
                }
            }
        },
    );
    assert!(checked > 40 * 15_000, "only {checked} pixels were far enough from an edge");
}

fn lightness(ink: Ink) -> f32 {
    Palette::standard().linear(ink).element_sum() / 3.0
}

fn unlit() -> Moment {
    Moment { is_unlit: true, ..Moment::default() }
}

fn mean_lightness(view: &Image, area: Rect) -> f32 {
    area.cells().map(|at| lightness(view.get(at).unwrap())).sum::<f32>()
        / (area.width * area.height) as f32
}

/// The middle of a wall that is `steps` ahead.
fn wall_ahead(steps: usize, texture: &Png, moment: &Moment) -> f32 {
    let world = world(&format!("@{}W", ".".repeat(steps)), "'W': Wall(texture: \"w.png\")");
    let mut renderer = Renderer::new(look([("w.png".to_owned(), texture.clone())]));
    mean_lightness(
        renderer.draw(&world.after(if steps == 0 { "e" } else { "" }), moment),
        Rect::new(92, 50, 16, 16),
    )
}

#[test]
fn brightness_falls_with_distance_into_darkness() {
    let grey = picture(1, 1, |_, _| Palette::standard().ink([190; 3]));
    let lit: Vec<f32> = (0..=5).map(|steps| wall_ahead(steps, &grey, &Moment::default())).collect();
    assert!(lit.is_sorted_by(|near, far| *near > far * 1.3) && lit[5] == 0.0, "{lit:?}");
    assert!(
        (0..5).all(|steps| wall_ahead(steps, &grey, &unlit()) == wall_ahead(0, &grey, &unlit()))
    );
}

#[test]
fn glowing_colours_ignore_the_dark() {
    let fire = picture(1, 1, |_, _| 250);
    assert!((wall_ahead(4, &fire, &Moment::default()) - lightness(250)).abs() < 1e-3);
}

#[test]
fn fine_detail_is_averaged_in_linear_light() {
    let white = Palette::standard().ink([255; 3]);
    for side in [288, 1000, 2047] {
        let chequer =
            picture(side, side, |x, y| if (x + y) % 2 == 0 { white } else { Palette::BLACK });
        for steps in 0..5 {
            let share = wall_ahead(steps, &chequer, &unlit()) / lightness(white);
            assert!((0.44..0.56).contains(&share), "{share} for a side of {side} at {steps} steps");
        }
    }
}

fn view(world: &World) -> Image {
    Renderer::new(Look::standard().clone()).draw(world, &Moment::default()).clone()
}

#[test]
fn a_view_does_not_depend_on_the_light_of_those_before_it() {
    for depth in [1, 4, 10] {
        let world = World::begin([Order::new(7, depth).unwrap().level()]);
        let mut renderer = Renderer::new(Default::default());
        for (beat, gloom) in (0..).zip([0, 1, 0, 2, 2, 17, 3, 1, 255, 0]) {
            let moment = Moment { gloom, beat, is_unlit: beat == 4, ..Moment::default() };
            let fresh = Renderer::new(Default::default()).draw(&world, &moment).clone();
            assert!(*renderer.draw(&world, &moment) == fresh, "depth {depth}, beat {beat}");
        }
    }
}

#[test]
fn every_pixel_is_drawn_afresh() {
    let white = Palette::standard().ink([255; 3]);
    let glare = read(r#"Map(floor: "w.png", ceiling: "w.png", grid: ["@"])"#).unwrap();
    let levels = Arc::<[Level]>::from([
        glare,
        shipped("maps/gallery.ron").level().clone(),
        Order::new(7, 3).unwrap().level(),
    ]);
    let mut renderer = Renderer::new(look([("w.png".to_owned(), picture(1, 1, |_, _| white))]));
    let glare = World::begin(levels.clone());
    for index in [1, 2] {
        for at in levels[index]
            .bounds()
            .cells()
            .filter(|&at| levels[index].is_floor(at))
            .step_by(index * index)
        {
            for pose in Direction::ALL.map(|facing| Pose { at, facing }) {
                let world = World::new(levels.clone(), index, pose);
                let first = renderer.draw(&world, &Moment::default()).clone();
                renderer.draw(&glare, &unlit());
                assert!(*renderer.draw(&world, &Moment::default()) == first, "{pose:?}");
            }
        }
    }
}

#[test]
fn a_hidden_sprite_changes_no_pixel() {
    let with = |grid: &str, thing: &str| {
        view(&world(grid, &format!("'m': {thing}, 'I': IllusoryWall, 'S': SecretWall")))
    };
    for gap in 0..4 {
        let (floor, wall) = (".".repeat(gap), "#".repeat(gap));
        let ahead = |blind| format!("@.{floor}{blind}m");
        let aside = |blind| format!("@...{floor}. ##{wall}{blind}## ##{wall}m##");
        for grid in ["#", "+", "I", "S"].into_iter().flat_map(|blind| [ahead(blind), aside(blind)])
        {
            for thing in ["Monster(\"spider\")", "Item(\"idol\")"] {
                assert!(with(&grid, thing) == with(&grid, "Floor"), "{thing} shows in {grid}");
            }
        }
    }
}

#[test]
fn a_sprite_shrinks_with_distance_and_shows_through_bars_and_open_doors() {
    let size = |grid: &str, moves| {
        let [with, without] = ["Monster(\"skeleton\")", "Floor"]
            .map(|thing| view(&world(grid, &format!("'m': {thing}, 'G': Gate")).after(moves)));
        with.pixels().iter().zip(without.pixels()).filter(|(a, b)| a != b).count()
    };
    let sizes = ["@m", "@.m", "@..m", "@...m"].map(|grid| size(grid, ""));
    assert!(sizes.is_sorted_by(|near, far| near > far) && sizes[3] > 0, "{sizes:?}");
    assert!((1..sizes[1]).contains(&size("@Gm", "")) && size("@+m", "u") > 0);
}

#[test]
fn every_step_along_a_corridor_changes_the_picture() {
    let mut world = world(&format!("@{}", ".".repeat(40)), "");
    for _ in 0..30 {
        let before = view(&world);
        world.play("w");
        let changed =
            view(&world).pixels().iter().zip(before.pixels()).filter(|(a, b)| a != b).count();
        assert!(changed > 15_000, "only {changed} pixels changed");
    }
}

#[test]
fn a_sconce_throws_light_that_walls_block() {
    let floor = |grid, sconce| {
        mean_lightness(&view(&world(grid, &format!("'s': {sconce}"))), Rect::new(85, 90, 30, 10))
    };
    assert!(floor("##s## @....", "Sconce") > 1.2 * floor("##s## @....", "Sconce(off: true)"));
    assert!(
        floor("##.## ##s## @....", "Sconce(side: North)")
            == floor("##.## ##s## @....", "Sconce(side: North, off: true)")
    );
}

#[test]
fn the_art_uses_only_the_palette() {
    let colours = std::collections::HashSet::<[u8; 3]>::from(*Palette::standard().colours());
    for name in assets::texture_names() {
        let picture = emberdeep::gfx::built_in(name).unwrap();
        assert!(
            picture
                .pixels()
                .all(|&Rgba([colour @ .., alpha])| alpha == 0 || colours.contains(&colour)),
            "{name}"
        );
    }
}
