//! From the harm that is dealt to the harm that is taken, and what comes of it.

use super::resolver::{Resolver, percent};
use crate::{
    game::{
        company::Seat,
        event::{Ending, Event, HeroEvent, MobEvent, Who},
        mob::{Mind, Mob},
        place::Place,
        status::Status,
    },
    rules::{Condition, Element, Guard, Habit, Knack, Monster},
};

// The hundredths of a blow that get through.
const WEAKNESS: u32 = 150;
const RESISTANCE: u32 = 50;
const SHIELD: u32 = 33;
const GUARD: u32 = 20;
const AMBUSH: u32 = 220;

/// How long a coward runs, in ticks.
const PANIC: u16 = 6;

/// Who deals a blow or casts a spell, and how.
#[derive(Clone, Copy)]
pub struct Source {
    pub who: Who,
    /// In hundredths. Strength counts for harm and healing, vigour for harm alone.
    pub strength: u32,
    pub vigour: u32,
    /// The chance in a hundred to miss a foe that stands still; `None` if it cannot be dodged.
    pub misses: Option<u32>,
    pub pierces: bool,
    pub ambushes: bool,
}

impl Source {
    pub const fn new(who: Who, strength: u32, vigour: u32) -> Self {
        Self { who, strength, vigour, misses: None, pierces: false, ambushes: false }
    }
}

/// Any harm is at least one point.
fn points_of(harm: u32) -> u16 {
    harm.clamp(1, u16::MAX.into()) as u16
}

