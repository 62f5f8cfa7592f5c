//! A level from above.

use super::symbols::{self, SYMBOL_SIZE, Symbol};
use crate::{
    game::{Game, Mind, Place, World},
    gfx::{Image, Rgb},
    grid::{Direction, Pos, Rect, cone},
    map::{Entry, Footing, Part},
    rules::Condition,
};

pub const FLOOR: Rgb = [192, 168, 128];
pub const WALL: Rgb = [76, 64, 60];
const FLOOR_JOINT: Rgb = [168, 144, 104];
const TRAIL: Rgb = [30, 100, 210];

#[derive(Clone, Copy)]
pub struct Chart<'a> {
    pub world: &'a World,
    pub level: usize,
    /// What the party knows. Without it everything is shown, secrets too.
    pub game: Option<&'a Game>,
    /// The pixel at the top left of cell (0, 0).
    pub origin: Pos,
    /// Pixels a cell.
    pub cell: i32,
}

impl<'a> Chart<'a> {
    /// What the party knows of a level, with `focus` in the middle of a picture of this size.
    pub fn known(game: &'a Game, focus: Place, size: Rect, cell: i32) -> Self {
        let corner = |pixels: i32, cells: i32| (pixels - cell) / 2 - cells * cell;
        let origin = Pos::new(corner(size.width, focus.at.x), corner(size.height, focus.at.y));
        Self { world: game.world(), level: focus.level, game: Some(game), origin, cell }
    }

    pub fn square(self, at: Pos) -> Rect {
        Rect::new(
            self.origin.x + at.x * self.cell,
            self.origin.y + at.y * self.cell,
            self.cell,
            self.cell,
        )
    }

    pub fn cell_at(self, pixel: Pos) -> Pos {
        Pos::new(
            (pixel.x - self.origin.x).div_euclid(self.cell),
            (pixel.y - self.origin.y).div_euclid(self.cell),
        )
    }

    /// A secret is on the party's map only once it has been found.
    fn is_shown(self, place: Place, part: Part) -> bool {
        let (Some(game), switch) = (self.game, place.switch(part.id)) else { return true };
        let is_found = || self.world.is_on(switch) || game.atlas().is_unveiled(switch);
        game.knows(place, part) && (!part.entry.is_secret() || is_found())
    }

    /// Monsters move, so the party's map has only those that it can see or sense.
    fn shows_monster(self, place: Place) -> bool {
        let Some(mob) = self.world.monster(place) else { return false };
        let party = self.world.party().place;
        let is_in_view = || {
            mob.mind != Mind::Lurking
                && place.at.distance(party.at) < cone::ROWS
                && self.world.is_in_plain_view(place)
        };
        let is_sensed = || place.level == party.level && self.world.party_has(Condition::Sense);
        self.game.is_none() || is_in_view() || is_sensed()
    }

    /// Whether a cell shows as wall, and its sign; `None` if it has not been seen.
    pub fn reading(self, at: Pos) -> Option<(bool, Option<Symbol>)> {
        let (place, world) = (Place { level: self.level, at }, self.world);
        let has_monster = self.shows_monster(place);
        (has_monster || self.game.is_none_or(|game| game.atlas().has_seen(place))).then_some(())?;
        let is_wall = world.levels()[self.level].footing(at) == Footing::Wall
            || world.soft_rock(place).is_some()
            || world.parts_at(place).any(|part| {
                matches!(part.entry, Entry::SecretWall | Entry::IllusoryWall)
                    && !self.is_shown(place, part)
            });
        let mut shown = world.parts_at(place).filter(|&part| self.is_shown(place, part));
        let symbol = (has_monster.then_some(symbols::MONSTER))
            .or_else(|| {
                shown.find_map(|part| Symbol::of(part.entry, world.is_on(place.switch(part.id))))
            })
            .or_else(|| (!is_wall && !world.pile(place).is_empty()).then_some(symbols::ITEM));
        Some((is_wall, symbol))
    }

    /// The cells that fall on `image`. Those not yet seen are left as they are.
    pub fn draw(self, image: &mut Image) {
        let bounds = image.bounds();
        let (first, last) =
            (self.cell_at(Pos::default()), self.cell_at(Pos::new(bounds.width, bounds.height)));
        let on_image = Rect::new(first.x, first.y, last.x - first.x + 1, last.y - first.y + 1);
        let margin = i32::from(self.game.is_some());
        let [floor, wall, joint] = [FLOOR, WALL, FLOOR_JOINT].map(|colour| image.ink(colour));
        for at in self.world.levels()[self.level].bounds().grown(margin).overlap(on_image).cells() {
            let Some((is_wall, symbol)) = self.reading(at) else { continue };
            let square = self.square(at);
            let has_joints = !is_wall && self.cell >= SYMBOL_SIZE;
            image.fill(
                square,
                if is_wall {
                    wall
                } else if has_joints {
                    joint
                } else {
                    floor
                },
            );
            if has_joints {
                image.fill(
                    Rect { width: square.width - 1, height: square.height - 1, ..square },
                    floor,
                );
            }
            // Where a sign is only a dot of colour, most of those on walls would be noise.
            let is_clear =
                |it: &Symbol| !is_wall || self.cell >= SYMBOL_SIZE || *it == symbols::SOFT_ROCK;
            if let Some(symbol) = symbol.filter(is_clear) {
                draw_symbol(image, square, symbol, Direction::North);
            }
        }
        for at in on_image.cells().filter(|_| self.game.is_some()) {
            if self
                .game
                .and_then(|game| game.atlas().note(Place { level: self.level, at }))
                .is_some()
            {
                image.fill(self.square(at), [250, 230, 110]);
                draw_symbol(image, self.square(at), symbols::NOTE, Direction::North);
            }
        }
    }

    /// The party if it is on this level, and a hint's trail from it.
    pub fn draw_party(self, image: &mut Image, trail: &[Pos]) {
        let party = self.world.party();
        if party.place.level == self.level {
            trail.iter().for_each(|&at| image.fill(self.square(at).grown(-self.cell / 3), TRAIL));
            trail.last().into_iter().for_each(|&goal| image.outline(self.square(goal), TRAIL));
            // The party is never too small to show its facing.
            let square = self.square(party.place.at);
            let arrow = square.grown(
                (SYMBOL_SIZE - self.cell).max(0).div_euclid(2) + i32::from(self.cell < SYMBOL_SIZE),
            );
            image.fill(square, FLOOR);
            draw_symbol(image, arrow, symbols::PARTY, party.facing);
        }
    }
}

/// A sign as large as fits in `square`, with its top towards `up`. Where none fits, just its
/// colour.
pub fn draw_symbol(image: &mut Image, square: Rect, symbol: Symbol, up: Direction) {
    let (scale, colour, last) =
        (square.width / SYMBOL_SIZE, image.ink(symbol.colour), SYMBOL_SIZE - 1);
    if scale == 0 {
        return image.fill(square.grown(-square.width / 4), colour);
    }
    let corner = square.grown(-(square.width % SYMBOL_SIZE) / 2).corner();
    for Pos { x, y } in
        Rect::new(0, 0, SYMBOL_SIZE, SYMBOL_SIZE).cells().filter(|at| symbol.covers(at.x, at.y))
    {
        let (x, y) = [(x, y), (last - y, x), (last - x, last - y), (y, last - x)][up as usize];
        image.fill(Rect::new(corner.x + x * scale, corner.y + y * scale, scale, scale), colour);
    }
}
