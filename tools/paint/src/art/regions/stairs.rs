//! A staircase painted in perspective inside an opening.

use crate::kit::*;

const RECESS: u8 = 64;
/// Much nearer than the party ever stands: from further off, steps that go down would be hidden.
const EYE: Vec3 = Vec3::new(0.0, 170.0, -135.0);
const TREAD: i32 = 27;
const LENGTH: i32 = 22 * TREAD;
const HANDRAIL_HEIGHT: f32 = 108.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Flight {
    Down,
    Up,
}

/// A passage whose floor and vault both move by one step with each tread. Its z runs inward.
pub struct Stairwell {
    pub flight: Flight,
    pub opening: Shape,
    /// A plain wall, for its sides.
    pub lining: Picture,
    pub step: Material,
}

impl Stairwell {
    pub fn behind(&self, portal: Surface) -> Picture {
        let mut picture = portal.pierce(&self.opening, RECESS).lit();
        picture.texels.edit(|p, texel| {
            if *texel == Texel::Clear {
                *texel = self.seen_through(p);
            }
        });
        picture
    }

    fn rise(&self) -> f32 {
        match self.flight {
            Flight::Down => -20.5,
            Flight::Up => 21.0,
        }
    }

    fn seen_through(&self, p: Vec2) -> Texel {
        let sight = (p.extend(0.0) - EYE) / -EYE.z;
        let struck = (0..LENGTH).find_map(|z| self.colour_at(p.extend(0.0) + sight * z.real(), z));
        struck.map_or(Texel::Glowing(Glow::Fire, 0.2 + 0.5 * fade(p.y, 100, 50)), Texel::Lit)
    }

    /// `None` in the open air.
    fn colour_at(&self, p: Vec3, z: i32) -> Option<Vec3> {
        let (stair, along) = (z / TREAD, (z % TREAD).real() / TREAD.real());
        let section = Vec2::new(p.x, p.y - self.rise() * stair.real());
        let faces_us = along == 0.0;
        let stone = self.step.albedo(p) * 1.15;
        let off_rail =
            Vec2::new(p.x.abs() - 68.0, p.y - HANDRAIL_HEIGHT - self.rise() * p.z / TREAD.real());
        let colour = if off_rail.length() < 4.5 {
            rgb(0xe0a858) * (0.2 + fade(off_rail.y, -2, 4))
        } else if section.y < 0.0 {
            let shade = match (self.flight, faces_us) {
                (Flight::Up, true) => {
                    0.1 + 0.28 * fade(section.y, -3, -16) + 1.2 * fade(section.y, -5, -3)
                }
                (Flight::Up, false) => 1.2,
                (Flight::Down, _) if stair == 0 => 0.6 + 0.5 * fade(along, 0.7, 0.9),
                (Flight::Down, _) => 0.04 + 1.7 * fade(along, 0.84, 0.92),
            };
            stone * shade * (0.45 + 0.55 * fade(p.x.abs(), 76, 50))
        } else if self.opening.inset(section) >= 0.0 {
            return None;
        } else if faces_us {
            stone * (0.12 + 0.4 * fade(self.opening.inset(section), -9, -1))
        } else {
            let lining = match self.lining.at(Vec2::new(p.z % 280.0 - 140.0, p.y.rem_euclid(240.0)))
            {
                Texel::Lit(colour) => colour,
                _ => Vec3::ZERO,
            };
            lining * (0.1 + 0.36 * fade(section.y, 185, 110))
        };
        Some(colour * self.light(p.z / TREAD.real()))
    }

    /// Torchlight gives way to embers below and to a cold gleam above.
    fn light(&self, stairs_in: f32) -> Vec3 {
        match self.flight {
            Flight::Down => {
                power(fade(stairs_in, 9, 0), 2.2)
                    + rgb(0xff8838) * 1.3 * power(fade(stairs_in, 5, 20), 1.4)
            }
            Flight::Up => Vec3::ONE.lerp(rgb(0xc0d8ff) * 2.2, fade(stairs_in, 3, 14)),
        }
    }
}
