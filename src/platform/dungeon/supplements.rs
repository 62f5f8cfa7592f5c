//! What a dungeon's folder adds to the built-in content: `textures/` and `rules/`.

use std::{collections::BTreeMap, path::Path, sync::Arc};

use anyhow::{Result, bail};

use super::{album::Album, folder::Folder};
use crate::{
    assets,
    generate::{Stock, vault_flaws},
    gfx::Palette,
    map,
    pictures::PictureName,
    platform::{origin::Origin, store::read_texture},
    rules::{self, Rules},
    text::{Problem, Severity},
    view,
};

/// Returns the rules and the vaults, and adds to `origins` each file that may have problems.
pub fn load(folder: &mut Folder, album: &mut Album, origins: &mut Vec<Origin>) -> Stock {
    let mut rules = Rules::clone(Rules::standard());
    let textures = folder.search("textures", ".png", origins);
    let files = folder.search("rules", ".ron", origins);
    for (name, file) in &textures {
        if let Err(error) = add_texture(name, file, folder, album) {
            origins.push(Origin::unreadable(file, error));
        }
        if !stem_and_role(name).is_some_and(|(_, role)| view::is_companion_role(role)) {
            rules.textures.insert(name.clone());
        }
    }
    for (name, file) in &textures {
        if let Some((stem, role)) = stem_and_role(name)
            && !view::is_companion_role(role)
            && (rules.textures.contains(stem) || assets::texture(stem).is_some())
        {
            let problem = Problem::warning(0..0, format!("no slot is called `{role}`"));
            let help = "keep the name that `emberdeep slots` gives";
            origins.push(Origin::with_problem(file, problem.with_help(help.to_owned())));
        }
    }
    let (vaults, chapters): (Vec<_>, _) =
        files.into_iter().partition(|(name, _)| name.starts_with("vaults/"));
    origins.extend(add_chapters(chapters.iter().map(|(_, file)| folder.read(file)), &mut rules));
    let mut stock = Stock { rules: Arc::new(rules), vaults: BTreeMap::new() };
    for (name, file) in vaults {
        origins.push(add_vault(name, folder.read(&file), &mut stock));
    }
    stock
}

/// The texture that a picture would be kept beside, and as what. A dot in a folder's name means nothing.
fn stem_and_role(name: &str) -> Option<(&str, &str)> {
    name.rsplit_once('.').filter(|(_, role)| !role.contains('/'))
}

fn add_texture(name: &str, file: &Path, folder: &mut Folder, album: &mut Album) -> Result<()> {
    folder.note(file);
    if let Some(why) = folder.objection(file) {
        bail!(why);
    }
    if name == Palette::TEXTURE {
        Palette::read(&read_texture(file)?)?;
    }
    album.add(PictureName::texture(name), file, folder)
}

/// Every file is read before any is validated, so that each may name what another defines.
fn add_chapters(files: impl Iterator<Item = Origin>, rules: &mut Rules) -> Vec<Origin> {
    let (mut read, mut defined_in) = (Vec::new(), BTreeMap::new());
    for mut origin in files {
        let reading = origin.document.as_ref().map(|it| rules::read(it, &mut origin.problems));
        let (chapter, contents) = reading.unwrap_or_default();
        rules.add(chapter);
        for (subject, span) in &contents {
            if let Some(other) = defined_in.insert(subject.clone(), origin.label.clone()) {
                let problem =
                    Problem::error(span.start..span.start, format!("{other} gives this too"));
                origin.problems.add(problem.with_help("keep one of them".to_owned()));
            }
        }
        read.push((origin, contents));
    }
    for (origin, contents) in &mut read {
        contents.retain(|(subject, _)| defined_in[subject] == origin.label);
        if let Some(document) = &origin.document {
            rules::validate(document, contents, rules, &mut origin.problems);
        }
    }
    read.into_iter().map(|(origin, _)| origin).collect()
}

fn add_vault(name: String, mut origin: Origin, stock: &mut Stock) -> Origin {
    let reading =
        origin.document.as_ref().and_then(|it| map::read(it, &stock.rules, &mut origin.problems));
    let Some(reading) = reading else { return origin };
    origin.locator = Some(reading.locator);
    for flaw in vault_flaws(&name, &reading.level, &stock.rules) {
        origin.add_flaw(Severity::Error, flaw);
    }
    if !origin.problems.has_errors() {
        stock.vaults.insert(name, reading.level);
    }
    origin
}
