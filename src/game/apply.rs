//! How each event changes the world. These must mean the same for ever, since recordings hold them.

use super::{
    company::Company,
    event::{Event, HeroEvent, MobEvent, Who},
    hero::Hero,
    mob::Windup,
    place::Place,
    ride::Escape,
    status::Status,
    world::{Timer, World},
};

impl World {
    /// An event about a hero or a monster that is not there changes nothing.
    pub fn apply(&mut self, event: &Event) {
        if let Some(company) = &mut self.company {
            apply_to_company(company, event);
        }
        match event {
            Event::Turned(facing) => self.party.facing = *facing,
            Event::Moved { to, .. } => self.party.place = *to,
            Event::Ticked => {
                self.clock += 1;
                self.timers.iter_mut().for_each(|timer| timer.left = timer.left.saturating_sub(1));
            }
            Event::Ended(ending) => self.ending = Some(*ending),
            Event::Boarded(seed) => self.escape = Some(Escape::new(*seed)),
            Event::Drove(drive) => self.escape.iter_mut().for_each(|it| it.drive(*drive)),
            Event::Crashed => self.escape.iter_mut().for_each(Escape::crash),
            Event::Switched { switch, on } => {
                self.switches[switch.level].set(switch.part.index(), *on)
            }
            Event::TimerStarted { switch, ticks } => {
                self.timers.retain(|timer| timer.switch != *switch);
                self.timers.push(Timer { switch: *switch, left: *ticks });
                self.timers.sort_unstable();
            }
            Event::TimerStopped(switch) => self.timers.retain(|timer| timer.switch != *switch),
            Event::KeyTaken(key) => self.party.keys.push(key.clone()),
            Event::KeySpent(key) => remove_last(&mut self.party.keys, key),
            Event::Took { item, from } => {
                if let Some(place) = from
                    && let Some(pile) = self.piles.get_mut(place)
                {
                    remove_last(pile, item);
                    if pile.is_empty() {
                        self.piles.remove(place);
                    }
                }
                self.party.pack.push(item.clone());
            }
            Event::Released(item) => remove_last(&mut self.party.pack, item),
            Event::Stowed(item) => self.party.pack.push(item.clone()),
            Event::Landed { item, at } => self.piles.entry(*at).or_default().push(item.clone()),
            Event::PileFell(place) => _ = self.piles.remove(place),
            Event::MonsterGone { from, .. } => _ = self.monsters.remove(from),
            Event::MonsterCame { mob, at, .. } => _ = self.monsters.insert(*at, (**mob).clone()),
            Event::Mob(place, event) => self.apply_to_mob(*place, event),
            Event::Affected(who, condition, until) => {
                self.status_mut(*who).into_iter().for_each(|it| it.set(*condition, *until))
            }
            Event::Busy(who, until) => {
                self.status_mut(*who).into_iter().for_each(|it| it.ready_at = *until)
            }
            _ => {}
        }
    }

    fn status_mut(&mut self, who: Who) -> Option<&mut Status> {
        match who {
            Who::Hero(seat) => Some(&mut self.company.as_mut()?[seat].status),
            Who::Mob(place) => Some(&mut self.monsters.get_mut(&place)?.status),
        }
    }

    fn apply_to_mob(&mut self, place: Place, event: &MobEvent) {
        let Some(mob) = self.monsters.get_mut(&place) else { return };
        match *event {
            MobEvent::Moved { to, steps_at, .. } => {
                mob.steps_at = steps_at;
                let moved = self.monsters.remove(&place);
                self.monsters.extend(moved.map(|mob| (to, mob)));
            }
            MobEvent::Turned(facing) => mob.facing = facing,
            MobEvent::Minded(mind) => mob.mind = mind,
            MobEvent::Hurt { member, points, .. } => {
                mob.windup.iter_mut().for_each(|it| it.shaken = it.shaken.saturating_add(points));
                let Some(health) = mob.members.get_mut(member) else { return };
                *health = health.saturating_sub(points);
                if *health == 0 {
                    mob.members.remove(member);
                    self.company.iter_mut().for_each(|it| it.slain = it.slain.saturating_add(1));
                }
            }
            MobEvent::Healed { member, points } => mob
                .members
                .get_mut(member)
                .into_iter()
                .for_each(|it| *it = it.saturating_add(points)),
            MobEvent::Split(member) => {
                let Some(health) = mob.members.get_mut(member) else { return };
                let half = *health / 2;
                *health -= half;
                mob.members.push(half);
            }
            MobEvent::WoundUp { attack, lands_at } => {
                mob.windup = Some(Windup { attack, lands_at, shaken: 0 })
            }
            MobEvent::Staggered | MobEvent::Attacked(_) => mob.windup = None,
            MobEvent::Summoned => mob.summons = mob.summons.saturating_add(1),
            MobEvent::Stole(ref item) => {
                mob.stolen.push(item.clone());
                remove_last(&mut self.party.pack, item);
            }
            MobEvent::Whiffed | MobEvent::Guarded | MobEvent::Gasped(_) => {}
        }
    }
}

fn apply_to_company(company: &mut Company, event: &Event) {
    let shifted = |supply: u16, change: i32| {
        i32::from(supply).saturating_add(change).clamp(0, u16::MAX.into()) as u16
    };
    company.events = company.events.wrapping_add(1);
    match *event {
        Event::Ticked => {
            (company.food, company.torch) = (shifted(company.food, -1), shifted(company.torch, -1))
        }
        Event::Supplied { food, torch } => {
            (company.food, company.torch) =
                (shifted(company.food, food), shifted(company.torch, torch))
        }
        Event::Earned(points) => company.experience = company.experience.saturating_add(points),
        Event::Swapped(one, other) => company.swap(one, other),
        Event::Hero(seat, ref event) => apply_to_hero(&mut company[seat], event),
        _ => {}
    }
}

fn apply_to_hero(hero: &mut Hero, event: &HeroEvent) {
    match event {
        HeroEvent::Hurt(points, _) => {
            hero.health = hero.health.saturating_sub(*points);
            if !hero.is_alive() {
                hero.status = Status::default();
            }
        }
        HeroEvent::Healed(points) => hero.health = hero.health.saturating_add(*points),
        HeroEvent::Became { health, energy } => (hero.health, hero.energy) = (*health, *energy),
        HeroEvent::Wore(slot, Some(item)) => _ = hero.worn.insert(*slot, item.clone()),
        HeroEvent::Wore(slot, None) => _ = hero.worn.remove(slot),
        HeroEvent::Learned(spell) => hero.spells.push(spell.clone()),
        HeroEvent::Advanced(boon) => hero.boons.push(boon.clone()),
        HeroEvent::Acted(_) => {}
    }
}

fn remove_last<T: PartialEq>(list: &mut Vec<T>, value: &T) {
    if let Some(index) = list.iter().rposition(|other| other == value) {
        list.remove(index);
    }
}
