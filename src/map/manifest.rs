//! `dungeon.ron`: the list of a dungeon's levels.

use ron::value::RawValue;
use serde::{Deserialize, de::IgnoredAny};

use super::layout::FORMAT_VERSION;
use crate::{
    random::Seed,
    text::{Document, Problem, Problems, Span},
};

/// The most levels that a dungeon may have.
const MAX_LEVELS: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum LevelSource {
    /// A map, by its path from the dungeon's folder.
    File(String),
    Generated {
        seed: Seed,
        #[serde(default = "first_depth")]
        depth: u32,
    },
}

const fn first_depth() -> u32 {
    1
}

#[derive(Clone, Debug)]
pub struct Manifest {
    pub name: Option<String>,
    /// From the top down, each with its place in the file.
    pub levels: Vec<(LevelSource, Span)>,
}

#[derive(Deserialize)]
#[serde(rename = "Dungeon", deny_unknown_fields)]
struct Outline<'a> {
    #[serde(default, rename = "version")]
    _version: IgnoredAny,
    name: Option<String>,
    #[serde(borrow)]
    levels: &'a RawValue,
}

impl Manifest {
    pub const FILE_NAME: &str = "dungeon.ron";

    /// The manifest is whole only if no error was added to `problems`.
    pub fn read(document: &Document, problems: &mut Problems) -> Option<Self> {
        let outline = document.parse_versioned::<Outline>(FORMAT_VERSION);
        let outline = outline.map_err(|problem| problems.add(problem)).ok()?;
        let (listed, Span { start, .. }) =
            document.value::<Vec<&RawValue>>(outline.levels, problems)?;
        if !(1..=MAX_LEVELS).contains(&listed.len()) {
            let message = format!("a dungeon has from 1 to {MAX_LEVELS} levels");
            problems.add(Problem::error(start..start, message));
            return None;
        }
        let levels = listed.iter().filter_map(|raw| document.value(raw, problems)).collect();
        Some(Self { name: outline.name, levels })
    }
}
