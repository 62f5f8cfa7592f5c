//! The solver as a companion: what to do next, from where the party now stands.

use super::{
    play::Play,
    proof::{MOVE_LIMIT, Outcome, find_route},
};
use crate::{game::World, grid::Pos, map::Entry, rules::Monster};

/// A player is waiting, so a hint gives up sooner than a check.
const HINT_LIMIT: u64 = MOVE_LIMIT / 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// Enough to set a player thinking.
    pub nudge: String,
    /// What to do, and where.
    pub way: String,
    /// The cells from the party to that spot.
    pub trail: Vec<Pos>,
}

impl Hint {
    fn plain(text: &str) -> Self {
        Self { nudge: text.to_owned(), way: text.to_owned(), trail: Vec::new() }
    }
}

/// One way to finish from here, if one is quick to find.
pub fn route(world: &World) -> Option<Play> {
    match find_route(world, HINT_LIMIT) {
        Outcome::Finishable { solution, .. } => Some(solution),
        Outcome::Unfinishable { .. } | Outcome::Undecided { .. } => None,
    }
}

pub fn hint(world: &World) -> Hint {
    // Most levels hold all that they need, and one level is far quicker to search than a dungeon.
    let outcome = match find_route(&world.alone(), HINT_LIMIT) {
        Outcome::Unfinishable { .. } if world.levels().len() > 1 => find_route(world, HINT_LIMIT),
        outcome => outcome,
    };
    let solution = match outcome {
        Outcome::Finishable { solution, .. } => solution,
        Outcome::Unfinishable { .. } => {
            return Hint::plain("From here, no way leads to the stairs down.");
        }
        Outcome::Undecided { .. } => return Hint::plain("This place is too tangled for any hint."),
    };
    let Some(deed) = solution.deeds.first() else { return Hint::plain("The journey is over.") };
    let trail = solution
        .trail
        .iter()
        .take_while(|(.., moves)| *moves <= deed.after)
        .map(|(place, ..)| place.at);
    let mut trail: Vec<Pos> = trail.collect();
    let here = world.party().place.at;
    let whereabouts = match (trail.len(), deed.place.at == here) {
        (0, true) => "Where you stand".to_owned(),
        (0, false) => format!("Just {} of you", here.bearing(deed.place.at)),
        (1, _) => format!("One step away, to the {}", here.bearing(deed.place.at)),
        (steps, _) => format!("{steps} steps away, to the {}", here.bearing(deed.place.at)),
    };
    trail.push(deed.place.at);
    let goal = world.here(deed.place.at);
    let is_exit = world.parts_at(goal).any(|part| *part.entry == Entry::StairsDown);
    let boss =
        world.boss().filter(|&boss| is_exit || boss == goal).and_then(|it| world.monster(it));
    let (nudge, words) = match boss.map(|mob| world.kind_of(mob)) {
        Some(Monster { title, lore, .. }) => {
            (format!("The {title} bars the stairs."), format!("face the {title}. {lore}"))
        }
        None => (deed.nudge.to_owned(), format!("{}.", deed.words)),
    };
    Hint { nudge, way: format!("{whereabouts}: {words}"), trail }
}
