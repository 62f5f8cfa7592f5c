//! Fighting: out from under heavy blows, round a boss's guard, and at the nearest foe.

use super::sight::Sight;
use crate::{
    game::{Command, Mob, Place, Seat},
    grid::{Direction, Pos, Turn},
    map::Entry,
    rules::{Aim, Condition, Effect, Guard, Habit, Power},
};

/// How far it will walk in a fight, in cells.
const BATTLEFIELD: i32 = 12;
/// Below this many hundredths of health, it stops saving its flasks and scrolls.
const ALARM: u32 = 35;

impl Sight<'_> {
    /// The nearest foe in a straight line that a weapon would reach, and the way to it. One that is ahead wins a tie.
    pub fn target(self, foes: &[(Place, &Mob)]) -> Option<(Place, Direction)> {
        let party = self.world.party();
        let targets =
            self.world.foes_in_range().filter(|(hit, _)| foes.iter().any(|it| it.0 == *hit));
        targets.min_by_key(|(foe, way)| (foe.at.distance(self.here), *way != party.facing))
    }

    /// A step that keeps the party's facing.
    fn sidle(self, way: Direction) -> Command {
        Command::Step(self.world.party().facing.turn_to(way))
    }

    fn escapes(self) -> impl Iterator<Item = Direction> {
        self.world.dodges().filter(move |&way| self.has_seen(self.here.step(way)))
    }

    /// Everyone strikes by themselves, which takes no time, and then the party does `next`.
    fn strike_then(self, next: Command) -> impl Iterator<Item = Command> {
        Seat::ALL.map(Command::Strike).into_iter().chain([next])
    }

    /// What to try if a heavy blow is about to fall.
    pub fn evade(self) -> Vec<Command> {
        let (party, mut tries) = (self.world.party(), Vec::new());
        let is_due = |(_, mob): &(Place, &Mob)| {
            mob.windup.is_some_and(|it| it.lands_at <= self.world.clock() + 1)
        };
        let Some((threat, _)) = self.world.threats_to(party.place).find(is_due) else {
            return tries;
        };
        let escape = self.escapes().next().filter(|_| !self.world.is_party_stuck());
        let is_boss = self.world.monster(threat).is_some_and(|it| self.world.kind_of(it).is_boss());
        if self.world.foes_ahead(u8::MAX).next() == Some(threat) && !(is_boss && escape.is_some()) {
            tries.extend(self.spells(|it| it.interrupts() && !self.world.would_backfire(it)));
        }
        tries.extend(escape.into_iter().flat_map(|way| self.strike_then(self.sidle(way))));
        tries
    }

    /// What to try against a boss whose guard is up.
    pub fn outwit(self, foes: &[(Place, &Mob)]) -> Vec<Command> {
        let Some(&(boss, mob)) = foes.iter().find(|(place, _)| self.world.is_guarded(*place))
        else {
            return Vec::new();
        };
        let walks = self.walks(BATTLEFIELD, false);
        let lair = self.world.lair(boss.moved_to(mob.home));
        let next = match self.world.kind_of(mob).guard {
            _ if lair.distance(self.here).is_none() => {
                self.towards_cell(|at| lair.distance(at).is_some())
            }
            Some(Guard::Flames) => {
                let flames = self.world.flames(boss.moved_to(mob.home)).into_iter();
                let reachable = flames.filter(|(stand, _)| walks.distance(*stand).is_some());
                let nearest = reachable.min_by_key(|(stand, _)| walks.distance(*stand));
                nearest.and_then(|(stand, way)| self.to_use(&walks, stand, way))
            }
            Some(Guard::Heat) => {
                let fountain =
                    self.nearest_face(&walks, |it, _| matches!(it.entry, Entry::Fountain { .. }));
                match fountain.map(|(stand, _)| stand).filter(|&it| lair.distance(it).is_some()) {
                    // It backs off, so that the boss steps up beside the water.
                    Some(stand) if stand == self.here && boss.at.distance(stand) == 1 => {
                        self.escapes().next().map(|way| self.sidle(way))
                    }
                    Some(stand)
                        if boss.at.distance(self.here) == 1
                            && !self.is_beside_fountain(boss.at) =>
                    {
                        self.towards(&walks, stand)
                    }
                    _ => None,
                }
            }
            _ => None,
        };
        next.into_iter().flat_map(|next| self.strike_then(next)).collect()
    }

    fn is_beside_fountain(self, at: Pos) -> bool {
        let mut parts = at.neighbours().into_iter().flat_map(|(_, wall)| self.parts(wall));
        parts.any(|(part, _)| matches!(part.entry, Entry::Fountain { .. }))
    }

    /// The next move towards the nearest cell that passes `test`. It does not turn from the foe.
    pub fn towards_cell(self, test: impl Fn(Pos) -> bool) -> Option<Command> {
        let walks = self.walks(BATTLEFIELD, false);
        let goal = walks.order().iter().copied().find(|&at| test(at))?;
        let next = walks.way_back(goal).find(|&at| walks.distance(at) == Some(1))?;
        match self.world.barrier(self.world.here(next)) {
            Some(_) => self.towards(&walks, goal),
            None => Some(self.sidle(self.here.towards(next))),
        }
    }

    /// About how much harm a power would do to a cell's monsters.
    fn promise(self, power: &Power, mob: &Mob) -> u32 {
        let kind = self.world.kind_of(mob);
        let harms = power.harms().map(|(element, least, most)| {
            let share = 2 + u32::from(kind.weak_to.contains(&element))
                - u32::from(kind.resists.contains(&element));
            (u32::from(least) + u32::from(most)) * share / 4
        });
        harms.sum::<u32>() * mob.members.len().min(power.aim.breadth()) as u32
    }

    /// The spells and flasks that are worth their cost against the foe ahead, best first.
    pub fn barrage(self, foe: Place) -> Vec<Command> {
        let (Some(mob), rules, mut tries) =
            (self.world.monster(foe), self.game.rules(), Vec::new())
        else {
            return Vec::new();
        };
        let (is_boss, (weakest, wholeness)) = (self.world.kind_of(mob).is_boss(), self.weakest());
        let is_fresh_boon = |power: &Power| {
            let is_boon = |it| matches!(it, Condition::Ward | Condition::Might | Condition::Haste);
            power.aim == Aim::Allies
                && power.causes().any(|it| is_boon(it) && !self.world.party_has(it))
        };
        if self.world.is_guarded(foe) && self.world.kind_of(mob).guard != Some(Guard::Heat) {
            return self.spells(|power| {
                is_fresh_boon(power) && power.causes().any(|it| it == Condition::Ward)
            });
        }
        let is_weapon = |it: &Power| it.harms().next().is_some() && !self.world.would_backfire(it);
        if is_boss || wholeness < ALARM {
            tries.extend(self.spells(is_fresh_boon));
            tries.extend(self.items(weakest, |power| is_fresh_boon(power) || is_weapon(power)));
        }
        let mut attacks = Vec::new();
        for (seat, hero) in self.game.company().living() {
            let (weapon, totals) = (hero.weapon(rules), hero.totals(rules));
            let rate = |power, stat, ticks: u8| {
                self.promise(power, mob) * totals.strength(stat) / u32::from(ticks.max(1))
            };
            let reaches = self.world.can_strike(seat, weapon);
            let usual = if reaches { rate(&weapon.power, weapon.stat, weapon.recovery) } else { 0 };
            // A healer keeps most of their energy for that, and anyone a little for an interruption.
            let is_healer = hero
                .spells
                .iter()
                .any(|it| rules.spell(it).power.has(|it| matches!(it, Effect::Heal(..))));
            let reserve = if is_healer { totals.full_energy() * 2 / 3 } else { 3 };
            if is_boss && hero.energy < totals.full_energy() / 5 && totals.wit > totals.might {
                tries.extend(
                    self.items(seat, |power| power.has(|it| matches!(it, Effect::Energy(_)))),
                );
            }
            for name in &hero.spells {
                let spell = rules.spell(name);
                let gain = rate(&spell.power, spell.stat, spell.recovery);
                let is_overkill = gain / 100 > mob.health();
                if gain > usual * 3 / 2
                    && !spell.power.interrupts()
                    && is_weapon(&spell.power)
                    && !is_overkill
                    && hero.energy >= spell.cost.saturating_add(reserve)
                {
                    attacks.push((gain, Command::Cast(seat, name.clone())));
                }
            }
        }
        attacks.sort_by_key(|(gain, _)| std::cmp::Reverse(*gain));
        tries.extend(attacks.into_iter().map(|(_, command)| command));
        tries
    }

    /// What to try against a foe that is straight ahead. One that will not come is gone after.
    pub fn engage(self, foe: Place) -> Vec<Command> {
        let is_aloof = self.world.monster(foe).is_some_and(|mob| {
            let kind = self.world.kind_of(mob);
            kind.is(Habit::KeepsAway)
                || kind.is_boss()
                || mob.is_posted
                || mob.is_fleeing(self.world.clock())
        });
        let advance = self.towards_cell(|at| at.distance(foe.at) == 1);
        let is_threatened = self.world.threats_to(self.world.party().ahead()).next().is_some();
        let advance = advance.filter(|it| *it == Command::Step(Turn::Ahead) && !is_threatened);
        match advance {
            Some(step) if is_aloof => self.strike_then(step).collect(),
            _ => vec![Command::Attack],
        }
    }
}
