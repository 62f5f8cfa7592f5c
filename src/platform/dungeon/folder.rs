//! A dungeon's folder: finding files in it, keeping to it, and noting what was looked at.

use std::{
    collections::BTreeMap,
    ffi::OsStr,
    fs, io,
    path::{Component, Path, PathBuf},
    time::SystemTime,
};

use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;

use crate::{platform::origin::Origin, text::likeliest};

/// The most entries that `rules/` or `textures/` may have, and how deep they may lie.
const MAX_ENTRIES: usize = 8192;
const MAX_DEPTH: usize = 8;
const OUTSIDE: &str = "it lies outside the dungeon's folder";
const LOOP: &str = "it is a link to a folder that it lies in";

/// When a file was last written, and its length; `None` if it is not there.
pub type Sighting = Option<(Option<SystemTime>, u64)>;

fn sight(path: &Path) -> Sighting {
    path.metadata().ok().map(|it| (it.modified().ok(), it.len()))
}

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Sightings(BTreeMap<PathBuf, Sighting>);

impl Sightings {
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.0.keys().map(PathBuf::as_path)
    }

    /// The same files as they are now.
    pub fn renewed(&self) -> Self {
        Self(self.paths().map(|path| (path.to_owned(), sight(path))).collect())
    }
}

pub struct Folder {
    /// As the user spelled it.
    pub path: PathBuf,
    real: io::Result<PathBuf>,
    pub sightings: Sightings,
    /// Each folder is read once, however many files are looked for in it.
    listings: BTreeMap<PathBuf, Vec<(String, PathBuf)>>,
}

/// A file's name as it is compared: in lower case, and with its accents spelled one way.
pub fn folded(name: &OsStr) -> String {
    name.to_string_lossy().to_lowercase().nfc().collect()
}

pub fn parent(file: &Path) -> &Path {
    file.parent().unwrap_or(Path::new(""))
}

/// The folder of a file, and the few above it that might be its dungeon's.
pub fn folders_above(file: &Path) -> impl Iterator<Item = PathBuf> {
    const FARTHEST: usize = 3;
    let up = |folder: &PathBuf| match folder.file_name() {
        Some(_) => Some(parent(folder).to_owned()),
        None => Some(folder.join("..")),
    };
    std::iter::successors(Some(parent(file).to_owned()), up).take(1 + FARTHEST)
}

/// The empty path is the parent of a bare name, but names no folder.
fn or_here(folder: &Path) -> &Path {
    if folder.is_empty() { Path::new(".") } else { folder }
}

impl Folder {
    pub fn at(path: &Path) -> Self {
        let real = or_here(path).canonicalize();
        Self {
            path: path.to_owned(),
            real,
            sightings: Sightings::default(),
            listings: BTreeMap::new(),
        }
    }

    /// To be called before reading, so that no change can slip in between.
    pub fn note(&mut self, path: &Path) -> Sighting {
        *self.sightings.0.entry(or_here(path).to_owned()).or_insert_with_key(|path| sight(path))
    }

    /// Whether a file lies outside, once every link is followed.
    pub fn excludes(&self, file: &Path) -> bool {
        let is_inside = |file: PathBuf| self.real.as_ref().is_ok_and(|real| file.starts_with(real));
        file.canonicalize().is_ok_and(|file| !is_inside(file))
    }

    /// What is in any folder and has a folded name that starts with `prefix`, in order of that name.
    pub fn list(
        &mut self,
        folder: &Path,
        prefix: &str,
    ) -> impl Iterator<Item = &(String, PathBuf)> {
        self.note(folder);
        let listing = self.listings.entry(folder.to_owned()).or_insert_with(|| {
            let entries = fs::read_dir(or_here(folder)).into_iter().flatten().flatten();
            let names = entries.map(|entry| entry.file_name());
            let mut listing = Vec::from_iter(names.map(|name| (folded(&name), folder.join(name))));
            listing.sort();
            listing
        });
        let first = listing.partition_point(|(name, _)| name.as_str() < prefix);
        listing[first..].iter().take_while(move |(name, _)| name.starts_with(prefix))
    }

