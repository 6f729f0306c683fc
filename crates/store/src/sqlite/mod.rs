//! Opening SQLite: one writer and a pool of readers, on a file that one process serves.

mod batch;
mod checkpoints;
mod database;
mod guard;
mod lock;
mod pool;
pub(crate) mod statement;

use std::fs::File;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags, OptionalExtension};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode};
use sqlx::{ConnectOptions, Connection as _};
use tokio::sync::Semaphore;

use crate::error::explain;
use crate::{Access, OpenError, PATIENCE, StoreError, migrations};
use checkpoints::Checkpoints;
pub(crate) use database::{DIALECT, Sqlite};
pub(crate) use guard::Guard;
use lock::Lock;
pub(crate) use pool::Lease;
use pool::Pool;

const READERS: u32 = 4;
const BUSY_TIMEOUT: Duration = PATIENCE.saturating_sub(Duration::from_secs(1));
/// For every connection. Without `fullfsync`, a sync on macOS stops at the disk's own cache. Without
/// `secure_delete`, what is deleted stays in the file's free space.
const ALWAYS: [(&str, &str); 2] = [("fullfsync", "ON"), ("secure_delete", "ON")];
/// The first schema whose files have always been written with `secure_delete`.
const SCRUBBED_SINCE: i64 = 3;
/// The log grows to 24 MiB, unless [`Checkpoints`] empties it sooner.
const DURABLE: &str =
    "PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY; PRAGMA wal_autocheckpoint = 6000";
/// In KiB. Every commit empties a reader's cache.
const READING: &str = "PRAGMA query_only = ON; PRAGMA cache_size = -256";
/// More than the store has.
const STATEMENTS_KEPT: usize = 128;

pub(crate) async fn open(path: &Path, access: Access) -> Result<Sqlite, OpenError> {
    let name = &path.display().to_string();
    let unusable = |error: std::io::Error| OpenError::failed(name, error);
    let failed = |error: StoreError| OpenError::failed(name, error);
    check_path(path, name, access)?;
    // Closing any handle on the file would drop the locks that SQLite holds on it in this process.
    if !path.is_file() && access.prepares() {
        lock::private_file().open(path).map_err(unusable)?;
    }
    check_log(path, name)?;
    let version = own_version(path).map_err(|error| failed(error.into()))?;
    let version = version.ok_or_else(|| OpenError::Foreign(name.clone()))?;
    let lock = (access.prepares() || access == Access::Alone).then(|| Lock::take(path, name));
    let mut lock = lock.transpose()?;
    // The journal's mode is kept in the file, so a visitor leaves it as it is.
    if access.prepares() {
        let options = options(path).journal_mode(SqliteJournalMode::Wal);
        let mut link = options.connect().await.map_err(|error| failed(error.into()))?;
        if (1..SCRUBBED_SINCE).contains(&version)
            && let Err(error) = sqlx::raw_sql("VACUUM").execute(&mut link).await
        {
            let (cause, remedy) = (explain(&error), "a backup, once restored, has none");
            tracing::warn!(cause, "deleted names and chat may be left in the file; {remedy}");
        }
        let migrated = migrations::for_sqlite().run_direct(None, &mut link, false).await;
        let _ = link.close().await;
        migrated.map_err(|error| OpenError::migrating(name, error))?;
    }
    let guard = lock.take_if(|_| access == Access::Serve).map(|lock| {
        let connection = connect(path, DURABLE).and_then(|it| schema(&it).map(|_| it));
        let connection = connection.map_err(|error| failed(error.into()))?;
        Guard::new(path, connection, lock).map(Arc::new).map_err(unusable)
    });
    let guard = guard.transpose()?;
    let pool = |size, settings: &'static str| {
        let path = path.to_owned();
        Pool::new(size, guard.clone(), move || connect(&path, settings))
    };
    let writer = match access {
        Access::Temporary => pool(1, "PRAGMA synchronous = OFF"),
        _ => pool(1, DURABLE),
    };
    writer.lease().await.map_err(failed)?.call(|_| Ok(())).await.map_err(failed)?;
    let readers = pool(READERS, READING);
    let (turns, checkpoints) = (Semaphore::new(1).into(), Checkpoints::default());
    Ok(Sqlite { writer, turns, readers, checkpoints, lock, guard })
}

