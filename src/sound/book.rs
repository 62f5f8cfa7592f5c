//! Every sound by name, from `rules/sounds.ron`.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;

use super::{recipe::Recipe, voice::Voice};
use crate::rules::{Name, built_in};

/// The sound of a place.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ambience {
    /// It loops: whatever passes the end of the loop is added to its start.
    pub bed: Recipe,
    /// One of these is heard now and then, from anywhere.
    pub incidents: Vec<Recipe>,
    /// The mean number of seconds between incidents.
    pub every: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    sounds: BTreeMap<Name, Recipe>,
    ambiences: BTreeMap<Name, Ambience>,
    voices: BTreeMap<Name, Voice>,
}

#[derive(Debug)]
pub struct Book {
    pub sounds: BTreeMap<Name, Recipe>,
    pub ambiences: BTreeMap<Name, Ambience>,
}

impl Book {
    pub fn standard() -> &'static Self {
        static STANDARD: LazyLock<Book> = LazyLock::new(|| {
            let File { mut sounds, ambiences, voices } = built_in("sounds");
            for (monster, voice) in voices {
                for (deed, recipe) in voice.recipes() {
                    sounds.insert(format!("{monster}/{deed}").into(), recipe);
                }
            }
            Book { sounds, ambiences }
        });
        &STANDARD
    }
}

/// Whether a sound or an ambience has this name.
pub fn is_known(name: &str) -> bool {
    let (book, name) = (Book::standard(), Name::from(name));
    book.sounds.contains_key(&name) || book.ambiences.contains_key(&name)
}
