use anyhow::Result;
use clap::Args;

use super::source::{Extent, Source, Stance};
use crate::{platform, text::printable, ui::Session};

/// Play in a window
#[derive(Args, Default)]
#[command(after_help = "\
Examples:
  emberdeep play --seed 7
  emberdeep play --seed 7 --depth 10
  emberdeep play maps/gatehouse.ron --at 2,1 --facing east

F1 in the window lists the keys.")]
pub struct Play {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    stance: Stance,
}

impl Play {
    pub fn run(self) -> Result<()> {
        let opened = self.source.open(Extent::Whole)?;
        let world = opened.world(&self.stance)?;
        let title = opened
            .title
            .map_or("Emberdeep".into(), |title| format!("Emberdeep - {}", printable(&title)));
        platform::play(Session::new(world, opened.textures, opened.provenance), &title)
    }
}
