//! The working state of one command.

use crate::{
    game::{
        company::Company,
        event::{Event, MobEvent},
        mob::Mob,
        place::{Place, Switch},
        status::Tick,
        world::World,
    },
    map::{Entry, Level},
    random::Dice,
    rules::{Monster, Rules},
};

/// Applies each event as it is found, so that the next rule sees its result.
pub struct Resolver<'a> {
    /// The world's own levels and rules, borrowed apart so that they can be read while it changes.
    pub levels: &'a [Level],
    pub rules: &'a Rules,
    pub world: &'a mut World,
    pub events: &'a mut Vec<Event>,
    /// Made when they are first rolled, which the solver never does.
    dice: Option<Dice>,
}

/// `value` times `hundredths`, to the nearest whole number.
pub const fn percent(value: u32, hundredths: u32) -> u32 {
    (value.saturating_mul(hundredths).saturating_add(50)) / 100
}

/// Runs `rule` on a world.
pub fn resolve<T>(
    world: &mut World,
    events: &mut Vec<Event>,
    rule: impl FnOnce(&mut Resolver) -> T,
) -> T {
    let fabric = world.fabric.clone();
    rule(&mut Resolver { levels: &fabric.levels, rules: &fabric.rules, world, events, dice: None })
}

impl<'a> Resolver<'a> {
    pub fn emit(&mut self, event: Event) {
        self.world.apply(&event);
        self.events.push(event);
    }

    pub fn emit_mob(&mut self, place: Place, event: MobEvent) {
        self.emit(Event::Mob(place, event));
    }

    pub fn now(&self) -> Tick {
        self.world.clock
    }

    pub fn has_heroes(&self) -> bool {
        self.world.company.is_some()
    }

    /// Whether there are heroes, and they are still in the dungeon.
    pub fn is_in_play(&self) -> bool {
        self.has_heroes() && self.world.ending.is_none() && self.world.escape.is_none()
    }

    pub fn company(&self) -> &Company {
        self.world.company().expect("the rules of fighting run only in a world with heroes")
    }

    pub fn dice(&mut self) -> &mut Dice {
        let company = self.world.company();
        let (seed, stream) = company.map_or((0, 0), |it| (it.luck, !it.events));
        self.dice.get_or_insert_with(|| Dice::new(seed, stream))
    }

    /// The monsters of a cell, and the rules of their kind.
    pub fn mob(&self, place: Place) -> Option<(&Mob, &'a Monster)> {
        self.world.monster(place).map(|mob| (mob, self.rules.monster(&mob.kind)))
    }

    pub fn entry(&self, switch: Switch) -> &'a Entry {
        self.levels[switch.level].part(switch.part).entry
    }

    pub fn parts_at(&self, place: Place) -> impl Iterator<Item = (Switch, &'a Entry)> + use<'a> {
        let parts = self.levels[place.level].parts_at(place.at);
        parts.map(move |part| (place.switch(part.id), part.entry))
    }

    /// The parts of the cell ahead that are turned towards the party.
    pub fn parts_ahead(&self) -> impl Iterator<Item = (Switch, &'a Entry)> + use<'a> {
        let (place, pose) = (self.world.party.place, self.world.party.pose());
        let parts = self.levels[place.level].parts_facing(pose);
        parts.map(move |part| (place.switch(part.id), part.entry))
    }

    /// Where a cell's pit or teleporter leads, if it is open or awake: `Some(None)` is nowhere.
    pub fn outlet(&self, place: Place, kind: fn(&Entry) -> bool) -> Option<Option<Place>> {
        let (switch, _) =
            self.parts_at(place).find(|&(it, entry)| kind(entry) && self.world.is_on(it))?;
        Some(self.world.destination(place.level, self.world.part(switch)))
    }
}
