//! The last few things that were said.

use std::collections::VecDeque;

use super::style::{self, FADED};
use crate::{
    gfx::{Image, LINE_HEIGHT, Rgb, wrap},
    grid::Rect,
};

const KEPT: usize = 40;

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

    pub fn draw(&self, image: &mut Image, area: Rect, fades: bool) {
        let (rows, mut lines) = ((area.height / LINE_HEIGHT) as usize, Vec::new());
        for Message { text, colour, times, is_fresh } in self.0.iter().rev().take(rows).rev() {
            let counted = if *times > 1 { format!("{text} (x{times})") } else { text.clone() };
            let colour = if *is_fresh || !fades { *colour } else { FADED };
            lines.extend(wrap(&counted, area.width).map(|line| (line.to_owned(), colour)));
        }
        let shown = &lines[lines.len().saturating_sub(rows)..];
        for (row, (line, colour)) in (0..).zip(shown) {
            style::text(image, area.corner().shifted(0, row * LINE_HEIGHT), line, *colour);
        }
    }
}
