//! Breadth-first walks over a grid.

use super::{
    direction::Direction,
    position::{Pos, Rect},
    table::Grid,
};

const UNREACHED: u32 = u32::MAX;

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
        let mut distances = Grid::filled(bounds.width, bounds.height, UNREACHED);
        let within = |at: Pos| at.shifted(-bounds.x, -bounds.y);
        let mut order: Vec<Pos> = sources.into_iter().filter(|&at| bounds.contains(at)).collect();
        order.iter().for_each(|&source| distances[within(source)] = 0);
        let mut visited = 0;
        while let Some(&at) = order.get(visited) {
            visited += 1;
            let distance = distances[within(at)] + 1;
            for direction in Direction::ALL {
                let next = at.step(direction);
                if let Some(known @ &mut UNREACHED) = distances.get_mut(within(next))
                    && open(next)
                {
                    *known = distance;
                    order.push(next);
                }
            }
        }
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
        self.distances.get(within).copied().filter(|&distance| distance != UNREACHED)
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
