//! Connections to either kind of database.

use std::sync::Arc;

use sqlx::pool::PoolConnection;
use sqlx::{PgConnection, PgPool, Postgres, Result, Transaction};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::postgres::Hinter;
use crate::sql::sql;
use crate::sqlite::{Guard, Lease, Lock, Pool};

/// The group commit shares `writer` with other transactions. Those queue for one of the `turns`
/// first, so it waits behind one of them on SQLite, and behind none on PostgreSQL.
pub(crate) enum Database {
    /// The one process that serves the file has a `guard`, and any other that must be alone with it
    /// has the `lock`.
    Sqlite {
        writer: Arc<Pool>,
        turns: Arc<Semaphore>,
        readers: Arc<Pool>,
        lock: Option<Lock>,
        guard: Option<Arc<Guard>>,
    },
    /// Commits have a pool of their own, so that no crowd of readers holds them up.
    Postgres { writer: PgPool, turns: Arc<Semaphore>, readers: PgPool, hinter: Hinter },
}

/// A connection, perhaps with a transaction, which is rolled back if it is dropped.
pub(crate) enum Link {
    Sqlite(Lease),
    SqliteTransaction {
        open: Lease,
        _turn: Option<OwnedSemaphorePermit>,
    },
    Postgres(PoolConnection<Postgres>),
    PostgresTransaction {
        open: Transaction<'static, Postgres>,
        _turn: Option<OwnedSemaphorePermit>,
    },
}

pub(crate) enum Connection<'a> {
    Sqlite(&'a mut Lease),
    Postgres(&'a mut PgConnection),
}

impl Database {
    pub(crate) async fn reader(&self) -> Result<Link> {
        Ok(match self {
            Self::Sqlite { readers, .. } => Link::Sqlite(readers.lease().await?),
            Self::Postgres { readers, .. } => Link::Postgres(readers.acquire().await?),
        })
    }

    /// On SQLite it runs alone. On PostgreSQL it is `READ COMMITTED`, and others run beside it.
    pub(crate) async fn begin(&self) -> Result<Link> {
        let (Self::Sqlite { turns, .. } | Self::Postgres { turns, .. }) = self;
        let turn = turns.clone().acquire_owned().await.expect("the turns are never closed");
        match self {
            Self::Sqlite { writer, .. } => Link::begin(writer.lease().await?, Some(turn)).await,
            Self::Postgres { writer, .. } => {
                Ok(Link::PostgresTransaction { open: writer.begin().await?, _turn: Some(turn) })
            }
        }
    }

    pub(crate) fn guard(&self) -> Option<&Arc<Guard>> {
        if let Self::Sqlite { guard, .. } = self { guard.as_ref() } else { None }
    }

    pub(crate) async fn close(&self) {
        match self {
            Self::Sqlite { writer, readers, lock, .. } => {
                readers.close().await;
                writer.close().await;
                lock.iter().for_each(Lock::release);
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
    pub(crate) async fn begin(open: Lease, _turn: Option<OwnedSemaphorePermit>) -> Result<Self> {
        let mut link = Self::SqliteTransaction { open, _turn };
        sql("BEGIN IMMEDIATE").run(&mut link).await.map(|_| link)
    }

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
            Self::SqliteTransaction { mut open, _turn } => open.commit().await,
            Self::PostgresTransaction { open, _turn } => open.commit().await,
            Self::Sqlite(_) | Self::Postgres(_) => Ok(()),
        }
    }
}
