//! The solver as a companion: what to do next, from where the party now stands.

use super::{
    play::Play,
    proof::{MOVE_LIMIT, Outcome, find_route},
};
use crate::{
    game::World,
    grid::{Flood, Pos},
    map::Entry,
    rules::{Guard, Monster},
};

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
    let (nudge, words) = (deed.nudge.to_owned(), format!("{}.", deed.words));
    let errand = Errand { nudge, words, steps: trail.collect(), goal: deed.place.at };
    let Errand { nudge, words, mut steps, goal } = boss_first(world, &errand).unwrap_or(errand);
    let here = world.party().place.at;
    let whereabouts = match (steps.len(), goal == here) {
        (0, true) => "Where you stand".to_owned(),
        (0, false) => format!("Just {} of you", here.bearing(goal)),
        (1, _) => format!("One step away, to the {}", here.bearing(goal)),
        (count, _) => format!("{count} steps away, to the {}", here.bearing(goal)),
    };
    steps.push(goal);
    Hint { nudge, way: format!("{whereabouts}: {words}"), trail: steps }
}

/// A thing to do at `goal`, and the steps that bring the party within reach of it.
struct Errand {
    nudge: String,
    words: String,
    steps: Vec<Pos>,
    goal: Pos,
}

/// The solver takes a boss in its stride, but a player must go to it, and to its flames before that.
fn boss_first(world: &World, errand: &Errand) -> Option<Errand> {
    let (boss, goal) = (world.boss()?, world.here(errand.goal));
    let is_exit = world.parts_at(goal).any(|part| *part.entry == Entry::StairsDown);
    let mob = world.monster(boss).filter(|_| is_exit || boss == goal)?;
    let Monster { title, lore, guard, .. } = world.kind_of(mob);
    let nudge = format!("The {title} bars the stairs.");
    let beside = boss.at.neighbours().map(|(_, at)| (at, boss.at));
    // Each cell to stand in, and the one to face from there.
    let (stands, words): (Vec<_>, _) = match guard {
        Some(Guard::Flames) if world.is_guarded(boss) => (
            world
                .flames(world.here(mob.home))
                .iter()
                .map(|&(at, way)| (at, at.step(way)))
                .collect(),
            format!("put out a flame that guards the {title}."),
        ),
        Some(Guard::Flames) => (beside.into(), format!("face the {title}, whose flames are out.")),
        _ => (beside.into(), format!("face the {title}. {lore}")),
    };
    let mut route =
        Vec::from_iter([world.party().place.at].into_iter().chain(errand.steps.clone()));
    // The solver's route is followed as far as the first cell from which the rest is plain walking.
    let fork = [false, true].into_iter().find_map(|takes_traps| {
        let is_open = |at| {
            let place = world.here(at);
            place != boss
                && world.is_safe_footing(place)
                && (takes_traps || !world.is_trapped(place))
        };
        let sources = stands.iter().map(|it| it.0).filter(|&at| is_open(at));
        let flood = Flood::new(world.level().bounds(), sources, is_open);
        Some((route.iter().position(|&at| flood.distance(at).is_some())?, flood))
    });
    let Some((fork, flood)) = fork else {
        let words = format!("take the stairs, once the {title} is dead.");
        return Some(Errand { nudge, words, steps: errand.steps.clone(), goal: errand.goal });
    };
    route.splice(fork.., flood.way_back(route[fork]));
    let &(_, goal) = stands.iter().find(|(at, _)| route.last() == Some(at))?;
    Some(Errand { nudge, words, steps: route.split_off(1), goal })
}
