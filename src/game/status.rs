//! What heroes and monsters have in common: they take time to recover, and conditions come and go.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::rules::{Condition, Element};

/// A reading of the world's clock.
pub type Tick = u64;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    /// When it can next attack or cast.
    pub ready_at: Tick,
    /// When each wears off.
    conditions: BTreeMap<Condition, Tick>,
}

/// The harm that a condition does each tick.
#[derive(Clone, Copy)]
pub struct Lingering {
    pub element: Element,
    /// In hundredths of full health.
    pub share: u32,
    /// In points.
    pub most: u32,
}

impl Status {
    // The hundredths of a blow that get through.
    pub const WARDED: u32 = 60;
    pub const OFF_GUARD: u32 = 150;
    // The hundredths that are added to the harm that it does, and taken off.
    pub const MIGHT: u32 = 40;
    pub const WEAKNESS: u32 = 35;

    pub const POISON: Lingering = Lingering { element: Element::Venom, share: 2, most: 8 };
    pub const BURN: Lingering = Lingering { element: Element::Fire, share: 4, most: 12 };

    pub fn has(&self, condition: Condition, now: Tick) -> bool {
        self.left(condition, now) > 0
    }

    pub fn left(&self, condition: Condition, now: Tick) -> Tick {
        self.conditions.get(&condition).map_or(0, |until| until.saturating_sub(now))
    }

    pub fn conditions(&self, now: Tick) -> impl Iterator<Item = Condition> {
        self.conditions.iter().filter(move |(_, until)| **until > now).map(|(&it, _)| it)
    }

    pub fn ailments(&self, now: Tick) -> impl Iterator<Item = Condition> {
        self.conditions(now).filter(|condition| condition.is_ailment())
    }

    pub fn is_helpless(&self, now: Tick) -> bool {
        self.has(Condition::Sleep, now) || self.has(Condition::Stun, now)
    }

    pub fn is_ready(&self, now: Tick) -> bool {
        self.ready_at <= now && !self.is_helpless(now)
    }

    /// How long something that takes `ticks` takes in this state. It is never no time.
    pub fn delay(&self, ticks: u8, now: Tick) -> Tick {
        Tick::from(ticks.max(1)) + Tick::from(self.has(Condition::Slow, now))
    }

    /// The hundredths of the usual harm that it does.
    pub fn vigour(&self, now: Tick) -> u32 {
        let has = |condition| u32::from(self.has(condition, now));
        100 + Self::MIGHT * has(Condition::Might) - Self::WEAKNESS * has(Condition::Weak)
    }

    pub(super) fn set(&mut self, condition: Condition, until: Tick) {
        self.conditions.insert(condition, until);
    }
}
