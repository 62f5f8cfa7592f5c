//! Every game is recorded as it is played, so that even one that is killed can be watched.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::store::{fresh, is_stamp};
use crate::{
    game::{Command, Event},
    stored::{Reel, Snapshot},
};

const SUFFIX: &str = ".rec";
const PREFIX: &str = "auto-";
/// How many automatic recordings are kept. One that the player has renamed is theirs.
const KEPT: usize = 20;

pub struct Recorder {
    folder: PathBuf,
    /// Held back, so that a game in which nothing is done leaves no file and costs no time.
    start: Snapshot,
    rolling: Option<(File, Reel)>,
}

impl Recorder {
    pub fn new(folder: PathBuf, start: &Snapshot) -> Self {
        Self { folder, start: start.clone(), rolling: None }
    }

    pub fn add(&mut self, command: &Command, events: &[Event]) -> io::Result<()> {
        let (file, reel) = match &mut self.rolling {
            Some(rolling) => rolling,
            None => {
                let named = |stamp: &str| format!("{PREFIX}{stamp}{SUFFIX}");
                let (_, mut file) = fresh(&self.folder, named, |path| File::create_new(path))?;
                prune(&self.folder);
                let (reel, opening) = Reel::begin(&self.start);
                file.write_all(opening.as_bytes())?;
                self.rolling.insert((file, reel))
            }
        };
        file.write_all(reel.step(command, events).as_bytes())
    }

    pub fn finish(self) -> io::Result<()> {
        self.rolling.map_or(Ok(()), |(mut file, reel)| file.write_all(reel.end().as_bytes()))
    }
}

fn prune(folder: &Path) {
    let names = fs::read_dir(folder).into_iter().flatten().flatten();
    let is_automatic = |name: &String| name.strip_circumfix(PREFIX, SUFFIX).is_some_and(is_stamp);
    let mut names: Vec<String> =
        names.filter_map(|it| it.file_name().into_string().ok()).filter(is_automatic).collect();
    names.sort_unstable();
    // One that cannot be removed only takes up room.
    names.iter().rev().skip(KEPT).for_each(|name| _ = fs::remove_file(folder.join(name)));
}
