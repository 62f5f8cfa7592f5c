//! Landscapes: each rule against a slow, plain statement of it, and the command end to end.

use std::{fs, io::Cursor};

use emberdeep::{
    generate::terrain::{self, Backdrop, Crater, Craters, Landscape, Mask, Oval, Size, Sky, Trims},
    grid::{Pos, Rect},
    random::{Dice, scatter},
};
use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use proptest::prelude::*;

use crate::{
    command_line::Folder,
    support::{golden, project_path, seeded},
};

const CLEAR: [u8; 4] = [0; 4];
const BLACK: [u8; 4] = [0, 0, 0, 255];
const MAGENTA: [u8; 4] = [255, 0, 255, 255];

fn size(width: u32, height: u32) -> Size {
    Size::new(width, height).unwrap()
}

fn pixel(picture: &RgbaImage, at: Pos) -> [u8; 4] {
    picture.get_pixel(at.x as u32, at.y as u32).0
}

fn tiled(texture: &RgbaImage, x: i32, y: i32) -> [u8; 4] {
    texture.get_pixel(x as u32 % texture.width(), y as u32 % texture.height()).0
}

fn shows(texel: [u8; 4]) -> bool {
    texel[3] > 0 && texel != MAGENTA
}

fn holds(oval: Oval, at: Pos) -> bool {
    let from_middle = |pixel: i32, centre: i32, side: u32| {
        let middle = f64::from(centre) + f64::from(side % 2) / 2.0;
        (f64::from(pixel) + 0.5 - middle) / (f64::from(side) / 2.0)
    };
    from_middle(at.x, oval.centre.x, oval.width).hypot(from_middle(
        at.y,
        oval.centre.y,
        oval.height,
    )) <= 1.0
}

/// Hardly two pixels are alike, and a quarter are clear or magenta.
fn motley(width: u32, height: u32, salt: u32) -> RgbaImage {
    RgbaImage::from_fn(width, height, |x, y| {
        Rgba(match scatter(x as i32, y as i32, salt).to_be_bytes() {
            [.., ..32] => [9, 9, 9, 0],
            [.., 32..64] => MAGENTA,
            [red, green, blue, _] => [red, green, blue, 255],
        })
    })
}

fn textures() -> impl Strategy<Value = RgbaImage> {
    (1..20u32, 1..14u32, any::<u32>()).prop_map(|(width, height, salt)| motley(width, height, salt))
}

/// Blocks of solid and air, close enough together for trims to overlap.
fn masks() -> impl Strategy<Value = Mask> {
    (1..140u32, 1..40u32, 1..9, any::<u32>()).prop_map(|(width, height, grain, salt)| {
        Mask::from_fn(size(width, height), |at| scatter(at.x / grain, at.y / grain, salt) & 1 == 0)
    })
}

fn whole(landscape: &Landscape, backdrop: Backdrop) -> RgbaImage {
    landscape.picture(landscape.size().bounds(), backdrop)
}

