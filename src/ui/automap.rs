//! The full-screen map, with a cursor for reading it and for writing notes.

use super::{
    chart::Chart,
    hud::FRAME,
    input::{Input, Intent, Key},
    style::{self, Provenance, RUST, SEPIA, Stamps, ink},
    symbols::SYMBOL_SIZE,
};
use crate::{
    game::{Command, Game, Place},
    gfx::{Image, text_width},
    grid::{Direction, Pos, Rect},
};

const SHEET: Rect = Rect::new(9, 19, 302, 154);
const HEADING: Pos = Pos::new(12, 9);
const READOUT: Pos = Pos::new(12, 174);
const KEYS: Pos = Pos::new(12, 183);
const LONGEST_NOTE: usize = 48;

pub struct Automap {
    cursor: Place,
    /// The cell in the middle of the sheet.
    focus: Pos,
    /// The note being typed.
    draft: Option<String>,
}

impl Automap {
    pub fn open(game: &Game) -> Self {
        let mut map =
            Self { cursor: game.world().party().place, focus: Pos::default(), draft: None };
        map.show_level(game, map.cursor.level);
        map
    }

    fn show_level(&mut self, game: &Game, level: usize) {
        let (world, party) = (game.world(), game.world().party().place);
        if let Some(layout) = world.levels().get(level).filter(|_| game.atlas().has_visited(level))
        {
            self.focus = layout.bounds().centre();
            self.cursor.level = level;
            self.move_cursor(game, if level == party.level { party.at } else { layout.start().at });
        }
    }

    /// The sheet scrolls only as far as it must to keep the cursor well inside it.
    fn move_cursor(&mut self, game: &Game, to: Pos) {
        let bounds = game.world().levels()[self.cursor.level].bounds();
        let follow = |cursor: i32, focus: i32, cells: i32, pixels: i32| {
            let (cursor, reach) = (cursor.clamp(0, cells - 1), (pixels / SYMBOL_SIZE - 1) / 2);
            let margin = cursor.min(cells - 1 - cursor).min(4);
            (cursor, focus.clamp(cursor - reach + margin, cursor + reach - margin))
        };
        (self.cursor.at.x, self.focus.x) = follow(to.x, self.focus.x, bounds.width, SHEET.width);
        (self.cursor.at.y, self.focus.y) = follow(to.y, self.focus.y, bounds.height, SHEET.height);
    }

    fn chart<'a>(&self, game: &'a Game) -> Chart<'a> {
        Chart::known(game.world(), game.atlas(), self.cursor.moved_to(self.focus), SHEET)
    }

    /// Returns whether the map stays open.
    pub fn handle(&mut self, input: Input, game: &mut Game) -> bool {
        if let Some(draft) = &mut self.draft {
            match input {
                Input::Typed(letter) if draft.chars().count() < LONGEST_NOTE => draft.push(letter),
                Input::Press(Key::Backspace) | Input::Repeat(Key::Backspace) => _ = draft.pop(),
                Input::Press(Key::Escape) => self.draft = None,
                Input::Press(Key::Enter) | Input::Click(..) => {
                    game.write_note(self.cursor, &self.draft.take().unwrap_or_default())
                }
                _ => {}
            }
            return true;
        }
        let edit = || Some(game.atlas().note(self.cursor).unwrap_or_default().to_owned());
        match input {
            Input::Press(Key::Enter) => self.draft = edit(),
            Input::Press(Key::Delete | Key::Backspace) => game.write_note(self.cursor, ""),
            Input::Press(Key::PageUp) => self.show_level(game, self.cursor.level.saturating_sub(1)),
            Input::Press(Key::PageDown) => self.show_level(game, self.cursor.level + 1),
            Input::Press(key) if matches!(key.intent(), Some(Intent::Map | Intent::Leave)) => {
                return false;
            }
            Input::Press(key) | Input::Repeat(key) => {
                let way = match key.intent() {
                    Some(Intent::Play(Command::Step(way))) => Direction::North.turned(way),
                    Some(Intent::Play(Command::TurnLeft)) => Direction::West,
                    Some(Intent::Play(Command::TurnRight)) => Direction::East,
                    _ => return true,
                };
                self.move_cursor(game, self.cursor.at.step(way));
            }
            Input::Click(pixel, _) if !SHEET.contains(pixel) => return false,
            Input::Click(pixel, _) => {
                match self.chart(game).cell_at(pixel.shifted(-SHEET.x, -SHEET.y)) {
                    cell if cell == self.cursor.at => self.draft = edit(),
                    cell => self.move_cursor(game, cell),
                }
            }
            Input::Typed(_) => {}
        }
        true
    }

    pub fn draw(
        &self,
        frame: &mut Image,
        game: &Game,
        provenance: Provenance,
        trail: &[Pos],
        stamps: &mut Stamps,
    ) {
        stamps.draw(frame, FRAME.corner(), "ui/page");
        let (chart, mut sheet) = (self.chart(game), frame.cropped(SHEET));
        chart.draw(&mut sheet);
        chart.draw_party(&mut sheet, trail);
        sheet.outline(chart.square(self.cursor.at).grown(1), ink([20, 70, 190]));
        frame.paste(SHEET.corner(), &sheet);

        let level = self.cursor.level;
        let heading = format!(
            "Depth {}: {}",
            provenance.depth(level),
            provenance.level_name(game.world(), level)
        );
        style::text(frame, HEADING, &style::shortened(&heading, 185), SEPIA);
        let seed = provenance.seed_label().unwrap_or_default();
        style::text(
            frame,
            Pos::new(FRAME.width - HEADING.x - text_width(&seed), HEADING.y),
            &seed,
            SEPIA,
        );

        let thing = match chart.reading(self.cursor.at) {
            None => "unexplored",
            Some((_, Some(symbol))) => symbol.label,
            Some((is_wall, None)) => {
                if is_wall {
                    "wall"
                } else {
                    "floor"
                }
            }
        };
        let (readout, keys) = match (&self.draft, game.atlas().note(self.cursor)) {
            (Some(draft), _) => (format!("Note: {draft}_"), "Enter: keep   Esc: cancel"),
            (None, Some(note)) => (
                format!("{}  {note}", self.cursor.at),
                "Enter: edit note   Delete: rub out   Esc: close",
            ),
            (None, None) => (
                format!("{}  {thing}", self.cursor.at),
                "Arrows: look   Enter: note   PgUp, PgDn: depth   Esc: close",
            ),
        };
        style::text(frame, READOUT, &readout, RUST);
        style::text(frame, KEYS, keys, SEPIA);
    }
}
