//! What is in sight, as a list of things to draw.

use glam::Vec3;

use super::{
    art::{Art, TextureId},
    bake::Mount,
    camera,
    lamps::{self, Lamp},
    light::Mark,
    moment::{Moment, Posture, SUBCELLS},
    slot::{Slot, Surface},
    wardrobe::{Piece, Wardrobe},
};
use crate::{
    game::{Mind, World},
    grid::{
        Direction, Pos, Pose, Turn,
        cone::{self, Cells, Columns, Offset, Onlooker},
    },
    map::Entry,
    random::scatter,
    rules::{Habit, Name},
};

const ALCOVE_SILL: f32 = 100.0 / 288.0;
/// Where the things on a floor lie, to the right of its middle and beyond it, nearest first.
const PILE_SPOTS: [(f32, f32); 4] =
    [(-0.0625, -0.25), (0.1875, -0.125), (-0.25, 0.0), (0.0625, 0.125)];
/// Where the members of a pack stand, by how many there are.
const PACK_SPOTS: [&[(f32, f32)]; 4] = [
    &[(0.0, 0.0)],
    &[(-0.22, -0.125), (0.22, 0.0)],
    &[(0.0, -0.25), (-0.3, 0.0), (0.3, 0.0)],
    &[(-0.16, -0.25), (0.22, -0.1875), (-0.36, 0.125), (0.05, 0.25)],
];
/// How far a monster rises as it breathes, in cells.
const BREATH: f32 = 0.009;

/// A texture in the visible columns of a slot.
#[derive(Clone, Copy, Debug)]
pub struct Patch {
    pub slot: Slot,
    pub columns: Columns,
    pub texture: TextureId,
    pub mount: Mount,
}

/// A sprite, upright and facing the party.
#[derive(Clone, Copy, Debug)]
pub struct Figure {
    pub cell: Offset,
    pub foot: Vec3,
    pub texture: TextureId,
    pub mirrored: bool,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Lit,
    /// Little shows but what glows.
    Lurking,
    Flashing,
}

#[derive(Clone, Copy, Debug)]
pub enum Layer {
    Patch(Patch),
    Figure(Figure),
}

/// The lists keep their room from one view to the next, so composing allocates nothing.
#[derive(Default)]
pub struct Scene {
    /// Walls, floors and ceilings, each followed by its decals. With `voids` they tile the view.
    pub surfaces: Vec<Patch>,
    /// The columns in which sight runs on into the darkness.
    pub voids: Vec<Columns>,
    /// Doors and figures, nearest first.
    pub layers: Vec<Layer>,
    pub lamps: Vec<Lamp>,
    /// Each shadow's cell, middle and radius.
    pub shadows: Vec<(Offset, Mark, u8)>,
    /// The picture of each of the moment's wisps, which the caller looks up.
    pub wisps: Vec<TextureId>,
}

impl Scene {
    pub fn compose(&mut self, world: &World, moment: &Moment, wardrobe: &Wardrobe, art: &Art) {
        self.surfaces.clear();
        self.voids.clear();
        self.layers.clear();
        self.lamps.clear();
        self.shadows.clear();
        let pose = world.party().pose();
        let mut composer =
            Composer { scene: self, world, moment, wardrobe, art, pose, seen: Cells::default() };
        cone::sweep(&mut composer);
        let seen = composer.seen;
        lamps::find(world, wardrobe, seen, &mut self.lamps);
    }
}

struct Composer<'a> {
    scene: &'a mut Scene,
    world: &'a World,
    moment: &'a Moment,
    wardrobe: &'a Wardrobe,
    art: &'a Art,
    pose: Pose,
    seen: Cells,
}

impl<'a> Composer<'a> {
    fn position(&self, cell: Offset) -> Pos {
        self.pose.cell(cell.lane, cell.row)
    }

