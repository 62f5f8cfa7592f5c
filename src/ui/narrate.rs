//! Events in words.

use super::style::{BLOOD, BRIGHT, FROST, GOLD, PLAIN, Provenance};
use crate::{
    game::{Ending, Event, Missile, Place, Switch, Travel, World},
    gfx::Rgb,
    map::{Entry, Trigger},
    rules::{Name, Rules},
};

/// Within this many steps a mechanism is "nearby", and a trap that fires by itself is heard.
const EARSHOT: i32 = 3;

fn title(item: &Name) -> &str {
    Rules::standard().item_title(item)
}

/// The lines for one command's events. `world` is as they left it.
pub fn narrate(events: &[Event], world: &World, provenance: Provenance) -> Vec<(String, Rgb)> {
    let narrator = Narrator { events, world, provenance };
    let mut lines: Vec<(String, Rgb)> = narrator.haul().into_iter().collect();
    let mut told = 0;
    for event in events {
        if let Some(line) = narrator.line(event).filter(|line| !lines.contains(line)) {
            lines.insert(told, line);
            told += 1;
        }
    }
    lines
}

struct Narrator<'a> {
    events: &'a [Event],
    world: &'a World,
    provenance: Provenance,
}

impl Narrator<'_> {
    /// All that was taken, as one sentence.
    fn haul(&self) -> Option<(String, Rgb)> {
        let taken = self.events.iter().filter_map(|event| match event {
            Event::Took { item, .. } => Some(format!("the {}", title(item))),
            _ => None,
        });
        let taken: Vec<String> = taken.collect();
        let list = match taken.split_last()? {
            (only, []) => only.clone(),
            (last, others) => format!("{} and {last}", others.join(", ")),
        };
        Some((format!("You take {list}."), GOLD))
    }

    fn line(&self, event: &Event) -> Option<(String, Rgb)> {
        let plain = |text: &str| Some((text.to_owned(), PLAIN));
        match event {
            Event::Moved { to, by: Travel::Stairs } => {
                let (depth, name) = (
                    self.provenance.depth(to.level),
                    self.provenance.level_name(self.world, to.level),
                );
                Some((format!("Depth {depth}: {name}."), BRIGHT))
            }
            Event::Moved { by: Travel::Teleport, .. } => {
                Some(("Cold light takes you elsewhere.".into(), FROST))
            }
            Event::Moved { by: Travel::Fall, .. } | Event::Ended(Ending::FellOut) => {
                Some(("You plunge into the dark!".into(), BLOOD))
            }
            Event::Bumped(place) => Some((self.obstacle(*place), PLAIN)),
            Event::Worked(switch) => self.worked(*switch).map(|text| (text, BRIGHT)),
            Event::Examined(switch) => Some((self.examined(*switch), PLAIN)),
            Event::Switched { switch, on } => self.switched(*switch, *on).map(|text| (text, PLAIN)),
            Event::TimerStarted { ticks, .. } => {
                Some((format!("Sand begins to run: {ticks} ticks."), FROST))
            }
            Event::TimerStopped(_) => Some(("The sand runs out.".into(), FROST)),
            Event::KeyTaken(key) => Some((format!("You find the {} key.", key.name), GOLD)),
            Event::KeySpent(key) => {
                Some((format!("The {} key turns in the lock.", key.name), GOLD))
            }
            Event::Released(item) => self.released(item).map(|text| (text, PLAIN)),
            Event::PileFell(_) => plain("Something clatters away below."),
            Event::MonsterGone { monster, fell, .. } => {
                let fate = if *fell { "drops out of sight" } else { "is driven off" };
                Some((format!("The {} {fate}.", Rules::standard().monster_title(monster)), BRIGHT))
            }
            Event::Flew { missile, to, .. } => self.flew(missile, *to),
            Event::Hurt(points) => Some((format!("You are hurt for {points}."), BLOOD)),
            Event::Refreshed => Some(("You drink, and your vigour returns.".into(), FROST)),
            Event::Ticked if self.events.len() == 1 => plain("You wait."),
            _ => None,
        }
    }

    fn whereabouts(&self, place: Place) -> String {
        let party = self.world.party();
        match party.place.at.distance(place.at) {
            _ if place.level != party.place.level => "Far off".into(),
            0 => "Right here".into(),
            _ if place == party.ahead() => "Before you".into(),
            ..=EARSHOT => "Nearby".into(),
            _ => format!("To the {}", party.place.at.bearing(place.at)),
        }
    }

    fn obstacle(&self, place: Place) -> String {
        if let Some(monster) = self.world.monster(place) {
            return format!("The {} bars the way.", Rules::standard().monster_title(monster));
        }
        let is_named = |entry: &&Entry| matches!(entry, Entry::Pillar | Entry::Chest { .. });
        match self.world.barrier(place).map(|part| part.entry) {
            Some(Entry::Door { .. }) => "The door is shut.".into(),
            Some(Entry::Gate { .. } | Entry::OpenGate) => "The gate is down.".into(),
            _ => {
                let thing = self.world.parts_at(place).map(|part| part.entry).find(is_named);
                format!("A {} is in the way.", thing.map_or("wall", Entry::noun))
            }
        }
    }

    fn worked(&self, switch: Switch) -> Option<String> {
        let text = match (self.world.part(switch).entry, self.world.is_on(switch)) {
            (Entry::Lever(_), true) => "You pull the lever down.",
            (Entry::Lever(_), false) => "You push the lever up.",
            (Entry::Button(Trigger { hidden: true, .. }), _) => {
                "A loose stone sinks into the wall."
            }
            (Entry::Button(_), _) => "You press the button.",
            (Entry::Plate(_) | Entry::HeldPlate(_), _) => "A plate sinks with a click.",
            (Entry::Shrine(_), _) => "The shrine accepts your offering.",
            (Entry::Spinner { .. }, _) => "The floor spins under you.",
            (Entry::Sconce { .. }, true) => "You light the sconce.",
            (Entry::Sconce { .. }, false) => "You smother the flame.",
            _ => return None,
        };
        Some(text.into())
    }

    fn examined(&self, switch: Switch) -> String {
        let (entry, on) = (self.world.part(switch).entry, self.world.is_on(switch));
        match (entry, entry.lock()) {
            (_, Some(key)) if !on => {
                format!("The {} is locked. It needs the {key} key.", entry.noun())
            }
            (Entry::Inscription { text, .. }, _) => format!("It reads: \"{text}\""),
            (Entry::Shrine(Trigger { wants: Some(item), .. }), _) if !on => {
                format!("The shrine wants the {}.", title(item))
            }
            (Entry::Shrine(_), _) => "The shrine is content.".into(),
            (Entry::Gate { .. } | Entry::OpenGate, _) => "The gate will not move by hand.".into(),
            (Entry::IllusoryWall, _) => "Your hand passes through the stone.".into(),
            (Entry::DartTrap(_), _) => "Dart points glint in the holes.".into(),
            (Entry::FireTrap(_), _) => "The spout is hot, and black with soot.".into(),
            (Entry::StairsUp { .. }, _) => "The way above is sealed.".into(),
            _ => format!("The {} is empty.", entry.noun()),
        }
    }

    fn switched(&self, switch: Switch, on: bool) -> Option<String> {
        let either = |when_on, when_off| if on { when_on } else { when_off };
        let happening = match self.world.part(switch).entry {
            Entry::Door { .. } => return Some("The door swings open.".into()),
            Entry::Chest { .. } => return Some("The chest creaks open.".into()),
            Entry::IllusoryWall => return Some("The wall is an illusion!".into()),
            Entry::Sconce { .. } if self.events.contains(&Event::Worked(switch)) => return None,
            Entry::Sconce { .. } => either("a flame leaps up", "a flame dies"),
            Entry::Gate { .. } | Entry::OpenGate => {
                either("a gate rattles up", "a gate crashes down")
            }
            Entry::SecretWall => either("a wall grinds open", "a wall grinds shut"),
            Entry::Pit { .. } => either("the floor drops open", "a pit slams shut"),
            Entry::Teleporter { .. } => either("a cold light wakes", "a cold light fades"),
            Entry::HeldPlate(_) if !on => "a plate rises",
            _ => return None,
        };
        Some(format!("{}, {happening}.", self.whereabouts(self.world.place_of(switch))))
    }

    fn released(&self, item: &Name) -> Option<String> {
        let has = |test: fn(&Event) -> bool| self.events.iter().any(test);
        let item = title(item);
        match (
            has(|it| matches!(it, Event::Flew { missile: Missile::Item(_), .. })),
            has(|it| matches!(it, Event::Landed { .. })),
        ) {
            (true, true) => Some(format!("You throw the {item}.")),
            (true, false) => Some(format!("You throw the {item}, and it is gone.")),
            (false, true) => Some(format!("You set down the {item}.")),
            (false, false) => None,
        }
    }

    fn flew(&self, missile: &Missile, to: Place) -> Option<(String, Rgb)> {
        let party = self.world.party().place;
        let (hit, miss) = match missile {
            Missile::Dart => ("A dart finds you!", "A dart whistles by."),
            Missile::Fire => ("Flame washes over you!", "Flame roars from a wall."),
            Missile::Item(_) => return None,
        };
        match party.at.distance(to.at) {
            0 => Some((hit.into(), BLOOD)),
            ..=EARSHOT => Some((miss.into(), PLAIN)),
            _ => None,
        }
    }
}
