//! Reading files within a limit, and writing them without destroying anything that cannot be made again.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader, BufWriter, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Error, Result, anyhow};
use atomic_write_file::AtomicWriteFile;
use image::RgbaImage;
use jiff::Timestamp;

use crate::gfx;

/// The largest save or recording that is read.
const MAX_STORED_BYTES: u64 = 256 << 20;
/// Room for the largest texture at 16 bits a channel, stored without compression.
const MAX_TEXTURE_BYTES: u64 = 160 << 20;

pub(super) fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// A new file, or nothing at all: one that could not be filled is removed again.
pub(super) fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    File::create_new(path)?.write_all(bytes).inspect_err(|_| _ = fs::remove_file(path))
}

pub(super) fn read_bytes(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let too_large =
        || io::Error::other(format!("it is larger than the limit of {} MiB", limit >> 20));
    if file.metadata()?.len() > limit {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    file.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(bytes) }
}

/// A PNG as it is stored, not yet decoded.
pub(super) fn read_texture_bytes(path: &Path) -> io::Result<Vec<u8>> {
    read_bytes(path, MAX_TEXTURE_BYTES)
}

/// A PNG's own pixels, magenta included.
pub fn read_texture(path: &Path) -> Result<RgbaImage> {
    Ok(gfx::decode_exactly(&read_texture_bytes(path)?)?)
}

/// The text of a save or a recording. Bytes that are not text are damage, for its reader to report.
pub fn read_stored(path: &Path) -> io::Result<String> {
    Ok(decoded(&read_bytes(path, MAX_STORED_BYTES)?))
}

/// As [`read_stored`], but only so many lines.
pub(super) fn read_stored_lines(path: &Path, lines: usize) -> io::Result<String> {
    let (mut file, mut bytes) = (BufReader::new(File::open(path)?.take(MAX_STORED_BYTES)), vec![]);
    for _ in 0..lines {
        file.read_until(b'\n', &mut bytes)?;
    }
    Ok(decoded(&bytes))
}

fn decoded(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// Whenever this stops, the file is the old one or the new one, whole.
fn replace_with(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let mut file =
        BufWriter::new(AtomicWriteFile::open(path.canonicalize().unwrap_or(path.to_owned()))?);
    fill(&mut file)?;
    Ok(file.into_inner().map_err(io::IntoInnerError::into_error)?.commit()?)
}

pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_with(path, |file| Ok(file.write_all(bytes)?)).map_err(io::Error::other)
}

fn stamp(time: Timestamp) -> String {
    time.strftime("%Y%m%d-%H%M%S-%6f").to_string()
}

/// Whether [`fresh`] could have put `text` in a name.
pub(super) fn is_stamp(text: &str) -> bool {
    let shape = |text: &str| text.replace(|sign: char| sign.is_ascii_digit(), "0");
    shape(text) == shape(&stamp(Timestamp::UNIX_EPOCH))
}

/// Makes something in `folder` under a name that holds the time and that nothing has yet. Such names
/// sort by age.
pub(super) fn fresh<T>(
    folder: &Path,
    name: impl Fn(&str) -> String,
    make: impl Fn(&Path) -> io::Result<T>,
) -> io::Result<(PathBuf, T)> {
    fs::create_dir_all(folder)?;
    loop {
        let path = folder.join(name(&stamp(Timestamp::now())));
        match make(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            made => return Ok((path, made?)),
        }
    }
}

/// Moves a file that does not load out of the way, as `STEM-TIME.extension`.
pub(super) fn set_aside(file: &Path, extension: &str) -> io::Result<()> {
    let stem = file.file_stem().unwrap_or_default().display();
    let named = |stamp: &str| format!("{stem}-{stamp}.{extension}");
    fresh(file.parent().unwrap_or(file), named, |aside| fs::rename(file, aside)).map(drop)
}

/// Whether writing in place could lose anything. It could not of a pipe, or of an empty file.
fn has_contents(path: &Path) -> bool {
    path.metadata().is_ok_and(|it| it.is_file() && it.len() > 0)
}

pub fn is_standard_output(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub(super) fn refusal(path: &Path) -> Error {
    anyhow!("{} exists already; pass --force to replace it", path.display())
}

/// Makes a new file, without waiting for the disk. A file that turns out to be there is replaced
/// whole, and only if `permit` passes.
pub(super) fn write(path: &Path, bytes: &[u8], permit: impl FnOnce() -> Result<()>) -> Result<()> {
    if !is_standard_output(path) {
        match create(path, bytes) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            made => return made.with_context(|| cannot_write(path)),
        }
    }
    stream(path, permit, |file| Ok(file.write_all(bytes)?))
}

/// As [`write`], for what is too large or too slow to make in memory first.
pub(super) fn stream(
    path: &Path,
    permit: impl FnOnce() -> Result<()>,
    fill: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    if is_standard_output(path) {
        return fill(&mut io::stdout()).and_then(|()| Ok(io::stdout().flush()?));
    }
    if path.is_file() {
        permit()?;
    }
    match path.exists() && !has_contents(path) {
        true => File::create(path).map_err(Into::into).and_then(|mut file| fill(&mut file)),
        false => replace_with(path, fill),
    }
    .with_context(|| cannot_write(path))
}

/// An existing map or recording is replaced only with `force`.
pub fn write_text(path: &Path, text: &str, force: bool) -> Result<()> {
    write(path, text.as_bytes(), || force.ok_or_else(|| refusal(path)))
}

/// Writes files by their paths from `folder`. Without `force`, nothing is written if any of them
/// would replace a file that is different.
pub fn write_folder(
    folder: &Path,
    files: &[(impl AsRef<Path>, impl AsRef<[u8]>)],
    force: bool,
) -> Result<()> {
    // Making `typo` would turn `typo/../mine` into a folder that nobody has looked in.
    for way_back in folder.ancestors().filter(|it| it.ends_with("..")) {
        way_back.metadata().with_context(|| cannot_write(folder))?;
    }
    let permit = |path: &Path, bytes: &[u8]| {
        let is_same = || read_bytes(path, bytes.len() as u64).is_ok_and(|old| old == bytes);
        (force || !path.is_file() || is_same()).ok_or_else(|| refusal(path))
    };
    let mut files = files.iter().map(|(name, bytes)| (folder.join(name), bytes.as_ref()));
    files.clone().try_for_each(|(path, bytes)| permit(&path, bytes))?;
    files.try_for_each(|(path, bytes)| {
        fs::create_dir_all(path.parent().unwrap_or(folder)).with_context(|| cannot_write(&path))?;
        write(&path, bytes, || permit(&path, bytes))
    })
}
