//! All the rules of one game.

use std::{
    collections::BTreeMap,
    sync::{Arc, LazyLock},
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    hero::{Class, Recruit, Roster, Spell},
    item::Item,
    monster::Monster,
    name::Name,
    theme::Theme,
};
use crate::{assets, text};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub themes: BTreeMap<Name, Theme>,
    pub items: BTreeMap<Name, Item>,
    pub monsters: BTreeMap<Name, Monster>,
    pub spells: BTreeMap<Name, Spell>,
    pub heroes: Roster,
}

/// Declares a lookup that answers an unknown name with a blank, which does nothing in play. So no
/// stored game can make a lookup fail.
macro_rules! lookup {
    ($function:ident, $kind:ty, $($table:ident).+) => {
        pub fn $function(&self, name: &str) -> &$kind {
            static BLANK: LazyLock<$kind> = LazyLock::new(<$kind>::default);
            self.$($table).+.get(name).unwrap_or_else(|| &BLANK)
        }
    };
}

impl Rules {
    pub fn standard() -> &'static Arc<Self> {
        static STANDARD: LazyLock<Arc<Rules>> = LazyLock::new(|| {
            Arc::new(Rules {
                themes: built_in("themes"),
                items: built_in("items"),
                monsters: built_in("monsters"),
                spells: built_in("spells"),
                heroes: built_in("heroes"),
            })
        });
        &STANDARD
    }

    lookup!(theme, Theme, themes);
    lookup!(item, Item, items);
    lookup!(monster, Monster, monsters);
    lookup!(spell, Spell, spells);
    lookup!(recruit, Recruit, heroes.recruits);
    lookup!(class, Class, heroes.classes);

    pub fn can_throw(&self, item: &Name) -> bool {
        !self.item(item).precious
    }

    /// The name of an item's texture in `folder`, which is `items` or `icons`.
    pub fn item_picture(&self, folder: &str, item: &Name) -> String {
        self.item(item).picture.as_ref().unwrap_or(item).texture_in(folder)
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
