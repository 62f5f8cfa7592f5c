//! Bars the main path at its choke points, and leaves the means to pass each one before it.

use super::{
    draft::{Draft, WallFace},
    recipe::Lock,
    tree::{Tree, Zone},
};
use crate::{
    grid::{Direction, Pos},
    map::{Entry, Trigger},
    rules::Name,
};

/// Vaults keep other keys, so theirs and these cannot be mixed up.
const KEYS: [&str; 4] = ["iron", "brass", "silver", "gold"];
const SMALLEST_ZONE: u32 = 24;
/// How far a timed button is from its gate, in steps.
const RACE_LENGTH: usize = 7;

pub fn bar_main_path(draft: &mut Draft, tree: &mut Tree) {
    let gates = choke_points(draft, tree);
    tree.divide(&gates);
    let mut kinds = draft.recipe.lock_kinds.clone();
    draft.dice.shuffle(&mut kinds);
    let mut keys = KEYS.into_iter();
    let nooks = draft.shuffled_cells(|draft, at| draft.dead_end(at).is_some());
    for (gate, beyond) in gates {
        let mut smith = Locksmith { draft, tree, nooks: &nooks, gate, zone: beyond - 1 };
        // A kind that finds no room stays in the deck for a later gate.
        match kinds.iter().position(|kind| smith.fit(kind, &mut keys).is_some()) {
            Some(used) => _ = kinds.remove(used),
            None => _ = smith.fit(&Lock::Key, &mut keys),
        }
    }
}

/// Thresholds on the main path that share the level out about evenly, each with the zone it opens.
fn choke_points(draft: &Draft, tree: &Tree) -> Vec<(Pos, Zone)> {
    let (total, wanted) = (
        tree.beyond[draft.start.at],
        draft.scaled(draft.recipe.locks).min(draft.recipe.locks) as u32,
    );
    let (mut gates, mut left) = (Vec::new(), total);
    for zone in 1..=wanted {
        // The last zone is the smallest: once its lock is open, the stairs should be near.
        let target = left - 2 * left / (2 * (wanted - zone) + 3);
        let fits =
            |at: &&Pos| tree.beyond[**at] + SMALLEST_ZONE <= left && draft.is_threshold(**at);
        let misfit = |at: &&Pos| {
            tree.beyond[**at].abs_diff(target) + if draft.is_beside_room(**at) { 0 } else { 12 }
        };
        let Some(&gate) = tree.main_path.iter().filter(fits).min_by_key(misfit) else { break };
        gates.push((gate, zone as Zone));
        left = tree.beyond[gate];
    }
    gates
}

/// Each way of locking finds all the room that it needs before it changes anything.
struct Locksmith<'a> {
    draft: &'a mut Draft,
    tree: &'a Tree,
    nooks: &'a [Pos],
    gate: Pos,
    /// The zone before the gate.
    zone: Zone,
}

