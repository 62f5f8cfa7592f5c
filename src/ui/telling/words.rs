//! What the party and the mechanisms do, in words.

use crate::{
    game::{Act, Ending, Event, HeroEvent, Missile, Place, Switch, Travel, World},
    map::{Entry, Trigger},
    rules::Name,
    stored::Provenance,
    ui::style::{BLOOD, BRIGHT, FROST, GOLD, Line, PLAIN, listed},
};

/// Within this many steps a mechanism is "nearby", and a trap that fires by itself is heard.
const EARSHOT: i32 = 3;

pub struct Narrator<'a> {
    /// Of one command.
    pub events: &'a [Event],
    /// As they left it.
    pub world: &'a World,
    pub provenance: &'a Provenance,
}

impl Narrator<'_> {
    fn title(&self, item: &Name) -> &str {
        &self.world.rules().item(item).title
    }

    /// All that was taken, as one sentence.
    pub fn haul(&self) -> Option<Line> {
        let taken = self.events.iter().filter_map(|event| match event {
            Event::Took { item, .. } => Some(format!("the {}", self.title(item))),
            _ => None,
        });
        let taken: Vec<String> = taken.collect();
        (!taken.is_empty()).then(|| (format!("You take {}.", listed(&taken)), GOLD))
    }

    pub fn line(&self, event: &Event) -> Option<Line> {
        let plain = |text: &str| Some((text.to_owned(), PLAIN));
        match event {
            Event::Moved { to, by: Travel::Stairs } => {
                Some((self.provenance.heading(self.world, to.level) + ".", BRIGHT))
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
            Event::Flew { missile, to, .. } => self.flew(missile, *to),
            Event::Blasted { broke_rock, caught_party, .. } => match (broke_rock, caught_party) {
                (true, true) => Some(("The rock bursts, and you stand too near!".into(), BLOOD)),
                (true, false) => Some(("The soft rock bursts into rubble.".into(), BRIGHT)),
                (false, true) => Some(("You are caught in the blast!".into(), BLOOD)),
                (false, false) => None,
            },
            Event::Refreshed => Some(("The water heals every wound.".into(), FROST)),
            Event::Struggled => Some(("You are held fast!".into(), BLOOD)),
            Event::Sealed(boss) => {
                let title = &self.world.kind_of(self.world.monster(*boss)?).title;
                Some((format!("The stairs are barred while the {title} lives."), BLOOD))
            }
            Event::Rested { was_disturbed: true } => Some(("Something wakes you!".into(), BLOOD)),
            Event::Rested { was_disturbed: false } => Some(("You rest, and eat.".into(), FROST)),
            Event::Supplied { torch: 1.., .. } => plain("You light a fresh torch."),
            Event::Charted(_) => Some(("The way takes shape on your map.".into(), FROST)),
            Event::Unveiled(_) => Some(("A secret is marked on your map.".into(), FROST)),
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
        if let Some(mob) = self.world.monster(place) {
            return format!("The {} bars the way.", self.world.kind_of(mob).title);
        }
        let is_named = |entry: &&Entry| matches!(entry, Entry::Pillar | Entry::Chest { .. });
        match self.world.barrier(place).map(|part| part.entry) {
            Some(Entry::Door { .. }) => "The door is shut.".into(),
            Some(Entry::Gate { .. } | Entry::OpenGate) => "The gate is down.".into(),
            Some(Entry::SoftRock) => "Soft rock is in the way. A blast would clear it.".into(),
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
                format!("The shrine wants the {}.", self.title(item))
            }
            (Entry::Door { .. }, _) => "Something is in the doorway.".into(),
            (Entry::Shrine(_), _) => "The shrine is content.".into(),
            (Entry::Gate { .. } | Entry::OpenGate, _) => "The gate will not move by hand.".into(),
            (Entry::IllusoryWall, _) => "Your hand passes through the stone.".into(),
            (Entry::SoftRock, _) => "It is soft and cracked. Stand well back, and blast it.".into(),
            (Entry::Pit { .. }, _) => "A pit gapes. One more step drops you in.".into(),
            (Entry::DartTrap(_), _) => "Dart points glint in the holes.".into(),
            (Entry::FireTrap(_), _) => "The spout is hot, and black with soot.".into(),
            (Entry::StairsUp { .. }, _) => "The way above is sealed.".into(),
            _ => format!("The {} is empty.", entry.noun()),
        }
    }

    fn switched(&self, switch: Switch, on: bool) -> Option<String> {
        let either = |when_on, when_off| if on { when_on } else { when_off };
        let is_ahead = self.world.place_of(switch) == self.world.party().ahead();
        let happening = match self.world.part(switch).entry {
            Entry::Door { .. } if is_ahead => {
                return Some(either("The door slides open.", "The door slides shut.").into());
            }
            Entry::Door { .. } => "a door slides open",
            Entry::Chest { .. } => return Some("The chest creaks open.".into()),
            Entry::IllusoryWall => return Some("The wall is an illusion!".into()),
            Entry::Sconce { .. } if is_ahead && self.events.contains(&Event::Worked(switch)) => {
                return None;
            }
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
        let item = self.title(item);
        if has(|it| {
            *it == Event::Ticked || matches!(it, Event::Hero(_, HeroEvent::Acted(Act::Item(_))))
        }) {
            return None;
        }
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

    fn flew(&self, missile: &Missile, to: Place) -> Option<Line> {
        let party = self.world.party().place;
        let (hit, miss) = match missile {
            Missile::Dart => ("A dart finds you!", "A dart whistles by."),
            Missile::Fire => ("Flame washes over you!", "Flame roars from a wall."),
            Missile::Item(_) | Missile::Shot(_) => return None,
        };
        match party.at.distance(to.at) {
            0 => Some((hit.into(), BLOOD)),
            ..=EARSHOT => Some((miss.into(), PLAIN)),
            _ => None,
        }
    }
}
