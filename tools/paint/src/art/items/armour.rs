//! What is worn on the body and the feet.

use super::pose::Pose::Flat;
use super::stock::*;
use crate::catalogue::Catalogue;
use crate::kit::{material::*, *};

pub fn list(catalogue: &mut Catalogue) {
    Flat(1.25).add(catalogue, "robe", || robe(Material::plain(0xb8a07c), LEATHER, stripe(0, 6)));
    Flat(1.25).add(catalogue, "rune_robe", || {
        let runes = ball(v(15, -21, 9), 4.2).mirrored() + ball(v(15, 21, 9), 4).mirrored();
        robe(PURPLE, GOLD, panel(Vec3::ZERO, 5, 50) + stripe(-44, -36)).with(MAGIC, runes)
    });
    Flat(1.1).add(catalogue, "jerkin", || {
        let laces = rod(v(-5, 15, 11), v(5, 15, 11), 2.6).repeated(xy(0, -12), 3);
        belted(HIDE, &vest(), BRASS).with(PARCHMENT, laces)
    });
    Flat(1.1).add(catalogue, "brigandine", || {
        let studs = ball(v(-15, 15, 10), 3.8)
            .repeated(xy(12, 0), 3)
            .repeated(xy(0, -12), 3)
            .at(xy(6, 0))
            .mirrored();
        belted(CRIMSON, &vest(), STEEL)
            .with(STEEL, studs)
            .with(IRON, egg(v(27, 29, 2), v(14, 9, 10)).mirrored())
    });
    Flat(1.15).add(catalogue, "mail", || {
        let links = |p: Vec3| -wave(p.x, 12) * wave(p.y, 12);
        belted(BLACK_IRON, &shirt(), BRASS).with(
            Material::plain(0x949cac).glossy(0.8),
            shirt()
                .grown(0.6)
                .trimmed(move |p| (links(p) + 0.03).max(6.0 - (p.y + 21.0).abs()) * 2.0),
        )
    });
    Flat(1.15).add(catalogue, "scale_coat", scale_coat);
    Flat(1.2).add(catalogue, "plate", plate);
    Flat(1.25).add(catalogue, "ash_cloak", ash_cloak);
    Flat(0.85).add(catalogue, "boots", || {
        pair(
            boot(HIDE, 30)
                .with(LEATHER, block(xy(8, -35), v(23, 4, 10), 2))
                .with(PARCHMENT, cuff(27)),
        )
    });
    Flat(0.9).add(catalogue, "greaves", || {
        pair(boot(STEEL, 26).with(IRON, crystal(v(0, 24, 6), 13, 17)).with(
            GOLD,
            rod(v(-10, 9, 8), v(10, 9, 8), 3.4) + rod(v(-8, -17, 8), v(8, -17, 8), 3.4),
        ))
    });
    Flat(0.8).add(catalogue, "soft_boots", || {
        pair(
            boot(LEAF, 8)
                .with(LEAF, curve([xy(18, -28), xy(32, -28), xy(29, -12)], 6, 2))
                .with(HIDE, cuff(8)),
        )
        .at(xy(-2, 7))
    });
}

fn vest() -> Shape {
    padded(
        symmetric(&[
            (0, 20),
            (12, 37),
            (27, 36),
            (24, 16),
            (27, 6),
            (24, -18),
            (30, -37),
            (0, -37),
        ]),
        11,
    )
}

fn shirt() -> Shape {
    padded(
        symmetric(&[
            (0, 26),
            (12, 37),
            (28, 35),
            (43, 16),
            (34, 4),
            (25, 12),
            (23, -18),
            (30, -42),
            (0, -42),
        ]),
        10,
    )
}

fn belted(material: Material, garment: &Shape, buckle: Material) -> Figure {
    Figure::of(material, garment.clone())
        .with(LEATHER, inlay(garment, stripe(-24, -18)))
        .with(buckle, block(v(0, -21, 11), v(6, 3.5, 2), 1))
}

fn robe(cloth: Material, trim: Material, pattern: Shape) -> Figure {
    let outline = symmetric(&[
        (0, 29),
        (9, 42),
        (22, 37),
        (42, 6),
        (30, -6),
        (19, 15),
        (16, 2),
        (30, -42),
        (0, -42),
    ]);
    let robe = padded(outline, 9).rippled(1.4, |p| wave(p.x.abs(), 14) * fade(p.y, 4, -20));
    Figure::of(cloth, robe.clone()).with(trim, inlay(&robe, pattern))
}

fn scale_coat() -> Figure {
    let scale = |x: i32, y: i32| egg(Vec3::ZERO, v(6.5, 9, 3)).turned(Vec3::X, -24).at(v(x, y, 10));
    let rows = (0..5).map(|row| scale(6 * (row % 2), 18 - 12 * row).repeated(xy(12, 0), 2));
    Figure::of(Material::plain(0x2c6c64), shirt())
        .with(Material::plain(0x5cb0a0).glossy(1.2), rows.sum::<Shape>().mirrored())
        .with(BRASS, egg(v(28, 27, 5), v(13, 9, 8)).mirrored())
}

fn plate() -> Figure {
    let breast =
        ground(symmetric(&[(0, 24), (12, 36), (26, 32), (26, 6), (18, -16), (0, -20)]), 12);
    let lame = |half_width: i32, y: i32| {
        padded(
            symmetric(&[(0, y + 2), (half_width - 3, y + 6), (half_width, y - 4), (0, y - 9)]),
            7,
        )
    };
    let pauldrons = (egg(v(29, 28, 4), v(14, 10, 7)) + egg(v(35, 16, 1), v(8, 9, 5))).mirrored();
    Figure::of(
        Material::plain(0x8c94a8).glossy(1.0),
        breast.clone() + pauldrons + lame(24, -22).at(v(0, 0, 2)),
    )
    .with(BLACK_IRON, lame(29, -33))
    .with(
        GOLD,
        inlay(&breast, stripe(-20, -13) + ring(xy(0, 40), 18, 3.5) + star(4, 13, 5).at(xy(0, 3))),
    )
}

fn ash_cloak() -> Figure {
    let outline =
        symmetric(&[(0, 20), (20, 17), (31, -6), (40, -40), (26, -34), (16, -43), (0, -36)]);
    let cloth = padded(outline, 8).rippled(2, |p| wave(p.x.abs() / (50.0 - p.y), 0.24));
    Figure::of(
        Material::matt(0x8c8884, 0x6c6866),
        cloth.clone() + (egg(v(0, 26, 4), v(17, 17, 12)) - egg(v(0, 24, 15), v(10, 10, 9))),
    )
    .with(
        SOOT,
        egg(v(0, 24, 7), v(10, 10, 3)) + inlay(&cloth, symmetric(&[(0, 6), (7, -40), (0, -40)])),
    )
    .with(FIRE, inlay(&cloth, stripe(-46, -31).rough(3, 7)) + ball(v(0, 9, 12), 5.5))
}

fn boot(material: Material, top: i32) -> Figure {
    Figure::of(
        material,
        limb(xy(0, top - 6), xy(-2, -26), 12, 10).blend(limb(xy(0, -26), xy(21, -28), 10, 8), 6),
    )
}

fn cuff(height: i32) -> Shape {
    block(xy(0, height), v(15, 6, 14), 4)
}

fn pair(one: Figure) -> Figure {
    one.clone().at(v(20, 2, -6)) + one.at(xy(-24, -3))
}
