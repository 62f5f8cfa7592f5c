//! The signs that stand for things on the minimap, the automap and the plan.

use crate::{
    gfx::Rgb,
    map::{Entry, Trigger},
};

/// Pixels a side.
pub const SYMBOL_SIZE: i32 = 7;

/// Those that go on walls are light, and those that go on floors are dark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbol {
    pub label: &'static str,
    pub colour: Rgb,
    /// Seven rows, each followed by a space.
    rows: &'static str,
}

impl Symbol {
    const fn new(label: &'static str, colour: Rgb, rows: &'static str) -> Self {
        Self { label, colour, rows }
    }

    /// A key or its lock in the colour of its metal, if that is a known one.
    fn in_metal(self, key: &str) -> Self {
        let (labels, colour) = match key {
            "iron" => (["iron key", "iron lock"], [56, 64, 88]),
            "brass" => (["brass key", "brass lock"], [150, 60, 10]),
            "silver" => (["silver key", "silver lock"], [60, 110, 200]),
            "gold" => (["gold key", "gold lock"], [255, 230, 40]),
            "bone" => (["bone key", "bone lock"], [255, 250, 240]),
            "jade" => (["jade key", "jade lock"], [10, 120, 50]),
            _ => return self,
        };
        Self { label: labels[usize::from(self != KEY)], colour, ..self }
    }

    pub fn covers(self, x: i32, y: i32) -> bool {
        self.rows.as_bytes()[(y * (SYMBOL_SIZE + 1) + x) as usize] == b'X'
    }

    /// `None` for what a map does not show, or shows only through what lies in the cell.
    pub fn of(entry: &Entry, on: bool) -> Option<Self> {
        Some(match entry {
            Entry::StairsDown => STAIRS_DOWN,
            Entry::StairsUp { .. } => STAIRS_UP,
            Entry::Door { .. } if on => OPEN_DOOR,
            Entry::Door { lock: None } => DOOR,
            Entry::Door { lock: Some(key) } => LOCKED_DOOR.in_metal(key),
            Entry::Key(key) if !on => KEY.in_metal(key),
            Entry::Gate { .. } | Entry::OpenGate if on => OPEN_GATE,
            Entry::Gate { .. } | Entry::OpenGate => GATE,
            Entry::SecretWall => SECRET_WALL,
            Entry::IllusoryWall => ILLUSION,
            Entry::Lever(_) => LEVER,
            Entry::Button(Trigger { hidden: true, .. }) => LOOSE_STONE,
            Entry::Button(Trigger { ticks: Some(_), .. }) => TIMED_BUTTON,
            Entry::Button(_) => BUTTON,
            Entry::Plate(_) => PLATE,
            Entry::HeldPlate(_) => HELD_PLATE,
            Entry::Shrine(_) => SHRINE,
            Entry::Teleporter { .. } => TELEPORTER,
            Entry::Landing(_) => LANDING,
            Entry::Spinner { .. } => SPINNER,
            Entry::Pit { .. } if on => PIT,
            Entry::Pit { .. } => SHUT_PIT,
            Entry::DartTrap(_) | Entry::FireTrap(_) => TRAP,
            Entry::Alcove { .. } => ALCOVE,
            Entry::Chest { .. } => CHEST,
            Entry::Fountain { .. } => FOUNTAIN,
            Entry::Inscription { .. } => INSCRIPTION,
            Entry::Sconce { .. } if on => SCONCE,
            Entry::Sconce { .. } => COLD_SCONCE,
            Entry::SoftRock if !on => SOFT_ROCK,
            Entry::Rubble | Entry::SoftRock => RUBBLE,
            Entry::Pillar => PILLAR,
            Entry::Scuffs => SCUFFS,
            _ => return None,
        })
    }
}

use signs::*;
pub use signs::{ITEM, MONSTER, NOTE, PARTY, SOFT_ROCK};

#[rustfmt::skip]
mod signs {
    use super::Symbol;

