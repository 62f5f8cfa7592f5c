use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;

use super::{
    filming::{PictureOptions, Shot},
    play,
    terminal::{self, counted},
};
use crate::{
    platform,
    stored::{Recording, Step},
    ui::{Session, Settings},
};

/// Show a recorded game, or check it with no display
#[derive(Args)]
#[command(after_help = "\
Every game is recorded in recordings/ of the data folder.

Examples:
  emberdeep replay game.rec
  emberdeep replay game.rec --verify
  emberdeep replay game.rec -o game.gif")]
pub struct Replay {
    /// The recording
    file: PathBuf,
    /// Resolve each command again, and report the first that comes out otherwise
    #[arg(long)]
    verify: bool,
    /// Write it as a GIF, or its last frame as a PNG
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    options: PictureOptions,
}

impl Replay {
    pub fn run(self) -> Result<()> {
        let read = || anyhow::Ok(Recording::read(&platform::read_stored(&self.file)?)?);
        let recording = read().with_context(|| format!("cannot replay {}", self.file.display()))?;
        if self.verify {
            verify(&recording)?;
            let commands = counted(recording.steps.len(), "command");
            terminal::say_beside(
                self.output.as_deref(),
                &format!("ok: {commands} came out as recorded"),
            )?;
        }
        if let Some(output) = &self.output {
            let Recording { start, steps, .. } = recording;
            let shot = Shot {
                options: &self.options,
                has_ui: true,
                output,
                inputs: std::slice::from_ref(&self.file),
            };
            let session = Session::new(start, &Settings::default());
            return shot.take(session, &steps, |session, Step(command, events), settings| {
                session.replay(command, events, settings)
            });
        }
        if self.verify {
            return Ok(());
        }
        let (mut app, title) =
            (play::app()?, play::window_title(recording.start.provenance.title()));
        app.watch(recording.start, recording.steps);
        platform::play(app, &title)
    }
}

/// Fails unless it is whole, and every command still comes out as it was recorded.
pub(super) fn verify(recording: &Recording) -> Result<()> {
    if let Some(difference) = recording.first_difference() {
        bail!("{difference}");
    }
    ensure!(
        recording.is_whole,
        "it has no end mark, so it may be cut short after its {}; it can still be watched",
        counted(recording.steps.len(), "command")
    );
    Ok(())
}
