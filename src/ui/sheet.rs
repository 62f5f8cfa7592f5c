//! Drawing a screen and laying out its controls are one pass, so the two cannot disagree.

use super::style::{self, BRASS, BRIGHT, FADED, FRAME, GOLD, Line, PLAIN, STONE, Stamps};
use crate::{
    gfx::{Image, LINE_HEIGHT, Rgb, text_width, wrap},
    grid::{Pos, Rect},
};

pub const BUTTON_HEIGHT: i32 = 12;
/// The side of a well that holds an icon.
pub const SLOT: i32 = 18;

pub struct Control<C> {
    pub area: Rect,
    pub choice: C,
    /// The picture that follows the pointer, if it can be dragged.
    pub drags: Option<String>,
}

/// `C` is what a control of this screen stands for.
pub struct Sheet<'a, C> {
    pub frame: &'a mut Image,
    pub stamps: &'a mut Stamps,
    pub controls: Vec<Control<C>>,
    /// Which control has the keyboard, or lies under the pointer.
    pub focus: Option<usize>,
}

impl<'a, C> Sheet<'a, C> {
    pub fn new(frame: &'a mut Image, stamps: &'a mut Stamps, focus: Option<usize>) -> Self {
        Self { frame, stamps, controls: Vec::new(), focus }
    }

    /// A sheet that is composed only to find its controls has no pixels.
    pub fn is_shown(&self) -> bool {
        !self.frame.pixels().is_empty()
    }

    /// Among the controls so far.
    pub fn focused(&self) -> Option<&C> {
        Some(&self.controls.get(self.focus?)?.choice)
    }

    pub fn picture(&mut self, corner: Pos, name: &str) {
        if let Some(stamp) = self.stamps.get(name) {
            self.frame.stamp(corner, stamp);
        }
    }

    /// Cut short at `width`.
    pub fn text(&mut self, corner: Pos, width: i32, words: &str, colour: Rgb) {
        self.frame.text(corner, &style::shortened(words, width), colour);
    }

    /// Wrapped, as far as they fit.
    pub fn paragraphs(&mut self, area: Rect, lines: &[Line]) {
        let rows = wrapped(lines, area.width).take((area.height / LINE_HEIGHT) as usize);
        for (y, (row, colour)) in (area.y..).step_by(LINE_HEIGHT as usize).zip(rows) {
            self.frame.text(Pos::new(area.x, y), row, colour);
        }
    }

    /// A page that fills the frame.
    pub fn hall(&mut self, title: &str) {
        self.picture(FRAME.corner(), "ui/hall");
        style::centred(self.frame, Rect { y: 9, ..FRAME }, title, GOLD);
    }

    /// A titled panel over whatever is in the frame. Returns the room inside it.
    pub fn dialog(&mut self, title: &str, width: i32, height: i32) -> Rect {
        let area = Rect::new((FRAME.width - width) / 2, (FRAME.height - height) / 2, width, height);
        style::panel(self.frame, area);
        style::centred(self.frame, Rect { y: area.y + 7, ..area.grown(-6) }, title, GOLD);
        Rect::new(area.x + 10, area.y + 21, width - 20, height - 29)
    }

    /// A control with no look of its own. This and those below return whether it has the focus.
    pub fn control(&mut self, area: Rect, choice: C) -> bool {
        self.controls.push(Control { area, choice, drags: None });
        self.focus == Some(self.controls.len() - 1)
    }

    /// Lets the last control be dragged.
    pub fn drags(&mut self, picture: String) {
        self.controls
            .last_mut()
            .into_iter()
            .for_each(|control| control.drags = Some(picture.clone()));
    }

    pub fn button(&mut self, area: Rect, label: &str, choice: C) -> bool {
        let is_focused = self.control(area, choice);
        let (light, face) =
            if is_focused { (GOLD, [112, 72, 36]) } else { ([104, 94, 82], [52, 46, 46]) };
        style::bevel(
            self.frame,
            area,
            [light, face, if is_focused { BRASS } else { [12, 10, 14] }],
        );
        let middle = Rect { y: area.y + (area.height - 8) / 2, ..area };
        style::centred(self.frame, middle, label, if is_focused { BRIGHT } else { PLAIN });
        is_focused
    }

    /// Buttons one under another, from the top of `area`.
    pub fn column<'b>(&mut self, area: Rect, buttons: impl IntoIterator<Item = (&'b str, C)>) {
        for (y, (label, choice)) in (area.y..).step_by(BUTTON_HEIGHT as usize + 2).zip(buttons) {
            self.button(Rect { y, height: BUTTON_HEIGHT, ..area }, label, choice);
        }
    }

    /// Buttons side by side, along the bottom of `area`.
    pub fn row(&mut self, area: Rect, buttons: Vec<(&str, C)>) {
        let width = (area.width + 4) / buttons.len().max(1) as i32;
        for (x, (label, choice)) in (area.x..).step_by(width as usize).zip(buttons) {
            self.button(
                Rect::new(x, area.bottom() - BUTTON_HEIGHT, width - 4, BUTTON_HEIGHT),
                label,
                choice,
            );
        }
    }

    /// A line of a list: a name on the left and a value on the right.
    pub fn entry(&mut self, area: Rect, name: &str, value: &str, choice: C) -> bool {
        let is_focused = self.control(area, choice);
        if is_focused {
            style::bevel(self.frame, area, [BRASS, [72, 50, 34], BRASS]);
        }
        let y = area.y + (area.height - 8) / 2;
        let room = area.width - text_width(value) - 10;
        self.text(Pos::new(area.x + 3, y), room, name, if is_focused { BRIGHT } else { PLAIN });
        let colour = if is_focused { GOLD } else { FADED };
        style::flush_right(self.frame, Pos::new(area.right() - 4, y), value, colour);
        is_focused
    }

    /// An icon in a well.
    pub fn slot(&mut self, corner: Pos, icon: &str, choice: C) -> bool {
        let area = Rect::new(corner.x, corner.y, SLOT, SLOT);
        let is_focused = self.control(area, choice);
        style::well(self.frame, area);
        self.picture(corner.shifted(1, 1), icon);
        if is_focused {
            self.frame.outline(area, GOLD);
        }
        is_focused
    }

    /// Words in a box that keeps clear of `beside`, on whichever side has more room.
    pub fn tooltip(&mut self, beside: Rect, lines: &[Line]) {
        const WIDEST: i32 = 150;
        let rows: Vec<_> = wrapped(lines, WIDEST).collect();
        let width = rows.iter().map(|(row, _)| text_width(row)).max().unwrap_or(0) + 7;
        let height = rows.len() as i32 * LINE_HEIGHT + 5;
        let is_on_right = beside.centre().x > FRAME.centre().x;
        let x = if is_on_right { beside.x - width - 2 } else { beside.right() + 2 };
        let y = beside.y.min(FRAME.height - height - 1).max(1);
        let area = Rect::new(x.min(FRAME.width - width).max(0), y, width, height);
        style::bevel(self.frame, area, [BRASS, style::WELL, STONE]);
        self.paragraphs(Rect::new(area.x + 4, area.y + 3, WIDEST, height), lines);
    }
}

fn wrapped(lines: &[Line], width: i32) -> impl Iterator<Item = (&str, Rgb)> {
    lines.iter().flat_map(move |(text, colour)| wrap(text, width).map(|row| (row, *colour)))
}
