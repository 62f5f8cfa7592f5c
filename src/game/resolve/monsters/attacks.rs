//! Choosing an attack, winding it up and letting it fall.

use crate::{
    game::{
        event::{Event, Missile, MobEvent, Travel, Who},
        mob::{Mind, Mob},
        place::Place,
        resolve::{harm::Source, resolver::Resolver},
    },
    grid::{Direction, Pose},
    rules::{Aim, Attack, Condition, Effect, Guard, Name},
};

/// How long a monster is off its guard after a heavy blow that missed, in ticks.
const OVERREACH: u16 = 1;

impl Resolver<'_> {
    /// Returns whether it began one.
    pub fn try_attack(&mut self, place: Place) -> bool {
        let Some((index, attack)) = self.choose_attack(place, |_| true) else { return false };
        self.begin_attack(place, index, attack);
        true
    }

    pub fn begin_attack(&mut self, place: Place, index: usize, attack: &Attack) {
        self.face_party(place);
        match attack.windup {
            0 => self.land_blow(place, index),
            ticks => {
                let lands_at = self.now() + u64::from(ticks);
                self.emit_mob(place, MobEvent::WoundUp { attack: index, lands_at });
            }
        }
    }

    /// Whoever turns their back on a monster that is ready gives it a quick blow for nothing. That
    /// is why circling does not win a fight.
    pub fn suffer_parting_blows(&mut self) {
        let party = self.world.party.place;
        for place in Direction::ALL.map(|way| party.step(way)) {
            let is_intent = |mob: &Mob| mob.is_hunting(self.now()) && !mob.is_fleeing(self.now());
            let is_quick =
                |attack: &Attack| attack.windup == 0 && attack.power.aim.range().is_some();
            // Its next turn, a tick from now, is what it spends.
            if self.world.monster(place).is_some_and(|mob| {
                is_intent(mob) && mob.windup.is_none() && mob.status.is_ready(self.now() + 1)
            }) && let Some((index, attack)) = self.pick_attack(place, is_quick)
                && self.is_in_play()
            {
                self.face_party(place);
                self.land_blow(place, index);
                self.emit(Event::Busy(
                    Who::Mob(place),
                    self.now() + 1 + u64::from(attack.recovery.max(1)),
                ));
            }
        }
    }

    fn has_purpose(&self, place: Place, mob: &Mob, attack: &Attack) -> bool {
        let party = self.world.party.place.at;
        let is_in_range = |range| {
            place.at.straight_to(party).is_some_and(|way| self.world.is_in_line(place, way, range))
        };
        match attack.power.aim {
            Aim::Own if attack.power.has(|it| matches!(it, Effect::Summon(_))) => {
                // What it summons gives nothing, so there must be an end: once, and again when half
                // dead, and never by what was itself summoned.
                let kind = self.world.kind_of(mob);
                let is_half_dead =
                    2 * mob.health() <= u32::from(kind.health) * kind.pack_size() as u32;
                !mob.is_summoned
                    && mob.summons <= u8::from(is_half_dead)
                    && self.world.is_in_plain_view(place)
                    && self.room_beside(place).is_some()
            }
            Aim::Own => self.world.is_in_plain_view(place),
            aim => {
                aim.range().map_or_else(|| self.wounded_kin(place).next().is_some(), is_in_range)
            }
        }
    }
}

impl<'a> Resolver<'a> {
    /// One of the attacks that it is ready to make, and that pass `test`.
    pub fn choose_attack(
        &mut self,
        place: Place,
        test: impl Fn(&Attack) -> bool,
    ) -> Option<(usize, &'a Attack)> {
        self.world.monster(place).filter(|mob| mob.status.is_ready(self.now()))?;
        self.pick_attack(place, test)
    }

