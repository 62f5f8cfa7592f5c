use anyhow::Result;
use clap::Args;

use super::{
    reload,
    source::{Extent, Source, Stance},
    terminal,
};
use crate::{
    game::Difficulty,
    platform::{self, Home},
    text::printable,
    ui::App,
};

/// Play at once with the usual party, reloading files as they are saved
#[derive(Args)]
#[command(after_help = "\
Examples:
  emberdeep play --seed 7
  emberdeep play --seed 7 --depth 10
  emberdeep play maps/gatehouse.ron --at 2,1 --facing east

F1 in the window gives help. In a map or a dungeon folder, the menu has the author's keys.")]
pub struct Play {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    stance: Stance,
    /// easy, normal or hard
    #[arg(long, value_name = "HOW", default_value = "normal")]
    difficulty: Difficulty,
}

/// The game at its title screen, with the player's settings.
pub fn app() -> Result<App> {
    let home = Home::find()?;
    let settings = home.settings().inspect_err(|problem| terminal::tell(problem));
    let mut app = App::new(settings.clone().unwrap_or_default(), Box::new(home));
    if settings.is_err() {
        app.warn(
            "settings.ron does not load, so the usual settings hold. The terminal says why.".into(),
        );
    }
    Ok(app)
}

pub fn window_title(dungeon: Option<String>) -> String {
    dungeon.map_or("Emberdeep".into(), |title| format!("Emberdeep - {}", printable(&title)))
}

pub fn run_from_title() -> Result<()> {
    platform::play(app()?, &window_title(None))
}

impl Play {
    pub fn run(self) -> Result<()> {
        let opened = self.source.open(Extent::Whole)?;
        let (start, mut app) = (opened.begin(&self.stance, None, self.difficulty, 0)?, app()?);
        let title = window_title(start.provenance.title());
        app.play(start);
        if let Some(trace) = opened.trace {
            app.open_workshop(reload::watch(trace));
        }
        platform::play(app, &title)
    }
}
