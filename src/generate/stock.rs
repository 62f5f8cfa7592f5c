//! What a dungeon brings to its generated levels: its rules, and vaults of its own.

use std::{collections::BTreeMap, sync::Arc};

use super::recipe::campaign;
use crate::{
    assets,
    game::World,
    grid::Pos,
    map::{Entry, Flaw, Footing, Level, is_file},
    rules::Rules,
    solve,
    text::suggestion,
};

/// A draft that takes more moves than this to prove is thrown away, so that hints are instant.
pub(super) const PROOF_LIMIT: u64 = 60_000;

/// The longest side of a vault. No level of the campaign has room for more.
const MAX_SIDE: i32 = 21;

#[derive(Clone)]
pub struct Stock {
    pub rules: Arc<Rules>,
    /// By their path from `rules/`, such as `vaults/crypt/well`. None has any [`vault_flaws`].
    pub vaults: BTreeMap<String, Level>,
}

impl Default for Stock {
    fn default() -> Self {
        Self { rules: Rules::standard().clone(), vaults: BTreeMap::new() }
    }
}

impl Stock {
    /// The names of the vaults that fail a draft's proof even when they stand alone.
    pub fn unsound_vaults(&self) -> impl Iterator<Item = &str> {
        let is_unsound = |vault: &Level| {
            let world = World::begin_under(self.rules.clone(), [vault.clone()]);
            let verdict = solve::check_within(&world, PROOF_LIMIT);
            let has_prize = vault.find(&Entry::StairsDown).is_some();
            (has_prize && !verdict.is_sound()) || !verdict.unreached.is_empty()
        };
        self.vaults.iter().filter(move |(_, vault)| is_unsound(vault)).map(|(name, _)| &**name)
    }

    /// The vaults in a folder that replace no built-in one.
    pub(super) fn added_in(&self, folder: &str) -> Vec<&Level> {
        let is_added = |name: &str| folder_of(name) == folder && assets::rules(name).is_none();
        self.vaults.iter().filter(|(name, _)| is_added(name)).map(|(_, vault)| vault).collect()
    }
}

fn folder_of(name: &str) -> &str {
    name.rsplit_once('/').map_or_default(|(folder, _)| folder)
}

/// The reasons why a map cannot be stamped into a level. `name` is its path from `rules/`.
pub fn vault_flaws(name: &str, vault: &Level, rules: &Rules) -> Vec<Flaw> {
    let mut flaws = Vec::new();
    let mut flaw = |at, message: &str, help: &str| {
        flaws.push(Flaw { at, message: message.into(), help: Some(help.into()) })
    };
    let (bounds, map, start) = (vault.bounds(), vault.map(), vault.start().at);
    let mut folders = Vec::from_iter(campaign().iter().map(|it| format!("vaults/{}", it.theme)));
    folders.dedup();
    if assets::rules(name).is_none() && !folders.iter().any(|it| it == folder_of(name)) {
        let help = suggestion(folder_of(name), folders.iter().map(String::as_str));
        flaw(
            Pos::default(),
            "no level takes its vaults from this folder",
            &help.unwrap_or_default(),
        );
    }
    if ![bounds.width, bounds.height]
        .iter()
        .all(|side| side % 2 == 1 && (3..=MAX_SIDE).contains(side))
    {
        let message = format!("this vault is {}x{}", bounds.width, bounds.height);
        flaw(Pos::default(), &message, &format!("each side is an odd number from 3 to {MAX_SIDE}"));
        return flaws;
    }
    let is_rim = |at: Pos| !bounds.grown(-1).contains(at);
    let is_cellar = name == "vaults/cellar";
    let is_gap = |&at: &Pos| is_rim(at) && vault.footing(at) != Footing::Wall && at != start;
    let is_sealed_anyway =
        |&at: &Pos| is_cellar && vault.parts_at(at).any(|it| it.entry.is_stairs());
    if let Some(gap) = bounds.cells().filter(is_gap).find(|at| !is_sealed_anyway(at)) {
        flaw(
            gap,
            "this is a gap in the vault's wall",
            "a vault has wall all round, but for its '@'",
        );
    }
    let leads_in = start.neighbours().into_iter().any(|(_, at)| !is_rim(at));
    if !(is_cellar || is_rim(start) && leads_in) {
        let help = "put the '@' in the outer wall, away from its corners";
        flaw(start, "no passage can come to this entrance", help);
    }
    for (&glyph, entries) in &map.legend {
        let Some(&at) = vault.cells_marked(glyph).first() else { continue };
        for entry in entries {
            if entry.clone().links_mut().iter().any(|link| !map.legend.contains_key(link)) {
                flaw(
                    at,
                    "this links to a built-in glyph",
                    "in a vault, link to a glyph of the legend",
                );
            }
            if entry.texture().is_some_and(|texture| is_file(texture, rules)) {
                flaw(
                    at,
                    "a vault cannot name a picture by its path",
                    "put it under textures/, and give its name",
                );
            }
            if matches!(entry, Entry::Start | Entry::StairsDown) {
                flaw(
                    at,
                    "a vault cannot hold a start or an exit",
                    "use a plain '@' for its entrance and '>' for its prize",
                );
            }
        }
    }
    flaws
}
