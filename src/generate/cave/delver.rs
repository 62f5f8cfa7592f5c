//! Grows a cave: a tunnel from what is dug already, a cavern at its end, and on from there.

use super::{cavern, porches};
use crate::{
    generate::draft::{Draft, Ground},
    grid::{Direction, Grid, Pos, Pose, Rect, Sieve, Turn},
    map::Map,
};

/// In cells, beyond the wall that a tunnel starts in.
const LONGEST_TUNNEL: i32 = 5;
const BEND_PERCENT: u32 = 55;
/// With room for fewer cells than this, a tunnel stays a dead end.
const SMALLEST_CAVERN: usize = 9;

/// One round of digging from every open cell.
#[derive(Clone, Copy)]
struct Shift {
    /// A tunnel is begun only towards untouched rock that is this deep, and reaches this far to
    /// either side.
    depth: i32,
    breadth: i32,
    percent: u32,
}

/// Great caverns go in first, while there is room. Grottoes and nooks take what is left.
const CAVERNS: Shift = Shift { depth: 8, breadth: 2, percent: 100 };
const GROTTOES: Shift = Shift { depth: 5, breadth: 1, percent: 100 };
const NOOKS: Shift = Shift { depth: 2, breadth: 0, percent: 16 };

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
        if draft.touches_open(at) {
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
    delver.work(CAVERNS);
    for porch in Vec::from_iter(delver.draft.vaults.iter().filter_map(|vault| vault.porch)) {
        delver.dug.extend(porches::lead_to(delver.draft, porch));
        delver.claim();
    }
    delver.work(GROTTOES);
    delver.work(NOOKS);
}

struct Delver<'a> {
    draft: &'a mut Draft,
    tunnels: Tunnels,
    /// The rock that can be dug without touching anything, even at a corner.
    untouched: Grid<bool>,
    /// Not yet claimed.
    dug: Vec<Pos>,
    /// Each open cell and way from which there may still be room to dig.
    faces: Vec<Pose>,
}

impl<'a> Delver<'a> {
    fn new(draft: &'a mut Draft, tunnels: Tunnels) -> Self {
        let inside = draft.ground.bounds().grown(-1);
        let mut untouched = draft.ground.map(|at, &it| it == Ground::Rock && inside.contains(at));
        let porches = draft.vaults.iter().filter_map(|vault| vault.porch);
        porches.chain([draft.start.at]).for_each(|at| touch(&mut untouched, at));
        let dug = draft.rooms[0].cells().filter(|&at| draft.is_open(at)).collect();
        let mut delver = Self { draft, tunnels, untouched, dug, faces: Vec::new() };
        delver.claim();
        delver
    }

    fn is_untouched(&self, at: Pos) -> bool {
        self.untouched.get(at) == Some(&true)
    }

    /// Keeps later digging clear of what was just dug, and notes where that can be dug on from.
    fn claim(&mut self) {
        self.dug.iter().for_each(|&at| touch(&mut self.untouched, at));
        let first = self.faces.len();
        self.faces.resize(first + 4 * self.dug.len(), self.draft.start);
        let mut faces = Sieve::new(&mut self.faces[first..]);
        for &at in &self.dug {
            for facing in Direction::ALL {
                faces.offer(
                    Pose { at, facing },
                    self.untouched.get(at.stride(facing, 2)) == Some(&true),
                );
            }
        }
        let end = first + faces.kept;
        self.faces.truncate(end);
        self.draft.dice.shuffle(&mut self.faces[first..]);
        self.dug.clear();
    }

    /// The newest faces are tried first, so the way in grows long.
    fn work(&mut self, shift: Shift) {
        let mut passed_over = Vec::with_capacity(self.faces.len());
        while let Some(face) = self.faces.pop() {
            // Nearly every face fails one of these, and together they make one predictable branch.
            let [near, far] = [2, shift.depth].map(|row| self.is_untouched(face.cell(0, row)));
            if near & far && self.has_room(face, shift) && self.draft.dice.percent(shift.percent) {
                self.burrow(face);
                self.claim();
            } else {
                let length = passed_over.len() + usize::from(near);
                passed_over.push(face);
                passed_over.truncate(length);
            }
        }
        self.faces = passed_over;
    }

    fn has_room(&self, face: Pose, Shift { depth, breadth, .. }: Shift) -> bool {
        let is_clear = |lane| (2..=depth).rev().all(|row| self.is_untouched(face.cell(lane, row)));
        [0, -breadth, breadth].into_iter().all(is_clear)
            && self.draft.ground[face.ahead()] == Ground::Rock
            && self.draft.open_sides(face.ahead()).count() == 1
    }

    fn dig(&mut self, at: Pos) -> Pos {
        self.draft.carve(at, Ground::Corridor);
        self.dug.push(at);
        at
    }

    /// A tunnel never turns back, so it cannot graze the cavern that it leads to.
    fn burrow(&mut self, from: Pose) {
        self.dig(from.ahead());
        let (mut at, facing) = (self.dig(from.cell(0, 2)), from.facing);
        let mut was_bend = false;
        for _ in 1..self.draft.dice.between(1, LONGEST_TUNNEL) {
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
            let mut room = [Pos::default(); cavern::LARGEST];
            let mut cells = Sieve::new(&mut room);
            cavern.for_each(|at| cells.offer(at, self.is_untouched(at)));
            if let count @ SMALLEST_CAVERN.. = cells.kept {
                hollow(self.draft, room[..count].iter().copied(), &mut self.dug);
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
