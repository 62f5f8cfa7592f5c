//! The file that keeps the high score.

use std::{fs, io, path::Path};

use anyhow::{Context, Result};

use super::store::{read_stored, replace, set_aside};
use crate::stored::HighScore;

const FILE: &str = "cart.score";

/// It is 0 until one has been kept.
pub fn read(folder: &Path) -> Result<HighScore> {
    let score = match read_stored(&folder.join(FILE)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(HighScore::default()),
        text => text.map_err(anyhow::Error::from).and_then(|text| Ok(HighScore::read(&text)?)),
    };
    score.with_context(|| format!("cannot use {FILE}"))
}

/// A better score, such as another window may have set, stays. A file that does not load is set
/// aside, since a newer game may have written it.
pub fn offer(folder: &Path, score: HighScore) -> io::Result<()> {
    let file = folder.join(FILE);
    fs::create_dir_all(folder)?;
    match read(folder) {
        Ok(kept) if kept.columns >= score.columns => return Ok(()),
        Ok(_) => {}
        Err(_) => set_aside(&file, "score")?,
    }
    replace(&file, score.to_text().as_bytes())
}
