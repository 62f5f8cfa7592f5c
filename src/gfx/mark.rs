//! The mark by which a picture that this program drew is told from somebody's art.

use std::io::Write;

const MARK: &[u8] = b"Drawn by Emberdeep";
/// The mark follows the header and the palette, so it lies within this many bytes of the start.
pub const MARKED_WITHIN: u64 = 1024;

/// The chunk is private and unsafe to copy, so an editor that changes the pixels drops it, where it
/// would keep a text chunk.
pub fn mark_png(writer: &mut png::Writer<impl Write>) -> Result<(), png::EncodingError> {
    writer.write_chunk(png::chunk::ChunkType(*b"emBR"), MARK)
}

pub fn mark_gif(encoder: &mut gif::Encoder<impl Write>) -> Result<(), gif::EncodingError> {
    encoder.write_raw_extension(gif::Extension::Comment.into(), &[MARK])?;
    Ok(())
}

pub fn is_marked(start: &[u8]) -> bool {
    let is_picture = start.starts_with(b"\x89PNG") || start.starts_with(b"GIF8");
    is_picture && start.windows(MARK.len()).any(|bytes| bytes == MARK)
}
