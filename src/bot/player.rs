//! The order in which the bot minds things.

use super::{outfit, roaming::Roaming, sight::Sight};
use crate::game::{Command, Event, Game, Place, Tick};

/// After so many commands of a fight in which nothing dies, it leaves alone whatever is not beside
/// it, for so many ticks.
const PATIENCE: u32 = 200;
const TRUCE: Tick = 100;
/// The hunted cannot drink. Once seen by a hunter that it cannot fight, it lets fountains be for so
/// many ticks, or it would turn back for one whenever it was out of sight.
const DRY_SPELL: Tick = 30;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tactics {
    /// Uses all that the game offers.
    #[default]
    Full,
    /// Only walks, solves and attacks: a measure of how much the rest matters.
    Plain,
}

#[derive(Default)]
pub struct Bot {
    tactics: Tactics,
    roaming: Roaming,
    /// Where a foe was last seen.
    quarry: Option<Place>,
    /// The commands spent fighting since anything died, and the count of the dead then.
    stalemate: (u32, u32),
    truce_until: Tick,
    dry_until: Tick,
    /// The size of the pack and the experience when it last found nothing to change.
    outfitted_for: Option<(usize, u32)>,
}

impl Bot {
    pub fn new(tactics: Tactics) -> Self {
        Self { tactics, ..Self::default() }
    }

    /// Gives one command. `None` if the game is over, or it can think of nothing.
    pub fn act(&mut self, game: &mut Game) -> Option<(Command, Vec<Event>)> {
        game.world().ending().is_none().then_some(())?;
        let attempt = |game: &mut Game, tries: Vec<Command>| {
            tries
                .into_iter()
                .find_map(|command| game.perform(&command).ok().map(|it| (command, it)))
        };
        if let Some(escape) = game.world().escape() {
            return attempt(game, vec![Command::Drive(escape.ride().safe_drive())]);
        }
        let before = game.world().clock();
        let fight = self.fight(Sight::new(game));
        if let Some(done) = attempt(game, fight) {
            self.roaming.forget_plan();
            self.count_stalemate(game);
            return Some(done);
        }
        if self.tactics == Tactics::Full
            && !self.roaming.is_busy()
            && game.world().timers().is_empty()
        {
            if game.world().is_hunted() {
                self.dry_until = before + DRY_SPELL;
            }
            let recovery = Sight::new(game).recover(before >= self.dry_until);
            let care = self.outfit(game).into_iter().chain(recovery).collect();
            if let Some(done) = attempt(game, care) {
                return Some(done);
            }
        }
        let next = self.roaming.next(Sight::new(game));
        let is_waiting = next.is_some() || game.world().is_hunted() || self.truce_until > before;
        attempt(game, Vec::from_iter(next)).or_else(|| {
            self.roaming.forget_plan();
            attempt(game, Vec::from_iter(is_waiting.then_some(Command::Wait)))
        })
    }

    fn outfit(&mut self, game: &Game) -> Option<Command> {
        let now = Some((game.world().party().pack.len(), game.company().experience));
        let command = (self.outfitted_for != now).then(|| outfit::next(game)).flatten();
        self.outfitted_for = now.filter(|_| command.is_none());
        command
    }

    fn count_stalemate(&mut self, game: &Game) {
        let (so_far, slain) = self.stalemate;
        let so_far = if slain == game.company().slain { so_far + 1 } else { 0 };
        self.stalemate = (so_far % PATIENCE, game.company().slain);
        if so_far >= PATIENCE {
            (self.truce_until, self.quarry) = (game.world().clock() + TRUCE, None);
        }
    }

    /// What to try if there is anything to fight, in order.
    fn fight(&mut self, sight: Sight) -> Vec<Command> {
        let (mut foes, party) = (sight.foes(), sight.world.party().place);
        foes.retain(|(foe, mob)| {
            let is_boss = sight.world.kind_of(mob).is_boss();
            foe.at.distance(party.at) == 1 || is_boss || sight.world.clock() >= self.truce_until
        });
        let is_found =
            |quarry: &Place| quarry.level != party.level || quarry.at.distance(party.at) <= 1;
        self.quarry = foes.first().map(|(foe, _)| *foe).or(self.quarry.filter(|it| !is_found(it)));
        let Some(quarry) = self.quarry else { return Vec::new() };

        let (mut tries, is_full) = (Vec::new(), self.tactics == Tactics::Full);
        if is_full && !foes.is_empty() {
            tries.extend(sight.first_aid());
            tries.extend(sight.evade());
            tries.extend(sight.outwit(&foes));
        }
        if let Some((foe, way)) = sight.target(&foes) {
            tries.extend(sight.turn(way));
            tries.extend(if is_full { sight.barrage(foe) } else { Vec::new() });
            tries.extend(sight.engage(foe));
        }
        tries.extend(sight.towards_cell(|at| at.distance(quarry.at) <= 1));
        if tries.is_empty() {
            self.quarry = None;
        }
        tries
    }
}
