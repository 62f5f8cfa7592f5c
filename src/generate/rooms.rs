//! Rooms and halls.

use super::{
    draft::{Draft, Ground},
    recipe::{Shape, Style},
};
use crate::{
    grid::{Direction, Pos, Pose, Rect},
    map::{Entry, Map},
};

/// A hall against the edge of the level, with the stairs up in the middle of that wall.
pub fn entry_hall(draft: &mut Draft, has_stairs: bool) {
    let nodes = draft.lattice.nodes;
    let facing = draft.dice.one_of(Direction::ALL);
    let shape = draft.recipe.entry;
    let deep = if draft.dice.percent(50) && shape == Shape::Pillared { 2 } else { 3 };
    let (width, height) =
        if matches!(facing, Direction::North | Direction::South) { (3, deep) } else { (deep, 3) };
    let (width, height) = (width.min(nodes.width - 1), height.min(nodes.height - 1));
    let (last_x, last_y) = (nodes.width - width, nodes.height - height);
    let (x, y) = match facing {
        Direction::South => (draft.dice.between(0, last_x), 0),
        Direction::North => (draft.dice.between(0, last_x), last_y),
        Direction::East => (0, draft.dice.between(0, last_y)),
        Direction::West => (last_x, draft.dice.between(0, last_y)),
    };
    let block = Rect::new(x, y, width, height);
    carve(draft, block, if width.min(height) < 3 { Shape::Pillared } else { shape });
    let mut back = block.centre();
    while block.contains(back.step(facing.opposite())) {
        back = back.step(facing.opposite());
    }
    // With no stairs behind it, the party starts where it has the best view of a long hall.
    let steps_in = i32::from(!has_stairs && shape == Shape::Pillared && width.min(height) == 3);
    draft.start = Pose { at: draft.lattice.cell(back).stride(facing, steps_in), facing };
    draft.set_glyph(draft.start.at, Map::START);
    if has_stairs {
        draft.set_glyph(draft.start.at.step(facing.opposite()), Map::STAIRS_UP);
    }
}

/// Large halls go in first, while there is room, and smaller chambers fill in around them.
pub fn scatter(draft: &mut Draft) {
    let (nodes, style) = (draft.lattice.nodes, draft.style);
    let count = (nodes.width * nodes.height) as usize;
    let (tries, wanted) = match style {
        Style::Halls => (count, count / 11),
        Style::Maze | Style::Cave => (count / 4, count / 70),
    };
    for attempt in 0..tries {
        if draft.rooms.len() > wanted {
            break;
        }
        let (width, height) = match style {
            Style::Halls if attempt < tries / 16 => {
                draft.dice.one_of([(3, 3), (4, 3), (3, 4), (5, 3), (3, 5), (5, 2), (2, 5)])
            }
            Style::Halls => draft.dice.one_of([(2, 2), (2, 2), (3, 2), (2, 3), (3, 3)]),
            Style::Maze | Style::Cave => draft.dice.one_of([(2, 2), (2, 2), (3, 3)]),
        };
        let (x, y) = (
            draft.dice.between(0, nodes.width - width),
            draft.dice.between(0, nodes.height - height),
        );
        let block = Rect::new(x, y, width, height);
        if block.cells().all(|node| draft.is_rock_node(node)) {
            let shape = match width.min(height) {
                2 if width.max(height) == 2 => Shape::Plain,
                2 => draft.dice.one_of([Shape::Plain, Shape::Pillared]),
                _ => draft.dice.one_of([
                    Shape::Pillared,
                    Shape::Plain,
                    Shape::Piered,
                    Shape::Cross,
                    Shape::Ring,
                ]),
            };
            carve(draft, block, shape);
        }
    }
}

/// Pillars stand between the nodes, so they never bar a doorway.
fn carve(draft: &mut Draft, block: Rect, shape: Shape) {
    let room = draft.lattice.cells(block);
    let is_end = |at: Pos| {
        let across = at.x < room.x + 2 || at.x >= room.right() - 2;
        (across, at.y < room.y + 2 || at.y >= room.bottom() - 2)
    };
    for at in room.cells().filter(|&at| shape != Shape::Cross || is_end(at) != (true, true)) {
        draft.carve(at, Ground::Room);
    }
    for node in Rect::new(block.x + 1, block.y + 1, block.width - 1, block.height - 1).cells() {
        let at = draft.lattice.cell(node).shifted(-1, -1);
        match shape {
            Shape::Pillared => draft.put(at, "O", Entry::Pillar),
            Shape::Piered => draft.carve(at, Ground::Core),
            Shape::Plain | Shape::Cross | Shape::Ring => {}
        }
    }
    if shape == Shape::Ring {
        room.grown(-2).cells().for_each(|at| draft.carve(at, Ground::Core));
    }
    draft.rooms.push(room);
}
