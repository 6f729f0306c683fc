//! Connections to either kind of database.

use std::fs::File;
use std::sync::Arc;

use sqlx::pool::PoolConnection;
use sqlx::{
    PgConnection, PgPool, Postgres, Result, Sqlite, SqliteConnection, SqlitePool, Transaction,
};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::postgres::Hinter;

/// The group commit shares `writer` with other transactions. Those queue for one of the `turns`
/// first, so it waits behind one of them on SQLite, and behind none on PostgreSQL.
pub(crate) enum Database {
    /// `lock` is held by the one process that serves the file.
    Sqlite { writer: SqlitePool, turns: Arc<Semaphore>, readers: SqlitePool, lock: Option<File> },
    /// Commits have a pool of their own, so that no crowd of readers holds them up.
    Postgres { writer: PgPool, turns: Arc<Semaphore>, readers: PgPool, hinter: Hinter },
}

/// A connection, perhaps with a transaction, which is rolled back if it is dropped.
pub(crate) enum Link {
    Sqlite(PoolConnection<Sqlite>),
    SqliteTransaction {
        open: Transaction<'static, Sqlite>,
        _turn: Option<OwnedSemaphorePermit>,
    },
    Postgres(PoolConnection<Postgres>),
    PostgresTransaction {
        open: Transaction<'static, Postgres>,
        _turn: Option<OwnedSemaphorePermit>,
    },
}

pub(crate) enum Connection<'a> {
    Sqlite(&'a mut SqliteConnection),
    Postgres(&'a mut PgConnection),
}

impl Database {
    pub(crate) async fn reader(&self) -> Result<Link> {
        Ok(match self {
            Self::Sqlite { readers, .. } => Link::Sqlite(readers.acquire().await?),
            Self::Postgres { readers, .. } => Link::Postgres(readers.acquire().await?),
        })
    }

    /// On SQLite it runs alone. On PostgreSQL it is `READ COMMITTED`, and others run beside it.
    pub(crate) async fn begin(&self) -> Result<Link> {
        let (Self::Sqlite { turns, .. } | Self::Postgres { turns, .. }) = self;
        let turn = turns.clone().acquire_owned().await.expect("the turns are never closed");
        self.begin_in(Some(turn)).await
    }

    /// For the group commit alone, which needs no turn.
    pub(crate) async fn begin_batch(&self) -> Result<Link> {
        self.begin_in(None).await
    }

    async fn begin_in(&self, _turn: Option<OwnedSemaphorePermit>) -> Result<Link> {
        Ok(match self {
            Self::Sqlite { writer, .. } => {
                Link::SqliteTransaction { open: writer.begin_with("BEGIN IMMEDIATE").await?, _turn }
            }
            Self::Postgres { writer, .. } => {
                Link::PostgresTransaction { open: writer.begin().await?, _turn }
            }
        })
    }

    pub(crate) async fn close(&self) {
        match self {
            Self::Sqlite { writer, readers, lock, .. } => {
                readers.close().await;
                writer.close().await;
                let _ = lock.as_ref().map(File::unlock);
            }
            Self::Postgres { writer, readers, hinter, .. } => {
                hinter.finish().await;
                readers.close().await;
                writer.close().await;
            }
        }
    }
}

impl Link {
    pub(crate) fn connection(&mut self) -> Connection<'_> {
        match self {
            Self::Sqlite(it) => Connection::Sqlite(it),
            Self::SqliteTransaction { open, .. } => Connection::Sqlite(open),
            Self::Postgres(it) => Connection::Postgres(it),
            Self::PostgresTransaction { open, .. } => Connection::Postgres(open),
        }
    }

    pub(crate) async fn commit(self) -> Result<()> {
        match self {
            Self::SqliteTransaction { open, _turn } => open.commit().await,
            Self::PostgresTransaction { open, _turn } => open.commit().await,
            Self::Sqlite(_) | Self::Postgres(_) => Ok(()),
        }
    }
}
