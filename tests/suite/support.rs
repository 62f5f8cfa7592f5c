//! Small maps from text, and ways to play them.

use std::path::{Path, PathBuf};

use emberdeep::{
    game::{Event, Moves, World},
    grid::Pos,
    map::{self, Level},
    platform::Dungeon,
    rules::Rules,
    text::{Document, Problems},
};

/// The RON for a grid whose rows are separated by white space.
pub fn map_text(grid: &str, legend: &str) -> String {
    let rows: String = grid.split_whitespace().map(|row| format!("{row:?},\n")).collect();
    format!("Map(grid: [\n{rows}], legend: {{ {legend} }})")
}

pub fn read(text: &str) -> Result<Level, String> {
    let (document, mut problems) = (Document::new("test.ron", text), Problems::default());
    let reading =
        map::read(&document, Rules::standard(), &mut problems).filter(|_| !problems.has_errors());
    reading
        .map(|it| it.level)
        .ok_or_else(|| problems.iter().map(|it| document.render(it) + "\n").collect())
}

pub fn level(grid: &str, legend: &str) -> Level {
    read(&map_text(grid, legend)).unwrap_or_else(|problems| panic!("{problems}"))
}

pub fn world(grid: &str, legend: &str) -> World {
    World::begin([level(grid, legend)])
}

pub fn project_path(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn shipped(path: &str) -> World {
    let dungeon = Dungeon::open(&project_path(path));
    assert!(dungeon.is_loaded(), "{path}");
    World::begin(dungeon.levels)
}

/// The world with its monsters aside, as the solver has it.
pub fn peaceful(world: &World) -> World {
    world.clone().without_monsters(world.roamers())
}

pub trait Played {
    /// Makes the moves, passing over any that is refused, and returns all that happened.
    fn play(&mut self, moves: &str) -> Vec<Event>;

    fn after(self, moves: &str) -> Self;

    fn at(&self) -> (i32, i32);

    /// The glyph of the cell that the party is on.
    fn glyph(&self) -> char;

    /// Whether the first part with this glyph on the party's level is on.
    fn shows_on(&self, glyph: char) -> bool;
}

impl Played for World {
    fn play(&mut self, moves: &str) -> Vec<Event> {
        let mut events = Vec::new();
        for command in moves.parse::<Moves>().unwrap().0 {
            _ = self.perform(&command, &mut events);
        }
        events
    }

    fn after(mut self, moves: &str) -> Self {
        self.play(moves);
        self
    }

    fn at(&self) -> (i32, i32) {
        let Pos { x, y } = self.party().place.at;
        (x, y)
    }

    fn glyph(&self) -> char {
        self.level().map().grid[self.party().place.at]
    }

    fn shows_on(&self, glyph: char) -> bool {
        self.is_on(self.party().place.switch(self.level().parts_marked(glyph).next().unwrap().id))
    }
}

/// A fixed seed and no failure files, so that every run tries the same cases.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(7);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}

/// Compares with a committed file, or rewrites it if `UPDATE_GOLDEN` is set.
pub fn golden(name: &str, actual: &[u8], is_same: impl Fn(&[u8], &[u8]) -> bool) {
    let path = project_path("tests/golden").join(name);
    if !std::fs::read(&path).is_ok_and(|kept| is_same(&kept, actual)) {
        let advice = "if that is meant, run with UPDATE_GOLDEN=1 and look at it";
        assert!(std::env::var_os("UPDATE_GOLDEN").is_some(), "{name} has changed; {advice}");
        std::fs::write(&path, actual).unwrap();
    }
}
