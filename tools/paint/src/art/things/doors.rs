//! What hangs in a doorway: gates, and the locks that lie over a door.

use crate::art::motifs::{key_kinds, rivets};
use crate::catalogue::Catalogue;
use crate::kit::{material::*, *};

pub fn list(catalogue: &mut Catalogue) {
    catalogue.add("things/gate", |_| portcullis(0));
    catalogue.add("things/gate_open", |_| portcullis(150));
    for (name, material, emblem) in key_kinds() {
        catalogue.add(format!("things/lock_{name}"), move |_| lock(material, emblem()));
    }
}

/// From the side the bars close up, so it is told from a door by its stripes: white rails, edged
/// with black.
fn portcullis(lift: i32) -> Picture {
    let across = |shape: Shape| shape.at(xy(-140, 0)).repeated(xy(28, 0), 11);
    let rails = block(v(0, 48, 3), v(150, 8, 4), 2).repeated(xy(0, 56), 4);
    let edging = block(v(0, 47, 0), v(150, 12, 3), 0).repeated(xy(0, 56), 4);
    let bolts = across(ball(v(0, 48, 7), 3.6)).repeated(xy(0, 56), 4);
    let wrought = Material::matt(0x747c90, 0x585c70).glossy(1.3);
    let grid =
        Figure::of(wrought, across(rod(xy(0, 26), xy(0, 260), 4)) + bolts).with(SOOT, edging).with(
            Material::matt(0xf0f8ff, 0xd8e8ff).glossy(0.4),
            rails + across(limb(xy(0, 24), xy(0, 1), 7, 0.8)),
        );
    Surface::wall().behind(&grid.at(xy(0, lift)))
}

fn lock(material: Material, emblem: Shape) -> Picture {
    let plate = emblem.stretched(Vec3::splat(2.3)).at(xy(0, 102));
    let keyhole = ball(xy(0, 109), 8) + polygon(&[(-3, 106), (3, 106), (8, 85), (-8, 85)]);
    // It spans the whole leaf, so that its colour shows from the side.
    let hasp = panel(xy(0, 102), 150, 12);
    let barred = Surface::wall()
        .lay(SOOT, &(hasp.clone() + plate.clone()).grown(3), 0, 1)
        .lay(material, &hasp, 4, 3);
    rivets(barred, material, xy(-60, 102), xy(120, 0), 2, 8)
        .lay(SOOT, &plate.clone().grown(2), 3, 1)
        .lay(material, &plate, 10, 5)
        .carve(&plate.grown(-7).shell(0.9), 1)
        .lay(SOOT, &keyhole, 5, 1)
        .lit()
}
