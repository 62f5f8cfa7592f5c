//! What all screens share: their colours, their lettering and their pictures.

pub use super::stamps::Stamps;
use crate::{
    gfx::{Image, Light, Palette, Rgb, text_width},
    grid::{Pos, Rect},
};

pub const FRAME: Rect = Rect::new(0, 0, 320, 200);

pub const BRIGHT: Rgb = [240, 220, 168];
pub const PLAIN: Rgb = [200, 192, 176];
pub const FADED: Rgb = [140, 132, 120];
pub const GOLD: Rgb = [240, 200, 96];
pub const BLOOD: Rgb = [232, 96, 80];
pub const FROST: Rgb = [130, 190, 245];
pub const MOSS: Rgb = [130, 200, 110];
pub const WELL: Rgb = [22, 22, 30];
pub const SEPIA: Rgb = [58, 38, 24];
pub const RUST: Rgb = [150, 40, 28];
pub const BRASS: Rgb = [150, 116, 60];
pub const STONE: Rgb = [70, 62, 56];
pub const HEALTH: Rgb = [176, 28, 44];
pub const ENERGY: Rgb = [44, 92, 176];

/// Words and their colour.
pub type Line = (String, Rgb);

/// Text with a black edge all round, which reads on any picture.
pub fn outlined(image: &mut Image, corner: Pos, words: &str, colour: Rgb) {
    corner.surroundings(1).cells().for_each(|at| image.text(at, words, Palette::BLACK));
    image.text(corner, words, colour);
}

/// Text with a black shadow, centred across `area` at its top. What does not fit is cut short.
pub fn centred(image: &mut Image, area: Rect, words: &str, colour: Rgb) {
    let words = shortened(words, area.width);
    let corner = Pos::new(area.x + (area.width + 1 - text_width(&words)) / 2, area.y);
    image.text(corner.shifted(1, 1), &words, Palette::BLACK);
    image.text(corner, &words, colour);
}

/// Text that ends at `corner`.
pub fn flush_right(image: &mut Image, corner: Pos, words: &str, colour: Rgb) {
    image.text(corner.shifted(1 - text_width(words), 0), words, colour);
}

pub fn shortened(words: &str, width: i32) -> String {
    let mut kept: String = words.chars().take(width.max(0) as usize).collect();
    if text_width(&kept) > width {
        while text_width(&kept) + text_width("..") > width && kept.pop().is_some() {}
        kept.push_str("..");
    }
    kept
}

pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Such as "a, b and c".
pub fn listed(things: &[String]) -> String {
    match things {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} and {last}", others.join(", ")),
    }
}

pub fn dim(image: &mut Image, area: Rect, light: Light) {
    let look = image.look().clone();
    let shades = look.shades(0);
    image.recolour(area, shades.under(light));
}

/// A dark panel with a brass rim.
pub fn panel(image: &mut Image, area: Rect) {
    image.fill(area, WELL);
    image.outline(area, Palette::BLACK);
    image.outline(area.grown(-1), BRASS);
    for (x, y) in
        [(1, 1), (area.width - 4, 1), (1, area.height - 4), (area.width - 4, area.height - 4)]
    {
        image.fill(Rect::new(area.x + x, area.y + y, 3, 3), BRASS);
        image.set(Pos::new(area.x + x + 1, area.y + y + 1), GOLD);
    }
}

/// A block that stands out if it is lit from the top left, and is sunk if from the bottom right.
pub fn bevel(image: &mut Image, area: Rect, [top_left, face, bottom_right]: [Rgb; 3]) {
    image.fill(area, bottom_right);
    image.fill(Rect { width: area.width - 1, height: area.height - 1, ..area }, top_left);
    image.fill(area.grown(-1), face);
}

pub fn well(image: &mut Image, area: Rect) {
    bevel(image, area, [[0, 0, 0], [38, 36, 44], STONE]);
}

/// Any amount at all shows as at least a pixel.
pub fn bar(image: &mut Image, area: Rect, (amount, full): (u32, u32), colour: Rgb) {
    let width =
        (area.width as u64 * u64::from(amount.min(full))).div_ceil(full.max(1).into()) as i32;
    image.fill(area, Palette::BLACK);
    image.fill(Rect { width, ..area }, colour);
    image.fill(Rect { width, height: 1, ..area }, colour.map(|it| it.saturating_add(50)));
}
