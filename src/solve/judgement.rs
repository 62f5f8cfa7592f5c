//! The searches that it takes to give each level of a dungeon a verdict.

use super::proof::{Outcome, Verdict, check};
use crate::game::World;

pub struct Judgement {
    whole: Verdict,
    /// How many levels lie above the one where the dungeon breaks, and the verdict on those as a
    /// dungeon of their own.
    upper: Option<(usize, Verdict)>,
    /// With all its soft rock blasted, if it has any.
    pub blasted: Option<Verdict>,
}

impl Judgement {
    /// `world` is as it begins.
    pub fn of(world: &World) -> Self {
        let whole = check(world);
        let passed =
            if let Outcome::Unfinishable { deepest } = whole.outcome { deepest } else { 0 };
        let upper = (passed > 0).then(|| {
            let upper = World::begin_under(world.rules().clone(), &world.levels()[..passed]);
            (passed, Verdict { unreached: whole.unreached.clone(), ..check(&upper) })
        });
        let blasted = world.all_soft_rock().next().map(|_| check(&world.without_soft_rock()));
        Self { whole, upper, blasted }
    }

    pub fn verdict_on(&self, level: usize) -> &Verdict {
        self.upper.as_ref().filter(|(passed, _)| level < *passed).map_or(&self.whole, |it| &it.1)
    }
}
