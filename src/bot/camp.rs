//! Looking after the party, in a fight and between fights.

use super::sight::Sight;
use crate::{
    game::{Command, Seat},
    map::Entry,
    rules::{Aim, Condition, Effect, Power},
};

// In hundredths of full health.
const DESPERATE: u32 = 30;
const HURT: u32 = 55;
const WEARY: u32 = 75;
/// It walks this many steps to a fountain to save food, and goes this many cells to wake the fallen.
const FOUNTAIN_WALK: u32 = 14;
const PILGRIMAGE: i32 = 48;

impl Sight<'_> {
    /// Each known spell whose power passes `test`.
    pub fn spells(self, test: impl Fn(&Power) -> bool) -> Vec<Command> {
        let rules = self.game.rules();
        let known = self
            .game
            .company()
            .living()
            .flat_map(|(seat, hero)| hero.spells.iter().map(move |it| (seat, it)));
        let fitting = known.filter(|(_, spell)| test(&rules.spell(spell).power));
        fitting.map(|(seat, spell)| Command::Cast(seat, spell.clone())).collect()
    }

    /// The use on `seat` of each thing in the pack whose power passes `test`.
    pub fn items(self, seat: Seat, test: impl Fn(&Power) -> bool) -> Vec<Command> {
        let pack = self.world.party().pack.iter();
        let fitting =
            pack.filter(|item| self.game.rules().item(item).power.as_ref().is_some_and(&test));
        fitting.map(|item| Command::Apply(seat, item.clone())).collect()
    }

    /// The living hero who is worst off, with their hundredths of full health.
    pub fn weakest(self) -> (Seat, u32) {
        let each = self
            .game
            .company()
            .living()
            .map(|(seat, hero)| (seat, hero.wholeness(self.game.rules())));
        each.min_by_key(|(_, wholeness)| *wholeness).unwrap_or((Seat::FrontLeft, 100))
    }

    fn has_fallen(self) -> bool {
        self.game.company().living().count() < Seat::ALL.len()
    }

    /// What to try in a fight, most urgent first.
    pub fn first_aid(self) -> Vec<Command> {
        let (company, now, mut tries) = (self.game.company(), self.world.clock(), Vec::new());
        let heals = |power: &Power| power.has(|it| matches!(it, Effect::Heal(..)));
        let (weakest, wholeness) = self.weakest();
        let hurt =
            company.living().filter(|(_, hero)| hero.wholeness(self.game.rules()) < WEARY).count();
        if self.has_fallen() {
            tries.extend(self.spells(|power| power.aim == Aim::Fallen));
            tries.extend(self.items(weakest, |power| power.aim == Aim::Fallen));
        }
        if wholeness < DESPERATE {
            tries.extend(self.items(weakest, heals));
        }
        if hurt >= 3 {
            tries.extend(self.spells(|power| heals(power) && power.aim == Aim::Allies));
        }
        if wholeness < HURT {
            tries.extend(self.spells(|power| heals(power) && power.aim == Aim::Ally));
        }
        let ailments = company.living().flat_map(|(_, hero)| hero.status.ailments(now));
        if ailments.filter(|&it| it != Condition::Weak).count() >= 3 {
            tries.extend(self.spells(|power| power.does == [Effect::Cure]));
            tries.extend(self.items(weakest, |power| power.does == [Effect::Cure]));
        }
        tries
    }

    /// What to try when no monster is near.
    pub fn recover(self, may_drink: bool) -> Vec<Command> {
        let (company, rules, mut tries) = (self.game.company(), self.game.rules(), Vec::new());
        let wholeness = self.weakest().1;
        if (self.has_fallen() || wholeness < WEARY) && may_drink {
            let walks = self
                .walks(if self.has_fallen() { PILGRIMAGE } else { FOUNTAIN_WALK as i32 }, false);
            let fountain =
                self.nearest_face(&walks, |part, _| matches!(part.entry, Entry::Fountain { .. }));
            let is_near =
                |(stand, _): &_| self.has_fallen() || walks.distance(*stand) <= Some(FOUNTAIN_WALK);
            tries.extend(self.spells(|power| power.aim == Aim::Fallen));
            tries.extend(
                fountain.filter(is_near).and_then(|(stand, way)| self.to_use(&walks, stand, way)),
            );
            tries.extend(self.items(Seat::FrontLeft, |power| power.aim == Aim::Fallen));
        }
        let is_spent = company.living().any(|(_, hero)| {
            let full = hero.totals(rules).full_energy();
            full >= 12 && hero.energy < full / 3
        });
        if wholeness < WEARY || is_spent {
            tries.push(Command::Rest);
        }
        if wholeness < WEARY {
            tries.extend(self.spells(|power| power.has(|it| matches!(it, Effect::Heal(..)))));
        }
        if company.light(rules, self.world.clock()) == 0 {
            tries.extend(self.spells(|power| power.causes().any(|it| it == Condition::Glow)));
        }
        let teaches = |power: &Power| power.has(|it| matches!(it, Effect::Teach(_)));
        let mut pupils = Vec::from_iter(company.living());
        pupils.sort_by_cached_key(|(_, hero)| -hero.totals(rules).wit);
        tries.extend(pupils.into_iter().flat_map(|(seat, _)| self.items(seat, teaches)));
        tries
    }
}
