//! A game in the form in which it is stored.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{
    atlas::Atlas,
    company::Company,
    event::Ending,
    mob::Mob,
    party::Party,
    place::Place,
    play::Game,
    ride::Escape,
    status::Tick,
    world::{Piles, Timer, World},
};
use crate::{map::Level, rules::Rules};

/// All of a game that play changes.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct State {
    /// For each level, the numbers of the parts that are on.
    switches: Vec<Vec<usize>>,
    party: Party,
    company: Company,
    piles: Piles,
    monsters: BTreeMap<Place, Mob>,
    timers: Vec<Timer>,
    clock: Tick,
    ending: Option<Ending>,
    #[serde(default)]
    escape: Option<Escape>,
    atlas: Atlas,
}

impl Game {
    pub fn state(&self) -> State {
        let World { switches, party, piles, monsters, timers, clock, ending, escape, .. } =
            self.world.clone();
        let switches = switches.iter().map(|level| level.ones().collect()).collect();
        let (company, atlas) = (self.company().clone(), self.atlas.clone());
        State { switches, party, company, piles, monsters, timers, clock, ending, escape, atlas }
    }

    /// `None` if the state could not be that of a game in these levels.
    pub fn restore(levels: Arc<[Level]>, rules: Arc<Rules>, state: State) -> Option<Self> {
        let State {
            switches,
            party,
            company,
            piles,
            monsters,
            timers,
            clock,
            ending,
            escape,
            atlas,
        } = state;
        let mut world = World::unsettled(levels, rules, party);
        (switches.len() == world.switches.len()).then_some(())?;
        for (level, on) in world.switches.iter_mut().zip(switches) {
            on.iter().all(|&part| part < level.len()).then_some(())?;
            level.clear();
            level.extend(on);
        }
        let company = Some(company);
        let world = World { company, piles, monsters, timers, clock, ending, escape, ..world };
        (world.is_intact() && atlas.fits(&world)).then_some(Self { world, atlas })
    }
}
