//! Gathering a dungeon's pictures, in the form in which games hold them.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Result, ensure};

use super::folder::{Folder, Sighting, folded, parent};
use crate::{
    gfx::{self, Palette},
    pictures::{PictureName, Pictures, Png},
    platform::store::read_texture_bytes,
    view,
};

/// Of all pictures together, so that a save that holds them can still be read.
const MAX_BYTES: usize = 48 << 20;

/// The portable form of each picture file, and the state of the file that it was made from.
pub type Developed = BTreeMap<PathBuf, (Sighting, Arc<[u8]>)>;

pub struct Album {
    pub pictures: Pictures,
    pub developed: Developed,
    bytes: usize,
}

impl Album {
    pub fn new(developed: Developed) -> Self {
        Self { pictures: Pictures::default(), developed, bytes: 0 }
    }

    pub fn add(&mut self, name: PictureName, file: &Path, folder: &mut Folder) -> Result<()> {
        let sighting = folder.note(file);
        if self.developed.get(file).is_none_or(|(then, _)| *then != sighting) {
            ensure!(sighting.is_none() || file.is_file(), "it is not a plain file");
            let bytes = read_texture_bytes(file)?;
            // In a palette, magenta is a colour like any other.
            let is_palette = name == PictureName::texture(Palette::TEXTURE);
            let decode = if is_palette { gfx::decode_exactly } else { gfx::decode_reduced };
            let portable = gfx::encode(&decode(&bytes)?)?;
            self.developed.insert(file.to_owned(), (sighting, portable.into()));
        }
        let png = Png { bytes: self.developed[file].1.clone(), is_private: folder.excludes(file) };
        self.bytes += png.bytes.len();
        self.bytes -= self.pictures.0.insert(name, png).map_or(0, |old| old.bytes.len());
        ensure!(
            self.bytes <= MAX_BYTES,
            "the limit for all of a dungeon's pictures is {} MiB",
            MAX_BYTES >> 20
        );
        Ok(())
    }
}

/// The relief map and the painted slots that are kept beside a picture, each with its role.
pub fn companions(file: &Path, folder: &mut Folder) -> Vec<(String, PathBuf)> {
    let stem = file.file_stem().map_or_default(folded) + ".";
    let with_role = |(name, other): &(String, PathBuf)| {
        let role = name.strip_circumfix(&stem, ".png")?;
        view::is_companion_role(role).then(|| (role.to_owned(), other.clone()))
    };
    folder.list(parent(file), &stem).filter_map(with_role).collect()
}
