//! SQLite as the store's database.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use tokio::sync::Semaphore;

use super::checkpoints::{Checkpoints, empty_log};
use super::lock::Lock;
use super::pool::Pool;
use super::{Guard, batch};
use crate::database::{Database, Dialect};
use crate::journal::insert_entry_into;
use crate::link::Link;
use crate::sql::sql;
use crate::writer::{Write, Written};
use crate::{Result, with_timeout};

pub(crate) const DIALECT: Dialect = Dialect {
    append_entry: insert_entry_into!("new_entries"),
    journal_tables: &["entries", "new_entries"],
    hold_source: "SELECT 1 FROM sources WHERE sha256 = $1",
    lock_unused_source: None,
    advisory_lock: None,
    listed_numbers: "SELECT value FROM json_each($1)",
    // Ids are committed in order, so none is ever missing for a while.
    read_bulletins: "SELECT id, node, body FROM bulletins WHERE id > $1 ORDER BY id LIMIT $2",
};

pub(crate) struct Sqlite {
    pub(super) writer: Arc<Pool>,
    /// For the transactions that are not batches.
    pub(super) turns: Arc<Semaphore>,
    pub(super) readers: Arc<Pool>,
    pub(super) checkpoints: Checkpoints,
    /// Held by a process that must be alone with the file, but does not serve it.
    pub(super) lock: Option<Lock>,
    /// Held by the one process that serves the file.
    pub(super) guard: Option<Arc<Guard>>,
}

impl Database for Sqlite {
    fn dialect(&self) -> &'static Dialect {
        &DIALECT
    }

    fn reader(&self) -> BoxFuture<'_, Result<Link>> {
        Box::pin(async { self.readers.lease().await.map(Link::Sqlite) })
    }

    fn begin(&self) -> BoxFuture<'_, Result<Link>> {
        Box::pin(async {
            let turn = self.turns.clone().acquire_owned().await.expect("it is never closed");
            let mut open = self.writer.lease().await?;
            open.begin().await?;
            Ok(Link::SqliteTransaction { open, _turn: Some(turn) })
        })
    }

    fn commit(&self, node: i64, writes: Arc<[Write]>) -> BoxFuture<'_, Result<Vec<Written>>> {
        Box::pin(async move {
            batch::write(with_timeout(self.writer.lease()).await?, node, writes).await
        })
    }

    fn after_commit<'a>(&'a self, writes: &'a [Write]) -> BoxFuture<'a, ()> {
        Box::pin(self.checkpoints.follow(&self.writer, writes))
    }

    fn close(&self) -> BoxFuture<'_, ()> {
        Box::pin(async {
            self.readers.close().await;
            self.writer.close().await;
            self.lock.iter().for_each(Lock::release);
        })
    }

    fn guard(&self) -> Option<&Arc<Guard>> {
        self.guard.as_ref()
    }

    fn scrub(&self) -> BoxFuture<'_, ()> {
        Box::pin(empty_log(&self.writer))
    }

    fn copy_into<'a>(&'a self, file: &'a str) -> BoxFuture<'a, Result<()>> {
        Box::pin(async move {
            let mut link = Link::Sqlite(self.writer.lease().await?);
            sql("VACUUM INTO $1").bind(file).run(&mut link).await.map(drop)
        })
    }
}
