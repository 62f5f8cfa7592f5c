//! What can be wrong with a map that parses: names of nothing, links to nowhere, no start.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    entry::{Entry, Footing},
    level::Level,
    locator::Locator,
    trigger::{Action, Trigger},
};
use crate::{
    grid::{Direction, Pos},
    pictures::PictureName,
    rules::{Name, Rules},
    text::{Document, Problem, Problems, Severity, Span},
};

/// Whether a map's texture is a path to a picture rather than a texture's name.
pub fn is_file(texture: &str, rules: &Rules) -> bool {
    texture.contains('.') && !rules.textures.contains(&PictureName::texture(texture).text)
}

/// A glyph, and which of its entries.
type Site = (char, usize);

pub(super) struct Inspector<'a> {
    document: &'a Document,
    locator: &'a Locator,
    level: &'a Level,
    rules: &'a Rules,
    problems: &'a mut Problems,
    pub texture_files: Vec<(String, Span)>,
}

impl<'a> Inspector<'a> {
    pub fn new(
        document: &'a Document,
        locator: &'a Locator,
        level: &'a Level,
        rules: &'a Rules,
        problems: &'a mut Problems,
    ) -> Self {
        Self { document, locator, level, rules, problems, texture_files: Vec::new() }
    }

    /// `unreadable` glyphs have had their error already, and cause no more.
    pub fn inspect(&mut self, unreadable: &BTreeSet<char>, row_lengths: &[i32]) {
        let map = self.level.map();
        self.known("theme", &map.theme, &self.rules.themes, |it| it.locator.theme.clone());
        for (texture, span) in
            [(&map.floor, &self.locator.floor), (&map.ceiling, &self.locator.ceiling)]
        {
            if let Some(texture) = texture {
                self.texture(texture, span.clone());
            }
        }
        self.glyphs(unreadable);
        self.start();
        self.short_rows(row_lengths);
        self.blind_sides();
        for (&glyph, entries) in &map.legend {
            if self.problems.is_full(Severity::Error) {
                break;
            }
            self.company(glyph, entries);
            for (index, entry) in entries.iter().enumerate() {
                self.names((glyph, index), entry);
                self.fields((glyph, index), entry);
                if !self.level.cells_marked(glyph).is_empty() {
                    self.links((glyph, index), entry, unreadable);
                }
            }
        }
    }

    fn error(&mut self, span: Span, message: String, help: &str) {
        self.problems.add(Problem::error(span, message).with_help(help.to_owned()));
    }

    fn cell(&self, at: Pos) -> Span {
        self.locator.cell(self.document, at)
    }

    fn within(&self, site: Site, literals: &[&str]) -> Span {
        self.locator.within(self.document, site, literals)
    }

    /// Finding a span takes a search of its entry, so none is found until it is needed.
    fn known<T>(
        &mut self,
        kind: &str,
        name: &Name,
        known: &BTreeMap<Name, T>,
        span: impl FnOnce(&Self) -> Span,
    ) {
        if !known.contains_key(name) && !self.problems.is_full(Severity::Error) {
            let names = known.keys().map(|name| &**name);
            self.problems.add(Problem::unknown(span(self), kind, name, names));
        }
    }

    fn texture(&mut self, texture: &str, span: Span) {
        if is_file(texture, self.rules) {
            self.texture_files.push((texture.to_owned(), span));
        } else if !self.rules.has_texture(texture) {
            self.problems.add(self.rules.unknown_texture(span, texture));
        }
    }

    fn glyphs(&mut self, unreadable: &BTreeSet<char>) {
        let map = self.level.map();
        let mut seen = unreadable.clone();
        for (at, &glyph) in map.grid.iter().filter(|(_, glyph)| !matches!(glyph, '#' | '.')) {
            if self.problems.is_full(Severity::Error) {
                break;
            }
            if seen.insert(glyph) && map.meaning(glyph).is_none() {
                let help =
                    format!("say what it is in the legend, such as legend: {{ {glyph:?}: Spot }}");
                self.error(self.cell(at), format!("unknown glyph {glyph:?}"), &help);
            }
        }
    }

