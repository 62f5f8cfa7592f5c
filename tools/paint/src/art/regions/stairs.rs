//! A staircase painted in perspective inside an opening.

use crate::kit::*;

const RECESS: u8 = 72;
const STEPS: f32 = 14.0;
/// How much smaller the passage looks with each step.
const CONVERGENCE: f32 = 0.115;

#[derive(Clone, Copy, PartialEq)]
pub enum Flight {
    Down,
    Up,
}

/// The passage is lined with `lining`, a plain wall.
pub fn stairs(
    portal: Surface,
    lining: &Picture,
    opening: &Shape,
    step: Material,
    flight: Flight,
) -> Picture {
    let mut picture = portal.pierce(opening, RECESS).lit();
    picture.texels.edit(|p, texel| {
        if *texel == Texel::Clear {
            *texel = look_in(p, lining, opening, step, flight);
        }
    });
    picture
}

fn look_in(p: Vec2, lining: &Picture, opening: &Shape, step: Material, flight: Flight) -> Texel {
    let vanishing_point = Vec2::new(0.0, if flight == Flight::Up { 262.0 } else { 74.0 });
    // Where the line of sight crosses the passage's cross-section, so many steps in.
    let crossing =
        |steps: f32| vanishing_point + (p - vanishing_point) * (1.0 + CONVERGENCE * steps);
    let mut distances = (0..(STEPS * 30.0) as i32).map(|tick| tick.real() / 30.0);
    let Some(steps) =
        distances.find(|&steps| crossing(steps).y < 0.0 || opening.inset(crossing(steps)) < 0.0)
    else {
        return match flight {
            Flight::Down => {
                Texel::Glowing(Glow::Fire, 0.5 * power(fade(crossing(STEPS).y, 210, 0), 2.0))
            }
            Flight::Up => Texel::Lit(rgb(0xb4c0d4)),
        };
    };
    let (hit, within) = (crossing(steps), steps.fract());
    let colour = if hit.y < 0.0 {
        let profile = match flight {
            Flight::Up if within < 0.62 => 0.42 - 0.34 * fade(within, 0.3, 0.62),
            Flight::Up => 1.35 - 0.6 * fade(within, 0.7, 1),
            Flight::Down => 0.06 + 1.1 * fade(within, 0.15, 0.85),
        };
        step.albedo(v(hit.x, steps * 14.0, steps.floor() * 30.0))
            * profile
            * (0.4 + 0.6 * fade(hit.x.abs(), 76, 45))
    } else {
        let rib = if steps % 2.0 < 0.3 { 0.3 } else { 0.62 };
        match *lining.texels.at(Vec2::new((steps * 38.0) % 280.0 - 140.0, hit.y)) {
            Texel::Lit(colour) => colour * rib * (0.35 + 0.65 * fade(hit.y, 205, 120)),
            glowing => return glowing,
        }
    };
    let light = match flight {
        Flight::Down => {
            Vec3::splat(power(fade(steps, 11, 0), 2.2))
                + rgb(0xff6820) * 1.3 * power(fade(steps, 5, STEPS), 2.0)
        }
        Flight::Up => Vec3::ONE.lerp(rgb(0xc8dcff) * 1.3, fade(steps, 2, 10)),
    };
    Texel::Lit(colour * light)
}
