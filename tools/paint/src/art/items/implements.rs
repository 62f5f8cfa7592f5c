//! Staves, wands and the torch.

use super::hafted::haft;
use super::pose::Pose::{Long, Standing};
use super::stock::*;
use crate::art::motifs::flame;
use crate::catalogue::Catalogue;
use crate::kit::{material::*, *};

pub fn list(catalogue: &mut Catalogue) {
    Long.add(catalogue, "staff", || {
        let crook = curve([xy(2, 10), xy(22, 34), xy(3, 45)], 4.5, 6)
            + curve([xy(3, 45), xy(-18, 42), xy(-10, 24)], 6, 4);
        haft(ASH_WOOD, -100, 12).with(ASH_WOOD, crook).with(LINEN, rod(xy(2, -16), xy(2, -8), 5))
    });
    Long.add(catalogue, "crystal_staff", || {
        let claws = strand(&[xy(0, 6), xy(14, 14), xy(17, 28)], 5, 2.6).mirrored();
        haft(IRON, -100, 8)
            .with(GOLD, claws)
            .with(AMETHYST, crystal(xy(0, 36), 14, 26))
            .with(MAGIC, ball(v(0, 32, 8), 5))
    });
    Long.add(catalogue, "wand", || {
        Figure::of(ASH_WOOD, rod(xy(0, -36), xy(0, 20), 2.9))
            .with(PURPLE, rod(xy(0, -38), xy(0, -20), 5))
            .with(MAGIC, padded(star(4, 21, 6), 4).turned(Vec3::Z, 45).at(xy(0, 29.7)))
    });
    Long.add(catalogue, "frost_rod", || {
        let shards: Shape = [-48, 0, 48]
            .map(|turn| crystal(xy(0, 19), 8, 21 - i32::abs(turn) / 10).turned(Vec3::Z, turn))
            .into_iter()
            .sum();
        sceptre(WOAD, LINEN).with(ICE, shards.at(xy(0, 12))).with(MAGIC, ball(v(0, 22, 6), 7))
    });
    Long.add(catalogue, "fire_rod", || {
        sceptre(SCARLET, GOLD) + flame(Vec3::ZERO, 46).turned(Vec3::Z, 25).at(xy(3, 11))
    });
    Standing.add(catalogue, "torch", torch);
}

fn sceptre(shaft: Material, metal: Material) -> Figure {
    Figure::of(shaft, rod(xy(0, -42), xy(0, 8), 5))
        .with(metal, ball(xy(0, -44), 7) + rod(xy(-8, 8), xy(8, 8), 5))
}

fn torch() -> Figure {
    let rags = rod(xy(20, 12), xy(29, 15), 13).rippled(1, |p| wave(p.x + p.y * 0.4, 7));
    Figure::of(BEAM, limb(xy(-32, 6), xy(16, 11), 5.5, 7.5))
        .with(Material::matt(0xd8c4a0, 0x8c7458), rags)
        .with(IRON, rod(xy(7, 10), xy(9, 10), 8))
}
