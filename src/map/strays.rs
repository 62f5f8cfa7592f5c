//! Names that must match across a dungeon's levels, and do not.

use std::collections::BTreeSet;

use super::{entry::Entry, level::Level};
use crate::{grid::Pos, rules::Name, text::suggestion};

#[derive(Debug)]
pub struct Stray {
    pub level: usize,
    pub at: Pos,
    pub message: String,
    pub help: Option<String>,
}

fn names(levels: &[Level], name: fn(&Entry) -> Option<&Name>) -> BTreeSet<&str> {
    levels
        .iter()
        .flat_map(Level::entries)
        .filter_map(|(_, entry)| name(entry))
        .map(|name| &**name)
        .collect()
}

/// Pits and stairs that name a landing which is not there, and keys that fit no lock while some
/// lock has no key.
pub fn strays(levels: &[Level]) -> impl Iterator<Item = Stray> {
    let keys = names(levels, |entry| if let Entry::Key(name) = entry { Some(name) } else { None });
    let locks = names(levels, Entry::lock);
    let entries = levels
        .iter()
        .enumerate()
        .flat_map(|(index, level)| level.entries().iter().map(move |entry| (index, entry)));
    entries.filter_map(move |(level, (glyph, entry))| {
        let missing_landing = |name: &Name, other: usize, which: &str| {
            let landings = names(levels.get(other..=other)?, |it| {
                if let Entry::Landing(name) = it { Some(name) } else { None }
            });
            (!landings.contains(&**name)).then(|| {
                (format!("the level {which} has no landing `{name}`"), suggestion(name, landings))
            })
        };
        let (message, help) = match entry {
            Entry::Pit { to: Some(name), .. } => missing_landing(name, level + 1, "below")?,
            Entry::StairsUp { to: Some(name) } => {
                missing_landing(name, level.checked_sub(1)?, "above")?
            }
            Entry::Key(name) if !locks.contains(&**name) => (
                format!("the {name} key fits no lock"),
                Some(suggestion(name, locks.difference(&keys).copied())?),
            ),
            _ => return None,
        };
        Some(Stray { level, at: *levels[level].cells_marked(*glyph).first()?, message, help })
    })
}
