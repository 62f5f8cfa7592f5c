//! Names that must match across a dungeon's levels, and do not.

use std::{collections::BTreeSet, slice};

use super::{entry::Entry, flaw::Flaw, level::Level};
use crate::{
    grid::Pos,
    rules::Name,
    text::{Problems, suggestion},
};

fn names(levels: &[Level], name: fn(&Entry) -> Option<&Name>) -> BTreeSet<&str> {
    levels
        .iter()
        .flat_map(Level::entries)
        .filter_map(|(_, entry)| name(entry))
        .map(|name| &**name)
        .collect()
}

/// For each level, the pits and stairs that name a landing which is not there, and the keys that fit
/// no lock while some lock has no key.
pub fn strays(levels: &[Level]) -> Vec<Vec<Flaw>> {
    let keys = names(levels, |entry| if let Entry::Key(name) = entry { Some(name) } else { None });
    let locks = names(levels, Entry::lock);
    let keyless = Vec::from_iter(locks.difference(&keys).copied());
    let of_level = |(index, level): (usize, &Level)| {
        let lacks = |name, other: usize| levels.get(other).filter(|it| it.landing(name).is_none());
        let strays = level.entries().iter().filter_map(|(glyph, entry)| {
            let stray = match entry {
                Entry::Pit { to: Some(name), .. } => {
                    Stray::Landing(name, lacks(name, index + 1)?, "below")
                }
                Entry::StairsUp { to: Some(name) } => {
                    Stray::Landing(name, lacks(name, index.checked_sub(1)?)?, "above")
                }
                Entry::Key(name) if !locks.contains(&**name) && !keyless.is_empty() => {
                    Stray::Key(name)
                }
                _ => return None,
            };
            Some((*level.cells_marked(*glyph).first()?, stray))
        });
        // Each suggestion weighs every name, so no more are made than a file's problems can hold.
        let strays = strays.take(Problems::KEPT_OF_EACH);
        strays.filter_map(|(at, stray)| stray.flaw(at, &keyless)).collect()
    };
    levels.iter().enumerate().map(of_level).collect()
}

enum Stray<'a> {
    /// With the level that lacks it, and where that lies.
    Landing(&'a Name, &'a Level, &'static str),
    Key(&'a Name),
}

impl Stray<'_> {
    fn flaw(self, at: Pos, keyless_locks: &[&str]) -> Option<Flaw> {
        let (message, help) = match self {
            Self::Landing(name, level, which) => {
                let landings = names(slice::from_ref(level), |entry| {
                    if let Entry::Landing(name) = entry { Some(name) } else { None }
                });
                (format!("the level {which} has no landing `{name}`"), suggestion(name, landings))
            }
            Self::Key(name) => (
                format!("the {name} key fits no lock"),
                Some(suggestion(name, keyless_locks.iter().copied())?),
            ),
        };
        Some(Flaw { at, message, help })
    }
}
