//! What the bot may look at, and the ways that it dares to walk.

use crate::{
    game::{Command, Game, Mind, Mob, Place, World},
    grid::{Direction, Flood, Pos, Turn, cone},
    map::Part,
};

/// The game, through the party's eyes.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub game: &'a Game,
    pub world: &'a World,
    pub here: Pos,
}

impl<'a> Sight<'a> {
    pub fn new(game: &'a Game) -> Self {
        Self { game, world: game.world(), here: game.world().party().place.at }
    }

    pub fn has_seen(self, at: Pos) -> bool {
        self.game.atlas().has_seen(self.world.here(at))
    }

    /// The parts of a cell that have shown themselves.
    pub fn parts(self, at: Pos) -> impl Iterator<Item = (Part<'a>, bool)> {
        let place = self.world.here(at);
        let parts = self.world.parts_at(place).filter(move |&part| self.game.knows(place, part));
        parts.map(move |part| (part, self.world.is_on(place.switch(part.id))))
    }

    /// The monsters that the party would see by turning round, nearest first.
    pub fn foes(self) -> Vec<(Place, &'a Mob)> {
        let near = self.world.monsters_within(cone::ROWS - 1);
        let shows = |&(place, mob): &(Place, &Mob)| match place.at.distance(self.here) {
            1 => true,
            _ => {
                mob.mind != Mind::Lurking
                    && self.has_seen(place.at)
                    && self.world.is_in_plain_view(place)
            }
        };
        let mut foes: Vec<_> = near.filter(shows).collect();
        foes.sort_by_key(|(place, _)| place.at.distance(self.here));
        foes
    }

    /// Whether a cell is known to be safe footing.
    pub fn is_safe(self, at: Pos) -> bool {
        self.has_seen(at) && self.world.is_safe_footing(self.world.here(at))
    }

    /// How far each safe cell is, round the monsters in sight and, if `is_wary`, round trap plates.
    /// It looks no farther than `radius`, so that a command costs the same on a level of any size.
    pub fn walks(self, radius: i32, is_wary: bool) -> Flood {
        let foes = self.foes();
        let is_trap = |at| self.parts(at).any(|(part, _)| part.entry.is_plate());
        Flood::new(
            self.world.level().bounds().overlap(self.here.surroundings(radius)),
            [self.here],
            |at| {
                self.is_safe(at)
                    && !foes.iter().any(|(foe, _)| foe.at == at)
                    && !(is_wary && is_trap(at))
            },
        )
    }

    /// The turn that brings the party nearer to facing `way`; `None` if it does already.
    pub fn turn(self, way: Direction) -> Option<Command> {
        match self.world.party().facing.turn_to(way) {
            Turn::Ahead => None,
            Turn::Left => Some(Command::TurnLeft),
            Turn::Right | Turn::Around => Some(Command::TurnRight),
        }
    }

    /// The next thing to do in order to get to `goal`.
    pub fn towards(self, walks: &Flood, goal: Pos) -> Option<Command> {
        Some(self.step_to(walks.way_back(goal).find(|&at| walks.distance(at) == Some(1))?))
    }

    /// The next thing to do in order to get to a neighbouring cell.
    pub fn step_to(self, next: Pos) -> Command {
        let fires_next_tick = next.neighbours().into_iter().any(|(_, wall)| {
            let every = self.parts(wall).find_map(|(part, _)| part.entry.trap()?.every);
            every.is_some_and(|it| {
                it.get() > 1 && (self.world.clock() + 1).is_multiple_of(it.get().into())
            })
        });
        self.turn(self.here.towards(next)).unwrap_or_else(|| {
            match self.world.barrier(self.world.here(next)) {
                Some(_) => Command::Use,
                None if fires_next_tick => Command::Wait,
                None => Command::Step(Turn::Ahead),
            }
        })
    }

    /// The next thing to do in order to use what lies `way` from `stand`.
    pub fn to_use(self, walks: &Flood, stand: Pos, way: Direction) -> Option<Command> {
        match stand == self.here {
            true => self.turn(way).or(Some(Command::Use)),
            false => self.towards(walks, stand),
        }
    }

    /// The nearest place to stand and face a part that passes `test`.
    pub fn nearest_face(
        self,
        walks: &Flood,
        test: impl Fn(Part, bool) -> bool,
    ) -> Option<(Pos, Direction)> {
        let mut faces = walks.order().iter().flat_map(|&at| Direction::ALL.map(|way| (at, way)));
        faces.find(|&(at, way)| {
            self.parts(at.step(way))
                .any(|(part, on)| part.entry.is_on(way.opposite()) && test(part, on))
        })
    }
}
