//! What one rules file says. Any file may have any of the fields.

use std::collections::BTreeMap;

use serde::{Deserialize, de::IgnoredAny};

use super::{
    book::Rules,
    hero::{Class, Recruit, Spell},
    item::{Item, Weapon},
    monster::Monster,
    name::Name,
    theme::Theme,
};

/// The newest version of the format that is read.
pub const RULES_VERSION: u32 = 1;

#[derive(Debug, Default, Deserialize)]
#[serde(rename = "Rules", default, deny_unknown_fields)]
pub struct Chapter {
    pub(super) version: IgnoredAny,
    pub themes: BTreeMap<Name, Theme>,
    pub items: BTreeMap<Name, Item>,
    pub monsters: BTreeMap<Name, Monster>,
    pub spells: BTreeMap<Name, Spell>,
    pub recruits: BTreeMap<Name, Recruit>,
    pub classes: BTreeMap<Name, Class>,
    pub usual: Option<[Name; 4]>,
    pub pack: Option<Vec<Name>>,
    pub fists: Option<Weapon>,
    pub levels: Option<Vec<u32>>,
}

impl Chapter {
    /// Each thing takes the place of any that has its name. One with no title goes by its name.
    pub fn add_to(self, rules: &mut Rules) {
        rules.themes.extend(self.themes);
        rules.items.extend(titled(self.items, |item| &mut item.title));
        rules.monsters.extend(titled(self.monsters, |monster| &mut monster.title));
        rules.spells.extend(titled(self.spells, |spell| &mut spell.title));
        let heroes = &mut rules.heroes;
        heroes.recruits.extend(titled(self.recruits, |recruit| &mut recruit.name));
        heroes.classes.extend(self.classes);
        replace(&mut heroes.usual, self.usual);
        replace(&mut heroes.pack, self.pack);
        replace(&mut heroes.fists, self.fists);
        replace(&mut heroes.levels, self.levels);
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
