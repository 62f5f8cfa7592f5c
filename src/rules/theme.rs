//! How a region looks.

use serde::{Deserialize, Serialize};

/// The textures of a region. Where there are several, a cell's position chooses one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
    /// How much of the party's light the region swallows, out of 255.
    #[serde(default)]
    pub gloom: u8,
    /// Those of `floors` that throw a pool of light.
    #[serde(default)]
    pub shining: Vec<String>,
    /// Whether steps splash.
    #[serde(default)]
    pub wet: bool,
}
