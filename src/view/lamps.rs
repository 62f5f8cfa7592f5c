//! The lamps that light what is in sight, whether or not they are in sight themselves.

use glam::Vec3;

use super::{
    camera,
    light::Mark,
    slot::{Slot, Surface},
    wardrobe::{Piece, Wardrobe},
};
use crate::{
    game::World,
    grid::{
        Pos, Rect, Turn,
        cone::{self, Cells, Offset},
    },
    map::Footing,
};

/// The lanes and rows that a lamp can shine into the view from: those of the view, and one more.
const NEAR_THE_VIEW: Rect = Rect::new(-4, -1, 9, cone::ROWS + 2);

#[derive(Clone, Copy, Debug)]
pub struct Lamp {
    pub at: Mark,
    pub reaches: Cells,
}

/// The nine cells around and including one, each with its lanes and rows from that.
fn around(cell: Offset) -> impl Iterator<Item = (Pos, Offset)> {
    let shifts = Pos::default().surroundings(1).cells();
    shifts.map(move |by| (by, Offset { lane: cell.lane + by.x, row: cell.row + by.y }))
}

impl Lamp {
    /// It shines into the cells next to its own, and round a corner where either way is clear.
    /// `None` if it is walled in.
    pub fn new(world: &World, cell: Offset, from_centre: Vec3) -> Option<Self> {
        let is_clear = |lanes, rows| {
            let at = world.party().pose().cell(cell.lane + lanes, cell.row + rows);
            !world.blocks_sight(world.here(at))
        };
        is_clear(0, 0).then(|| {
            let lanes = [is_clear(-1, 0), true, is_clear(1, 0)];
            let rows = [is_clear(0, -1), true, is_clear(0, 1)];
            let lit = around(cell)
                .filter(|(by, _)| lanes[(by.x + 1) as usize] | rows[(by.y + 1) as usize]);
            let at = Mark::near(camera::centre(cell) + from_centre);
            Self { at, reaches: lit.map(|(_, cell)| cell).collect() }
        })
    }
}

/// Adds the level's lamps and shining floors that are near enough to light a cell that is `seen`.
pub fn find(world: &World, wardrobe: &Wardrobe, seen: Cells, lamps: &mut Vec<Lamp>) {
    let (level, pose) = (world.level(), world.party().pose());
    let mut add = |cell, from_centre| {
        if seen.meets(around(cell).map(|(_, cell)| cell).collect()) {
            lamps.extend(Lamp::new(world, cell, from_centre));
        }
    };
    if wardrobe.own_floor.is_none() && !wardrobe.shining.is_empty() {
        for Pos { x: lane, y: row } in NEAR_THE_VIEW.cells() {
            let at = pose.cell(lane, row);
            if level.is_floor(at) && wardrobe.shining.contains(&wardrobe.floor(at)) {
                add(Offset { lane, row }, Vec3::ZERO);
            }
        }
    }

    // A lamp on a wall belongs to the cell in front of it, so the wall may be one farther off.
    let (near, rows) = (NEAR_THE_VIEW.grown(1), NEAR_THE_VIEW.bottom());
    let first = wardrobe.lamps.partition_point(|at| at.y < pose.at.y - rows);
    for &at in wardrobe.lamps[first..].iter().take_while(|at| at.y <= pose.at.y + rows) {
        let (lane, row) = pose.lane_and_row(at);
        let is_lit = |face| wardrobe.pieces_at(world, at, face).any(|it| matches!(it, Piece::Lamp));
        let cell = Offset { lane, row };
        if !near.contains(Pos::new(lane, row)) {
            continue;
        } else if level.footing(at) == Footing::Wall {
            for side in Turn::ALL.into_iter().filter(|&it| is_lit(Some(pose.facing.turned(it)))) {
                add(cell.beyond(side), Slot { cell, surface: Surface::Wall(side) }.normal() / 4.0);
            }
        } else if is_lit(None) {
            add(cell, Vec3::ZERO);
        }
    }
}