fn dressed_pixel(mask: &Mask, fill: &RgbaImage, trims: Trims, at: Pos) -> [u8; 4] {
    let is_solid = |y| mask.contains(Pos::new(at.x, y));
    let trim = |texture: &RgbaImage, rise: u32, turns_solid: bool| {
        (1..mask.size().height())
            .rev()
            .filter(|&y| is_solid(y) == turns_solid && is_solid(y - 1) != turns_solid)
            .map(|edge| at.y - edge + rise as i32)
            .filter(|row| (0..texture.height() as i32).contains(row))
            .map(|row| tiled(texture, at.x, row))
            .find(|&texel| shows(texel))
    };
    let [red, green, blue, _] = tiled(fill, at.x, at.y);
    trim(trims.top, trims.top.height() / 2, true)
        .or_else(|| trim(trims.under, trims.under.height(), false))
        .unwrap_or(if is_solid(at.y) { [red, green, blue, 255] } else { CLEAR })
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_mask_is_the_band_the_hills_and_the_islands(seed: u32, width in 1..90u32, height in 1..520u32) {
        let size = size(width, height);
        let ovals = Vec::from_iter(terrain::hills(seed, size).chain(terrain::islands(seed, size).flatten()));
        let mask = terrain::blob_mask(seed, size);
        for at in size.bounds().cells().step_by(7) {
            let is_solid = at.y >= size.height() - 50 || ovals.iter().any(|&oval| holds(oval, at));
            prop_assert_eq!(mask.contains(at), is_solid, "{}", at);
        }
    }

    #[test]
    fn hills_stand_every_20_pixels_and_past_both_edges(seed: u32, width in 1..3000u32, height in 1..3000u32) {
        let hills = Vec::from_iter(terrain::hills(seed, size(width, height)));
        prop_assert!(hills[0].centre.x <= -50 && hills[hills.len() - 1].centre.x >= width as i32 + 50);
        prop_assert!(hills.array_windows().all(|[west, east]| east.centre.x - west.centre.x == 20));
        for hill in hills {
            prop_assert_eq!((hill.width, hill.height), (100, 100));
            prop_assert!((0..=150).contains(&(height as i32 - (hill.centre.y - 50))));
        }
    }

    #[test]
    fn an_island_is_overlapping_ovals_near_its_anchor(seed: u32) {
        let ovals = terrain::island(&mut Dice::new(seed, 0), Pos::new(0, 0));
        prop_assert!((6..=20).contains(&ovals.len()));
        for (index, &oval) in ovals.iter().enumerate() {
            prop_assert!((50..=100).contains(&oval.width) && (50..=150).contains(&oval.height));
            prop_assert!(oval.centre.x.pow(2) + oval.centre.y.pow(2) <= 100 * 100);
            let mut inside = Rect::new(-175, -175, 350, 350).cells().step_by(11).filter(|&at| holds(oval, at));
            prop_assert!(index == 0 || inside.any(|at| ovals[..index].iter().any(|&it| holds(it, at))));
        }
    }

    #[test]
    fn islands_float_high_and_a_larger_picture_has_more(seed: u32) {
        let count = |width, height| terrain::islands(seed, size(width, height)).count();
        prop_assert!((2..=4).contains(&count(800, 600)) && (2..=4).contains(&count(1, 350)));
        prop_assert!((8..=16).contains(&count(1600, 1200)));
        prop_assert_eq!(count(800, 349), 0);
        prop_assert!(terrain::islands(seed, Size::STANDARD).flatten().all(|it| it.centre.y <= 600 - 350 + 100));
    }

    #[test]
    fn fill_and_trims_follow_their_rule(mask in masks(), fill in textures(), top in textures(), under in textures()) {
        let trims = Trims { top: &top, under: &under };
        let landscape = Landscape::dress(mask.clone(), &fill, trims);
        let picture = whole(&landscape, Backdrop::Clear);
        for at in mask.size().bounds().cells() {
            let expected = dressed_pixel(&mask, &fill, trims, at);
            prop_assert_eq!(pixel(&picture, at), expected, "{}", at);
            prop_assert_eq!(landscape.land().contains(at), expected != CLEAR);
        }
    }

    #[test]
    fn a_blast_clears_its_circle_and_nothing_else(
        mask in masks(), texture in textures(), x in -30..170, y in -30..70, radius in 0..50,
    ) {
        let before = Landscape::dress(mask, &texture, Trims { top: &texture, under: &texture });
        let (mut after, centre) = (before.clone(), Pos::new(x, y));
        after.blast(Crater { centre, radius });
        let [old, new] = [&before, &after].map(|it| whole(it, Backdrop::Clear));
        for at in before.size().bounds().cells() {
            let is_spared = !holds(Oval::disc(centre, 2 * radius as u32), at);
            prop_assert_eq!(pixel(&new, at), if is_spared { pixel(&old, at) } else { CLEAR });
            prop_assert_eq!(after.mask().contains(at), is_spared && before.mask().contains(at));
            prop_assert_eq!(after.land().contains(at), is_spared && before.land().contains(at));
        }
    }

    #[test]
    fn seeded_craters_fall_on_land_until_none_is_left(seed: u32, mut mask in masks()) {
        for crater in Craters::new(seed, mask.clone()) {
            prop_assert!(mask.contains(crater.centre) && crater.hole().width == 100);
            mask.cut(crater.hole());
        }
        prop_assert_eq!(&mask, &Mask::empty(mask.size()));
    }

    #[test]
    fn a_sprite_touches_land_where_one_of_its_pixels_does(land in masks(), sprite in textures()) {
        let shape = Mask::of_sprite(&sprite).unwrap();
        for corner in land.size().bounds().grown(20).cells().step_by(13) {
            let mut shown = shape.size().bounds().cells().filter(|&at| shows(pixel(&sprite, at)));
            prop_assert_eq!(land.touches(&shape, corner), shown.any(|at| land.contains(corner.shifted(at.x, at.y))));
        }
        for far in [i32::MIN, i32::MAX] {
            prop_assert!(!land.touches(&shape, Pos::new(far, 0)) && !land.touches(&shape, Pos::new(0, far)));
        }
    }

    #[test]
    fn sampling_up_and_down_again_loses_nothing(mask in masks()) {
        let larger = size(mask.size().width() as u32 * 3, mask.size().height() as u32 * 2);
        prop_assert_eq!(&mask.sampled(larger).sampled(mask.size()), &mask);
    }
}

