//! A save: a heading, a label for the list of saves, a snapshot, and a checksum of those two.

use serde::{Deserialize, Serialize};

use super::{
    line::{Format, StoredError, from_line, to_line},
    snapshot::Snapshot,
};

const FORMAT: Format = Format { name: "save", version: 1 };
/// The heading and the label.
pub const LABELLED_LINES: usize = 2;

/// Each run has one save of each kind, and of each name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SaveKind {
    Stairs,
    Quit,
    Quick,
    Named(String),
    /// Of a game that may be in any state.
    Crash,
}

/// The view when the game was saved, as a PNG.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Thumbnail(#[serde(with = "serde_bytes")] pub Vec<u8>);

/// What a list of saves shows. It can be read without the rest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Label {
    pub kind: SaveKind,
    /// Milliseconds since 1970.
    pub saved_at: i64,
    pub dungeon: String,
    pub place: String,
    pub party: String,
    pub thumbnail: Thumbnail,
}

fn checksum(lines: [&str; 2]) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    lines.into_iter().for_each(|line| hasher.update(line.trim_end().as_bytes()));
    hasher.finalize()
}

pub fn write_save(label: &Label, snapshot: &Snapshot) -> String {
    let (label, snapshot) = (to_line(label), snapshot.to_line());
    let sum = to_line(&checksum([&label, &snapshot]));
    [FORMAT.heading(), label, snapshot, sum].concat()
}

/// The label's line and the snapshot's, if they are as they were written.
fn intact_lines(text: &str) -> Result<[&str; 2], StoredError> {
    let mut lines = FORMAT.open(text)?;
    let [label, snapshot, sum] = [(); 3].map(|()| lines.next().unwrap_or_default());
    match from_line::<u32>(sum) {
        Ok(sum) if sum == checksum([label, snapshot]) => Ok([label, snapshot]),
        Ok(_) => Err(StoredError::Damaged("its checksum is wrong".into())),
        Err(_) => Err(StoredError::Damaged("it is cut short".into())),
    }
}

/// Whether the whole save is as it was written.
pub fn check_save(text: &str) -> Result<(), StoredError> {
    intact_lines(text).map(drop)
}

/// Needs only the first [`LABELLED_LINES`], so it says nothing of damage to the rest.
pub fn read_label(text: &str) -> Result<Label, StoredError> {
    from_line(FORMAT.open(text)?.next().unwrap_or_default())
}

pub fn read_save(text: &str) -> Result<Snapshot, StoredError> {
    Snapshot::from_line(intact_lines(text)?[1])
}
