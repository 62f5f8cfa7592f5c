//! Mechanisms that lie over any region's plain wall.

use crate::art::motifs::{archivolt, flame, mask, rune};
use crate::catalogue::Catalogue;
use crate::kit::{material::*, *};

/// Half the width of a niche, the sill on which the engine stands items, and the apex.
const NICHE: [i32; 3] = [58, 100, 204];
const BUTTON: Vec3 = Vec3::new(0.0, 138.0, 0.0);

pub fn list(catalogue: &mut Catalogue) {
    for (suffix, pressed) in [("", false), ("_in", true)] {
        catalogue.add(format!("things/button{suffix}"), move |_| button(pressed));
        catalogue.add(format!("things/button_timed{suffix}"), move |_| timed_button(pressed));
        catalogue.add(format!("things/loose_stone{suffix}"), move |_| loose_stone(pressed));
    }
    catalogue.add("things/plaque", plaque);
    catalogue.add("things/dart_holes", |_| dart_holes());
    catalogue.add("things/fire_spout", fire_spout);
    catalogue.add("things/alcove", |_| {
        niche(STONE, Material::matt(0x6c605c, 0x504844).bumpy(0.8)).lit()
    });
    catalogue.add("things/shrine", |_| shrine(Glow::Magic));
    catalogue.add("things/shrine_sated", |_| shrine(Glow::Fire));
    catalogue.add("things/shimmer", shimmer);
}

/// A slab let into the wall, with a dark joint around it.
fn inlay(material: Material, shape: &Shape) -> Surface {
    Surface::wall().lay(SOOT, &shape.clone().grown(2.5), 0, 1).lay(material, shape, 6, 4)
}

/// Its wings keep it wide enough to be seen along a wall, and its light shows from afar.
fn button(pressed: bool) -> Picture {
    let ivory = Material::matt(0xdcc8a0, 0xb8a27c).bumpy(0.4);
    let wings =
        polygon(&[(-78, 0), (-52, 22), (52, 22), (78, 0), (52, -22), (-52, -22)]).at(BUTTON);
    let arrows = polygon(&[(40, 0), (58, 11), (58, -11)]).mirrored().at(BUTTON);
    let mount = inlay(ivory, &(wings + ball(BUTTON, 35)))
        .lay(if pressed { JADE } else { RUBY }, &arrows, 7, 2)
        .lay(BRASS, &ring(BUTTON, 26, 4), 10, 4)
        .lay(SOOT, &ball(BUTTON, 22.5), 2, 1);
    if pressed {
        mount.lay(FUNGUS, &ball(BUTTON, 16), 3, 16)
    } else {
        mount
            .lay(RUBY, &ball(BUTTON, 21), 26, 19)
            .kindle(Glow::Fire, |p, _| 0.5 * fade(p.distance(BUTTON.truncate()), 12, 0))
    }
    .lit()
}

fn timed_button(pressed: bool) -> Picture {
    let bulb = polygon(&[(-21, 29), (21, 29), (18, 14), (3, -1), (-3, -1), (-18, 14)]);
    let glass = bulb.clone().around(Vec3::Z, 2).at(BUTTON);
    let sand = if pressed { bulb } else { bulb.turned(Vec3::Z, 180) }.grown(-1.5).at(BUTTON);
    let dial = egg(BUTTON, v(68, 48, 99));
    let hours =
        ball(xy(40, 0), 5).mirrored().at(BUTTON) + ball(xy(52, 0), 3.5).mirrored().at(BUTTON);
    let sand_colour = if pressed { FIRE } else { GOLD };
    inlay(GOLD, &dial)
        .lay(Material::matt(0x24439b, 0x1c3480), &dial.grown(-7), 2, 1)
        .lay(SOOT, &glass.clone().grown(2.5), 2, 1)
        .lay(Material::plain(0xb0d0ec).glossy(1.0), &glass, if pressed { 4 } else { 9 }, 4)
        .lay(sand_colour, &(sand + hours), 9, 5)
        .lay(BRASS, &panel(xy(0, 32), 25, 3.5).around(Vec3::Z, 2).at(BUTTON), 11, 2)
        .lit()
}

/// Only a joint and a mason's mark: the face is left clear, so that it is of the wall's own stone.
fn loose_stone(pressed: bool) -> Picture {
    let stone = block(xy(46, 104), v(17, 13, 99), 4).rough(0.8, 9);
    let joint = stone.clone().shell(1.8);
    let notch = strand(&[xy(40, 100), xy(46, 109), xy(52, 100)], 1.6, 1.6);
    if pressed {
        return Surface::wall()
            .lay(DARK_STONE, &stone, 0, 1)
            .recess(&stone, 0)
            .lay(SOOT, &(joint + notch), 0, 1)
            .lit();
    }
    let cuts = joint + notch;
    Surface::wall().lay(STONE, &cuts.clone().at(xy(1.5, -2)), 0, 1).lay(SOOT, &cuts, 0, 1).lit()
}

