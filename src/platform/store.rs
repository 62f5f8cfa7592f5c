//! Reading files within a limit, and writing them without destroying anything that cannot be made again.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use atomic_write_file::AtomicWriteFile;
use image::RgbaImage;
use jiff::Timestamp;

use crate::{gfx, view};

/// The largest save or recording that is read.
const MAX_STORED_BYTES: u64 = 256 << 20;
/// Room for the largest texture at 16 bits a channel, stored without compression.
const MAX_TEXTURE_BYTES: u64 = 160 << 20;

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// A new file, or nothing at all: one that could not be filled is removed again.
fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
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

pub(super) fn read_picture(path: &Path) -> io::Result<Vec<u8>> {
    read_bytes(path, MAX_TEXTURE_BYTES)
}

/// A PNG's own pixels, magenta included.
pub fn read_texture(path: &Path) -> Result<RgbaImage> {
    Ok(gfx::decode_exactly(&read_picture(path)?)?)
}

/// The text of a save or a recording. Bytes that are not text are damage, for its reader to report.
pub fn read_stored(path: &Path) -> io::Result<String> {
    Ok(encoding_rs::UTF_8.decode(&read_bytes(path, MAX_STORED_BYTES)?).0.into_owned())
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

/// Makes something in `folder` under a name that holds the time and that nothing has yet. Such names
/// sort by age.
pub(super) fn fresh<T>(
    folder: &Path,
    name: impl Fn(&str) -> String,
    make: impl Fn(&Path) -> io::Result<T>,
) -> io::Result<(PathBuf, T)> {
    fs::create_dir_all(folder)?;
    loop {
        let path = folder.join(name(&Timestamp::now().strftime("%Y%m%d-%H%M%S-%6f").to_string()));
        match make(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            made => return Ok((path, made?)),
        }
    }
}

/// A regular file is never left half written. Anything else, such as a pipe, is simply written to.
fn write(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    match path.exists() && !path.is_file() {
        true => File::create(path).map_err(Into::into).and_then(|mut file| fill(&mut file)),
        false => replace_with(path, fill),
    }
    .with_context(|| cannot_write(path))
}

/// An existing map or recording is replaced only with `force`.
pub fn write_text(path: &Path, text: &str, force: bool) -> Result<()> {
    ensure!(
        force || !path.is_file(),
        "{} exists already; pass --force to replace it",
        path.display()
    );
    write(path, |file| Ok(file.write_all(text.as_bytes())?))
}

/// Writes files by their paths from `folder`. Without `force`, nothing is written if any of them
/// would replace a file that is different.
pub fn write_folder(
    folder: &Path,
    files: &[(impl AsRef<Path>, impl AsRef<[u8]>)],
    force: bool,
) -> Result<()> {
    let files = files.iter().map(|(name, bytes)| (folder.join(name), bytes.as_ref()));
    for (path, bytes) in files.clone().filter(|(path, _)| !force && path.is_file()) {
        let is_same = read_picture(&path).is_ok_and(|old| old == bytes);
        ensure!(is_same, "{} exists already; pass --force to replace it", path.display());
    }
    for (path, bytes) in files {
        let written = fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, bytes));
        written.with_context(|| cannot_write(&path))?;
    }
    Ok(())
}

/// For a command that writes only PNGs, under the rules of [`PictureFormat::write`].
pub fn write_picture(path: &Path, png: &[u8], inputs: &[PathBuf], force: bool) -> Result<()> {
    let is_png = path.extension().map(|extension| extension.eq_ignore_ascii_case("png"));
    ensure!(
        is_png != Some(false),
        "{} does not end in .png, which is the format that is written",
        path.display()
    );
    PictureFormat::Png.write(path, png, inputs, force)
}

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

    fn signature(self) -> &'static [u8; 4] {
        match self {
            Self::Png => b"\x89PNG",
            Self::Gif => b"GIF8",
        }
    }

    /// A picture can be made again, so it is not worth waiting for the disk.
    pub fn write(self, path: &Path, bytes: &[u8], inputs: &[PathBuf], force: bool) -> Result<()> {
        self.ensure_room(path, inputs, force)?;
        fs::write(path, bytes).with_context(|| cannot_write(path))
    }

    /// For a picture that is too large, or too slow, to make in memory first.
    pub fn stream(
        self,
        path: &Path,
        inputs: &[PathBuf],
        force: bool,
        fill: impl FnOnce(&mut dyn Write) -> Result<()>,
    ) -> Result<()> {
        self.ensure_room(path, inputs, force)?;
        write(path, fill)
    }

    /// An older picture may be replaced. Without `force`, one of `inputs`, a painted slot or
    /// any other file may not.
    pub fn ensure_room(self, path: &Path, inputs: &[PathBuf], force: bool) -> Result<()> {
        if path.is_file() && !force {
            let is_input =
                inputs.iter().any(|input| same_file::is_same_file(input, path).unwrap_or(false));
            ensure!(
                !is_input,
                "{} is one of this command's inputs; pass --force to replace it",
                path.display()
            );
            let mut start = Vec::new();
            File::open(path)
                .and_then(|file| file.take(4).read_to_end(&mut start))
                .with_context(|| cannot_write(path))?;
            let role = path.file_stem().and_then(|stem| Path::new(stem).extension()?.to_str());
            let is_painted = role.is_some_and(view::is_companion_role);
            ensure!(
                start.is_empty() || (start == self.signature() && !is_painted),
                "{} exists already; pass --force to replace it",
                path.display()
            );
        }
        Ok(())
    }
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
