//! The saves of each run, in a folder of its own. Each keeps the one before it beside it.

use std::{
    fs, io,
    path::{Path, PathBuf},
    time::UNIX_EPOCH,
};

use anyhow::Result;
use jiff::{Timestamp, tz::TimeZone};

use super::{
    run::Run,
    store::{read_stored, replace, set_aside},
};
use crate::{
    stored::{self, Label, SaveKind, Snapshot, StoredError},
    ui::Listing,
};

const SAVE: &str = "save";
const BEFORE: &str = "before";
const DAMAGED: &str = "damaged";
const KINDS: [(&str, SaveKind); 3] =
    [("stairs", SaveKind::Stairs), ("quit", SaveKind::Quit), ("quick", SaveKind::Quick)];

/// A player's name for a save is written in hexadecimal, which every file system keeps as it is.
fn file_name(kind: &SaveKind) -> String {
    let stem = match kind {
        SaveKind::Named(name) => {
            name.bytes().fold("named-".into(), |stem, byte| format!("{stem}{byte:02x}"))
        }
        _ => KINDS.iter().find(|it| it.1 == *kind).map_or(String::new(), |it| it.0.into()),
    };
    format!("{stem}.{SAVE}")
}

/// The text of a save, or `None` if it is damaged. One that cannot be read just now, or that a newer
/// game wrote, may well be sound, so that is an error.
fn intact_text(file: &Path) -> Result<Option<String>> {
    let text = read_stored(file)?;
    match stored::check_save(&text) {
        Ok(()) => Ok(Some(text)),
        Err(StoredError::Foreign(_) | StoredError::Damaged(_)) => Ok(None),
        Err(newer @ StoredError::Newer(_)) => Err(newer.into()),
    }
}

/// Whenever this stops, the run has the old save or the new one, whole.
pub fn write(run: &Path, label: &Label, snapshot: &Snapshot) -> Result<()> {
    let file = run.join(file_name(&label.kind));
    if file.try_exists()? {
        match intact_text(&file)? {
            Some(old) => replace(&file.with_extension(BEFORE), old.as_bytes())?,
            // It must not take the place of the good one before it. It may yet be of use, too.
            None => set_aside(&file, DAMAGED)?,
        }
    }
    Ok(replace(&file, stored::write_save(label, snapshot).as_bytes())?)
}

pub fn read(file: &Path) -> Result<Snapshot> {
    Ok(stored::read_save(&read_stored(file)?)?)
}

/// The one before it goes too, or it would take its place. That of quitting has a row of its own,
/// so it does take its place.
pub fn delete(save: &Listing) -> io::Result<()> {
    let before = save.file.with_extension(BEFORE);
    if before != save.file && before.exists() {
        if save.kind == Some(SaveKind::Quit) {
            return fs::rename(before, &save.file);
        } else if save.label.is_ok() {
            fs::remove_file(before)?;
        }
    }
    fs::remove_file(&save.file)?;
    // Letting go of a run removes its folder if that is empty.
    drop(save.file.parent().map(Run::claim));
    Ok(())
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn listing(file: PathBuf, run: &Path, this_run: Option<&Path>) -> Listing {
    let label = read_stored(&file).map_err(|it| it.to_string());
    let label = label.and_then(|text| stored::read_label(&text).map_err(|it| it.to_string()));
    let modified = || {
        Some(file.metadata().ok()?.modified().ok()?.duration_since(UNIX_EPOCH).ok()?.as_millis()
            as i64)
    };
    let saved_at = label.as_ref().ok().map(|it| it.saved_at).or_else(modified).unwrap_or_default();
    let date = Timestamp::from_millisecond(saved_at)
        .unwrap_or_default()
        .to_zoned_datetime(TimeZone::system());
    Listing {
        run: run.file_name().unwrap_or_default().to_string_lossy().into(),
        is_this_run: Some(run) == this_run,
        kind: KINDS
            .into_iter()
            .find(|(stem, _)| file.file_stem() == Some(stem.as_ref()))
            .map(|it| it.1),
        is_fallback: false,
        date: date.strftime("%Y-%m-%d %H:%M").to_string(),
        saved_at,
        label,
        file,
    }
}

/// Every save under `runs`, newest first. The one before a save is listed if that does not load, and
/// always for quitting, which nobody chooses to write over a later game.
pub fn list(runs: &Path, this_run: Option<&Path>) -> Vec<Listing> {
    let mut found = Vec::new();
    for run in entries(runs) {
        let with = |extension: &'static str| {
            entries(&run).filter(move |it| it.extension() == Some(extension.as_ref()))
        };
        let latest: Vec<Listing> = with(SAVE).map(|file| listing(file, &run, this_run)).collect();
        let is_needed = |before: &PathBuf| {
            !latest.iter().any(|it| it.label.is_ok() && it.file == before.with_extension(SAVE))
        };
        for file in with(BEFORE) {
            let is_fallback = is_needed(&file);
            let before = Listing { is_fallback, ..listing(file, &run, this_run) };
            found.extend((is_fallback || before.kind == Some(SaveKind::Quit)).then_some(before));
        }
        found.extend(latest);
    }
    found.sort_by_key(|save| (std::cmp::Reverse(save.saved_at), save.is_fallback));
    found
}
