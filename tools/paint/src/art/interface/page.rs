//! The parchment of the automap.

use super::{SCREEN, rectangle};
use crate::kit::*;

pub fn page(seed: Seed) -> Picture {
    let sheet = rectangle([1, 1, 318, 198]);
    Picture::from_fn(SCREEN, |p| {
        let noise = |size: f32| seed.clouds(p.extend(size) / size);
        let inset = sheet.inset(p) + noise(9.0) * 1.3 - 0.5;
        let fold = fade((p.x - 160.0).abs().min((p.y - 100.0).abs()), 2, 0) * 0.07;
        let paper = rgb(0xe4d4ac) * (1.0 + 0.045 * noise(40.0) + 0.035 * noise(3.0) - fold);
        let scorched = rgb(0x58341c)
            .lerp(rgb(0xc8a46c), fade(inset, 0, 4))
            .lerp(paper, fade(inset + noise(20.0) * 3.0, 3, 11));
        Texel::Lit(if inset < 0.0 { rgb(0x100d10) } else { scorched })
    })
}
