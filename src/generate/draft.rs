//! A level under construction, and the tools that every pass uses on it.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::{
    lattice::Lattice,
    recipe::{Recipe, Style},
};
use crate::{
    grid::{Direction, Flood, Grid, Pos, Pose, Rect, Turn},
    map::{Entry, Map},
    random::Dice,
    rules::Name,
};

/// Glyphs for whatever finds its own letters taken. None needs escaping in RON.
const SPARE_GLYPHS: &str =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!$%&()*,-/:;=?[]^_{|}~";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Rock,
    /// Masonry within a room. Things hang on it, but no passage is dug through it.
    Core,
    Corridor,
    Room,
    /// Inside a vault or in its wall. No other pass touches it.
    Vault,
    /// Soft rock, or what is buried in it. To every other pass it is wall.
    Seam,
}

impl Ground {
    const fn is_open(self) -> bool {
        matches!(self, Self::Room | Self::Corridor)
    }
}

/// A face of a wall that something can hang on.
#[derive(Clone, Copy, Debug)]
pub struct WallFace {
    pub wall: Pos,
    pub side: Direction,
}

/// A stamped vault.
#[derive(Clone, Copy, Debug)]
pub struct Vault {
    /// The cell just outside its entrance.
    pub porch: Option<Pos>,
    /// Where its puzzle's reward goes, until something is put there.
    pub prize: Option<Pos>,
    pub has_pits: bool,
}

pub struct Draft {
    pub recipe: &'static Recipe,
    pub style: Style,
    pub dice: Dice,
    pub lattice: Lattice,
    pub ground: Grid<Ground>,
    pub rooms: Vec<Rect>,
    pub vaults: Vec<Vault>,
    pub start: Pose,
    /// The stairs down, or the porch of the arena that holds them.
    pub exit: Pos,
    pub has_arena: bool,
    /// What is still to be placed: in the open, and as prizes.
    pub supplies: Vec<Name>,
    pub prizes: Vec<Name>,
    glyphs: Grid<char>,
    legend: BTreeMap<char, Vec<Entry>>,
    /// The glyph of each meaning that nothing links to, and that cells can therefore share.
    shared: FxHashMap<Vec<Entry>, char>,
}

impl Draft {
    pub fn new(
        recipe: &'static Recipe,
        style: Style,
        (width, height): (i32, i32),
        dice: Dice,
    ) -> Self {
        Self {
            recipe,
            style,
            dice,
            lattice: Lattice::new(width, height),
            ground: Grid::filled(width, height, Ground::Rock),
            rooms: Vec::new(),
            vaults: Vec::new(),
            start: Pose { at: Pos::new(1, 1), facing: Direction::South },
            exit: Pos::new(1, 1),
            has_arena: false,
            supplies: Vec::new(),
            prizes: Vec::new(),
            glyphs: Grid::filled(width, height, Map::WALL),
            legend: BTreeMap::new(),
            shared: FxHashMap::default(),
        }
    }

    pub fn finish(self) -> Map {
        Map {
            name: Some(self.recipe.name.clone()),
            theme: self.recipe.theme.clone(),
            facing: Some(self.start.facing),
            local_keys: !self.legend.is_empty(),
            legend: self.legend,
            ..Map::new(self.glyphs)
        }
    }

    /// The map with nothing but wall, floor, start and exit. A pillar becomes wall.
    pub fn finish_bare(mut self) -> Map {
        if !std::mem::take(&mut self.legend).is_empty() {
            let is_plain =
                |glyph: &char| matches!(*glyph, Map::FLOOR | Map::START | Map::STAIRS_DOWN);
            self.glyphs
                .values_mut()
                .iter_mut()
                .filter(|glyph| !is_plain(glyph))
                .for_each(|glyph| *glyph = Map::WALL);
        }
        self.finish()
    }

    /// The recipe's `count`, for a level of another size than the recipe's.
    pub fn scaled(&self, count: usize) -> usize {
        let (cells, (width, height)) = (self.ground.values().len(), self.recipe.size);
        let usual = (width * height) as usize;
        ((count * cells + usual / 2) / usual).min(count * 4)
    }

    #[inline]
    pub fn carve(&mut self, at: Pos, ground: Ground) {
        self.ground[at] = ground;
        self.glyphs[at] =
            if matches!(ground, Ground::Rock | Ground::Core) { Map::WALL } else { Map::FLOOR };
    }

    /// Whether this is room or corridor, whatever stands on it.
    #[inline]
    pub fn is_open(&self, at: Pos) -> bool {
        self.ground.get(at).is_some_and(|it| it.is_open())
    }

    /// Whether this is open, and nothing has been put on it.
    pub fn is_bare_floor(&self, at: Pos) -> bool {
        self.is_open(at) && self.glyphs[at] == Map::FLOOR
    }

    /// Whether there is bare floor all round, corners too.
    pub fn is_in_the_open(&self, at: Pos) -> bool {
        self.ground[at] == Ground::Room
            && at.surroundings(1).cells().all(|it| self.is_bare_floor(it))
    }

    pub fn is_bare_rock(&self, at: Pos) -> bool {
        matches!(self.ground.get(at), Some(Ground::Rock | Ground::Core))
            && self.glyphs[at] == Map::WALL
    }

    /// Whether something hangs on a wall of this cell, so that it must be left free to stand in.
    pub fn faces_something(&self, at: Pos) -> bool {
        at.neighbours().into_iter().filter(|&(_, wall)| !self.is_open(wall)).any(|(way, wall)| {
            self.legend
                .get(&self.glyphs[wall])
                .is_some_and(|it| it.iter().any(|entry| entry.is_on(way.opposite())))
        })
    }

