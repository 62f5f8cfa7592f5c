//! Paints everything under `textures/`. `kit` holds the brushes and `art` what is painted with them.

mod art;
mod catalogue;
mod files;
mod kit;
mod sheet;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Parser;

/// Paints Emberdeep's textures.
#[derive(Parser)]
struct Options {
    /// Paint only the names that start with one of these
    prefixes: Vec<String>,
    /// Write nothing, and fail where textures/ differs from what would be painted
    #[arg(long, group = "instead")]
    check: bool,
    /// Write a contact sheet instead of the textures
    #[arg(long, value_name = "FILE", group = "instead")]
    sheet: Option<PathBuf>,
    /// Write a contact sheet for each folder of textures instead of the textures
    #[arg(long, value_name = "DIR", group = "instead")]
    sheets: Option<PathBuf>,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../textures");
    let paintings = art::catalogue().paint(&options.prefixes);
    ensure!(
        !paintings.is_empty(),
        "no texture's name starts with {}",
        options.prefixes.join(" or ")
    );

    if let Some(path) = options.sheet {
        return files::write_picture(&path, &sheet::arrange(&paintings));
    }
    if let Some(directory) = options.sheets {
        return sheet::by_folder(paintings).iter().try_for_each(|(title, paintings)| {
            files::write_picture(
                &directory.join(format!("{title}.png")),
                &sheet::arrange(paintings),
            )
        });
    }
    if options.check {
        let faults = files::compare(&folder, &paintings, &options.prefixes)?;
        ensure!(faults.is_empty(), "textures/ is out of date:\n{}", faults.join("\n"));
        return Ok(());
    }
    files::write_all(&folder, &paintings)
}