    fn pieces(
        &self,
        at: Pos,
        face: Option<Direction>,
    ) -> impl Iterator<Item = Piece> + Clone + use<'a> {
        self.wardrobe.pieces_at(self.world, at, face)
    }

    fn decal(&mut self, slot: Slot, columns: Columns, texture: TextureId) {
        self.scene.surfaces.push(Patch { slot, columns, texture, mount: Mount::Overlay });
    }

    /// The theme's texture shows only where the map's own is clear.
    fn surface(&mut self, slot: Slot, columns: Columns, themed: TextureId, own: Option<TextureId>) {
        let covering = own.filter(|&own| self.art.is_opaque(own));
        self.scene.surfaces.push(Patch {
            slot,
            columns,
            texture: covering.unwrap_or(themed),
            mount: Mount::Solid,
        });
        if let (Some(own), None) = (own, covering) {
            self.decal(slot, columns, own);
        }
    }

    fn figure(&mut self, cell: Offset, from_centre: Vec3, texture: TextureId, shadow: u8) {
        let middle = camera::centre(cell) + from_centre;
        // The bottom of a sprite is the front of its base, which is nearer than its middle.
        let foot = middle - Vec3::Z * f32::from(shadow / 2) / 16.0;
        self.stand(
            Figure { cell, foot, texture, mirrored: false, tone: Tone::Lit },
            middle,
            shadow,
        );
    }

    fn stand(&mut self, figure: Figure, middle: Vec3, shadow: u8) {
        self.scene.layers.push(Layer::Figure(figure));
        if shadow > 0 {
            self.scene.shadows.push((figure.cell, Mark::near(middle), shadow));
        }
    }

    /// A shift in subcells of the level, as it lies in the view.
    fn drift(&self, subcells: Pos) -> Vec3 {
        let (lane, row) = Pose { at: Pos::default(), ..self.pose }.lane_and_row(subcells);
        Vec3::new(lane as f32, 0.0, row as f32) / SUBCELLS as f32
    }

    fn wisps(&mut self, cell: Offset) {
        let (at, within) = (self.position(cell), -SUBCELLS / 2..SUBCELLS / 2);
        for (index, wisp) in self.moment.wisps.iter().enumerate() {
            let off = wisp.at.shifted(-at.x * SUBCELLS, -at.y * SUBCELLS);
            let drift = self.drift(off);
            let is_behind = cell.row == 0 && drift.z < 0.0;
            if within.contains(&off.x) && within.contains(&off.y) && !is_behind {
                self.figure(cell, drift.with_y(wisp.height), self.scene.wisps[index], 0);
                if wisp.shines {
                    self.scene.lamps.extend(Lamp::new(self.world, cell, Vec3::ZERO));
                }
            }
        }
    }

    fn monsters(&mut self, cell: Offset) {
        let (at, moment) = (self.position(cell), self.moment);
        let Some(mob) = self.world.monster(self.world.here(at)) else { return };
        let Some(pictures) = self.wardrobe.monsters.get(&mob.kind) else { return };
        let antic = moment.antics.iter().find(|antic| antic.cell == at);
        let (turned, kind) = (self.pose.facing.turn_to(mob.facing), self.world.kind_of(mob));
        let (is_lurking, is_helpless) =
            (mob.mind == Mind::Lurking, mob.status.is_helpless(self.world.clock()));
        let spots = PACK_SPOTS[mob.members.len().clamp(1, PACK_SPOTS.len()) - 1];
        for (member, &(x, z)) in (0..).zip(spots) {
            let is_rising = !is_lurking && (moment.beat / 2 + member) % 4 >= 2;
            let posture = match antic {
                Some(antic) => antic.posture,
                None if mob.windup.is_some() => Posture::Windup,
                None if is_helpless => Posture::Hurt,
                None if kind.is(Habit::Flies) && is_rising => Posture::Step,
                None => Posture::Idle,
            };
            let tone = match antic.is_some_and(|antic| antic.flashes && member == 0) {
                true => Tone::Flashing,
                false if is_lurking => Tone::Lurking,
                false => Tone::Lit,
            };
            let middle = camera::centre(cell) + Vec3::new(x, 0.0, z);
            let drift = antic.map_or(Vec3::ZERO, |antic| self.drift(antic.drift));
            let foot = middle + drift + Vec3::new(0.0, BREATH * f32::from(is_rising), -0.125);
            let (texture, mirrored) =
                (pictures[turned as usize][posture as usize], turned == Turn::Right);
            let shadow = if spots.len() > 1 { 3 } else { 4 } * u8::from(drift == Vec3::ZERO);
            if foot.z > 1.0 {
                self.stand(Figure { cell, foot, texture, mirrored, tone }, middle, shadow);
            }
        }
    }

    fn items(&self, at: Pos) -> impl Iterator<Item = TextureId> + use<'a> {
        let wardrobe = self.wardrobe;
        let pile: &[Name] = self.world.pile(self.world.here(at));
        pile.iter().rev().filter_map(move |item| wardrobe.items.get(item).copied())
    }

    fn floor_and_ceiling(&mut self, cell: Offset, columns: Columns) {
        let (at, wardrobe) = (self.position(cell), self.wardrobe);
        let [floor, ceiling] =
            [Surface::Floor, Surface::Ceiling].map(|surface| Slot { cell, surface });
        let own_floor = self.pieces(at, None).find_map(|piece| match piece {
            Piece::Floor(texture) => Some(texture),
            _ => None,
        });
        self.surface(floor, columns, wardrobe.floor(at), own_floor.or(wardrobe.own_floor));
        self.surface(ceiling, columns, wardrobe.ceiling(at), wardrobe.own_ceiling);
        for piece in self.pieces(at, None) {
            match piece {
                Piece::FloorDecal(texture) => self.decal(floor, columns, texture),
                Piece::CeilingDecal(texture) => self.decal(ceiling, columns, texture),
                _ => {}
            }
        }
    }

    fn occupants(&mut self, cell: Offset) {
        let (at, wardrobe) = (self.position(cell), self.wardrobe);
        let is_party = at == self.pose.at;
        self.wisps(cell);
        let pickups = self.pieces(at, None).filter_map(|piece| match piece {
            Piece::Pickup(texture) => Some(texture),
            _ => None,
        });
        if self.world.level().is_floor(at) {
            for (texture, (x, z)) in pickups.chain(self.items(at)).zip(PILE_SPOTS) {
                // Only the far strip of the party's own floor is in view, so its things lie there.
                self.figure(
                    cell,
                    Vec3::new(x, 0.0, if is_party { 0.375 + z / 2.0 } else { z }),
                    texture,
                    2,
                );
            }
        }
        self.monsters(cell);
        for piece in self.pieces(at, None).filter(|_| !is_party) {
            match piece {
                Piece::Figure(texture, shadow) => self.figure(cell, Vec3::ZERO, texture, shadow),
                Piece::Prop => {
                    let corner = Direction::ALL[scatter(at.x, at.y, 11) as usize % 4];
                    let diagonal = at.step(corner).step(corner.turned(Turn::Right));
                    let (lane, row) = Pose { at, ..self.pose }.lane_and_row(diagonal);
                    self.figure(
                        cell,
                        Vec3::new(lane as f32, 0.0, row as f32) / 4.0,
                        wardrobe.prop(at),
                        3,
                    );
                }
                _ => {}
            }
        }
    }

    fn wall(&mut self, slot: Slot, side: Turn, columns: Columns) {
        let (at, face) =
            (self.position(slot.cell.beyond(side)), self.pose.facing.turned(side).opposite());
        let mut parts = self.world.level().parts_at(at);
        let own = self.pieces(at, Some(face)).find_map(|piece| match piece {
            Piece::Wall(texture) => Some(texture),
            _ => None,
        });
        self.surface(slot, columns, self.wardrobe.wall(at, face, parts.len() == 0), own);
        // A hair's breadth off the wall, so that the wall does not hide what hangs on it.
        let on_wall = slot.normal() * if side == Turn::Ahead { -0.4375 } else { -0.49 };
        for piece in self.pieces(at, Some(face)) {
            match piece {
                Piece::WallDecal(texture) => self.decal(slot, columns, texture),
                Piece::Seal(texture) if self.world.boss().is_some() => {
                    self.decal(slot, columns, texture)
                }
                Piece::Fixture { front, side: profile } => {
                    self.scene.layers.push(Layer::Figure(Figure {
                        cell: slot.cell,
                        foot: camera::centre(slot.cell) + on_wall,
                        texture: if side == Turn::Ahead { front } else { profile },
                        mirrored: side == Turn::Right,
                        tone: Tone::Lit,
                    }))
                }
                _ => {}
            }
        }
        if parts.any(|part| matches!(part.entry, Entry::Alcove { .. }) && part.entry.is_on(face)) {
            let along = slot.normal().cross(Vec3::Y);
            for (texture, shift) in self.items(at).zip([0.0, 0.125, -0.125]) {
                self.figure(slot.cell, on_wall + Vec3::Y * ALCOVE_SILL + along * shift, texture, 0);
            }
        }
    }
}

