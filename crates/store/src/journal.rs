//! A match's entries, which are only ever added.

use std::ops::RangeInclusive;

use crate::database::Link;
use crate::sql::{Row, Sql, sql};
use crate::{Entry, Result, Store};

macro_rules! entries_where {
    ($condition:literal) => {
        sql(concat!(
            "SELECT seq, kind, seat, ask, command, author, at, clock_ms, fingerprint
             FROM entries WHERE match_number = $1 AND ",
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

pub(crate) async fn append(link: &mut Link, number: i64, entry: &Entry) -> sqlx::Result<()> {
    sql("INSERT INTO entries (match_number, seq, kind, seat, ask, command, author, at, clock_ms,
                              fingerprint)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)")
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
