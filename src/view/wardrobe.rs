//! Which textures dress each thing in a level. Names are looked up once, when the level is entered.

use rustc_hash::FxHashMap;

use super::{
    art::{Art, TextureId},
    moment::Posture,
};
use crate::{
    game::World,
    grid::{Direction, Pos, Turn},
    map::{Entry, Level, Part, Trigger},
    random::scatter,
    rules::{Name, Rules, Theme},
};

/// One wall face in this many is decorated.
const DECORATION_RARITY: u32 = 7;

/// One element of how a part looks.
#[derive(Clone, Copy, Debug)]
pub enum Piece {
    /// Takes the place of the theme's wall.
    Wall(TextureId),
    WallDecal(TextureId),
    /// Lies over the wall while the level's boss lives.
    Seal(TextureId),
    /// Stands off the wall, with a picture from the front and one from the side.
    Fixture {
        front: TextureId,
        side: TextureId,
    },
    /// An arch on every open side of the cell.
    Doorway,
    /// Hangs inside the arch.
    Leaf(TextureId),
    /// Takes the place of the theme's floor.
    Floor(TextureId),
    FloorDecal(TextureId),
    CeilingDecal(TextureId),
    /// Stands in the middle of the cell, over a shadow of this radius in sixteenths.
    Figure(TextureId, u8),
    /// One of the theme's props, in a corner.
    Prop,
    /// Lies on the floor among the cell's items.
    Pickup(TextureId),
    Lamp,
}

pub struct Wardrobe {
    walls: Vec<TextureId>,
    decorated_walls: Vec<TextureId>,
    floors: Vec<TextureId>,
    ceilings: Vec<TextureId>,
    props: Vec<TextureId>,
    /// What the map's `floor:` and `ceiling:` lay over the theme's.
    pub own_floor: Option<TextureId>,
    pub own_ceiling: Option<TextureId>,
    pub doorway: TextureId,
    pub items: FxHashMap<Name, TextureId>,
    /// By how it is turned from the party, and by posture.
    pub monsters: FxHashMap<Name, [[TextureId; 6]; 4]>,
    /// The floors that throw light.
    pub shining: Vec<TextureId>,
    /// The cells that have a lamp when they are on or when they are off, in reading order.
    pub lamps: Vec<Pos>,
    /// For each entry of the level, its pieces when off and when on.
    outfits: Vec<[Vec<Piece>; 2]>,
}

impl Wardrobe {
    pub fn new(level: &Level, index: usize, rules: &Rules, art: &mut Art) -> Self {
        let map = level.map();
        let theme = rules.theme(&map.theme);
        let mut tailor = Tailor { art, theme, level: index };
        let outfit = |(_, entry): &(char, Entry)| [false, true].map(|on| tailor.pieces(entry, on));
        let outfits: Vec<[Vec<Piece>; 2]> = level.entries().iter().map(outfit).collect();
        let [walls, decorated_walls, floors, ceilings, props, shining] = [
            &theme.walls,
            &theme.decorated_walls,
            &theme.floors,
            &theme.ceilings,
            &theme.props,
            &theme.shining,
        ]
        .map(|names| Vec::from_iter(names.iter().map(|name| art.named(name))));
        let has_lamp =
            |outfit: &[Vec<Piece>; 2]| outfit.iter().flatten().any(|it| matches!(it, Piece::Lamp));
        let are_lamps = Vec::from_iter(outfits.iter().map(has_lamp));
        let mut lamps =
            Vec::from_iter(level.parts().filter(|it| are_lamps[it.entry_index]).map(|it| it.at));
        lamps.dedup();
        let item = |name: &Name| (name.clone(), art.named(&rules.item_picture("items", name)));
        let items = rules.items.keys().map(item).collect();
        let monster = |kind: &Name| {
            let postures = |turned| {
                Posture::ALL.map(|it| art.named(&it.picture(rules.monster_picture(kind), turned)))
            };
            (kind.clone(), Turn::ALL.map(postures))
        };
        Self {
            items,
            monsters: rules.monsters.keys().map(monster).collect(),
            own_floor: map.floor.as_ref().and_then(|name| art.named_by(index, name)),
            own_ceiling: map.ceiling.as_ref().and_then(|name| art.named_by(index, name)),
            doorway: art.named(&theme.doorway),
            lamps,
            walls,
            decorated_walls,
            floors,
            ceilings,
            props,
            shining,
            outfits,
        }
    }

