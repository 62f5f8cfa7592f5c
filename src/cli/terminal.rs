//! What the commands print with.

use std::{
    io::{self, Write},
    ops::Range,
    path::Path,
};

use anyhow::{Error, Result, anyhow};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use serde::Serialize;

use crate::{platform, text::printable};

/// A line on standard output, in which the terminal finds nothing to obey.
pub fn say(line: &str) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", printable(line))?)
}

/// As [`say`], but on standard error if a file of the command's is going to standard output.
pub fn say_beside(file: Option<&Path>, line: &str) -> Result<()> {
    if file.is_some_and(platform::is_standard_output) {
        tell(&printable(line));
        return Ok(());
    }
    say(line)
}

/// One line with no control characters. JSON itself would let those from U+007F on stand.
pub fn json(value: &impl Serialize) -> Result<String> {
    let spell = |c: char| if c.is_control() { format!("\\u{:04x}", c as u32) } else { c.into() };
    Ok(serde_json::to_string(value)?.chars().map(spell).collect())
}

/// A line on standard error. If that is closed, there is nowhere to say so.
pub fn tell(message: &str) {
    _ = writeln!(io::stderr(), "{message}");
}

/// A bar on standard error, if that is a terminal.
pub fn progress(total: u64, things: &str) -> ProgressBar {
    let template = format!("{{wide_bar}} {{human_pos}}/{{human_len}} {things}, {{eta}} left");
    let style = ProgressStyle::with_template(&template).expect("the template is well formed");
    ProgressBar::new(total).with_style(style)
}

/// Does `work` for each number on all cores, under a bar. It goes `batch` numbers at a time, so
/// that `print` gets the results in order and memory stays flat.
pub fn in_batches<T: Send>(
    numbers: Range<u64>,
    batch: usize,
    things: &str,
    work: impl Fn(u64) -> T + Sync,
    mut print: impl FnMut(T) -> Result<()>,
) -> Result<()> {
    let progress = progress(numbers.end - numbers.start, things);
    for first in numbers.clone().step_by(batch) {
        let batch = first..numbers.end.min(first + batch as u64);
        let results: Vec<T> = batch.clone().into_par_iter().map(&work).collect();
        progress.suspend(|| results.into_iter().try_for_each(&mut print))?;
        progress.inc(batch.end - batch.start);
    }
    progress.finish_and_clear();
    Ok(())
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// For a command whose status is a verdict, which a closed pipe must not turn into a pass.
pub fn cut_short(error: Error) -> Error {
    anyhow!("{error:#}").context("the check stopped early")
}
