//! Set-piece rooms, authored in `rules/vaults/`.
//!
//! A vault is an ordinary map with odd sides and a wall all round. Its `@` is the gap in that wall,
//! and its `>` marks where the prize goes, so each can be played and checked on its own.

use std::{
    collections::BTreeMap,
    sync::{LazyLock, OnceLock},
};

use super::{
    draft::{Draft, Ground, Vault},
    recipe::{Style, campaign},
    stock::Stock,
};
use crate::{
    assets,
    grid::{Direction, Pos, Rect, Turn},
    map::{self, Entry, Level, Map},
    random::{Dice, Seed},
    rules::Rules,
};

/// The landing that every generated pit drops to, in the cellar of the level below.
pub const CELLAR: &str = "cellar";
/// The landing that a cellar's stairs climb back to.
pub const CLIMB: &str = "climb";
/// Levels use the streams from 256 on.
const DEALING_STREAM: u32 = 0;
const PLACING_TRIES: usize = 60;
const CAVE_SITES: usize = 5;

/// The dungeon's own, or else the built-in one.
fn template<'a>(name: &str, stock: &'a Stock) -> &'a Level {
    stock.vaults.get(name).unwrap_or_else(|| built_in(name))
}

/// Each file is parsed the first time that a level uses it.
fn built_in(name: &str) -> &'static Level {
    static PARSED: LazyLock<BTreeMap<&str, OnceLock<Level>>> = LazyLock::new(|| {
        let folders = campaign()
            .iter()
            .map(|recipe| format!("vaults/{}", recipe.theme))
            .chain(["vaults".into(), "vaults/arenas".into()]);
        folders
            .flat_map(|folder| assets::rules_in(&folder))
            .map(|name| (name, OnceLock::new()))
            .collect()
    });
    PARSED[name].get_or_init(|| {
        let level = assets::rules(name).and_then(|text| map::read_level(text, Rules::standard()));
        level.expect("a built-in vault loads")
    })
}

/// The vaults of one depth. Each region's are shuffled by the seed and dealt out level by level, so
/// none comes twice in a dungeon. Those that a dungeon adds come first on every level.
pub fn deal(seed: Seed, depth: u32, stock: &Stock) -> impl Iterator<Item = &Level> {
    let (above, recipe) = (&campaign()[..depth as usize - 1], &campaign()[depth as usize - 1]);
    let folder = format!("vaults/{}", recipe.theme);
    let (mut deck, mut added) = (assets::rules_in(&folder), stock.added_in(&folder));
    Dice::new(seed, DEALING_STREAM + depth).shuffle(&mut added);
    Dice::new(seed, DEALING_STREAM).shuffle(&mut deck);
    let dealt: usize =
        above.iter().filter(|other| other.theme == recipe.theme).map(|other| other.vaults).sum();
    let size = deck.len();
    let usual = deck.into_iter().cycle().skip(dealt).take(size).map(|name| template(name, stock));
    added.into_iter().chain(usual).filter(move |vault| recipe.pits > 0 || !has_pits(vault))
}

fn has_pits(template: &Level) -> bool {
    template.parts().any(|part| part.entry.is_pit())
}

pub fn stamp_cellar(draft: &mut Draft, stock: &Stock) {
    stamp(draft, template("vaults/cellar", stock));
}

/// A mirroring and a rotation, for a template of a given size.
#[derive(Clone, Copy)]
struct Orientation {
    mirrored: bool,
    turn: Turn,
    size: (i32, i32),
}

impl Orientation {
    fn size(self) -> (i32, i32) {
        let (width, height) = self.size;
        if matches!(self.turn, Turn::Left | Turn::Right) {
            (height, width)
        } else {
            (width, height)
        }
    }

    fn cell(self, Pos { x, y }: Pos) -> Pos {
        let (right, bottom) = (self.size.0 - 1, self.size.1 - 1);
        let x = if self.mirrored { right - x } else { x };
        let (x, y) =
            [(x, y), (bottom - y, x), (right - x, bottom - y), (y, right - x)][self.turn as usize];
        Pos::new(x, y)
    }

    fn direction(self, direction: Direction) -> Direction {
        let is_flipped = self.mirrored && matches!(direction, Direction::East | Direction::West);
        if is_flipped { direction.opposite() } else { direction }.turned(self.turn)
    }
}

/// The way from a cell of a template's wall to its inside.
fn inwards(template: &Level, at: Pos) -> Option<Direction> {
    let inside = template.bounds().grown(-1);
    Direction::ALL.into_iter().find(|&way| !inside.contains(at) && inside.contains(at.step(way)))
}

/// Where a template goes, and which way round.
#[derive(Clone, Copy)]
struct Site {
    orientation: Orientation,
    corner: Pos,
}

