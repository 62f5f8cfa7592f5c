//! The way from a cell or a legend entry back to its place in the file.

use std::collections::BTreeMap;

use crate::{
    grid::Pos,
    text::{Document, Span},
};

#[derive(Clone, Debug, Default)]
pub struct Locator {
    pub(super) grid: Span,
    pub(super) theme: Span,
    pub(super) floor: Span,
    pub(super) ceiling: Span,
    /// Each row's string literal, with its quotes.
    pub(super) rows: Vec<Span>,
    /// Each glyph's entries, in the order of [`Map::legend`](super::Map::legend).
    pub(super) entries: BTreeMap<char, Vec<Span>>,
}

impl Locator {
    /// The glyph of a cell; for one past the end of its row, the closing quote.
    pub fn cell(&self, document: &Document, at: Pos) -> Span {
        let Some(row) = self.rows.get(at.y as usize) else { return self.grid.clone() };
        let literal = &document.text[row.clone()];
        let mut rest = literal.split_once('"').map_or(literal, |(_, inside)| inside);
        let length = |text: &str| glyph_length(text, literal.starts_with('"'));
        for _ in 0..at.x {
            match rest.get(length(rest)..) {
                Some(after) if !after.is_empty() => rest = after,
                _ => break,
            }
        }
        document.span_of(&rest[..length(rest)])
    }

    /// The last of `literals` inside one of a glyph's entries, as [`Document::find`] has it.
    pub(super) fn within(
        &self,
        document: &Document,
        entry: (char, usize),
        literals: &[&str],
    ) -> Span {
        let whole =
            self.entries.get(&entry.0).and_then(|spans| spans.get(entry.1)).unwrap_or(&self.grid);
        document.find(whole.clone(), literals)
    }
}

/// The bytes that the first glyph of `text` takes in a string literal.
fn glyph_length(text: &str, has_escapes: bool) -> usize {
    let length = match text.as_bytes() {
        [b'\\', b'u', ..] if has_escapes => text.find('}').map_or(2, |brace| brace + 1),
        [b'\\', b'x', ..] if has_escapes => 4,
        [b'\\', ..] if has_escapes => 2,
        _ => text.chars().next().map_or(0, char::len_utf8),
    };
    length.min(text.len())
}
