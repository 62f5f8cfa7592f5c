//! A level from above with nothing hidden: its wiring, its solution and a legend.

use indexmap::IndexSet;

use super::{
    chart::{self, Chart, draw_symbol},
    style::{SEPIA, shortened},
    symbols::{self, Symbol},
};
use crate::{
    game::{Place, Travel, World},
    gfx::{Image, Rgb, text_width},
    grid::{Direction, Pos, Rect},
    map::{Action, Entry, Level},
    solve::{Outcome, Play, Verdict},
    stored::Provenance,
};

const PAPER: Rgb = [246, 242, 232];
const SOLUTION: Rgb = [20, 140, 70];
const MARGIN: i32 = 24;
const HEADING: i32 = 56;
const LEGEND_WIDTH: i32 = 470;
const ROW: i32 = 24;
/// More than this many lines, or steps in the list, would only hide the plan.
const MOST_LINKS: usize = 2000;
const MOST_STEPS: usize = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
struct LinkKind {
    label: &'static str,
    colour: Rgb,
}

const WORKS: LinkKind = LinkKind { label: "trigger to target", colour: [240, 130, 20] };
const FIRES: LinkKind = LinkKind { label: "trigger to trap", colour: [235, 60, 60] };
const LEADS: LinkKind = LinkKind { label: "teleporter to arrival", colour: [60, 140, 250] };
const FITS: LinkKind = LinkKind { label: "key or offering to lock", colour: [200, 80, 200] };

/// Draws one level of a dungeon that `verdict` was given on.
pub fn plan(world: &World, level: usize, verdict: &Verdict, provenance: &Provenance) -> Image {
    let layout = &world.levels()[level];
    let cell = match layout.bounds().width.max(layout.bounds().height) {
        ..=100 => 25,
        101..=250 => 16,
        251..=1100 => 7,
        _ => 3,
    };
    let chart =
        Chart { world, level, game: None, origin: Pos::new(MARGIN + 8, HEADING + 20), cell };
    let solution = if let Outcome::Finishable { solution, .. } = &verdict.outcome {
        Some(solution)
    } else {
        None
    };
    let links = links(layout);
    let legend = Legend::new(chart, &links, solution);

    let end = chart.square(Pos::new(layout.bounds().width, layout.bounds().height)).corner();
    let height = end.y.max(chart.origin.y + legend.rows() * ROW) + MARGIN;
    let mut image = Image::new(end.x + MARGIN + LEGEND_WIDTH, height);
    image.fill(image.bounds(), PAPER);
    heading(&mut image, chart, verdict, provenance);
    rulers(&mut image, chart);
    chart.draw(&mut image);
    mark_sides(&mut image, chart);
    if let Some(play) = solution {
        draw_path(&mut image, chart, play);
    }
    for &(kind, ends) in &links {
        draw_link(&mut image, ends.map(|at| chart.square(at).centre()), kind, cell);
    }
    let start = layout.start();
    draw_symbol(&mut image, chart.square(start.at), symbols::PARTY, start.facing);
    for (index, (_, at)) in legend.steps.iter().enumerate() {
        let earlier_here =
            legend.steps[..index].iter().filter(|(_, other)| other == at).count() as i32;
        badge(&mut image, chart.square(*at).corner().shifted(-5, 13 * earlier_here - 5), index + 1);
    }
    legend.draw(&mut image, Pos::new(end.x + MARGIN, chart.origin.y));
    image
}

fn heading(image: &mut Image, chart: Chart, verdict: &Verdict, provenance: &Provenance) {
    let result = match &verdict.outcome {
        _ if verdict.is_sound() => "Can be finished, with no softlock.",
        Outcome::Finishable { .. } => "Can be finished, but has a softlock: see `emberdeep check`.",
        Outcome::Unfinishable { .. } => "Cannot be finished: see `emberdeep check`.",
        Outcome::Undecided { .. } => "Too tangled for the solver to decide.",
    };
    let source =
        provenance.title().map(|seed| format!("{seed}, depth {}. ", provenance.depth(chart.level)));
    let name = shortened(
        &provenance.level_name(chart.world, chart.level),
        image.bounds().width / 3 - MARGIN,
    );
    image.large_text(Pos::new(MARGIN, 10), &name, SEPIA, 3);
    image.large_text(Pos::new(MARGIN, 38), &(source.unwrap_or_default() + result), SEPIA, 2);
}

