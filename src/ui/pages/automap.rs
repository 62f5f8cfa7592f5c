//! The full-screen map, with a cursor for reading it and for writing notes.

use crate::{
    game::{Command, Game, Place},
    grid::{Direction, Pos, Rect},
    ui::{
        bindings::Action,
        chart::Chart,
        input::{Input, Key, MouseButton},
        page::{Flow, Keypad, Page, Route, Touch},
        screen::arrow,
        sheet::Sheet,
        shell::Shell,
        style::{self, FRAME, RUST, SEPIA},
        symbols::SYMBOL_SIZE,
    },
};

const SHEET: Rect = Rect::new(9, 19, 302, 150);
const HEADING: Pos = Pos::new(12, 9);
const READOUT: Pos = Pos::new(12, 170);
const LONGEST_NOTE: usize = 48;

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Pick,
    Above,
    Below,
    Close,
}

pub struct Automap {
    cursor: Place,
    /// The cell in the middle of the sheet.
    middle: Pos,
    /// Picking a cell takes the party there, and writes no note.
    is_jumping: bool,
}

impl Automap {
    pub fn new(shell: &mut Shell) -> Self {
        shell.sound("page");
        let mut map = Self {
            cursor: Place { level: 0, at: Pos::default() },
            middle: Pos::default(),
            is_jumping: false,
        };
        shell
            .game()
            .into_iter()
            .for_each(|game| map.show_level(game, game.world().party().place.level));
        map
    }

    pub fn for_jumping(shell: &mut Shell) -> Self {
        Self { is_jumping: true, ..Self::new(shell) }
    }

    fn show_level(&mut self, game: &Game, level: usize) {
        let (world, party) = (game.world(), game.world().party().place);
        if let Some(layout) = world.levels().get(level).filter(|_| game.atlas().has_visited(level))
        {
            self.middle = layout.bounds().centre();
            self.cursor.level = level;
            self.move_cursor(game, if level == party.level { party.at } else { layout.start().at });
        }
    }

    /// The sheet scrolls only as far as it must to keep the cursor well inside it.
    fn move_cursor(&mut self, game: &Game, to: Pos) {
        let bounds = game.world().levels()[self.cursor.level].bounds();
        let follow = |cursor: i32, middle: i32, cells: i32, pixels: i32| {
            let (cursor, reach) = (cursor.clamp(0, cells - 1), (pixels / SYMBOL_SIZE - 1) / 2);
            let margin = cursor.min(cells - 1 - cursor).min(4);
            (cursor, middle.clamp(cursor - reach + margin, cursor + reach - margin))
        };
        (self.cursor.at.x, self.middle.x) = follow(to.x, self.middle.x, bounds.width, SHEET.width);
        (self.cursor.at.y, self.middle.y) =
            follow(to.y, self.middle.y, bounds.height, SHEET.height);
    }

    fn chart<'a>(&self, game: &'a Game) -> Chart<'a> {
        Chart::known(game, self.cursor.moved_to(self.middle), SHEET, SYMBOL_SIZE)
    }
}

impl Page for Automap {
    type Choice = Choice;
    const HAS_CURSOR: bool = false;

    fn compose(&self, sheet: &mut Sheet<Choice>, shell: &mut Shell) -> Option<()> {
        let session = shell.session.as_ref()?;
        let (game, provenance, level) = (session.game(), session.provenance(), self.cursor.level);
        sheet.picture(FRAME.corner(), "ui/page");
        let (chart, mut drawn) = (self.chart(game), sheet.frame.cropped(SHEET));
        chart.draw(&mut drawn);
        chart.draw_party(&mut drawn, session.trail());
        drawn.outline(chart.square(self.cursor.at).grown(1), [20, 70, 190]);
        sheet.frame.paste(SHEET.corner(), &drawn);

        let heading = provenance.heading(game.world(), level);
        sheet.text(HEADING, 185, &heading, SEPIA);
        let title = style::shortened(&provenance.title().unwrap_or_default(), 108);
        style::flush_right(
            sheet.frame,
            Pos::new(FRAME.width - HEADING.x, HEADING.y),
            &title,
            SEPIA,
        );
        let thing = match chart.reading(self.cursor.at) {
            None => "unexplored",
            Some((_, Some(symbol))) => symbol.label,
            Some((true, None)) => "wall",
            Some((false, None)) => "floor",
        };
        let words = game.atlas().note(self.cursor).unwrap_or(thing);
        sheet.text(READOUT, 296, &format!("{}  {words}", self.cursor.at), RUST);
        sheet.row(
            Rect::new(12, 0, 296, 192),
            vec![
                (if self.is_jumping { "Jump (Enter)" } else { "Note (Enter)" }, Choice::Pick),
                ("Above (PgUp)", Choice::Above),
                ("Below (PgDn)", Choice::Below),
                ("Close (Esc)", Choice::Close),
            ],
        );
        Some(())
    }

    fn intercept(&mut self, input: Input, _: Option<&Choice>, shell: &mut Shell) -> Option<Flow> {
        let game = shell.game()?;
        let choice = match input {
            Input::Press(Key::Enter) => Choice::Pick,
            Input::Press(Key::PageUp) => Choice::Above,
            Input::Press(Key::PageDown) => Choice::Below,
            Input::Press(Key::Escape) | Input::Click(_, MouseButton::Right) => Choice::Close,
            Input::Press(Key::Delete | Key::Backspace) => {
                return Some(self.answered(String::new(), shell));
            }
            Input::Press(key) if shell.settings.keys.action(key) == Some(Action::Map) => {
                Choice::Close
            }
            Input::Press(key) | Input::Repeat(key) => {
                let way = arrow(key).or(
                    match shell.settings.keys.action(key).and_then(Action::command) {
                        Some(Command::Step(way)) => Some(Direction::North.turned(way)),
                        _ => None,
                    },
                );
                way.into_iter().for_each(|way| self.move_cursor(game, self.cursor.at.step(way)));
                return Some(Flow::Stay);
            }
            Input::Click(pixel, _) if SHEET.contains(pixel) => {
                let cell = self.chart(game).cell_at(pixel.shifted(-SHEET.x, -SHEET.y));
                let has_moved = cell != self.cursor.at;
                self.move_cursor(game, cell);
                if has_moved && !self.is_jumping {
                    return Some(Flow::Stay);
                }
                Choice::Pick
            }
            _ => return None,
        };
        Some(self.choose(choice, Touch::Plain, shell))
    }

    fn choose(&mut self, choice: Choice, _: Touch, shell: &mut Shell) -> Flow {
        let Some(game) = shell.game() else { return Flow::Close };
        match choice {
            Choice::Pick if self.is_jumping => {
                shell.tamper(|game| game.place_party(self.cursor));
                return Flow::Close;
            }
            Choice::Pick => {
                let text = game.atlas().note(self.cursor).unwrap_or_default().to_owned();
                return Flow::Open(Route::Ask {
                    question: "Your note",
                    text,
                    longest: LONGEST_NOTE,
                    keypad: Keypad::Letters,
                });
            }
            Choice::Above => self.show_level(game, self.cursor.level.saturating_sub(1)),
            Choice::Below => self.show_level(game, self.cursor.level + 1),
            Choice::Close => return Flow::Close,
        }
        Flow::Stay
    }

    fn answered(&mut self, text: String, shell: &mut Shell) -> Flow {
        shell.attempt(&Command::Note(self.cursor, text));
        Flow::Stay
    }
}
