//! What comes of opening a dungeon.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{album::Developed, folder::Sightings};
use crate::{
    map::Level, pictures::Pictures, platform::origin::Origin, rules::Rules, stored::Provenance,
    venture::Venture,
};

/// A dungeon as far as it could be loaded. A map file alone is a dungeon of one level.
#[derive(Default)]
pub struct Dungeon {
    pub name: Option<String>,
    /// Its other files: the manifest, rules, vaults, and any texture that has a problem.
    pub supplements: Vec<Origin>,
    /// One for each level that was generated or whose file could be opened. The others are problems
    /// of the manifest.
    pub origins: Vec<Origin>,
    /// Complete only if [`Dungeon::is_loaded`].
    pub levels: Vec<Level>,
    pub rules: Arc<Rules>,
    pub pictures: Arc<Pictures>,
    pub trace: Trace,
}

/// The files that a dungeon was opened from, as they then were.
#[derive(Clone, Default)]
pub struct Trace {
    pub(super) source: PathBuf,
    pub(super) sightings: Sightings,
    pub(super) developed: Developed,
}

impl Dungeon {
    pub fn all_origins(&self) -> impl Iterator<Item = &Origin> {
        self.supplements.iter().chain(&self.origins)
    }

    pub fn is_loaded(&self) -> bool {
        !self.all_origins().any(|origin| origin.problems.has_errors())
    }

    /// `None` unless it is loaded.
    pub fn venture(&self) -> Option<Venture> {
        self.is_loaded().then(|| Venture {
            levels: self.levels.as_slice().into(),
            rules: self.rules.clone(),
            provenance: Provenance { name: self.name.clone(), ..Provenance::default() },
            pictures: self.pictures.clone(),
        })
    }
}

impl Trace {
    /// Every file that was read or looked for.
    pub fn inputs(&self) -> Vec<PathBuf> {
        self.sightings.paths().map(Path::to_owned).collect()
    }

    /// Whether any of them has been written, made or removed since.
    pub fn is_stale(&self) -> bool {
        self.sightings != self.sightings.renewed()
    }
}
