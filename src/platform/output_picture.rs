//! Writing the pictures that commands draw, and what they may replace.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};

use super::store::{self, cannot_write, create, refusal};
use crate::gfx;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureFormat {
    Png,
    Gif,
}

impl PictureFormat {
    /// A name with no extension, such as that of a pipe, gets a PNG.
    pub fn of(path: &Path) -> Result<Self> {
        match path.extension() {
            None => Ok(Self::Png),
            Some(extension) if extension.eq_ignore_ascii_case("png") => Ok(Self::Png),
            Some(extension) if extension.eq_ignore_ascii_case("gif") => Ok(Self::Gif),
            Some(_) => bail!(
                "{} does not end in .png or .gif, which are the formats that are written",
                path.display()
            ),
        }
    }
}

/// For a command that writes only PNGs.
pub fn write_png(path: &Path, png: &[u8], inputs: &[PathBuf], force: bool) -> Result<()> {
    let is_png = path.extension().map(|extension| extension.eq_ignore_ascii_case("png"));
    ensure!(
        is_png != Some(false),
        "{} does not end in .png, which is the format that is written",
        path.display()
    );
    write_picture(path, png, inputs, force)
}

pub fn write_picture(path: &Path, bytes: &[u8], inputs: &[PathBuf], force: bool) -> Result<()> {
    // What this program drew it can draw again, so replacing that need not wait for the disk.
    if !store::is_standard_output(path)
        && path.is_file()
        && ensure_room(path, inputs, false).is_ok()
    {
        return fs::write(path, bytes).with_context(|| cannot_write(path));
    }
    store::write(path, bytes, || ensure_room(path, inputs, force))
}

/// For a picture that is too large, or too slow, to make in memory first.
pub fn stream_picture(
    path: &Path,
    inputs: &[PathBuf],
    force: bool,
    fill: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    store::stream(path, || ensure_room(path, inputs, force), fill)
}

/// Without `force`, the only file that may be replaced is a picture that this program drew, and
/// that is not one of `inputs`.
fn ensure_room(path: &Path, inputs: &[PathBuf], force: bool) -> Result<()> {
    if force {
        return Ok(());
    }
    let is_input = inputs.iter().any(|it| same_file::is_same_file(it, path).unwrap_or(false));
    ensure!(
        !is_input,
        "{} is one of this command's inputs; pass --force to replace it",
        path.display()
    );
    let mut start = Vec::new();
    File::open(path)
        .and_then(|file| file.take(gfx::MARKED_WITHIN).read_to_end(&mut start))
        .with_context(|| cannot_write(path))?;
    ensure!(start.is_empty() || gfx::is_marked(&start), refusal(path));
    Ok(())
}

/// Writes the first of `emberdeep-001.png`, `emberdeep-002.png` and so on that does not exist yet.
pub(super) fn write_fresh_screenshot(png: &[u8]) -> io::Result<String> {
    let attempt = |number: u32| {
        let name = format!("emberdeep-{number:03}.png");
        match create(Path::new(&name), png) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => None,
            result => Some(result.map(|()| name)),
        }
    };
    (1..=u32::MAX).find_map(attempt).unwrap_or_else(|| Err(io::ErrorKind::AlreadyExists.into()))
}
