//! A whole game at one moment: its levels, the rules it was begun with, and its state.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::line::{StoredError, from_line, to_line};
use crate::{
    game::{Game, State, World},
    map::{self, Level},
    pictures::{PictureName, Pictures, Png},
    random::Seed,
    rules::{Rules, Theme},
};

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
        name.unwrap_or_else(|| format!("Depth {}", self.depth(level)))
    }

    pub fn heading(&self, world: &World, level: usize) -> String {
        let name = world.levels()[level].map().name.iter().map(|name| format!(": {name}"));
        format!("Depth {}{}", self.depth(level), name.collect::<String>())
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
    pictures: Vec<(usize, String, ByteBuf)>,
    /// Those that go by a name, and not by a path in some level's map.
    #[serde(default)]
    textures: Vec<(String, ByteBuf)>,
    state: State,
}

impl Snapshot {
    pub(super) fn to_line(&self) -> String {
        let world = self.game.world();
        let (mut pictures, mut textures) = (Vec::new(), Vec::new());
        for (PictureName { level, text }, png) in self.pictures.shareable().0 {
            let png = ByteBuf::from(&*png.bytes);
            match level {
                Some(level) => pictures.push((level, text, png)),
                None => textures.push((text, png)),
            }
        }
        to_line(&Stored {
            provenance: self.provenance.clone(),
            rules: world.rules().clone(),
            levels: world.levels().iter().map(|level| level.map().to_string()).collect(),
            pictures,
            textures,
            state: self.game.state(),
        })
    }

    pub(super) fn from_line(line: &str) -> Result<Self, StoredError> {
        let Stored { provenance, rules, levels, pictures, textures, state } = from_line(line)?;
        let damaged = |what: &str| StoredError::Damaged(what.to_owned());
        let is_bare = |theme: &Theme| theme.needed_lists().iter().any(|(_, list)| list.is_empty());
        if rules.themes.values().any(is_bare) {
            return Err(damaged("a theme has no textures"));
        }
        let levels: Option<Arc<[Level]>> =
            levels.iter().map(|text| map::read_level(text, &rules)).collect();
        let levels = levels.ok_or_else(|| damaged("a level does not load"))?;
        let game = Game::restore(levels, rules, state);
        let game = game.ok_or_else(|| damaged("its state does not fit its levels"))?;
        let files =
            pictures.into_iter().map(|(level, path, png)| (PictureName::file(level, &path), png));
        let textures = textures.into_iter().map(|(name, png)| (PictureName::texture(&name), png));
        let shared = |(name, png): (_, ByteBuf)| {
            (name, Png { bytes: png.into_vec().into(), is_private: false })
        };
        Ok(Self {
            game,
            provenance,
            pictures: Arc::new(Pictures(files.chain(textures).map(shared).collect())),
        })
    }
}
