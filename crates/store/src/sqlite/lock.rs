//! The lock that keeps a second server off a file. The system lets go of it when the process dies,
//! however it dies.

use std::fs::{File, OpenOptions, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode};

use super::guard::beside;
use crate::OpenError;

pub(crate) struct Lock {
    path: PathBuf,
    file: File,
}

/// For writing, and for its owner alone, since a database holds the seeds of live matches.
pub(super) fn private_file() -> OpenOptions {
    let mut options = OpenOptions::new();
    options.write(true).create(true).truncate(false);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

impl Lock {
    /// Locks the file beside `database` that stands for it.
    pub(super) fn take(database: &Path, name: &str) -> Result<Self, OpenError> {
        let path = beside(database, "-lock").map_err(|error| OpenError::failed(name, error))?;
        // A server whose lock has been deleted still has the database open.
        if !path.exists() && is_open_elsewhere(database) {
            return Err(OpenError::InUse(name.to_owned()));
        }
        match lock(&path) {
            Ok(file) => Ok(Self { path, file }),
            Err(TryLockError::WouldBlock) => Err(OpenError::InUse(name.to_owned())),
            Err(TryLockError::Error(error)) => Err(OpenError::failed(name, error)),
        }
    }

    /// Locks whatever file now has the lock's name. Returns false if another process has.
    pub(super) fn renew(&mut self) -> bool {
        match lock(&self.path) {
            Ok(file) => self.file = file,
            Err(TryLockError::WouldBlock) => return self.has_its_name(),
            Err(TryLockError::Error(_)) => {}
        }
        true
    }

    #[cfg(unix)]
    fn has_its_name(&self) -> bool {
        use std::os::unix::fs::MetadataExt;
        let both = self.file.metadata().ok().zip(self.path.metadata().ok());
        both.is_none_or(|(held, named)| held.ino() == named.ino())
    }

    #[cfg(not(unix))]
    fn has_its_name(&self) -> bool {
        true
    }

    pub(crate) fn release(&self) {
        let _ = self.file.unlock();
    }
}

fn lock(path: &Path) -> Result<File, TryLockError> {
    let file = private_file().open(path).map_err(TryLockError::Error)?;
    file.try_lock().map(|()| file)
}

/// Every connection to a database with a log holds a shared lock on it.
fn is_open_elsewhere(database: &Path) -> bool {
    let alone = Connection::open(database).and_then(|connection| {
        connection.busy_timeout(Duration::from_millis(200))?;
        connection.execute_batch("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
    });
    alone.is_err_and(|error| error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy))
}
