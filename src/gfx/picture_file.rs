//! PNG files, in and out.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};

use super::{colour::Rgb, mark::mark_png, shrink::shrunk};
use crate::assets;

pub const MAX_TEXTURE_SIDE: u32 = 4096;
/// The longest side of a picture that is written.
pub const MAX_PICTURE_SIDE: u32 = 16_384;

#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error("it is not a readable PNG ({0})")]
    Unreadable(#[from] ImageError),
    #[error("it is {0}x{1}, and the limit is {MAX_TEXTURE_SIDE} a side")]
    TextureTooLarge(u32, u32),
    #[error("the picture would be {0}x{1}, and the limit is {MAX_PICTURE_SIDE} a side")]
    PictureTooLarge(u64, u64),
    #[error("a palette has just 256 pixels, or else at most {0} colours")]
    TooManyColours(usize),
    #[error(transparent)]
    Unwritable(#[from] png::EncodingError),
    #[error(transparent)]
    UnwritableGif(#[from] gif::EncodingError),
}

/// Reads a PNG of any colour type and depth.
pub fn decode_exactly(bytes: &[u8]) -> Result<RgbaImage, PictureError> {
    let decoder = ImageReader::with_format(Cursor::new(bytes), ImageFormat::Png).into_decoder()?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > MAX_TEXTURE_SIDE {
        return Err(PictureError::TextureTooLarge(width, height));
    }
    Ok(DynamicImage::from_decoder(decoder)?.into_rgba8())
}

/// Like [`decode_exactly`], but pure magenta comes out clear.
pub fn decode(bytes: &[u8]) -> Result<RgbaImage, PictureError> {
    let mut picture = decode_exactly(bytes)?;
    for pixel in picture.as_chunks_mut().0 {
        *pixel = if *pixel == [255, 0, 255, 255] { [0; 4] } else { *pixel };
    }
    Ok(picture)
}

/// The embedded `textures/<name>.png`.
pub fn built_in(name: &str) -> Option<RgbaImage> {
    decode(assets::texture(name)?).ok()
}

/// Like [`decode`], but with no more pixels than a slot could show.
pub fn decode_reduced(bytes: &[u8]) -> Result<RgbaImage, PictureError> {
    /// Of a square picture.
    const LONGEST_KEPT_SIDE: u32 = 576;
    let picture = decode(bytes)?;
    let (width, height) = picture.dimensions();
    Ok(match (width * height).isqrt().div_ceil(LONGEST_KEPT_SIDE) {
        ..2 => picture,
        factor => shrunk(&picture, (width / factor).max(1), (height / factor).max(1)),
    })
}

/// A PNG that holds nothing but the pixels.
pub fn encode(picture: &RgbaImage) -> Result<Vec<u8>, PictureError> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, ImageFormat::Png)?;
    Ok(file.into_inner())
}

/// The width and height of a picture to be written, if they are within the limit.
pub fn scaled_size(size: [usize; 2], scale: u32) -> Result<[u32; 2], PictureError> {
    let [across, down] = size.map(|side| side as u64 * u64::from(scale));
    match across.max(down) > MAX_PICTURE_SIDE.into() {
        true => Err(PictureError::PictureTooLarge(across, down)),
        false => Ok([across as u32, down as u32]),
    }
}

/// An indexed PNG of `pixels`, whose rows are `width` long, with each pixel `scale` times as large.
pub fn encode_png(
    pixels: &[u8],
    width: usize,
    colours: &[Rgb],
    scale: u32,
) -> Result<Vec<u8>, PictureError> {
    let [across, down] = scaled_size([width, pixels.len() / width], scale)?;
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, across, down);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(colours.as_flattened());
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    // Indices are not quantities, so only the filter that finds repeated rows helps.
    encoder.set_filter(if scale > 1 { png::Filter::Up } else { png::Filter::NoFilter });
    let mut writer = encoder.write_header()?;
    mark_png(&mut writer)?;
    let mut stream = writer.stream_writer_with_size(1 << 16)?;
    for row in pixels.chunks(width) {
        let wide: Vec<u8> =
            row.iter().flat_map(|&ink| std::iter::repeat_n(ink, scale as usize)).collect();
        for _ in 0..scale {
            std::io::Write::write_all(&mut stream, &wide).map_err(png::EncodingError::from)?;
        }
    }
    stream.finish()?;
    writer.finish()?;
    Ok(file)
}