impl Resolver<'_> {
    /// Returns what got through.
    pub fn harm_hero(&mut self, seat: Seat, points: u32, element: Element) -> u32 {
        let (company, now) = (self.company(), self.now());
        let totals = company[seat].totals(self.rules);
        let shares = [
            (true, company.difficulty.harm()),
            (element.is_physical(), 100 - totals.blocked()),
            (totals.has(Knack::Resist(element)), RESISTANCE),
            (company[seat].status.has(Condition::Ward, now), Status::WARDED),
        ];
        let share = shares.into_iter().filter(|it| it.0).fold(100, |all, it| percent(all, it.1));
        let points = points_of(percent(points, share));
        self.hurt_hero(seat, points, element);
        self.lift(Who::Hero(seat), Condition::Sleep);
        points.into()
    }

    /// Harm that nothing lessens.
    pub fn hurt_hero(&mut self, seat: Seat, points: u16, element: Element) {
        if self.is_in_play() && self.company()[seat].is_alive() {
            self.emit(Event::Hero(seat, HeroEvent::Hurt(points, element)));
            if self.company().living().next().is_none() {
                self.emit(Event::Ended(Ending::Died));
            }
        }
    }

    /// The dungeon's own harm is `share` hundredths of full health, so that it suits any depth.
    fn wound(&mut self, seat: Seat, share: u32, element: Element) {
        let full = self.company()[seat].totals(self.rules).full_health();
        self.harm_hero(seat, percent(full.into(), share), element);
    }

    pub fn wound_all(&mut self, share: u32, element: Element) {
        if self.has_heroes() {
            Seat::ALL.into_iter().for_each(|seat| self.wound(seat, share, element));
        }
    }

    pub fn wound_one(&mut self, share: u32, element: Element) {
        let living = self.world.company().into_iter().flat_map(|company| company.living());
        let seats: Vec<Seat> = living.map(|(seat, _)| seat).collect();
        if !seats.is_empty() {
            let seat = seats[self.dice().below(seats.len())];
            self.wound(seat, share, element);
        }
    }

    /// A trap, a gate or a fall hurts each monster of a cell. One that is posted is left to the
    /// mechanism that it is part of.
    pub fn maim(&mut self, place: Place, share: u32, element: Element) {
        let maimed = self.mob(place).filter(|(mob, _)| self.has_heroes() && !mob.is_posted);
        let Some((mob, kind)) = maimed else { return };
        let share = match kind.is_boss() || kind.resists.contains(&element) {
            true => percent(share, GUARD),
            false => share,
        };
        for member in (0..mob.members.len()).rev() {
            self.hurt_mob(place, member, points_of(percent(kind.health.into(), share)), element);
        }
    }

    /// Returns what got through.
    pub fn harm_mob(
        &mut self,
        place: Place,
        member: usize,
        points: u32,
        element: Element,
        source: &Source,
    ) -> u32 {
        if self
            .mob(place)
            .is_some_and(|it| (it.1.guard, element) == (Some(Guard::Heat), Element::Frost))
        {
            // Only for the blows that follow in the same tick.
            self.afflict(Who::Mob(place), Condition::Exposed, 0);
        }
        let Some((mob, kind)) = self.mob(place) else { return 0 };
        let now = self.now();
        let is_open = mob.status.is_helpless(now) || mob.status.has(Condition::Exposed, now);
        let is_off_guard = is_open || mob.mind == Mind::Idle;
        let is_shielded = kind.is(Habit::Shielded)
            && element.is_physical()
            && !is_off_guard
            && mob.windup.is_none();
        let is_guarded = self.world.is_guarded(place);
        let shares = [
            (kind.weak_to.contains(&element), WEAKNESS),
            (kind.resists.contains(&element), RESISTANCE),
            (is_off_guard, if source.ambushes { AMBUSH } else { Status::OFF_GUARD }),
            (is_shielded, SHIELD),
            (is_guarded, GUARD),
        ];
        let armour = if element.is_physical() && !source.pierces { kind.armour } else { 0 };
        let share = shares.into_iter().filter(|it| it.0).fold(100, |all, it| percent(all, it.1));
        let points = points_of(percent(points.saturating_sub(armour.into()), share));
        if is_shielded || is_guarded {
            self.emit_mob(place, MobEvent::Guarded);
        }
        self.hurt_mob(place, member, points, element);
        points.into()
    }

    /// Follows a blow. It comes after all of a pack have been hit, so that all are caught off guard.
    pub fn startle(&mut self, place: Place) {
        self.lift(Who::Mob(place), Condition::Sleep);
        self.rouse(place);
    }

    /// Harm that nothing lessens.
    pub fn hurt_mob(&mut self, place: Place, member: usize, points: u16, element: Element) {
        let Some((mob, kind)) = self.mob(place) else { return };
        let Some(&health) = mob.members.get(member) else { return };
        let (before, left) = (mob.clone(), health.saturating_sub(points));
        self.emit_mob(place, MobEvent::Hurt { member, points, element });
        if left == 0 && before.members.len() == 1 {
            return self.perish(place, &before, kind);
        }
        if before.windup.is_some_and(|it| it.shaken.saturating_add(points) >= kind.poise()) {
            self.interrupt(place);
        }
        let has_room = before.members.len() < Monster::LARGEST_PACK;
        if kind.is(Habit::Splits) && element == Element::Edge && has_room && left > kind.health / 4
        {
            self.emit_mob(place, MobEvent::Split(member));
        }
        let nerve = u32::from(kind.health) * kind.pack_size() as u32 / 4;
        let is_unnerved =
            before.health() > nerve && before.health() - u32::from(health - left) <= nerve;
        if kind.is(Habit::Coward) && is_unnerved {
            self.afflict(Who::Mob(place), Condition::Fear, PANIC);
        }
    }

    /// Experience comes with the last of a pack, so that one that splits gives no more.
    fn perish(&mut self, place: Place, mob: &Mob, kind: &Monster) {
        let here = self.world.party.place;
        let is_beside = place.level == here.level && place.at.distance(here.at) == 1;
        if let Some(gasp) = kind.last_gasp.as_ref().filter(|_| is_beside) {
            self.emit_mob(place, MobEvent::Gasped(mob.kind.clone()));
            self.unleash(&Source::new(Who::Mob(place), 100, 100), gasp, gasp.aim, None);
        }
        self.drive_off(place);
        let mut spoils = mob.stolen.clone();
        if !mob.is_summoned {
            self.emit(Event::Earned(u32::from(kind.experience) * kind.pack_size() as u32));
            let dropped =
                kind.drops.iter().filter(|(_, chance)| self.dice().percent((*chance).into()));
            spoils.extend(dropped.map(|(item, _)| item.clone()));
        }
        // Spoils must neither weigh on a plate nor lie where no one can stand.
        let is_clear =
            self.world.can_enter(place) && !self.parts_at(place).any(|it| it.1.heeds_monsters());
        for item in spoils {
            self.emit(match is_clear {
                true => Event::Landed { item, at: place },
                false => Event::Took { item, from: None },
            });
        }
    }

    pub fn interrupt(&mut self, place: Place) {
        if self.world.monster(place).is_some_and(|mob| mob.windup.is_some()) {
            self.emit_mob(place, MobEvent::Staggered);
            self.emit(Event::Busy(Who::Mob(place), self.now() + 2));
        }
    }
}
