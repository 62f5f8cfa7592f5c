//! Sparks and splinters. Each is a function of the time, so none is stored.

use glam::Vec2;

use crate::{
    gfx::{Image, Rgb},
    grid::Pos,
    random::scatter,
};

/// From new to spent.
pub const SPARKS: &[Rgb] = &[[253, 252, 249], [255, 228, 104], [250, 170, 50], [220, 80, 30]];
pub const SPLINTERS: &[Rgb] = &[[255, 228, 104], [224, 200, 160], [156, 106, 60], [104, 64, 36]];
/// In pixels over a whole life.
const FALL: Vec2 = Vec2::new(0.0, 46.0);

/// Lengths are in pixels.
pub struct Spray {
    pub source: Vec2,
    /// Where the average one is thrown to, and how far others stray from that.
    pub throw: Vec2,
    pub spread: Vec2,
    pub count: i32,
    pub weight: i32,
    pub colours: &'static [Rgb],
}

impl Spray {
    /// Each is born again as it dies. `lives` is how many lifetimes have gone by.
    pub fn stream(&self, view: &mut Image, lives: f32) {
        for nth in 0..self.count {
            let lives = lives + nth as f32 * 0.618;
            self.streak(view, scatter(nth, lives as i32, self.source.x as u32), lives.fract());
        }
    }

    /// All at once. `age` runs from 0 to 1.
    pub fn burst(&self, view: &mut Image, age: f32) {
        (0..self.count).for_each(|nth| self.streak(view, scatter(nth, 0, 0), age));
    }

    fn streak(&self, view: &mut Image, luck: u32, age: f32) {
        let [x, y, ..] = luck.to_le_bytes().map(|byte| f32::from(byte) / 127.5 - 1.0);
        let flight = self.throw + self.spread * Vec2::new(x, y);
        let ends = [(age - 0.1).max(0.0), age].map(|age| {
            let at = self.source + flight * age + FALL * age * age;
            Pos::new(at.x as i32, at.y as i32)
        });
        if let Some(&colour) = self.colours.get((age * self.colours.len() as f32) as usize) {
            view.line(ends, self.weight, colour, |_| true);
        }
    }
}
