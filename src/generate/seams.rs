//! Seams of soft rock: short cuts and buried chests, for a party that can blast.
//!
//! A seam touches the floor of one zone only, so blasting it passes no lock, and no play needs it.

use super::{
    draft::{Draft, Ground},
    tree::{SECRET, Tree, Zone},
};
use crate::{
    grid::{Direction, Flood, Pos, Pose},
    map::Entry,
};

/// The smallest blast that is aimed at a seam's face clears the way this many cells in.
const DEPTH: i32 = 2;
/// A short cut is worth a bomb only if the way round is this many steps.
const SHORTEST_DETOUR: u32 = 14;
/// Faces are this many cells apart, so that no two seams meet.
const SPACING: i32 = 8;
/// There is room to stand this many cells back from a face, clear of a bomb's blast.
const RUN_UP: i32 = 3;

/// Up to half are short cuts, and the rest hide chests.
pub fn lay(draft: &mut Draft, tree: &Tree) {
    let wanted = draft.scaled(draft.recipe.seams);
    if wanted == 0 {
        return;
    }
    let spots = draft.shuffled_cells(Draft::is_bare_floor);
    let poses = spots.iter().flat_map(|&at| Direction::ALL.map(|facing| Pose { at, facing }));
    let mut prospector = Prospector { draft, tree, faces: Vec::new() };
    let sites: Vec<Pose> = poses.filter(|&pose| prospector.is_site(pose)).collect();
    for &site in &sites {
        if prospector.faces.len() < wanted / 2 && prospector.is_apart(site) {
            prospector.cut_short(site);
        }
    }
    for &site in &sites {
        if prospector.faces.len() < wanted && prospector.is_apart(site) {
            prospector.bury_chest(site);
        }
    }
}

/// Each site is the pose of a party that stands right before the seam.
struct Prospector<'a> {
    draft: &'a mut Draft,
    tree: &'a Tree,
    faces: Vec<Pos>,
}

impl Prospector<'_> {
    /// `None` but for bare floor of the tree. What was dug through it later is in no zone.
    fn zone(&self, at: Pos) -> Option<Zone> {
        let is_plain = self.draft.is_bare_floor(at) && self.tree.flood.distance(at).is_some();
        is_plain.then(|| self.tree.zones[at]).filter(|&zone| zone != SECRET)
    }

    fn is_site(&self, site: Pose) -> bool {
        self.draft.is_bare_rock(site.ahead())
            && (0..RUN_UP).all(|steps| self.zone(site.cell(0, -steps)).is_some())
    }

    fn is_apart(&self, site: Pose) -> bool {
        self.faces.iter().all(|face| face.distance(site.ahead()) >= SPACING)
    }

    /// Whether a cell could be opened, and join nothing but the floor of the site's zone.
    fn may_soften(&self, site: Pose, at: Pos) -> bool {
        let draft = &*self.draft;
        draft.ground.bounds().grown(-1).contains(at)
            && draft.is_bare_rock(at)
            && at.neighbours().into_iter().all(|(_, next)| match draft.ground[next] {
                Ground::Seam => false,
                _ => !draft.is_open(next) || self.zone(next) == self.zone(site.at),
            })
    }

    fn cut_short(&mut self, site: Pose) {
        let line = (1..=DEPTH).map(|row| site.cell(0, row));
        let thickness = line.take_while(|&at| self.may_soften(site, at)).count() as i32;
        let beyond = site.cell(0, thickness + 1);
        let is_far_round = || {
            let nearby = site.at.surroundings(SHORTEST_DETOUR as i32 / 2 + DEPTH);
            let walks = Flood::new(nearby, [site.at], |at| self.draft.is_open(at));
            walks.distance(beyond).is_none_or(|steps| steps >= SHORTEST_DETOUR)
        };
        if thickness > 0 && self.draft.is_open(beyond) && is_far_round() {
            self.soften(site, 1, None);
        }
    }

    fn bury_chest(&mut self, site: Pose) {
        let chest = site.cell(0, DEPTH + 1);
        if (1..=DEPTH + 1).all(|row| self.may_soften(site, site.cell(0, row)))
            && self.draft.open_sides(chest).next().is_none()
        {
            self.soften(site, 2, Some(chest));
            let holds = vec![self.draft.treasure(), self.draft.trinket()];
            self.draft.carve(chest, Ground::Seam);
            self.draft.put(chest, "C", Entry::Chest { holds, lock: None });
        }
    }

    /// The seam is the crater that a blast of this radius will leave.
    fn soften(&mut self, site: Pose, radius: i32, spared: Option<Pos>) {
        let face = site.ahead();
        let seam = Flood::round(face, radius, |at| Some(at) != spared && self.may_soften(site, at));
        for &at in seam.order() {
            self.draft.carve(at, Ground::Seam);
            self.draft.put(at, "~", Entry::SoftRock);
        }
        self.faces.push(face);
    }
}
