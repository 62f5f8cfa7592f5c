//! The last few things that were said.

use std::collections::VecDeque;

use super::style::{FADED, Line};
use crate::{
    gfx::{Image, LINE_HEIGHT, Rgb, wrap},
    grid::Rect,
};

const KEPT: usize = 200;

struct Message {
    text: String,
    colour: Rgb,
    times: u32,
    is_fresh: bool,
}

#[derive(Default)]
pub struct Log(VecDeque<Message>);

impl Log {
    /// Fades all that is there, so that what is said next stands out.
    pub fn age(&mut self) {
        self.0.iter_mut().for_each(|message| message.is_fresh = false);
    }

    /// The same words again add to a count and not to the list.
    pub fn say(&mut self, text: impl Into<String>, colour: Rgb) {
        let text = text.into();
        match self.0.back_mut() {
            Some(last) if last.text == text => {
                last.times += u32::from(!last.is_fresh);
                last.is_fresh = true;
            }
            _ => self.0.push_back(Message { text, colour, times: 1, is_fresh: true }),
        }
        if self.0.len() > KEPT {
            self.0.pop_front();
        }
    }

    /// Oldest first.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|message| message.text.as_str())
    }

    /// Its rows of text at some width, newest first.
    fn rows(&self, width: i32, fades: bool) -> impl Iterator<Item = Line> {
        self.0.iter().rev().flat_map(move |Message { text, colour, times, is_fresh }| {
            let counted = if *times > 1 { format!("{text} (x{times})") } else { text.clone() };
            let colour = if *is_fresh || !fades { *colour } else { FADED };
            let rows = Vec::from_iter(wrap(&counted, width).map(|row| (row.to_owned(), colour)));
            rows.into_iter().rev()
        })
    }

    /// How many rows do not fit in `area`.
    pub fn overflow(&self, area: Rect) -> usize {
        self.rows(area.width, false).count().saturating_sub((area.height / LINE_HEIGHT) as usize)
    }

    /// The newest rows, with those of earlier commands faded; or, unfaded, those that end
    /// `scrolled` rows before the newest.
    pub fn draw(&self, image: &mut Image, area: Rect, scrolled: Option<usize>) {
        let rows = self.rows(area.width, scrolled.is_none()).skip(scrolled.unwrap_or(0));
        let shown = Vec::from_iter(rows.take((area.height / LINE_HEIGHT) as usize));
        for (row, (line, colour)) in (0..).zip(shown.iter().rev()) {
            image.text(area.corner().shifted(0, row * LINE_HEIGHT), line, *colour);
        }
    }
}
