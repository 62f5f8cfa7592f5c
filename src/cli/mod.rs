//! The command line, with a file for each command.

mod cart;
mod check;
mod completions;
mod filming;
mod generate;
mod new;
mod plan;
mod play;
mod playtest;
mod reload;
mod replay;
mod report;
mod screenshot;
mod slots;
mod source;
mod terminal;
mod terrain;

use std::{io, process::ExitCode};

use clap::{CommandFactory, Parser, Subcommand};

use crate::text::printable;

const EXAMPLES: &str = "\
Examples:
  emberdeep                                     open the game
  emberdeep play --seed 7                       play the dungeon of a seed
  emberdeep screenshot --seed 7 -o view.png     draw its first view, with no display
  emberdeep generate --seed 7 -o level.ron      write its first level as a map to edit
  emberdeep new mine                            write a dungeon of your own to edit
  emberdeep check level.ron                     prove that a map can be finished
  emberdeep plan level.ron -o plan.png          draw a map from above
  emberdeep playtest level.ron                  let the bot play it
  emberdeep terrain --seed 7 -o land.png        draw a side-view landscape";

/// A first-person grid dungeon crawler. With no command, it opens the game in a window.
#[derive(Parser)]
#[command(name = "emberdeep", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Play),
    Screenshot(screenshot::Screenshot),
    Generate(generate::Generate),
    Check(check::Check),
    Plan(plan::Plan),
    New(new::New),
    Slots(slots::Slots),
    Playtest(playtest::Playtest),
    Replay(replay::Replay),
    Terrain(terrain::Terrain),
    Cart(cart::Cart),
    Completions(completions::Completions),
}

impl Command {
    fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Play(command) => command.run(),
            Self::Screenshot(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::Check(command) => command.run(),
            Self::Plan(command) => command.run(),
            Self::New(command) => command.run(),
            Self::Slots(command) => command.run(),
            Self::Playtest(command) => command.run(),
            Self::Replay(command) => command.run(),
            Self::Terrain(command) => command.run(),
            Self::Cart(command) => command.run(),
            Self::Completions(command) => command.run(Cli::command()),
        }
    }
}

/// Runs the process's command line. The status is 0 for done, 1 for bad input or a failed check,
/// and 2 for wrong usage.
pub fn run() -> ExitCode {
    match Cli::parse().command.map_or_else(play::run_from_title, Command::run) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever closed the pipe has seen all that they wanted.
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let lines: Vec<String> = format!("{error:#}").lines().map(printable).collect();
            terminal::tell(&format!("error: {}", lines.join("\n")));
            ExitCode::FAILURE
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
