use std::{path::PathBuf, time::Duration};

use anyhow::{Result, ensure};
use clap::Args;

use super::source::{Extent, Source, Stance};
use crate::{
    game::{Command, Moves},
    gfx::Shades,
    platform,
    rules::Rules,
    text::suggestion,
    ui::Session,
};

/// Draw the view to a PNG, with no display
#[derive(Args)]
#[command(after_help = "\
Moves are the default keys: w s forward and back, a d sidestep, q e turn, u use,
g take, p put down or offer, t throw, x attack, . wait. p(rock) names the item.

Examples:
  emberdeep screenshot --seed 7 -o view.png
  emberdeep screenshot --seed 7 --moves wwe --ui --scale 4 -o frame.png
  emberdeep screenshot maps/gatehouse.ron --at 2,1 --facing east --unlit -o door.png")]
pub struct Screenshot {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    stance: Stance,
    /// Moves to make first, such as wwue
    #[arg(long, value_name = "M")]
    moves: Option<Moves>,
    /// Draw the whole 320x200 frame, and not only the 200x150 view
    #[arg(long)]
    ui: bool,
    /// Skip all shading
    #[arg(long)]
    unlit: bool,
    /// Make each pixel N times as large
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    scale: u32,
    /// The PNG to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Write it even over one of this command's inputs
    #[arg(long)]
    force: bool,
}

impl Screenshot {
    pub fn run(self) -> Result<()> {
        let items = &Rules::standard().items;
        for command in self.moves.iter().flat_map(|moves| &moves.0) {
            if let Command::Put(Some(item)) | Command::Throw(Some(item)) = command {
                let help =
                    || suggestion(item, items.keys().map(|name| &**name)).unwrap_or_default();
                ensure!(
                    items.contains_key(item),
                    "the move {command} names an unknown item; {}",
                    help()
                );
            }
        }
        let opened = self.source.open(if self.moves.is_some() {
            Extent::Whole
        } else {
            Extent::OneLevel
        })?;
        let mut session =
            Session::new(opened.world(&self.stance)?, opened.textures, opened.provenance);
        self.moves.iter().flat_map(|moves| &moves.0).for_each(|command| session.perform(command));
        session.advance(Duration::MAX);
        let shades = if self.unlit { Shades::unlit() } else { Shades::standard() };
        let picture = if self.ui { session.frame(shades) } else { session.view(shades) };
        platform::write_picture(
            &self.output,
            &picture.to_png(self.scale)?,
            &opened.inputs,
            self.force,
        )
    }
}