/// Coordinates along the top and the left, for `--at` and for reading the solver's words.
fn rulers(image: &mut Image, chart: Chart) {
    let (bounds, every) =
        (chart.world.levels()[chart.level].bounds(), (24 / chart.cell + 1) as usize);
    let colour = [120, 108, 96];
    for x in (0..bounds.width).step_by(every) {
        let (label, square) = (x.to_string(), chart.square(Pos::new(x, 0)));
        image.text(
            Pos::new(square.centre().x - text_width(&label) / 2, square.y - 10),
            &label,
            colour,
        );
    }
    for y in (0..bounds.height).step_by(every) {
        let (label, square) = (y.to_string(), chart.square(Pos::new(0, y)));
        image.text(
            Pos::new(square.x - 3 - text_width(&label), square.centre().y - 3),
            &label,
            colour,
        );
    }
}

/// A bar along the face that a wall feature is kept to.
fn mark_sides(image: &mut Image, chart: Chart) {
    for part in chart.world.levels()[chart.level].parts().filter(|_| chart.cell > 7) {
        let mut faces = Direction::ALL.into_iter().filter(|&face| part.entry.is_on(face));
        if let (Some(face), None, Some(symbol)) =
            (faces.next(), faces.next(), Symbol::of(part.entry, false))
        {
            let (square, (dx, dy)) = (chart.square(part.at), face.delta());
            let beyond = Rect {
                x: square.x + dx * (chart.cell - 2),
                y: square.y + dy * (chart.cell - 2),
                ..square
            };
            image.fill(square.overlap(beyond), symbol.colour);
        }
    }
}

fn links(level: &Level) -> Vec<(LinkKind, [Pos; 2])> {
    let mut links = Vec::new();
    for part in level.parts() {
        let room = MOST_LINKS - links.len();
        let to_glyph =
            |kind, glyph| level.cells_marked(glyph).iter().map(move |&to| (kind, [part.at, to]));
        let wires = part.entry.trigger().into_iter().flat_map(|trigger| trigger.wires());
        let wires = wires.flat_map(|(action, glyph)| {
            to_glyph(if action == Action::Fire { FIRES } else { WORKS }, glyph)
        });
        let inputs = part
            .entry
            .inputs()
            .flat_map(|(glyph, _)| to_glyph(WORKS, glyph))
            .map(|(kind, [gate, input])| (kind, [input, gate]));
        let arrival = if let Entry::Teleporter { to, .. } = part.entry { Some(*to) } else { None };
        let (lock, wants) =
            (part.entry.lock(), part.entry.trigger().and_then(|trigger| trigger.wants.as_ref()));
        let fits = |entry: &Entry| match entry {
            Entry::Key(name) => lock == Some(name),
            _ => wants.is_some_and(|item| entry.contents().contains(item)),
        };
        let keys = lock
            .or(wants)
            .into_iter()
            .flat_map(|_| level.parts_where(fits))
            .map(|key| (FITS, [key.at, part.at]));
        links.extend(
            wires
                .chain(inputs)
                .chain(arrival.into_iter().flat_map(|to| to_glyph(LEADS, to)))
                .chain(keys)
                .take(room),
        );
    }
    links
}

/// A dashed line with a knob at its target. It stops short of both signs, so that they can be read.
fn draw_link(image: &mut Image, [from, to]: [Pos; 2], kind: LinkKind, cell: i32) {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let (length, inset) = (dx.abs().max(dy.abs()).max(1), cell * 2 / 5);
    let (from, to) = (
        from.shifted(dx * inset / length, dy * inset / length),
        to.shifted(-dx * inset / length, -dy * inset / length),
    );
    let weight = if cell > 7 { 2 } else { 1 };
    image.line([from, to], weight, kind.colour, |step| step % 9 < 5);
    image.fill(Rect::new(to.x, to.y, 1, 1).grown(weight + 1), kind.colour);
}

