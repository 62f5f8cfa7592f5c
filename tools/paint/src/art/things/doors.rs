//! What hangs in a doorway: gates, and the locks that lie over a door.

use crate::art::motifs::{key_kinds, rivets};
use crate::catalogue::Catalogue;
use crate::kit::{material::*, *};

pub fn list(catalogue: &mut Catalogue) {
    catalogue.add("things/gate", |_| portcullis(0));
    catalogue.add("things/gate_open", |_| portcullis(166));
    for (name, material, emblem) in key_kinds() {
        catalogue.add(format!("things/lock_{name}"), move |_| lock(material, emblem()));
    }
}

fn portcullis(lift: i32) -> Picture {
    let bar = rod(xy(0, 24), xy(0, 260), 4) + limb(xy(0, 24), xy(0, 1), 6.5, 0.8);
    let rails = block(v(0, 46, 3), v(116, 5.5, 4), 1.5).repeated(xy(0, 52), 4);
    let bolts = ball(v(-104, 46, 7), 3.6).repeated(xy(26, 0), 9).repeated(xy(0, 52), 4);
    let wrought = Material::matt(0x484c5c, 0x343440).glossy(1.3);
    let grid =
        Figure::of(wrought, bar.at(xy(-104, 0)).repeated(xy(26, 0), 9) + rails).with(BRASS, bolts);
    Surface::wall().behind(&grid.at(xy(0, lift)))
}

fn lock(material: Material, emblem: Shape) -> Picture {
    let plate = emblem.stretched(Vec3::splat(2.1)).at(xy(0, 102));
    let keyhole = ball(xy(0, 109), 8) + polygon(&[(-3, 106), (3, 106), (8, 85), (-8, 85)]);
    let hasp = panel(xy(0, 102), 90, 8);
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
