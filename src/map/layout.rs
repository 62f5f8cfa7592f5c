//! What a map file says.

use std::{collections::BTreeMap, slice};

use super::entry::{Entry, Footing};
use crate::{
    grid::{Direction, Grid},
    rules::Name,
};

/// The version of the map and dungeon formats that is written, and the newest that is read.
pub const FORMAT_VERSION: u32 = 1;

static BUILT_IN: [(char, Entry); 7] = [
    (Map::WALL, Entry::WALL),
    (' ', Entry::WALL),
    (Map::FLOOR, Entry::FLOOR),
    (Map::START, Entry::Start),
    (Map::DOOR, Entry::DOOR),
    (Map::STAIRS_DOWN, Entry::StairsDown),
    (Map::STAIRS_UP, Entry::STAIRS_UP),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    pub name: Option<String>,
    pub theme: Name,
    pub facing: Option<Direction>,
    pub floor: Option<String>,
    pub ceiling: Option<String>,
    /// Keys found here fit only this level's locks, and its locks take no others.
    pub local_keys: bool,
    pub grid: Grid<char>,
    pub legend: BTreeMap<char, Vec<Entry>>,
}

impl Map {
    pub const WALL: char = '#';
    pub const FLOOR: char = '.';
    pub const START: char = '@';
    pub const DOOR: char = '+';
    pub const STAIRS_DOWN: char = '>';
    pub const STAIRS_UP: char = '<';

    /// A map of built-in glyphs, with every other field at its default.
    pub fn new(grid: Grid<char>) -> Self {
        Self {
            name: None,
            theme: "crypt".into(),
            facing: None,
            floor: None,
            ceiling: None,
            local_keys: false,
            grid,
            legend: BTreeMap::new(),
        }
    }

    pub fn is_built_in(glyph: char) -> bool {
        BUILT_IN.iter().any(|(known, _)| *known == glyph)
    }

    /// Gives the footing of a glyph that is plain wall or floor, and so has no parts. It is quick
    /// enough to ask of every cell.
    pub(super) fn plain_footing(&self) -> impl Fn(char) -> Option<Footing> + use<> {
        let plain = [Self::WALL, ' ', Self::FLOOR].map(|glyph| !self.legend.contains_key(&glyph));
        move |glyph| match (glyph, plain) {
            (Self::WALL, [true, _, _]) | (' ', [_, true, _]) => Some(Footing::Wall),
            (Self::FLOOR, [_, _, true]) => Some(Footing::Floor),
            _ => None,
        }
    }

    /// What a glyph stands for. The legend may redefine a built-in glyph.
    pub fn meaning(&self, glyph: char) -> Option<&[Entry]> {
        let built_in = || BUILT_IN.iter().find(|(known, _)| *known == glyph);
        match self.legend.get(&glyph) {
            Some(entries) => Some(entries),
            None => built_in().map(|(_, entry)| slice::from_ref(entry)),
        }
    }
}
