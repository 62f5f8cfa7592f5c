//! Writing files without destroying anything that cannot be made again.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use atomic_write_file::AtomicWriteFile;

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// A new file, or nothing at all: one that could not be filled is removed again.
fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    File::create_new(path)?.write_all(bytes).inspect_err(|_| _ = fs::remove_file(path))
}

/// An existing map is replaced only with `force`, and then never left half written.
pub fn write_map(path: &Path, text: &str, force: bool) -> Result<()> {
    let replace = || {
        let mut file = AtomicWriteFile::open(path.canonicalize()?)?;
        file.write_all(text.as_bytes())?;
        file.commit()
    };
    match (path.is_file(), force) {
        (true, false) => bail!("{} exists already; pass --force to replace it", path.display()),
        (true, true) => replace(),
        (false, _) if path.exists() => fs::write(path, text),
        (false, _) => create(path, text.as_bytes()),
    }
    .with_context(|| cannot_write(path))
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

    /// An older picture is replaced. Without `force`, one of `inputs` or any other kind of file is not.
    pub fn write(self, path: &Path, bytes: &[u8], inputs: &[PathBuf], force: bool) -> Result<()> {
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
            ensure!(
                start.is_empty() || start == self.signature(),
                "{} exists already; pass --force to replace it",
                path.display()
            );
        }
        fs::write(path, bytes).with_context(|| cannot_write(path))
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