impl Site {
    fn cell(self, at: Pos) -> Pos {
        let Pos { x, y } = self.orientation.cell(at);
        self.corner.shifted(x, y)
    }

    fn porch(self, template: &Level) -> Option<Pos> {
        let entrance = template.start().at;
        inwards(template, entrance).map(|way| self.cell(entrance.step(way.opposite())))
    }
}

/// One try at finding room, with a passage's width between it and any other vault.
fn try_site(draft: &mut Draft, template: &Level) -> Option<Site> {
    let lattice = draft.lattice;
    let (field, size) = (lattice.regular(), (template.bounds().width, template.bounds().height));
    let orientation =
        Orientation { mirrored: draft.dice.percent(50), turn: draft.dice.one_of(Turn::ALL), size };
    let (width, height) = (orientation.size().0 / 2, orientation.size().1 / 2);
    (width < field.width && height < field.height).then_some(())?;
    let (x, y) = (
        draft.dice.between(field.x, field.right() - width),
        draft.dice.between(field.y, field.bottom() - height),
    );
    let block = Rect::new(x, y, width, height);
    let site = Site { orientation, corner: lattice.cell(block.corner()).shifted(-1, -1) };
    let plot = block.grown(1).overlap(lattice.nodes);
    // A cavern keeps to no lattice, and might reach in between the nodes.
    let is_clear = plot.cells().all(|it| draft.is_rock_node(it))
        && (draft.style != Style::Cave || !lattice.cells(plot).cells().any(|it| draft.is_open(it)));
    let has_porch = site.porch(template).is_none_or(|porch| lattice.cells(field).contains(porch));
    (is_clear && has_porch).then_some(site)
}

pub fn stamp(draft: &mut Draft, template: &Level) {
    // A cave's vaults keep to the edges, and leave the middle to its caverns.
    let choices = if draft.style == Style::Cave { CAVE_SITES } else { 1 };
    let (middle, heart) = (draft.ground.bounds().centre(), template.bounds().centre());
    let sites = (0..PLACING_TRIES).filter_map(|_| try_site(draft, template)).take(choices);
    if let Some(site) = sites.max_by_key(|site| site.cell(heart).distance(middle)) {
        copy(draft, template, site);
        let prize = template.find(&Entry::StairsDown).map(|at| site.cell(at));
        draft.vaults.push(Vault {
            porch: site.porch(template),
            prize,
            has_pits: has_pits(template),
        });
    }
}

/// An arena's `>` is the level's own. Its porch goes as far from the start as can be.
pub fn stamp_arena(draft: &mut Draft, stock: &Stock) {
    let Some(name) = &draft.recipe.arena else { return };
    let (template, start) = (template(&format!("vaults/arenas/{name}"), stock), draft.start.at);
    let sites = (0..PLACING_TRIES).filter_map(|_| try_site(draft, template));
    let sites = sites.filter_map(|site| Some((site, site.porch(template)?)));
    if let Some((site, porch)) = sites.max_by_key(|(_, porch)| porch.distance(start))
        && let Some(stairs) = template.find(&Entry::StairsDown)
    {
        copy(draft, template, site);
        draft.set_glyph(site.cell(stairs), Map::STAIRS_DOWN);
        draft.vaults.push(Vault { porch: Some(porch), prize: None, has_pits: false });
        (draft.exit, draft.has_arena) = (porch, true);
    }
}

fn copy(draft: &mut Draft, template: &Level, site: Site) {
    let legend = &template.map().legend;
    let linked = template.entries().iter().flat_map(|(_, entry)| {
        entry.clone().links_mut().into_iter().map(|glyph| *glyph).collect::<Vec<_>>()
    });
    let mut renamed = BTreeMap::new();
    for glyph in linked {
        renamed.entry(glyph).or_insert_with(|| draft.define(&glyph.to_string(), Vec::new()));
    }
    for (at, &glyph) in template.map().grid.iter() {
        let to = site.cell(at);
        draft.carve(to, Ground::Vault);
        let Some(mut entries) = legend.get(&glyph).cloned() else {
            draft.set_glyph(
                to,
                if matches!(glyph, Map::START | Map::STAIRS_DOWN) { Map::FLOOR } else { glyph },
            );
            continue;
        };
        for entry in &mut entries {
            entry.links_mut().into_iter().for_each(|link| *link = renamed[link]);
            // What hangs on the outer wall must not show to the passage outside.
            if let Some(side) = entry.side_mut() {
                *side = side.or(inwards(template, at)).map(|side| site.orientation.direction(side));
            }
            if let Entry::Pit { to, .. } = entry {
                *to = Some(CELLAR.into());
            }
        }
        match renamed.get(&glyph) {
            Some(&own) => {
                draft.redefine(own, entries);
                draft.set_glyph(to, own);
            }
            None => draft.put_all(to, &glyph.to_string(), entries),
        }
    }
}
