//! Drinks and things to throw. Each has its own bottle as well as its own colour.

use super::pose::Pose::Standing;
use super::stock::*;
use crate::art::motifs::flame;
use crate::catalogue::Catalogue;
use crate::kit::{material::*, *};

pub fn list(catalogue: &mut Catalogue) {
    Standing.add(catalogue, "potion", || corked(RUBY, ball(xy(0, 21), 21), 33, 56));
    Standing.add(catalogue, "great_potion", || {
        let heart = limb(xy(15, 42), xy(0, 10), 18, 6).mirrored();
        Figure::of(RUBY, heart).with(
            GOLD,
            drum(xy(0, 52), 9, 14)
                + ball(xy(0, 71), 8)
                + drum(Vec3::ZERO, 18, 6)
                + crystal(v(0, 33, 12), 7, 11),
        )
    });
    Standing.add(catalogue, "blue_potion", || {
        corked(SAPPHIRE, lathed(&[(0, 44), (6, 44), (26, 6), (22, 0), (0, 0)]), 31, 56)
    });
    Standing.add(catalogue, "antidote", || {
        let bottle = block(xy(0, 21), v(19, 21, 13), 6);
        corked(JADE, bottle.clone(), 42, 52).with(
            LINEN,
            inlay(&bottle.grown(1), panel(xy(0, 22), 4.5, 13) + panel(xy(0, 22), 13, 4.5)),
        )
    });
    Standing.add(catalogue, "salts", || {
        Figure::of(LINEN.glossy(1.0), egg(xy(0, 18), v(26, 19, 24))).with(
            GOLD,
            drum(xy(0, 32), 19, 7)
                + ball(xy(0, 44), 6)
                + star(4, 13, 5).extruded(2).at(v(0, 18, 23)),
        )
    });
    Standing.add(catalogue, "rage_draught", || {
        let horn = curve([xy(-14, 42), xy(-14, -8), xy(32, 18)], 17, 3).trimmed(|p| p.y - 44.0);
        Figure::of(Material::plain(0xc86428).glossy(1.0), horn)
            .with(STEEL, hoop(xy(-14, 42), 16, 3.6) + ball(xy(31, 18), 5))
            + flame(xy(-14, 38), 30)
    });
    Standing.add(catalogue, "quick_draught", || {
        let wings = symmetric(&[(0, 36), (16, 46), (33, 54), (28, 38), (18, 28), (0, 24)]);
        corked(Material::plain(0xf8d848).glossy(1.4), rod(xy(0, 10), xy(0, 42), 10), 46, 58)
            .with(LINEN, padded(wings, 3))
    });
    Standing.add(catalogue, "bomb", bomb);
    Standing.add(catalogue, "frost_flask", || {
        Figure::of(ICE, ground(symmetric(&[(0, 50), (8, 50), (28, 28), (14, 0), (0, 0)]), 14))
            .with(STEEL, drum(xy(0, 48), 9, 12))
            .with(
                MAGIC,
                rod(v(0, 14, 14), v(0, 38, 14), 2.6) + rod(v(-12, 26, 12), v(12, 26, 12), 2.6),
            )
    });
    Standing.add(catalogue, "venom_flask", || {
        let gourd = egg(xy(0, 20), v(27, 20, 22));
        let face = ball(xy(10, 25), 6).mirrored() + panel(xy(0, 12), 9, 2.6);
        Figure::of(VENOM, gourd.clone())
            .with(SOOT, inlay(&gourd, face))
            .with(PURPLE, drum(xy(0, 37), 8, 12) + ball(xy(0, 52), 9))
    });
}

fn lathed(profile: &[(i32, i32)]) -> Shape {
    symmetric(profile).revolved()
}

/// A glass `body`, filled to `level`, with a neck that reaches `lip`.
fn corked(liquid: Material, body: Shape, level: i32, lip: i32) -> Figure {
    let flask = body.blend(drum(xy(0, 28), 7, lip - 28), 5) + hoop(xy(0, lip), 8, 2.6);
    Figure::of(GLASS, flask.clone())
        .with(liquid, inlay(&flask, stripe(-2, level)))
        .with(ASH_WOOD, drum(xy(0, lip), 6.5, 10))
}

fn bomb() -> Figure {
    let shell = Figure::of(Material::matt(0x505668, 0x3c4050).glossy(1.3), ball(xy(0, 24), 24));
    shell
        .with(BRASS, limb(xy(6, 42), xy(9, 49), 8, 6.5))
        .with(PARCHMENT, curve([xy(9, 52), xy(13, 68), xy(27, 59)], 2.6, 2.2))
}
