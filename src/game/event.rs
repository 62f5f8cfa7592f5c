//! Everything that can happen.

use serde::{Deserialize, Serialize};

use super::{
    company::Seat,
    mob::{Mind, Mob},
    party::Key,
    place::{Place, Switch},
    ride::Drive,
    status::Tick,
};
use crate::{
    grid::Direction,
    random::Seed,
    rules::{Condition, Element, Name, Slot},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Travel {
    Step,
    Teleport,
    Fall,
    Stairs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Ending {
    /// The party took the last level's stairs down, and made any escape that they led to.
    Finished,
    /// The party dropped through a pit with no level under it.
    FellOut,
    /// The last hero fell.
    Died,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Missile {
    /// From a trap.
    Dart,
    Fire,
    Item(Name),
    /// The missile of a power.
    Shot(Name),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Who {
    Hero(Seat),
    Mob(Place),
}

/// What a hero sets about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Act {
    Blow,
    Spell(Name),
    Item(Name),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HeroEvent {
    Hurt(u16, Element),
    Healed(u16),
    /// Health and energy as they now are, for a reason that needs no telling.
    Became {
        health: u16,
        energy: u16,
    },
    /// What is now in a slot. Other events move items to and from the pack.
    Wore(Slot, Option<Name>),
    Learned(Name),
    /// A level is taken, with this boon.
    Advanced(Name),
    /// Changes nothing.
    Acted(Act),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MobEvent {
    Moved {
        to: Place,
        by: Travel,
        steps_at: Tick,
    },
    Turned(Direction),
    Minded(Mind),
    /// A member that is left with no health dies.
    Hurt {
        member: usize,
        points: u16,
        element: Element,
    },
    Healed {
        member: usize,
        points: u16,
    },
    /// A member gives half its health to a new one.
    Split(usize),
    WoundUp {
        attack: usize,
        lands_at: Tick,
    },
    /// Its windup is broken off.
    Staggered,
    /// It makes an attack, which ends any windup.
    Attacked(usize),
    Summoned,
    /// An item goes from the party's pack to the monster.
    Stole(Name),

    // These change nothing.
    /// A heavy blow fell where the party no longer was.
    Whiffed,
    /// Its shield or its guard turned most of a blow.
    Guarded,
    /// The last of this kind in the cell has died, and lets loose its last gasp.
    Gasped(Name),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    Turned(Direction),
    Moved {
        to: Place,
        by: Travel,
    },
    Ticked,
    Ended(Ending),

    Switched {
        switch: Switch,
        on: bool,
    },
    TimerStarted {
        switch: Switch,
        ticks: u16,
    },
    TimerStopped(Switch),

    KeyTaken(Key),
    KeySpent(Key),
    /// An item joins the pack, from the pile at `from` or out of a heap of rubble.
    Took {
        item: Name,
        from: Option<Place>,
    },
    /// An item leaves the pack. A later event says where it went, if anywhere.
    Released(Name),
    /// An item that a hero wore returns to the pack.
    Stowed(Name),
    Landed {
        item: Name,
        at: Place,
    },
    /// The pile here drops through the floor.
    PileFell(Place),

    /// A cell's monsters are no more, or have dropped through its floor.
    MonsterGone {
        from: Place,
        fell: bool,
    },
    MonsterCame {
        mob: Box<Mob>,
        at: Place,
        by: Travel,
    },
    Mob(Place, MobEvent),
    Hero(Seat, HeroEvent),
    /// A condition lasts until this tick. One that is not in the future lifts it.
    Affected(Who, Condition, Tick),
    /// It cannot attack or cast again until this tick.
    Busy(Who, Tick),
    Swapped(Seat, Seat),
    Earned(u32),
    /// Ticks of food and of torchlight are gained, or lost if negative.
    Supplied {
        food: i32,
        torch: i32,
    },

    /// The escape begins, on the track of this seed.
    Boarded(Seed),
    Drove(Drive),
    /// The cart hits an obstacle, and is thrown into the other lane.
    Crashed,

    // What the party learns, beyond what it sees.
    /// All within this many cells of it.
    Charted(u8),
    Unveiled(Switch),
    Noted(Place, String),

    // The rest change nothing. They are for the log, the picture and the sound.
    Bumped(Place),
    /// The party tried to step, but is held.
    Struggled,
    /// The party worked this part by hand or by weight.
    Worked(Switch),
    /// The party tried or studied this part, and it stays as it is.
    Examined(Switch),
    /// The stairs down will not let the party pass while the boss in this cell lives.
    Sealed(Place),
    Flew {
        missile: Missile,
        from: Place,
        to: Place,
    },
    Burst(Name, Place),
    /// The events that follow say which rock it broke and whom it hurt.
    Blasted {
        centre: Place,
        broke_rock: bool,
        caught_party: bool,
    },
    /// A blow at this one missed.
    Dodged(Who),
    Refreshed,
    Rested {
        was_disturbed: bool,
    },
}
