//! Colour spaces. Mixing is done in linear light, and comparing in Oklab.
//!
//! Only exactly rounded arithmetic and `libm` are used, so pictures are the same on every machine.

use std::sync::LazyLock;

use glam::{Mat3A, Vec3A};

/// Red, green and blue as a file or a screen holds them.
pub type Rgb = [u8; 3];
/// Red, green and blue in proportion to the light, from 0 to 1.
pub type Linear = Vec3A;

/// The light of each sRGB value, from 0 to 1.
pub fn to_linear() -> &'static [f32; 256] {
    static TABLE: LazyLock<[f32; 256]> = LazyLock::new(|| {
        std::array::from_fn(|value| match value as f32 / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            light => libm::powf((light + 0.055) / 1.055, 2.4),
        })
    });
    &TABLE
}

pub(super) fn linear(colour: Rgb) -> Linear {
    Linear::from_array(colour.map(|value| to_linear()[value as usize]))
}

/// The sRGB colour that is nearest in each channel.
pub(super) fn from_linear(colour: Linear) -> Rgb {
    let table = to_linear();
    colour.to_array().map(|light| {
        let above = table.partition_point(|&it| it < light).clamp(1, 255);
        (above - usize::from(light - table[above - 1] < table[above] - light)) as u8
    })
}

/// Lightness, green to red, and blue to yellow, in which equal distances look equal.
pub(super) fn oklab(colour: Linear) -> Vec3A {
    const TO_CONES: Mat3A = Mat3A::from_cols_array_2d(&[
        [0.412_221_46, 0.211_903_5, 0.088_302_46],
        [0.536_332_55, 0.680_699_5, 0.281_718_85],
        [0.051_445_995, 0.107_396_96, 0.629_978_7],
    ]);
    const TO_LAB: Mat3A = Mat3A::from_cols_array_2d(&[
        [0.210_454_26, 1.977_998_5, 0.025_904_037],
        [0.793_617_8, -2.428_592_2, 0.782_771_77],
        [-0.004_072_047, 0.450_593_7, -0.808_675_77],
    ]);
    TO_LAB * cube_roots(TO_CONES * colour)
}

/// A first guess from the bits of each float, then two of Halley's steps on all three at once.
fn cube_roots(values: Vec3A) -> Vec3A {
    let values = values.max(Vec3A::splat(1e-12));
    let mut roots = values.map(|value| f32::from_bits(value.to_bits() / 3 + 0x2a51_19f2));
    for _ in 0..2 {
        let cubes = roots * roots * roots;
        roots *= (cubes + values + values) / (cubes + cubes + values);
    }
    roots
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn oklab_matches_its_published_values() {
        for (colour, expected) in [
            ([255; 3], [1.0, 0.0, 0.0]),
            ([255, 0, 0], [0.627_96, 0.224_86, 0.125_85]),
            ([0; 3], [0.0; 3]),
        ] {
            assert!(oklab(linear(colour)).abs_diff_eq(expected.into(), 2e-4), "{colour:?}");
        }
    }
}
