//! A match's entries, which are only ever added.

use std::ops::RangeInclusive;

use crate::link::Link;
use crate::sql::{Row, Sql, sql};
use crate::{Entry, EntryKind, Result, Store};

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
        let query = match ask {
            // An ask stays open until its seat's next entry at the latest.
            Some(ask) => entries_where!("seat = $2 AND seq > $3 ORDER BY seq LIMIT 1")
                .bind(number)
                .bind(seat)
                .bind(ask),
            None => entries_where!("seat = $2 ORDER BY seq DESC LIMIT 1").bind(number).bind(seat),
        };
        let found = self.read_one(query, entry).await?;
        Ok(found.filter(|it| it.ask == ask && it.kind != EntryKind::Takeback))
    }
}

pub(crate) fn between(number: i64, seqs: RangeInclusive<u32>) -> Sql {
    let query = entries_where!("seq BETWEEN $2 AND $3 ORDER BY seq");
    query.bind(number).bind(*seqs.start()).bind(*seqs.end())
}

pub(crate) fn entry(row: &Row) -> Result<Entry> {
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

macro_rules! insert_entry_into {
    ($table:literal) => {
        concat!(
            "INSERT INTO ",
            $table,
            " (match_number, seq, kind, seat, ask, command, author, at, clock_ms, fingerprint)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)"
        )
    };
}
pub(crate) use insert_entry_into;

pub(crate) async fn append(link: &mut Link, number: i64, entry: &Entry) -> Result<()> {
    sql(link.dialect().append_entry)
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
