//! All the rules of one game.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::{Arc, LazyLock},
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    chapter::Chapter,
    hero::{Class, Recruit, Roster, Spell},
    item::Item,
    monster::Monster,
    name::Name,
    theme::Theme,
};
use crate::{
    assets,
    pictures::{PictureName, stand_ins},
    text::{self, Problem, Span},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub themes: BTreeMap<Name, Theme>,
    pub items: BTreeMap<Name, Item>,
    pub monsters: BTreeMap<Name, Monster>,
    pub spells: BTreeMap<Name, Spell>,
    pub heroes: Roster,
    /// The names of the textures that the dungeon brings.
    #[serde(default)]
    pub textures: BTreeSet<String>,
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
    /// The files in `rules/` that make up the standard rules.
    pub const FILES: [&str; 5] = ["themes", "items", "monsters", "spells", "heroes"];

    pub fn standard() -> &'static Arc<Self> {
        static STANDARD: LazyLock<Arc<Rules>> = LazyLock::new(|| {
            let mut rules = Rules::default();
            for file in Rules::FILES {
                rules.add(built_in(file));
            }
            Arc::new(rules)
        });
        &STANDARD
    }

    /// Each thing takes the place of any that has its name. One with no title goes by its name.
    pub fn add(&mut self, chapter: Chapter) {
        self.themes.extend(chapter.themes);
        self.items.extend(titled(chapter.items, |item| &mut item.title));
        self.monsters.extend(titled(chapter.monsters, |monster| &mut monster.title));
        self.spells.extend(titled(chapter.spells, |spell| &mut spell.title));
        let heroes = &mut self.heroes;
        heroes.recruits.extend(titled(chapter.recruits, |recruit| &mut recruit.name));
        heroes.classes.extend(chapter.classes);
        replace(&mut heroes.usual, chapter.usual);
        replace(&mut heroes.pack, chapter.pack);
        replace(&mut heroes.fists, chapter.fists);
        replace(&mut heroes.levels, chapter.levels);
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

    /// Whether there is a texture of that name, or one to stand in for it.
    pub fn has_texture(&self, name: &str) -> bool {
        let exists =
            |name: &String| self.textures.contains(name) || assets::texture(name).is_some();
        let name = PictureName::texture(name).text;
        exists(&name) || stand_ins(&name).iter().any(exists)
    }

    pub fn unknown_texture(&self, span: Span, name: &str) -> Problem {
        let mut known: Vec<&str> = assets::texture_names().collect();
        known.extend(self.textures.iter().map(String::as_str));
        let problem = Problem::unknown(span, "texture", name, known);
        let usual = "a texture's name is its path under textures/ without the .png, such as \"crypt/wall_1\"";
        Problem { help: problem.help.or(Some(usual.to_owned())), ..problem }
    }

    /// The kind of monster whose pictures this one shows.
    pub fn monster_picture<'a>(&'a self, kind: &'a Name) -> &'a Name {
        self.monster(kind).picture.as_ref().unwrap_or(kind)
    }

    /// The name of an item's texture in `folder`, which is `items` or `icons`.
    pub fn item_picture(&self, folder: &str, item: &Name) -> String {
        self.item(item).picture.as_ref().unwrap_or(item).texture_in(folder)
    }
}

fn titled<T>(mut table: BTreeMap<Name, T>, title: fn(&mut T) -> &mut String) -> BTreeMap<Name, T> {
    for (name, title) in table.iter_mut().map(|(name, thing)| (name, title(thing))) {
        if title.is_empty() {
            title.push_str(name);
        }
    }
    table
}

fn replace<T>(old: &mut T, new: Option<T>) {
    if let Some(new) = new {
        *old = new;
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
