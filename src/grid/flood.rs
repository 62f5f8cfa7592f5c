//! Breadth-first walks over a grid.

use std::hint::select_unpredictable;

use super::{
    direction::Direction,
    position::{Pos, Rect},
    sieve::Sieve,
    table::Grid,
};

/// In place of a distance: a cell that the walk never came to, and one that it could not enter.
const UNMET: u32 = u32::MAX;
const SHUT: u32 = UNMET - 1;
/// In cells, so that the list seldom has to grow.
const SPARE_ROOM: usize = 128;

/// How far every cell that can be walked to lies from the nearest source.
pub struct Flood {
    corner: Pos,
    distances: Grid<u32>,
    order: Vec<Pos>,
}

impl Flood {
    /// Spreads from `sources` through the `open` cells of `bounds`.
    pub fn new(
        bounds: Rect,
        sources: impl IntoIterator<Item = Pos>,
        open: impl Fn(Pos) -> bool,
    ) -> Self {
        let mut distances = Grid::filled(bounds.width, bounds.height, UNMET);
        let within = |at: Pos| at.shifted(-bounds.x, -bounds.y);
        let mut order: Vec<Pos> = sources.into_iter().filter(|&at| bounds.contains(at)).collect();
        order.iter().for_each(|&source| distances[within(source)] = 0);
        let (mut ring, mut distance) = (0..order.len(), 0);
        while !ring.is_empty() {
            // Past its end, the list has room for the next ring and for every neighbour of this one.
            let (first, most) = (ring.end, 4 * ring.len());
            if order.len() < first + 2 * most {
                order.resize(first + 2 * most + SPARE_ROOM, Pos::default());
            }
            let (reached, room) = order.split_at_mut(first);
            let (next_ring, neighbours) = room.split_at_mut(most);
            let mut unmet = Sieve::new(neighbours);
            for at in &reached[ring] {
                for next in Direction::ALL.map(|way| at.step(way)) {
                    if let Some(known) = distances.get_mut(within(next)) {
                        unmet.offer(next, *known == UNMET);
                        *known = SHUT.min(*known);
                    }
                }
            }
            distance += 1;
            let (count, mut entered) = (unmet.kept, Sieve::new(next_ring));
            for &at in &neighbours[..count] {
                let is_open = open(at);
                distances[within(at)] = select_unpredictable(is_open, distance, SHUT);
                entered.offer(at, is_open);
            }
            ring = first..first + entered.kept;
        }
        order.truncate(ring.end);
        Self { corner: bounds.corner(), distances, order }
    }

    /// Spreads from `centre` through the `open` cells of a disc: 5 cells for a radius of 1, and 21
    /// for 2.
    pub fn round(centre: Pos, radius: i32, open: impl Fn(Pos) -> bool) -> Self {
        Self::new(centre.surroundings(radius), [centre], |at| {
            let (dx, dy) = (at.x - centre.x, at.y - centre.y);
            dx * dx + dy * dy <= radius * radius + radius / 2 && open(at)
        })
    }

    pub fn distance(&self, at: Pos) -> Option<u32> {
        let within = at.shifted(-self.corner.x, -self.corner.y);
        self.distances.get(within).copied().filter(|&distance| distance < SHUT)
    }

    /// Every cell reached, nearest first.
    pub fn order(&self) -> &[Pos] {
        &self.order
    }

    /// The neighbour that is one step nearer a source.
    pub fn back(&self, at: Pos) -> Option<Pos> {
        let nearer = self.distance(at)?.checked_sub(1)?;
        Direction::ALL
            .into_iter()
            .map(|way| at.step(way))
            .find(|&next| self.distance(next) == Some(nearer))
    }

    /// A shortest walk from `at` to a source, both included.
    pub fn way_back(&self, at: Pos) -> impl Iterator<Item = Pos> {
        std::iter::successors(Some(at), |&at| self.back(at))
    }
}
