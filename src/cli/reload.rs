//! Watching a dungeon's files while it is played.
//!
//! The files are looked at again and again, and not waited on. So no way of saving a file, and no
//! kind of disk, can lose a change or end the watch.

use std::{
    sync::mpsc::{self, Receiver, SendError, Sender},
    thread::{self, JoinHandle},
    time::Duration,
};

use super::{
    report::{self, Report},
    terminal::{self, counted},
};
use crate::{
    platform::{Dungeon, Origin, Trace},
    ui::Bulletin,
};

const INTERVAL: Duration = Duration::from_millis(50);

/// The watch ends at the first news that nobody is left to hear.
pub fn watch(trace: Trace) -> Receiver<Bulletin> {
    let (news, bulletins) = mpsc::channel();
    thread::spawn(move || keep_watch(trace, &news));
    bulletins
}

/// The solver may take seconds, so it runs beside the watch, on one version at a time.
fn keep_watch(mut trace: Trace, news: &Sender<Bulletin>) -> Result<(), SendError<Bulletin>> {
    let mut unjudged = Some(trace.reopen()).filter(Dungeon::is_loaded);
    let (mut judging, mut judged): (Option<JoinHandle<Vec<Report>>>, _) = (None, None);
    loop {
        if trace.is_stale() {
            let dungeon = trace.reopen();
            trace = dungeon.trace.clone();
            if let Some(venture) = dungeon.venture() {
                let is_new = judged.as_ref() != Some(&venture);
                news.send(Bulletin::Loaded(venture))?;
                unjudged = is_new.then_some(dungeon);
            } else {
                dungeon.all_origins().flat_map(Origin::rendered).for_each(|it| terminal::tell(&it));
                news.send(Bulletin::Broken(first_error(dungeon.all_origins())))?;
            }
        }
        if let Some(done) = judging.take_if(|it| it.is_finished())
            && unjudged.is_none()
        {
            news.send(Bulletin::Judged(verdict(done.join())))?;
        }
        if let Some(dungeon) = unjudged.take_if(|_| judging.is_none()) {
            judged = dungeon.venture();
            judging = Some(thread::spawn(|| report::reports(dungeon)));
        }
        thread::sleep(INTERVAL);
    }
}

fn first_error<'a>(origins: impl Iterator<Item = &'a Origin>) -> String {
    let mut errors = origins.flat_map(Origin::errors_in_brief);
    let first = errors.next().unwrap_or_else(|| "The solver gave up.".into());
    match errors.count() {
        0 => first,
        others => format!("{first} The terminal has {}.", counted(others, "more error")),
    }
}

/// In brief for the window, after telling it in full.
fn verdict(judged: thread::Result<Vec<Report>>) -> Result<String, String> {
    let reports = judged.map_err(|_| "The solver failed. The terminal says why.")?;
    for report in &reports {
        report.origin.rendered().for_each(|problem| terminal::tell(&problem));
        terminal::tell(&report.summary());
    }
    let moves = reports.iter().filter_map(|it| it.moves.as_ref()).map(|moves| moves.0.len()).sum();
    match reports.iter().all(Report::is_ok) {
        true => Ok(format!("Finishable in {}, with no softlock.", counted(moves, "move"))),
        false => Err(first_error(reports.iter().map(|report| &report.origin))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_solver_that_panics_still_gives_a_verdict() {
        let told = verdict(thread::spawn(|| panic!("on purpose")).join());
        assert_eq!(told, Err("The solver failed. The terminal says why.".into()));
    }
}
