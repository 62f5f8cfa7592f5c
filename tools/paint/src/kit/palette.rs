//! The 256 colours: black, then ramps whose darks lean cool, then the five ramps of [`Glow`].

use std::ops::Range;
use std::sync::LazyLock;

use glam::Vec3;

pub static PALETTE: LazyLock<Palette> = LazyLock::new(Palette::new);

/// How many steps each ramp has, and the sRGB colours that it passes through.
const RAMPS: &[(usize, &[u32])] = &[
    (1, &[0x000000, 0x000000]),
    (21, &[0x05050b, 0x1c1f2c, 0x414654, 0x727a8a, 0xb8c0d0]), // slate
    (25, &[0x0b0a0d, 0x2e2b31, 0x686461, 0xaca8a3, 0xfdfcf9]), // grey
    (24, &[0x130e12, 0x3a2e2c, 0x74604e, 0xb29a7a, 0xf0e2bc]), // bone
    (22, &[0x180d0b, 0x40291c, 0x745030, 0xab8050, 0xe6c088]), // earth
    (15, &[0x220b0a, 0x582414, 0x9a4c22, 0xe89450]),           // rust
    (12, &[0x24060e, 0x6a121c, 0xbc2426, 0xfc6450]),           // red
    (13, &[0x34220a, 0x845c1a, 0xd0a030, 0xffe468]),           // gold
    (21, &[0x080f12, 0x212f31, 0x455a55, 0x758c80, 0xb8ccb4]), // sage
    (17, &[0x04161e, 0x183e40, 0x38706a, 0x5ca89a, 0x78ecec]), // teal
    (14, &[0x0c160e, 0x28381c, 0x52682c, 0xa0b058]),           // moss
    (8, &[0x08280f, 0x16682c, 0x34a844, 0x70e468]),            // green
    (10, &[0x0a1030, 0x1c3480, 0x3464d4, 0x80b4fc]),           // blue
    (10, &[0x1c0a2a, 0x4a1e68, 0x843cac, 0xcc84ec]),           // violet
    (11, &[0x1a121e, 0x402c44, 0x70506c, 0xac7c84, 0xecb8a8]), // plum to flesh
    (8, &[0x153c4c, 0x194858, 0x1c5060, 0x266274, 0x488ea4, 0x32748a, 0x205868, 0x174252]), // water
    (8, &[0x24348c, 0x3c78e4, 0x84c8ff, 0xf4fcff]),            // magic
    (8, &[0x0c4c48, 0x14947c, 0x4ce0a8, 0xd4ffe0]),            // fungus
    (16, &[0x480c08, 0xa82408, 0xf46c10, 0xffc038, 0xfffad0]), // fire
    (8, &[0xb82c08, 0xd04408, 0xe8600c, 0xf88818, 0xffb830, 0xf47814, 0xdc500a, 0xc43608]), // lava
];

/// Steps of [`RAMPS`], counted through them all, that their neighbours can stand in for. Leaving
/// them out makes room for water and lava.
const LEFT_OUT: [usize; 16] =
    [2, 48, 134, 150, 152, 165, 167, 169, 249, 251, 253, 255, 257, 259, 261, 262];

const LIT: Range<usize> = 0..216;

/// Hue matters more than lightness when a colour has to be rounded.
const OKLAB_WEIGHTS: Vec3 = Vec3::new(1.0, 1.4, 1.4);

/// A ramp that no colour is rounded to. All but water ignore the dark.
#[derive(Clone, Copy, PartialEq)]
pub enum Glow {
    Water,
    Magic,
    Fungus,
    Fire,
    Lava,
}

impl Glow {
    /// In the order of the palette.
    pub const ALL: [Self; 5] = [Self::Water, Self::Magic, Self::Fungus, Self::Fire, Self::Lava];
    const STEPS: u8 = 8;

    /// Water and lava are loops, around which the engine moves their colours.
    pub fn flows(self) -> bool {
        matches!(self, Self::Water | Self::Lava)
    }

