//! The file that keeps the player's settings.

use std::{fs, path::Path};

use anyhow::Result;

use super::{
    origin::Origin,
    store::{replace, set_aside},
};
use crate::{text, ui::Settings};

const FILE: &str = "settings.ron";

/// An error is the problem as it is printed.
pub fn read(folder: &Path) -> Result<Settings, String> {
    let file = folder.join(FILE);
    if !file.exists() {
        return Ok(Settings::default());
    }
    let mut origin = Origin::read(&file);
    let parsed = origin.document.as_ref().map(|it| it.parse_versioned(Settings::VERSION));
    let settings =
        parsed.and_then(|parsed| parsed.map_err(|problem| origin.problems.add(problem)).ok());
    settings.ok_or_else(|| origin.rendered().collect())
}

/// Writes only what differs between `was` and `now`, since another window or an editor may have
/// changed the rest. A file that does not load is the player's work all the same, so it is set aside.
pub fn keep(folder: &Path, was: &Settings, now: &Settings) -> Result<()> {
    let file = folder.join(FILE);
    let merged = match read(folder) {
        Ok(kept) => kept.with_changes(was, now),
        Err(_) => set_aside(&file, "ron").map(|()| now.clone())?,
    };
    let text = text::options().to_string_pretty(&merged, Default::default())?;
    fs::create_dir_all(folder)?;
    Ok(replace(&file, (text + "\n").as_bytes())?)
}
