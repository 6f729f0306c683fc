//! Connections to either kind of database.

use std::fs::File;

use sqlx::pool::PoolConnection;
use sqlx::{
    PgConnection, PgPool, Postgres, Result, Sqlite, SqliteConnection, SqlitePool, Transaction,
};

use crate::postgres::Hinter;

pub(crate) enum Database {
    /// `lock` is held by the one process that serves the file.
    Sqlite { writer: SqlitePool, readers: SqlitePool, lock: Option<File> },
    /// Commits have a pool of their own, so that no crowd of readers holds them up.
    Postgres { writer: PgPool, readers: PgPool, hinter: Hinter },
}

/// A connection, perhaps with a transaction, which is rolled back if it is dropped.
pub(crate) enum Link {
    Sqlite(PoolConnection<Sqlite>),
    SqliteTransaction(Transaction<'static, Sqlite>),
    Postgres(PoolConnection<Postgres>),
    PostgresTransaction(Transaction<'static, Postgres>),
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
        Ok(match self {
            Self::Sqlite { writer, .. } => {
                Link::SqliteTransaction(writer.begin_with("BEGIN IMMEDIATE").await?)
            }
            Self::Postgres { writer, .. } => Link::PostgresTransaction(writer.begin().await?),
        })
    }

    pub(crate) async fn close(&self) {
        match self {
            Self::Sqlite { writer, readers, lock } => {
                readers.close().await;
                writer.close().await;
                let _ = lock.as_ref().map(File::unlock);
            }
            Self::Postgres { writer, readers, hinter } => {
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
            Self::SqliteTransaction(it) => Connection::Sqlite(it),
            Self::Postgres(it) => Connection::Postgres(it),
            Self::PostgresTransaction(it) => Connection::Postgres(it),
        }
    }

    pub(crate) async fn commit(self) -> Result<()> {
        match self {
            Self::SqliteTransaction(it) => it.commit().await,
            Self::PostgresTransaction(it) => it.commit().await,
            Self::Sqlite(_) | Self::Postgres(_) => Ok(()),
        }
    }
}
