//! Reading a dungeon's levels, and the pictures that they name by path.

use std::path::{Path, PathBuf};

use super::{
    album::{self, Album, Developed},
    folder::{Folder, folded, folders_above, parent},
    loaded::{Dungeon, Trace},
    supplements,
};
use crate::{
    generate::{Order, Stock},
    map::{self, Census, LevelSource, Manifest},
    pictures::PictureName,
    platform::origin::Origin,
    text::{MAX_FILE_BYTES, Problem, Problems, Severity, Span},
};

impl Dungeon {
    pub fn open(path: &Path) -> Self {
        load(path, Developed::default())
    }
}

impl Trace {
    /// Opens the dungeon again. Pictures that have not changed are not decoded again.
    pub fn reopen(&self) -> Dungeon {
        load(&self.source, self.developed.clone())
    }
}

fn load(source: &Path, developed: Developed) -> Dungeon {
    let is_manifest = source.file_name().map(folded).is_some_and(|it| it == Manifest::FILE_NAME);
    let is_whole = source.is_dir() || is_manifest;
    let home = match is_whole {
        true => Some(if is_manifest { parent(source) } else { source }.to_owned()),
        false => home_of(source),
    };
    let mut folder = Folder::at(home.as_deref().unwrap_or(parent(source)));
    let (mut album, mut dungeon) = (Album::new(developed), Dungeon::default());
    let stock = match home {
        Some(_) => supplements::load(&mut folder, &mut album, &mut dungeon.supplements),
        None => Stock::default(),
    };
    folder.note(source);
    let mut loader = Loader { folder, album, stock, dungeon };
    match is_whole {
        true => loader.add_listed(),
        false => loader.add_map(Origin::read(source), source),
    }
    loader.warn_of_strays();
    let Loader { folder, album, stock, dungeon } = loader;
    let trace = Trace {
        source: source.to_owned(),
        sightings: folder.sightings,
        developed: album.developed,
    };
    Dungeon { rules: stock.rules, pictures: album.pictures.into(), trace, ..dungeon }
}

/// The folder of the dungeon that a map belongs to: the one that it lies in, or one above that
/// lists it or has it among its vaults.
fn home_of(map: &Path) -> Option<PathBuf> {
    let real = map.canonicalize().ok()?;
    let claims = |(height, path): &(usize, PathBuf)| {
        let mut folder = Folder::at(path);
        let manifest = folder.locate(path, Manifest::FILE_NAME);
        let document = folder.read(&manifest).document;
        let listed = document.and_then(|it| Manifest::read(&it, &mut Problems::default()));
        let files =
            listed.iter().flat_map(|it| &it.levels).filter_map(|(source, _)| match source {
                LevelSource::File(name) => Some(name.as_str()),
                LevelSource::Generated { .. } => None,
            });
        let holds =
            |name| folder.locate(path, name).canonicalize().is_ok_and(|it| real.starts_with(it));
        manifest.is_file() && (*height == 0 || files.chain(["rules/vaults"]).any(holds))
    };
    folders_above(map).enumerate().find(claims).map(|(_, folder)| folder)
}

struct Loader {
    folder: Folder,
    album: Album,
    stock: Stock,
    dungeon: Dungeon,
}

impl Loader {
    fn add_listed(&mut self) {
        let home = self.folder.path.clone();
        let file = self.folder.locate(&home, Manifest::FILE_NAME);
        let mut origin = self.folder.read(&file);
        let manifest =
            origin.document.as_ref().and_then(|it| Manifest::read(it, &mut origin.problems));
        self.dungeon.name = manifest.as_ref().and_then(|manifest| manifest.name.clone());
        let mut census = Census::default();
        for (source, span) in manifest.into_iter().flat_map(|manifest| manifest.levels) {
            let first = self.dungeon.levels.len();
            let added = match source {
                LevelSource::File(name) => self.add_file(&name, span.clone()),
                LevelSource::Generated { seed, depth } => Order::new(seed, depth)
                    .map(|order| self.add_generated(order, format!("seed {seed}, depth {depth}")))
                    .map_err(|error| Problem::error(span.clone(), error.to_string())),
            };
            added.unwrap_or_else(|problem| origin.problems.add(problem));
            if let Err(excess) = self.count_levels(first, &mut census) {
                origin
                    .problems
                    .add(Problem::error(span, format!("with this level the dungeon has {excess}")));
                break;
            }
        }
        self.dungeon.supplements.insert(0, origin);
    }

