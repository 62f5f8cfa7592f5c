//! The creatures. Each is a function from a pose to a figure, pictured from three sides.

mod biped;
mod caves;
mod cistern;
mod crypt;
mod forge;
mod parts;
mod rig;

use std::ops::Range;

use emberdeep::{grid::Turn, view::Posture};

use crate::catalogue::Catalogue;
use crate::kit::{Camera, Figure, Picture};

/// A side view stops short of a profile, so that both eyes and all the limbs show.
const FACINGS: [(Turn, f32); 3] = [(Turn::Around, 0.0), (Turn::Left, -70.0), (Turn::Ahead, 180.0)];
/// The yaws from which a lunge is at its longest.
const LONGEST_VIEWS: Range<f32> = -90.0..-50.0;
const TALLEST: i32 = 238;

#[derive(Clone, Copy)]
struct Monster {
    name: &'static str,
    model: fn(Posture) -> Figure,
    widest: i32,
    /// How far above the level it is seen from, in degrees.
    tilt: f32,
}

impl Monster {
    const fn new(name: &'static str, model: fn(Posture) -> Figure) -> Self {
        Self { name, model, widest: 286, tilt: 2.0 }
    }

    /// Narrow enough for four to share a cell.
    const fn in_packs(self) -> Self {
        Self { widest: 134, ..self }
    }

    /// Looked down on, because it keeps near the floor.
    const fn low(self) -> Self {
        Self { tilt: 14.0, ..self }
    }

    /// A pose that would overflow the canvas is turned toward the viewer, and then shrunk.
    fn sprite(self, pose: Posture, yaw: f32) -> Picture {
        let figure = (self.model)(pose);
        let tilt = if pose == Posture::Death { 14.0 } else { self.tilt };
        let mut camera = Camera { yaw, tilt, zoom: 1.0 };
        loop {
            let sprite = figure.seen_by(camera).outlined(2).cropped();
            let size = sprite.texels.area().size.as_vec2();
            let room = (self.widest as f32 / size.x).min(TALLEST as f32 / size.y);
            if room >= 1.0 {
                return sprite;
            }
            if sprite.texels.area().size.x > self.widest && LONGEST_VIEWS.contains(&camera.yaw) {
                camera.yaw += 12.0;
                continue;
            }
            camera.zoom *= room - 0.01;
        }
    }
}

pub fn list(catalogue: &mut Catalogue) {
    for monster in [crypt::MONSTERS, cistern::MONSTERS, caves::MONSTERS, forge::MONSTERS].concat() {
        for (facing, yaw) in FACINGS {
            for pose in Posture::ALL {
                let name = pose.picture(&monster.name.into(), facing);
                catalogue.add(name, move |_| monster.sprite(pose, yaw));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::{ball, material::BONE, xy};

    #[test]
    fn an_oversized_pose_is_brought_within_the_canvas() {
        let giant = Monster::new("giant", |_| Figure::of(BONE, ball(xy(30, 90), 90))).in_packs();
        for (_, yaw) in FACINGS {
            assert!(giant.sprite(Posture::Idle, yaw).texels.area().size.x <= giant.widest);
        }
    }

    #[test]
    fn a_flier_keeps_the_air_beneath_it_and_its_anchor() {
        let flier = Monster::new("flier", |_| Figure::of(BONE, ball(xy(30, 100), 10)));
        let area = flier.sprite(Posture::Idle, 0.0).texels.area();
        assert_eq!((area.corner.x * 2, area.corner.y), (-area.size.x, 0));
    }
}
