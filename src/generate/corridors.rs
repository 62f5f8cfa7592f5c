//! Passages. After these passes there is exactly one way between any two rooms.

use petgraph::unionfind::UnionFind;

use super::{
    draft::{Draft, Ground},
    maze::{Maze, Winding},
    recipe::Style,
};
use crate::grid::{Direction, Grid, Pos};

fn open_gap(draft: &mut Draft, node: Pos, way: Direction) {
    draft.lattice.gap(node, way).into_iter().for_each(|at| draft.carve(at, Ground::Corridor));
}

fn dig(draft: &mut Draft, node: Pos, way: Direction) -> Pos {
    open_gap(draft, node, way);
    draft.carve(draft.lattice.cell(node.step(way)), Ground::Corridor);
    node.step(way)
}

/// Fills all the rock that is left with winding passages.
pub fn carve(draft: &mut Draft) {
    static STRAIGHT: Winding = Winding::new(85, 0);
    static TANGLED: Winding = Winding::new(30, 9);
    let nodes = draft.lattice.nodes;
    let mut maze = Maze::new(nodes.width, nodes.height);
    nodes.cells().filter(|&node| !draft.is_rock_node(node)).for_each(|node| maze.reserve(node));
    let maze =
        maze.carve(if draft.style == Style::Halls { &STRAIGHT } else { &TANGLED }, &mut draft.dice);
    nodes.cells().for_each(|node| {
        if draft.is_rock_node(node) {
            draft.carve(draft.lattice.cell(node), Ground::Corridor);
            maze.way_back(node).into_iter().for_each(|way| open_gap(draft, node, way));
        }
    });
}

/// Opens just enough walls to connect everything, and prefers the middle of a room's side.
pub fn join(draft: &mut Draft) {
    let (lattice, nodes) = (draft.lattice, draft.lattice.nodes);
    let index = |node: Pos| (node.y * nodes.width + node.x) as u32;
    let mut regions = UnionFind::new((nodes.width * nodes.height) as usize);
    let mut middles = Grid::filled(draft.ground.width(), draft.ground.height(), false);
    for room in &draft.rooms {
        let Pos { x, y } = room.centre();
        for (x, y) in [(x, room.y - 1), (x, room.bottom()), (room.x - 1, y), (room.right(), y)] {
            middles[Pos::new(x, y)] = true;
        }
    }
    let mut walls = Vec::new();
    for (node, way) in lattice.links().filter(|&(node, way)| {
        [node, node.step(way)].iter().all(|&it| draft.is_open(lattice.cell(it)))
    }) {
        match draft.is_open(lattice.gap(node, way)[0]) {
            true => _ = regions.union(index(node), index(node.step(way))),
            false => walls.push((node, way)),
        }
    }
    walls.retain(|&(node, way)| !regions.equiv(index(node), index(node.step(way))));
    draft.dice.shuffle(&mut walls);
    walls.sort_by_key(|&(node, way)| !middles[lattice.gap(node, way)[0]]);
    for (node, way) in walls {
        if regions.union(index(node), index(node.step(way))) {
            open_gap(draft, node, way);
        }
    }
}

/// Fills in every corridor that leads nowhere.
pub fn trim(draft: &mut Draft) {
    for node in draft.lattice.nodes.cells() {
        let mut at = draft.lattice.cell(node);
        while let Some(way) = draft.dead_end(at).filter(|_| draft.ground[at] == Ground::Corridor) {
            draft.carve(at, Ground::Rock);
            at = at.step(way);
        }
    }
}

/// Digs short, straight side passages: the closets where keys, levers and treasure will go.
pub fn closets(draft: &mut Draft) {
    let mut mouths: Vec<(Pos, Direction)> = draft
        .lattice
        .links()
        .flat_map(|(node, way)| [(node, way), (node.step(way), way.opposite())])
        .collect();
    mouths.retain(|&(node, way)| {
        draft.is_open(draft.lattice.cell(node)) && draft.is_rock_node(node.step(way))
    });
    draft.dice.shuffle(&mut mouths);
    for (node, way) in mouths {
        if draft.is_rock_node(node.step(way)) && draft.dice.percent(45) {
            let end = dig(draft, node, way);
            if draft.is_rock_node(end.step(way)) && draft.dice.percent(40) {
                dig(draft, end, way);
            }
        }
    }
}
