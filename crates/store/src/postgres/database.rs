//! PostgreSQL as the store's database.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use sqlx::PgPool;
use tokio::sync::Semaphore;
use uuid::Uuid;

use super::batch;
use super::hints::HintSender;
use crate::database::{Database, Dialect};
use crate::journal::insert_entry_into;
use crate::link::Link;
use crate::sources::unused_source;
use crate::writer::{Write, Written};
use crate::{Hint, Hints, Result, with_timeout};

pub(crate) const DIALECT: Dialect = Dialect {
    append_entry: insert_entry_into!("entries"),
    journal_tables: &["entries"],
    hold_source: "SELECT 1 FROM sources WHERE sha256 = $1 FOR KEY SHARE",
    lock_unused_source: Some(concat!("SELECT 1", unused_source!(), "FOR UPDATE")),
    advisory_lock: Some("SELECT pg_advisory_xact_lock($1)"),
    listed_numbers: "SELECT value::bigint FROM json_array_elements_text($1::json)",
    read_bulletins: "SELECT id, node, body FROM bulletins
        WHERE id > $1 OR id = ANY(string_to_array(rtrim($3, ','), ',')::bigint[])
        ORDER BY id LIMIT $2",
};

pub(crate) struct Postgres {
    /// Commits have a pool of their own, so that no crowd of readers holds them up.
    pub(super) writer: PgPool,
    /// For the transactions that are not batches.
    pub(super) turns: Arc<Semaphore>,
    pub(super) readers: PgPool,
    pub(super) hinter: HintSender,
}

impl Database for Postgres {
    fn dialect(&self) -> &'static Dialect {
        &DIALECT
    }

    fn reader(&self) -> BoxFuture<'_, Result<Link>> {
        Box::pin(async { Ok(Link::Postgres(self.readers.acquire().await?)) })
    }

    fn begin(&self) -> BoxFuture<'_, Result<Link>> {
        Box::pin(async {
            let turn = self.turns.clone().acquire_owned().await.expect("it is never closed");
            Ok(Link::PostgresTransaction { open: self.writer.begin().await?, _turn: Some(turn) })
        })
    }

    fn commit(&self, node: i64, writes: Arc<[Write]>) -> BoxFuture<'_, Result<Vec<Written>>> {
        Box::pin(async move {
            // A write that is given up may still land. It then looks like another node's.
            let written = with_timeout(batch::write(&self.writer, node, &writes)).await?;
            let made = writes.iter().zip(&written);
            let made = made.filter(|(_, it)| !matches!(it, Written::Conflict));
            let mut made = made.map(|(write, _)| write);
            let changes = made.clone().filter_map(Write::change);
            self.hinter.tell(Hint {
                changed: changes.map(|change| (change.id, change.progress.revision)).collect(),
                bulletins: made.any(|write| write.bulletin().is_some()),
            });
            Ok(written)
        })
    }

    fn close(&self) -> BoxFuture<'_, ()> {
        Box::pin(async {
            self.hinter.finish().await;
            self.readers.close().await;
            self.writer.close().await;
        })
    }

    fn is_shared(&self) -> bool {
        true
    }

    fn hints(&self) -> Option<Hints> {
        Some(self.hinter.listen())
    }

    fn announce_bulletin(&self) {
        self.hinter.tell(Hint { changed: Vec::new(), bulletins: true });
    }

    fn revisions<'a>(&'a self, ids: &'a [Uuid]) -> BoxFuture<'a, Result<Vec<(Uuid, i64)>>> {
        let query = sqlx::query_as(
            "SELECT id, revision FROM matches JOIN progress ON match_number = number
             WHERE id = ANY($1)",
        );
        Box::pin(async move { Ok(query.bind(ids).fetch_all(&self.readers).await?) })
    }
}
