//! Cuts the floor into areas, within which walking changes nothing, and the single cells between.

use std::collections::BTreeSet;

use crate::{
    game::{Place, World},
    grid::{Direction, Grid},
    map::{Entry, Level, Part, Trigger},
};

/// Numbers an area, or one cell where something happens: a gate, a key, a plate, a teleporter.
pub type NodeId = u32;

const NOWHERE: NodeId = NodeId::MAX;
const UNFILLED: NodeId = NodeId::MAX - 1;

#[derive(Clone, Copy, Debug)]
pub struct Node {
    /// One of its cells.
    pub place: Place,
    pub is_area: bool,
}

pub struct Survey {
    pub nodes: Vec<Node>,
    /// Those that the search has to kill, in order. The cell of each is a node of its own.
    pub bosses: Vec<Place>,
    node_grids: Vec<Grid<NodeId>>,
    /// For each level and each of its entries, whether it bears on where the party can go.
    live_entries: Vec<Vec<bool>>,
}

impl Survey {
    pub fn new(world: &World) -> Self {
        let survey = Self::around(world, Vec::new());
        let bosses = survey.distant_bosses(world);
        if bosses.is_empty() { survey } else { Self::around(world, bosses) }
    }

    fn around(world: &World, bosses: Vec<Place>) -> Self {
        let mut survey = Self {
            nodes: Vec::new(),
            bosses: Vec::new(),
            node_grids: Vec::new(),
            live_entries: Vec::new(),
        };
        for (index, level) in world.levels().iter().enumerate() {
            survey.live_entries.push(live_entries(level, index));
            let mut grid =
                level.map().grid.map(|at, _| if level.is_floor(at) { UNFILLED } else { NOWHERE });
            // The solver does not blast, so whole soft rock is wall to it, and the rest is floor.
            for rock in world.all_soft_rock().filter(|rock| rock.level == index) {
                grid[world.part(rock).at] = NOWHERE;
            }
            for part in level.parts() {
                if survey.is_live(index, part) && grid[part.at] == UNFILLED {
                    grid[part.at] = survey.add(Place { level: index, at: part.at }, false);
                }
            }
            for &boss in bosses.iter().filter(|boss| boss.level == index) {
                if grid[boss.at] == UNFILLED {
                    grid[boss.at] = survey.add(boss, false);
                }
            }
            survey.fill_areas(index, &mut grid);
            survey.node_grids.push(grid);
        }
        Self { bosses, ..survey }
    }

    /// A boss in the one area from which its level's stairs are entered can be fought whenever they
    /// are wanted, so it changes nothing. These are the others.
    fn distant_bosses(&self, world: &World) -> Vec<Place> {
        let is_distant = |boss: &Place| {
            let sides =
                world.stairs_down(boss.level).flat_map(|it| Direction::ALL.map(|way| it.step(way)));
            sides.filter_map(|side| self.node(side)).any(|node| Some(node) != self.area(*boss))
        };
        let bosses = world.monsters.iter().filter(|(_, mob)| world.kind_of(mob).is_boss());
        bosses.map(|(&place, _)| place).filter(is_distant).collect()
    }

    fn add(&mut self, place: Place, is_area: bool) -> NodeId {
        self.nodes.push(Node { place, is_area });
        self.nodes.len() as NodeId - 1
    }

    fn fill_areas(&mut self, level: usize, grid: &mut Grid<NodeId>) {
        let mut pending = Vec::new();
        grid.bounds().cells().for_each(|seed| {
            if grid[seed] != UNFILLED {
                return;
            }
            let area = self.add(Place { level, at: seed }, true);
            grid[seed] = area;
            pending.push(seed);
            while let Some(at) = pending.pop() {
                for direction in Direction::ALL {
                    if let Some(node @ &mut UNFILLED) = grid.get_mut(at.step(direction)) {
                        *node = area;
                        pending.push(at.step(direction));
                    }
                }
            }
        });
    }

    /// `None` where nobody can stand.
    #[inline]
    pub fn node(&self, place: Place) -> Option<NodeId> {
        self.node_grids[place.level].get(place.at).copied().filter(|&node| node != NOWHERE)
    }

    pub fn area(&self, place: Place) -> Option<NodeId> {
        self.node(place).filter(|&node| self.nodes[node as usize].is_area)
    }

    pub fn has_live_plate(&self, world: &World, place: Place) -> bool {
        world.parts_at(place).any(|part| part.entry.is_plate() && self.is_live(place.level, part))
    }

    /// A plate that matters, or a teleporter or pit that leads onto one.
    pub fn is_throwing_target(&self, world: &World, level: usize, part: Part) -> bool {
        let landing = match part.entry {
            Entry::Teleporter { .. } | Entry::Pit { .. } => world.destination(level, part),
            entry => entry.is_plate().then_some(Place { level, at: part.at }),
        };
        landing.is_some_and(|place| self.has_live_plate(world, place))
    }

    pub fn is_live(&self, level: usize, part: Part) -> bool {
        self.live_entries[level][part.entry_index]
    }
}

/// A plain door, a spinner or a plate that only fires darts is as good as floor.
fn live_entries(level: &Level, index: usize) -> Vec<bool> {
    let entries = level.entries();
    let inputs: BTreeSet<char> =
        entries.iter().flat_map(|(_, entry)| entry.inputs()).map(|it| it.0).collect();
    let is_live_alone = |(glyph, entry): &(char, Entry)| match entry {
        Entry::Door { lock } | Entry::Chest { lock, .. } => lock.is_some(),
        Entry::Shrine(_)
        | Entry::Key(_)
        | Entry::Teleporter { .. }
        | Entry::Pit { .. }
        | Entry::StairsDown => true,
        Entry::StairsUp { .. } => index > 0,
        Entry::SoftRock => false,
        _ => entry.is_barrier() || (entry.is_input() && inputs.contains(glyph)),
    };
    let targets: BTreeSet<char> =
        entries.iter().filter(|it| is_live_alone(it)).map(|it| it.0).collect();
    let moves_something = |trigger: &Trigger| trigger.moved().any(|glyph| targets.contains(&glyph));
    entries
        .iter()
        .map(|it| is_live_alone(it) || it.1.trigger().is_some_and(moves_something))
        .collect()
}
