//! Opening a map file or a dungeon folder, with the pictures that it names.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use image::RgbaImage;

use super::store::read_bytes;
use crate::{
    generate::Order,
    gfx,
    grid::Pos,
    map::{self, Level, LevelSource, Locator, Manifest, Stray},
    rules::Rules,
    stored::Pictures,
    text::{Document, MAX_FILE_BYTES, Problem, Problems, Severity, Span, printable},
    view::{LONGEST_KEPT_SIDE, MapTextures, Texture},
};

/// Room for the largest texture at 16 bits a channel, stored without compression.
const MAX_TEXTURE_BYTES: u64 = 160 << 20;

/// Where a level or a manifest came from, and what is wrong with it.
#[derive(Debug, Default)]
pub struct Origin {
    pub label: String,
    /// `None` for a generated level, and for a file that could not be read.
    pub document: Option<Document>,
    pub locator: Option<Locator>,
    pub problems: Problems,
}

impl Origin {
    pub fn named(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    /// Reads a text file. If that fails, the reason is the origin's one problem.
    pub(super) fn read(path: &Path) -> Self {
        let mut origin = Self::named(path.display().to_string());
        match read_bytes(path, MAX_FILE_BYTES) {
            Ok(bytes) => {
                origin.document =
                    Some(Document::decode(&origin.label, &bytes, &mut origin.problems))
            }
            Err(error) => {
                origin.problems.add(Problem::error(0..0, format!("cannot read it: {error}")))
            }
        }
        origin
    }

    /// Where a cell is in the file, if there is one.
    pub fn span_of(&self, at: Pos) -> Span {
        let file = self.document.as_ref().zip(self.locator.as_ref());
        file.map(|(document, locator)| locator.cell(document, at)).unwrap_or_default()
    }

    /// Each problem as it is printed.
    pub fn rendered(&self) -> impl Iterator<Item = String> {
        self.problems.iter().map(|problem| match &self.document {
            Some(document) => document.render(problem) + "\n",
            None => {
                let help =
                    problem.help.as_ref().map(|help| format!(" ({help})")).unwrap_or_default();
                printable(&format!(
                    "{}: {}: {}{help}",
                    problem.severity, self.label, problem.message
                ))
            }
        })
    }
}

/// A dungeon as far as it could be loaded. A map file alone is a dungeon of one level.
#[derive(Default)]
pub struct Dungeon {
    pub name: Option<String>,
    pub manifest: Option<Origin>,
    /// One for each level that the dungeon lists.
    pub origins: Vec<Origin>,
    /// Complete only if [`Dungeon::is_loaded`].
    pub levels: Vec<Level>,
    pub textures: MapTextures,
    /// Every file that was read.
    pub inputs: Vec<PathBuf>,
    texture_files: BTreeMap<(usize, String), PathBuf>,
    decoded: BTreeMap<PathBuf, Arc<Texture>>,
}

impl Dungeon {
    pub fn open(path: &Path) -> Self {
        let mut dungeon = Self::default();
        if path.is_dir() {
            dungeon.add_listed(&path.join(Manifest::FILE_NAME));
        } else if path.file_name().is_some_and(|name| name == Manifest::FILE_NAME) {
            dungeon.add_listed(path);
        } else {
            dungeon.add_map(Origin::read(path), path);
        }
        if dungeon.is_loaded() {
            for Stray { level, at, message, help } in map::strays(&dungeon.levels) {
                let origin = &mut dungeon.origins[level];
                // A generated level always names its cellar, whatever is put below it.
                if origin.document.is_some() && !origin.problems.is_full(Severity::Warning) {
                    origin
                        .problems
                        .add(Problem::warning(origin.span_of(at), message).with_help(help));
                }
            }
        }
        dungeon
    }

