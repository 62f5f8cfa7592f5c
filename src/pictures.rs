//! The pictures that a dungeon brings, and the search through them and the built-in ones.

use std::{collections::BTreeMap, sync::Arc};

use crate::assets;

/// What a picture is called.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PictureName {
    /// The level whose map names it by a path; `None` for one under `textures/`.
    pub level: Option<usize>,
    pub text: String,
}

impl PictureName {
    /// A name under `textures/`. Neither letter case nor the lean of a slash matters.
    pub fn texture(name: &str) -> Self {
        Self { level: None, text: name.to_lowercase().replace('\\', "/") }
    }

    /// A path, just as the map of `level` spells it.
    pub fn file(level: usize, path: &str) -> Self {
        Self { level: Some(level), text: path.to_owned() }
    }

    /// A picture that is kept beside this one: its `depth`, or a painted slot.
    pub fn companion(&self, role: &str) -> Self {
        Self { text: format!("{}.{role}", self.text), ..*self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Png {
    pub bytes: Arc<[u8]>,
    /// It lies outside its dungeon's folder, so it is shown but never stored.
    pub is_private: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pictures(pub BTreeMap<PictureName, Png>);

impl Pictures {
    /// The dungeon's own picture of just that name.
    pub fn own(&self, name: &PictureName) -> Option<&[u8]> {
        self.0.get(name).map(|png| &*png.bytes)
    }

    /// The dungeon's picture, else the built-in one, else whatever stands in for it.
    pub fn find(&self, name: &PictureName) -> Option<Found<'_>> {
        let own = |text: &str| self.own(&PictureName::texture(text)).map(Found::Own);
        let built_in = |text: &str| assets::texture(text).map(Found::BuiltIn);
        let exact = self.own(name).map(Found::Own).or_else(|| {
            let usual = built_in(&name.text)?;
            Some(sole_picture(&name.text).and_then(own).unwrap_or(usual))
        });
        exact.or_else(|| stand_ins(&name.text).iter().find_map(|it| own(it).or(built_in(it))))
    }

    /// The dungeon's own companions of a picture, each with its role.
    pub fn companions(&self, name: &PictureName) -> impl Iterator<Item = (&str, &[u8])> {
        let first = name.companion("");
        self.0.range(first.clone()..).map_while(move |(other, png)| {
            let role = other.text.strip_prefix(&first.text).filter(|_| other.level == first.level);
            Some((role?, &*png.bytes))
        })
    }

    /// Those that a save or a recording may hold.
    pub fn shareable(&self) -> Self {
        let shared = self.0.iter().filter(|(_, png)| !png.is_private);
        Self(shared.map(|(name, png)| (name.clone(), png.clone())).collect())
    }
}

/// The bytes of a PNG, and whose it is.
#[derive(Clone, Copy)]
pub enum Found<'a> {
    Own(&'a [u8]),
    BuiltIn(&'static [u8]),
}

impl<'a> Found<'a> {
    pub const fn bytes(self) -> &'a [u8] {
        let (Self::Own(bytes) | Self::BuiltIn(bytes)) = self;
        bytes
    }
}

/// `monsters/rat` for `monsters/rat/side_hurt`: the one picture that serves for every pose.
fn sole_picture(name: &str) -> Option<&str> {
    Some(name.rsplit_once('/')?.0).filter(|folder| folder.starts_with("monsters/"))
}

/// The textures that are shown in place of a missing one, the most alike first.
pub fn stand_ins(name: &str) -> Vec<String> {
    let Some((folder, file)) = name.rsplit_once('/') else { return Vec::new() };
    let inside = |file: &str| format!("{folder}/{file}");
    let (first, last) = file.rsplit_once('_').unwrap_or((file, ""));
    match folder {
        _ if sole_picture(name).is_some() => vec![
            inside(&format!("{first}_idle")),
            inside(&format!("front_{last}")),
            inside("front_idle"),
            folder.to_owned(),
        ],
        "items" | "icons" if file.starts_with("key_") => {
            vec![format!("items/{file}"), inside("key_iron")]
        }
        "things" if file.starts_with("lock_") => vec![inside("lock_iron")],
        "icons" => vec![format!("items/{file}")],
        "heroes" if last == "large" => vec![inside(first)],
        "heroes" => vec![format!("{name}_large")],
        "bursts" => vec![inside(first)],
        _ => Vec::new(),
    }
}
