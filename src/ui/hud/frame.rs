//! Puts the view, the heroes, the log, the buttons and the map together.

use super::{
    captions::captions,
    cards,
    layout::{Places, Target},
};
use crate::{
    game::{Game, Seat},
    gfx::Image,
    grid::{Pos, Rect},
    rules::Item,
    ui::{
        bindings::Action,
        chart::Chart,
        session::Session,
        settings::Settings,
        sheet::{SLOT, Sheet},
        style::{self, BRIGHT, FADED, FRAME, GOLD, Line, PLAIN, Stamps, WELL},
    },
    view::TUNNEL_VIEW,
};

const ARROWS: [(&str, Action); 6] = [
    ("turn_left", Action::TurnLeft),
    ("forward", Action::Forward),
    ("turn_right", Action::TurnRight),
    ("left", Action::StepLeft),
    ("back", Action::Back),
    ("right", Action::StepRight),
];
const TOOLS: [(&str, Target, &str); 6] = [
    (
        "attack",
        Target::Button(Action::Attack),
        "Attack with all who are ready ({attack}). Right-click to wait a tick ({wait}).",
    ),
    (
        "cast",
        Target::Button(Action::Cast),
        "Cast the last spell again ({cast again}). Right-click to heal the worst hurt ({heal}).",
    ),
    ("book", Target::Button(Action::Book), "The spell book ({book})."),
    ("pack", Target::Button(Action::Pack), "The pack, and what each hero wears ({pack})."),
    ("rest", Target::Button(Action::Rest), "Rest until all are whole ({rest}). It uses up food."),
    ("menu", Target::Menu, "Map, saves, options and help (Esc). Right-click for a hint ({hint})."),
];
/// The rows of the view at which the floor of the next cell begins, and what lies on the party's.
const FLOOR_AHEAD: i32 = 100;
const FLOOR_UNDERFOOT: i32 = 122;
/// Tooltips keep below this many rows of the view, where the foe's health and the warnings are.
const HEADLINES: i32 = 44;
/// Pixels a cell.
const MINIMAP_CELL: i32 = 4;
/// A gauge is full at this many ticks, those in the pack included.
const PLENTY: u32 = 3000;

/// The whole frame, as the window would show it with the pointer elsewhere.
pub fn picture(session: &mut Session, settings: &Settings, is_lit: bool) -> Image {
    let (mut frame, mut stamps) =
        (Image::in_look(session.look(), FRAME.width, FRAME.height), Stamps::of(session.look()));
    compose(&mut Sheet::new(&mut frame, &mut stamps, None), session, settings, is_lit);
    frame
}

/// Returns the tooltip for what is under the pointer, and what it goes beside.
pub fn compose(
    sheet: &mut Sheet<Target>,
    session: &mut Session,
    settings: &Settings,
    is_lit: bool,
) -> Option<(Rect, Vec<Line>)> {
    if let Some(escape) = session.game().world().escape() {
        session.draw_escape(sheet, &escape.ride(), settings, is_lit);
        sheet.control(TUNNEL_VIEW, Target::View);
        return None;
    }
    let places = Places::of(settings.layout);
    sheet.picture(FRAME.corner(), places.picture);
    if sheet.is_shown() {
        sheet.frame.paste(places.view.corner(), &session.view(settings, is_lit));
    }
    let world = session.game().world();
    let is_pointed_at = sheet.control(places.view, Target::View);
    let top = if world.can_enter(world.party().ahead()) { FLOOR_AHEAD } else { FLOOR_UNDERFOOT };
    sheet.control(
        Rect { y: places.view.y + top, height: places.view.height - top, ..places.view },
        Target::Floor,
    );
    let over_the_view = Rect::new(places.view.x + 20, places.view.y + 20, 0, 0);
    let mut tip = captions(sheet, places.view, world, &settings.keys, is_pointed_at)
        .map(|it| (over_the_view, it));
    sheet.control(places.log, Target::Log);
    session.log.draw(sheet.frame, places.log, None);

    let mut gauges = places.status;
    for (nth, seat) in (0..).zip(Seat::ALL) {
        let strip = Rect { x: places.status.x + 66 * nth, width: 66, ..places.status };
        let area = places.card.map_or(strip, |first| Rect { y: first.y + 32 * nth, ..first });
        let lines = match places.card {
            Some(_) => cards::card(sheet, area, seat, session, &settings.keys),
            None => {
                gauges =
                    Rect::new(strip.right(), strip.y + 3, places.status.right() - strip.right(), 6);
                cards::strip(sheet, area, seat, session)
            }
        };
        tip = tip.or(lines.map(|lines| (area, lines)));
    }
    tip = tip.or(supplies(sheet, gauges, session.game()).map(|lines| (gauges, lines)));
    tip = tip.or(buttons(sheet, &places, session, settings));
    places.minimap.into_iter().for_each(|area| minimap(sheet, area, session));
    let facing = session.game().world().party().facing.name()[..1].to_uppercase();
    style::outlined(
        sheet.frame,
        places.minimap.unwrap_or(places.view).corner().shifted(2, 1),
        &facing,
        BRIGHT,
    );
    tip.map(|(area, lines)| (Rect { y: area.y.max(places.view.y + HEADLINES), ..area }, lines))
}

