//! Brushes for pictures that are shown pixel for pixel: drawings, dither and crisp shrinking.

use glam::{IVec2, ivec2, vec2};

use crate::kit::*;

pub const BLACK: u32 = 0x100d12;

/// The ink that a letter of a drawing stands for. Capitals are the brighter of a pair.
pub fn ink(letter: char) -> Texel {
    lit(match letter {
        '.' => return Texel::Clear,
        'f' => return Texel::Glowing(Glow::Fire, 0.3),
        'F' => return Texel::Glowing(Glow::Fire, 0.55),
        '+' => return Texel::Glowing(Glow::Fire, 0.78),
        '*' => return Texel::Glowing(Glow::Fire, 1.0),
        'i' => return Texel::Glowing(Glow::Magic, 0.55),
        'I' => return Texel::Glowing(Glow::Magic, 0.8),
        'j' => return Texel::Glowing(Glow::Fungus, 0.4),
        'J' => return Texel::Glowing(Glow::Fungus, 0.7),
        'k' => BLACK,
        '1' => 0x303442,
        '2' => 0x565c6c,
        '3' => 0x848c9c,
        '4' => 0xb8c0d0,
        'w' => 0xfdfcf9,
        'm' => 0x6a121c,
        'r' => 0xbc2426,
        'R' => 0xfc6450,
        'o' => 0x845c1a,
        'y' => 0xd0a030,
        'Y' => 0xffe468,
        'e' => 0x16682c,
        'g' => 0x34a844,
        'G' => 0x70e468,
        'n' => 0x1c3480,
        'b' => 0x3464d4,
        'B' => 0x80b4fc,
        'u' => 0x4a1e68,
        'v' => 0x843cac,
        'V' => 0xcc84ec,
        'd' => 0x40291c,
        't' => 0x805834,
        'T' => 0xb88c58,
        'c' => 0xb29a7a,
        'C' => 0xf0e2bc,
        's' => 0xd08048,
        'S' => 0xecb8a8,
        _ => panic!("no ink is called {letter}"),
    })
}

pub fn lit(colour: u32) -> Texel {
    Texel::Lit(rgb(colour))
}

pub fn blank(area: Area) -> Picture {
    Picture::from_fn(area, |_| Texel::Clear)
}

/// Rows of letters, parted by white space, from the top down. The lower left corner is the origin.
pub fn drawing(rows: &str) -> Picture {
    drawing_in(rows, ink)
}

pub fn drawing_in(rows: &str, ink: impl Fn(char) -> Texel) -> Picture {
    let rows: Vec<_> = rows.split_whitespace().rev().map(str::as_bytes).collect();
    let width = rows[0].len();
    let ragged = rows.iter().find(|row| row.len() != width).map(|row| String::from_utf8_lossy(row));
    assert_eq!(ragged, None, "every row must be {width} wide");
    Picture::from_fn(Area::new(0, 0, width as i32, rows.len() as i32), |p| {
        ink(rows[p.y as usize][p.x as usize].into())
    })
}

/// The ordered-dither threshold at `p`, from 0 to 1.
pub fn threshold(p: Vec2) -> f32 {
    const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
    let cell = p.floor().as_ivec2() & 3;
    (f32::from(BAYER[cell.y as usize][cell.x as usize]) + 0.5) / 16.0
}

/// The colour of `ramp` at a `level` from 0 to 1.
pub fn banded(ramp: &[u32], level: f32) -> Texel {
    lit(ramp[((level * ramp.len() as f32) as usize).min(ramp.len() - 1)])
}

pub fn dithered(ramp: &[u32], level: f32, p: Vec2) -> Texel {
    banded(ramp, level + (threshold(p) - 0.5) / ramp.len() as f32)
}

/// How bright a linear colour looks, from 0 to 1.
pub fn brightness(colour: Vec3) -> f32 {
    power(colour.dot(v(0.3, 0.59, 0.11)), 0.45)
}

pub trait Pixelwork {
    /// Lays `top` over this picture, moved by `offset`.
    fn stamped(self, top: &Picture, offset: (i32, i32)) -> Picture;
    /// Lays `top` over the middle of this picture.
    fn centred(self, top: &Picture) -> Picture;

    /// Changes every texel that is not clear.
    fn recoloured(self, change: impl Fn(Vec2, Texel) -> Texel) -> Picture;
    /// Draws `edge` beside everything, glowing or not, as far as the canvas allows.
    fn edged(self, edge: Texel) -> Picture;
    /// Fills `area` at `scale` texels to a pixel, about the origin. Each pixel takes the material
    /// that covers most of it, since a mixture of two would round to a muddy third.
    fn shrunk(&self, area: Area, scale: f32) -> Picture;
}

impl Pixelwork for Picture {
    fn stamped(mut self, top: &Picture, offset: (i32, i32)) -> Picture {
        self.texels.edit(|p, texel| match top.at(p - IVec2::from(offset).as_vec2()) {
            Texel::Clear => {}
            above => *texel = above,
        });
        self
    }

    fn centred(self, top: &Picture) -> Picture {
        let (below, above) = (self.texels.area(), top.texels.area());
        self.stamped(top, (below.corner - above.corner + (below.size - above.size) / 2).into())
    }

    fn recoloured(mut self, change: impl Fn(Vec2, Texel) -> Texel) -> Picture {
        self.texels.edit(|p, texel| {
            if *texel != Texel::Clear {
                *texel = change(p, *texel);
            }
        });
        self
    }

    fn edged(self, edge: Texel) -> Picture {
        let touches = |p: Vec2| {
            [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].iter().any(|&to| self.at(p + to) != Texel::Clear)
        };
        Picture::from_fn(self.texels.area(), |p| match self.at(p) {
            Texel::Clear if touches(p) => edge,
            texel => texel,
        })
    }

    fn shrunk(&self, area: Area, scale: f32) -> Picture {
        const SAMPLES: Area = Area { corner: ivec2(-3, -3), size: ivec2(6, 6) };
        Picture::from_fn(area, |p| {
            let sample = |offset: Vec2| self.at((p + offset / vec2(6.0, 6.0)) * scale);
            dominant(&Vec::from_iter(SAMPLES.points().map(sample)))
        })
    }
}

fn dominant(samples: &[Texel]) -> Texel {
    let (mut colours, mut glows) = (Vec::new(), Vec::new());
    for &sample in samples {
        match sample {
            Texel::Clear => {}
            Texel::Lit(colour) => colours.push(colour),
            Texel::Glowing(glow, heat) => glows.push((glow, heat)),
        }
    }
    if glows.len() * 3 > samples.len() {
        let heat = glows.iter().map(|(_, heat)| heat).sum::<f32>() / glows.len() as f32;
        return Texel::Glowing(glows[glows.len() / 2].0, heat);
    }
    if (colours.len() + glows.len()) * 20 < samples.len() * 9 {
        return Texel::Clear;
    }
    let hue = |colour: Vec3| (colour + 0.01).normalize();
    let is_soot = |colour: Vec3| colour.max_element() < 0.015;
    let kin = |of: Vec3| {
        colours.iter().filter(move |&&other| {
            hue(of).distance(hue(other)) < 0.2 && is_soot(of) == is_soot(other)
        })
    };
    let commonest = colours.iter().max_by_key(|&&colour| kin(colour).count());
    commonest.map_or(Texel::Clear, |&it| Texel::Lit(kin(it).sum::<Vec3>() / kin(it).count() as f32))
}
