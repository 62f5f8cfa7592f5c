use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;

use super::terminal;
use crate::{assets, platform};

/// Write a small commented dungeon to start from
#[derive(Args)]
#[command(after_help = "\
Examples:
  emberdeep new mine
  emberdeep play mine")]
pub struct New {
    /// The folder to write. It must be new or empty
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

impl New {
    pub fn run(self) -> Result<()> {
        let (folder, shown) = (&self.folder, self.folder.display());
        let is_free = !folder.exists() || folder.read_dir().is_ok_and(|mut it| it.next().is_none());
        ensure!(is_free, "{shown} exists already; name a folder that is new or empty");
        platform::write_folder(folder, &assets::starter(), false)?;
        terminal::say(&format!(
            "Wrote a dungeon in {shown}. Run `emberdeep play {shown}`, and edit {} while it runs.",
            folder.join("hall.ron").display()
        ))
    }
}