    /// Follows `name` from `start`. Letter case does not matter, and a backslash is a slash.
    pub fn locate(&mut self, start: &Path, name: &str) -> PathBuf {
        let follow = |so_far: PathBuf, step: Component| {
            let exact = so_far.join(step);
            if exact.exists() {
                return exact;
            }
            let wanted = folded(step.as_os_str());
            let other = self.list(&so_far, &wanted).next().filter(|(name, _)| *name == wanted);
            other.map_or(exact, |(_, path)| path.clone())
        };
        Path::new(&name.replace('\\', "/")).components().fold(start.to_owned(), follow)
    }

    /// "did you mean …?" for a file that is not there.
    pub fn likely_meant(&mut self, missing: &Path) -> Option<String> {
        let stem = |path: &Path| Some(path.file_stem()?.to_string_lossy().into_owned());
        let others = self.list(parent(missing), "").map(|(_, path)| path);
        let alike = others.filter(|other| other.extension() == missing.extension());
        let stems: Vec<String> = alike.filter_map(|other| stem(other)).collect();
        let meant = likeliest(
            &stem(missing).filter(|_| !missing.exists())?,
            stems.iter().map(String::as_str),
        )?;
        Some(format!("did you mean `{meant}.{}`?", missing.extension()?.display()))
    }

    /// Why a file that the dungeon itself names may not be read, if it may not.
    pub fn objection(&self, file: &Path) -> Option<&'static str> {
        if self.excludes(file) {
            Some(OUTSIDE)
        } else {
            (file.exists() && !file.is_file()).then_some("it is not a plain file")
        }
    }

    /// Reads a text file that is part of the dungeon.
    pub fn read(&mut self, file: &Path) -> Origin {
        self.note(file);
        self.objection(file).map_or_else(|| Origin::read(file), |why| Origin::unreadable(file, why))
    }

    /// The files of one kind under a folder of the dungeon, each with its name: its path from
    /// there, folded and without the extension. An editor's hidden files are passed over, and
    /// whatever else cannot be looked at goes to `problems`.
    pub fn search(
        &mut self,
        folder: &str,
        extension: &str,
        problems: &mut Vec<Origin>,
    ) -> Vec<(String, PathBuf)> {
        let top = self.locate(&self.path.clone(), folder);
        if top.symlink_metadata().is_err_and(|it| it.kind() == io::ErrorKind::NotFound) {
            return Vec::new();
        }
        let is_hidden =
            |path: &Path| path.file_name().is_some_and(|it| folded(it).starts_with('.'));
        let too_deep = format!("the limit is {MAX_DEPTH} folders deep");
        let mut entries = WalkDir::new(&top).follow_links(true).sort_by_file_name().into_iter();
        let mut found = Vec::new();
        for _ in 0..=MAX_ENTRIES {
            let entry = match entries.next() {
                None => return found,
                Some(Ok(entry)) => entry,
                Some(Err(error)) => {
                    let path = error.path().unwrap_or(&top);
                    if !is_hidden(path) {
                        self.note(path);
                        let why = error.io_error().map_or(LOOP.into(), io::Error::to_string);
                        problems.push(Origin::unreadable(path, why));
                    }
                    continue;
                }
            };
            let path = entry.path();
            if !entry.file_type().is_dir() {
                let steps = path.strip_prefix(&top).into_iter().flatten().map(folded);
                let name = Vec::from_iter(steps).join("/");
                let name = name.strip_suffix(extension).filter(|_| !is_hidden(path));
                found.extend(name.map(|name| (name.to_owned(), path.to_owned())));
            } else if is_hidden(path) {
                entries.skip_current_dir();
            } else if self.excludes(path) || entry.depth() >= MAX_DEPTH {
                let why = if self.excludes(path) { OUTSIDE } else { &too_deep };
                problems.push(Origin::unreadable(path, why));
                entries.skip_current_dir();
            } else {
                self.note(path);
            }
        }
        problems.push(Origin::unreadable(&top, format!("the limit is {MAX_ENTRIES} files")));
        Vec::new()
    }
}