fn buttons(
    sheet: &mut Sheet<Target>,
    places: &Places,
    session: &Session,
    settings: &Settings,
) -> Option<(Rect, Vec<Line>)> {
    let mut button = |corner: Pos, picture: String, target| {
        let area = Rect::new(corner.x, corner.y, SLOT, SLOT);
        let command = if let Target::Button(action) = target { action.command() } else { None };
        let is_down = command.is_some_and(|command| session.motion.is_pressed(&command));
        sheet.picture(corner, &if is_down { picture + "_down" } else { picture });
        sheet.control(area, target).then_some(area)
    };
    let in_threes = |first: Pos, nth: i32| first.shifted(20 * (nth % 3), 20 * (nth / 3));
    for (nth, (name, action)) in (0..).zip(ARROWS) {
        button(in_threes(places.arrows, nth), format!("ui/button_{name}"), Target::Button(action));
    }
    let ((first, in_a_row), mut tip) = (places.tools, None);
    for (nth, (name, target, words)) in (0..).zip(TOOLS) {
        let corner =
            if in_a_row > 3 { first.shifted(18 * nth + nth / 2, 0) } else { in_threes(first, nth) };
        if let Some(area) = button(corner, format!("ui/tool_{name}"), target) {
            tip = Some((
                Rect { x: first.x, width: 20 * in_a_row, ..area },
                vec![(settings.keys.fill_in(words), PLAIN)],
            ));
        }
    }
    tip
}

/// How long the light and the food will last.
fn supplies(sheet: &mut Sheet<Target>, area: Rect, game: &Game) -> Option<Vec<Line>> {
    let carried = |gives: fn(&Item) -> u32| -> u32 {
        game.world()
            .party()
            .pack
            .iter()
            .map(|item| gives(game.rules().item(item)))
            .fold(0, u32::saturating_add)
    };
    let light = carried(Item::light).saturating_add(game.company().torch.into());
    let food = carried(Item::food).saturating_add(game.company().food.into());
    let gauges = [("marks/torch", light, [214, 130, 40]), ("marks/food", food, [96, 140, 60])];
    for (nth, (mark, ticks, colour)) in (0..).zip(gauges) {
        let corner = area.corner().shifted(nth * area.width / 2, 0);
        sheet.picture(corner, mark);
        style::bar(
            sheet.frame,
            Rect::new(corner.x + 8, area.y + 1, area.width / 2 - 10, 4),
            (ticks, PLENTY),
            colour,
        );
    }
    sheet.control(area, Target::Gauge).then(|| {
        vec![
            (format!("Light for {light} ticks, food for {food}."), GOLD),
            ("The party lights torches and eats by itself. In the dark it misses one blow in four. Hungry, it is weak and cannot rest.".into(), FADED),
        ]
    })
}

fn minimap(sheet: &mut Sheet<Target>, area: Rect, session: &Session) {
    let party = session.game().world().party();
    let mut map = Image::in_look(sheet.frame.look(), area.width, area.height);
    map.fill(map.bounds(), WELL);
    let chart = Chart::known(session.game(), party.place, area, MINIMAP_CELL);
    chart.draw(&mut map);
    chart.draw_party(&mut map, session.trail());
    sheet.frame.paste(area.corner(), &map);
    sheet.control(area, Target::Button(Action::Map));
}