/// Each step keeps to its right, so a passage that is walked both ways shows two lines.
fn draw_path(image: &mut Image, chart: Chart, play: &Play) {
    let (mut last, mut pen) = (chart.world.party().place, None);
    for &(to, by, _) in &play.trail {
        let from: Place = std::mem::replace(&mut last, to);
        if by != Travel::Step || to.level != chart.level {
            pen = None;
            continue;
        }
        let (dx, dy) = from.at.towards(to.at).delta();
        let (aside, short) = (chart.cell / 7, chart.cell / 5);
        let [a, b] = [(from.at, short), (to.at, -short)].map(|(at, along)| {
            chart.square(at).centre().shifted(dx * along - dy * aside, dy * along + dx * aside)
        });
        for ends in [[pen.unwrap_or(a), a], [a, b]] {
            image.line(ends, if chart.cell > 7 { 2 } else { 1 }, SOLUTION, |_| true);
        }
        pen = Some(b);
    }
}

fn badge(image: &mut Image, corner: Pos, number: usize) {
    let label = number.to_string();
    image.fill(Rect::new(corner.x, corner.y, text_width(&label) + 5, 12), [10, 90, 44]);
    image.text(corner.shifted(3, 2), &label, PAPER);
}

struct Legend {
    /// Each sign in use, and whether it stands on wall.
    symbols: Vec<(Symbol, bool)>,
    links: Vec<LinkKind>,
    has_path: bool,
    steps: Vec<(String, Pos)>,
}

impl Legend {
    fn new(chart: Chart, links: &[(LinkKind, [Pos; 2])], solution: Option<&Play>) -> Self {
        let level = &chart.world.levels()[chart.level];
        let readings = level.parts().filter_map(|part| chart.reading(part.at));
        let used: IndexSet<(Symbol, bool)> =
            readings.filter_map(|(is_wall, symbol)| Some((symbol?, is_wall))).collect();
        let mut symbols: Vec<_> = used.into_iter().chain([(symbols::PARTY, false)]).collect();
        symbols.sort_by_key(|(symbol, _)| symbol.label);
        let deeds = solution
            .into_iter()
            .flat_map(|play| &play.deeds)
            .filter(|deed| deed.place.level == chart.level);
        Self {
            symbols,
            links: [WORKS, FIRES, LEADS, FITS]
                .into_iter()
                .filter(|kind| links.iter().any(|link| link.0 == *kind))
                .collect(),
            has_path: solution.is_some(),
            steps: deeds.take(MOST_STEPS).map(|deed| (deed.words.clone(), deed.place.at)).collect(),
        }
    }

    fn rows(&self) -> i32 {
        (self.symbols.len().div_ceil(2) + self.links.len() + self.steps.len() + 3) as i32
    }

    fn draw(&self, image: &mut Image, corner: Pos) {
        let label = |image: &mut Image, at: Pos, text: &str| {
            image.large_text(at.shifted(32, 3), text, SEPIA, 2)
        };
        let half = self.symbols.len().div_ceil(2) as i32;
        for (index, &(symbol, is_wall)) in (0..).zip(&self.symbols) {
            let at = corner.shifted(index / half * LEGEND_WIDTH / 2, index % half * ROW);
            let square = Rect::new(at.x, at.y, ROW - 1, ROW - 1);
            image.fill(square, if is_wall { chart::WALL } else { chart::FLOOR });
            draw_symbol(image, square, symbol, Direction::North);
            label(image, at, symbol.label);
        }
        let mut rows = (half..).map(|row| corner.shifted(0, row * ROW + ROW / 2));
        let sample = |at: Pos| [at.shifted(0, 10), at.shifted(22, 10)];
        for (kind, at) in self.links.iter().zip(&mut rows) {
            image.line(sample(at), 2, kind.colour, |step| step % 9 < 5);
            label(image, at, kind.label);
        }
        if let Some(at) = rows.next().filter(|_| self.has_path) {
            image.line(sample(at), 2, SOLUTION, |_| true);
            label(image, at, "a solution:");
        }
        for ((number, (words, place)), at) in (1..).zip(&self.steps).zip(rows) {
            badge(image, at.shifted(4, 4), number);
            label(image, at, &shortened(&format!("{words} at {place}"), (LEGEND_WIDTH - 40) / 2));
        }
    }
}
