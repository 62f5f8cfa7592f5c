//! The folder of a run, which only one window at a time may save in.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use same_file::Handle;

use super::store::fresh;

const LOCK: &str = "lock";

/// The system ends the lock with the process, so a file that a kill leaves behind holds nobody off.
pub struct Run {
    pub folder: PathBuf,
    /// `None` in a folder that cannot be written in, whose saves can still be loaded.
    lock: Option<Handle>,
}

impl Run {
    pub fn begin(runs: &Path) -> io::Result<Self> {
        Self::claim(&fresh(runs, str::to_owned, |path| fs::create_dir(path))?.0)
    }

    /// Fails while another window has it.
    pub fn claim(folder: &Path) -> io::Result<Self> {
        let path = folder.join(LOCK);
        let Ok(file) = File::create(&path) else {
            return Ok(Self { folder: folder.to_owned(), lock: None });
        };
        let lock = Handle::from_file(file)?;
        // A disk that has no locks must still take saves.
        let is_taken = matches!(lock.as_file().try_lock(), Err(TryLockError::WouldBlock));
        // Its last holder may have removed the file since it was opened.
        if is_taken || lock != Handle::from_path(&path)? {
            return Err(TryLockError::WouldBlock.into());
        }
        Ok(Self { folder: folder.to_owned(), lock: Some(lock) })
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        if self.lock.is_some() {
            _ = fs::remove_file(self.folder.join(LOCK));
        }
        // This fails, as it should, while the run has any other file.
        _ = fs::remove_dir(&self.folder);
    }
}