    #[inline]
    pub fn pieces(&self, part: Part, on: bool) -> &[Piece] {
        &self.outfits[part.entry_index][usize::from(on)]
    }

    /// The pieces that a cell of the party's level shows now; given a `face`, those that are on it.
    #[inline]
    pub fn pieces_at<'a>(
        &'a self,
        world: &'a World,
        at: Pos,
        face: Option<Direction>,
    ) -> impl Iterator<Item = Piece> + Clone {
        let place = world.here(at);
        let shown =
            world.parts_at(place).filter(move |part| face.is_none_or(|it| part.entry.is_on(it)));
        shown.flat_map(move |part| self.pieces(part, world.is_on(place.switch(part.id)))).copied()
    }

    #[inline]
    pub fn wall(&self, at: Pos, face: Direction, may_decorate: bool) -> TextureId {
        let roll = scatter(at.x, at.y, 4 + face as u32);
        let is_decorated = may_decorate
            && roll.is_multiple_of(DECORATION_RARITY)
            && !self.decorated_walls.is_empty();
        variant(if is_decorated { &self.decorated_walls } else { &self.walls }, at, face as u32)
    }

    pub fn floor(&self, at: Pos) -> TextureId {
        variant(&self.floors, at, 8)
    }

    pub fn ceiling(&self, at: Pos) -> TextureId {
        variant(&self.ceilings, at, 9)
    }

    pub fn prop(&self, at: Pos) -> TextureId {
        variant(&self.props, at, 10)
    }
}

/// Cells take even and odd variants like a chessboard, so no two neighbours look the same and
/// every step visibly moves.
#[inline]
fn variant(variants: &[TextureId], at: Pos, salt: u32) -> TextureId {
    let parity = ((at.x ^ at.y) & 1) as usize & usize::from(variants.len() > 1);
    let choices = (variants.len() + 1 - parity) / 2;
    variants[parity + 2 * (scatter(at.x, at.y, salt) % choices as u32) as usize]
}

/// The name of a key's picture, such as `icons/key_iron`. A key may have any name; one that has no
/// picture of its own looks like iron.
pub fn key_picture(prefix: &str, key: &Name) -> String {
    format!("{prefix}_{}", key.replace(' ', "_"))
}

struct Tailor<'a> {
    art: &'a mut Art,
    theme: &'a Theme,
    level: usize,
}

