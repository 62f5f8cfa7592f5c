//! The whole game as a player meets it, with a data folder of its own.

use std::time::Duration;

use emberdeep::{
    game::{Game, World},
    gfx::Image,
    grid::Pos,
    platform::Home,
    stored::{Provenance, Snapshot},
    ui::{App, Input, Key, MouseButton},
};
use tempfile::TempDir;

use crate::scenario::company;

pub struct Player {
    pub app: App,
    pub folder: TempDir,
}

pub fn snapshot(game: Game) -> Snapshot {
    Snapshot { game, provenance: Provenance::default(), pictures: Default::default() }
}

impl Player {
    fn starting_in(folder: TempDir) -> Self {
        Self::using(Home::at(folder.path().to_owned()), folder)
    }

    fn using(home: Home, folder: TempDir) -> Self {
        Self { app: App::new(home.settings().unwrap_or_default(), Box::new(home)), folder }
    }

    /// It keeps its data in this player's folder, and nothing in its own.
    pub fn second_window(&self) -> Self {
        Self::using(Home::at(self.folder.path().to_owned()), TempDir::new().unwrap())
    }

    pub fn at_the_title() -> Self {
        Self::starting_in(TempDir::new().unwrap())
    }

    pub fn of(game: Game) -> Self {
        let mut player = Self::at_the_title();
        player.app.play(snapshot(game));
        player
    }

    pub fn in_world(world: World) -> Self {
        Self::of(Game::new(world, company(0)))
    }

    /// Closes the window and starts the program again.
    pub fn restarted(mut self) -> Self {
        self.app.close().unwrap();
        Self::starting_in(self.folder)
    }

    /// Presses keys by name, such as `w w Enter F5`.
    pub fn keys(&mut self, names: &str) -> &mut Self {
        for name in names.split_whitespace() {
            let key = match (name.parse::<char>(), name.strip_prefix('F').map(str::parse)) {
                (Ok(sign), _) => Key::Sign(sign),
                (_, Some(Ok(number))) => Key::Function(number),
                _ => ron::from_str(name).unwrap(),
            };
            self.app.handle(Input::Press(key));
        }
        self
    }

    pub fn types(&mut self, text: &str) -> &mut Self {
        text.chars().for_each(|letter| self.app.handle(Input::Typed(letter)));
        self
    }

    pub fn click(&mut self, x: i32, y: i32) -> &mut Self {
        self.drag((x, y), (x, y))
    }

    pub fn drag(&mut self, from: (i32, i32), to: (i32, i32)) -> &mut Self {
        let (from, to) = (Pos::from(from), Pos::from(to));
        for input in [
            Input::Point(from),
            Input::Click(from, MouseButton::Left),
            Input::Point(to),
            Input::Release(to),
        ] {
            self.app.handle(input);
        }
        self
    }

    /// In steps of a frame.
    pub fn wait(&mut self, milliseconds: u64) -> &mut Self {
        (0..milliseconds / 20).for_each(|_| _ = self.app.advance(Duration::from_millis(20)));
        self
    }

    /// After a second, by when motion has ended and the water has come round.
    pub fn frame(&mut self) -> Image {
        self.wait(1000).app.frame().clone()
    }

    #[track_caller]
    pub fn game(&self) -> &Game {
        self.app.session().expect("a game is in play").game()
    }

    pub fn world(&self) -> &World {
        self.game().world()
    }

    pub fn last_message(&self) -> &str {
        self.app.session().unwrap().messages().last().unwrap()
    }
}
