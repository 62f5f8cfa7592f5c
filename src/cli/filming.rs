//! A run of commands as a GIF.

use std::{
    io::Write,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::Result;
use clap::Args;

use super::terminal;
use crate::{
    gfx::{Film, Image},
    platform::{self, PictureFormat},
    ui::{self, Session, Settings},
};

/// A GIF counts in hundredths of a second.
const FRAME_TIME: Duration = Duration::from_millis(40);
/// How long the first and last pictures are held.
const HOLD: Duration = Duration::from_millis(700);
/// Past this many commands, each gets one picture and no motion, to keep the file within reason.
const LONGEST_SMOOTH: usize = 400;
const STILL_TIME: Duration = Duration::from_millis(120);
/// The fewest and the most frames that one command's motion is shown for.
const FRAMES: std::ops::RangeInclusive<usize> = 5..=13;

/// How a picture of the game is shaded, scaled and written.
#[derive(Args)]
pub struct PictureOptions {
    /// Skip all shading
    #[arg(long)]
    unlit: bool,
    /// Make each pixel N times as large
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    scale: u32,
    /// Write the picture even over an input, or a file that Emberdeep did not draw
    #[arg(long)]
    force: bool,
}

pub struct Shot<'a> {
    pub options: &'a PictureOptions,
    /// The whole frame, and not only the view.
    pub has_ui: bool,
    pub output: &'a Path,
    pub inputs: &'a [PathBuf],
}

impl Shot<'_> {
    fn picture(&self, session: &mut Session, settings: &Settings) -> Image {
        match self.has_ui {
            true => ui::picture(session, settings, !self.options.unlit),
            false => session.view(settings, !self.options.unlit),
        }
    }

    /// Does each of `steps`, and writes the last picture or the film of all of them.
    pub fn take<S>(
        &self,
        mut session: Session,
        steps: &[S],
        show: impl Fn(&mut Session, &S, &Settings),
    ) -> Result<()> {
        let Self { options: &PictureOptions { scale, force, .. }, output, inputs, .. } = *self;
        if PictureFormat::of(output)? == PictureFormat::Gif {
            return platform::stream_picture(output, inputs, force, |file| {
                self.film(file, session, steps, show)
            });
        }
        let settings = Settings::default().without_gliding();
        steps.iter().for_each(|step| show(&mut session, step, &settings));
        session.settle();
        let png = self.picture(&mut session, &settings).to_png(scale)?;
        platform::write_picture(output, &png, inputs, force)
    }

    fn film<S>(
        &self,
        file: &mut dyn Write,
        mut session: Session,
        steps: &[S],
        show: impl Fn(&mut Session, &S, &Settings),
    ) -> Result<()> {
        let is_smooth = steps.len() <= LONGEST_SMOOTH;
        let settings =
            if is_smooth { Settings::default() } else { Settings::default().without_gliding() };
        let first = self.picture(&mut session, &settings);
        let mut film = Film::new(file, &first, self.options.scale)?;
        film.add(&first, HOLD)?;
        let progress = terminal::progress(steps.len() as u64, "moves");
        for step in progress.wrap_iter(steps.iter()) {
            show(&mut session, step, &settings);
            for frame in 0..if is_smooth { *FRAMES.end() } else { 0 } {
                if session.is_moving() || frame < *FRAMES.start() {
                    film.add(&self.picture(&mut session, &settings), FRAME_TIME)?;
                    session.advance(FRAME_TIME);
                }
            }
            if !is_smooth {
                session.settle();
                film.add(&self.picture(&mut session, &settings), STILL_TIME)?;
            }
        }
        progress.finish_and_clear();
        session.settle();
        film.add(&self.picture(&mut session, &settings), HOLD)?;
        film.finish()?;
        Ok(())
    }
}
