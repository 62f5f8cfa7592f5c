use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result, bail};
use clap::Args;

use super::terminal::{self, counted};
use crate::{
    assets,
    gfx::{self, Look},
    grid::Direction,
    pictures::{PictureName, Pictures},
    platform,
    text::suggestion,
    ui, view,
};

/// Write a texture's baked slot pictures, for an artist to paint over
#[derive(Args)]
#[command(after_help = "\
Paint over any of them and keep it, under its name, beside the texture: it then replaces the
computed one. Beside them go a labelled diagram of the grid, and the palette as a .gpl.

Examples:
  emberdeep slots mine/textures/mural.png -o proofs
  emberdeep slots crypt/floor_1 --facing east -o proofs")]
pub struct Slots {
    /// A PNG, or the name of a built-in texture
    texture: PathBuf,
    /// The folder to write in
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// The way that the party looks at the floors and ceilings
    #[arg(long, value_name = "WAY", default_value = "north")]
    facing: Direction,
    /// Replace pictures that have been painted over
    #[arg(long)]
    force: bool,
}

impl Slots {
    pub fn run(self) -> Result<()> {
        let (name, pictures) = open(&self.texture)?;
        let look = Look::of(&Arc::new(pictures));
        let proofs = view::proofs(&name, &look, self.facing);
        let stem = self.texture.file_stem().unwrap_or_default().to_string_lossy();
        let mut files = vec![
            (format!("{stem}-slots.png"), ui::slot_diagram(&proofs, &look).to_png(1)?),
            ("palette.gpl".to_owned(), look.palette().to_gpl().into_bytes()),
        ];
        for proof in &proofs {
            let name = format!("{stem}.{}.png", proof.slot.role(self.facing));
            files.push((name, gfx::encode(&proof.picture(&look))?));
        }
        platform::write_folder(&self.output, &files, self.force)?;
        let pictures = counted(proofs.len(), "slot picture");
        terminal::say(&format!(
            "{pictures}, {stem}-slots.png and palette.gpl are in {}",
            self.output.display()
        ))
    }
}

fn open(texture: &Path) -> Result<(PictureName, Pictures)> {
    let name = PictureName::texture(&texture.to_string_lossy());
    if texture.is_file() || texture.extension().is_some() {
        platform::open_texture(texture).with_context(|| format!("cannot use {}", texture.display()))
    } else if assets::texture(&name.text).is_some() {
        Ok((name, Pictures::default()))
    } else {
        let help = suggestion(&name.text, assets::texture_names());
        let usual = "give the path of a .png, or a built-in name such as crypt/wall_1";
        bail!("unknown texture `{}`; {}", texture.display(), help.as_deref().unwrap_or(usual))
    }
}