fn plaque(seed: Seed) -> Picture {
    let slab = panel(xy(0, 142), 76, 46) - ball(xy(76, 96), 11).repeated(xy(0, 92), 2).mirrored();
    let line = |(row, letters): (i32, i32)| {
        let place = move |column: i32| {
            xy(15.0 * (column.real() - (letters - 1).real() / 2.0), 165 - 23 * row)
        };
        (0..letters).map(move |column| rune(seed.with(row).with(column), place(column), 7.5, 2.1))
    };
    let bronze = Material::matt(0xd8b878, 0xb89458).glossy(0.4);
    inlay(bronze, &slab)
        .carve(&slab.grown(-7).shell(1.1), 1.5)
        .carve(&(0..).zip([7, 8, 5]).flat_map(line).sum(), 2)
        .lit()
}

/// Three muzzles in a riveted plate, each with a dart's point in it.
fn dart_holes() -> Picture {
    let holes =
        polygon(&[(0, 16), (12, 0), (0, -16), (-12, 0)]).at(xy(-48, 146)).repeated(xy(48, 0), 3);
    let plate = block(xy(0, 146), v(90, 33, 99), 8);
    inlay(BRASS, &plate)
        .lay(Material::matt(0x402424, 0x2c1c1c).bumpy(0.4), &plate.grown(-6), 3, 1)
        .lay(IRON, &ball(xy(77, 128), 4).repeated(xy(0, 36), 2).mirrored(), 8, 4)
        .lay(BRASS, &holes.clone().grown(7), 12, 6)
        .lay(SOOT, &holes, 0, 1)
        .lay(STEEL, &holes.grown(-6.5), 4, 2)
        .lit()
}

fn fire_spout(seed: Seed) -> Picture {
    let scorch = |seed: Seed| {
        let x = seed.between(-30, 30);
        wander(seed, xy(x, 150), xy(x * 1.7, seed.between(200, 236)), 13)
    };
    let embers = egg(v(0, -24, 9), v(13, 8, 5)) + ball(v(14, 6, 12), 4).mirrored();
    let face = mask(Material::matt(0xc8583c, 0x7c3020).glossy(0.5).bumpy(0.4))
        .with(FIRE, embers)
        .scaled(1.25)
        .at(xy(0, 160));
    let soot = seed.several(9).map(scorch).sum::<Shape>() + ball(xy(0, 156), 62).rough(3, 9);
    Surface::wall().lay(Material::matt(0x282224, 0x141014), &soot, 0, 1).behind(&face)
}

fn niche(surround: Material, back: Material) -> Surface {
    let [half_width, sill, apex] = NICHE;
    let hollow = arch(half_width, sill, apex);
    let ledge = panel(xy(0, sill - 7), half_width + 22, 7)
        + polygon(&[(42, 88), (64, 88), (60, 70), (46, 70)]).mirrored();
    archivolt(Surface::wall().lay(back, &hollow.clone().grown(2), 0, 1), surround, NICHE, 15)
        .lay(SOOT, &ledge.clone().grown(2.5).trimmed(move |p| p.y - sill.real() + 4.0), 0, 1)
        .lay(surround, &ledge.grown(0.5), 9, 2)
        .recess(&hollow, 70)
}

/// Its sigil is cold while it waits, and it bursts into flame once it has had its offering.
fn shrine(glow: Glow) -> Picture {
    let marble = Material::matt(0xd8d4cc, 0x9c9cac).glossy(0.3);
    let eye = ring(xy(0, 164), 19, 2.6)
        + strand(&[xy(-15, 174), xy(0, 143), xy(15, 174), xy(-15, 174)], 2, 2)
        + ball(xy(0, 164), 4);
    let column = drum(xy(86, 92), 8, 88).rippled(0.9, |p| wave(p.y + p.x * 1.5, 13));
    let fittings = hoop(xy(86, 92), 8, 4)
        + limb(xy(86, 86), xy(86, 68), 9, 2)
        + egg(xy(86, 184), v(15, 7, 12));
    let crest =
        rod(xy(0, 7), xy(0, 16), 2.4).around(Vec3::Z, 10).at(v(0, 219, 4)) + ball(v(0, 219, 4), 9);
    let mut ornament =
        Figure::of(marble, column.mirrored()).with(GOLD, fittings.mirrored() + crest);
    if glow == Glow::Fire {
        ornament = ornament + flame(v(86, 187, 0), 42).reshaped(Shape::mirrored);
    }
    niche(marble, Material::matt(0x6c5c9c, 0x504878))
        .lay(GOLD, &panel(xy(0, 93), 76, 2.5), 11, 2)
        .kindle(glow, |p, _| fade(eye.inset(p), -0.5, 3))
        .behind(&ornament)
}

fn shimmer(seed: Seed) -> Picture {
    let cracks: Shape =
        [(xy(-34, 196), xy(-8, 96)), (xy(-18, 140), xy(38, 70)), (xy(-24, 160), xy(30, 178))]
            .into_iter()
            .zip(seed.several(3))
            .map(|((from, to), seed)| wander(seed, from, to, 2.2))
            .sum();
    let motes: Shape = seed
        .several(11)
        .map(|seed| ball(xy(0, 130) + seed.scatter(xy(66, 80)), seed.between(1.8, 3)))
        .sum();
    Surface::wall().lay(Material::plain(0x2c3c64), &cracks, 0, 1).lay(MAGIC, &motes, 0, 3).lit()
}
