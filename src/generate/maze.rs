//! Carving passages through a field of nodes: a backtracker on an explicit stack.
//!
//! Nearly all the time of a plain backtracker goes on branches that cannot be predicted. Here the
//! choice of way is one lookup, and only nodes that have another way left go on the stack.

use std::hint::select_unpredictable;

use crate::{
    grid::{Direction, Pos, Rect},
    random::Dice,
};

/// What each node holds. A carved one also has the way by which it was entered, in its top bits.
const TAKEN: u8 = 0;
const FREE: u8 = 1;
const ENTERED: u8 = 2;
const WAY_SHIFT: u8 = 6;
/// How many equally likely rolls decide a way.
const ROLLS: usize = 64;

/// How passages wind.
pub struct Winding {
    /// By the way before and a roll, the way on for each set of free ways, in two bits each. Those
    /// two are known early, so the lookup is done by the time that the set is.
    ways: [[u32; ROLLS]; 4],
    /// The chance in 256 that a passage breaks off, and an earlier one forks.
    forking: u8,
}

impl Winding {
    /// Turns at random, and goes on until it can go no further.
    pub const PLAIN: Self = Self::new(0, 0);

    /// Both chances are in a hundred: that it goes straight on where it can, and that it breaks off.
    pub const fn new(straightness: usize, forking: usize) -> Self {
        let mut ways = [[0; ROLLS]; 4];
        let mut index = 0;
        while index < 4 * 16 * ROLLS {
            let (before, free, roll) = (index / (16 * ROLLS), index / ROLLS % 16, index % ROLLS);
            let goes_straight = free >> before & 1 == 1 && roll < ROLLS * straightness / 100;
            let way = if goes_straight { before as u8 } else { nth_way(free as u8, roll) };
            ways[before][roll] |= (way as u32) << (2 * free);
            index += 1;
        }
        Self { ways, forking: (256 * forking / 100) as u8 }
    }
}

/// Counts round and round the ways in the set `free`.
const fn nth_way(free: u8, nth: usize) -> u8 {
    let (mut left, mut skips) =
        (free, if free == 0 { 0 } else { nth % free.count_ones() as usize });
    while skips > 0 {
        (left, skips) = (left & (left - 1), skips - 1);
    }
    left.trailing_zeros() as u8 % 4
}

pub struct Maze {
    bounds: Rect,
    /// Row by row, with a row of taken nodes above and below, and one such node after each row.
    nodes: Vec<u8>,
}

impl Maze {
    /// A field of nodes, none of them carved yet.
    pub fn new(width: i32, height: i32) -> Self {
        let mut maze = Self { bounds: Rect::new(0, 0, width, height), nodes: Vec::new() };
        let stride = maze.stride();
        maze.nodes = vec![TAKEN; stride * (height as usize + 2)];
        let rows = maze.nodes.chunks_exact_mut(stride).skip(1).take(height as usize);
        rows.for_each(|row| row[..stride - 1].fill(FREE));
        maze
    }

    fn stride(&self) -> usize {
        self.bounds.width as usize + 1
    }

    fn index(&self, node: Pos) -> usize {
        (node.y as usize + 1) * self.stride() + node.x as usize
    }

    /// Keeps passages out of a node.
    pub fn reserve(&mut self, node: Pos) {
        let index = self.index(node);
        self.nodes[index] = TAKEN;
    }

    /// The way back to the node that this one was carved from; `None` for the first of a tree.
    pub fn way_back(&self, node: Pos) -> Option<Direction> {
        let state = self.nodes[self.index(node)];
        (state & ENTERED != 0).then(|| Direction::ALL[usize::from(state >> WAY_SHIFT)].opposite())
    }

    /// Makes each patch of free nodes one tree.
    pub fn carve(mut self, winding: &Winding, dice: &mut Dice) -> Self {
        let (stride, mut next, mut forks) = (self.stride(), 0, vec![0; self.nodes.len()]);
        while let Some(skipped) = self.nodes[next..].iter().position(|&node| node == FREE) {
            next += skipped;
            grow(&mut self.nodes, stride, next, &mut forks, winding, dice);
        }
        self
    }
}

/// `forks` is room for the stack.
fn grow(
    nodes: &mut [u8],
    stride: usize,
    root: usize,
    forks: &mut [u32],
    winding: &Winding,
    dice: &mut Dice,
) {
    let (mut at, mut way, mut stacked) = (root, 0, 0);
    let mut rolls = dice.clone();
    nodes[root] = TAKEN;
    loop {
        let around = &nodes[at - stride..=at + stride];
        let [north, east, south, west] =
            [0, stride + 1, 2 * stride, stride - 1].map(|it| around[it] & FREE);
        let free = north | east << 1 | south << 2 | west << 3;
        if free == 0 {
            let Some(below) = usize::checked_sub(stacked, 1) else { break };
            (at, stacked) = (forks[below] as usize, below);
            continue;
        }
        forks[stacked] = at as u32;
        stacked += usize::from(free & (free - 1) != 0);
        let roll = rolls.bits();
        way = (winding.ways[way][roll as usize % ROLLS] >> (2 * free)) as usize % 4;
        let along = |upright, level| select_unpredictable(way & 1 == 0, upright, level);
        at = select_unpredictable(
            way & 2 == 0,
            along(at - stride, at + 1),
            along(at + stride, at - 1),
        );
        nodes[at] = ENTERED | (way as u8) << WAY_SHIFT;
        if ((roll >> 8) as u8) < winding.forking && stacked > 0 {
            let earlier = (((roll >> 32) * stacked as u64) >> 32) as usize;
            at = std::mem::replace(&mut forks[earlier], at as u32) as usize;
        }
    }
    *dice = rolls;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_free_node_leads_back_to_the_root_of_its_patch() {
        for (seed, winding) in
            (0..).zip([Winding::PLAIN, Winding::new(85, 0), Winding::new(30, 50)])
        {
            let (mut maze, wall) = (Maze::new(23, 9), Rect::new(7, 0, 1, 9));
            wall.cells().for_each(|node| maze.reserve(node));
            let maze = maze.carve(&winding, &mut Dice::new(seed, 0));
            for node in maze.bounds.cells().filter(|&node| !wall.contains(node)) {
                let way =
                    std::iter::successors(Some(node), |&at| Some(at.step(maze.way_back(at)?)));
                assert_eq!(way.take(300).last(), Some(Pos::new(if node.x < 7 { 0 } else { 8 }, 0)));
            }
        }
    }
}
