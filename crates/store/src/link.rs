//! A connection to either database, on which a statement can run.

use sqlx::pool::PoolConnection;
use sqlx::{PgConnection, Postgres, Transaction};
use tokio::sync::OwnedSemaphorePermit;

use crate::database::Dialect;
use crate::sqlite::Lease;
use crate::{Result, postgres, sqlite};

/// A transaction is rolled back if it is dropped.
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

impl Link {
    pub(crate) fn dialect(&self) -> &'static Dialect {
        match self {
            Self::Sqlite(_) | Self::SqliteTransaction { .. } => &sqlite::DIALECT,
            Self::Postgres(_) | Self::PostgresTransaction { .. } => &postgres::DIALECT,
        }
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
            Self::PostgresTransaction { open, _turn } => Ok(open.commit().await?),
            Self::Sqlite(_) | Self::Postgres(_) => Ok(()),
        }
    }
}