/// Refuses what SQLite would not take for a file's path, and what was meant as an address.
fn check_path(path: &Path, name: &str, access: Access) -> Result<(), OpenError> {
    let is_missing = path.try_exists().is_ok_and(|exists| !exists);
    let begins = |starts: &[&str]| starts.iter().any(|start| name.starts_with(start));
    if is_missing && begins(&["host=", "dbname=", "user=", "postgres:", "postgresql:"]) {
        // It may have a password in it.
        let form = "a PostgreSQL database is given as postgres://USER@HOST/DATABASE";
        Err(OpenError::failed("at that address", form))
    } else if name.is_empty() || begins(&[":memory:", "file:"]) {
        let cause = "matches are kept in a file, so give its path, such as rondel.db";
        Err(OpenError::failed(&format!("{name:?}"), cause))
    } else if is_missing && !access.prepares() {
        Err(OpenError::failed(name, "there is no such file"))
    } else {
        Ok(())
    }
}

/// SQLite would write the log of a database that was there before into a restored backup.
fn check_log(path: &Path, name: &str) -> Result<(), OpenError> {
    let has_bytes = |path: &Path| path.metadata().is_ok_and(|it| it.is_file() && it.len() > 0);
    let log = guard::beside(path, "-wal").ok().filter(|log| has_bytes(log) && has_bytes(path));
    let Some(log) = log else { return Ok(()) };
    match File::open(path).and_then(|mut file| guard::has_log(&mut file)) {
        Ok(true) => Ok(()),
        Ok(false) => {
            let cause = format!("{} is another database's log; move it aside", log.display());
            Err(OpenError::failed(name, cause))
        }
        Err(error) => Err(OpenError::failed(name, error)),
    }
}

/// The names of the file's tables and views.
fn schema(connection: &Connection) -> rusqlite::Result<Vec<String>> {
    let query = "SELECT name FROM sqlite_schema WHERE type != 'index' AND name NOT GLOB 'sqlite_*'";
    connection.prepare(query)?.query_map((), |row| row.get(0))?.collect()
}

/// The file's schema, which is 0 if it is empty, or nothing if it is another program's.
fn own_version(path: &Path) -> rusqlite::Result<Option<i64>> {
    let connection = connect(path, "")?;
    let names = schema(&connection)?;
    if !names.iter().any(|name| name == "_sqlx_migrations") {
        return Ok(names.is_empty().then_some(0));
    }
    let version = connection.query_row(migrations::OWN_VERSION, (), |row| row.get(0)).optional()?;
    Ok(version.filter(|version| *version > 0 || names.len() == 1))
}

/// For sqlx, which migrates the file and carries it over to PostgreSQL. Serving goes through
/// rusqlite, since sqlx changes threads for every statement and every row.
pub(crate) fn options(path: &Path) -> SqliteConnectOptions {
    let options = SqliteConnectOptions::new().filename(path).busy_timeout(BUSY_TIMEOUT);
    ALWAYS.into_iter().fold(options, |options, (name, value)| options.pragma(name, value))
}

fn connect(path: &Path, settings: &str) -> rusqlite::Result<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(path, flags)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.set_prepared_statement_cache_capacity(STATEMENTS_KEPT);
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_FKEY, true)?;
    // Otherwise a statement is planned afresh for each new value of some parameters.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    ALWAYS.into_iter().try_for_each(|(name, value)| connection.pragma_update(None, name, value))?;
    connection.execute_batch(settings)?;
    Ok(connection)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_commit_is_synced_all_the_way_to_the_disk() {
        let folder = tempfile::tempdir().unwrap();
        let database = open(&folder.path().join("rondel.db"), Access::Serve).await.unwrap();
        let writer = &database.writer;
        for (name, wanted) in [("fullfsync", 1), ("synchronous", 2)] {
            let read = move |it: &Connection| it.pragma_query_value(None, name, |row| row.get(0));
            assert_eq!(writer.lease().await.unwrap().call::<i64>(read).await.unwrap(), wanted);
        }
    }
}