    /// Whether this is a node of the lattice that nothing has been dug at.
    pub fn is_rock_node(&self, node: Pos) -> bool {
        self.lattice.nodes.contains(node) && self.ground[self.lattice.cell(node)] == Ground::Rock
    }

    pub fn is_beside_room(&self, at: Pos) -> bool {
        at.neighbours().iter().any(|(_, next)| self.ground[*next] == Ground::Room)
    }

    pub fn is_porch(&self, at: Pos) -> bool {
        self.vaults.iter().any(|vault| vault.porch == Some(at))
    }

    pub fn open_sides(&self, at: Pos) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&way| self.is_open(at.step(way)))
    }

    /// The same as having any open side, but with no branch. `at` must not be on the level's edge.
    #[inline]
    pub fn touches_open(&self, at: Pos) -> bool {
        let (width, cells) = (self.ground.width() as usize, self.ground.values());
        let around = &cells[(at.y as usize - 1) * width + at.x as usize..][..=2 * width];
        let sides = [0, width - 1, width + 1, 2 * width].map(|it| around[it].is_open());
        sides.into_iter().fold(false, |any, side| any | side)
    }

    /// The way out of a bare dead end.
    pub fn dead_end(&self, at: Pos) -> Option<Direction> {
        let mut sides = self.open_sides(at);
        sides
            .next()
            .filter(|_| sides.next().is_none() && self.is_bare_floor(at) && !self.is_porch(at))
    }

    /// Whether a door would fit: bare corridor with wall on two sides, and no other door beside it.
    pub fn is_threshold(&self, at: Pos) -> bool {
        let mut sides = self.open_sides(at);
        let (Some(way), Some(back), None) = (sides.next(), sides.next(), sides.next()) else {
            return false;
        };
        let is_straight = back == way.opposite() && !self.is_porch(at);
        is_straight
            && self.ground[at] == Ground::Corridor
            && [at, at.step(way), at.step(back)].iter().all(|&it| self.is_bare_floor(it))
    }

    pub fn flood(&self, from: Pos) -> Flood {
        Flood::new(self.ground.bounds(), [from], |at| self.is_open(at))
    }

    pub fn set_glyph(&mut self, at: Pos, glyph: char) {
        self.glyphs[at] = glyph;
    }

    /// A glyph of its own for something that others link to, one of `letters` if any is free.
    pub fn define(&mut self, letters: &str, entries: Vec<Entry>) -> char {
        let mut candidates = letters
            .chars()
            .chain(SPARE_GLYPHS.chars())
            .chain(('À'..).filter(|it| it.is_alphabetic()));
        let glyph = candidates
            .find(|glyph| !self.legend.contains_key(glyph) && !Map::is_built_in(*glyph))
            .expect("letters do not run out");
        self.legend.insert(glyph, entries);
        glyph
    }

    pub fn redefine(&mut self, glyph: char, entries: Vec<Entry>) {
        self.legend.insert(glyph, entries);
    }

    /// Puts something that others link to, and returns its glyph.
    pub fn put_own(&mut self, at: Pos, letters: &str, entry: Entry) -> char {
        self.glyphs[at] = self.define(letters, vec![entry]);
        self.glyphs[at]
    }

    /// Puts things that nothing links to.
    pub fn put_all(&mut self, at: Pos, letters: &str, entries: Vec<Entry>) {
        self.glyphs[at] = self.shared.get(&entries).copied().unwrap_or_else(|| {
            let glyph = self.define(letters, entries.clone());
            self.shared.insert(entries, glyph);
            glyph
        });
    }

    pub fn put(&mut self, at: Pos, letters: &str, entry: Entry) {
        self.put_all(at, letters, vec![entry]);
    }

    pub fn inscribe(&mut self, face: WallFace, text: String) {
        self.put(face.wall, "?!", Entry::Inscription { text, side: Some(face.side) });
    }

    /// The bare wall that someone at `from` sees when looking `way`.
    pub fn wall_face(&self, from: Pos, way: Direction) -> Option<WallFace> {
        let wall = from.step(way);
        (self.is_open(from) && self.is_bare_rock(wall))
            .then_some(WallFace { wall, side: way.opposite() })
    }

    /// A bare wall in plain sight of a doorway, for someone who stands on its `side`: next to it
    /// if there is room, else along the passage that leads to it.
    pub fn wall_beside(&self, doorway: Pos, side: Direction) -> Option<WallFace> {
        let (front, across) =
            (doorway.step(side), [Turn::Left, Turn::Right].map(|turn| side.turned(turn)));
        let flanking = across.map(|way| (front.step(way), side.opposite()));
        let approach = (1..=3).map(|steps| doorway.stride(side, steps));
        let approach = approach.take_while(|&at| at == front || self.is_bare_floor(at));
        let along = approach.flat_map(|at| [(at, across[0]), (at, across[1]), (at, side)]);
        let mut spots = flanking.into_iter().filter(|(at, _)| self.is_bare_floor(*at)).chain(along);
        spots.find_map(|(from, way)| self.wall_face(from, way))
    }

    pub fn loot(&mut self) -> Name {
        self.supplies.pop().unwrap_or_else(|| self.trinket())
    }

    pub fn trinket(&mut self) -> Name {
        self.dice.pick(&self.recipe.loot).expect("a recipe has loot").clone()
    }

    pub fn treasure(&mut self) -> Name {
        self.prizes.pop().unwrap_or_else(|| self.trinket())
    }

    /// Every open cell that passes `test`, shuffled.
    pub fn shuffled_cells(&mut self, test: impl Fn(&Self, Pos) -> bool) -> Vec<Pos> {
        let mut cells = Vec::new();
        self.ground
            .bounds()
            .cells()
            .for_each(|at| cells.extend((self.is_open(at) && test(self, at)).then_some(at)));
        self.dice.shuffle(&mut cells);
        cells
    }
}
