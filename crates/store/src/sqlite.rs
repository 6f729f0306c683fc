//! Opening SQLite: one writer and a pool of readers, on a file that one process serves.

use std::fs::{File, OpenOptions, TryLockError};
use std::path::Path;
use std::time::Duration;

use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use tokio::sync::Semaphore;

use crate::database::Database;
use crate::error::explain;
use crate::{Access, OpenError, PATIENCE, migrations};

const READERS: u32 = 4;

pub(crate) async fn open(path: &Path, access: Access) -> Result<Database, OpenError> {
    let name = &path.display().to_string();
    if !access.prepares() && path.try_exists().is_ok_and(|exists| !exists) {
        return Err(OpenError::failed(name, "there is no such file"));
    }
    let lock = (access.prepares() || access == Access::Alone).then(|| lock(path, name));
    let lock = lock.transpose()?;
    let durable = access != Access::Temporary;
    let options = SqliteConnectOptions::new()
        .filename(path)
        .synchronous(if durable { SqliteSynchronous::Full } else { SqliteSynchronous::Off })
        .busy_timeout(PATIENCE - Duration::from_secs(1));
    // The mode is kept in the file, so a visitor leaves it as it is.
    let options =
        if access.prepares() { options.journal_mode(SqliteJournalMode::Wal) } else { options };
    let pool = |size| {
        let pool = SqlitePoolOptions::new().max_connections(size).acquire_timeout(PATIENCE);
        pool.idle_timeout(None).max_lifetime(None).test_before_acquire(false)
    };
    let writer = pool(1).connect_with(options.clone()).await;
    let writer = writer.map_err(|error| OpenError::failed(name, explain(&error)))?;
    if access.prepares() {
        let migrated = migrations::for_sqlite().run(&writer).await;
        migrated.map_err(|error| OpenError::migrating(name, error))?;
    }
    let readers = pool(READERS).connect_lazy_with(options.pragma("query_only", "ON"));
    Ok(Database::Sqlite { writer, turns: Semaphore::new(1).into(), readers, lock })
}

fn lock(database: &Path, name: &str) -> Result<File, OpenError> {
    let file = lock_file(database).map_err(|error| OpenError::failed(name, error))?;
    file.try_lock().map_err(|error| match error {
        TryLockError::WouldBlock => OpenError::InUse(name.to_owned()),
        TryLockError::Error(error) => OpenError::failed(name, error),
    })?;
    Ok(file)
}

/// Creates the database if need be, and opens the file beside it whose lock stands for it. The
/// system lets go of that lock when the process dies, however it dies.
fn lock_file(database: &Path) -> std::io::Result<File> {
    let mut options = OpenOptions::new();
    options.write(true).create(true).truncate(false);
    // The database holds the seeds of live matches.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    // Closing any handle on the file would drop the locks that SQLite holds on it in this process.
    if !database.is_file() {
        options.open(database)?;
    }
    let mut path = database.canonicalize()?.into_os_string();
    path.push("-lock");
    options.open(path)
}