    fn start(&mut self) {
        let level = self.level;
        let mut starts = level.parts_where(|entry| *entry == Entry::Start);
        match (starts.next(), starts.next()) {
            (None, _) if level.entrance().is_none() => {
                let help = "put an '@' on the cell where the party begins";
                self.error(self.locator.grid.clone(), "the map has no start".into(), help);
            }
            (Some(first), Some(second)) => {
                let message = format!("the map has a second start; the first is at {}", first.at);
                self.error(self.cell(second.at), message, "keep one '@'");
            }
            _ => {}
        }
    }

    fn short_rows(&mut self, lengths: &[i32]) {
        for (y, &length) in (0..).zip(lengths) {
            let last = Pos::new(length - 1, y);
            if length < self.level.bounds().width && self.level.is_floor(last) {
                let message = "this row is shorter than the others and ends in an open cell";
                let help =
                    "what lies past its end counts as wall; end it with '#' if that is meant";
                self.problems
                    .add(Problem::warning(self.cell(last), message).with_help(help.to_owned()));
            }
        }
    }

    fn blind_sides(&mut self) {
        let level = self.level;
        let is_on_one_side =
            |entry: &Entry| !Direction::ALL.into_iter().all(|face| entry.is_on(face));
        for part in level.parts_where(is_on_one_side) {
            let is_blind = |&face: &Direction| {
                part.entry.is_on(face) && level.footing(part.at.step(face)) == Footing::Wall
            };
            if let Some(face) = Direction::ALL
                .into_iter()
                .find(is_blind)
                .filter(|_| !self.problems.is_full(Severity::Warning))
            {
                let message = format!(
                    "this {} is on the {face} side, which is against a wall",
                    part.entry.noun()
                );
                let help =
                    "`side` names the face that it hangs on, which is the way from it to the party";
                self.problems
                    .add(Problem::warning(self.cell(part.at), message).with_help(help.to_owned()));
            }
        }
    }

    /// Things that cannot share a cell.
    fn company(&mut self, glyph: char, entries: &[Entry]) {
        let fills_cell = |entry: &Entry| {
            entry.is_barrier()
                || entry.is_stairs()
                || entry.footing() == Footing::Obstacle
                || matches!(
                    entry,
                    Entry::IllusoryWall | Entry::Teleporter { .. } | Entry::Pit { .. }
                )
        };
        let is_ground =
            |entry: &Entry| matches!(entry, Entry::Floor { .. } | Entry::Scuffs | Entry::Shaft);
        let clash = |a: &Entry, b: &Entry| {
            (a.footing() != b.footing() && !(is_ground(a) || is_ground(b)))
                || (a.footing() == Footing::Wall) != (b.footing() == Footing::Wall)
                || (fills_cell(a) && (fills_cell(b) || *b == Entry::Start))
                || (fills_cell(b) && *a == Entry::Start)
                || (a.is_plate() && b.is_plate())
                || matches!(
                    (a, b),
                    (Entry::Monster(_), Entry::Monster(_) | Entry::Start)
                        | (Entry::Start, Entry::Monster(_))
                )
        };
        for (index, entry) in entries.iter().enumerate() {
            if let Some(other) = entries[..index].iter().find(|other| clash(other, entry)) {
                let message =
                    format!("this {} cannot share a cell with the {}", entry.noun(), other.noun());
                self.error(
                    self.within((glyph, index), &[]),
                    message,
                    "give each a glyph of its own",
                );
            }
        }
    }

