//! The buttons that move the party and open its tools.

use glam::{IVec2, ivec2};

use crate::art::pixels::*;
use crate::catalogue::Catalogue;
use crate::kit::*;

const BUTTON: Area = Area::new(0, 0, 18, 18);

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

const TOOLS: [(&str, &str); 6] = [
    (
        "attack",
        "
        ww........ww
        w4w......w43
        .w4w....w43.
        ..w4w..w43..
        ...w4ww43...
        ....ww43....
        ....w43w....
        .Y.w4334w.Y.
        .YY43..34Yy.
        ..Ty....yT..
        .Ttyy..yytT.
        Yt........ty",
    ),
    (
        "cast",
        "
        .......I....
        ..I....w....
        ......IwI...
        ....IwwwwwI.
        ......IwI...
        .....Y.w....
        ....TY.I..I.
        ...Tt.......
        ..Tt....I...
        .Tt.........
        Yt..........
        y...........",
    ),
    (
        "book",
        "
        ............
        .CCC....CCC.
        CwwwwCcCCCCC
        Cw22wwcC22CC
        CwwwwwcCCCCC
        Cw222wcC222C
        CwwwwwcCCCCC
        Cw222wcC22CC
        CCCCwwcCCccc
        RRrrCCcccrrr
        ....rrRr....
        ......R.....",
    ),
    (
        "pack",
        "
        ....TTTt....
        ...T....t...
        .TTTTTTTTTt.
        TCTTTTTTTTtt
        TTTTTTTTTTtt
        TTTTTYYTTttt
        dttttYyttttd
        Tddddyyddddt
        TTTTTddTTttt
        TTTTTTTTtttt
        TTTTTTTttttd
        .ttttttttdd.",
    ),
    (
        "rest",
        "
        ......F.....
        .....FF.....
        .....F+F.F..
        ...F.F+FfF..
        ...FF++FFf..
        ..fF++*+Ff..
        ..fF+**+Ff..
        ...F+**+F...
        TT..F++F..Tt
        ttTTT..TTTtt
        ...ttTTtt...
        TTTtt..ttTTt",
    ),
    (
        "menu",
        "
        ............
        .CYYYYYYYYy.
        .yyyyyyyyyo.
        ............
        ............
        .CYYYYYYYYy.
        .yyyyyyyyyo.
        ............
        ............
        .CYYYYYYYYy.
        .yyyyyyyyyo.
        ............",
    ),
];

pub fn list(catalogue: &mut Catalogue) {
    let buttons: [(&str, Arrow, Orientation); 6] = [
        ("turn_left", CURVED, |p| p),
        ("forward", STRAIGHT, |p| p),
        ("turn_right", CURVED, |p| ivec2(11 - p.x, p.y)),
        ("left", STRAIGHT, |p| ivec2(p.y, p.x)),
        ("back", STRAIGHT, |p| ivec2(p.x, 11 - p.y)),
        ("right", STRAIGHT, |p| ivec2(p.y, 11 - p.x)),
    ];

    for (suffix, pressed) in [("", false), ("_down", true)] {
        for (name, rows, orient) in buttons {
            catalogue.add(format!("ui/button_{name}{suffix}"), move |_| {
                button(&arrow(rows, orient), pressed)
            });
        }
        for (name, rows) in TOOLS {
            catalogue
                .add(format!("ui/tool_{name}{suffix}"), move |_| button(&drawing(rows), pressed));
        }
    }
}

fn arrow(rows: Arrow, orient: Orientation) -> Picture {
    let covers = |pixel: IVec2| {
        let cell = orient(pixel);
        rows.get(cell.y as usize).and_then(|row| row.as_bytes().get(cell.x as usize)) == Some(&b'#')
    };
    Picture::from_fn(Area::new(0, 0, 12, 12), |p| {
        let pixel = ivec2(p.x as i32, 11 - p.y as i32);
        match (covers(pixel), covers(pixel - IVec2::ONE)) {
            (true, false) => ink('Y'),
            (true, true) => Texel::Lit(rgb(0xa87820).lerp(rgb(0xe0b440), fade(p.y, 0, 11))),
            (false, _) => Texel::Clear,
        }
    })
}

/// A pressed button sinks, and its emblem glows.
fn button(emblem: &Picture, pressed: bool) -> Picture {
    let (lit_edge, shaded_edge, face) =
        if pressed { (BLACK, 0x5c5858, 0x28252c) } else { (0x8c8884, 0x1c1a20, 0x48444a) };
    let stone = Picture::from_fn(BUTTON, |p| {
        let pixel = ivec2(p.x as i32, 17 - p.y as i32);
        match (pixel.min_element(), pixel.max_element()) {
            _ if pixel % 17 == IVec2::ZERO => lit(BLACK),
            (_, 17) => lit(shaded_edge),
            (0, _) => lit(lit_edge),
            _ if pixel % 15 == IVec2::ONE => ink('o'),
            _ => Texel::Lit(
                rgb(face) * (0.6 + p.y / 26.0 + 0.15 * Seed::SHARED.noise(p.extend(0.0) / 2.5)),
            ),
        }
    });
    let emblem = emblem.clone().recoloured(|_, texel| match texel {
        Texel::Lit(colour) if pressed => Texel::Glowing(Glow::Fire, brightness(colour) * 0.95),
        _ => texel,
    });
    let shadow = emblem.clone().recoloured(|_, _| lit(BLACK));
    let sunk = i32::from(pressed);
    stone.stamped(&shadow, (4 + sunk, 2 - sunk)).stamped(&emblem, (3 + sunk, 3 - sunk))
}
