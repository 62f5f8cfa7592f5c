//! Indexed images, and the few ways of drawing on them. Everything is clipped to the image.

use std::{fmt, sync::Arc};

use embedded_graphics::{
    prelude::{Point, PointsIter},
    primitives::Line,
};
use image::RgbaImage;
use rustc_hash::FxHashMap;

use super::{
    font,
    look::Look,
    palette::{Ink, Paint, Palette},
    picture_file::{self, PictureError},
};
use crate::grid::{Grid, Pos, Rect};

#[derive(Clone)]
pub struct Image {
    inks: Grid<Ink>,
    /// Says what the inks mean.
    look: Arc<Look>,
}

impl PartialEq for Image {
    fn eq(&self, other: &Self) -> bool {
        self.inks == other.inks && self.palette().colours() == other.palette().colours()
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.inks.fmt(f)
    }
}

/// A picture with clear parts, to be laid on an [`Image`] unscaled.
#[derive(Clone, Debug)]
pub struct Stamp(Grid<Option<Ink>>);

impl Stamp {
    pub fn new(picture: &RgbaImage, palette: &Palette) -> Self {
        let mut inks = FxHashMap::default();
        let blank = Grid::filled(picture.width() as i32, picture.height() as i32, ());
        Self(blank.map(|at, ()| {
            let pixel = picture.get_pixel(at.x as u32, at.y as u32).0;
            *inks.entry(pixel).or_insert_with(|| palette.ink_if_opaque(pixel))
        }))
    }

    pub fn width(&self) -> i32 {
        self.0.width()
    }
}

impl Image {
    /// A black image in the standard palette.
    pub fn new(width: i32, height: i32) -> Self {
        Self::in_look(Look::standard(), width, height)
    }

    pub fn in_look(look: &Arc<Look>, width: i32, height: i32) -> Self {
        Self { inks: Grid::filled(width, height, Palette::BLACK), look: look.clone() }
    }

    pub fn look(&self) -> &Arc<Look> {
        &self.look
    }

    pub fn palette(&self) -> &Palette {
        self.look.palette()
    }

    /// For a paint that is to be used many times.
    pub fn ink(&self, paint: impl Paint) -> Ink {
        paint.ink_in(self.palette())
    }

    pub fn bounds(&self) -> Rect {
        self.inks.bounds()
    }

    /// Row by row.
    pub fn pixels(&self) -> &[Ink] {
        self.inks.values()
    }

    pub fn pixels_mut(&mut self) -> &mut [Ink] {
        self.inks.values_mut()
    }

    pub fn get(&self, at: Pos) -> Option<Ink> {
        self.inks.get(at).copied()
    }

    pub fn set(&mut self, at: Pos, paint: impl Paint) {
        let ink = self.ink(paint);
        if let Some(pixel) = self.inks.get_mut(at) {
            *pixel = ink;
        }
    }

    pub fn fill(&mut self, area: Rect, paint: impl Paint) {
        let ink = self.ink(paint);
        self.recolour(area, |_| ink);
    }

    pub fn recolour(&mut self, area: Rect, change: impl Fn(Ink) -> Ink) {
        let area = area.overlap(self.bounds());
        for y in (area.y..area.bottom()).filter(|_| area.width > 0) {
            let row = &mut self.inks.row_mut(y)[area.x as usize..area.right() as usize];
            row.iter_mut().for_each(|pixel| *pixel = change(*pixel));
        }
    }

    /// The outermost pixels of `area`.
    pub fn outline(&mut self, area: Rect, paint: impl Paint) {
        let (Rect { x, y, width, height }, ink) = (area, self.ink(paint));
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
        paint: impl Paint,
        is_drawn: impl Fn(usize) -> bool,
    ) {
        let ink = self.ink(paint);
        let line = Line::new(Point::new(from.x, from.y), Point::new(to.x, to.y));
        for (_, point) in line.points().enumerate().filter(|&(step, _)| is_drawn(step)) {
            self.fill(Rect::new(point.x - weight / 2, point.y - weight / 2, weight, weight), ink);
        }
    }

    /// An image in another palette takes the nearest colours of this one.
    pub fn paste(&mut self, corner: Pos, other: &Self) {
        let area = Rect { x: corner.x, y: corner.y, ..other.bounds() }.overlap(self.bounds());
        let (left, width) = ((area.x - corner.x) as usize, area.width as usize);
        for y in (area.y..area.bottom()).filter(|_| width > 0) {
            let source = &other.inks.row(y - corner.y)[left..][..width];
            self.inks.row_mut(y)[area.x as usize..][..width].copy_from_slice(source);
        }
        if !std::ptr::eq(self.palette(), other.palette()) {
            let nearest = other.palette().colours().map(|colour| self.palette().ink(colour));
            self.recolour(area, |ink| nearest[usize::from(ink)]);
        }
    }

    pub fn cropped(&self, area: Rect) -> Self {
        let mut part = Self::in_look(&self.look, area.width, area.height);
        part.paste(Pos::new(-area.x, -area.y), self);
        part
    }

    /// Each pixel is the nearest of this one's.
    pub fn resized(&self, width: i32, height: i32) -> Self {
        let (from, blank) = (self.bounds(), Grid::filled(width, height, ()));
        let nearest = |at: Pos| Pos::new(at.x * from.width / width, at.y * from.height / height);
        Self { inks: blank.map(|at, ()| self.inks[nearest(at)]), look: self.look.clone() }
    }

    pub fn stamp(&mut self, corner: Pos, stamp: &Stamp) {
        let area = Rect { x: corner.x, y: corner.y, ..stamp.0.bounds() }.overlap(self.bounds());
        for y in (area.y..area.bottom()).filter(|_| area.width > 0) {
            let source = &stamp.0.row(y - corner.y)[(area.x - corner.x) as usize..];
            let row = self.inks.row_mut(y)[area.x as usize..].iter_mut();
            row.zip(source).for_each(|(pixel, ink)| *pixel = ink.unwrap_or(*pixel));
        }
    }

    /// One line of text, with each pixel of the letters `scale` times as large.
    pub fn large_text(&mut self, corner: Pos, text: &str, paint: impl Paint, scale: i32) {
        let ink = self.ink(paint);
        let on_image = (corner.x..self.bounds().width).step_by(scale as usize);
        for (x, column) in on_image.zip(text.chars().flat_map(font::columns)) {
            for row in (0..8).filter(|row| column >> row & 1 == 1) {
                self.fill(Rect::new(x, corner.y + row * scale, scale, scale), ink);
            }
        }
    }

    pub fn text(&mut self, corner: Pos, text: &str, paint: impl Paint) {
        self.large_text(corner, text, paint, 1);
    }

    pub fn to_png(&self, scale: u32) -> Result<Vec<u8>, PictureError> {
        let width = self.bounds().width as usize;
        picture_file::encode_png(self.pixels(), width, self.palette().colours(), scale)
    }
}