    fn names(&mut self, site: Site, entry: &Entry) {
        let quoted = |this: &Self, name: &str| this.within(site, &[&format!("{name:?}")]);
        for item in entry.contents().iter().chain(entry.trigger().and_then(|it| it.wants.as_ref()))
        {
            self.known("item", item, &self.rules.items, |it| quoted(it, item));
        }
        if let Entry::Monster(monster) = entry {
            self.known("monster", monster, &self.rules.monsters, |it| quoted(it, monster));
        }
        if let Some(texture) = entry.texture() {
            self.texture(texture, quoted(self, texture));
        }
    }

    /// Every trigger is written with the same fields, but not every field suits every trigger.
    fn fields(&mut self, site: Site, entry: &Entry) {
        let Some(Trigger { wants, ticks, hidden, side, .. }) = entry.trigger() else { return };
        let is_shrine = matches!(entry, Entry::Shrine(_));
        let can_time = matches!(entry, Entry::Lever(_) | Entry::Button(_) | Entry::Plate(_));
        let can_hide = entry.is_plate() || matches!(entry, Entry::Button(_));
        let misplaced = [
            ("wants", wants.is_some() && !is_shrine, "Shrine"),
            ("ticks", ticks.is_some() && !can_time, "Lever, Button and Plate"),
            ("hidden", *hidden && !can_hide, "Button, Plate and HeldPlate"),
            ("side", side.is_some() && entry.is_plate(), "what is on a wall"),
        ];
        for (field, _, owners) in misplaced.into_iter().filter(|(_, wrong, _)| *wrong) {
            let message = format!("this {} takes no `{field}`", entry.noun());
            self.error(self.within(site, &[field]), message, &format!("`{field}` is for {owners}"));
        }
        if is_shrine && wants.is_none() {
            let message = "this shrine does not say what it wants".into();
            self.error(self.within(site, &[]), message, "name an item, such as wants: \"gem\"");
        }
    }

    fn links(&mut self, site: Site, entry: &Entry, unreadable: &BTreeSet<char>) {
        let mut link = |(field, target): (&str, char),
                        suits: fn(&Entry) -> bool,
                        complaint: &str,
                        help: &str| {
            let span = |this: &Self| this.within(site, &[field, &format!("'{target}'")]);
            let meaning = self.level.map().meaning(target);
            if unreadable.contains(&target) || self.problems.is_full(Severity::Error) {
            } else if meaning.is_some_and(|entries| !entries.iter().any(suits)) {
                self.error(span(self), format!("{target:?} {complaint}"), help);
            } else if self.level.cells_marked(target).is_empty() {
                let help = "put that glyph in the grid and the legend, or link to another";
                self.error(span(self), format!("the link to {target:?} leads to nothing"), help);
            }
        };
        for (action, target) in entry.trigger().into_iter().flat_map(Trigger::wires) {
            if action == Action::Fire {
                let help = "`fires` takes a DartTrap or a FireTrap";
                link((action.field(), target), |it| it.trap().is_some(), "is not a trap", help);
            } else {
                let help = "a trigger moves a Gate without inputs, an OpenGate, a SecretWall, a Pit, a Teleporter or a Sconce";
                link(
                    (action.field(), target),
                    Entry::is_movable,
                    "is nothing that a trigger can move",
                    help,
                );
            }
        }
        for (input, is_needed) in entry.inputs() {
            let help = "a gate waits on a Lever, Button, Plate, HeldPlate, Shrine or Sconce";
            link(
                (if is_needed { "needs" } else { "unless" }, input),
                Entry::is_input,
                "is nothing that a gate can wait on",
                help,
            );
        }
        if let Entry::Teleporter { to, .. } = *entry {
            let help = "mark the destination with a glyph of its own, such as 'x': Spot";
            link(
                ("to", to),
                |it| it.footing() == Footing::Floor,
                "is not a cell to stand on",
                help,
            );
            if let [_, second, ..] = self.level.cells_marked(to) {
                let message =
                    format!("a teleporter leads to {to:?}, but more than one cell has that glyph");
                self.error(self.cell(*second), message, help);
            }
        }
    }
}
