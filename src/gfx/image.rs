//! Indexed images, and the few ways of drawing on them. Everything is clipped to the image.

use embedded_graphics::{
    prelude::{Point, PointsIter},
    primitives::Line,
};
use image::RgbaImage;
use rustc_hash::FxHashMap;

use super::{
    font,
    palette::{Ink, Palette},
    picture_file::{self, PictureError},
};
use crate::{
    assets,
    grid::{Grid, Pos, Rect},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image(Grid<Ink>);

/// A picture with clear parts, to be laid on an [`Image`] unscaled.
#[derive(Clone, Debug)]
pub struct Stamp(Grid<Option<Ink>>);

impl Stamp {
    /// The embedded `textures/<name>.png`.
    pub fn built_in(name: &str) -> Option<Self> {
        Self::from_png(assets::texture(name)?)
    }

    pub fn width(&self) -> i32 {
        self.0.width()
    }

    pub fn from_png(bytes: &[u8]) -> Option<Self> {
        Some(Self::of(&picture_file::decode(bytes).ok()?))
    }

    /// Each pixel takes the nearest colour of the palette.
    pub fn of(picture: &RgbaImage) -> Self {
        let (palette, mut inks) = (Palette::standard(), FxHashMap::default());
        let blank = Grid::filled(picture.width() as i32, picture.height() as i32, ());
        Self(blank.map(|at, ()| {
            let [colour @ .., alpha] = picture.get_pixel(at.x as u32, at.y as u32).0;
            (alpha >= 128).then(|| *inks.entry(colour).or_insert_with(|| palette.ink(colour)))
        }))
    }
}

impl Image {
    /// A black image.
    pub fn new(width: i32, height: i32) -> Self {
        Self(Grid::filled(width, height, Palette::BLACK))
    }

    pub fn bounds(&self) -> Rect {
        self.0.bounds()
    }

    /// Row by row.
    pub fn pixels(&self) -> &[Ink] {
        self.0.values()
    }

    pub fn pixels_mut(&mut self) -> &mut [Ink] {
        self.0.values_mut()
    }

    pub fn get(&self, at: Pos) -> Option<Ink> {
        self.0.get(at).copied()
    }

    pub fn set(&mut self, at: Pos, ink: Ink) {
        if let Some(pixel) = self.0.get_mut(at) {
            *pixel = ink;
        }
    }

    pub fn fill(&mut self, area: Rect, ink: Ink) {
        self.recolour(area, |_| ink);
    }

    pub fn recolour(&mut self, area: Rect, change: impl Fn(Ink) -> Ink) {
        let area = area.overlap(self.bounds());
        for y in (area.y..area.bottom()).filter(|_| area.width > 0) {
            let row = &mut self.0.row_mut(y)[area.x as usize..area.right() as usize];
            row.iter_mut().for_each(|pixel| *pixel = change(*pixel));
        }
    }

    /// The outermost pixels of `area`.
    pub fn outline(&mut self, area: Rect, ink: Ink) {
        let Rect { x, y, width, height } = area;
        for (x, y, width, height) in [
            (x, y, width, 1),
            (x, area.bottom() - 1, width, 1),
            (x, y, 1, height),
            (area.right() - 1, y, 1, height),
        ] {
            self.fill(Rect::new(x, y, width, height), ink);
        }
    }

    /// A line of square dots, `weight` pixels wide, at the steps along it that `is_drawn` picks.
    pub fn line(
        &mut self,
        [from, to]: [Pos; 2],
        weight: i32,
        ink: Ink,
        is_drawn: impl Fn(usize) -> bool,
    ) {
        let line = Line::new(Point::new(from.x, from.y), Point::new(to.x, to.y));
        for (_, point) in line.points().enumerate().filter(|&(step, _)| is_drawn(step)) {
            self.fill(Rect::new(point.x - weight / 2, point.y - weight / 2, weight, weight), ink);
        }
    }

    pub fn paste(&mut self, corner: Pos, other: &Self) {
        let area = Rect { x: corner.x, y: corner.y, ..other.bounds() }.overlap(self.bounds());
        let (left, width) = ((area.x - corner.x) as usize, area.width as usize);
        for y in (area.y..area.bottom()).filter(|_| width > 0) {
            let source = &other.0.row(y - corner.y)[left..][..width];
            self.0.row_mut(y)[area.x as usize..][..width].copy_from_slice(source);
        }
    }

    pub fn cropped(&self, area: Rect) -> Self {
        let mut part = Self::new(area.width, area.height);
        part.paste(Pos::new(-area.x, -area.y), self);
        part
    }

    /// Each pixel is the nearest of this one's.
    pub fn resized(&self, width: i32, height: i32) -> Self {
        let (from, blank) = (self.bounds(), Grid::filled(width, height, ()));
        Self(
            blank.map(|at, ()| {
                self.0[Pos::new(at.x * from.width / width, at.y * from.height / height)]
            }),
        )
    }

    pub fn stamp(&mut self, corner: Pos, stamp: &Stamp) {
        let area = Rect { x: corner.x, y: corner.y, ..stamp.0.bounds() }.overlap(self.bounds());
        for y in (area.y..area.bottom()).filter(|_| area.width > 0) {
            let source = &stamp.0.row(y - corner.y)[(area.x - corner.x) as usize..];
            let row = self.0.row_mut(y)[area.x as usize..].iter_mut();
            row.zip(source).for_each(|(pixel, ink)| *pixel = ink.unwrap_or(*pixel));
        }
    }

    /// One line of text, with each pixel of the letters `scale` times as large.
    pub fn large_text(&mut self, corner: Pos, text: &str, ink: Ink, scale: i32) {
        let on_image = (corner.x..self.bounds().width).step_by(scale as usize);
        for (x, column) in on_image.zip(text.chars().flat_map(font::columns)) {
            for row in (0..8).filter(|row| column >> row & 1 == 1) {
                self.fill(Rect::new(x, corner.y + row * scale, scale, scale), ink);
            }
        }
    }

    pub fn text(&mut self, corner: Pos, text: &str, ink: Ink) {
        self.large_text(corner, text, ink, 1);
    }

    pub fn to_png(&self, scale: u32) -> Result<Vec<u8>, PictureError> {
        let width = self.bounds().width as usize;
        picture_file::encode_png(self.pixels(), width, Palette::standard().colours(), scale)
    }
}