    pub const STAIRS_DOWN: Symbol = Symbol::new("stairs down", [30, 20, 30],
        "XX..... XX..... XXXX... XXXX... XXXXXX. XXXXXX. XXXXXXX");
    pub const STAIRS_UP: Symbol = Symbol::new("stairs up", [40, 90, 170],
        ".....XX .....XX ...XXXX ...XXXX .XXXXXX .XXXXXX XXXXXXX");
    pub const DOOR: Symbol = Symbol::new("door", [140, 80, 36],
        "..XXX.. .XXXXX. .XXXXX. .XXXXX. .XXX.X. .XXXXX. .XXXXX.");
    pub const OPEN_DOOR: Symbol = Symbol::new("open door", [140, 80, 36],
        "..XXX.. .X...X. .X...X. .X...X. .X...X. .X...X. .X...X.");
    pub const LOCKED_DOOR: Symbol = Symbol::new("locked door", [140, 30, 120],
        ".XXXXX. XXXXXXX XX...XX XX...XX XXX.XXX XXX.XXX XXXXXXX");
    pub const KEY: Symbol = Symbol::new("key", [140, 30, 120],
        "....... XXX.... X.XXXXX XXX.X.X ....X.X ....... .......");
    pub const GATE: Symbol = Symbol::new("gate", [40, 44, 60],
        ".X.X.X. XXXXXXX .X.X.X. .X.X.X. .X.X.X. XXXXXXX .X.X.X.");
    pub const OPEN_GATE: Symbol = Symbol::new("open gate", [40, 44, 60],
        "XXXXXXX .X.X.X. ....... ....... ....... ....... .......");
    pub const SECRET_WALL: Symbol = Symbol::new("secret wall", [130, 60, 160],
        "..XXXX. .X..... .X..... ..XXX.. .....X. .....X. .XXXX..");
    pub const ILLUSION: Symbol = Symbol::new("illusory wall", [130, 60, 160],
        "X.X.X.X .X.X.X. X.X.X.X .X.X.X. X.X.X.X .X.X.X. X.X.X.X");
    pub const SOFT_ROCK: Symbol = Symbol::new("soft rock", [236, 206, 150],
        "X..X..X .X.X.X. ..X.... XX.X.XX ....X.. .X.X.X. X..X..X");
    pub const LEVER: Symbol = Symbol::new("lever", [250, 210, 90],
        "....XX. ....XX. ...X... ...X... ..X.... .XXXX.. .XXXX..");
    pub const BUTTON: Symbol = Symbol::new("button", [250, 210, 90],
        "....... ..XXX.. .XXXXX. .XXXXX. .XXXXX. ..XXX.. .......");
    pub const TIMED_BUTTON: Symbol = Symbol::new("timed button", [250, 210, 90],
        ".XXXXX. .X...X. ..X.X.. ...X... ..XXX.. .XXXXX. .XXXXX.");
    pub const LOOSE_STONE: Symbol = Symbol::new("loose stone", [220, 150, 240],
        "....... ..XXX.. .X...X. .X.X.X. .X...X. ..XXX.. .......");
    pub const PLATE: Symbol = Symbol::new("plate", [170, 90, 20],
        "....... .XXXXX. .X...X. .X...X. .X...X. .XXXXX. .......");
    pub const HELD_PLATE: Symbol = Symbol::new("held plate", [170, 90, 20],
        "....... .XXXXX. .X...X. .X.X.X. .X...X. .XXXXX. .......");
    pub const SHRINE: Symbol = Symbol::new("shrine", [250, 210, 90],
        "...X... ..XXX.. ....... XXXXXXX .XXXXX. ..XXX.. .XXXXX.");
    pub const TELEPORTER: Symbol = Symbol::new("teleporter", [30, 100, 210],
        "...X... .X.X.X. ..XXX.. XXX.XXX ..XXX.. .X.X.X. ...X...");
    pub const LANDING: Symbol = Symbol::new("landing", [30, 100, 210],
        "....... ..XXX.. .X...X. .X...X. .X...X. ..XXX.. .......");
    pub const SPINNER: Symbol = Symbol::new("spinner", [20, 120, 110],
        "..XXX.X .X...XX X...XXX X...... X.....X .X...X. ..XXX..");
    pub const PIT: Symbol = Symbol::new("pit", [0, 0, 0],
        "....... .XXXXX. .XXXXX. .XXXXX. .XXXXX. .XXXXX. .......");
    pub const SHUT_PIT: Symbol = Symbol::new("shut pit", [0, 0, 0],
        "....... .XXXXX. .XX.XX. .X.X.X. .XX.XX. .XXXXX. .......");
    pub const TRAP: Symbol = Symbol::new("trap", [250, 110, 90],
        "....... .X...X. ..X.X.. ...X... ..X.X.. .X...X. .......");
    pub const ALCOVE: Symbol = Symbol::new("alcove", [210, 190, 150],
        "....... ..XXX.. .X...X. .X...X. .X...X. .XXXXX. .......");
    pub const CHEST: Symbol = Symbol::new("chest", [140, 80, 36],
        "....... .XXXXX. XXXXXXX X..X..X XXX.XXX XXXXXXX .......");
    pub const FOUNTAIN: Symbol = Symbol::new("fountain", [120, 190, 250],
        "...X... ...X... ..XXX.. .XXXXX. .XXXXX. ..XXX.. .......");
    pub const INSCRIPTION: Symbol = Symbol::new("inscription", [220, 220, 210],
        "....... .XXXXX. ....... .XXXX.. ....... .XXXXX. .......");
    pub const SCONCE: Symbol = Symbol::new("sconce", [240, 140, 50],
        "....... ...X... ..XX... ..XXX.. ...X... ...X... .......");
    pub const COLD_SCONCE: Symbol = Symbol::new("cold sconce", [150, 150, 160],
        "....... ....... ....... ..XXX.. ...X... ...X... .......");
    pub const ITEM: Symbol = Symbol::new("item", [30, 130, 60],
        "....... ...X... ..XXX.. .XXXXX. ..XXX.. ...X... .......");
    pub const MONSTER: Symbol = Symbol::new("monster", [190, 40, 30],
        ".XXXXX. XXXXXXX X..X..X XXXXXXX .XXXXX. .X.X.X. .......");
    pub const RUBBLE: Symbol = Symbol::new("rubble", [90, 84, 80],
        "....... ....... ...XX.. ...XX.. .XX..XX .XX..XX .......");
    pub const PILLAR: Symbol = Symbol::new("pillar", [84, 76, 76],
        "....... ..XXX.. .XXXXX. .XXXXX. .XXXXX. ..XXX.. .......");
    pub const SCUFFS: Symbol = Symbol::new("scuff marks", [150, 120, 90],
        "....... .X..... .X..X.. ....X.. ..X.... ..X.... .......");
    pub const NOTE: Symbol = Symbol::new("note", [20, 70, 190],
        ".XXXX.. .XXXXX. .XXXX.. .X..... .X..... .X..... .......");
    pub const PARTY: Symbol = Symbol::new("start", [24, 56, 160],
        "...X... ..XXX.. ..XXX.. .XXXXX. .XXXXX. XXX.XXX XX...XX");
}
