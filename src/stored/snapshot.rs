//! A whole game at one moment: its levels, the rules it was begun with, and its state.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use super::line::{StoredError, from_line, to_line};
use crate::{
    game::{Game, State, World},
    map::{self, Level},
    random::Seed,
    rules::{Rules, Theme},
    text::{Document, Problems},
};

/// The picture files of a dungeon as PNGs, by the level that names each and the name it uses.
pub type Pictures = BTreeMap<(usize, String), Vec<u8>>;

/// Where a dungeon came from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Provenance {
    /// Of an authored dungeon.
    pub name: Option<String>,
    /// With the version of the generator that it was given to.
    pub seed: Option<(Seed, u32)>,
    /// How many levels above the world's first were left out.
    pub skipped: usize,
}

impl Provenance {
    pub fn depth(&self, level: usize) -> usize {
        self.skipped.saturating_add(level + 1)
    }

    pub fn level_name(&self, world: &World, level: usize) -> String {
        let name = world.levels()[level].map().name.clone();
        name.unwrap_or_else(|| format!("Level {}", self.depth(level)))
    }

    /// The dungeon's name, or its seed, which means the same dungeon only beside the same version.
    pub fn title(&self) -> Option<String> {
        let seed = self.seed.map(|(seed, version)| format!("Seed {seed} (v{version})"));
        self.name.clone().or(seed)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub game: Game,
    pub provenance: Provenance,
    pub pictures: Arc<Pictures>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    provenance: Provenance,
    rules: Arc<Rules>,
    /// Each as a map file would have it.
    levels: Vec<String>,
    pictures: Vec<(usize, String, serde_bytes::ByteBuf)>,
    state: State,
}

impl Snapshot {
    pub(super) fn to_line(&self) -> String {
        let world = self.game.world();
        let pictures = self.pictures.iter();
        to_line(&Stored {
            provenance: self.provenance.clone(),
            rules: world.rules().clone(),
            levels: world.levels().iter().map(|level| level.map().to_string()).collect(),
            pictures: pictures
                .map(|((level, name), png)| (*level, name.clone(), png.clone().into()))
                .collect(),
            state: self.game.state(),
        })
    }

    pub(super) fn from_line(line: &str) -> Result<Self, StoredError> {
        let Stored { provenance, rules, levels, pictures, state } = from_line(line)?;
        let damaged = |what: &str| StoredError::Damaged(what.to_owned());
        let is_bare = |theme: &Theme| {
            [&theme.walls, &theme.floors, &theme.ceilings, &theme.props]
                .iter()
                .any(|it| it.is_empty())
        };
        if rules.themes.values().any(is_bare) {
            return Err(damaged("a theme has no textures"));
        }
        let read = |text: String| {
            let mut problems = Problems::default();
            let reading = map::read(&Document::new("", text), &rules, &mut problems);
            reading.filter(|_| !problems.has_errors()).map(|it| it.level)
        };
        let levels: Option<Arc<[Level]>> = levels.into_iter().map(read).collect();
        let levels = levels.ok_or_else(|| damaged("a level does not load"))?;
        let game = Game::restore(levels, rules, state);
        let game = game.ok_or_else(|| damaged("its state does not fit its levels"))?;
        let pictures =
            pictures.into_iter().map(|(level, name, png)| ((level, name), png.into_vec()));
        Ok(Self { game, provenance, pictures: Arc::new(pictures.collect()) })
    }
}
