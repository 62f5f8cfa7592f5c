//! Small maps with heroes in them.

use emberdeep::{
    game::{
        Command, Company, Difficulty, Event, Game, HeroEvent, Mob, MobEvent, Moves, Place, Seat,
        World,
    },
    random::Seed,
    rules::{Condition, Rules},
};

use crate::support::world;

/// The usual party: a knight and a priest in front, a scout and a mage behind.
pub const KNIGHT: Seat = Seat::FrontLeft;
pub const PRIEST: Seat = Seat::FrontRight;
pub const SCOUT: Seat = Seat::RearLeft;
pub const MAGE: Seat = Seat::RearRight;

pub fn company(luck: Seed) -> Company {
    Company::usual(Rules::standard(), Difficulty::Normal, luck)
}

pub fn game(grid: &str, legend: &str) -> Game {
    Game::new(world(grid, legend), company(0))
}

pub fn game_with(world: World, change: impl FnOnce(&mut Company)) -> Game {
    let mut company = company(0);
    change(&mut company);
    Game::new(world, company)
}

/// A party that can stand there and take it, and hits as feebly as ever.
pub fn tough(grid: &str, legend: &str) -> Game {
    changed(grid, legend, |_| {})
}

/// The same, under rules with a change.
pub fn changed(grid: &str, legend: &str, change: impl FnOnce(&mut Rules)) -> Game {
    let mut rules = (**Rules::standard()).clone();
    change(&mut rules);
    rules.heroes.classes.values_mut().for_each(|class| class.base.health = 30_000);
    let company = Company::usual(&rules, Difficulty::Normal, 0);
    let levels = world(grid, legend).levels().clone();
    Game::new(World::under(rules.into(), levels.clone(), 0, levels[0].start()), company)
}

/// The legend for a monster on `m`.
pub fn one(kind: &str) -> String {
    format!("'m': Monster({kind:?}),")
}

pub trait Scenario {
    /// Makes the moves, passing over any that is refused, and returns all that happened.
    fn play(&mut self, moves: &str) -> Vec<Event>;

    /// Repeats the moves until `test` holds of the game and of what they last did.
    fn until(&mut self, moves: &str, test: impl Fn(&Game, &[Event]) -> bool) -> Vec<Event>;

    fn cast(&mut self, seat: Seat, spell: &str) -> Vec<Event>;

    /// The first monsters, in order of level, column and row.
    fn mob(&self) -> (Place, &Mob);

    fn mobs(&self) -> usize;

    fn mob_is(&self, condition: Condition) -> bool;

    /// The health that the whole party is short of.
    fn wounds(&self) -> u32;

    fn carries(&self, item: &str) -> usize;
}

impl Scenario for Game {
    fn play(&mut self, moves: &str) -> Vec<Event> {
        let commands = moves.parse::<Moves>().unwrap().0;
        commands.iter().flat_map(|command| self.perform(command).unwrap_or_default()).collect()
    }

    #[track_caller]
    fn until(&mut self, moves: &str, test: impl Fn(&Game, &[Event]) -> bool) -> Vec<Event> {
        for _ in 0..600 {
            let events = self.play(moves);
            if test(self, &events) {
                return events;
            }
        }
        panic!("it never came about by `{moves}`");
    }

    #[track_caller]
    fn cast(&mut self, seat: Seat, spell: &str) -> Vec<Event> {
        self.perform(&Command::Cast(seat, spell.into())).unwrap()
    }

    #[track_caller]
    fn mob(&self) -> (Place, &Mob) {
        let place = self.world().monster_places().next().expect("a monster lives");
        (place, self.world().monster(place).unwrap())
    }

    fn mobs(&self) -> usize {
        self.world().monster_places().count()
    }

    fn mob_is(&self, condition: Condition) -> bool {
        self.mob().1.status.has(condition, self.world().clock())
    }

    fn wounds(&self) -> u32 {
        let heroes = self.company().heroes();
        heroes.map(|(_, it)| u32::from(it.totals(self.rules()).full_health() - it.health)).sum()
    }

    fn carries(&self, item: &str) -> usize {
        self.world().party().pack.iter().filter(|it| &***it == item).count()
    }
}

pub fn winds_up(game: &Game, _: &[Event]) -> bool {
    game.mob().1.windup.is_some()
}

pub fn mob_did(events: &[Event], test: impl Fn(&MobEvent) -> bool) -> bool {
    events.iter().any(|event| matches!(event, Event::Mob(_, it) if test(it)))
}

/// The harm that each blow did to a monster.
pub fn hits(events: &[Event]) -> Vec<u32> {
    let hit = |event: &Event| match event {
        Event::Mob(_, MobEvent::Hurt { points, .. }) => Some(u32::from(*points)),
        _ => None,
    };
    events.iter().filter_map(hit).collect()
}

/// The heroes of whom `test` holds for some event, each once.
pub fn heroes_who(events: &[Event], test: impl Fn(&HeroEvent) -> bool) -> Vec<Seat> {
    let did = |seat: &Seat| {
        events.iter().any(|it| matches!(it, Event::Hero(who, it) if who == seat && test(it)))
    };
    Seat::ALL.into_iter().filter(did).collect()
}

pub fn hurt(events: &[Event]) -> Vec<Seat> {
    heroes_who(events, |event| matches!(event, HeroEvent::Hurt(..)))
}