impl Tailor<'_> {
    fn thing(&mut self, name: &str) -> TextureId {
        self.art.named(&format!("things/{name}"))
    }

    fn fixture(&mut self, name: &str) -> Piece {
        Piece::Fixture { front: self.thing(name), side: self.thing(&format!("{name}_side")) }
    }

    fn pieces(&mut self, entry: &Entry, on: bool) -> Vec<Piece> {
        use Piece::{CeilingDecal, Doorway, Figure, FloorDecal, Lamp, Leaf, Pickup, WallDecal};
        let either = |when_off, when_on| if on { when_on } else { when_off };
        let own = entry.texture().and_then(|name| self.art.named_by(self.level, name));
        match entry {
            Entry::Wall { .. } => own.map(Piece::Wall).into_iter().collect(),
            Entry::Floor { .. } => own.map(Piece::Floor).into_iter().collect(),
            Entry::Prop { .. } => vec![own.map_or(Piece::Prop, |texture| Figure(texture, 0))],
            Entry::StairsDown => vec![
                Piece::Wall(self.art.named(&self.theme.stairs_down)),
                Piece::Seal(self.thing("gate")),
            ],
            Entry::StairsUp { .. } => vec![Piece::Wall(self.art.named(&self.theme.stairs_up))],
            Entry::Pillar => vec![Figure(self.art.named(&self.theme.pillar), 6)],
            Entry::Door { .. } if on => vec![Doorway],
            Entry::Door { lock } => {
                let plate =
                    lock.as_ref().map(|key| Leaf(self.art.named(&key_picture("things/lock", key))));
                [Doorway]
                    .into_iter()
                    .chain(plate)
                    .chain([Leaf(self.art.named(&self.theme.door))])
                    .collect()
            }
            Entry::Gate { .. } | Entry::OpenGate => {
                vec![Doorway, Leaf(self.thing(either("gate", "gate_open")))]
            }
            Entry::Key(key) if !on => {
                vec![Pickup(self.art.named(&key_picture("items/key", key)))]
            }
            Entry::IllusoryWall => vec![WallDecal(self.thing("shimmer"))],
            Entry::Lever(_) => vec![self.fixture(either("lever_up", "lever_down"))],
            Entry::Button(Trigger { hidden, ticks, .. }) => {
                let name = match (hidden, ticks) {
                    (true, _) => either("loose_stone", "loose_stone_in"),
                    (false, Some(_)) => either("button_timed", "button_timed_in"),
                    (false, None) => either("button", "button_in"),
                };
                vec![WallDecal(self.thing(name))]
            }
            Entry::Plate(trigger) | Entry::HeldPlate(trigger) if on || !trigger.hidden => {
                vec![FloorDecal(self.thing(either("plate", "plate_down")))]
            }
            Entry::Shrine(_) => vec![WallDecal(self.thing(either("shrine", "shrine_sated")))],
            Entry::Teleporter { .. } if on => {
                vec![
                    FloorDecal(self.thing("rune_circle")),
                    Figure(self.thing("teleporter"), 0),
                    Lamp,
                ]
            }
            Entry::Teleporter { .. } | Entry::Spot => vec![FloorDecal(self.thing("spot"))],
            Entry::Shaft => vec![CeilingDecal(self.thing("pit"))],
            Entry::Spinner { .. } => vec![FloorDecal(self.thing("spinner"))],
            Entry::Pit { .. } => vec![FloorDecal(self.thing(either("pit_shut", "pit")))],
            Entry::Scuffs => vec![FloorDecal(self.thing("scuffs"))],
            Entry::DartTrap(_) => vec![WallDecal(self.thing("dart_holes"))],
            Entry::FireTrap(_) => vec![WallDecal(self.thing("fire_spout"))],
            Entry::Alcove { .. } => vec![WallDecal(self.thing("alcove"))],
            Entry::Inscription { .. } => vec![WallDecal(self.thing("plaque"))],
            Entry::Chest { .. } => vec![Figure(self.thing(either("chest", "chest_open")), 6)],
            Entry::Fountain { .. } => vec![self.fixture("fountain")],
            Entry::Sconce { .. } if on => vec![self.fixture("sconce"), Lamp],
            Entry::Sconce { .. } => vec![self.fixture("sconce_out")],
            Entry::SoftRock if !on => vec![WallDecal(self.thing("soft_rock"))],
            Entry::SoftRock => {
                vec![FloorDecal(self.thing("blast_scar")), Pickup(self.thing("rubble"))]
            }
            Entry::Rubble => vec![Pickup(self.thing("rubble"))],
            Entry::Start
            | Entry::Landing(_)
            | Entry::SecretWall
            | Entry::Key(_)
            | Entry::Plate(_)
            | Entry::HeldPlate(_)
            | Entry::Tip(_)
            | Entry::Item(_)
            | Entry::Monster(_) => Vec::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{assets, generate::Order};

    #[test]
    fn every_texture_that_a_dungeon_asks_for_exists() {
        let mut art = Art::new(Default::default());
        for order in (0..4).flat_map(Order::campaign) {
            Wardrobe::new(&order.level(), 0, Rules::standard(), &mut art);
        }
        let icons: Vec<String> = Rules::standard()
            .items
            .keys()
            .map(|item| Rules::standard().item_picture("icons", item))
            .collect();
        let missing: Vec<&String> = art
            .names()
            .map(|name| &name.text)
            .chain(&icons)
            .filter(|name| assets::texture(name).is_none())
            .collect();
        assert!(art.names().count() > 100 && missing.is_empty(), "{missing:?}");
    }
}
