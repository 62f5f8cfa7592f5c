//! The command line, with a file for each command.

mod cart;
mod check;
mod generate;
mod plan;
mod play;
mod report;
mod screenshot;
mod source;
mod terrain;

use std::{io, process::ExitCode};

use clap::{Parser, Subcommand};

use crate::text::printable;

const EXAMPLES: &str = "\
Examples:
  emberdeep                                     play a new dungeon
  emberdeep play --seed 7                       play the dungeon of a seed
  emberdeep screenshot --seed 7 -o view.png     draw its first view, with no display
  emberdeep generate --seed 7 -o level.ron      write its first level as a map to edit
  emberdeep check level.ron                     prove that a map can be finished
  emberdeep plan level.ron -o plan.png          draw a map from above
  emberdeep terrain --seed 7 -o land.png        draw a side-view landscape";

/// A first-person grid dungeon crawler. With no command, it opens a window on a new dungeon.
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
    Terrain(terrain::Terrain),
    Cart(cart::Cart),
}

/// Runs the process's command line. The status is 0 for done, 1 for bad input or a failed check,
/// and 2 for wrong usage.
pub fn run() -> ExitCode {
    let result = match Cli::parse().command.unwrap_or(Command::Play(play::Play::default())) {
        Command::Play(command) => command.run(),
        Command::Screenshot(command) => command.run(),
        Command::Generate(command) => command.run(),
        Command::Check(command) => command.run(),
        Command::Plan(command) => command.run(),
        Command::Terrain(command) => command.run(),
        Command::Cart(command) => command.run(),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // Whoever closed the pipe has seen all that they wanted.
            let is_unheard = error
                .downcast_ref::<io::Error>()
                .is_some_and(|it| it.kind() == io::ErrorKind::BrokenPipe);
            if !is_unheard {
                let lines: Vec<String> = format!("{error:#}").lines().map(printable).collect();
                report::tell(&format!("error: {}", lines.join("\n")));
            }
            ExitCode::FAILURE
        }
    }
}
