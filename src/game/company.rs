//! The four heroes, and what they share: experience, food and light.

use std::{
    ops::{Index, IndexMut},
    str::FromStr,
};

use serde::{Deserialize, Serialize};

use super::{hero::Hero, status::Tick};
use crate::{
    grid::Turn,
    random::Seed,
    rules::{Condition, Knack, Name, Rules},
};

/// A place in the two ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Seat {
    FrontLeft,
    FrontRight,
    RearLeft,
    RearRight,
}

impl Seat {
    pub const ALL: [Self; 4] = [Self::FrontLeft, Self::FrontRight, Self::RearLeft, Self::RearRight];

    /// The two that are nearest to one side of the party, each with the one behind it.
    const fn on_side(side: Turn) -> [[Self; 2]; 2] {
        use Seat::*;
        match side {
            Turn::Ahead => [[FrontLeft, RearLeft], [FrontRight, RearRight]],
            Turn::Around => [[RearLeft, FrontLeft], [RearRight, FrontRight]],
            Turn::Left => [[FrontLeft, FrontRight], [RearLeft, RearRight]],
            Turn::Right => [[FrontRight, FrontLeft], [RearRight, RearLeft]],
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// The hundredths of a blow's harm that a hero takes.
    pub const fn harm(self) -> u32 {
        [70, 100, 125][self as usize]
    }

    pub const fn name(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }
}

impl FromStr for Difficulty {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = Self::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(text));
        named.ok_or("expected easy, normal or hard")
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Company {
    heroes: [Hero; 4],
    pub difficulty: Difficulty,
    pub experience: u32,
    /// Ticks until the next meal, and until the torch goes out.
    pub food: u16,
    pub torch: u16,
    pub slain: u32,
    /// These two seed each command's dice, so the dice need no state of their own.
    pub(super) luck: Seed,
    pub(super) events: u32,
}

impl Company {
    const FIRST_FOOD: u16 = 600;
    const FIRST_TORCH: u16 = 900;
    /// A torch dims through its last so many ticks.
    const GUTTERING: u16 = 200;

    pub fn new(heroes: [Hero; 4], difficulty: Difficulty, luck: Seed) -> Self {
        let (food, torch) = (Self::FIRST_FOOD, Self::FIRST_TORCH);
        Self { heroes, difficulty, experience: 0, food, torch, slain: 0, luck, events: 0 }
    }

    /// The party for a player who does not choose.
    pub fn usual(rules: &Rules, difficulty: Difficulty, luck: Seed) -> Self {
        Self::new(rules.heroes.usual.each_ref().map(|it| Hero::new(it, rules)), difficulty, luck)
    }

    pub fn heroes(&self) -> impl Iterator<Item = (Seat, &Hero)> {
        Seat::ALL.into_iter().zip(&self.heroes)
    }

    pub fn living(&self) -> impl Iterator<Item = (Seat, &Hero)> {
        self.heroes().filter(|(_, hero)| hero.is_alive())
    }

    pub fn seat_of(&self, recruit: &Name) -> Option<Seat> {
        self.heroes().find(|(_, hero)| hero.recruit == *recruit).map(|(seat, _)| seat)
    }

    /// Those whom a blow from one side meets. The place of a fallen hero is taken by the one behind.
    pub fn exposed(&self, side: Turn) -> impl Iterator<Item = Seat> {
        let nearest = |file: [Seat; 2]| file.into_iter().find(|&seat| self[seat].is_alive());
        Seat::on_side(side).into_iter().filter_map(nearest)
    }

    pub fn is_in_front(&self, seat: Seat) -> bool {
        self.exposed(Turn::Ahead).any(|front| front == seat)
    }

    pub fn anyone_has(&self, condition: Condition, now: Tick) -> bool {
        self.living().any(|(_, hero)| hero.status.has(condition, now))
    }

    pub fn anyone_knows(&self, knack: Knack, rules: &Rules) -> bool {
        self.living().any(|(_, hero)| hero.totals(rules).has(knack))
    }

    /// The level that the party's experience has earned each of them.
    pub fn earned_level(&self, rules: &Rules) -> usize {
        1 + rules.heroes.levels.iter().take_while(|&&needed| needed <= self.experience).count()
    }

    pub fn may_advance(&self, seat: Seat, rules: &Rules) -> bool {
        self[seat].is_alive() && self[seat].level() < self.earned_level(rules)
    }

    pub fn next_to_advance(&self, rules: &Rules) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.may_advance(seat, rules))
    }

    /// The party's own light, in hundredths. With none it fights badly.
    pub fn light(&self, rules: &Rules, now: Tick) -> u32 {
        if self.torch >= Self::GUTTERING || self.anyone_has(Condition::Glow, now) {
            return 100;
        }
        let torch = 40 + 60 * u32::from(self.torch) / u32::from(Self::GUTTERING);
        let lamp = if self.anyone_knows(Knack::Lamp, rules) { 70 } else { 0 };
        lamp.max(if self.torch > 0 { torch } else { 0 })
    }

    pub(super) fn swap(&mut self, one: Seat, other: Seat) {
        self.heroes.swap(one as usize, other as usize);
    }
}

impl Index<Seat> for Company {
    type Output = Hero;

    fn index(&self, seat: Seat) -> &Hero {
        &self.heroes[seat as usize]
    }
}

impl IndexMut<Seat> for Company {
    fn index_mut(&mut self, seat: Seat) -> &mut Hero {
        &mut self.heroes[seat as usize]
    }
}
