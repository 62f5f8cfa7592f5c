//! Pictures that are not held to the palette, written as a PNG or as an animated GIF.

use std::{borrow::Cow, io::Write, mem, time::Duration};

use color_quant::NeuQuant;
use gif::{DisposalMethod, Frame, Repeat};
use image::RgbaImage;
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::{
    PictureError,
    film::hundredths,
    mark::{mark_gif, mark_png},
    picture_file::scaled_size,
};

type Pixel = [u8; 4];

const GIF_COLOURS: usize = 256;
const CLEAR: Pixel = [0; 4];
const CLEAR_INDEX: u8 = 0;

/// An RGBA PNG of `strips`, from the top down, so that the whole picture need never be in memory.
pub fn encode_strips(
    width: u32,
    height: u32,
    strips: impl IntoIterator<Item = RgbaImage>,
) -> Result<Vec<u8>, PictureError> {
    scaled_size([width as usize, height as usize], 1)?;
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    // Tiles and dither repeat exactly, which a filter would only hide.
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    mark_png(&mut writer)?;
    let mut stream = writer.stream_writer_with_size(1 << 16)?;
    for strip in strips {
        stream.write_all(&strip).map_err(png::EncodingError::from)?;
    }
    stream.finish()?;
    writer.finish()?;
    Ok(file)
}

/// A looping GIF: one whole picture, then changes to parts of it. Clear pixels must be all zero.
pub struct Animation {
    encoder: gif::Encoder<Vec<u8>>,
    colours: ColourTable,
    /// Held back until it is known what follows it.
    latest: Frame<'static>,
}

impl Animation {
    /// `unseen` are up to 128 colours that later frames need and `picture` may lack. They are
    /// always exact, and so are the picture's own if all of them fit in a GIF.
    pub fn begin(
        picture: &RgbaImage,
        unseen: &[Pixel],
        delay: Duration,
    ) -> Result<Self, PictureError> {
        scaled_size([picture.width() as usize, picture.height() as usize], 1)?;
        let colours = ColourTable::new(picture.as_chunks().0, unseen);
        let latest = colours.frame((0, 0), picture, delay);
        let mut encoder =
            gif::Encoder::new(Vec::new(), latest.width, latest.height, &colours.rgb())?;
        encoder.set_repeat(Repeat::Infinite)?;
        mark_gif(&mut encoder)?;
        Ok(Self { encoder, colours, latest })
    }

    /// Shows pictures of one size in turn at `corner`, and keeps the last. The first must have no
    /// clear pixel where the animation so far has none: a GIF can erase only what it has just drawn.
    pub fn change(
        &mut self,
        corner: (u16, u16),
        stages: impl IntoIterator<Item = (RgbaImage, Duration)>,
    ) -> Result<(), PictureError> {
        let mut dispose = DisposalMethod::Keep;
        for (picture, delay) in stages {
            let earlier =
                mem::replace(&mut self.latest, self.colours.frame(corner, &picture, delay));
            self.encoder.write_frame(&Frame { dispose, ..earlier })?;
            dispose = DisposalMethod::Background;
        }
        Ok(())
    }

    /// The file, which rests on its last frame for `delay`.
    pub fn finish(mut self, delay: Duration) -> Result<Vec<u8>, PictureError> {
        self.encoder.write_frame(&Frame { delay: hundredths(delay), ..self.latest })?;
        Ok(self.encoder.into_inner()?)
    }
}

/// A GIF's colours: the exact ones, then approximations of the rest if there were too many.
struct ColourTable {
    exact: IndexSet<Pixel, FxBuildHasher>,
    approximate: Option<NeuQuant>,
}

impl ColourTable {
    fn new(pixels: &[Pixel], reserved: &[Pixel]) -> Self {
        const SAMPLES: usize = 200_000;
        let mut exact = IndexSet::from_iter([CLEAR]);
        exact.extend(reserved.iter().take(GIF_COLOURS / 2));
        let reserved = exact.len();
        if pixels.iter().all(|&pixel| exact.insert_full(pixel).0 < GIF_COLOURS) {
            return Self { exact, approximate: None };
        }
        exact.truncate(reserved);
        let others = pixels.iter().filter(|&pixel| !exact.contains(pixel));
        let stride = others.clone().count().div_ceil(SAMPLES);
        let samples: Vec<u8> = others.step_by(stride).flatten().copied().collect();
        Self { approximate: Some(NeuQuant::new(1, GIF_COLOURS - reserved, &samples)), exact }
    }

    fn rgb(&self) -> Vec<u8> {
        let exact = self.exact.iter().flat_map(|&[colour @ .., _]| colour);
        exact.chain(self.approximate.iter().flat_map(NeuQuant::color_map_rgb)).collect()
    }

    fn index(&self, pixel: &Pixel) -> u8 {
        let nearest = || Some(self.exact.len() + self.approximate.as_ref()?.index_of(pixel));
        self.exact.get_index_of(pixel).or_else(nearest).map_or(CLEAR_INDEX, |index| index as u8)
    }

    fn frame(
        &self,
        (left, top): (u16, u16),
        picture: &RgbaImage,
        delay: Duration,
    ) -> Frame<'static> {
        Frame {
            left,
            top,
            width: picture.width() as u16,
            height: picture.height() as u16,
            delay: hundredths(delay),
            transparent: Some(CLEAR_INDEX),
            buffer: Cow::Owned(picture.as_chunks().0.iter().map(|it| self.index(it)).collect()),
            ..Frame::default()
        }
    }
}
