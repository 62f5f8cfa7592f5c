//! Portraits. The head is a model, and the eyes and mouth are drawn over it pixel by pixel.

mod anatomy;
mod bust;
mod knights;
mod mages;
mod priests;
mod scouts;

use anatomy::{IVORY, RAVEN};
use bust::{Bust, Ramp, SIDE};

use super::pixels::*;
use crate::catalogue::Catalogue;
use crate::kit::*;

const SMALL: i32 = 28;
const LARGE: i32 = 56;
/// Turning a head this far moves its features by one pixel of the small portrait.
const TURN: f32 = 8.0;

struct Portrait {
    bust: Bust,
    /// -1, 0 or 1: the way that the head is turned.
    facing: i32,
    backdrop: [u32; 3],
    skin: Ramp,
    brows: u32,
    iris: u32,
    lips: u32,
    /// The middle of the face from brow to mouth, 16 wide, with the eyes in the fifth
    /// row. Digits are steps of the skin's ramp; `h`, `i` and `l` are brows, iris and lips.
    small: &'static str,
    /// The same at twice the size.
    large: &'static str,
}

type Sitter = fn() -> Portrait;

pub fn list(catalogue: &mut Catalogue) {
    let heroes: [(&str, Sitter); 8] = [
        ("brannoc", knights::brannoc),
        ("hedda", knights::hedda),
        ("ysolde", scouts::ysolde),
        ("tamsk", scouts::tamsk),
        ("oren", mages::oren),
        ("zofie", mages::zofie),
        ("maeve", priests::maeve),
        ("idris", priests::idris),
    ];
    for (name, portrait) in heroes {
        catalogue.add(format!("heroes/{name}"), move |_| portrait().painted(SMALL));
        catalogue.add(format!("heroes/{name}_large"), move |_| portrait().painted(LARGE));
    }
    catalogue
        .add("heroes/dead", |_| framed(skull().painted(SMALL), &[0x05050b, 0x24060e, 0x3c0a14]));
}

impl Portrait {
    fn painted(self, pixels: i32) -> Picture {
        let features = drawing_in(
            if pixels == SMALL { self.small } else { self.large },
            |letter| match letter {
                '0'..='5' => lit(self.skin[letter as usize - '0' as usize]),
                'h' => lit(self.brows),
                'i' => lit(self.iris),
                'l' => lit(self.lips),
                'W' => lit(0xc4c0bc),
                _ => ink(letter),
            },
        );
        let (zoom, size) = (pixels / SMALL, features.texels.area().size);
        let head = self.bust.turned(TURN * self.facing.real()).painted(pixels);
        framed(
            head.stamped(&features, (self.facing * zoom - size.x / 2, 4 * zoom - size.y)),
            &self.backdrop,
        )
    }
}

fn framed(head: Picture, backdrop: &[u32; 3]) -> Picture {
    let area = head.texels.area();
    let scale = (SIDE / area.size.x).real();
    let wall = Picture::from_fn(area, |p| {
        dithered(backdrop, fade((p * scale).distance(Vec2::new(16.0, -14.0)), 100, 30), p)
    });
    wall.stamped(&head.edged(lit(BLACK)), (0, 0))
}

fn skull() -> Bust {
    let face = ball(v(23, -12, 14), 11).mirrored() + egg(v(0, -19, 17), v(20, 12, 16));
    let nose = limb(v(0, -8, 33), v(0, -15, 33), 2, 5);
    let hollows = egg(v(15, 2, 29), v(12, 11, 16)).mirrored() + nose.clone();
    let teeth =
        (rod(v(4, -28, 30), v(4, -32, 30), 3) + rod(v(12, -27, 26), v(12, -32, 26), 3)).mirrored();
    let jaw = strand(&[v(26, -20, 0), v(20, -40, 14), v(0, -45, 26)], 4, 6).mirrored();
    let crack = strand(&[v(12, 46, 15), v(7, 34, 27), v(13, 26, 29), v(9, 18, 32)], 2.4, 1.6);
    Bust::default()
        .with(IVORY, (egg(xy(0, 15), v(35, 34, 33)).blend(face, 7) - hollows) + teeth + jaw)
        .with(RAVEN, crack + nose.at(v(0, 0, -4)).grown(1) + egg(v(0, -32, 8), v(20, 10, 12)))
        .with(&[0; 6], egg(v(15, 2, 15), v(13, 12, 6)).mirrored())
}
