//! What heroes and monsters have in common: they take time to recover, and conditions come and go.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::rules::Condition;

/// A reading of the world's clock.
pub type Tick = u64;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    /// When it can next attack or cast.
    pub ready_at: Tick,
    /// When each wears off.
    conditions: BTreeMap<Condition, Tick>,
}

impl Status {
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
        100 + 40 * has(Condition::Might) - 35 * has(Condition::Weak)
    }

    pub(super) fn set(&mut self, condition: Condition, until: Tick) {
        self.conditions.insert(condition, until);
    }
}