    /// Its picture files, for a save or a recording to hold. `source` is what it was opened by.
    /// One that lies outside its folder is left out, so that sharing a game shares no other file.
    pub fn pictures(&self, source: &Path) -> Pictures {
        let folder = if source.is_dir() { source.to_owned() } else { beside(source, ".") };
        let mut shrunk: BTreeMap<PathBuf, Option<Vec<u8>>> = BTreeMap::new();
        let mut picture = |file: &Path| {
            let file = file
                .canonicalize()
                .ok()
                .filter(|it| folder.canonicalize().is_ok_and(|own| it.starts_with(own)))?;
            let shrink = |file: &PathBuf| {
                gfx::portable(&read_bytes(file, MAX_TEXTURE_BYTES).ok()?, LONGEST_KEPT_SIDE).ok()
            };
            shrunk.entry(file).or_insert_with_key(shrink).clone()
        };
        self.texture_files
            .iter()
            .filter_map(|(key, file)| Some((key.clone(), picture(file)?)))
            .collect()
    }

    pub fn all_origins(&self) -> impl Iterator<Item = &Origin> {
        self.manifest.iter().chain(&self.origins)
    }

    pub fn is_loaded(&self) -> bool {
        !self.all_origins().any(|origin| origin.problems.has_errors())
    }

    fn add_listed(&mut self, path: &Path) {
        let mut origin = Origin::read(path);
        self.inputs.push(path.to_owned());
        let manifest =
            origin.document.as_ref().and_then(|it| Manifest::read(it, &mut origin.problems));
        self.name = manifest.as_ref().and_then(|manifest| manifest.name.clone());
        for (source, span) in manifest.into_iter().flat_map(|manifest| manifest.levels) {
            match source {
                LevelSource::File(name) => {
                    self.add_map(Origin::read(&beside(path, &name)), &beside(path, &name))
                }
                LevelSource::Generated { seed, depth } => match Order::new(seed, depth) {
                    Ok(order) => {
                        self.origins.push(Origin::named(format!("seed {seed}, depth {depth}")));
                        self.levels.push(order.level());
                    }
                    Err(error) => origin.problems.add(Problem::error(span, error.to_string())),
                },
            }
        }
        self.manifest = Some(origin);
    }

    fn add_map(&mut self, mut origin: Origin, path: &Path) {
        self.inputs.push(path.to_owned());
        let reading = origin
            .document
            .as_ref()
            .and_then(|it| map::read(it, Rules::standard(), &mut origin.problems));
        if let Some(reading) = reading {
            for (name, span) in reading.texture_files {
                let file = beside(path, &name);
                match self.texture(&file) {
                    Ok(texture) => {
                        let key = (self.origins.len(), name);
                        self.texture_files.insert(key.clone(), file);
                        self.textures.insert(key, texture);
                    }
                    Err(error) => {
                        let problem =
                            Problem::error(span, format!("cannot use {}: {error}", file.display()));
                        origin.problems.add(
                            problem.with_help(
                                "a texture is a PNG, and its path starts from the map's folder"
                                    .to_owned(),
                            ),
                        );
                    }
                }
            }
            self.levels.push(reading.level);
            origin.locator = Some(reading.locator);
        }
        self.origins.push(origin);
    }

    fn texture(&mut self, path: &Path) -> anyhow::Result<Arc<Texture>> {
        if !self.decoded.contains_key(path) {
            let picture = gfx::decode(&read_bytes(path, MAX_TEXTURE_BYTES)?)?;
            self.decoded.insert(path.to_owned(), Arc::new(Texture::new(&picture)));
            self.inputs.push(path.to_owned());
        }
        Ok(self.decoded[path].clone())
    }
}

/// A PNG's own pixels, magenta included.
pub fn read_texture(path: &Path) -> anyhow::Result<RgbaImage> {
    Ok(gfx::decode_exactly(&read_bytes(path, MAX_TEXTURE_BYTES)?)?)
}

/// The file that `name` refers to when `file` names it. A backslash separates folders everywhere.
fn beside(file: &Path, name: &str) -> PathBuf {
    file.parent().unwrap_or(Path::new("")).join(name.replace('\\', "/"))
}
