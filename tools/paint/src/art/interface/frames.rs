//! The carved stone that holds the view, and the slate behind the menus.

use glam::vec2;

use super::{Bounds, SCREEN, rectangle};
use crate::art::motifs::{flame, rune};
use crate::art::pixels::*;
use crate::catalogue::Catalogue;
use crate::kit::{material::*, *};

const WELL: u32 = 0x16161e;
const BASALT: Material = Material::matt(0x504c52, 0x403c44).grained(7.0, 5.0, 7.0).bumpy(0.25);
const STATUARY: Material = Material::matt(0x8c8680, 0x747074);
const RIVET: &str = "Yy yo";
const SMALL_BOSS: &str = "kYyk Y+Fo yFfo kook";
const LARGE_BOSS: &str = "YYYYYy Yk+Fko Y+*+fo YF+Ffo Ykffko yooooo";

pub fn list(catalogue: &mut Catalogue) {
    catalogue.add("ui/frame", |_| party_frame(3, 207));
    catalogue.add("ui/frame_swapped", |_| party_frame(117, 3));
    catalogue.add("ui/frame_plain", plain_frame);
    catalogue.add("ui/hall", hall);
}

/// `view` and `cards` are the left edges of the two columns.
fn party_frame(view: i32, cards: i32) -> Picture {
    let seam = view.max(cards) - 2;
    let gilded = [[view, 3, 200, 150], [view, 157, 200, 40], [cards + 61, 158, 49, 39]];
    let heroes = (0..4).map(|hero| [cards, 3 + 32 * hero, 110, 30]);
    let plain = Vec::from_iter(heroes.chain([[cards, 150, 110, 6]]));
    let beading = rectangle([0, 0, 320, 200]) - rectangle([2, 2, 316, 196])
        + rectangle([seam - 1, 0, 2, 200])
        + rectangle([view, 154, 200, 2]);
    let stone =
        slab().lit().recoloured(|p, texel| if beading.inset(p) > 0.0 { bead(p) } else { texel });
    let mut frame = sunk(sunk(stone, &plain, [0x08070a, 0x74706c]), &gilded, [0x60401a, 0xb88c3c]);
    let outer = if view < cards { 0 } else { 316 };
    let corners = [0, seam - 2, 316].into_iter().flat_map(|x| [(x, 0), (x, 196)]);
    let along_view = [outer, view + 98, seam - 2].map(|x| (x, 43));
    let middles = [(view + 98, 197), (view + 98, -1), (seam - 2, 120), (outer, 120)];
    for place in corners.chain(along_view).chain(middles) {
        frame = frame.stamped(&drawing(SMALL_BOSS), place);
    }
    for divider in 1..4 {
        for x in [cards + 2, cards + 54, cards + 106] {
            frame = frame.stamped(&drawing(RIVET), (x, 197 - 32 * divider));
        }
    }
    flooded(flooded(frame, &plain), &gilded)
}

fn slab() -> Surface {
    Surface::upright(SCREEN).lay(BASALT, &rectangle([-9, -9, 338, 218]), 0, 1)
}

/// A twisted cord of stone.
fn bead(p: Vec2) -> Texel {
    const TWIST: [u32; 4] = [0x848078, 0x5c5858, 0x3c383e, 0x16141a];
    lit(TWIST[(p.x + p.y) as usize % TWIST.len()])
}

/// Cuts wells whose bevel lies just outside them, shaded on the upper left and lit on the lower right.
fn sunk(picture: Picture, wells: &[Bounds], [shaded, bright]: [u32; 2]) -> Picture {
    let bevels = |shift: i32| -> Shape {
        wells
            .iter()
            .map(|&[x, y, w, h]| {
                rectangle([x - 1 + shift, y - 1 + shift, w + 2 - shift, h + 2 - shift])
            })
            .sum()
    };
    let (whole, lower_right) = (bevels(0), bevels(1));
    let bevelled =
        picture.recoloured(|p, texel| match (whole.inset(p) > 0.0, lower_right.inset(p) > 0.0) {
            (true, true) => lit(bright),
            (true, false) => lit(shaded),
            _ => texel,
        });
    flooded(bevelled, wells)
}

fn flooded(picture: Picture, wells: &[Bounds]) -> Picture {
    let wells: Shape = wells.iter().copied().map(rectangle).sum();
    picture.recoloured(|p, texel| if wells.inset(p) > 0.0 { lit(WELL) } else { texel })
}

