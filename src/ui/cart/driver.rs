//! From keys, clicks and the passing of time to what the cart does.

use std::time::Duration;

use crate::{
    game::{Drive, Ride},
    track::Lane,
    ui::{
        bindings::{Action, Bindings},
        input::{Input, Key},
    },
    view::TUNNEL_VIEW,
};

/// In columns a second. The cart gains speed evenly over the first so many columns.
const FIRST_SPEED: f32 = 3.0;
const TOP_SPEED: f32 = 6.5;
const RUN_UP: u64 = 300;
/// Seconds from a standstill to the speed that is due.
const PICK_UP: f32 = 1.2;
/// The cart goes no further than this in one frame, so that a stalled machine causes no crash.
const LONGEST_FRAME: Duration = Duration::from_millis(50);
/// This far through its column, the prow has cleared an obstacle.
const CLEARED: f32 = 0.25;

/// What a key or a click asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Steer(Lane),
    Onward,
    Stop,
}

impl Order {
    pub fn of(input: Input, keys: &Bindings) -> Option<Self> {
        Some(match input {
            Input::Press(Key::Escape) => Self::Stop,
            Input::Press(key) => match keys.action(key)? {
                Action::StepLeft | Action::TurnLeft => Self::Steer(Lane::Left),
                Action::StepRight | Action::TurnRight => Self::Steer(Lane::Right),
                Action::Forward | Action::Wait | Action::Use => Self::Onward,
                _ => return None,
            },
            Input::Click(at, _) if at.y >= TUNNEL_VIEW.bottom() => Self::Stop,
            Input::Click(at, _) if at.x < TUNNEL_VIEW.centre().x => Self::Steer(Lane::Left),
            Input::Click(..) => Self::Steer(Lane::Right),
            _ => return None,
        })
    }
}

/// In columns a second.
pub fn speed(ride: &Ride) -> f32 {
    FIRST_SPEED + (TOP_SPEED - FIRST_SPEED) * ride.travelled().min(RUN_UP) as f32 / RUN_UP as f32
}

#[derive(Default)]
pub struct Driver {
    /// The cart moves a column for each order, and not with time.
    pub is_relaxed: bool,
    /// How far through its column the cart is.
    pub(super) progress: f32,
    /// The share of its due speed that the cart has.
    pub(super) throttle: f32,
    /// A swerve that was asked for a little early, and waits for the free column.
    pub(super) held: Option<Lane>,
}

impl Driver {
    /// What is to be done now, as far as the first crash.
    pub fn obey(&mut self, order: Order, ride: &Ride) -> Vec<Drive> {
        let lane = if let Order::Steer(lane) = order { lane } else { ride.lane() };
        let swerve = (lane != ride.lane()).then_some(Drive::Steer(lane));
        match order {
            Order::Stop => {
                self.stall();
                Vec::new()
            }
            _ if self.is_relaxed => swerve.into_iter().chain([Drive::Roll]).collect(),
            Order::Onward => Vec::new(),
            Order::Steer(_) => {
                let is_early = ride.column(0).blocks(lane) && !ride.column(1).blocks(lane);
                self.held = (is_early && self.progress >= CLEARED).then_some(lane);
                swerve.filter(|_| self.held.is_none()).into_iter().collect()
            }
        }
    }

    /// What falls due in this time. Past the end of the track, the cart only coasts.
    pub fn advance(&mut self, elapsed: Duration, ride: &Ride) -> Vec<Drive> {
        let has_arrived = ride.to_go() == Some(0);
        if self.is_relaxed && !has_arrived {
            return Vec::new();
        }
        let seconds = elapsed.min(LONGEST_FRAME).as_secs_f32();
        self.throttle = (self.throttle + seconds / PICK_UP).min(1.0);
        self.progress += seconds * self.throttle * speed(ride);
        if self.progress < 1.0 || has_arrived {
            return Vec::new();
        }
        self.progress -= 1.0;
        [Drive::Roll].into_iter().chain(self.held.take().map(Drive::Steer)).collect()
    }

    /// The cart must gather speed again.
    pub fn stall(&mut self) {
        self.throttle = 0.0;
    }
}