    /// `heat` runs from 0, the dimmest, to 1. In a ramp that flows it counts waves instead, and
    /// they travel toward where it is greater.
    pub fn index(self, heat: f32) -> u8 {
        let along = if self.flows() { heat.rem_euclid(1.0) } else { heat };
        let step = ((along * f32::from(Self::STEPS)) as u8).min(Self::STEPS - 1);
        LIT.end as u8 + self as u8 * Self::STEPS + step
    }
}

pub struct Palette {
    srgb: Vec<[u8; 3]>,
    weighted: Vec<Vec3>,
}

impl Palette {
    fn new() -> Self {
        let ramps = RAMPS
            .iter()
            .flat_map(|&(steps, keys)| (0..steps).map(move |step| along(keys, step, steps)));
        let kept = ramps.enumerate().filter(|(step, _)| !LEFT_OUT.contains(step));
        let srgb: Vec<_> = kept.map(|(_, colour)| colour).collect();
        let weighted =
            srgb.iter().map(|&colour| to_oklab(linear(colour)) * OKLAB_WEIGHTS).collect();
        Self { srgb, weighted }
    }

    pub fn srgb(&self, index: u8) -> [u8; 3] {
        self.srgb[usize::from(index)]
    }

    pub fn linear(&self, index: u8) -> Vec3 {
        linear(self.srgb(index))
    }

    /// The lit colour closest to a linear one.
    pub fn nearest(&self, colour: Vec3) -> u8 {
        let wanted = to_oklab(colour.clamp(Vec3::ZERO, Vec3::ONE)) * OKLAB_WEIGHTS;
        // The bits of a non-negative float sort as the float does.
        LIT.min_by_key(|&index| self.weighted[index].distance_squared(wanted).to_bits())
            .unwrap_or(0) as u8
    }
}

/// The linear colour of an sRGB code such as `0xff8000`.
pub fn rgb(code: u32) -> Vec3 {
    let [_, red, green, blue] = code.to_be_bytes();
    linear([red, green, blue])
}

fn linear(srgb: [u8; 3]) -> Vec3 {
    static CURVE: LazyLock<[f32; 256]> = LazyLock::new(|| {
        std::array::from_fn(|level| match level as f32 / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            light => libm::powf((light + 0.055) / 1.055, 2.4),
        })
    });
    srgb.map(|level| CURVE[usize::from(level)]).into()
}

/// Written out because the `oklab` crate takes the platform's cube root, whose last bit varies.
fn to_oklab(colour: Vec3) -> Vec3 {
    let transform = |rows: [[f32; 3]; 3], by: Vec3| Vec3::from(rows.map(|row| by.dot(row.into())));
    let cones = [
        [0.412_221, 0.536_333, 0.051_446],
        [0.211_903, 0.680_7, 0.107_397],
        [0.088_302, 0.281_719, 0.629_979],
    ];
    let axes = [
        [0.210_454, 0.793_618, -0.004_072],
        [1.977_998, -2.428_592, 0.450_594],
        [0.025_904, 0.782_772, -0.808_676],
    ];
    transform(axes, transform(cones, colour).map(libm::cbrtf))
}

fn along(keys: &[u32], step: usize, steps: usize) -> [u8; 3] {
    let position = (step * (keys.len() - 1)) as f32 / (steps - 1).max(1) as f32;
    let before = (position as usize).min(keys.len() - 2);
    let colour =
        to_oklab(rgb(keys[before])).lerp(to_oklab(rgb(keys[before + 1])), position - before as f32);
    oklab::oklab_to_srgb(oklab::Oklab { l: colour.x, a: colour.y, b: colour.z }).into()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn there_are_256_distinct_colours_from_black() {
        assert_eq!((PALETTE.srgb.len(), BTreeSet::from_iter(&PALETTE.srgb).len()), (256, 256));
        assert_eq!(PALETTE.srgb(0), [0, 0, 0]);
    }

    #[test]
    fn lit_colours_round_to_themselves_and_nothing_rounds_to_a_glow() {
        for index in 0..=255 {
            let rounded = PALETTE.nearest(PALETTE.linear(index));
            assert!(if LIT.contains(&index.into()) {
                rounded == index
            } else {
                LIT.contains(&rounded.into())
            });
        }
    }
}
