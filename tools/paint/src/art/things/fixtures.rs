//! Things that stand off a wall, each pictured from the front and from the side.

use crate::art::motifs::{flame, mask};
use crate::catalogue::Catalogue;
use crate::kit::{material::*, *};

pub fn list(catalogue: &mut Catalogue) {
    let mut add = |name: &str, model: fn() -> Figure| {
        catalogue.add(format!("things/{name}"), move |_| streaming(model().sprite()));
        catalogue.add(format!("things/{name}_side"), move |_| streaming(model().side_sprite()));
    };
    add("sconce", || sconce() + flame(v(0, 160, 33), 58));
    add("sconce_out", sconce);
    add("lever_up", || lever(1, RUBY));
    add("lever_down", || lever(-1, JADE));
    add("fountain", fountain);
}

fn sconce() -> Figure {
    let plate =
        polygon(&[(0, 150), (13, 136), (10, 106), (0, 90), (-10, 106), (-13, 136)]).extruded(3);
    let bracket = curve([v(0, 108, 2), v(0, 112, 26), v(0, 130, 22)], 3, 3)
        + rod(v(0, 136, 0), v(0, 134, 20), 3)
        + hoop(v(0, 132, 24), 7, 2.8);
    let prongs = curve([xy(5, 0), xy(15, 4), xy(15, 20)], 2.2, 1.5).around(Vec3::Y, 6)
        + hoop(xy(0, 11), 13, 2);
    Figure::of(IRON, plate + bracket + prongs.at(v(0, 148, 32)))
        .with(WOOD, limb(v(0, 102, 15), v(0, 152, 31), 3.5, 6))
        .with(Material::matt(0x40342e, 0x1c1618), egg(v(0, 160, 32), v(10, 11, 10)).rough(1, 5))
}

/// `throw` is 1 for up and -1 for down.
fn lever(throw: i32, knob: Material) -> Figure {
    let (pivot, tip) = (v(0, 128, 8), v(0, 128 + 52 * throw, 44));
    let slot = block(v(0, 128, 8), v(6, 31, 6), 2);
    let bolts = ball(v(16, 96, 7), 3.6).repeated(xy(0, 64), 2).mirrored();
    Figure::of(BRASS, block(xy(0, 128), v(25, 42, 7), 4) - slot)
        .with(SOOT, block(xy(0, 128), v(8, 33, 3), 0))
        .with(IRON, bolts + rod(v(-12, 128, 8), v(12, 128, 8), 8))
        .with(STEEL, limb(pivot, tip, 5, 4.2))
        .with(knob, ball(tip, 11.5))
}

fn fountain() -> Figure {
    let marble = Material::matt(0xe4e0d4, 0xb0b0b8).glossy(0.2).bumpy(0.3);
    let bowl = egg(xy(0, 78), v(60, 34, 44))
        .rippled(1.6, |p| wave(bearing(Vec2::new(p.x, p.z)), 20))
        .trimmed(|p| p.y - 78.0);
    let rim = hoop(Vec3::ZERO, 58, 5.5).stretched(v(1, 1, 0.74)).at(xy(0, 79));
    let basin = Figure::of(marble, bowl + rim).with(RUNNING_WATER, egg(xy(0, 79), v(55, 3, 40)));
    let tipped = basin.at(xy(0, -78)).turned(Vec3::X, 15).at(v(0, 76, 36));
    let stream = curve([v(0, 144, 12), v(0, 142, 42), v(0, 78, 42)], 5.5, 5).rough(0.9, 5)
        + hoop(v(0, 79, 42), 9, 2.6).rough(1.4, 4);
    (tipped + mask(marble).scaled(0.8).at(v(0, 164, 4)))
        .with(Material::matt(0x3c68a8, 0x2c4c88).glossy(0.5), arch(50, 60, 222).extruded(4))
        .with(
            marble,
            limb(v(0, 50, 26), v(0, 18, 26), 13, 17)
                + drum(v(0, 0, 26), 29, 12)
                + arch(50, 60, 222).shell(4).extruded(8),
        )
        .with(
            Material::matt(0x70c8e4, 0xd8f4fc).grained(3.0, 12.0, 3.0).glossy(1.2),
            stream.clone(),
        )
        .with(RUNNING_WATER, stream.grown(0.4).trimmed(|p| p.x.abs() - 3.0))
}
