//! How a region looks.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

/// The textures of a region. Where there are several, a cell's position chooses one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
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
    pub gloom: u8,
    /// Those of `floors` that throw a pool of light.
    pub shining: Vec<String>,
    /// Whether steps splash.
    pub wet: bool,
}

/// A plain crypt, which fills in whatever a theme leaves out.
impl Default for Theme {
    fn default() -> Self {
        let crypt = |name: &str| format!("crypt/{name}");
        let pair = |name: &str| vec![crypt(&format!("{name}_1")), crypt(&format!("{name}_2"))];
        Self {
            walls: pair("wall"),
            decorated_walls: Vec::new(),
            floors: pair("floor"),
            ceilings: pair("ceiling"),
            props: pair("prop"),
            doorway: crypt("doorway"),
            door: crypt("door"),
            stairs_down: crypt("stairs_down"),
            stairs_up: crypt("stairs_up"),
            pillar: crypt("pillar"),
            gloom: 0,
            shining: Vec::new(),
            wet: false,
        }
    }
}

impl Theme {
    /// The lists that a level cannot be drawn without, each with the name of its field.
    pub fn needed_lists(&self) -> [(&'static str, &[String]); 4] {
        [
            ("walls", &self.walls),
            ("floors", &self.floors),
            ("ceilings", &self.ceilings),
            ("props", &self.props),
        ]
    }

    /// Each that it names, once.
    pub fn textures(&self) -> BTreeSet<&String> {
        let lists = self.needed_lists().into_iter().flat_map(|(_, list)| list);
        let single = [&self.doorway, &self.door, &self.stairs_down, &self.stairs_up, &self.pillar];
        lists.chain(&self.decorated_walls).chain(&self.shining).chain(single).collect()
    }
}