fn plain_frame(seed: Seed) -> Picture {
    let both_sides = |shape: Shape| shape.at(xy(130, 0)).repeated(xy(-260, 0), 2).at(xy(160, 0));
    let niches = both_sides(arch(19, 88, 192));
    let runes = [29, 291].into_iter().flat_map(|x| (-2..=2).map(move |step| x + 10 * step));
    let runes: Shape = runes.map(|x| rune(seed.with(x), xy(x.real() + 0.5, 30.5), 3.3, 0.62)).sum();
    let arch_joints: Shape =
        (1..6).map(|joint| rod(polar(19, 30 * joint), polar(26, 30 * joint), 0.8)).sum();
    let wall = slab()
        .lay(STATUARY, &both_sides(arch(25, 84, 198)), 3, 2)
        .carve(&both_sides(panel(xy(0, 94), 26, 0.6).repeated(xy(0, 13), 7)), 1)
        .carve(&both_sides(arch_joints.at(xy(0, 173))), 1)
        .lay(Material::matt(0x201c26, 0x18161c), &niches, -4, 1)
        .stain(0x7c2c14, |p, _| f32::from(niches.inset(p) > 0.0) * power(fade(p.y, 165, 88), 3.0))
        .lay(STATUARY, &both_sides(panel(xy(0, 85), 28, 3.5)), 5, 2)
        .lay(BRASS, &both_sides(polygon(&[(-3, 190), (3, 190), (5, 199), (-5, 199)])), 6, 2)
        .lay(BRASS, &both_sides(panel(xy(0, 30.5), 28, 8.5)), 2, 1.5)
        .lay(SOOT, &both_sides(panel(xy(0, 30.5), 26, 6.5)), 0, 1)
        .kindle(Glow::Fire, |p, _| if runes.inset(p) > 0.0 { 0.5 } else { 0.0 })
        .lit();
    let statue = warden().front().shrunk(Area::new(-24, 0, 48, 104), 2.0).outlined(1);
    let cords = rectangle([57, 3, 206, 2]) + rectangle([0, 197, 320, 2]);
    let wall = wall
        .recoloured(|p, texel| if cords.inset(p) > 0.0 { bead(p) } else { texel })
        .stamped(&statue, (30, 88))
        .stamped(&statue, (290, 88));
    let wall = [56, 158, 260]
        .into_iter()
        .fold(wall, |wall, x| wall.stamped(&drawing(SMALL_BOSS), (x, 194)));
    sunk(wall, &[[60, 8, 200, 150], [60, 162, 200, 16], [4, 182, 312, 13]], [0x60401a, 0xb88c3c])
}

/// A bearded smith who leans on his hammer, at two texels to a pixel.
fn warden() -> Figure {
    let robe = limb(xy(0, 118), xy(0, 8), 22, 29)
        .stretched(v(1, 1, 0.6))
        .rippled(1.3, |p| wave(p.x, 11) * fade(p.y, 90, 60));
    let arms = strand(&[xy(25, 128), v(31, 100, 8), v(7, 88, 24)], 9, 6.5) + ball(v(6, 88, 27), 7);
    let pauldrons = egg(xy(25, 134), v(13, 10, 13)) + egg(xy(29, 125), v(10, 8, 12));
    let face = egg(v(0, 156, 4), v(14, 17, 14)) - egg(v(6, 158, 18), v(4.5, 3, 5)).mirrored();
    let beard = limb(v(0, 141, 13), v(0, 104, 20), 13, 3).rippled(0.9, |p| wave(p.x, 6));
    let whiskers = curve([v(1, 149, 22), v(11, 148, 22), v(13, 134, 20)], 3.2, 1.6);
    let helm = egg(v(0, 164, 3), v(16, 19, 16)).trimmed(|p| 163.0 - p.y);
    let horn = curve([xy(13, 170), xy(32, 172), xy(23, 195)], 5.5, 1.2);
    let stone = robe + face + beard + helm + limb(v(0, 161, 19), v(0, 152, 22), 2, 3.4);
    Figure::of(STATUARY, stone + (arms + pauldrons + whiskers + horn).mirrored())
        .with(BRASS, hoop(v(0, 165, 3), 15.5, 2.4) + rod(v(0, 20, 27), v(0, 98, 27), 3))
        .with(
            BRASS,
            block(v(0, 15, 26), v(21, 12, 9), 2) + block(v(19, 15, 26), v(4, 14, 11), 2).mirrored(),
        )
        .with(FIRE, egg(v(6, 158, 15), v(3, 2, 2.5)).mirrored())
        + flame(v(0, 6, 35), 20)
}

fn hall(seed: Seed) -> Picture {
    const SLATE: [u32; 3] = [0x0c0c13, 0x11121b, 0x161822];
    const KEY_PATTERN: [&[u8; 8]; 3] = [b"###.###.", b"#.#.#.#.", b"#.###.##"];
    let slate = Picture::from_fn(SCREEN, |p| {
        let margins = p.min(SCREEN.size.as_vec2() - p);
        let (depth, along) = (margins.min_element(), margins.max_element());
        let is_upper_left = if margins.x < margins.y { p.x < 160.0 } else { p.y > 100.0 };
        match depth as usize {
            0 => lit(if is_upper_left { 0x74706c } else { 0x38343a }),
            row @ 1..=3 if KEY_PATTERN[row - 1][along as usize % 8] == b'#' => {
                lit([0xc89c48, 0xa07830, 0x845c1a][row - 1])
            }
            1..=4 => lit(0x241c1c),
            5 => lit(if is_upper_left { 0x48444a } else { 0x74706c }),
            _ => {
                let veins = seed.clouds((p / vec2(70.0, 26.0)).extend(0.0));
                dithered(&SLATE, fade(depth, 4, 30) * (0.6 + 0.25 * veins), p)
            }
        }
    });
    let boss = drawing(LARGE_BOSS);
    let places =
        [0, 157, 314].into_iter().flat_map(|x| [(x, 0), (x, 194)]).chain([(0, 97), (314, 97)]);
    places.fold(slate, |slate, place| slate.stamped(&boss, place))
}
