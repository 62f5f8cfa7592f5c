//! The last stairs, and the ride out that they lead to.

use super::resolver::{Resolver, percent};
use crate::{
    game::{
        command::{Command, Refusal},
        company::Seat,
        event::{Ending, Event, HeroEvent},
        ride::{Drive, Escape},
    },
    random::Seed,
    rules::Element,
};

/// In hundredths of full health, on normal difficulty.
const CRASH_HARM: u32 = 10;

impl Resolver<'_> {
    /// Heroes who carry a quest item have still to get it out. Anyone else is done.
    pub fn leave_dungeon(&mut self) {
        if self.has_heroes() && self.world.has_prize() {
            let seed = self.dice().below(Seed::MAX as usize) as Seed;
            self.emit(Event::Boarded(seed));
        } else {
            self.emit(Event::Ended(Ending::Finished));
        }
    }

    pub fn perform_aboard(&mut self, command: &Command) -> Result<(), Refusal> {
        let &Command::Drive(drive) = command else { return Err(Refusal::Aboard) };
        let mut ride = self.world.escape().map(Escape::ride).ok_or(Refusal::NoCart)?;
        if drive == Drive::Steer(ride.lane()) {
            return Err(Refusal::NotNeeded);
        }
        ride.drive(drive);
        self.emit(Event::Drove(drive));
        if ride.has_crashed() {
            self.emit(Event::Crashed);
            Seat::ALL.into_iter().for_each(|seat| self.bruise(seat));
        }
        if ride.to_go() == Some(0) {
            self.emit(Event::Ended(Ending::Finished));
        }
        Ok(())
    }

    /// It never takes a hero's last point.
    fn bruise(&mut self, seat: Seat) {
        let (company, hero) = (self.company(), &self.company()[seat]);
        let share = percent(CRASH_HARM, company.difficulty.harm());
        let harm = percent(hero.totals(self.rules).full_health().into(), share).max(1);
        let points = hero.health.saturating_sub(1).min(harm as u16);
        if points > 0 {
            self.emit(Event::Hero(seat, HeroEvent::Hurt(points, Element::Blunt)));
        }
    }
}
