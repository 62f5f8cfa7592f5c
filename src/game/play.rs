//! A game in progress: the world, and what the party has learned of it.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{
    atlas::Atlas,
    command::{Command, Refusal},
    company::Company,
    event::{Ending, Event},
    mob::Mob,
    party::Party,
    place::Place,
    ride::Escape,
    status::Tick,
    world::{Piles, Timer, World},
};
use crate::{
    grid::Direction,
    map::{Footing, Level, Part},
    rules::Rules,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) world: World,
    pub(super) atlas: Atlas,
}

/// All of a game that play changes, in the form in which it is stored.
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
    /// Puts heroes into a world, with what every party sets out with.
    pub fn new(mut world: World, company: Company) -> Self {
        let pack = world.rules().heroes.pack.clone();
        world.party.pack.splice(0..0, pack);
        world.company = Some(company);
        let mut atlas = Atlas::default();
        atlas.look(&world);
        Self { world, atlas }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn company(&self) -> &Company {
        self.world.company().expect("a game is begun with heroes")
    }

    pub fn rules(&self) -> &Rules {
        self.world.rules()
    }

    pub fn atlas(&self) -> &Atlas {
        &self.atlas
    }

    /// Whether the party has seen a part: its cell and, if it is on a wall, a face that it is on.
    pub fn knows(&self, place: Place, part: Part) -> bool {
        let was_faced = |face| part.entry.is_on(face) && self.atlas.has_seen_face(place, face);
        self.atlas.has_seen(place)
            && (part.entry.footing() != Footing::Wall || Direction::ALL.into_iter().any(was_faced))
    }

    pub fn perform(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        self.world.perform(command, &mut events)?;
        self.atlas.learn(&self.world, &events);
        Ok(events)
    }

    /// Lets one command's events happen again. The world must [admit](World::admits) each.
    pub fn apply(&mut self, events: &[Event]) {
        events.iter().for_each(|event| self.world.apply(event));
        self.atlas.learn(&self.world, events);
    }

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
