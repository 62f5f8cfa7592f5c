//! What one rules file says. Any file may have any of the fields.

use std::collections::BTreeMap;

use serde::{Deserialize, de::IgnoredAny};

use super::{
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
