//! The frame in a cart: the view, and under it the strip of the track ahead between two gauges.

use super::cab::Cab;
use crate::{
    game::{Game, Ride},
    gfx::{Image, Palette, text_width},
    grid::{Pos, Rect},
    track::{Column, Lane, SIGHT},
    ui::{
        settings::Settings,
        sheet::Sheet,
        style::{self, BRASS, BRIGHT, FADED, FRAME, GOLD, HEALTH, PLAIN, STONE, WELL},
    },
    view::TUNNEL_VIEW,
};

const BOARD: Rect = Rect::new(0, TUNNEL_VIEW.height, FRAME.width, 50);
/// The side of one lane of one column, in the strip.
const CELL: i32 = 9;
const STRIP: Rect = Rect::new(79, BOARD.y + 10, CELL * (SIGHT as i32 + 2), 2 * CELL);
pub const LEFT_GAUGE: Rect = Rect::new(5, BOARD.y + 6, 64, 40);
pub const RIGHT_GAUGE: Rect = Rect { x: 251, ..LEFT_GAUGE };

/// All but the gauges.
pub fn draw(frame: &mut Image, cab: &mut Cab, ride: &Ride, settings: &Settings, is_lit: bool) {
    frame.paste(TUNNEL_VIEW.corner(), &cab.view(ride, settings, is_lit));
    style::panel(frame, BOARD);
    style::well(frame, STRIP.grown(2));
    frame.paste(STRIP.corner(), &strip(cab, ride, settings));
    let keys = match settings.relaxed_cart {
        true => "{step left} left  {forward} on  {step right} right  Esc stop",
        false => "{step left} left  {step right} right  Esc stop",
    };
    let line = Rect { y: STRIP.bottom() + 8, ..STRIP.grown(8) };
    style::centred(frame, line, &settings.keys.fill_in(keys), FADED);
}

/// The cart runs to the right, so its left lane is the upper row.
fn strip(cab: &Cab, ride: &Ride, settings: &Settings) -> Image {
    let mut strip = Image::new(STRIP.width, STRIP.height);
    strip.fill(strip.bounds(), WELL);
    for y in [2, 6, CELL + 2, CELL + 6] {
        strip.fill(Rect::new(0, y, STRIP.width, 1), STONE);
    }
    let scroll = (cab.progress(settings).min(1.0) * CELL as f32) as i32;
    for ahead in -1..=SIGHT as i32 {
        let x = (ahead + 1) * CELL - scroll;
        if ride.to_go().is_some_and(|to_go| i64::from(ahead) >= to_go as i64) {
            strip.fill(Rect::new(x, 0, STRIP.width, STRIP.height), BRIGHT);
        } else if let Column::Blocked(lane) = ride.column(ahead) {
            let y = if lane == Lane::Left { 0 } else { CELL };
            let block = Rect::new(x, y + 1, CELL - 1, CELL - 2);
            style::bevel(&mut strip, block, [[252, 130, 100], [200, 48, 40], [106, 18, 28]]);
        }
    }
    let y = ((cab.sway(ride, settings) + 1.0) / 2.0 * CELL as f32) as i32;
    let cart = Rect::new(2, y + 2, CELL - 2, CELL - 4);
    strip.outline(cart.grown(1), Palette::BLACK);
    style::bevel(&mut strip, cart, [BRIGHT, GOLD, BRASS]);
    strip
}

/// A large number under its name, with a remark below.
pub fn counter(frame: &mut Image, area: Rect, name: &str, number: u64, remark: &str) {
    style::centred(frame, area, name, PLAIN);
    let digits = number.to_string();
    let scale = if 2 * text_width(&digits) <= area.width { 2 } else { 1 };
    let corner = Pos::new(area.centre().x - scale * text_width(&digits) / 2, area.y + 12);
    frame.large_text(corner, &digits, GOLD, scale);
    style::centred(frame, Rect { y: area.y + 30, ..area }, remark, FADED);
}

/// The heroes' health on the left, and the way still to go on the right.
pub fn escape_gauges<C>(sheet: &mut Sheet<C>, game: &Game, ride: &Ride) {
    for (nth, (_, hero)) in (0..).zip(game.company().heroes()) {
        let corner = LEFT_GAUGE.corner().shifted(1, 10 * nth);
        sheet.text(corner, 40, &hero.name, if hero.is_alive() { PLAIN } else { FADED });
        let health = (hero.health.into(), hero.totals(game.rules()).full_health().into());
        style::bar(sheet.frame, Rect::new(corner.x + 42, corner.y + 1, 21, 6), health, HEALTH);
    }
    let crashes = game.world().escape().map_or(0, |escape| escape.crashes());
    let to_go = ride.to_go().unwrap_or(0);
    counter(sheet.frame, RIGHT_GAUGE, "Daylight in", to_go, &crash_count(crashes));
}

/// A panel over the view while the cart stands. Returns the room inside it.
pub fn placard<C>(sheet: &mut Sheet<C>, title: &str, words: &str) -> Rect {
    let area = Rect::new(42, 14, 236, 92);
    style::panel(sheet.frame, area);
    style::centred(sheet.frame, Rect { y: area.y + 7, ..area }, title, GOLD);
    let inside = Rect::new(area.x + 9, area.y + 21, area.width - 18, area.height - 29);
    sheet.paragraphs(inside, &[(words.into(), PLAIN)]);
    inside
}

pub fn crash_count(crashes: u16) -> String {
    match crashes {
        0 => "no crashes".into(),
        1 => "1 crash".into(),
        _ => format!("{crashes} crashes"),
    }
}

pub fn pace_label(settings: &Settings) -> String {
    format!("Pace: {}", pace_name(settings))
}

pub const fn pace_name(settings: &Settings) -> &'static str {
    if settings.relaxed_cart { "relaxed" } else { "real time" }
}

pub fn instructions(settings: &Settings) -> String {
    settings.keys.fill_in(match settings.relaxed_cart {
        true => "The cart waits for you. {step left}, {forward}, {step right} or a click on either side rolls it one column.",
        false => "Change lanes in the gaps, with {step left} and {step right} or a click on either side of the view.",
    })
}
