use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;

use super::{
    filming::{PictureOptions, Shot},
    source::{Extent, Opened, Source, Stance},
};
use crate::{
    game::{Command, Difficulty, Event, Game, Moves},
    gfx::Look,
    text::suggestion,
    ui::{Session, Settings},
};

/// Draw the view to a PNG or a GIF, with no display
#[derive(Args)]
#[command(after_help = "\
Moves are the default keys: w s forward and back, a d sidestep, q e turn, u use,
g take, p put down or offer, t throw, x attack, r rest, . wait. p(rock) names the item.

Examples:
  emberdeep screenshot --seed 7 -o view.png
  emberdeep screenshot --seed 7 --moves wwe --ui --scale 4 -o frame.png
  emberdeep screenshot --seed 7 --moves wwewu -o walk.gif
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
    /// The PNG to write, or a GIF of the whole walk
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    options: PictureOptions,
}

impl Screenshot {
    pub fn run(self) -> Result<()> {
        let moves = &self.moves.0;
        // The second core has nothing else to do until there is a view to bake.
        rayon::spawn(|| _ = Look::standard().shades(0));
        let mut opened = self.source.open(Extent::OneLevel)?;
        let items = &opened.venture.rules.items;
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
        let begin = |opened: &Opened| opened.begin(&self.stance, None, Difficulty::Normal, 0);
        let mut start = begin(&opened)?;
        if let Some((seed, _)) = start.provenance.seed
            && !moves.is_empty()
            && may_leave_level(start.game.clone(), moves)
        {
            opened = Source { seed: Some(seed), path: None, ..self.source }.open(Extent::Whole)?;
            start = begin(&opened)?;
        }
        let shot = Shot {
            options: &self.options,
            has_ui: self.ui,
            output: &self.output,
            inputs: &opened.inputs(),
        };
        shot.take(Session::new(start, &Settings::default()), moves, Session::attempt)
    }
}

/// Whether the party, or anything else, may get off a level that is alone in its world. If not, the
/// rest of the dungeon need not be generated.
fn may_leave_level(mut game: Game, moves: &[Command]) -> bool {
    let events: Vec<Event> =
        moves.iter().flat_map(|it| game.perform(it).unwrap_or_default()).collect();
    events.iter().any(|event| match event {
        Event::Examined(switch) => game.world().part(*switch).entry.is_stairs(),
        _ => matches!(
            event,
            Event::Ended(_) | Event::Released(_) | Event::MonsterGone { fell: true, .. }
        ),
    })
}
