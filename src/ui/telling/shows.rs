//! What each event looks like.

use std::time::Duration;

use crate::{
    game::{Event, HeroEvent, Missile, MobEvent, Place, Travel, Who, World},
    grid::Turn,
    map::Entry,
    ui::{
        motion::{Show, Timed},
        style::{BLOOD, BRIGHT, Line, MOSS, PLAIN},
    },
    view::Posture,
};

// In milliseconds.
const CELL_OF_FLIGHT: u64 = 55;
const BURST: u64 = 270;
const POSE: u64 = 220;
const STRIDE: u64 = 160;
const SLIDE: u64 = 260;
const DUST: u64 = 600;
const DEATH: u64 = 520;
const BOSS_DEATH: u64 = 1600;
const NUMBER: u64 = 750;
const JOLT: u64 = 170;
/// The missiles that give no light.
const DULL: [&str; 5] = ["arrow", "stone", "knife", "web", "shadow"];

#[derive(Default)]
pub struct Stage {
    pub shows: Vec<Timed>,
    /// From the command to what is now being shown.
    pub delay: Duration,
    numbers: i32,
    /// The harm that each hero has taken in this command.
    harm: [u32; 4],
}

impl Stage {
    fn add(&mut self, show: Show, milliseconds: u64) {
        self.shows.push(Timed {
            show,
            start: self.delay,
            length: Duration::from_millis(milliseconds),
        });
    }

    fn number(&mut self, who: Who, line: Line) {
        match who {
            Who::Hero(seat) => self.add(Show::Mark { seat, line }, NUMBER),
            Who::Mob(place) => {
                self.add(Show::Number { at: place.at, column: self.numbers, line }, NUMBER);
                self.numbers += 1;
            }
        }
    }

    /// `world` is as it was before the event, and `after` as the whole command left it.
    pub fn watch(&mut self, event: &Event, world: &World, after: &World) {
        let is_here = |place: &Place| place.level == after.party().place.level;
        match event {
            Event::Flew { missile, from, to } if is_here(from) => {
                let (picture, shines) = match missile {
                    Missile::Dart => ("missiles/arrow".into(), false),
                    Missile::Fire => ("missiles/fire".into(), true),
                    Missile::Item(item) => (world.rules().item_picture("items", item), false),
                    Missile::Shot(name) => (name.texture_in("missiles"), !DULL.contains(&&**name)),
                };
                let length = CELL_OF_FLIGHT * (1 + from.at.distance(to.at) as u64);
                self.add(Show::Flight { picture, from: from.at, to: to.at, shines }, length);
            }
            Event::Burst(name, place) if is_here(place) => {
                self.add(Show::Burst { picture: name.texture_in("bursts"), at: place.at }, BURST)
            }
            Event::Switched { switch, on } if is_here(&world.place_of(*switch)) => {
                let part = world.part(*switch);
                if matches!(part.entry, Entry::Door { .. } | Entry::Gate { .. } | Entry::OpenGate) {
                    self.add(Show::Leaf { at: part.at, rises: *on }, SLIDE);
                } else if *part.entry == Entry::SoftRock {
                    self.add(Show::Burst { picture: "bursts/smoke".into(), at: part.at }, DUST);
                }
            }
            Event::MonsterCame { at, by: Travel::Teleport, .. } if is_here(at) => self.puff(*at),
            Event::Blasted { broke_rock: true, .. } => self.add(Show::Jolt, JOLT),
            Event::Dodged(Who::Hero(seat)) if self.harm[*seat as usize] > 0 => {}
            Event::Dodged(who) => self.number(*who, ("miss".into(), PLAIN)),
            Event::Hero(seat, HeroEvent::Hurt(points, _)) => {
                self.harm[*seat as usize] += u32::from(*points);
                self.number(Who::Hero(*seat), (format!("-{}", self.harm[*seat as usize]), BLOOD));
                self.add(Show::Jolt, JOLT);
            }
            Event::Hero(seat, HeroEvent::Healed(points)) => {
                self.number(Who::Hero(*seat), (format!("+{points}"), MOSS))
            }
            Event::Mob(place, event) if is_here(place) => self.watch_mob(*place, event, world),
            _ => {}
        }
    }

    fn puff(&mut self, place: Place) {
        self.add(Show::Burst { picture: "bursts/smoke".into(), at: place.at }, BURST);
    }

    fn watch_mob(&mut self, place: Place, event: &MobEvent, world: &World) {
        let (Some(mob), at) = (world.monster(place), place.at) else { return };
        match *event {
            MobEvent::Moved { to, by: Travel::Step, .. } => {
                // It is in its new cell at once, so it cannot wait for its turn to be seen going there.
                let length = Duration::from_millis(STRIDE);
                self.shows.push(Timed {
                    show: Show::Stride { from: at, to: to.at },
                    start: Duration::ZERO,
                    length,
                });
            }
            MobEvent::Moved { to, .. } => {
                [place, to].into_iter().for_each(|place| self.puff(place))
            }
            MobEvent::Attacked(_) => self.add(Show::Pose { at, posture: Posture::Strike }, POSE),
            MobEvent::Healed { points, .. } => {
                self.number(Who::Mob(place), (format!("+{points}"), MOSS))
            }
            MobEvent::Hurt { member, points, .. } => {
                self.number(Who::Mob(place), (points.to_string(), BRIGHT));
                if mob.members.get(member).is_some_and(|&health| health <= points) {
                    let is_boss = world.kind_of(mob).is_boss();
                    self.add(
                        Show::Corpse {
                            picture: Posture::Death
                                .picture(world.rules().monster_picture(&mob.kind), Turn::Around),
                            at,
                        },
                        if is_boss { BOSS_DEATH } else { DEATH },
                    );
                    if is_boss {
                        self.add(Show::Burst { picture: "bursts/holy".into(), at }, BOSS_DEATH);
                    }
                } else {
                    self.add(Show::Pose { at, posture: Posture::Hurt }, POSE);
                }
            }
            _ => {}
        }
    }
}
