//! The reads that span many columns.

use std::sync::Arc;

use sqlx::sqlite::SqliteRow;
use sqlx::{Result, Row, SqlitePool, query};
use uuid::Uuid;

use crate::rows::corrupt;
use crate::{
    Author, Consent, Digest, Entry, EntryKind, Failure, Header, Player, Progress, SeatRow,
    Selection, Status, StoredMatch,
};

/// One row for each seat, so that a match is read at a single moment.
macro_rules! matches_where {
    ($condition:literal) => {
        query(concat!(
            "SELECT m.*, p.*, s.*, players.name, players.is_bot, kept.name AS kept_name,
                 kept.is_bot AS kept_is_bot, next.id AS rematch
             FROM matches m
             JOIN progress p ON p.match_number = m.number
             JOIN seats s ON s.match_number = m.number
             LEFT JOIN matches next ON next.rematch_of = m.id
             LEFT JOIN players kept ON kept.id = s.kept_for
             LEFT JOIN players ON players.id = s.player WHERE ",
            $condition,
            " ORDER BY m.number DESC, s.seat"
        ))
    };
}

pub(super) async fn matches(pool: &SqlitePool, selection: Selection) -> Result<Vec<StoredMatch>> {
    let query = match selection {
        Selection::Id(id) => matches_where!("m.id = ?").bind(id),
        Selection::Request { creator, key } => {
            matches_where!("m.creator = ? AND m.request_key = ?").bind(creator).bind(Vec::from(key))
        }
        Selection::Listed { before, limit } => matches_where!(
            "m.number IN (SELECT number FROM matches WHERE listed AND number < ?
                          ORDER BY number DESC LIMIT ?)"
        )
        .bind(before)
        .bind(limit),
        Selection::Lobby { status, before, limit } => matches_where!(
            "m.number IN (SELECT number FROM matches WHERE lobby = ? AND number < ?
                          ORDER BY number DESC LIMIT ?)"
        )
        .bind(status.name())
        .bind(before)
        .bind(limit),
        Selection::Unfinished { player, before, limit } => matches_where!(
            "m.number IN (SELECT DISTINCT match_number FROM seats
                          WHERE player = ? AND unfinished AND match_number < ?
                          ORDER BY match_number DESC LIMIT ?)"
        )
        .bind(player)
        .bind(before)
        .bind(limit),
    };
    let rows = query.fetch_all(pool).await?;
    let number = |row: &SqliteRow| row.get::<i64, _>("number");
    let stored = |rows: &[SqliteRow]| {
        Ok(StoredMatch {
            number: number(&rows[0]),
            header: Arc::new(header(&rows[0])?),
            progress: progress(&rows[0])?,
            seats: rows.iter().map(seat).collect::<Result<_>>()?,
            rematch: rows[0].try_get("rematch")?,
        })
    };
    rows.chunk_by(|a, b| number(a) == number(b)).map(stored).collect()
}

fn header(row: &SqliteRow) -> Result<Header> {
    Ok(Header {
        id: row.try_get("id")?,
        game: row.try_get("game")?,
        version: row.try_get("version")?,
        source: digest(row, "source")?,
        options: row.try_get("options")?,
        practice: row.try_get("practice")?,
        seed: digest(row, "seed")?.ok_or_else(|| corrupt("a match has no seed".into()))?,
        rematch_of: row.try_get("rematch_of")?,
        ask_seconds: row.try_get("ask_seconds")?,
        bank_seconds: row.try_get("bank_seconds")?,
        bot_pace_ms: row.try_get("bot_pace_ms")?,
        listed: row.try_get("listed")?,
        join_code: digest(row, "join_code")?,
        creator: row.try_get("creator")?,
        created_at: row.try_get("created_at")?,
        request: digest(row, "request_key")?.zip(digest(row, "request_sha256")?),
    })
}

fn digest(row: &SqliteRow, column: &str) -> Result<Option<Digest>> {
    let bytes = row.try_get::<Option<&[u8]>, _>(column)?;
    bytes
        .map(Digest::try_from)
        .transpose()
        .map_err(|_| corrupt(format!("{column} is not 32 bytes")))
}

fn progress(row: &SqliteRow) -> Result<Progress> {
    let entry: Option<u32> = row.try_get("failed_entry")?;
    let build: Option<String> = row.try_get("failed_build")?;
    let (removed, _) = row.try_get::<&[u8], _>("removed")?.as_chunks();
    Ok(Progress {
        revision: row.try_get("revision")?,
        status: Status::from_name(row.try_get("status")?)?,
        seq: row.try_get("seq")?,
        started_at: row.try_get("started_at")?,
        due_at: row.try_get("due_at")?,
        ranks: row.try_get("ranks")?,
        failure: entry.zip(build).map(|(entry, build)| Failure { entry, build }),
        opening: row.try_get::<i64, _>("opening")? as u64,
        waiting: row.try_get("waiting")?,
        paused_at: row.try_get("paused_at")?,
        resumed_at: row.try_get("resumed_at")?,
        removed: removed.iter().copied().map(Uuid::from_bytes).collect(),
    })
}

fn seat(row: &SqliteRow) -> Result<SeatRow> {
    let player = |id: &str, name: &str, bot: &str| -> Result<_> {
        let id: Option<Uuid> = row.try_get(id)?;
        let Some(id) = id else { return Ok(None) };
        Ok(Some(Player { id, name: row.try_get(name)?, bot: row.try_get(bot)? }))
    };
    Ok(SeatRow {
        player: player("player", "name", "is_bot")?,
        label: row.try_get("label")?,
        kept_for: player("kept_for", "kept_name", "kept_is_bot")?,
        takeback: row
            .try_get::<Option<&str>, _>("takeback")?
            .map(Consent::from_name)
            .transpose()?,
        wants_pause: row.try_get("wants_pause")?,
        bot: row.try_get("bot")?,
        misses: row.try_get("misses")?,
        out: row.try_get("is_out")?,
    })
}

macro_rules! entries_where {
    ($condition:literal) => {
        query(concat!(
            "SELECT seq, kind, seat, ask, command, author, at, clock_ms, fingerprint
             FROM entries WHERE match_number = ?1 AND ",
            $condition
        ))
    };
}

pub(super) async fn entries(pool: &SqlitePool, number: i64, last: u32) -> Result<Vec<Entry>> {
    let query = entries_where!("seq <= ?2 ORDER BY seq").bind(number).bind(last);
    query.try_map(entry).fetch_all(pool).await
}

/// An answer comes after the entry that opened its ask, and usually soon after.
pub(super) async fn entry_of(
    pool: &SqlitePool,
    number: i64,
    seat: u8,
    ask: Option<u32>,
) -> Result<Option<Entry>> {
    let query = entries_where!(
        "seq > coalesce(?3, 0) AND seat = ?2 AND ask IS ?3 AND kind != 'takeback' LIMIT 1"
    );
    query.bind(number).bind(seat).bind(ask).try_map(entry).fetch_optional(pool).await
}

fn entry(row: SqliteRow) -> Result<Entry> {
    Ok(Entry {
        seq: row.try_get(0)?,
        kind: EntryKind::from_name(row.try_get(1)?)?,
        seat: row.try_get(2)?,
        ask: row.try_get(3)?,
        command: row.try_get(4)?,
        author: Author::from_name(row.try_get(5)?)?,
        at: row.try_get(6)?,
        clock_ms: row.try_get(7)?,
        fingerprint: row.try_get::<i64, _>(8)? as u64,
    })
}
