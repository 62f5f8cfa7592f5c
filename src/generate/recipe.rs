//! What each depth of the campaign is made of, from `rules/depths.ron`.

use std::{str::FromStr, sync::LazyLock};

use serde::Deserialize;

use crate::rules::{self, Name};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Style {
    /// Winding passages that fill the whole level.
    Maze,
    /// Rooms and pillared halls, joined by corridors.
    Halls,
    /// Caverns with islands of rock, joined by winding tunnels.
    Cave,
}

impl FromStr for Style {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.to_lowercase().as_str() {
            "maze" => Ok(Self::Maze),
            "halls" => Ok(Self::Halls),
            "cave" => Ok(Self::Cave),
            _ => Err("expected maze, halls or cave"),
        }
    }
}

/// Of a room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Shape {
    Plain,
    #[default]
    Pillared,
    /// Square piers of masonry in place of pillars.
    Piered,
    /// The corners are left in rock.
    Cross,
    /// A walk round a solid core.
    Ring,
}

/// A way of barring the main path.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub enum Lock {
    Key,
    Lever,
    TwinLevers,
    /// Of an item that nothing else in the dungeon wants.
    Offering(Name),
    Weight,
    Race,
    Teleport,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub name: String,
    pub theme: Name,
    pub style: Style,
    pub size: (i32, i32),
    /// Of the hall that the party comes down into, unless the level is a cave.
    #[serde(default)]
    pub entry: Shape,
    pub vaults: usize,
    pub locks: usize,
    /// Dealt out in a random order.
    pub lock_kinds: Vec<Lock>,
    pub shortcuts: usize,
    pub secrets: usize,
    #[serde(default)]
    pub traps: usize,
    #[serde(default)]
    pub spinners: usize,
    /// With any, the next level has a cellar for them to drop into.
    #[serde(default)]
    pub pits: usize,
    /// Of soft rock, each a short cut or the way to a buried chest.
    #[serde(default)]
    pub seams: usize,
    /// The vault in `rules/vaults/arenas/` that holds a boss and the stairs down.
    #[serde(default)]
    pub arena: Option<Name>,
    /// From the nearest to the farthest. A kind that is listed twice comes twice.
    pub monsters: Vec<Name>,
    /// All of these lie in the open.
    pub supplies: Vec<Name>,
    /// A few of these lie in the open, and others are the prizes of vaults and secrets.
    pub gear: Vec<Name>,
    /// What fills the remaining nooks.
    pub loot: Vec<Name>,
    /// Inscriptions. The first greets the party.
    pub lore: Vec<String>,
}

/// From the top down.
pub fn campaign() -> &'static [Recipe] {
    static CAMPAIGN: LazyLock<Vec<Recipe>> = LazyLock::new(|| rules::built_in("depths"));
    &CAMPAIGN
}

/// What a party that starts at `depth` might have brought from above.
pub fn provisions(depth: u32) -> impl Iterator<Item = Name> {
    const LEVELS_REMEMBERED: usize = 3;
    let above = campaign().iter().take((depth as usize).saturating_sub(1)).rev();
    above.take(LEVELS_REMEMBERED).flat_map(|recipe| recipe.gear.iter().cloned())
}

/// The depth of the last level. The first is 1.
pub fn deepest() -> u32 {
    campaign().len() as u32
}
