//! The saves of each run, in a folder of its own. Each keeps the one before it beside it.

use std::{
    collections::HashSet,
    fs, io,
    path::{Path, PathBuf},
    time::UNIX_EPOCH,
};

use anyhow::{Context, Result};
use jiff::{Timestamp, tz::TimeZone};

use super::{
    run::Run,
    store::{read_stored, read_stored_lines, replace, set_aside},
};
use crate::{
    stored::{self, Label, SaveKind, Snapshot, StoredError},
    ui::{Among, Listing},
};

const SAVE: &str = "save";
const BEFORE: &str = "before";
const DAMAGED: &str = "damaged";
const KINDS: [(&str, SaveKind); 4] = [
    ("stairs", SaveKind::Stairs),
    ("quit", SaveKind::Quit),
    ("quick", SaveKind::Quick),
    ("crash", SaveKind::Crash),
];

/// A player's name for a save is written in hexadecimal, which every file system keeps as it is.
fn file_name(kind: &SaveKind) -> String {
    let stem = match kind {
        SaveKind::Named(name) => {
            name.bytes().fold("named-".into(), |stem, byte| format!("{stem}{byte:02x}"))
        }
        _ => KINDS.iter().find(|it| it.1 == *kind).map_or_default(|it| it.0.into()),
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

/// The save that a new one would replace may be sound, and cannot be kept as the one before.
#[derive(Debug, thiserror::Error)]
#[error("a save that cannot be read is in the way")]
pub struct InTheWay;

/// Whenever this stops, the run has the old save or the new one, whole.
pub fn write(run: &Path, label: &Label, snapshot: &Snapshot) -> Result<()> {
    let file = run.join(file_name(&label.kind));
    if file.try_exists()? {
        match intact_text(&file).context(InTheWay)? {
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

/// The one before a sound save goes too, or it would take its place. That of quitting has a row of
/// its own, so it does take its place.
pub fn delete(save: &Listing) -> io::Result<()> {
    if let Some(before) = before_of(save) {
        if save.kind == Some(SaveKind::Quit) {
            return fs::rename(before, &save.file);
        } else if matches!(intact_text(&save.file), Ok(Some(_))) {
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

fn kind_of(file: &Path) -> Option<SaveKind> {
    KINDS.into_iter().find(|(stem, _)| file.file_stem() == Some(stem.as_ref())).map(|it| it.1)
}

fn listing(file: PathBuf, this_run: Option<&Path>) -> Listing {
    let run = file.parent().unwrap_or(&file);
    let label = read_stored_lines(&file, stored::LABELLED_LINES).map_err(|it| it.to_string());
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
        kind: kind_of(&file),
        is_fallback: false,
        date: date.strftime("%Y-%m-%d %H:%M").to_string(),
        saved_at,
        label,
        file,
    }
}

fn before_of(save: &Listing) -> Option<PathBuf> {
    Some(save.file.with_extension(BEFORE)).filter(|before| *before != save.file && before.exists())
}

/// What to load in place of a save that does not load.
pub fn fallback(save: &Listing, this_run: Option<&Path>) -> Option<Listing> {
    Some(Listing { is_fallback: true, ..listing(before_of(save)?, this_run) })
}

/// The saves and the ones before them, none of which is opened.
fn files(runs: &Path, this_run: Option<&Path>, among: Among) -> impl Iterator<Item = PathBuf> {
    let runs = match among {
        Among::AllRuns => Vec::from_iter(entries(runs)),
        Among::ThisRun | Among::QuickSaves => Vec::from_iter(this_run.map(Path::to_owned)),
    };
    runs.into_iter().flat_map(|run| entries(&run)).filter(move |file| {
        file.extension().is_some_and(|it| it == SAVE || it == BEFORE)
            && (among != Among::QuickSaves || kind_of(file) == Some(SaveKind::Quick))
    })
}

pub fn has_any(runs: &Path, this_run: Option<&Path>, among: Among) -> bool {
    files(runs, this_run, among).next().is_some()
}

/// Newest first. The one before a save is listed if that is gone or has no label, and always for
/// quitting, which nobody chooses to write over a later game.
pub fn list(runs: &Path, this_run: Option<&Path>, among: Among) -> Vec<Listing> {
    let (latest, earlier): (Vec<_>, Vec<_>) =
        files(runs, this_run, among).partition(|file| file.extension() == Some(SAVE.as_ref()));
    let mut found = Vec::from_iter(latest.into_iter().map(|file| listing(file, this_run)));
    let labelled: HashSet<PathBuf> =
        found.iter().filter(|it| it.label.is_ok()).map(|it| it.file.clone()).collect();
    for file in earlier {
        let is_fallback = !labelled.contains(&file.with_extension(SAVE));
        if is_fallback || kind_of(&file) == Some(SaveKind::Quit) {
            found.push(Listing { is_fallback, ..listing(file, this_run) });
        }
    }
    found.sort_by_key(Listing::recency);
    found
}
