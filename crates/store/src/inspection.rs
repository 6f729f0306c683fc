//! Reading a database that an older version may have left, and may still be serving.
//!
//! A new version does this before it upgrades anything, so the queries here may use only what the
//! first migration made.

use std::path::Path;

use uuid::Uuid;

use crate::sql::{Row, sql};
use crate::{Access, Digest, Entry, OpenError, Result, Status, Store, StoreError, journal};

/// A database, opened so that it cannot be changed.
pub struct Inspection(Store);

/// What it takes to play a match again, apart from its entries, and where that must lead.
pub struct Replayable {
    pub game: String,
    pub version: u32,
    pub source: Option<Digest>,
    pub options: String,
    pub practice: Option<String>,
    pub seed: [u8; 32],
    pub seats: u8,
    pub opening: u64,
    pub status: Status,
    pub has_started: bool,
    pub seq: u32,
    /// The highest seq in its journal.
    pub last_entry: u32,
    pub ranks: Option<Vec<u8>>,
}

/// What is wrong with a row that cannot be read.
pub type Damage = String;

impl Inspection {
    pub async fn open(url: &str) -> Result<Self, OpenError> {
        Store::open_for(url, Access::Inspect).await.map(Self)
    }

    pub async fn close(&self) {
        self.0.database.close().await;
    }

    /// How many matches there are, and the highest number among them.
    pub async fn extent(&self) -> Result<(i64, i64)> {
        let query = sql("SELECT count(*) AS count, coalesce(max(number), 0) AS last FROM matches");
        let extent = self.0.read_one(query, |row| Ok((row.get("count")?, row.get("last")?)));
        Ok(extent.await?.unwrap_or_default())
    }

    /// Up to `limit` matches whose numbers are above `after` and at most `last`, in that order.
    pub async fn matches(
        &self,
        after: i64,
        last: i64,
        limit: u32,
    ) -> Result<Vec<(i64, Uuid, Result<Replayable, Damage>)>> {
        let query = sql("
            SELECT number, id, game, version, source, options, practice, seed, opening, status,
                started_at, seq, ranks,
                (SELECT count(*) FROM seats s WHERE s.match_number = number) AS seats,
                (SELECT e.seq FROM journal e WHERE e.match_number = number
                 ORDER BY e.seq DESC LIMIT 1) AS last_entry
            FROM matches LEFT JOIN progress ON progress.match_number = number
            WHERE number > $1 AND number <= $2 ORDER BY number LIMIT $3");
        self.0
            .read(query.bind(after).bind(last).bind(limit), |row| {
                Ok((row.get("number")?, row.get("id")?, replayable(row).map_err(damage)))
            })
            .await
    }

    /// The entries up to `last`, as far as they can be read, and what is wrong with the next.
    pub async fn entries(&self, number: i64, last: u32) -> Result<(Vec<Entry>, Option<Damage>)> {
        let mut entries = Vec::new();
        for row in self.0.rows(journal::between(number, 1..=last)).await? {
            match journal::entry(&row) {
                Ok(entry) => entries.push(entry),
                Err(error) => return Ok((entries, Some(damage(error)))),
            }
        }
        Ok((entries, None))
    }

    pub async fn source(&self, sha256: &Digest) -> Result<Option<String>> {
        let query = sql("SELECT text FROM sources WHERE sha256 = $1").bind(*sha256);
        self.0.read_one(query, |row| row.get("text")).await
    }

    /// Up to `limit` saved boards whose ids are above `after`, in that order. A database from before
    /// their table has none.
    pub async fn saved_boards(&self, after: Uuid, limit: u32) -> Result<Vec<crate::SavedBoard>> {
        let has_table =
            sql("SELECT 1 FROM _sqlx_migrations WHERE description = '0005_saved_boards'");
        if self.0.rows(has_table).await?.is_empty() {
            return Ok(Vec::new());
        }
        let query = sql("SELECT id, owner, game, source, name, translations, saved_at
                         FROM saved_boards WHERE id > $1 ORDER BY id LIMIT $2");
        self.0.read(query.bind(after).bind(limit), crate::boards::read).await
    }

    pub async fn has_match(&self, number: i64) -> Result<bool> {
        let query = sql("SELECT number FROM matches WHERE number = $1").bind(number);
        Ok(!self.0.rows(query).await?.is_empty())
    }

    /// Writes a SQLite database, as it stands at one moment, into an empty file, and checks the
    /// copy's structure. It holds up no writer, and takes as long as it needs.
    pub async fn copy_into(&self, file: &Path) -> Result<()> {
        let refuse = |cause: &str| StoreError::Unavailable(cause.to_owned());
        let name = file.to_str().ok_or_else(|| refuse("the path is not UTF-8"))?;
        self.0.database.copy_into(name).await?;
        let copy = Self::open(name).await.map_err(|error| refuse(&error.to_string()))?;
        let verdict = sql("PRAGMA quick_check(1)").row(&mut copy.0.database.reader().await?).await;
        copy.close().await;
        match verdict?.map(|row| row.get::<String>("quick_check")).transpose()?.as_deref() {
            Some("ok") => Ok(()),
            fault => Err(refuse(&format!("the copy is damaged: {}", fault.unwrap_or_default()))),
        }
    }
}

fn replayable(row: &Row) -> Result<Replayable> {
    Ok(Replayable {
        game: row.get("game")?,
        version: row.get("version")?,
        source: row.maybe("source")?,
        options: row.get("options")?,
        practice: row.maybe("practice")?,
        seed: row.get("seed")?,
        seats: row.get("seats")?,
        opening: row.get::<i64>("opening")? as u64,
        status: row.get("status")?,
        has_started: row.maybe::<i64>("started_at")?.is_some(),
        seq: row.get("seq")?,
        last_entry: row.maybe("last_entry")?.unwrap_or(0),
        ranks: row.maybe("ranks")?,
    })
}

fn damage(error: StoreError) -> Damage {
    error.to_string()
}