impl Locksmith<'_> {
    fn fit(&mut self, kind: &Lock, keys: &mut impl Iterator<Item = &'static str>) -> Option<()> {
        self.draft.is_bare_floor(self.gate).then_some(())?;
        match kind {
            Lock::Key => self.key(keys),
            Lock::Lever => self.lever(),
            Lock::TwinLevers => self.twin_levers(),
            Lock::Offering(item) => self.offering(item),
            Lock::Weight => self.weight(),
            Lock::Race => self.race(),
            Lock::Teleport => self.teleport(),
        }
    }

    fn wall_before_gate(&self) -> Option<WallFace> {
        self.draft.wall_beside(self.gate, self.tree.homewards(self.gate))
    }

    fn nooks_in(&self, zone: Zone) -> impl Iterator<Item = Pos> {
        self.nooks
            .iter()
            .copied()
            .filter(move |&at| self.tree.zones[at] == zone && self.draft.dead_end(at).is_some())
    }

    /// Far from the gate and well off the main path, so that finding it takes some exploring.
    fn remoteness(&self, at: Pos) -> u32 {
        let path = &self.tree.main_path;
        let is_off_path = |at: &Pos| {
            self.tree.flood.distance(*at).and_then(|steps| path.get(steps as usize)) != Some(at)
        };
        let detour = self.tree.flood.way_back(at).take(16).take_while(is_off_path).count() as u32;
        self.tree.distance(at, self.gate, 28) + 2 * detour
    }

    /// The end wall of the most remote dead end that is not right by any of `others`.
    fn remote_wall(&self, others: &[Pos]) -> Option<WallFace> {
        let end_wall =
            |at| Some((at, self.draft.wall_face(at, self.draft.dead_end(at)?.opposite())?));
        let is_apart =
            |(_, face): &(Pos, WallFace)| others.iter().all(|other| other.distance(face.wall) >= 5);
        let faces = self.nooks_in(self.zone).filter_map(end_wall).filter(is_apart);
        faces.max_by_key(|(at, _)| self.remoteness(*at)).map(|(_, face)| face)
    }

    /// The prize of a vault if the zone has one, else a remote dead end, else a room's far corner.
    fn hiding_place(&mut self) -> Option<Pos> {
        let in_zone = |at: Pos| self.tree.zones[at] == self.zone;
        let mut vaults =
            self.draft.vaults.iter_mut().filter(|vault| vault.porch.is_some_and(in_zone));
        vaults.find_map(|vault| vault.prize.take()).or_else(|| {
            let corners =
                self.draft.rooms.iter().flat_map(|room| {
                    [room.corner(), Pos::new(room.right() - 1, room.bottom() - 1)]
                });
            let is_snug = |&at: &Pos| {
                self.draft.is_bare_floor(at)
                    && in_zone(at)
                    && self.draft.open_sides(at).count() == 2
            };
            let nook = self.nooks_in(self.zone).max_by_key(|&at| self.remoteness(at));
            nook.or_else(|| corners.filter(is_snug).max_by_key(|&at| self.remoteness(at)))
        })
    }

    fn key(&mut self, keys: &mut impl Iterator<Item = &'static str>) -> Option<()> {
        let (place, name) = (self.hiding_place()?, keys.next()?);
        self.draft.put(place, "kjq", Entry::Key(name.into()));
        self.draft.put(self.gate, "DEF", Entry::Door { lock: Some(name.into()) });
        Some(())
    }

    /// The mark on the floor before a lever keeps its dead end from other uses.
    fn hang_lever(&mut self, face: WallFace, toggles: Vec<char>) -> char {
        self.draft.put(face.wall.step(face.side), ":", Entry::Spot);
        self.draft.put_own(
            face.wall,
            "LMN",
            Entry::Lever(Trigger { toggles, side: Some(face.side), ..Trigger::default() }),
        )
    }

    fn lever(&mut self) -> Option<()> {
        let plaque = self.wall_before_gate()?;
        let lever = self.remote_wall(&[plaque.wall])?;
        let gate = self.draft.put_own(self.gate, "GHJ", Entry::GATE);
        self.hang_lever(lever, vec![gate]);
        let bearing = self.gate.bearing(lever.wall);
        self.draft
            .inscribe(plaque, format!("My keeper waits to the {bearing}, where a passage ends."));
        Some(())
    }

    fn twin_levers(&mut self) -> Option<()> {
        let plaque = self.wall_before_gate()?;
        let first = self.remote_wall(&[plaque.wall])?;
        let levers = [first, self.remote_wall(&[plaque.wall, first.wall])?];
        let needs = levers.map(|lever| self.hang_lever(lever, Vec::new())).to_vec();
        self.draft.put_own(self.gate, "GHJ", Entry::Gate { needs, unless: Vec::new() });
        let text = match levers.map(|lever| self.gate.bearing(lever.wall)) {
            [one, other] if one == other => format!("Two arms lift me. Both are to the {one}."),
            [one, other] => format!("Two arms lift me: one to the {one}, one to the {other}."),
        };
        self.draft.inscribe(plaque, text);
        Some(())
    }

    fn offering(&mut self, item: &Name) -> Option<()> {
        let (face, place) = (self.wall_before_gate()?, self.hiding_place()?);
        let opens = vec![self.draft.put_own(self.gate, "GHJ", Entry::GATE)];
        let shrine = Trigger {
            wants: Some(item.clone()),
            opens,
            side: Some(face.side),
            ..Trigger::default()
        };
        self.draft.put(face.wall, "W", Entry::Shrine(shrine));
        self.draft.put(place, "i", Entry::Item(item.clone()));
        Some(())
    }

    /// The rubble beside the plate means that no way of losing rocks can spoil the level.
    fn weight(&mut self) -> Option<()> {
        let plaque = self.wall_before_gate()?;
        let with_heap = |at: Pos| {
            Some((at, at.step(self.draft.dead_end(at)?)))
                .filter(|it| self.draft.is_bare_floor(it.1))
        };
        let spots = self.nooks_in(self.zone).filter_map(with_heap);
        let (plate, heap) = spots.min_by_key(|(at, _)| self.tree.distance(*at, self.gate, 60))?;
        let opens = vec![self.draft.put_own(self.gate, "GHJ", Entry::GATE)];
        self.draft.put(plate, "_=", Entry::HeldPlate(Trigger { opens, ..Trigger::default() }));
        self.draft.put(heap, "r", Entry::Rubble);
        let bearing = self.gate.bearing(plate);
        self.draft
            .inscribe(plaque, format!("I rise while the stone to the {bearing} is burdened."));
        Some(())
    }

    /// Scuffs mark the course and keep hazards off it. A second button lets the party back.
    fn race(&mut self) -> Option<()> {
        let plaque = self.wall_before_gate()?;
        let way_back =
            self.draft.wall_beside(self.gate, self.tree.homewards(self.gate).opposite())?;
        let from = self
            .tree
            .flood
            .way_back(self.gate)
            .nth(RACE_LENGTH)
            .filter(|&at| self.tree.zones[at] == self.zone)?;
        let faces = Direction::ALL.into_iter().filter_map(|way| self.draft.wall_face(from, way));
        let button = faces
            .into_iter()
            .find(|face| face.wall != plaque.wall && face.wall != way_back.wall)?;
        (plaque.wall != way_back.wall).then_some(())?;
        let opens = vec![self.draft.put_own(self.gate, "GHJ", Entry::GATE)];
        for (face, ticks) in [(button, RACE_LENGTH as u16), (way_back, 3)] {
            let trigger = Trigger {
                opens: opens.clone(),
                ticks: ticks.try_into().ok(),
                side: Some(face.side),
                ..Trigger::default()
            };
            self.draft.put(face.wall, "BCb", Entry::Button(trigger));
        }
        for at in self.tree.flood.way_back(self.gate).take(RACE_LENGTH + 1) {
            if self.draft.is_bare_floor(at) {
                self.draft.put(at, ",", Entry::Scuffs);
            }
        }
        let bearing = self.gate.bearing(button.wall);
        self.draft
            .inscribe(plaque, format!("Turn the glass to the {bearing}, and waste not one step."));
        Some(())
    }

    /// The way is blocked for good, though it can be seen past, and two teleporters stand in for
    /// it.
    fn teleport(&mut self) -> Option<()> {
        let plaque = self.wall_before_gate()?;
        let here = self.nooks_in(self.zone).max_by_key(|&at| self.remoteness(at))?;
        let there =
            self.nooks_in(self.zone + 1).min_by_key(|&at| self.tree.distance(at, self.gate, 60))?;
        let first = self.draft.put_own(here, "TUV", Entry::Spot);
        let second = self.draft.put_own(there, "TUV", Entry::Teleporter { to: first, off: false });
        self.draft.redefine(first, vec![Entry::Teleporter { to: second, off: false }]);
        self.draft.put(self.gate, "O", Entry::Pillar);
        let bearing = self.gate.bearing(here);
        self.draft.inscribe(
            plaque,
            format!("Stone will not yield. Seek the cold light to the {bearing}."),
        );
        Some(())
    }
}
