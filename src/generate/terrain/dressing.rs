//! Textures on a mask: the fill inside it, and trims along its edges.

use image::RgbaImage;

use super::{BLACK, Mask, Pixel, opaque, shows};

/// A picture in which solid pixels have the tiled texture's colours and the air is clear.
pub(super) fn fill(mask: &Mask, texture: &RgbaImage) -> RgbaImage {
    let size = mask.size();
    let mut picture = RgbaImage::new(size.width() as u32, size.height() as u32);
    let mut texture_rows = rows(texture).cycle();
    for (y, row) in (0..).zip(rows_mut(&mut picture)) {
        let texels = texture_rows.next().unwrap_or(&[BLACK]);
        for span in mask.spans(y) {
            let tiled = texels[span.start % texels.len()..].iter().chain(texels.iter().cycle());
            row[span].iter_mut().zip(tiled).for_each(|(pixel, &texel)| *pixel = opaque(texel));
        }
    }
    picture
}

/// Strips that tile sideways and follow a mask's edges, a column at a time.
#[derive(Clone, Copy)]
pub struct Trims<'a> {
    /// Centred on each edge where air, going down, turns solid.
    pub top: &'a RgbaImage,
    /// Ends at each edge where solid turns to air.
    pub under: &'a RgbaImage,
}

impl Trims<'_> {
    /// Draws on a picture that shares the mask's upper left corner, as far as both reach, and
    /// returns the mask with every drawn pixel added. The mask's border is not an edge.
    ///
    /// A top trim covers an under trim, and of two of a kind the lower covers the upper.
    pub fn draw(self, mask: &Mask, picture: &mut RgbaImage) -> Mask {
        let mut covered = mask.clone();
        let strips = [
            Strip::new(self.under, self.under.height(), edges(mask, Edge::Underside)),
            Strip::new(self.top, self.top.height() / 2, edges(mask, Edge::Top)),
        ];
        for (y, row) in (0..mask.size().height()).zip(rows_mut(picture)) {
            for (x, texel) in strips.iter().flat_map(|strip| strip.texels_on(y)) {
                if let Some(pixel) = row.get_mut(x) {
                    *pixel = opaque(texel);
                    covered.row_mut(y).insert(x);
                }
            }
        }
        covered
    }
}

enum Edge {
    Top,
    Underside,
}

/// For each row, the columns that have such an edge just above it.
fn edges(mask: &Mask, kind: Edge) -> Vec<Vec<usize>> {
    let inner = (1..mask.size().height()).map(|y| {
        let (solid, air) = match kind {
            Edge::Top => (y, y - 1),
            Edge::Underside => (y - 1, y),
        };
        let mut edge = mask.row(solid).clone();
        edge.difference_with(mask.row(air));
        edge.ones().collect()
    });
    std::iter::once(Vec::new()).chain(inner).collect()
}

/// One trim, and where it goes.
struct Strip<'a> {
    rows: Vec<&'a [Pixel]>,
    /// How many of its rows are above the edge.
    rise: usize,
    edges: Vec<Vec<usize>>,
}

impl<'a> Strip<'a> {
    fn new(texture: &'a RgbaImage, rise: u32, edges: Vec<Vec<usize>>) -> Self {
        Self { rows: rows(texture).collect(), rise: rise as usize, edges }
    }

    /// What it draws on a row of the picture, and in which column, from the highest edge down.
    fn texels_on(&self, y: i32) -> impl Iterator<Item = (usize, Pixel)> {
        let lowest_edge = y as usize + self.rise;
        let reaching = self.rows.iter().enumerate().rev().filter_map(move |(depth, texels)| {
            Some((texels, self.edges.get(lowest_edge.checked_sub(depth)?)?))
        });
        reaching
            .flat_map(|(texels, columns)| columns.iter().map(|&x| (x, texels[x % texels.len()])))
            .filter(|&(_, texel)| shows(texel))
    }
}

fn rows(picture: &RgbaImage) -> impl Iterator<Item = &[Pixel]> + Clone {
    picture.as_chunks().0.chunks_exact(picture.width().max(1) as usize)
}

pub(super) fn rows_mut(picture: &mut RgbaImage) -> impl Iterator<Item = &mut [Pixel]> {
    let width = picture.width().max(1) as usize;
    picture.as_chunks_mut().0.chunks_exact_mut(width)
}
