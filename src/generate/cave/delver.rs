//! Grows a cave: a tunnel from what is dug already, a cavern at its end, and on from there.

use super::{cavern, porches};
use crate::{
    generate::draft::{Draft, Ground},
    grid::{Direction, Grid, Pos, Pose, Rect, Turn},
    map::Map,
};

const SHORTEST_TUNNEL: i32 = 1;
const LONGEST_TUNNEL: i32 = 6;
const BEND_PERCENT: u32 = 45;
/// A tunnel is begun only towards this many cells of untouched rock. For one that leads nowhere,
/// `NOOK_PERCENT` of the places with room for less will do.
const HEADWAY: i32 = 4;
const NOOK_PERCENT: u32 = 22;
/// With room for fewer cells than this, a tunnel stays a dead end.
const SMALLEST_CAVERN: usize = 10;

/// What a tunnel does when it comes up against another part of the cave.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tunnels {
    StopShort,
    BreakThrough,
}

/// The first cavern, with the start in a short adit at the edge of the level.
pub fn open_mouth(draft: &mut Draft, has_stairs: bool) {
    let (inside, facing) = (draft.ground.bounds().grown(-1), draft.dice.one_of(Direction::ALL));
    let middle = inside.grown(-inside.width.min(inside.height) / 4);
    let Pos { x, y } = middle
        .corner()
        .shifted(draft.dice.between(0, middle.width - 1), draft.dice.between(0, middle.height - 1));
    let at = match facing {
        Direction::North => Pos::new(x, inside.bottom() - 1),
        Direction::East => Pos::new(inside.x, y),
        Direction::South => Pos::new(x, inside.y),
        Direction::West => Pos::new(inside.right() - 1, y),
    };
    draft.start = Pose { at, facing };
    draft.carve(at, Ground::Corridor);
    draft.set_glyph(at, Map::START);
    if has_stairs {
        draft.set_glyph(at.step(facing.opposite()), Map::STAIRS_UP);
    }
    let cavern = cavern::choose(&mut draft.dice, Pose { at: at.step(facing), facing });
    hollow(draft, cavern.filter(|&at| inside.contains(at)), &mut Vec::new());
}

/// Digs those of `cells` that can be walked to, and adds them to `dug`.
fn hollow(draft: &mut Draft, cells: impl Iterator<Item = Pos>, dug: &mut Vec<Pos>) {
    let (mut least, mut most) = (Pos::new(i32::MAX, i32::MAX), Pos::default());
    for at in cells {
        if draft.open_sides(at).next().is_some() {
            draft.carve(at, Ground::Room);
            dug.push(at);
            least = Pos::new(least.x.min(at.x), least.y.min(at.y));
            most = Pos::new(most.x.max(at.x), most.y.max(at.y));
        }
    }
    draft.rooms.push(Rect::new(least.x, least.y, most.x - least.x + 1, most.y - least.y + 1));
}

/// Fills the rock round the first cavern with more, and leads a tunnel to every vault.
pub fn spread(draft: &mut Draft, tunnels: Tunnels) {
    let mut delver = Delver::new(draft, tunnels);
    delver.delve();
    for porch in Vec::from_iter(delver.draft.vaults.iter().filter_map(|vault| vault.porch)) {
        delver.faces.extend(porches::lead_to(delver.draft, porch));
    }
    delver.claim(0);
    delver.delve();
}

struct Delver<'a> {
    draft: &'a mut Draft,
    tunnels: Tunnels,
    /// The rock that can be dug without touching anything, even at a corner.
    untouched: Grid<bool>,
    /// The open cells still to be dug on from. The newest come first, so the way in grows long.
    faces: Vec<Pos>,
}

impl<'a> Delver<'a> {
    fn new(draft: &'a mut Draft, tunnels: Tunnels) -> Self {
        let inside = draft.ground.bounds().grown(-1);
        let untouched = draft.ground.map(|at, &it| it == Ground::Rock && inside.contains(at));
        let faces = draft.rooms[0].grown(1).cells().filter(|&at| draft.is_open(at)).collect();
        let mut delver = Self { draft, tunnels, untouched, faces };
        delver.claim(0);
        delver.faces.retain(|&at| at != delver.draft.start.at);
        for porch in delver.draft.vaults.iter().filter_map(|vault| vault.porch) {
            touch(&mut delver.untouched, porch);
        }
        delver
    }

    fn is_untouched(&self, at: Pos) -> bool {
        self.untouched.get(at) == Some(&true)
    }

    /// Keeps later digging clear of the faces from `first` on.
    fn claim(&mut self, first: usize) {
        self.faces[first..].iter().for_each(|&at| touch(&mut self.untouched, at));
        self.draft.dice.shuffle(&mut self.faces[first..]);
    }

    fn delve(&mut self) {
        while let Some(at) = self.faces.pop() {
            for facing in Direction::ALL {
                if self.is_untouched(at.stride(facing, 2)) && self.is_promising(at, facing) {
                    let first = self.faces.len();
                    self.burrow(Pose { at, facing });
                    self.claim(first);
                    break;
                }
            }
        }
    }

    fn is_promising(&mut self, from: Pos, way: Direction) -> bool {
        let mouth = from.step(way);
        self.draft.ground[mouth] == Ground::Rock
            && self.draft.open_sides(mouth).count() == 1
            && ((3..=HEADWAY + 1).all(|cells| self.is_untouched(from.stride(way, cells)))
                || self.draft.dice.percent(NOOK_PERCENT))
    }

    fn dig(&mut self, at: Pos) -> Pos {
        self.draft.carve(at, Ground::Corridor);
        self.faces.push(at);
        at
    }

    /// A tunnel never turns back, so it cannot graze the cavern that it leads to.
    fn burrow(&mut self, from: Pose) {
        self.dig(from.ahead());
        let (mut at, facing) = (self.dig(from.cell(0, 2)), from.facing);
        let mut was_bend = false;
        for _ in 1..self.draft.dice.between(SHORTEST_TUNNEL, LONGEST_TUNNEL) {
            let aside = facing.turned(self.draft.dice.one_of([Turn::Left, Turn::Right]));
            let bends = self.draft.dice.percent(BEND_PERCENT);
            let ways = if bends { [aside, facing] } else { [facing, aside] };
            let is_clear = |&way: &Direction| {
                let next = at.step(way);
                self.is_untouched(next)
                    && !self.draft.is_open(next)
                    && self.draft.open_sides(next).count() == 1
            };
            let Some(way) = ways.into_iter().find(is_clear) else { break };
            (at, was_bend) = (self.dig(at.step(way)), way != facing);
        }
        if was_bend && self.is_untouched(at.step(facing)) {
            at = self.dig(at.step(facing));
        }
        self.open_out(Pose { at, facing });
    }

    fn open_out(&mut self, end: Pose) {
        if self.is_untouched(end.ahead()) {
            let cavern = cavern::choose(&mut self.draft.dice, Pose { at: end.ahead(), ..end });
            let cells = cavern.filter(|&at| self.untouched.get(at) == Some(&true));
            if cells.clone().nth(SMALLEST_CAVERN - 1).is_some() {
                hollow(self.draft, cells, &mut self.faces);
            }
        } else if self.tunnels == Tunnels::BreakThrough && self.draft.is_open(end.cell(0, 2)) {
            self.dig(end.ahead());
        }
    }
}

fn touch(untouched: &mut Grid<bool>, at: Pos) {
    for y in at.y - 1..=at.y + 1 {
        untouched.row_mut(y)[at.x as usize - 1..][..3].fill(false);
    }
}