    fn pick_attack(
        &mut self,
        place: Place,
        test: impl Fn(&Attack) -> bool,
    ) -> Option<(usize, &'a Attack)> {
        let (mob, kind) = self.mob(place)?;
        let usable = kind.attacks.iter().enumerate();
        let usable =
            usable.filter(|(_, attack)| test(attack) && self.has_purpose(place, mob, attack));
        let lots: Vec<_> =
            usable.flat_map(|it| std::iter::repeat_n(it, it.1.weight.max(1).into())).collect();
        (!lots.is_empty()).then(|| lots[self.dice().below(lots.len())])
    }

    /// Each member of a pack makes the attack.
    pub fn land_blow(&mut self, place: Place, index: usize) {
        let Some((mob, kind)) = self.mob(place) else { return };
        let (now, facing, members) = (self.now(), mob.facing, mob.members.len());
        let Some(Attack { power, windup, recovery, .. }) = kind.attacks.get(index) else {
            return self.interrupt(place);
        };
        let until = now + mob.status.delay(*recovery, now);
        let mut source = Source::new(Who::Mob(place), 100, mob.status.vigour(now));
        source.misses = (*windup == 0 && power.aim.range().is_some()).then_some(0);
        self.emit_mob(place, MobEvent::Attacked(index));
        self.emit(Event::Busy(Who::Mob(place), until));

        let missed =
            power.aim.range().filter(|&range| !self.world.is_in_line(place, facing, range));
        let end = missed.and_then(|range| self.world.line(place, facing, range).last());
        if let (Some(missile), Some(to)) = (&power.missile, end) {
            self.emit(Event::Flew { missile: Missile::Shot(missile.clone()), from: place, to });
        }
        if missed.is_some() {
            self.emit_mob(place, MobEvent::Whiffed);
            if matches!(kind.guard, None | Some(Guard::Flames | Guard::Depths)) {
                self.afflict(Who::Mob(place), Condition::Exposed, OVERREACH);
            }
        }
        for _ in 0..members {
            if missed.is_none() && self.is_in_play() && self.world.monster(place).is_some() {
                self.unleash(&source, power, power.aim, None);
            }
        }
        if power.has(|effect| *effect == Effect::Charge) {
            self.charge(place, power.aim.range().unwrap_or_default(), missed.is_some());
        }
    }

    fn room_beside(&self, place: Place) -> Option<Place> {
        let (party, kind) = (self.world.party.place.at, self.mob(place)?.1);
        let sides = Direction::ALL.map(|way| place.step(way)).into_iter();
        let is_plain = |&side: &Place| {
            self.is_free(kind, side)
                && self.world.can_enter(side)
                && !self.parts_at(side).any(|(_, entry)| entry.heeds_monsters())
        };
        sides.filter(is_plain).min_by_key(|side| side.at.distance(party))
    }

    pub fn summon(&mut self, place: Place, kind: &Name) {
        let Some(at) = self.room_beside(place) else { return };
        let pose = Pose { at: at.at, facing: at.at.towards(self.world.party.place.at) };
        let mut mob =
            Mob { is_summoned: true, mind: Mind::Idle, ..Mob::new(kind, pose, self.rules) };
        mob.status.ready_at = self.now() + 2;
        self.emit_mob(place, MobEvent::Summoned);
        self.emit(Event::MonsterCame { mob: Box::new(mob), at, by: Travel::Teleport });
        self.rouse(at);
    }

    /// A thief takes one thing, and never one that the way on may need.
    pub fn steal(&mut self, thief: Place) {
        let may_go = |name: &&Name| {
            let item = self.rules.item(name);
            !item.precious && (item.worth > 0 || item.power.is_some()) && !self.is_wanted(name)
        };
        let loot: Vec<Name> = self.world.party.pack.iter().filter(may_go).cloned().collect();
        let is_empty_handed = self.world.monster(thief).is_some_and(|mob| mob.stolen.is_empty());
        if let Some(item) = self.dice().pick(&loot).filter(|_| is_empty_handed) {
            self.emit_mob(thief, MobEvent::Stole(item.clone()));
        }
    }
}
