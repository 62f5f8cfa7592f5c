//! Opening one picture file as a dungeon would.

use std::path::Path;

use anyhow::Result;

use super::{
    album::{self, Album},
    folder::{Folder, folders_above, parent},
};
use crate::{
    gfx::Palette,
    map::Manifest,
    pictures::{PictureName, Pictures},
    view::RELIEF,
};

/// The picture with its relief map, and with the palette of any dungeon that it lies in.
pub fn open_texture(file: &Path) -> Result<(PictureName, Pictures)> {
    let (mut folder, mut album) = (Folder::at(parent(file)), Album::new(Default::default()));
    let name = PictureName::file(0, "");
    album.add(name.clone(), file, &mut folder)?;
    for (role, file) in album::companions(file, &mut folder) {
        if role == RELIEF {
            album.add(name.companion(&role), &file, &mut folder)?;
        }
    }
    let home = folders_above(file).find(|it| folder.locate(it, Manifest::FILE_NAME).is_file());
    let palette = home.map(|it| folder.locate(&it, &format!("textures/{}.png", Palette::TEXTURE)));
    if let Some(palette) = palette.filter(|it| it.is_file()) {
        album.add(PictureName::texture(Palette::TEXTURE), &palette, &mut folder)?;
    }
    Ok((name, album.pictures))
}
