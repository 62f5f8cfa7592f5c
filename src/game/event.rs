//! Everything that can happen.

use super::{
    party::Key,
    place::{Place, Switch},
};
use crate::{grid::Direction, rules::Name};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Travel {
    Step,
    Teleport,
    Fall,
    Stairs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// The party took the last level's stairs down.
    Finished,
    /// The party dropped through a pit with no level under it.
    FellOut,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Missile {
    Dart,
    Fire,
    Item(Name),
}

#[derive(Clone, Debug, PartialEq, Eq)]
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
    Landed {
        item: Name,
        at: Place,
    },
    /// The pile here drops through the floor.
    PileFell(Place),
    MonsterGone {
        monster: Name,
        from: Place,
        fell: bool,
    },
    MonsterLanded {
        monster: Name,
        at: Place,
    },

    Hurt(u32),
    Refreshed,

    // The rest change nothing. They are for the log and the picture.
    Bumped(Place),
    /// The party worked this part by hand or by weight.
    Worked(Switch),
    /// The party tried or studied this part, and it stays as it is.
    Examined(Switch),
    Flew {
        missile: Missile,
        from: Place,
        to: Place,
    },
}
