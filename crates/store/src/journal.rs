//! A match's entries, which are only ever added.

use std::ops::RangeInclusive;

use crate::database::{Connection, Link};
use crate::sql::{Row, Sql, sql};
use crate::{Entry, Result, Store};

/// How many entries SQLite gathers in `new_entries`. Every read of a journal goes through them all.
const GATHERED: i64 = 512;
/// How many matches' entries move on at a time. Each may cost the commit a page.
const MATCHES_A_STEP: i64 = 128;

macro_rules! entries_where {
    ($condition:literal) => {
        sql(concat!(
            "SELECT seq, kind, seat, ask, command, author, at, clock_ms, fingerprint
             FROM journal WHERE match_number = $1 AND ",
            $condition
        ))
    };
}

impl Store {
    pub async fn entries(&self, number: i64, seqs: RangeInclusive<u32>) -> Result<Vec<Entry>> {
        self.read(between(number, seqs), entry).await
    }

    /// The entry in which a seat answered that ask, or with `None` in which it left.
    pub async fn entry_of(&self, number: i64, seat: u8, ask: Option<u32>) -> Result<Option<Entry>> {
        // An answer comes after the entry that opened its ask, and usually soon after.
        let query = entries_where!(
            "seq > coalesce($3, 0) AND seat = $2 AND ask IS NOT DISTINCT FROM $3
             AND kind != 'takeback' ORDER BY seq LIMIT 1"
        );
        self.read_one(query.bind(number).bind(seat).bind(ask), entry).await
    }
}

pub(crate) fn between(number: i64, seqs: RangeInclusive<u32>) -> Sql {
    let query = entries_where!("seq BETWEEN $2 AND $3 ORDER BY seq");
    query.bind(number).bind(*seqs.start()).bind(*seqs.end())
}

pub(crate) fn entry(row: &Row) -> sqlx::Result<Entry> {
    Ok(Entry {
        seq: row.get("seq")?,
        kind: row.get("kind")?,
        seat: row.maybe("seat")?,
        ask: row.maybe("ask")?,
        command: row.maybe("command")?,
        author: row.get("author")?,
        at: row.get("at")?,
        clock_ms: row.get("clock_ms")?,
        fingerprint: row.get::<i64>("fingerprint")? as u64,
    })
}

macro_rules! insert_into {
    ($table:literal) => {
        concat!(
            "INSERT INTO ",
            $table,
            " (match_number, seq, kind, seat, ask, command, author, at, clock_ms, fingerprint)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)"
        )
    };
}

/// Moves SQLite's new entries to their matches' pages, for the matches up to that number.
pub(crate) async fn settle(link: &mut Link, last: i64) -> sqlx::Result<()> {
    if let Connection::Sqlite(_) = link.connection() {
        // Only a damaged match could have a seq twice, and it must not stop all the others.
        let copy = "INSERT OR REPLACE INTO entries SELECT * FROM new_entries
                    WHERE match_number <= $1
                        AND EXISTS (SELECT 1 FROM matches WHERE number = match_number)
                    ORDER BY match_number, seq, rowid";
        sql(copy).bind(last).run(link).await?;
        sql("DELETE FROM new_entries WHERE match_number <= $1").bind(last).run(link).await?;
    }
    Ok(())
}

/// Settles the oldest matches, until no more than [`GATHERED`] entries are left.
pub(crate) async fn settle_some(link: &mut Link) -> sqlx::Result<()> {
    let count = || sql("SELECT count(*) AS n FROM new_entries");
    while count().row(link).await?.map_or(Ok(0), |row| row.get("n"))? > GATHERED {
        let last =
            sql("SELECT DISTINCT match_number FROM new_entries ORDER BY 1 LIMIT 1 OFFSET $1");
        let last = last.bind(MATCHES_A_STEP - 1).row(link).await?;
        settle(link, last.map_or(Ok(i64::MAX), |row| row.get("match_number"))?).await?;
    }
    Ok(())
}

pub(crate) async fn append(link: &mut Link, number: i64, entry: &Entry) -> sqlx::Result<()> {
    sql(match link.connection() {
        Connection::Sqlite(_) => insert_into!("new_entries"),
        Connection::Postgres(_) => insert_into!("entries"),
    })
    .bind(number)
    .bind(entry.seq)
    .bind(entry.kind.name())
    .bind(entry.seat)
    .bind(entry.ask)
    .bind(entry.command.as_ref())
    .bind(entry.author.name())
    .bind(entry.at)
    .bind(entry.clock_ms)
    .bind(entry.fingerprint as i64)
    .run(link)
    .await
    .map(drop)
}
