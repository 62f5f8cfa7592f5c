//! A cart on the track, and the party's escape in one.

use serde::{Deserialize, Serialize};

use crate::{
    random::Seed,
    track::{Column, Lane, SIGHT, Track},
};

/// What can be done with a cart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Drive {
    /// To this lane of the column that the cart is in.
    Steer(Lane),
    /// On into the next column.
    Roll,
}

/// A cart, with as much of its track as can be seen. It takes the same room however far it goes.
#[derive(Clone, Debug)]
pub struct Ride {
    lane: Lane,
    travelled: u64,
    /// How far it is from the start to daylight, if the track has an end.
    length: Option<u64>,
    /// The column behind the cart, its own, and those in sight.
    columns: [Column; SIGHT + 2],
    unseen: Track,
}

impl Ride {
    const FIRST_LANE: Lane = Lane::Left;

    pub fn endless(seed: Seed) -> Self {
        let (columns, unseen) = ([Column::Free; SIGHT + 2], Track::new(seed));
        Self { lane: Self::FIRST_LANE, travelled: 0, length: None, columns, unseen }
    }

    pub fn lane(&self) -> Lane {
        self.lane
    }

    pub fn travelled(&self) -> u64 {
        self.travelled
    }

    /// How many columns the cart has left behind it, from the first obstacle on.
    pub fn score(&self) -> u64 {
        self.travelled.saturating_sub(SIGHT as u64 + 1)
    }

    /// How many columns are left, if the track has an end.
    pub fn to_go(&self) -> Option<u64> {
        self.length.map(|length| length.saturating_sub(self.travelled))
    }

    /// The cart's own is 0. Those out of sight, or in daylight, are free.
    pub fn column(&self, ahead: i32) -> Column {
        let is_underground = self.to_go().is_none_or(|to_go| i64::from(ahead) < to_go as i64);
        let seen = usize::try_from(ahead + 1).ok().and_then(|index| self.columns.get(index));
        seen.copied().filter(|_| is_underground).unwrap_or(Column::Free)
    }

    pub fn has_crashed(&self) -> bool {
        self.column(0).blocks(self.lane)
    }

    pub fn drive(&mut self, drive: Drive) {
        match drive {
            Drive::Steer(lane) => self.lane = lane,
            Drive::Roll => {
                self.travelled += 1;
                self.columns[0] = self.unseen.next().unwrap_or(Column::Free);
                self.columns.rotate_left(1);
            }
        }
    }

    /// What a driver who never crashes does next.
    pub fn safe_drive(&self) -> Drive {
        if self.column(1).blocks(self.lane) { Drive::Steer(self.lane.other()) } else { Drive::Roll }
    }
}

/// The way out of the mountain with the prize.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Escape {
    seed: Seed,
    travelled: u16,
    lane: Lane,
    crashes: u16,
}

impl Escape {
    /// In columns, the empty ones at the start included.
    pub const LENGTH: u16 = 240;

    pub(super) const fn new(seed: Seed) -> Self {
        Self { seed, travelled: 0, lane: Ride::FIRST_LANE, crashes: 0 }
    }

    pub fn crashes(self) -> u16 {
        self.crashes
    }

    pub fn ride(self) -> Ride {
        let length = Some(Self::LENGTH.into());
        let mut ride = Ride { lane: self.lane, length, ..Ride::endless(self.seed) };
        (0..self.travelled).for_each(|_| ride.drive(Drive::Roll));
        ride
    }

    pub(super) fn drive(&mut self, drive: Drive) {
        match drive {
            Drive::Steer(lane) => self.lane = lane,
            Drive::Roll => self.travelled = self.travelled.saturating_add(1),
        }
    }

    /// The cart is thrown into the open lane, so that one slip is never several.
    pub(super) fn crash(&mut self) {
        (self.lane, self.crashes) = (self.lane.other(), self.crashes.saturating_add(1));
    }
}
