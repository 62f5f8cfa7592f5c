//! What makes a level look lived in: doors, torches, debris and a word of welcome.

use super::{
    draft::{Draft, Ground, WallFace},
    recipe::Style,
};
use crate::{
    grid::{Direction, Pos, Pose, Rect, Turn},
    map::{Entry, Map},
};

const DOORS_PERCENT: u32 = 55;
const CAVE_DOORS_PERCENT: u32 = 10;
const ALCOVE_ROWS_PERCENT: u32 = 60;
/// One corridor cell in this many has a torch, and one bare cell in this many some debris.
const TORCH_RARITY: usize = 8;
const DEBRIS_RARITY: usize = 22;
/// Of the cells in the open of a cavern, one in this many is tried for a column.
const COLUMN_RARITY: usize = 5;

/// Every way out of the entry hall gets one, and some of the other rooms' do. A cave has few.
pub fn hang_doors(draft: &mut Draft) {
    let is_cave = draft.style == Style::Cave;
    let chance = if is_cave { CAVE_DOORS_PERCENT } else { DOORS_PERCENT };
    let is_doorway = |draft: &Draft, at: Pos| draft.is_threshold(at) && draft.is_beside_room(at);
    for at in draft.shuffled_cells(is_doorway) {
        let is_entry = !is_cave && draft.rooms[0].grown(1).contains(at);
        if (is_entry || draft.dice.percent(chance))
            && draft.is_threshold(at)
            && !draft.faces_something(at)
        {
            draft.set_glyph(at, Map::DOOR);
        }
    }
}

/// The first inscription goes where the party will see it from the start.
pub fn greet(draft: &mut Draft) {
    let Pose { at, facing } = draft.start;
    let far_wall = [0, -1, 1].into_iter().find_map(|lane| {
        let line = (0..6)
            .map(|row| draft.start.cell(lane * 2, row))
            .take_while(|&at| draft.ground.get(at) == Some(&Ground::Room));
        draft.wall_face(line.last().unwrap_or(at), facing)
    });
    let wall = far_wall.or_else(|| draft.wall_beside(at.step(facing.opposite()), facing));
    if let (Some(face), Some(text)) = (wall, draft.recipe.lore.first()) {
        draft.inscribe(face, text.clone());
    }
}

fn hang_torch(draft: &mut Draft, face: WallFace) {
    draft.put(face.wall, "sxwe", Entry::Sconce { off: false, side: Some(face.side) });
}

/// The cells of a room along its wall on the given side, from one corner to the other.
fn along_wall(room: Rect, side: Direction) -> Rect {
    match side {
        Direction::North => Rect { height: 1, ..room },
        Direction::South => Rect { y: room.bottom() - 1, height: 1, ..room },
        Direction::West => Rect { width: 1, ..room },
        Direction::East => Rect { x: room.right() - 1, width: 1, ..room },
    }
}

/// Rooms get torches in matching pairs, the stairs down get one, and corridors get a few.
pub fn light_torches(draft: &mut Draft) {
    for index in 0..draft.rooms.len() {
        let room = draft.rooms[index];
        let side = if index == 0 { draft.start.facing } else { draft.dice.one_of(Direction::ALL) };
        let is_grand = index > 0 && room.width.min(room.height) > 3;
        for side in [side, side.opposite()].into_iter().take(1 + usize::from(is_grand)) {
            let wall = along_wall(room, side);
            let length = (wall.width * wall.height) as usize;
            for spot in
                [1, length.saturating_sub(2)].into_iter().filter_map(|nth| wall.cells().nth(nth))
            {
                if let Some(face) = draft.wall_face(spot, side) {
                    hang_torch(draft, face);
                }
            }
        }
    }
    let by_stairs = draft.open_sides(draft.exit).find_map(|way| draft.wall_beside(draft.exit, way));
    if let Some(face) = by_stairs {
        hang_torch(draft, face);
    }

    let corridors = draft
        .shuffled_cells(|draft, at| draft.ground[at] == Ground::Corridor && (at.x + at.y) % 4 == 0);
    for &at in corridors.iter().take(corridors.len() * 4 / TORCH_RARITY) {
        let first = draft.dice.one_of(Direction::ALL);
        let face = Turn::ALL.into_iter().find_map(|turn| draft.wall_face(at, first.turned(turn)));
        if let Some(face) = face.filter(|_| draft.is_bare_floor(at)) {
            hang_torch(draft, face);
        }
    }
}

/// Some halls get a row of alcoves along one wall, with something in one of them.
pub fn line_with_alcoves(draft: &mut Draft) {
    for index in 1..draft.rooms.len() {
        let side = draft.dice.one_of(Direction::ALL);
        let spots = along_wall(draft.rooms[index], side)
            .cells()
            .step_by(2)
            .filter(|&at| draft.is_bare_floor(at));
        let faces: Vec<WallFace> = spots.filter_map(|at| draft.wall_face(at, side)).collect();
        if faces.len() >= 3 && draft.dice.percent(ALCOVE_ROWS_PERCENT) {
            let filled = draft.dice.below(faces.len());
            for (nth, face) in faces.into_iter().enumerate() {
                let holds = if nth == filled { vec![draft.loot()] } else { Vec::new() };
                draft.put(face.wall, "a", Entry::Alcove { holds, side: Some(face.side) });
            }
        }
    }
}

/// Dripstone columns stand where there is floor all round, so they bar no way.
pub fn raise_columns(draft: &mut Draft) {
    if draft.style == Style::Cave {
        for at in draft.shuffled_cells(Draft::is_in_the_open).into_iter().step_by(COLUMN_RARITY) {
            if draft.is_in_the_open(at) {
                draft.put(at, "O", Entry::Pillar);
            }
        }
    }
}

pub fn strew_debris(draft: &mut Draft) {
    let cells = draft
        .shuffled_cells(|draft, at| draft.is_bare_floor(at) && draft.open_sides(at).count() < 4);
    for &at in cells.iter().take(cells.len() / DEBRIS_RARITY) {
        draft.put(at, "p", Entry::Prop { texture: None });
    }
}
