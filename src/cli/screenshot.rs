use std::{path::PathBuf, time::Duration};

use anyhow::{Result, ensure};
use clap::Args;

use super::source::{Extent, Source, Stance};
use crate::{
    game::{Command, Event, Moves, World},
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
    #[arg(long, value_name = "M", default_value = "", hide_default_value = true)]
    moves: Moves,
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
        let moves = &self.moves.0;
        let items = &Rules::standard().items;
        for command in moves {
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
        let mut opened = self.source.open(Extent::OneLevel)?;
        if let Some(seed) = opened.provenance.seed
            && may_leave_level(opened.world(&self.stance)?, moves)
        {
            opened = Source { seed: Some(seed), ..self.source }.open(Extent::Whole)?;
        }
        let mut session =
            Session::new(opened.world(&self.stance)?, opened.textures, opened.provenance);
        moves.iter().for_each(|command| session.perform(command));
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

/// Whether the party, or something that it throws, may get off a level that is alone in its world.
/// If not, the rest of the dungeon need not be generated.
fn may_leave_level(mut world: World, moves: &[Command]) -> bool {
    let mut events = Vec::new();
    moves.iter().for_each(|command| _ = world.perform(command, &mut events));
    events.iter().any(|event| match event {
        Event::Examined(switch) => world.part(*switch).entry.is_stairs(),
        _ => matches!(event, Event::Ended(_) | Event::Released(_)),
    })
}
