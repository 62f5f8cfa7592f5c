//! Goes through the events with the world as it was before each, so that what is gone still has a name.

use std::time::Duration;

use super::{fight::Herald, shows::Stage, sounds, words::Narrator};
use crate::{
    game::{Event, HeroEvent, World},
    sound::Cue,
    stored::Provenance,
    ui::{
        motion::Timed,
        settings::Settings,
        style::{GOLD, Line},
    },
};

/// How long after the party's blows the monsters' are shown.
const REPLY: Duration = Duration::from_millis(220);

pub struct Telling {
    pub lines: Vec<Line>,
    pub cues: Vec<Cue>,
    pub shows: Vec<Timed>,
}

/// Leaves `world` the same as `after`.
pub fn tell(
    world: &mut World,
    after: &World,
    events: &[Event],
    provenance: &Provenance,
    settings: &Settings,
) -> Telling {
    let narrator = Narrator { events, world: after, provenance };
    let (mut herald, mut stage, mut cues) = (Herald::default(), Stage::default(), Vec::new());
    let level = |world: &World| world.company().map(|it| it.earned_level(world.rules()));
    let (mut has_struck, first_level) = (false, level(world));
    let was_guarded = world.boss().is_some_and(|boss| world.is_guarded(boss));
    let (had_boss, first_place) = (world.boss().is_some(), world.party().place);
    let is_rest = matches!(events.last(), Some(Event::Rested { .. }));
    let last_tick = events.iter().rposition(|event| *event == Event::Ticked).unwrap_or(0);
    for (index, event) in events.iter().enumerate() {
        has_struck |= matches!(event, Event::Hero(_, HeroEvent::Acted(_)));
        if has_struck && *event == Event::Ticked {
            stage.delay = REPLY;
        }
        herald.hear(event, narrator.line(event), world);
        // A rest is many ticks, of which only the last is seen and heard.
        if !is_rest || index >= last_tick {
            stage.watch(event, world, after);
            let cue = sounds::of(event, world, after).map(|cue| Cue { delay: stage.delay, ..cue });
            cues.extend(cue.filter(|cue| !cues.contains(cue)));
        }
        world.apply(event);
    }
    narrator.haul().into_iter().for_each(|line| herald.say(line));
    let exposed = after.boss().filter(|&boss| was_guarded && !after.is_guarded(boss));
    if let Some(boss) = exposed.and_then(|it| after.monster(it)) {
        herald.say((format!("The {}'s guard is down!", after.kind_of(boss).title), GOLD));
    }
    if had_boss && after.boss().is_none() && after.party().place.level == first_place.level {
        herald.say(("The bars across the stairs fall away!".into(), GOLD));
        cues.push(Cue { delay: REPLY, ..Cue::here("victory") });
    }
    if level(after) > first_level {
        herald.say((
            settings.keys.fill_in("A level is earned! Press {level up}, or click a portrait."),
            GOLD,
        ));
        cues.push(Cue::here("level_up"));
    }
    Telling { lines: herald.finish(), cues, shows: stage.shows }
}
