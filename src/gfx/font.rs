//! Lettering: a public-domain 5x8 face, set with each letter at its own width.

use std::sync::OnceLock;

use embedded_graphics::{
    image::GetPixel,
    mono_font::{MonoFont, iso_8859_1, iso_8859_2},
    pixelcolor::BinaryColor,
    prelude::{OriginDimensions, Point},
};

/// From one line's top to the next, in pixels.
pub const LINE_HEIGHT: i32 = 9;
const SPACE_WIDTH: usize = 2;
const FACES: [&MonoFont; 2] = [&iso_8859_1::FONT_5X8, &iso_8859_2::FONT_5X8];

/// The columns of a letter from left to right, the top pixel in the lowest bit, and a blank after.
pub(super) fn columns(letter: char) -> impl Iterator<Item = u8> {
    static ASCII: [OnceLock<[u8; 5]>; 128] = [const { OnceLock::new() }; 128];
    let drawn = ASCII
        .get(letter as usize)
        .map_or_else(|| glyph(letter), |it| *it.get_or_init(|| glyph(letter)));
    let first = drawn.iter().position(|&column| column != 0).unwrap_or(0);
    let end = drawn.iter().rposition(|&column| column != 0).map_or(SPACE_WIDTH, |last| last + 1);
    drawn.into_iter().take(end).skip(first).chain([0])
}

fn glyph(letter: char) -> [u8; 5] {
    let letter = match letter {
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '–' | '—' => '-',
        _ if letter.is_whitespace() => ' ',
        _ => letter,
    };
    let has_letter =
        |face: &&MonoFont| face.glyph_mapping.index(letter) != face.glyph_mapping.index('?');
    let face = FACES.into_iter().find(has_letter).unwrap_or(FACES[0]);
    let (index, per_row) =
        (face.glyph_mapping.index(letter) as i32, face.image.size().width as i32 / 5);
    let corner = Point::new(index % per_row * 5, index / per_row * 8);
    let is_set = |x, y| face.image.pixel(corner + Point::new(x, y)) == Some(BinaryColor::On);
    let drawn = [0, 1, 2, 3, 4].map(|x| (0..8).map(|y| u8::from(is_set(x, y)) << y).sum::<u8>());
    // The face draws its dots as crosses.
    match letter {
        '.' => [0b100_0000, 0, 0, 0, 0],
        ':' => [0b100_1000, 0, 0, 0, 0],
        ';' => [0b1000_0000, 0b110_1000, 0, 0, 0],
        ',' => [0b1000_0000, 0b110_0000, 0, 0, 0],
        _ => drawn,
    }
}

pub fn text_width(text: &str) -> i32 {
    text.chars().flat_map(columns).count() as i32
}

/// Breaks `text` into lines no wider than `width`, between words where it can.
pub fn wrap(text: &str, width: i32) -> impl Iterator<Item = &str> {
    let mut rest = text.trim();
    std::iter::from_fn(move || {
        let mut used = 0;
        let overflow = rest.char_indices().find(|&(offset, letter)| {
            used += columns(letter).count() as i32;
            letter == '\n' || (used > width && offset > 0)
        });
        let end = overflow.map_or(rest.len(), |(offset, letter)| match letter.is_whitespace() {
            true => offset,
            false => rest[..offset].rfind(' ').unwrap_or(offset),
        });
        let line = &rest[..end];
        rest = rest[end..].trim_start();
        (!line.is_empty()).then_some(line)
    })
}
