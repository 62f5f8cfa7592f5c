//! Themes, items and monsters.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::{Deserialize, de::DeserializeOwned};

use super::name::Name;
use crate::{assets, text};

/// The textures of a region. Where there are several, a cell's position chooses one.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    pub walls: Vec<String>,
    /// Rarer than `walls`, and never behind a mechanism.
    pub decorated_walls: Vec<String>,
    pub floors: Vec<String>,
    pub ceilings: Vec<String>,
    pub props: Vec<String>,
    pub doorway: String,
    pub door: String,
    pub stairs_down: String,
    pub stairs_up: String,
    pub pillar: String,
}

/// Something that can be carried.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    /// As it reads after "the".
    pub title: String,
    /// What it adds to the party's treasure.
    #[serde(default)]
    pub worth: u32,
    /// The party will not throw it, so it cannot be lost where no one can go.
    #[serde(default)]
    precious: bool,
    /// Its pictures are `items/<picture>` and `icons/<picture>`. The default is its own name.
    #[serde(default)]
    picture: Option<Name>,
}

/// Its picture is `monsters/<name>`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Monster {
    /// As it reads after "the".
    pub title: String,
}

#[derive(Clone, Debug)]
pub struct Rules {
    pub themes: BTreeMap<Name, Theme>,
    pub items: BTreeMap<Name, Item>,
    pub monsters: BTreeMap<Name, Monster>,
}

impl Rules {
    pub fn standard() -> &'static Self {
        static STANDARD: LazyLock<Rules> = LazyLock::new(|| Rules {
            themes: built_in("themes"),
            items: built_in("items"),
            monsters: built_in("monsters"),
        });
        &STANDARD
    }

    pub fn item_title<'a>(&'a self, name: &'a Name) -> &'a str {
        self.items.get(name).map_or(name, |item| &item.title)
    }

    pub fn can_throw(&self, name: &Name) -> bool {
        !self.items.get(name).is_some_and(|item| item.precious)
    }

    pub fn item_picture<'a>(&'a self, name: &'a Name) -> &'a Name {
        self.items.get(name).and_then(|item| item.picture.as_ref()).unwrap_or(name)
    }

    pub fn monster_title<'a>(&'a self, name: &'a Name) -> &'a str {
        self.monsters.get(name).map_or(name, |monster| &monster.title)
    }
}

/// Parses the embedded `rules/<name>.ron`.
///
/// # Panics
/// If that file is missing or malformed, which is a fault of the build and not of any input.
pub fn built_in<T: DeserializeOwned>(name: &str) -> T {
    let source = assets::rules(name).unwrap_or_else(|| panic!("rules/{name}.ron is not embedded"));
    text::options().from_str(source).unwrap_or_else(|error| panic!("rules/{name}.ron:{error}"))
}
