//! Opening SQLite: one writer and a pool of readers, on a file that one process serves.

mod checkpoints;
mod error;
mod pool;
pub(crate) mod statement;

use std::fs::{File, OpenOptions, TryLockError};
use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode};
use sqlx::{ConnectOptions, Connection as _};
use tokio::sync::Semaphore;

use crate::database::Database;
use crate::error::explain;
use crate::{Access, OpenError, PATIENCE, migrations};
pub(crate) use checkpoints::Checkpoints;
pub(crate) use pool::{Lease, Pool};

const READERS: u32 = 4;
const BUSY_TIMEOUT: Duration = PATIENCE.saturating_sub(Duration::from_secs(1));
/// The log grows to 24 MiB, unless [`Checkpoints`] empties it sooner.
const DURABLE: &str =
    "PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY; PRAGMA wal_autocheckpoint = 6000";
/// In KiB. Every commit empties a reader's cache.
const READING: &str = "PRAGMA query_only = ON; PRAGMA cache_size = -256";
/// More than the store has.
const STATEMENTS_KEPT: usize = 128;

pub(crate) async fn open(path: &Path, access: Access) -> Result<Database, OpenError> {
    let name = &path.display().to_string();
    if !access.prepares() && path.try_exists().is_ok_and(|exists| !exists) {
        return Err(OpenError::failed(name, "there is no such file"));
    }
    let lock = (access.prepares() || access == Access::Alone).then(|| lock(path, name));
    let lock = lock.transpose()?;
    let failed = |error| OpenError::failed(name, explain(&error));
    // The journal's mode is kept in the file, so a visitor leaves it as it is.
    if access.prepares() {
        let options = options(path).journal_mode(SqliteJournalMode::Wal);
        let mut link = options.connect().await.map_err(failed)?;
        let migrated = migrations::for_sqlite().run_direct(None, &mut link, false).await;
        let _ = link.close().await;
        migrated.map_err(|error| OpenError::migrating(name, error))?;
    }
    let pool = |size, settings: &'static str| {
        let path = path.to_owned();
        Pool::new(size, move || connect(&path, settings))
    };
    let writer = match access {
        Access::Temporary => pool(1, "PRAGMA synchronous = OFF"),
        _ => pool(1, DURABLE),
    };
    writer.lease().await.map_err(failed)?.call(|_| Ok(())).await.map_err(failed)?;
    let readers = pool(READERS, READING);
    Ok(Database::Sqlite { writer, turns: Semaphore::new(1).into(), readers, lock })
}

/// For sqlx, which migrates the file and carries it over to PostgreSQL. Serving goes through
/// rusqlite, since sqlx changes threads for every statement and every row.
pub(crate) fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new().filename(path).busy_timeout(BUSY_TIMEOUT)
}

fn connect(path: &Path, settings: &str) -> rusqlite::Result<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(path, flags)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.set_prepared_statement_cache_capacity(STATEMENTS_KEPT);
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_FKEY, true)?;
    // Otherwise a statement is planned afresh for each new value of some parameters.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    connection.execute_batch(settings)?;
    Ok(connection)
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
