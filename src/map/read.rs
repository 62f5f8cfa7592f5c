//! From a file's text to a level, with every problem found on the way.
//!
//! The first parse sets each value aside as raw text. That gives every row and legend entry a place
//! in the file, and lets one bad entry be reported without hiding the next.

use std::collections::BTreeSet;

use ron::value::RawValue;
use serde::{Deserialize, de::IgnoredAny};

use super::{
    entry::Entry,
    layout::{FORMAT_VERSION, Map},
    level::Level,
    limits::Census,
    locator::Locator,
    validate::Inspector,
};
use crate::{
    grid::{Direction, Grid, MAX_SIDE, Pos},
    rules::Rules,
    text::{self, Document, Pairs, Problem, Problems, Severity, Span},
};

/// The most things that one cell can hold.
const MAX_ENTRIES: usize = 32;

/// A map that was read far enough to say where its cells are.
#[derive(Debug)]
pub struct Reading {
    pub level: Level,
    pub locator: Locator,
    /// The picture files that it names, for the caller to open.
    pub texture_files: Vec<(String, Span)>,
}

#[derive(Deserialize)]
#[serde(rename = "Map", deny_unknown_fields)]
struct Outline<'a> {
    #[serde(default, rename = "version")]
    _version: IgnoredAny,
    name: Option<String>,
    #[serde(borrow)]
    theme: Option<&'a RawValue>,
    facing: Option<Direction>,
    floor: Option<&'a RawValue>,
    ceiling: Option<&'a RawValue>,
    #[serde(default)]
    local_keys: bool,
    grid: &'a RawValue,
    #[serde(default, borrow)]
    legend: Pairs<'a>,
}

/// The ways of writing an entry that are not [`Entry`]'s own.
#[derive(Deserialize)]
enum Shorthand<'a> {
    All(#[serde(borrow)] Vec<&'a RawValue>),
    Inscription(String),
}

/// Reads a map. The level is fit to play only if no error was added to `problems`.
pub fn read(document: &Document, rules: &Rules, problems: &mut Problems) -> Option<Reading> {
    let outline = document.parse_versioned::<Outline>(FORMAT_VERSION);
    let outline = outline.map_err(|problem| problems.add(problem)).ok()?;
    let mut reader = Reader { document, problems, locator: Locator::default() };
    let (grid, row_lengths) = reader.grid(outline.grid)?;
    let mut map = Map::new(grid);
    (map.name, map.facing, map.local_keys) = (outline.name, outline.facing, outline.local_keys);
    if let Some((theme, span)) = reader.field(outline.theme) {
        (map.theme, reader.locator.theme) = (theme, span);
    }
    if let Some((floor, span)) = reader.field(outline.floor) {
        (map.floor, reader.locator.floor) = (Some(floor), span);
    }
    if let Some((ceiling, span)) = reader.field(outline.ceiling) {
        (map.ceiling, reader.locator.ceiling) = (Some(ceiling), span);
    }
    let unreadable = reader.legend(&outline.legend.0, &mut map);
    if let Err(excess) = Census::default().add(&map) {
        return reader.refuse(reader.locator.grid.clone(), format!("the map has {excess}"));
    }

    let (level, locator) = (Level::new(map), reader.locator);
    let mut inspector = Inspector::new(document, &locator, &level, rules, problems);
    inspector.inspect(&unreadable, &row_lengths);
    let texture_files = inspector.texture_files;
    Some(Reading { level, locator, texture_files })
}

/// For a map that is embedded or stored, with no author to tell: `None` if it has any error.
pub fn read_level(text: &str, rules: &Rules) -> Option<Level> {
    let mut problems = Problems::default();
    let reading = read(&Document::new("", text), rules, &mut problems);
    reading.filter(|_| !problems.has_errors()).map(|it| it.level)
}

struct Reader<'a> {
    document: &'a Document,
    problems: &'a mut Problems,
    locator: Locator,
}

