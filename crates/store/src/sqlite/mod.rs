//! SQLite: one writer and a pool of readers, on a file that one process holds.

mod open;
mod read;
mod write;

use std::fs::File;

use async_trait::async_trait;
use sqlx::{Result, SqlitePool, query_as, query_scalar};
use uuid::Uuid;

use crate::backend::{Backend, Write, Written};
use crate::{ChatLine, Digest, Entry, Millis, Player, Selection, StoredMatch};

pub(crate) struct Sqlite {
    writer: SqlitePool,
    readers: SqlitePool,
    lock: File,
}

#[async_trait]
impl Backend for Sqlite {
    async fn write(&self, writes: &[Write]) -> Result<Vec<Written>> {
        let mut transaction = self.writer.begin_with("BEGIN IMMEDIATE").await?;
        let mut written = Vec::with_capacity(writes.len());
        for each in writes {
            written.push(write::one(&mut transaction, each).await?);
        }
        transaction.commit().await?;
        Ok(written)
    }

    async fn player_by_token(&self, token: &Digest) -> Result<Option<Player>> {
        let sql =
            "SELECT id, name, is_bot FROM tokens JOIN players ON id = player WHERE sha256 = ?";
        let row = query_as(sql).bind(&token[..]).fetch_optional(&self.readers).await?;
        Ok(row.map(|(id, name, bot)| Player { id, name, bot }))
    }

    async fn matches(&self, selection: Selection) -> Result<Vec<StoredMatch>> {
        read::matches(&self.readers, selection).await
    }

    async fn unfinished_seats(&self, player: Uuid) -> Result<Vec<(Uuid, u8)>> {
        let sql = "SELECT id, seat FROM seats JOIN matches ON number = match_number
                   WHERE player = ? AND unfinished ORDER BY match_number, seat";
        query_as(sql).bind(player).fetch_all(&self.readers).await
    }

    async fn source(&self, sha256: &Digest) -> Result<String> {
        let sql = "SELECT text FROM sources WHERE sha256 = ?";
        query_scalar(sql).bind(&sha256[..]).fetch_one(&self.readers).await
    }

    async fn entries(&self, number: i64, last: u32) -> Result<Vec<Entry>> {
        read::entries(&self.readers, number, last).await
    }

    async fn entry_of(&self, number: i64, seat: u8, ask: Option<u32>) -> Result<Option<Entry>> {
        read::entry_of(&self.readers, number, seat, ask).await
    }

    async fn due(
        &self,
        time: Millis,
        after: (Millis, i64),
        limit: u32,
    ) -> Result<Vec<(Millis, i64, Uuid)>> {
        let sql = "SELECT due_at, number, id FROM progress JOIN matches ON number = match_number
                   WHERE due_at <= ? AND (due_at, match_number) > (?, ?)
                   ORDER BY due_at, match_number LIMIT ?";
        let query = query_as(sql).bind(time).bind(after.0).bind(after.1).bind(limit);
        query.fetch_all(&self.readers).await
    }

    async fn chat(&self, number: i64) -> Result<Vec<(u32, ChatLine)>> {
        let sql = "SELECT id, player, name, spectator, text, at FROM chat
                   WHERE match_number = ? ORDER BY id";
        let rows = query_as(sql).bind(number).fetch_all(&self.readers).await?;
        let line = |(id, player, name, spectator, text, at)| {
            (id, ChatLine { player, name, spectator, text, at })
        };
        Ok(rows.into_iter().map(line).collect())
    }

    async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
        let _ = self.lock.unlock();
    }
}
