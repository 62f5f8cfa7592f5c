//! The frame around the view, its buttons and compass, and the automap's page.

use glam::{IVec2, ivec2};

use crate::catalogue::Catalogue;
use crate::kit::{material::*, *};

const SCREEN: Area = Area::new(0, 0, 320, 200);

type Arrow = [&'static str; 12];

#[rustfmt::skip]
const STRAIGHT: Arrow = [
    ".....##.....",
    "....####....",
    "...######...",
    "..########..",
    ".##########.",
    "############",
    "....####....",
    "....####....",
    "....####....",
    "....####....",
    "....####....",
    "............",
];

#[rustfmt::skip]
const CURVED: Arrow = [
    "....#.......",
    "...##.......",
    "..######....",
    ".#########..",
    "###########.",
    ".##########.",
    "..###...####",
    "...##....###",
    "....#....###",
    ".........###",
    ".........###",
    "............",
];

/// From a pixel of a button to a column and row of its arrow.
type Orientation = fn(IVec2) -> IVec2;

pub fn list(catalogue: &mut Catalogue) {
    let buttons: [(&str, Arrow, Orientation); 6] = [
        ("turn_left", CURVED, |p| p),
        ("forward", STRAIGHT, |p| p),
        ("turn_right", CURVED, |p| ivec2(11 - p.x, p.y)),
        ("left", STRAIGHT, |p| ivec2(p.y, p.x)),
        ("back", STRAIGHT, |p| ivec2(p.x, 11 - p.y)),
        ("right", STRAIGHT, |p| ivec2(p.y, 11 - p.x)),
    ];
    for (name, arrow, orient) in buttons {
        catalogue.add(format!("ui/button_{name}"), move |_| button(arrow, orient, false));
        catalogue.add(format!("ui/button_{name}_down"), move |_| button(arrow, orient, true));
    }
    for (quarters, name) in ["north", "east", "south", "west"].into_iter().enumerate() {
        catalogue.add(format!("ui/compass_{name}"), move |_| compass(quarters));
    }
    catalogue.add("ui/frame", frame);
    catalogue.add("ui/page", page);
}

/// A screen position, which is measured from the top left.
fn on_screen(x: impl Number, y: impl Number) -> Vec3 {
    xy(x, SCREEN.size.y.real() - y.real())
}

fn well([x, y, width, height]: [i32; 4]) -> Shape {
    let reach = xy(width, height) / 2.0;
    panel(on_screen(x.real() + reach.x, y.real() + reach.y), reach.x, reach.y)
}

fn frame(seed: Seed) -> Picture {
    let large = [
        [3, 3, 200, 150],
        [3, 157, 200, 40],
        [207, 3, 110, 20],
        [207, 27, 110, 86],
        [268, 157, 49, 40],
    ];
    let slots = (0..12).map(|slot| [208 + 18 * (slot % 6), 117 + 18 * (slot / 6), 17, 17]);
    let buttons = (0..6).map(|button| [207 + 20 * (button % 3), 158 + 20 * (button / 3), 18, 18]);
    let trimmed: Shape = large.into_iter().chain(slots).map(well).sum();
    let wells = trimmed.clone() + buttons.map(well).sum();
    let picture = Picture::from_fn(SCREEN, |p| {
        let mottle = 1.0 + 0.25 * seed.clouds(p.extend(0.0) / 5.0);
        let up_left = p + Vec2::new(-1.0, 1.0);
        Texel::Lit(if wells.inset(p) > 0.0 {
            rgb(if wells.inset(up_left) > 0.0 { 0x18161c } else { 0x060509 })
        } else if trimmed.inset(p) > -1.0 {
            rgb(if trimmed.inset(up_left) > 0.0 { 0xc49850 } else { 0x7c5428 }) * mottle
        } else if wells.inset(p) > -1.0 {
            rgb(0x38343a) * mottle
        } else {
            rgb([0x9c968e, 0x6c6866, 0x4a474c, 0x1e1c22][(p.x + p.y) as usize % 4]) * mottle
        })
    });
    let joints = [
        (2, 2),
        (205, 2),
        (318, 2),
        (2, 155),
        (205, 155),
        (318, 155),
        (2, 198),
        (205, 198),
        (318, 198),
    ];
    let studs = [
        (103, 1),
        (103, 155),
        (1, 78),
        (205, 78),
        (205, 25),
        (318, 25),
        (205, 115),
        (318, 115),
        (262, 25),
    ];
    let boss = |(x, y)| {
        let mount = block(Vec3::ZERO, v(3, 3, 2), 1).turned(Vec3::Z, 45);
        Figure::of(GOLD, mount).with(RUBY, ball(v(0, 0, 2), 2)).at(on_screen(x, y))
    };
    let stud = |(x, y)| Figure::of(GOLD, ball(on_screen(x, y), 2.3));
    let ornaments =
        joints.into_iter().map(boss).chain(studs.map(stud)).sum::<Figure>().front().outlined(1);
    Picture::from_fn(SCREEN, |p| match ornaments.at(p) {
        Texel::Clear => picture.at(p),
        ornament => ornament,
    })
}

fn button(arrow: Arrow, orient: Orientation, pressed: bool) -> Picture {
    let is_arrow = |pixel: IVec2| {
        let cell = orient(pixel - 3 - i32::from(pressed));
        arrow.get(cell.y as usize).and_then(|row| row.as_bytes().get(cell.x as usize))
            == Some(&b'#')
    };
    let (lit_edge, shaded_edge, face) =
        if pressed { (0x18161c, 0x686462, 0x38343a) } else { (0xb0a898, 0x28252c, 0x625c58) };
    Picture::from_fn(Area::new(0, 0, 18, 18), |p| {
        let pixel = ivec2(p.x as i32, 17 - p.y as i32);
        match (is_arrow(pixel), is_arrow(pixel - IVec2::ONE)) {
            (true, _) if pressed => Texel::Glowing(Glow::Fire, 0.55 + p.y / 45.0),
            (true, false) => Texel::Lit(rgb(0xfff0b0)),
            (true, true) => Texel::Lit(rgb(0xb88420).lerp(rgb(0xf0cc50), fade(p.y, 3, 14))),
            (false, true) => Texel::Lit(rgb(0x18141a)),
            _ if pixel.max_element() == 17 => Texel::Lit(rgb(shaded_edge)),
            _ if pixel.min_element() == 0 => Texel::Lit(rgb(lit_edge)),
            _ => Texel::Lit(
                rgb(face) * (0.6 + p.y / 26.0 + 0.15 * Seed::SHARED.noise(p.extend(0.0) / 2.5)),
            ),
        }
    })
}

/// The letter is the way the party faces; the rose turns so that its red point stays north.
fn compass(quarters: usize) -> Picture {
    const AREA: Area = Area::new(0, 0, 49, 40);
    const LETTERS: [[&str; 9]; 4] = [
        [
            "##...##", "###..##", "###..##", "####.##", "##.#.##", "##.####", "##..###", "##..###",
            "##...##",
        ],
        [
            "#######", "##....#", "##.....", "##..#..", "#####..", "##..#..", "##.....", "##....#",
            "#######",
        ],
        [
            ".#####.", "##...##", "##.....", "####...", ".#####.", "...####", ".....##", "##...##",
            ".#####.",
        ],
        [
            "##...##", "##...##", "##...##", "##.#.##", "##.#.##", "##.#.##", "#######", "###.###",
            ".#...#.",
        ],
    ];
    let point = |length: i32| {
        block(Vec3::ZERO, v(17, 60, 17), 0).turned(Vec3::Y, 45).trimmed(move |p| {
            ((p.x.abs() + p.z.abs()) - (length.real() - p.y) * 0.62).max(-p.y) * 0.6
        })
    };
    let arm = |length: i32, degrees: i32| point(length).at(xy(0, 8)).turned(Vec3::Z, degrees);
    let rose = Figure::of(RUBY, arm(58, 0).at(v(0, 0, 2)))
        .with(STEEL, arm(56, 90) + arm(56, 180) + arm(56, 270))
        .with(BRASS, arm(42, 45).around(Vec3::Z, 4).at(v(0, 0, -8)))
        .turned(Vec3::Z, 90 * quarters as i32);
    let scroll = ring(xy(84, 56), 9, 3.5)
        + ring(xy(84, -56), 9, 3.5)
        + curve([xy(90, 48), xy(98, 0), xy(90, -48)], 3, 3);
    let case = Figure::of(BRASS, ring(Vec3::ZERO, 72, 7) + scroll.mirrored())
        .with(Material::plain(0x243460), ball(Vec3::ZERO, 70).extruded(2).at(v(0, 0, -8)))
        .with(GOLD, ring(v(0, 0, 30), 29, 3.5))
        .with(SOOT, ball(Vec3::ZERO, 28).extruded(2).at(v(0, 0, 29)));
    let dial = (rose + case).front().fitted(AREA, 0.0);
    Picture::from_fn(AREA, |p| {
        let cell = ivec2(p.x as i32 - 21, 24 - p.y as i32);
        let ink = LETTERS[quarters]
            .get(cell.y as usize)
            .and_then(|row| row.as_bytes().get(cell.x as usize));
        match dial.at(p) {
            _ if ink == Some(&b'#') => Texel::Lit(rgb(0xfff4c8)),
            Texel::Clear => Texel::Lit(rgb(0x18161c)),
            texel => texel,
        }
    })
}

fn page(seed: Seed) -> Picture {
    let sheet = well([1, 1, 318, 198]);
    Picture::from_fn(SCREEN, |p| {
        let noise = |size: f32| seed.clouds(p.extend(size) / size);
        let inset = sheet.inset(p) + noise(9.0) * 1.3 - 0.5;
        let fold = fade((p.x - 160.0).abs().min((p.y - 100.0).abs()), 2, 0) * 0.07;
        let paper = rgb(0xe4d4ac) * (1.0 + 0.045 * noise(40.0) + 0.035 * noise(3.0) - fold);
        let scorched = rgb(0x58341c)
            .lerp(rgb(0xc8a46c), fade(inset, 0, 4))
            .lerp(paper, fade(inset + noise(20.0) * 3.0, 3, 11));
        Texel::Lit(if inset < 0.0 { rgb(0x100d10) } else { scorched })
    })
}