impl<'a> Reader<'a> {
    fn field<T: Deserialize<'a>>(&mut self, raw: Option<&'a RawValue>) -> Option<(T, Span)> {
        self.document.value(raw?, self.problems)
    }

    fn refuse<T>(&mut self, span: Span, message: String) -> Option<T> {
        self.problems.add(Problem::error(span, message));
        None
    }

    /// The glyphs, padded with wall to a rectangle, and the length of each row as written.
    fn grid(&mut self, raw: &'a RawValue) -> Option<(Grid<char>, Vec<i32>)> {
        let (raw_rows, Span { start, .. }) =
            self.document.value::<Vec<&RawValue>>(raw, self.problems)?;
        self.locator.grid = start..start;
        if raw_rows.len() > MAX_SIDE as usize {
            let message = format!("the grid has {} rows; the limit is {MAX_SIDE}", raw_rows.len());
            return self.refuse(start..start, message);
        }
        let (mut rows, mut lengths) = (Vec::new(), Vec::new());
        for raw in raw_rows {
            let (row, span) = self.document.value::<String>(raw, self.problems)?;
            let length = row.chars().count();
            if length > MAX_SIDE as usize {
                let message = format!("this row has {length} cells; the limit is {MAX_SIDE}");
                return self.refuse(span.start..span.start, message);
            }
            self.locator.rows.push(span);
            lengths.push(length as i32);
            rows.push(row);
        }
        let Some(width @ 1..) = lengths.iter().copied().max() else {
            return self.refuse(start..start, "the grid is empty".to_owned());
        };
        let mut grid = Grid::filled(width, rows.len() as i32, Map::WALL);
        for (y, row) in (0..).zip(&rows) {
            (0..).zip(row.chars()).for_each(|(x, glyph)| grid[Pos::new(x, y)] = glyph);
        }
        Some((grid, lengths))
    }

    /// Fills the map's legend, and returns the glyphs whose entries could not be read.
    fn legend(&mut self, pairs: &[(&'a RawValue, &'a RawValue)], map: &mut Map) -> BTreeSet<char> {
        let mut unreadable = BTreeSet::new();
        for &(key, value) in pairs {
            if self.problems.is_full(Severity::Error) {
                break;
            }
            let Some((glyph, span)) = self.glyph(key) else {
                unreadable.extend(key.get_ron().chars());
                continue;
            };
            if map.legend.contains_key(&glyph) || unreadable.contains(&glyph) {
                let problem = Problem::error(span, format!("the legend gives {glyph:?} twice"));
                let help = "to put several things in one cell, write All([…, …])";
                self.problems.add(problem.with_help(help.to_owned()));
            } else if let Some(entries) = self.entries(value.trim().get_ron()) {
                let (entries, spans) = entries.into_iter().unzip();
                map.legend.insert(glyph, entries);
                self.locator.entries.insert(glyph, spans);
            } else {
                unreadable.insert(glyph);
            }
        }
        unreadable
    }

    fn glyph(&mut self, key: &RawValue) -> Option<(char, Span)> {
        let piece = key.trim().get_ron();
        let span = self.document.span_of(piece);
        match self.document.parse(piece) {
            Ok(glyph) => Some((glyph, span)),
            Err(_) => {
                let message = "a legend key is one character in single quotes, such as 'k'";
                self.refuse(span, message.to_owned())
            }
        }
    }

    fn entries(&mut self, piece: &str) -> Option<Vec<(Entry, Span)>> {
        let span = self.document.span_of(piece);
        let entry = match self.document.parse(piece) {
            Ok(Shorthand::All(things)) => {
                let each: Vec<_> =
                    things.iter().map(|raw| self.entries(raw.trim().get_ron())).collect();
                let entries = each.into_iter().collect::<Option<Vec<_>>>()?.concat();
                return match entries.len() {
                    1..=MAX_ENTRIES => Some(entries),
                    _ => self.refuse(span, format!("a cell holds from 1 to {MAX_ENTRIES} things")),
                };
            }
            Ok(Shorthand::Inscription(text)) => Ok(Entry::Inscription { text, side: None }),
            Err(problem) if piece.starts_with("All") => Err(problem),
            Err(_) => self.entry(piece),
        };
        entry.map(|entry| vec![(entry, span)]).map_err(|problem| self.problems.add(problem)).ok()
    }

    /// An entry whose fields all have defaults may be written without its brackets.
    fn entry(&self, piece: &str) -> Result<Entry, Problem> {
        self.document.parse(piece).or_else(|problem| {
            if !piece.chars().all(char::is_alphanumeric) {
                return Err(problem);
            }
            text::options().from_str(&format!("{piece}()")).map_err(|error| Problem {
                span: self.document.span_of(piece),
                ..self.document.explain(piece, &error)
            })
        })
    }
}
