//! Carrying out a power: finding whom it touches, and doing each of its effects to them.

use super::{
    harm::Source,
    resolver::{Resolver, percent},
};
use crate::{
    game::{
        company::Seat,
        event::{Event, HeroEvent, Missile, MobEvent, Who},
        place::{Place, Switch},
    },
    map::Entry,
    rules::{Aim, Condition, Effect, Element, Habit, Knack, Power},
};

/// The chance in a hundred that a nimble monster dodges a weapon.
const NIMBLE_DODGES: u32 = 33;
/// The party neither eats nor lights a torch while it has this many ticks of either left.
const PLENTY: u16 = 600;
/// A monster helps its kin within this many cells.
const KIN_RADIUS: i32 = 4;

impl Resolver<'_> {
    /// `on` is the hero that the player meant it for, if any.
    pub fn unleash(&mut self, source: &Source, power: &Power, aim: Aim, on: Option<Seat>) {
        let from = self.place_of(source.who);
        let targets = self.targets(source.who, power, aim, on);
        let is_assault = aim.range().is_some() && matches!(source.who, Who::Hero(_));
        let rock = self.world.rock_in_reach(power).filter(|_| is_assault);
        let [nearest, farthest] =
            [targets.first(), targets.last()].map(|it| it.map(|&it| self.place_of(it)).or(rock));
        if let (Some(missile), Some(to)) = (&power.missile, farthest) {
            self.emit(Event::Flew { missile: Missile::Shot(missile.clone()), from, to });
        }
        if let (Some(burst), Some(rock)) = (&power.burst, rock) {
            self.emit(Event::Burst(burst.clone(), rock));
        }
        let mut lit = None;
        for (nth, target) in targets.into_iter().enumerate() {
            if self.evades(source, target) {
                self.emit(Event::Dodged(target));
                self.answer_miss(source, target, aim);
                continue;
            }
            let at = self.place_of(target);
            if let Some(burst) = power.burst.as_ref().filter(|_| lit.replace(at) != Some(at)) {
                self.emit(Event::Burst(burst.clone(), at));
            }
            let mut done = 0;
            for effect in power.does.iter().filter(|it| nth == 0 || !it.is_for_the_party()) {
                done += self.affect(source, target, effect, aim.breadth(), done);
            }
        }
        if is_assault {
            if let (Some(blast), Some(centre)) = (power.blast(), nearest) {
                self.blast(centre, blast);
            }
            self.raise_din();
        }
    }

    fn place_of(&self, who: Who) -> Place {
        match who {
            Who::Hero(_) => self.world.party.place,
            Who::Mob(place) => place,
        }
    }

    fn targets(&mut self, user: Who, power: &Power, aim: Aim, on: Option<Seat>) -> Vec<Who> {
        match (user, aim.range()) {
            (Who::Hero(_), Some(range)) => {
                let cells = if let Aim::Line(_) = aim { usize::MAX } else { 1 };
                self.world.foes_ahead(range).take(cells).map(Who::Mob).collect()
            }
            (Who::Hero(seat), None) => {
                self.helped(seat, power, on).into_iter().map(Who::Hero).collect()
            }
            (Who::Mob(from), Some(range)) => {
                let party = self.world.party();
                let side = party.facing.turn_to(party.place.at.towards(from.at));
                // A blow at arm's length meets the near rank. A missile may pass it.
                let mut seats: Vec<Seat> = match (range, aim.breadth()) {
                    (1, ..=2) => self.company().exposed(side).collect(),
                    _ => self.company().living().map(|(seat, _)| seat).collect(),
                };
                self.dice().shuffle(&mut seats);
                seats.into_iter().take(aim.breadth()).map(Who::Hero).collect()
            }
            (Who::Mob(_), None) if aim == Aim::Own => vec![user],
            (Who::Mob(from), None) => {
                self.wounded_kin(from).take(aim.breadth()).map(Who::Mob).collect()
            }
        }
    }

    /// The cells near a monster, its own too, whose foremost has lost a third of its health.
    pub fn wounded_kin(&self, from: Place) -> impl Iterator<Item = Place> {
        let reach = from.at.distance(self.world.party.place.at) + KIN_RADIUS;
        self.world.monsters_within(reach).filter_map(move |(place, mob)| {
            let full = self.world.kind_of(mob).full_health();
            let is_wounded = mob.members.first().is_some_and(|&health| health < full - full / 3);
            (is_wounded && place.at.distance(from.at) <= KIN_RADIUS).then_some(place)
        })
    }

    /// The heroes whom a power that is not aimed at foes would touch.
    fn helped(&self, user: Seat, power: &Power, on: Option<Seat>) -> Vec<Seat> {
        let company = self.company();
        let living = company.living().map(|(seat, _)| seat);
        let is_meant = |seat: &Seat| on.is_none_or(|on| on == *seat);
        let fallen = || company.heroes().filter(|(_, it)| !it.is_alive()).map(|(seat, _)| seat);
        let one = match power.aim {
            Aim::Allies => return living.collect(),
            Aim::Ally => {
                living.filter(is_meant).min_by_key(|&it| company[it].wholeness(self.rules))
            }
            Aim::Fallen => fallen().find(is_meant).or(fallen().next()),
            _ => Some(user),
        };
        one.into_iter().collect()
    }

    /// Whether a power that is not aimed at foes would do anyone any good.
    pub fn would_help(&self, user: Seat, power: &Power, on: Option<Seat>) -> bool {
        let (company, now) = (self.company(), self.now());
        self.helped(user, power, on).into_iter().any(|seat| {
            let (hero, totals) = (&company[seat], company[seat].totals(self.rules));
            power.has(|effect| match effect {
                Effect::Heal(..) => hero.health < totals.full_health(),
                Effect::Energy(_) => hero.energy < totals.full_energy(),
                Effect::Cure => hero.status.ailments(now).next().is_some(),
                Effect::Teach(spell) => !hero.spells.contains(spell),
                Effect::Feed(_) => company.food < PLENTY,
                Effect::Kindle(_) => company.torch < PLENTY,
                _ => true,
            })
        })
    }

    fn evades(&mut self, source: &Source, target: Who) -> bool {
        let Some(misses) = source.misses else { return false };
        let is_helpless = self.world.status(target).is_some_and(|it| it.is_helpless(self.now()));
        let dodges = match target {
            _ if is_helpless => 0,
            Who::Hero(seat) => self.company()[seat].totals(self.rules).dodge_chance(),
            Who::Mob(place) => {
                NIMBLE_DODGES * u32::from(self.mob(place).is_some_and(|it| it.1.is(Habit::Nimble)))
            }
        };
        self.dice().percent(misses + dodges)
    }

    fn answer_miss(&mut self, source: &Source, target: Who, aim: Aim) {
        match (source.who, target) {
            (_, Who::Mob(place)) => self.rouse(place),
            (Who::Mob(place), Who::Hero(seat)) => {
                let hero = &self.company()[seat];
                let (weapon, is_near) = (hero.weapon(self.rules), aim.range() == Some(1));
                if is_near
                    && place == self.world.party.ahead()
                    && hero.totals(self.rules).has(Knack::Riposte)
                {
                    self.swing(seat, weapon, 100);
                }
            }
            _ => {}
        }
    }

    fn roll(&mut self, least: u16, most: u16, strength: u32) -> u32 {
        percent(self.dice().between(least.into(), most.into()) as u32, strength)
    }

    /// Returns the harm that it did. `done` is what the power's earlier effects did.
    fn affect(
        &mut self,
        source: &Source,
        target: Who,
        effect: &Effect,
        breadth: usize,
        done: u32,
    ) -> u32 {
        match (effect, target) {
            (&Effect::Harm(element, least, most), _) => {
                let strength = percent(source.strength, source.vigour);
                // From the back, so that a death does not renumber those still to be hit.
                let each = (0..self.members(target).min(breadth)).rev().map(|member| {
                    let points = self.roll(least, most, strength);
                    match target {
                        Who::Hero(seat) => self.harm_hero(seat, points, element),
                        Who::Mob(place) => self.harm_mob(place, member, points, element, source),
                    }
                });
                let harm = each.sum();
                if let Who::Mob(place) = target {
                    self.startle(place);
                }
                return harm;
            }
            (&Effect::Heal(least, most), _) => {
                let points = self.roll(least, most, source.strength);
                self.heal(target, points);
            }
            (Effect::Drain, _) => self.heal(source.who, done),
            (&Effect::Cause(condition, _) | &Effect::Chance(_, condition, _), Who::Mob(place))
                if self.shrugs_off(place, condition) => {}
            (&Effect::Cause(condition, ticks), _) => self.afflict(target, condition, ticks),
            (&Effect::Chance(chance, condition, ticks), _) => {
                if self.dice().percent(chance.into()) {
                    self.afflict(target, condition, ticks);
                }
            }
            (Effect::Cure, _) => self.cure(target),
            (_, Who::Hero(seat)) => self.affect_hero(source, seat, effect),
            (Effect::Interrupt, Who::Mob(place)) => self.interrupt(place),
            (Effect::Push, Who::Mob(place)) => self.push(place),
            (Effect::Summon(kind), Who::Mob(place)) => self.summon(place, kind),
            (_, Who::Mob(_)) => {}
        }
        0
    }

    /// No spell stands in for a boss's trick, and none puts the wounded to sleep, which would let a
    /// monster be struck and lulled by turns.
    fn shrugs_off(&self, place: Place, condition: Condition) -> bool {
        self.mob(place).is_some_and(|(mob, kind)| match condition {
            Condition::Exposed => kind.is_boss(),
            Condition::Sleep => mob.members.iter().any(|&health| health < kind.health),
            _ => false,
        })
    }

    fn affect_hero(&mut self, source: &Source, seat: Seat, effect: &Effect) {
        let hero = &self.company()[seat];
        match *effect {
            Effect::Energy(points) => self.replenish(seat, 0, points.into()),
            Effect::Revive(share) => self.revive(seat, share.into()),
            Effect::Teach(ref spell) if !hero.spells.contains(spell) => {
                self.emit(Event::Hero(seat, HeroEvent::Learned(spell.clone())))
            }
            Effect::Steal => {
                if let Who::Mob(thief) = source.who {
                    self.steal(thief);
                }
            }
            Effect::Feed(ticks) => self.emit(Event::Supplied { food: ticks.into(), torch: 0 }),
            Effect::Kindle(ticks) => self.emit(Event::Supplied { food: 0, torch: ticks.into() }),
            Effect::Chart(radius) => self.emit(Event::Charted(radius)),
            Effect::Unveil(radius) => self.unveil(radius.into()),
            _ => {}
        }
    }

    fn members(&self, who: Who) -> usize {
        match who {
            Who::Hero(seat) => self.company()[seat].is_alive().into(),
            Who::Mob(place) => self.world.monster(place).map_or(0, |mob| mob.members.len()),
        }
    }

    pub fn heal(&mut self, who: Who, points: u32) {
        let missing = |full: u16, health| points.min(full.saturating_sub(health).into()) as u16;
        match who {
            _ if self.members(who) == 0 => {}
            Who::Hero(seat) => {
                let hero = &self.company()[seat];
                if let points @ 1.. = missing(hero.totals(self.rules).full_health(), hero.health) {
                    self.emit(Event::Hero(seat, HeroEvent::Healed(points)));
                }
            }
            Who::Mob(place) => {
                let hurt = self.mob(place).map(|(mob, it)| missing(it.health, mob.members[0]));
                if let Some(points @ 1..) = hurt {
                    self.emit_mob(place, MobEvent::Healed { member: 0, points });
                }
            }
        }
    }

    /// With `share` hundredths of full health.
    pub fn revive(&mut self, seat: Seat, share: u32) {
        let hero = &self.company()[seat];
        if !hero.is_alive() {
            let full = hero.totals(self.rules).full_health();
            let points = percent(full.into(), share).clamp(1, full.into()) as u16;
            self.emit(Event::Hero(seat, HeroEvent::Healed(points)));
        }
    }

    /// It lasts through the next `ticks` of the one who bears it. Nothing shortens one that is there.
    pub fn afflict(&mut self, who: Who, condition: Condition, ticks: u16) {
        let element = match condition {
            Condition::Poison => Some(Element::Venom),
            Condition::Burn => Some(Element::Fire),
            _ => None,
        };
        let overpowers = matches!(condition, Condition::Sleep | Condition::Stun | Condition::Fear);
        let mut until = self.now() + u64::from(ticks);
        let is_immune = match who {
            Who::Hero(seat) => {
                let totals = self.company()[seat].totals(self.rules);
                element.is_some_and(|element| totals.has(Knack::Resist(element)))
            }
            Who::Mob(place) => {
                // A monster's turn comes after the clock has moved on.
                until += 1;
                if overpowers {
                    self.interrupt(place);
                }
                self.mob(place).is_none_or(|(_, kind)| {
                    element.is_some_and(|element| kind.resists.contains(&element))
                        || (kind.is_boss() && (overpowers || condition == Condition::Held))
                })
            }
        };
        let left = self.world.status(who).map_or(0, |it| it.left(condition, self.now()));
        if !is_immune && self.members(who) > 0 && left < until - self.now() {
            self.emit(Event::Affected(who, condition, until));
        }
    }

    pub fn lift(&mut self, who: Who, condition: Condition) {
        if self.world.status(who).is_some_and(|status| status.has(condition, self.now())) {
            self.emit(Event::Affected(who, condition, 0));
        }
    }

    pub fn cure(&mut self, who: Who) {
        let ailments = self.world.status(who).into_iter().flat_map(|it| it.ailments(self.now()));
        Vec::from_iter(ailments).into_iter().for_each(|ailment| self.lift(who, ailment));
    }

    fn unveil(&mut self, radius: i32) {
        let here = self.world.party.place;
        let parts =
            here.at.surroundings(radius).cells().flat_map(|at| self.parts_at(here.moved_to(at)));
        let is_secret =
            |(switch, entry): &(Switch, &Entry)| entry.is_secret() && !self.world.is_on(*switch);
        for (switch, _) in Vec::from_iter(parts.filter(is_secret)) {
            self.emit(Event::Unveiled(switch));
        }
    }
}
