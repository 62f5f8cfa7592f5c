//! One whole game, played by the bot.

use super::player::{Bot, Tactics};
use crate::{
    game::{Command, Ending, Event, Game, Travel},
    rules::Name,
};

/// It counts as stuck after so many commands on one visit to a level, and more for each of its cells,
/// or after so many visits.
const LONGEST_STAY: u64 = 20_000;
const STAY_A_CELL: u64 = 20;
const MOST_VISITS: usize = 2_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate {
    Won,
    Killed(Name),
    /// By a trap or a fall.
    Perished,
    FellOut,
    Stuck,
}

#[derive(Clone, Debug)]
pub struct Trial {
    pub fate: Fate,
    pub commands: u64,
    /// How many times a hero fell.
    pub falls: u32,
}

/// Plays until the game ends or the bot is stuck. `watch` is told of each command and its events.
pub fn trial(
    game: &mut Game,
    tactics: Tactics,
    mut watch: impl FnMut(&Command, &[Event]),
) -> Trial {
    let (mut bot, mut trial) =
        (Bot::new(tactics), Trial { fate: Fate::Stuck, commands: 0, falls: 0 });
    let (mut arrived, mut visits, mut killer) = (0, 0, None);
    let patience = |game: &Game| {
        LONGEST_STAY + STAY_A_CELL * game.world().level().map().grid.values().len() as u64
    };
    while trial.commands - arrived < patience(game) && visits < MOST_VISITS {
        let standing = game.company().living().count();
        let Some((command, events)) = bot.act(game) else { break };
        watch(&command, &events);
        trial.commands += 1;
        trial.falls += standing.saturating_sub(game.company().living().count()) as u32;
        if events
            .iter()
            .any(|it| matches!(it, Event::Moved { by: Travel::Stairs | Travel::Fall, .. }))
        {
            (arrived, visits) = (trial.commands, visits + 1);
        }
        killer = game.world().killer(&events).cloned();
    }
    trial.fate = match game.world().ending() {
        Some(Ending::Finished) => Fate::Won,
        Some(Ending::Died) => killer.map_or(Fate::Perished, Fate::Killed),
        Some(Ending::FellOut) => Fate::FellOut,
        None => Fate::Stuck,
    };
    trial
}
