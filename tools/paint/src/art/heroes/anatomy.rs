//! Heads, hair and hoods, and the ramps that they are painted in. The eyes are at y = 2.

use super::bust::Ramp;
use crate::kit::*;

pub const RUDDY: Ramp = &[0x40180e, 0x7c4828, 0xab7848, 0xd0a070, 0xe6c088, 0xf0e2bc];
pub const FAIR: Ramp = &[0x684630, 0xab8050, 0xc8a068, 0xe6c088, 0xe6c088, 0xf0e2bc];
pub const WEATHERED: Ramp = &[0x40291c, 0x684630, 0x946c44, 0xb88c5c, 0xd4ac78, 0xe6c088];
pub const OLIVE: Ramp = &[0x38200e, 0x6c4024, 0x9c6434, 0xbc8850, 0xd8a868, 0xf0d0a0];
pub const PALE: Ramp = &[0x402c44, 0x886078, 0xbc8c8c, 0xd8a49c, 0xecb8a8, 0xecb8a8];
pub const BROWN: Ramp = &[0x220b0a, 0x4c2414, 0x6c4024, 0x8c5c34, 0xab7848, 0xc89c64];
pub const DARK: Ramp = &[0x180d0b, 0x38180e, 0x582414, 0x74341a, 0x8e4420, 0xb8642e];
pub const GINGER: Ramp = &[0x220b0a, 0x582414, 0x8c2c10, 0xa83c1c, 0xc45c28, 0xe89450];
pub const BLONDE: Ramp = &[0x4c340e, 0x845c1a, 0xb08424, 0xd0a030, 0xf0cc50, 0xffe468];
pub const GREY: Ramp = &[0x2e2b31, 0x504c50, 0x787470, 0x9c9894, 0xc4c0bc, 0xe8e6e2];
pub const WHITE: Ramp = &[0x414654, 0x727a8a, 0xa0a8b8, 0xc8c8c8, 0xe8e6e2, 0xfdfcf9];
pub const RAVEN: Ramp = &[0x000000, 0x05050b, 0x11121b, 0x1c1f2c, 0x2c3040, 0x565c78];
pub const STEEL: Ramp = &[0x1c1f2c, 0x383c4a, 0x565c6c, 0x7c8494, 0xb0b8c8, 0xfdfcf9];
pub const MAIL: Ramp = &[0x11121b, 0x282c3a, 0x414654, 0x5c6474, 0x848c9c, 0xb8c0d0];
pub const GOLD: Ramp = &[0x34220a, 0x6c4814, 0x9c7020, 0xd0a030, 0xf0cc50, 0xffe468];
pub const GREEN: Ramp = &[0x08280f, 0x0c401a, 0x16682c, 0x248838, 0x34a844, 0x54c858];
pub const BLUE: Ramp = &[0x0a1030, 0x14205c, 0x1c3480, 0x284ca8, 0x3464d4, 0x6498f0];
pub const VIOLET: Ramp = &[0x1c0a2a, 0x34144c, 0x4a1e68, 0x682c88, 0x843cac, 0xcc84ec];
pub const RED: Ramp = &[0x24060e, 0x4c0c16, 0x781420, 0xa01c24, 0xc82c2c, 0xec5040];
pub const CHARCOAL: Ramp = &[0x05050b, 0x0e1416, 0x182426, 0x263434, 0x364846, 0x546860];
pub const LEATHER: Ramp = &[0x180d0b, 0x2c1a14, 0x40291c, 0x5c3c24, 0x745030, 0x946c44];
pub const IVORY: Ramp = &[0x241c1c, 0x54443c, 0x8c7860, 0xb29a7a, 0xd4c09c, 0xf0e2bc];

/// Half widths, but for `chin`, which is the height of its tip.
pub struct Skull {
    pub temples: i32,
    pub jaw: i32,
    pub chin: i32,
    pub cheeks: i32,
    pub nose: i32,
    pub neck: i32,
}

impl Skull {
    pub fn head(&self) -> Shape {
        let (nose, cheek) = (self.nose.real(), self.temples - self.cheeks - 4);
        let cranium = egg(xy(0, 12), v(self.temples, 34, 31));
        let jaw = egg(v(0, self.chin + 27, 5), v(self.jaw, 26, 25));
        let chin = egg(v(0, self.chin + 7, 19), v(self.jaw / 3 + 1, 7, 8));
        let cheeks = ball(v(cheek, -10, 25 - self.cheeks), self.cheeks).mirrored();
        let sockets = egg(v(14, 3, 33), v(11, 7, 6)).mirrored();
        let face = cranium.blend(jaw, 8).blend(chin, 6).blend(cheeks, 6);
        let bridge = limb(v(0, 5, 28), v(0, -11, 31.0 + nose * 0.6), 2.4, nose * 0.8);
        let nostrils = ball(v(nose * 0.8, -13, 31), nose * 0.6).mirrored();
        face.rippled(-2.5, move |p| fade(sockets.distance(p), 5, -4)).blend(bridge + nostrils, 3)
            + rod(v(0, -20, -4), v(0, -60, -4), self.neck)
    }

    pub fn ears(&self) -> Shape {
        (egg(v(self.temples + 1, -2, 2), v(6, 10, 5)) - ball(v(self.temples + 3, -2, 8), 4))
            .mirrored()
    }
}

pub fn shoulders(half_width: i32) -> Shape {
    egg(v(0, -66, -4), v(half_width, 26, 30))
}

/// Combs a shape into locks that spread from `parting`.
pub fn combed(hair: Shape, parting: Vec3, degrees_apart: i32) -> Shape {
    hair.rippled(0.8, move |p| wave(bearing((p - parting).truncate()), degrees_apart))
}

/// Cuts an oval for the face out of the front of hair or a hood.
pub fn opened(covering: Shape, centre: Vec3, half_width: i32, half_height: i32) -> Shape {
    covering - egg(centre.with_z(30.0), v(half_width, half_height, 60))
}

pub fn braid(from: Vec3, to: Vec3, radius: f32) -> Shape {
    let knots = (from.distance(to) / radius) as i32;
    let knot = |index: i32| {
        let swing = radius * if index % 2 == 0 { 0.4 } else { -0.4 };
        ball(from.lerp(to, index.real() / knots.real()) + xy(swing, 0), radius * 0.85)
    };
    (0..=knots).map(knot).sum()
}
