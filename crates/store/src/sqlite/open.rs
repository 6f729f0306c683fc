//! Locking, connecting and migrating.

use std::fs::{File, OpenOptions, TryLockError};
use std::path::Path;
use std::time::Duration;

use sqlx::SqlSafeStr;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};

use super::Sqlite;
use crate::{OpenError, PATIENCE};

/// In order. A released one is never edited, since databases keep its checksum.
const MIGRATIONS: &[(&str, &str)] =
    &[("matches", include_str!("../../migrations/sqlite/0001_matches.sql"))];

const READERS: u32 = 4;

impl Sqlite {
    pub(crate) async fn open(path: &Path, durable: bool) -> Result<Self, OpenError> {
        let failed = |cause: &dyn std::error::Error| OpenError::Failed {
            path: path.to_owned(),
            cause: cause.to_string(),
        };
        let lock = lock_file(path).map_err(|error| failed(&error))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => OpenError::InUse(path.to_owned()),
            TryLockError::Error(error) => failed(&error),
        })?;

        let options = SqliteConnectOptions::new()
            .filename(path)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(if durable { SqliteSynchronous::Full } else { SqliteSynchronous::Off })
            .busy_timeout(PATIENCE - Duration::from_secs(1));
        let pool = |size| {
            let pool = SqlitePoolOptions::new().max_connections(size).acquire_timeout(PATIENCE);
            pool.idle_timeout(None).max_lifetime(None).test_before_acquire(false)
        };
        let writer = pool(1).connect_with(options.clone()).await.map_err(|error| failed(&error))?;
        migrator().run(&writer).await.map_err(|error| match error {
            MigrateError::VersionMissing(_) => OpenError::Newer(path.to_owned()),
            error => failed(&error),
        })?;
        let readers = pool(READERS).connect_lazy_with(options.pragma("query_only", "ON"));
        Ok(Self { writer, readers, lock })
    }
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

fn migrator() -> Migrator {
    let migration = |(version, (name, sql)): (i64, &(&'static str, &'static str))| {
        Migration::new(version, (*name).into(), MigrationType::Simple, sql.into_sql_str(), false)
    };
    Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect())
}
