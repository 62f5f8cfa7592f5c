//! What time does to the living: ailments, hunger, the torch, and rest.

use super::resolver::{Resolver, percent};
use crate::{
    game::{
        command::Refusal,
        company::Seat,
        event::{Event, Who},
        status::{Lingering, Status},
    },
    rules::{Condition, Item, Name},
};

/// A hero who is fed regains a point of energy in this many ticks.
const ENERGY_INTERVAL: u64 = 24;
/// A tick of rest gives this many hundredths of full health and energy, for this much food.
const REST_SHARE: u32 = 5;
const REST_FOOD: i32 = 20;
const LONGEST_REST: usize = 40;

impl Resolver<'_> {
    /// The heroes' and the monsters' share of a tick.
    pub fn live(&mut self) {
        if !self.is_in_play() {
            return;
        }
        self.resupply();
        let (is_fed, now) = (self.company().food > 0, self.now());
        for seat in Seat::ALL {
            self.fester(Who::Hero(seat));
            if !is_fed {
                self.afflict(Who::Hero(seat), Condition::Weak, 2);
            } else if now.is_multiple_of(ENERGY_INTERVAL) && self.company()[seat].is_alive() {
                self.replenish(seat, 0, 1);
            }
        }
        self.move_monsters();
    }

    /// Poison and burning. Neither takes a hero's last point.
    pub fn fester(&mut self, who: Who) {
        for (condition, Lingering { element, share, most }) in
            [(Condition::Poison, Status::POISON), (Condition::Burn, Status::BURN)]
        {
            if !self.world.status(who).is_some_and(|status| status.has(condition, self.now())) {
                continue;
            }
            let harm = |full: u16| percent(full.into(), share).clamp(1, most) as u16;
            match who {
                Who::Hero(seat) => {
                    let hero = &self.company()[seat];
                    let points = harm(hero.totals(self.rules).full_health());
                    if let points @ 1.. = points.min(hero.health.saturating_sub(1)) {
                        self.hurt_hero(seat, points, element);
                    }
                }
                Who::Mob(place) => {
                    let Some((mob, kind)) = self.mob(place) else { return };
                    for member in (0..mob.members.len()).rev() {
                        self.hurt_mob(place, member, harm(kind.health), element);
                    }
                }
            }
        }
    }

    /// When food or light has run out, the oldest thing in the pack that gives more is used up.
    fn resupply(&mut self) {
        type Gives = fn(&Item) -> u32;
        let company = self.company();
        let wants: [(u16, Gives); 2] = [(company.food, Item::food), (company.torch, Item::light)];
        for (_, gives) in wants.into_iter().filter(|(left, _)| *left == 0) {
            let mut pack = self.world.party.pack.iter();
            let spare = pack.find(|item| gives(self.rules.item(item)) > 0 && !self.is_wanted(item));
            let Some(item) = spare.cloned() else { continue };
            self.emit(Event::Released(item.clone()));
            let item = self.rules.item(&item);
            self.emit(Event::Supplied { food: item.food() as i32, torch: item.light() as i32 });
        }
    }

    /// Whether any shrine in the dungeon asks for an item, so that it must not go by itself.
    pub fn is_wanted(&self, item: &str) -> bool {
        self.levels.iter().any(|level| level.wants(item))
    }

    fn is_rested(&self) -> bool {
        self.company().living().all(|(_, hero)| {
            let totals = hero.totals(self.rules);
            (hero.health, hero.energy) == (totals.full_health(), totals.full_energy())
        })
    }

    fn has_food(&self) -> bool {
        let is_spare = |item: &Name| self.rules.item(item).food() > 0 && !self.is_wanted(item);
        self.company().food > 0 || self.world.party.pack.iter().any(is_spare)
    }

    pub fn rest(&mut self) -> Result<(), Refusal> {
        (!self.world.is_hunted()).ok_or(Refusal::Hunted)?;
        (!self.is_rested()).ok_or(Refusal::NotNeeded)?;
        self.has_food().ok_or(Refusal::Starving)?;
        self.drop_veil();
        let (bed, mut was_disturbed) = (self.world.party.place, false);
        for _ in 0..LONGEST_REST {
            if was_disturbed || self.is_rested() || !self.has_food() {
                break;
            }
            for seat in Vec::from_iter(self.company().living().map(|(seat, _)| seat)) {
                let totals = self.company()[seat].totals(self.rules);
                let share = |full: u16| (u32::from(full) * REST_SHARE).div_ceil(100) as i32;
                self.replenish(seat, share(totals.full_health()), share(totals.full_energy()));
            }
            self.emit(Event::Supplied { food: -REST_FOOD, torch: 0 });
            let before = self.events.len();
            self.pass_tick();
            let is_shot_at = self.events[before..]
                .iter()
                .any(|it| matches!(it, Event::Flew { to, .. } if *to == bed));
            was_disturbed = is_shot_at
                || self.world.is_hunted()
                || self.world.party.place != bed
                || !self.is_in_play();
        }
        self.emit(Event::Rested { was_disturbed });
        Ok(())
    }

    /// A fountain heals, cures, and wakes the fallen. It gives no energy.
    pub fn drink(&mut self) -> Result<(), Refusal> {
        (!self.world.is_hunted()).ok_or(Refusal::Hunted)?;
        self.emit(Event::Refreshed);
        for seat in Seat::ALL.into_iter().take(4 * usize::from(self.has_heroes())) {
            self.revive(seat, 100);
            self.heal(Who::Hero(seat), u32::MAX);
            self.cure(Who::Hero(seat));
        }
        Ok(())
    }
}