    /// Adds the levels from `first` on to the census.
    fn count_levels(&self, first: usize, census: &mut Census) -> Result<(), String> {
        let Dungeon { levels, origins, .. } = &self.dungeon;
        let bytes: usize = origins.iter().flat_map(|it| &it.document).map(|it| it.text.len()).sum();
        if bytes as u64 > MAX_FILE_BYTES {
            return Err(format!(
                "{bytes} bytes of maps; the limit is {} MiB",
                MAX_FILE_BYTES >> 20
            ));
        }
        levels[first..].iter().try_for_each(|level| census.add(level.map()))
    }

    fn add_generated(&mut self, order: Order, label: String) {
        let (proved, mut origin) = (order.proved_from(&self.stock), Origin::named(label));
        if proved.is_bare() {
            let message = "every draft of this level failed its proof, so it is left bare";
            let files = self.stock.unsound_vaults().map(|name| format!("rules/{name}.ron"));
            let help = match Vec::from_iter(files).join(", ") {
                files if files.is_empty() => {
                    "take out the vaults one by one to find the cause".into()
                }
                files => format!("run `emberdeep check` on {files}"),
            };
            origin.problems.add(Problem::warning(0..0, message).with_help(help));
        }
        self.dungeon.origins.push(origin);
        self.dungeon.levels.push(proved.world.level().clone());
    }

    /// A map that cannot be read at all is the manifest's problem.
    fn add_file(&mut self, name: &str, span: Span) -> Result<(), Problem> {
        let file = self.folder.locate(&self.folder.path.clone(), name);
        let origin = self.folder.read(&file);
        if let (None, Some(problem)) = (&origin.document, origin.problems.iter().next()) {
            let message = format!("{}: {}", origin.label, problem.message);
            return Err(Problem::error(span, message).with_help(self.folder.likely_meant(&file)));
        }
        self.add_map(origin, &file);
        Ok(())
    }

    fn add_map(&mut self, mut origin: Origin, path: &Path) {
        let reading = origin
            .document
            .as_ref()
            .and_then(|it| map::read(it, &self.stock.rules, &mut origin.problems));
        if let Some(reading) = reading {
            for (name, span) in reading.texture_files {
                if !origin.problems.is_full(Severity::Error) {
                    self.add_picture(parent(path), &name, span, &mut origin.problems);
                }
            }
            self.dungeon.levels.push(reading.level);
            origin.locator = Some(reading.locator);
        }
        self.dungeon.origins.push(origin);
    }

    fn add_picture(&mut self, start: &Path, path: &str, span: Span, problems: &mut Problems) {
        let Self { folder, album, dungeon, .. } = self;
        let (name, file) =
            (PictureName::file(dungeon.origins.len(), path), folder.locate(start, path));
        let companions = album::companions(&file, folder).into_iter();
        let companions =
            Vec::from_iter(companions.map(|(role, file)| (name.companion(&role), file)));
        for (name, file) in [(name, file)].into_iter().chain(companions) {
            if let Err(error) = album.add(name, &file, folder) {
                let usual = "a texture is a PNG, and its path starts from the map's folder";
                let help = folder.likely_meant(&file).unwrap_or(usual.to_owned());
                let message = format!("cannot use {}: {error}", file.display());
                problems.add(Problem::error(span.clone(), message).with_help(help));
            } else if folder.excludes(&file) {
                let message = format!("{} lies outside the dungeon's folder", file.display());
                let help = "it shows, but saves and recordings leave it out; copy it in";
                problems.add(Problem::warning(span.clone(), message).with_help(help.to_owned()));
            }
        }
    }

    fn warn_of_strays(&mut self) {
        let dungeon = &mut self.dungeon;
        if !dungeon.is_loaded() {
            return;
        }
        for (origin, flaws) in dungeon.origins.iter_mut().zip(map::strays(&dungeon.levels)) {
            // A generated level always names its cellar, whatever is put below it.
            if origin.document.is_some() {
                flaws.into_iter().for_each(|flaw| origin.add_flaw(Severity::Warning, flaw));
            }
        }
    }
}