impl Onlooker for Composer<'_> {
    fn sees_into(&mut self, cell: Offset, columns: Columns) {
        self.seen.insert(cell);
        self.floor_and_ceiling(cell, columns);
        self.occupants(cell);
        if cell.row + 1 == cone::ROWS {
            self.scene.voids.push(columns.overlap(cell.columns(Turn::Ahead)));
        }
    }

    fn sees_past(&mut self, cell: Offset, side: Turn, columns: Columns) -> bool {
        let slot = Slot { cell, surface: Surface::Wall(side) };
        let (near, far) = (self.position(cell), self.position(cell.beyond(side)));
        let has_arch = |at| self.pieces(at, None).any(|piece| matches!(piece, Piece::Doorway));
        let (near_arch, far_arch) = (has_arch(near), has_arch(far));
        // A shut door is not drawn as a wall: it hangs further back, over the floor of its own
        // cell.
        if !far_arch && self.world.blocks_sight(self.world.here(far)) {
            self.wall(slot, side, columns);
            return false;
        }
        if near_arch || far_arch {
            let layer = |texture, mount| Layer::Patch(Patch { slot, columns, texture, mount });
            self.scene.layers.push(layer(self.wardrobe.doorway, Mount::Overlay));
            let lift = self.moment.leaves.iter().find(|(at, _)| *at == far).map(|(_, lift)| *lift);
            for part in self.world.level().parts_at(far) {
                let is_open =
                    lift.is_none() && self.world.is_on(self.world.here(far).switch(part.id));
                for &piece in self.wardrobe.pieces(part, is_open) {
                    if let Piece::Leaf(texture) = piece {
                        self.scene.layers.push(layer(texture, Mount::Inset(lift.unwrap_or(0))));
                    }
                }
            }
        }
        true
    }
}
