//! The order of the passes, and the proof at the end.

use super::{
    cave::{self, Tunnels},
    corridors, denizens,
    draft::Draft,
    dressing, ends, hazards, locks, loops,
    recipe::{Recipe, Style, campaign, deepest},
    rewards, rooms, seams, secrets,
    stock::{PROOF_LIMIT, Stock},
    tree::Tree,
    vaults,
};
use crate::{
    game::World,
    grid::MAX_SIDE,
    map::{Level, Map},
    random::{Dice, Seed},
    solve::{self, Verdict},
};

/// Goes up whenever a seed comes to give another dungeon than it did.
pub const GENERATOR_VERSION: u32 = 2;
/// The shortest side of a generated level, in cells.
pub const SMALLEST_SIDE: i32 = 5;
/// After this many drafts that fail their proof, the level is left bare, which cannot fail.
const MOST_DRAFTS: u32 = 16;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum OrderError {
    #[error("there is no depth {0}: a seed has the depths 1 to {last}", last = deepest())]
    Depth(u32),
    #[error(
        "cannot make a level of {0}x{1}: the limits for a side are {SMALLEST_SIDE} and {MAX_SIDE}"
    )]
    Size(u32, u32),
}

/// A generated level, alone in a world, and what the solver found.
pub struct Proved {
    pub world: World,
    pub verdict: Verdict,
    /// How many drafts before this one failed their proof.
    pub discarded: u32,
}

impl Proved {
    /// Whether every draft failed, which leaves only walls, floor, a start and an exit.
    pub fn is_bare(&self) -> bool {
        self.discarded == MOST_DRAFTS
    }
}

/// Which level to make.
#[derive(Clone, Copy, Debug)]
pub struct Order {
    seed: Seed,
    depth: u32,
    recipe: &'static Recipe,
    style: Style,
    size: (i32, i32),
}

impl Order {
    /// The level of the campaign at `depth`, which counts from 1.
    pub fn new(seed: Seed, depth: u32) -> Result<Self, OrderError> {
        let recipe =
            campaign().get((depth as usize).wrapping_sub(1)).ok_or(OrderError::Depth(depth))?;
        Ok(Self { seed, depth, recipe, style: recipe.style, size: recipe.size })
    }

    /// Every level of a seed's dungeon, from the top down.
    pub fn campaign(seed: Seed) -> impl Iterator<Item = Self> {
        (1..).map_while(move |depth| Self::new(seed, depth).ok())
    }

    pub fn with_style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub fn with_size(self, width: u32, height: u32) -> Result<Self, OrderError> {
        let fits = |side| (SMALLEST_SIDE as u32..=MAX_SIDE as u32).contains(&side);
        let size = (width as i32, height as i32);
        if fits(width) && fits(height) {
            Ok(Self { size, ..self })
        } else {
            Err(OrderError::Size(width, height))
        }
    }

    pub fn level(self) -> Level {
        self.proved().world.level().clone()
    }

    pub fn proved(self) -> Proved {
        self.proved_from(&Stock::default())
    }

    /// The first draft that the solver finds sound, with everything in it within reach. It has a
    /// dungeon's own vaults, and is proved under its rules.
    pub fn proved_from(self, stock: &Stock) -> Proved {
        let prove = |discarded, map| {
            let world = World::begin_under(stock.rules.clone(), [Level::new(map)]);
            Proved { verdict: solve::check_within(&world, PROOF_LIMIT), world, discarded }
        };
        let mut drafts = (0..MOST_DRAFTS).map(|attempt| prove(attempt, self.draft(attempt, stock)));
        let sound = drafts.find(|it| it.verdict.is_sound() && it.verdict.unreached.is_empty());
        sound.unwrap_or_else(|| prove(MOST_DRAFTS, self.bare()))
    }

    fn blank(self, attempt: u32) -> Draft {
        let dice = Dice::new(self.seed, self.depth << 8 | attempt);
        Draft::new(self.recipe, self.style, self.size, dice)
    }

    /// One try at the level, not yet proved.
    fn draft(self, attempt: u32, stock: &Stock) -> Map {
        let mut draft = self.blank(attempt);
        let it = &mut draft;
        match self.style {
            Style::Cave => cave::open_mouth(it, self.depth > 1),
            Style::Maze | Style::Halls => rooms::entry_hall(it, self.depth > 1),
        }
        vaults::stamp_arena(it, stock);
        for vault in vaults::deal(self.seed, self.depth, stock).take(it.scaled(self.recipe.vaults))
        {
            vaults::stamp(it, vault);
        }
        if Self::new(self.seed, self.depth - 1).is_ok_and(|above| above.recipe.pits > 0) {
            vaults::stamp_cellar(it, stock);
        }
        if self.style == Style::Cave {
            cave::spread(it, Tunnels::StopShort);
        } else {
            rooms::scatter(it);
            self.connect(it);
        }

        let mut tree = Tree::grow(it);
        secrets::hide_branches(it, &mut tree);
        locks::bar_main_path(it, &mut tree);
        loops::gate_shortcuts(it, &tree);
        loops::open_loops(it, &tree);

        dressing::greet(it);
        hazards::dig_pits(it, &tree);
        hazards::set_traps(it);
        hazards::set_spinners(it);
        rewards::deal_out(it);
        rewards::fill_vaults(it);
        rewards::fill_secrets(it, &tree);
        rewards::place_fountain(it, &tree);
        rewards::fill_dead_ends(it);
        dressing::hang_doors(it);
        dressing::line_with_alcoves(it);
        rewards::strew_supplies(it);
        seams::lay(it, &tree);
        dressing::raise_columns(it);
        dressing::light_torches(it);
        denizens::settle(it, &tree);
        dressing::strew_debris(it);
        draft.finish()
    }

    fn connect(self, draft: &mut Draft) {
        corridors::carve(draft);
        corridors::join(draft);
        // With one room, every corridor leads nowhere.
        if self.style == Style::Halls && draft.rooms.len() > 1 {
            corridors::trim(draft);
            corridors::closets(draft);
        }
    }

    /// Only walls, floor, a start and an exit.
    pub fn bare(self) -> Map {
        let mut draft = self.blank(0);
        let it = &mut draft;
        if self.style == Style::Cave {
            cave::open_mouth(it, false);
            cave::spread(it, Tunnels::BreakThrough);
            ends::place_exit(it, &it.flood(it.start.at));
            return draft.finish_bare();
        }
        if self.style == Style::Halls {
            rooms::entry_hall(it, false);
            rooms::scatter(it);
        }
        self.connect(it);
        let tree = Tree::grow(it);
        loops::open_loops(it, &tree);
        ends::move_apart(it);
        draft.finish_bare()
    }
}
