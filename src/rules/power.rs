//! The one model behind blows, spells, draughts and bombs: an aim, and a list of effects.

use serde::{Deserialize, Serialize};

use super::name::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Element {
    Edge,
    Blunt,
    Fire,
    Frost,
    Shock,
    Venom,
    Holy,
    Shadow,
}

impl Element {
    /// Whether armour counts against it.
    pub const fn is_physical(self) -> bool {
        matches!(self, Self::Edge | Self::Blunt)
    }

    pub const fn name(self) -> &'static str {
        ["edge", "blunt", "fire", "frost", "shock", "venom", "holy", "shadow"][self as usize]
    }
}

/// Something that lasts for some ticks, on a hero or on a monster. `docs/rules.md` gives the numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Condition {
    Poison,
    Burn,
    Slow,
    Sleep,
    Stun,
    Fear,
    Held,
    Weak,
    /// A monster has dropped its guard.
    Exposed,
    Ward,
    Might,
    Haste,
    /// Monsters neither see nor hear the party, until it attacks.
    Veil,
    /// Light without a torch.
    Glow,
    /// Monsters show on the map, and none can lie in wait.
    Sense,
}

impl Condition {
    pub const fn is_ailment(self) -> bool {
        self as u8 <= Self::Exposed as u8
    }

    /// As it reads after "is".
    pub const fn adjective(self) -> &'static str {
        match self {
            Self::Poison => "poisoned",
            Self::Burn => "burning",
            Self::Slow => "slowed",
            Self::Sleep => "asleep",
            Self::Stun => "stunned",
            Self::Fear => "afraid",
            Self::Held => "held fast",
            Self::Weak => "weakened",
            Self::Exposed => "exposed",
            Self::Ward => "warded",
            Self::Might => "mighty",
            Self::Haste => "quickened",
            Self::Veil => "unseen",
            Self::Glow => "aglow",
            Self::Sense => "alert",
        }
    }
}

/// Whom a power touches. A number is a range in cells, straight ahead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    Foe(u8),
    /// Two of those who share the nearest foe's cell.
    Pair(u8),
    /// All who share it.
    Group(u8),
    /// Every foe in every cell.
    Line(u8),
    /// The one on the user's side who needs it most.
    Ally,
    Fallen,
    Allies,
    #[default]
    Own,
}

impl Aim {
    /// `None` if it is not aimed at foes.
    pub const fn range(self) -> Option<u8> {
        match self {
            Self::Foe(range) | Self::Pair(range) | Self::Group(range) | Self::Line(range) => {
                Some(range)
            }
            Self::Ally | Self::Fallen | Self::Allies | Self::Own => None,
        }
    }

    /// How many in one cell it touches at most.
    pub const fn breadth(self) -> usize {
        match self {
            Self::Pair(_) => 2,
            Self::Group(_) | Self::Line(_) | Self::Allies => usize::MAX,
            Self::Foe(_) | Self::Ally | Self::Fallen | Self::Own => 1,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effect {
    /// From the first number to the second, before the user's strength counts.
    Harm(Element, u16, u16),
    Heal(u16, u16),
    /// The user regains the harm that was just done.
    Drain,
    /// Gives energy, or takes it if negative.
    Energy(i16),
    /// For this many ticks.
    Cause(Condition, u16),
    /// The same, with this chance in a hundred.
    Chance(u8, Condition, u16),
    Cure,
    /// With this many hundredths of full health.
    Revive(u8),
    /// Breaks off a blow that is being wound up.
    Interrupt,
    /// Drives a monster back a cell.
    Push,
    /// Teaches a hero a spell.
    Teach(Name),
    /// Goes off once, where a hero's power lands: on the nearest foe, or else on soft rock.
    Blast {
        radius: u8,
        harm: u8,
    },

    // What only monsters do.
    Steal,
    Summon(Name),
    /// Runs the length of its range, and is dazed if it meets no one.
    Charge,

    // What touches the party as a whole, and so happens once.
    /// Ticks of food.
    Feed(u16),
    /// Ticks of torchlight.
    Kindle(u16),
    /// Maps all within this many cells.
    Chart(u8),
    /// Marks the secrets within this many cells on the map.
    Unveil(u8),
}

impl Effect {
    pub const fn is_for_the_party(&self) -> bool {
        matches!(self, Self::Feed(_) | Self::Kindle(_) | Self::Chart(_) | Self::Unveil(_))
    }
}

/// It turns the soft rock within `radius` cells to rubble, and hurts friend and foe there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blast {
    pub radius: u8,
    /// In hundredths of full health, right beside the centre.
    pub harm: u8,
}

impl Blast {
    /// The hundredths of full health that it takes, this many steps from the centre.
    pub fn harm_at(self, steps: i32) -> u32 {
        u32::from(self.harm) / steps.unsigned_abs().max(1)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Power {
    pub aim: Aim,
    pub does: Vec<Effect>,
    /// What flies to the target: `missiles/<name>`.
    pub missile: Option<Name>,
    /// What shows where it lands: `bursts/<name>_1` to `_3`.
    pub burst: Option<Name>,
}

impl Power {
    /// Each kind of harm that it does, with the least and the most.
    pub fn harms(&self) -> impl Iterator<Item = (Element, u16, u16)> {
        self.does.iter().filter_map(|effect| match *effect {
            Effect::Harm(element, least, most) => Some((element, least, most)),
            _ => None,
        })
    }

    /// Twice its mean harm, which is a whole number.
    pub fn doubled_harm(&self) -> u32 {
        self.harms().map(|(_, least, most)| u32::from(least) + u32::from(most)).sum()
    }

    /// The conditions that it always causes.
    pub fn causes(&self) -> impl Iterator<Item = Condition> {
        self.does.iter().filter_map(|effect| match *effect {
            Effect::Cause(condition, _) => Some(condition),
            _ => None,
        })
    }

    pub fn blast(&self) -> Option<Blast> {
        self.does.iter().find_map(|effect| match *effect {
            Effect::Blast { radius, harm } => Some(Blast { radius, harm }),
            _ => None,
        })
    }

    pub fn has(&self, test: impl Fn(&Effect) -> bool) -> bool {
        self.does.iter().any(test)
    }

    /// Whether it surely breaks off a blow that is being wound up.
    pub fn interrupts(&self) -> bool {
        self.has(|it| matches!(it, Effect::Interrupt | Effect::Cause(Condition::Stun, _)))
    }
}
