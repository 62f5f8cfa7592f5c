//! Where everything is in each layout. The painted frames have their wells in the same places.

use crate::{
    game::Seat,
    grid::{Pos, Rect},
    ui::{bindings::Action, settings::Layout},
    view,
};

/// What a click in play can be on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    View,
    /// The near floor, at the bottom of the view.
    Floor,
    Log,
    Menu,
    Button(Action),
    Portrait(Seat),
    Weapon(Seat),
    /// It only explains itself.
    Gauge,
}

pub struct Places {
    pub picture: &'static str,
    pub view: Rect,
    pub log: Rect,
    /// The first hero's card; `None` if the party has only a status line.
    pub card: Option<Rect>,
    /// The first of six buttons, and how many of them are in a row.
    pub tools: (Pos, i32),
    pub arrows: Pos,
    /// The gauges of light and food, or the whole status line.
    pub status: Rect,
    pub minimap: Option<Rect>,
}

impl Places {
    pub fn of(layout: Layout) -> Self {
        let beside = |picture, view: i32, side: i32| Self {
            picture,
            view: Rect::new(view, 3, view::WIDTH, view::HEIGHT),
            log: Rect::new(view + 3, 160, 195, 36),
            card: Some(Rect::new(side, 3, 110, 30)),
            tools: (Pos::new(side, 131), 6),
            arrows: Pos::new(side, 158),
            status: Rect::new(side, 150, 110, 6),
            minimap: Some(Rect::new(side + 61, 158, 49, 39)),
        };
        match layout {
            Layout::ViewLeft => beside("ui/frame", 3, 207),
            Layout::ViewRight => beside("ui/frame_swapped", 117, 3),
            Layout::Plain => Self {
                picture: "ui/frame_plain",
                view: Rect::new(60, 8, view::WIDTH, view::HEIGHT),
                log: Rect::new(62, 161, 197, 18),
                card: None,
                tools: (Pos::new(1, 120), 3),
                arrows: Pos::new(261, 120),
                status: Rect::new(4, 182, 312, 13),
                minimap: None,
            },
        }
    }
}