#[test]
fn the_sky_dithers_down_through_its_shades() {
    let sky = Backdrop::Sky(Sky::EVENING);
    let picture = whole(&Landscape::silhouette(Mask::empty(size(8, 600))), sky);
    let shades = sky.colours();
    let shade = |x, y| shades.iter().position(|&it| it == pixel(&picture, Pos::new(x, y))).unwrap();
    assert_eq!((shade(0, 0), shade(0, 599)), (0, shades.len() - 1));
    assert!((4..600).all(|y| shade(0, y - 4) <= shade(0, y)));
    assert!((0..600).filter(|&y| shade(0, y) != shade(1, y)).count() > 200);
}

#[test]
fn a_seed_gives_the_same_landscape_everywhere() {
    let describe = |(seed, width, height): (u32, u32, u32)| {
        let mask = terrain::blob_mask(seed, size(width, height));
        let trims = Trims { top: &motley(13, 9, 1), under: &motley(7, 6, 2) };
        let mut landscape = Landscape::dress(mask.clone(), &motley(31, 17, 3), trims);
        Craters::new(seed, mask).take(3).for_each(|crater| landscape.blast(crater));
        let picture = whole(&landscape, Backdrop::Sky(Sky::EVENING));
        let fnv = picture.iter().fold(0xcbf2_9ce4_8422_2325_u64, |hash, &byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
        format!("{seed} {width}x{height} {fnv:016x}\n")
    };
    let cases = [(0, 800, 600), (7, 800, 600), (u32::MAX, 800, 600), (7, 320, 200), (7, 1501, 901)];
    golden("landscapes.txt", cases.map(describe).concat().as_bytes(), |old, new| old == new);
}

#[track_caller]
fn drawn(folder: &Folder, options: &str) -> RgbaImage {
    folder.ok(&format!("terrain --seed 7 {options} -o out.png"));
    image::load_from_memory(&folder.read("out.png")).unwrap().into_rgba8()
}

fn save(folder: &Folder, name: &str, picture: impl Into<DynamicImage>) {
    let mut file = Cursor::new(Vec::new());
    picture.into().write_to(&mut file, ImageFormat::Png).unwrap();
    folder.write(name, file.into_inner());
}

/// What a viewer shows at each frame of the GIF.
fn filmed(folder: &Folder, options: &str) -> Vec<RgbaImage> {
    folder.ok(&format!("terrain --seed 7 {options} -o out.gif"));
    let mut reading = gif::DecodeOptions::new();
    reading.set_color_output(gif::ColorOutput::RGBA);
    let decoder = reading.read_info(Cursor::new(folder.read("out.gif"))).unwrap();
    let mut screen = RgbaImage::new(decoder.width().into(), decoder.height().into());
    let show = |frame: gif::Frame| {
        let area =
            Rect::new(frame.left.into(), frame.top.into(), frame.width.into(), frame.height.into());
        let places = || area.cells().map(|at| (at.x as u32, at.y as u32));
        for (place, &new) in
            places().zip(frame.buffer.as_chunks().0).filter(|(_, it)| **it != CLEAR)
        {
            screen[place] = Rgba(new);
        }
        let shown = screen.clone();
        if frame.dispose == gif::DisposalMethod::Background {
            places().for_each(|place| screen[place] = Rgba(CLEAR));
        }
        shown
    };
    decoder.into_iter().map(Result::unwrap).map(show).collect()
}

#[test]
fn the_picture_the_mask_and_the_bare_land_agree() {
    let folder = Folder::new();
    let [full, bare, mask, bare_mask] = ["", "--no-sky", "--mask", "--mask --no-sky"]
        .map(|options| drawn(&folder, &format!("--blast -5,590,40 {options}")));
    let mut solid = terrain::blob_mask(7, Size::STANDARD);
    solid.cut(Oval::disc(Pos::new(-5, 590), 80));
    assert_eq!(full.dimensions(), (800, 600));
    for at in Size::STANDARD.bounds().cells() {
        let expected = if solid.contains(at) { [BLACK; 2] } else { [MAGENTA, CLEAR] };
        assert_eq!([pixel(&mask, at), pixel(&bare_mask, at)], expected);
        assert_eq!(pixel(&full, at)[3], 255);
        assert!(
            pixel(&bare, at) == pixel(&full, at)
                || pixel(&bare, at) == CLEAR && !solid.contains(at)
        );
    }
}

#[test]
fn textures_of_any_size_and_colour_type_keep_their_colours() {
    let folder = Folder::new();
    let sized = |width, height| DynamicImage::from(motley(width, height, 5));
    let kinds: [DynamicImage; 6] = [
        sized(129, 130),
        sized(1, 1).into_rgb8().into(),
        sized(4096, 3).into_luma8().into(),
        sized(2, 700).into_luma_alpha16().into(),
        sized(5, 8).into_rgb16().into(),
        sized(33, 1).into_rgba16().into(),
    ];
    let mask = terrain::blob_mask(7, size(61, 171));
    for kind in kinds {
        let texture = kind.to_rgba8();
        save(&folder, "t.png", kind);
        let picture =
            drawn(&folder, "--size 61x171 --fill t.png --top t.png --under t.png --no-sky");
        let trims = Trims { top: &texture, under: &texture };
        assert!(
            picture == whole(&Landscape::dress(mask.clone(), &texture, trims), Backdrop::Clear)
        );
    }
}

#[test]
fn indexed_copies_of_the_built_in_textures_change_nothing() {
    let folder = Folder::new();
    for name in ["fill.png", "top.png", "under.png"] {
        folder.write(name, fs::read(project_path("textures/terrain").join(name)).unwrap());
    }
    assert!(
        drawn(&folder, "--fill fill.png --top top.png --under under.png") == drawn(&folder, "")
    );
}

#[test]
fn craters_grow_one_after_another_and_end_as_the_png() {
    let folder = Folder::new();
    for look in ["", "--no-sky", "--mask"] {
        let options = format!("--size 301x203 {look} --blast 9,190,20 --blast 900,0,5 --craters 3");
        let frames = filmed(&folder, &options);
        assert_eq!(frames.len(), 1 + 4 * 9);
        assert!(frames[0] == drawn(&folder, &format!("--size 301x203 {look}")));
        let last = drawn(&folder, &options);
        let unfinished =
            |frame: &RgbaImage| frame.pixels().zip(last.pixels()).filter(|(a, b)| a != b).count();
        let counts = Vec::from_iter(frames.iter().map(unfinished));
        assert!(counts.is_sorted_by(|a, b| a >= b) && counts.ends_with(&[0]), "{counts:?}");
    }
}

#[test]
fn a_gif_of_too_many_colours_comes_close() {
    let folder = Folder::new();
    save(&folder, "t.png", RgbaImage::from_fn(200, 200, |x, y| Rgba([x as u8, y as u8, 90, 255])));
    let options = "--size 200x200 --fill t.png --craters 1";
    let (film, still) = (filmed(&folder, options).pop().unwrap(), drawn(&folder, options));
    let error: usize =
        film.iter().zip(still.iter()).map(|(a, b)| usize::from(a.abs_diff(*b))).sum();
    assert!(error < 2 * still.len(), "{error}");
}

#[test]
fn extreme_sizes_and_blasts_are_drawn() {
    let folder = Folder::new();
    for (width, height) in [(1, 1), (3, 351), (16_384, 2), (1, 16_384)] {
        let options = format!("--size {width}x{height} --craters 2");
        assert_eq!(drawn(&folder, &options).dimensions(), (width, height));
        assert_eq!(filmed(&folder, &options)[0].dimensions(), (width, height));
    }
    let vast =
        "--size 9x9 --no-sky --blast -2147483648,2147483647,2147483647 --blast 0,0,2147483647";
    assert!(filmed(&folder, vast).pop().unwrap().iter().all(|&byte| byte == 0));
    let ran = folder.run("terrain --seed 7 --craters 4000000000 -o out.png");
    assert!(ran.status == 0 && ran.err.contains("no land is left"), "{ran:?}");
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let folder = Folder::new();
    save(&folder, "wide.png", motley(4097, 1, 0));
    for (options, status, cause) in [
        ("--size 16385x10 -o a.png", 1, "16384"),
        ("--size 0x10 -o a.png", 1, "0x10"),
        ("--size large -o a.png", 2, "--size"),
        ("--blast 1,2 -o a.png", 2, "a centre and a radius"),
        ("--blast 1,2,-3 -o a.png", 2, "negative"),
        ("--fill missing.png -o a.png", 1, "missing.png"),
        ("--top gatehouse.ron -o a.png", 1, "not a readable PNG"),
        ("--under wide.png -o a.png", 1, "4096"),
        ("-o a.jpg", 1, ".png or .gif"),
        ("-o nowhere/a.gif", 1, "cannot write"),
    ] {
        folder.fails(&format!("terrain --seed 7 {options}"), status, cause);
    }
}

#[test]
fn only_force_replaces_an_input_or_another_kind_of_file() {
    let folder = Folder::new();
    save(&folder, "t.png", motley(4, 4, 0));
    folder.write("notes.gif", "Map(grid: [])");
    for (name, cause) in [("t.png", "inputs"), ("notes.gif", "exists already")] {
        let (line, before) =
            (format!("terrain --seed 7 --size 9x9 --top ./t.png -o {name}"), folder.read(name));
        folder.fails(&line, 1, cause);
        assert_eq!(folder.read(name), before);
        folder.ok(&format!("{line} --force"));
        assert_ne!(folder.read(name), before);
    }
}
