//! The cells that passages run between: every second one, each way.

use crate::grid::{Direction, Pos, Rect};

/// A grid with an even side has one cell to spare. It goes into the first gap between nodes, which
/// is then two cells long, so the level still fills the grid to its edges.
#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    pub nodes: Rect,
    spare: Pos,
}

impl Lattice {
    pub fn new(width: i32, height: i32) -> Self {
        let nodes = Rect::new(0, 0, (width - 1) / 2, (height - 1) / 2);
        Self { nodes, spare: Pos::new(1 - width % 2, 1 - height % 2) }
    }

    #[inline]
    pub fn cell(self, node: Pos) -> Pos {
        Pos::new(
            1 + 2 * node.x + node.x.min(self.spare.x),
            1 + 2 * node.y + node.y.min(self.spare.y),
        )
    }

    /// The cells of a block of nodes and all between them.
    pub fn cells(self, block: Rect) -> Rect {
        let (first, last) =
            (self.cell(block.corner()), self.cell(Pos::new(block.right() - 1, block.bottom() - 1)));
        Rect::new(first.x, first.y, last.x - first.x + 1, last.y - first.y + 1)
    }

    /// The nodes that are all two cells apart, where a drawn room fits.
    pub fn regular(self) -> Rect {
        Rect::new(
            self.spare.x,
            self.spare.y,
            self.nodes.width - self.spare.x,
            self.nodes.height - self.spare.y,
        )
    }

    /// The one or two cells between a node and the next.
    #[inline]
    pub fn gap(self, node: Pos, way: Direction) -> [Pos; 2] {
        [self.cell(node).step(way), self.cell(node.step(way)).step(way.opposite())]
    }

    /// Every pair of neighbouring nodes, once.
    pub fn links(self) -> impl Iterator<Item = (Pos, Direction)> {
        let both =
            self.nodes.cells().flat_map(|node| [(node, Direction::East), (node, Direction::South)]);
        both.filter(move |(node, way)| self.nodes.contains(node.step(*way)))
    }
}
