//! What each event sounds like, and where from.

use crate::{
    game::{Act, Ending, Event, HeroEvent, Mind, Missile, MobEvent, Place, Travel, World},
    map::Entry,
    sound::{self, Cue},
};

/// `world` is as it was before the event. The party hears it from where `after` has it.
pub fn of(event: &Event, world: &World, after: &World) -> Option<Cue> {
    let from = |place: Place, name: &str| {
        let (right, ahead) = after.party().pose().lane_and_row(place.at);
        let is_near = right.abs().max(ahead.abs()) <= Cue::CARRIES;
        (place.level == after.party().place.level && is_near).then(|| Cue {
            right,
            ahead,
            is_muffled: !after.is_in_plain_view(place),
            ..Cue::here(name)
        })
    };
    let name = match event {
        Event::Switched { switch, .. } => {
            return from(world.place_of(*switch), moving(world.part(*switch).entry)?);
        }
        Event::Worked(switch) => {
            return from(world.place_of(*switch), worked(world.part(*switch).entry)?);
        }
        Event::Burst(name, place) => return from(*place, &format!("burst/{name}")),
        Event::Blasted { centre, broke_rock: true, .. } => return from(*centre, "rockfall"),
        Event::Flew { missile, from: place, .. } => {
            return match missile {
                Missile::Dart => from(*place, "missile/dart"),
                Missile::Fire => from(*place, "missile/fire"),
                Missile::Item(_) => from(*place, "throw"),
                Missile::Shot(name) => from(*place, &format!("missile/{name}")),
            };
        }
        Event::Mob(place, event) => return from(*place, &of_mob(*place, event, world)?),
        Event::Landed { at, .. } => return from(*at, "drop"),
        Event::MonsterGone { from: place, fell: true } => return from(*place, "fall"),
        Event::Moved { by: Travel::Step, .. }
            if world.rules().theme(&world.level().map().theme).wet =>
        {
            "step_water"
        }
        Event::Moved { by, .. } => ["step", "teleport", "fall", "stairs"][*by as usize],
        Event::Boarded(_) => "burst/blast",
        Event::Bumped(_) | Event::Struggled => "bump",
        Event::Sealed(_) => "locked",
        Event::Examined(switch) if world.part(*switch).entry.lock().is_some() => "locked",
        Event::Ticked if !world.timers().is_empty() => "timer",
        Event::KeyTaken(_) => "key",
        Event::KeySpent(_) => "unlock",
        Event::Took { .. } => "take",
        Event::Refreshed => "drink",
        Event::Rested { .. } => "rest",
        Event::Supplied { torch: 1.., .. } => "torch",
        Event::Supplied { food: 1.., .. } => "eat",
        Event::Dodged(_) => "miss",
        Event::Ended(Ending::Finished) => "victory",
        Event::Ended(_) => "defeat",
        Event::Hero(_, HeroEvent::Acted(Act::Blow)) => "swing",
        Event::Hero(_, HeroEvent::Wore(..)) => "equip",
        Event::Hero(_, HeroEvent::Advanced(_)) => "level_up",
        Event::Hero(seat, HeroEvent::Hurt(points, _)) => {
            if *points >= world.company()?[*seat].health { "hero_down" } else { "hero_hurt" }
        }
        _ => return None,
    };
    Some(Cue::here(name))
}

fn moving(entry: &Entry) -> Option<&'static str> {
    Some(match entry {
        Entry::Door { .. } => "door",
        Entry::Gate { .. } | Entry::OpenGate => "gate",
        Entry::SecretWall => "stone_slide",
        Entry::Pit { .. } => "pit",
        Entry::Chest { .. } => "chest",
        Entry::Sconce { .. } => "torch",
        _ => return None,
    })
}

fn worked(entry: &Entry) -> Option<&'static str> {
    Some(match entry {
        Entry::Lever(_) => "lever",
        Entry::Button(_) => "button",
        Entry::Plate(_) | Entry::HeldPlate(_) => "plate",
        Entry::Shrine(_) => "burst/holy",
        Entry::Spinner { .. } => "stone_slide",
        _ => return None,
    })
}

fn of_mob(place: Place, event: &MobEvent, world: &World) -> Option<String> {
    let mob = world.monster(place)?;
    // One that borrows another's picture borrows its voice, and one with no voice is still heard hit.
    let voice = |what| format!("{}/{what}", world.rules().monster_picture(&mob.kind));
    let cry = |what| Some(voice(what)).filter(|it| sound::is_known(it)).unwrap_or("hit".into());
    Some(match *event {
        MobEvent::Moved { .. } => voice("step"),
        MobEvent::Minded(Mind::Hunting { .. }) if !matches!(mob.mind, Mind::Hunting { .. }) => {
            voice("call")
        }
        MobEvent::Attacked(_) => voice("attack"),
        MobEvent::Hurt { member, points, .. } if *mob.members.get(member)? <= points => {
            cry("death")
        }
        MobEvent::Hurt { points, .. } if points >= world.kind_of(mob).health / 4 => cry("hurt"),
        MobEvent::Hurt { .. } => "hit".into(),
        MobEvent::WoundUp { .. } => "windup".into(),
        MobEvent::Staggered => "stagger".into(),
        MobEvent::Guarded => "block".into(),
        MobEvent::Whiffed => "hit_heavy".into(),
        MobEvent::Stole(_) => "steal".into(),
        _ => return None,
    })
}
