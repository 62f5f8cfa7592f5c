//! Skies, ranges and small travellers, for the pictures that fill the screen.

use glam::vec2;

use crate::art::pixels::*;
use crate::kit::*;

/// Noise with sharp crests, from about -1 to 1.
pub fn crags(seed: Seed, p: Vec2) -> f32 {
    let crest = |scale: f32| (0.4 - seed.noise((p * scale).extend(scale)).abs()) / scale;
    1.3 * [1.0, 2.1, 4.4, 9.0].map(crest).iter().sum::<f32>()
}

/// Lays a far range over `picture`. Its crests rise about `relief` above `base`, and its foot is
/// lost in haze, which is the last colour of `ramp`.
pub fn range(picture: Picture, seed: Seed, base: f32, relief: f32, ramp: &[u32]) -> Picture {
    picture.recoloured(|p, texel| {
        let below = base + relief * crags(seed, vec2(p.x / 75.0, 0.0)) - p.y;
        if below < 0.0 {
            return texel;
        }
        let ground = |x: f32| crags(seed, vec2(x / 75.0, below / 110.0));
        let slope = (ground(p.x + 1.0) - ground(p.x - 1.0)) * 5.0;
        let haze = fade(p.y, base, base - 26.0);
        dithered(ramp, (0.25 + slope.clamp(-0.25, 0.3)) * (1.0 - haze) + haze, p)
    })
}

pub fn pine(seed: Seed, foot: Vec3, height: f32) -> Shape {
    let tiers = height.sqrt() * 1.3;
    Shape::new(foot - v(height, 9, 1), foot + v(height, height, 1), move |p| {
        let (out, down) = ((p.x - foot.x).abs(), 1.0 - (p.y - foot.y) / height);
        let tier = (down * tiers - out * 0.06).rem_euclid(1.0);
        let reach = height * 0.24 * down * (0.5 + 0.5 * tier + 0.22 * seed.noise(p / 2.0));
        (out - if down > 0.92 { 1.0 + height / 50.0 } else { reach + 0.5 }).max(-down)
    })
}

/// The knight, the scout, the mage and the priest, from behind.
pub fn travellers() -> [Picture; 4] {
    [KNIGHT, SCOUT, MAGE, PRIEST].map(drawing)
}

const KNIGHT: &str = "
    .......+.
    ......+*F
    ...43..F.
    ..3344.t.
    ..2233.t.
    .23333.T.
    3421233T.
    43y123...
    332122...
    .21122...
    ..1.12...
    ..1..2...
    ..1..2...
    .11..12..";

const SCOUT: &str = "
    t..yY..
    .tyyYs.
    t.yyy..
    teeggg.
    teeegg.
    teeeggs
    .teegg.
    ..eeeg.
    ..d.t..
    ..d..t.
    .dd..t.";

const MAGE: &str = "
    ..n....I
    ..nb...t
    ..nbb..t
    .nnbbb.t
    ..4wC..t
    .nnbbb.t
    .nnnbbbs
    .nnnbb.t
    .nnnbb.t
    nnnnbb.t
    nnnnbb.t
    nnnnbbbt
    .k..d..t";

const PRIEST: &str = "
    ..mr..
    .mrrR.
    .mrrR.
    .mmrr.
    mmmrrR
    mmyrrR
    mmmrrs
    mmmrr.
    mmmrr.
    mmmrrr
    .k..d.";
