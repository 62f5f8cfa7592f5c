//! Playing a dungeon while it is being written: news of its files, and the author's keys.

use std::sync::mpsc::Receiver;

use super::{
    input::Key,
    sheet::Sheet,
    style::{self, BLOOD, FRAME, GOLD},
};
use crate::{
    game::{Game, Place},
    gfx::{LINE_HEIGHT, wrap},
    grid::{Pos, Rect},
    venture::Venture,
};

/// What has become of the dungeon's files.
pub enum Bulletin {
    Loaded(Venture),
    /// They do not load, for this reason.
    Broken(String),
    /// The solver's verdict on the last version that loaded: that it is sound, or why it is not.
    Judged(Result<String, String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Reveal,
    Jump,
    PassWalls,
    Coordinates,
}

impl Tool {
    /// Each with its name and its key.
    pub const ALL: [(Self, &str, Key); 4] = [
        (Self::Reveal, "Reveal the map", Key::Sign('o')),
        (Self::Jump, "Jump to a cell", Key::Sign('j')),
        (Self::PassWalls, "Walk through walls", Key::Sign('n')),
        (Self::Coordinates, "Show coordinates", Key::Sign('k')),
    ];
}

pub struct Workshop {
    pub bulletins: Receiver<Bulletin>,
    /// Why the game is not of the files as they now are.
    pub error: Option<String>,
    pub is_revealed: bool,
    pub passes_walls: bool,
    pub shows_coordinates: bool,
}

impl Workshop {
    pub fn new(bulletins: Receiver<Bulletin>) -> Self {
        Self {
            bulletins,
            error: None,
            is_revealed: false,
            passes_walls: false,
            shows_coordinates: false,
        }
    }

    pub fn is_on(&self, tool: Tool) -> bool {
        match tool {
            Tool::Reveal => self.is_revealed,
            Tool::Jump => false,
            Tool::PassWalls => self.passes_walls,
            Tool::Coordinates => self.shows_coordinates,
        }
    }

    pub fn draw_error(&self, sheet: &mut Sheet<()>) {
        const MOST_LINES: usize = 5;
        let Some(error) = &self.error else { return };
        let lines = wrap(error, FRAME.width - 18).count().min(MOST_LINES) as i32;
        let area = Rect::new(4, 2, FRAME.width - 8, lines * LINE_HEIGHT + 11);
        style::panel(sheet.frame, area);
        sheet.paragraphs(area.grown(-5), &[(error.clone(), BLOOD)]);
    }

    /// Near the top left corner of the view.
    pub fn draw_coordinates<C>(&self, sheet: &mut Sheet<C>, view: Rect, game: &Game) {
        if self.shows_coordinates {
            let party = game.world().party();
            let Place { level, at } = party.place;
            let words = format!("{at} {}, depth {}", party.facing, level + 1);
            style::outlined(sheet.frame, Pos::new(view.x + 3, view.y + 24), &words, GOLD);
        }
    }
}
