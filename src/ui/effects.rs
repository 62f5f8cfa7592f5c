//! What lingers in the picture for a moment after a command. None of it delays the next one.

use std::time::Duration;

use crate::{
    game::{Command, Event, Missile},
    grid::Pos,
    view::Airborne,
};

const BUTTON_PRESS: Duration = Duration::from_millis(110);
const HURT_FLASH: Duration = Duration::from_millis(220);
/// How long a missile shows in each cell that it crosses.
const CELL_OF_FLIGHT: Duration = Duration::from_millis(70);
/// How long it hangs in the last of them, so that a flight of one cell can be seen.
const END_OF_FLIGHT: i32 = 2;

#[derive(Default)]
pub struct Effects {
    age: Duration,
    command: Option<Command>,
    is_hurt: bool,
    flights: Vec<(Missile, Pos, Pos)>,
}

impl Effects {
    pub fn begin(&mut self, command: &Command, events: &[Event]) {
        let flights = events.iter().filter_map(|event| match event {
            Event::Flew { missile, from, to } => Some((missile.clone(), from.at, to.at)),
            _ => None,
        });
        let is_hurt = events.iter().any(|event| matches!(event, Event::Hurt(_)));
        *self = Self {
            age: Duration::ZERO,
            command: Some(command.clone()),
            is_hurt,
            flights: flights.collect(),
        };
    }

    /// Returns whether the picture changes.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        let before = (self.pressed().is_some(), self.is_hurt(), self.airborne());
        self.age = self.age.saturating_add(elapsed);
        before != (self.pressed().is_some(), self.is_hurt(), self.airborne())
    }

    pub fn pressed(&self) -> Option<&Command> {
        self.command.as_ref().filter(|_| self.age < BUTTON_PRESS)
    }

    pub fn is_hurt(&self) -> bool {
        self.is_hurt && self.age < HURT_FLASH
    }

    pub fn airborne(&self) -> Vec<Airborne> {
        let flown = 1 + self.age.div_duration_f32(CELL_OF_FLIGHT).min(1000.0) as i32;
        let in_flight = |(missile, from, to): &(Missile, Pos, Pos)| {
            let (length, linger) = (
                from.distance(*to),
                if let Missile::Item(_) = missile { 0 } else { END_OF_FLIGHT },
            );
            (flown <= length + linger).then(|| Airborne {
                missile: missile.clone(),
                at: from.stride(from.towards(*to), flown.min(length)),
            })
        };
        self.flights.iter().filter_map(in_flight).collect()
    }
}
