//! What all screens share: their colours, their pictures and their headings.

use rustc_hash::FxHashMap;

use crate::{
    game::World,
    generate::GENERATOR_VERSION,
    gfx::{Image, Ink, Palette, Rgb, Stamp, text_width},
    grid::{Pos, Rect},
    random::Seed,
};

pub const BRIGHT: Rgb = [240, 220, 168];
pub const PLAIN: Rgb = [200, 192, 176];
pub const FADED: Rgb = [140, 132, 120];
pub const GOLD: Rgb = [240, 200, 96];
pub const BLOOD: Rgb = [232, 96, 80];
pub const FROST: Rgb = [130, 190, 245];
pub const WELL: Rgb = [22, 22, 30];
pub const SEPIA: Rgb = [58, 38, 24];
pub const RUST: Rgb = [150, 40, 28];

pub fn ink(colour: Rgb) -> Ink {
    Palette::standard().ink(colour)
}

pub fn text(image: &mut Image, corner: Pos, words: &str, colour: Rgb) {
    image.text(corner, words, ink(colour));
}

/// Text with a black shadow, centred across `area` at its top. What does not fit is cut short.
pub fn centred(image: &mut Image, area: Rect, words: &str, colour: Rgb) {
    let words = shortened(words, area.width);
    let corner = Pos::new(area.x + (area.width + 1 - text_width(&words)) / 2, area.y);
    image.text(corner.shifted(1, 1), &words, Palette::BLACK);
    text(image, corner, &words, colour);
}

pub fn shortened(words: &str, width: i32) -> String {
    let mut kept: String = words.chars().take(width as usize).collect();
    if text_width(&kept) > width {
        while text_width(&kept) + text_width("...") > width && kept.pop().is_some() {}
        kept.push_str("...");
    }
    kept
}

/// A dark panel with a brass rim.
pub fn panel(image: &mut Image, area: Rect) {
    image.fill(area, ink(WELL));
    image.outline(area, Palette::BLACK);
    image.outline(area.grown(-1), ink([150, 116, 60]));
}

/// The interface's pictures, each decoded the first time that it is drawn.
#[derive(Default)]
pub struct Stamps(FxHashMap<String, Option<Stamp>>);

impl Stamps {
    pub fn draw(&mut self, image: &mut Image, corner: Pos, name: &str) {
        if let Some(stamp) = self.0.entry(name.to_owned()).or_insert_with(|| Stamp::built_in(name))
        {
            image.stamp(corner, stamp);
        }
    }
}

/// Where a dungeon came from.
#[derive(Clone, Copy, Debug, Default)]
pub struct Provenance {
    pub seed: Option<Seed>,
    /// How many levels above the world's first were left out.
    pub skipped: usize,
}

impl Provenance {
    pub fn depth(self, level: usize) -> usize {
        self.skipped + level + 1
    }

    pub fn level_name(self, world: &World, level: usize) -> String {
        let name = world.levels()[level].map().name.clone();
        name.unwrap_or_else(|| format!("Level {}", self.depth(level)))
    }

    /// A seed means the same dungeon only beside the same generator version.
    pub fn seed_label(self) -> Option<String> {
        self.seed.map(|seed| format!("Seed {seed} (v{GENERATOR_VERSION})"))
    }
}
