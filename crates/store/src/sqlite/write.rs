//! The statements of one write, inside its batch's transaction.

use sqlx::query::Query;
use sqlx::sqlite::SqliteArguments;
use sqlx::{Result, Sqlite, SqliteConnection, query};

use crate::backend::{Write, Written};
use crate::{Change, Entry, NewMatch, Progress, SeatRow, Status};

type Statement<'a> = Query<'a, Sqlite, SqliteArguments>;

pub(super) async fn one(link: &mut SqliteConnection, write: &Write) -> Result<Written> {
    match write {
        Write::Player { player, token, now } => {
            let sql = "INSERT INTO players (id, name, created_at) VALUES (?, ?, ?)";
            query(sql).bind(player.id).bind(&player.name).bind(now).execute(&mut *link).await?;
            let sql = "INSERT INTO tokens (sha256, player) VALUES (?, ?)";
            query(sql).bind(&token[..]).bind(player.id).execute(link).await?;
            Ok(Written::Done)
        }
        Write::Match(new) => add_match(link, new).await,
        Write::Change(change) => commit(link, change).await,
        Write::Nothing => Ok(Written::Done),
    }
}

async fn add_match(link: &mut SqliteConnection, new: &NewMatch) -> Result<Written> {
    let header = &*new.header;
    if let (Some(sha256), Some(text)) = (&header.source, &new.source) {
        let sql = "INSERT INTO sources (sha256, text) VALUES (?, ?) ON CONFLICT DO NOTHING";
        query(sql).bind(&sha256[..]).bind(text).execute(&mut *link).await?;
    }
    let sql = "INSERT INTO matches (id, game, version, source, options, practice, seed, opening,
                   ask_seconds, bank_seconds, bot_pace_ms, listed, join_code, creator, created_at,
                   request_key, request_sha256)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING";
    let inserted = query(sql)
        .bind(header.id)
        .bind(&header.game)
        .bind(header.version)
        .bind(header.source.map(Vec::from))
        .bind(&header.options)
        .bind(&header.practice)
        .bind(&header.seed[..])
        .bind(header.opening as i64)
        .bind(header.ask_seconds)
        .bind(header.bank_seconds)
        .bind(header.bot_pace_ms)
        .bind(header.listed)
        .bind(header.join_code.map(Vec::from))
        .bind(header.creator)
        .bind(header.created_at)
        .bind(header.request.map(|(key, _)| Vec::from(key)))
        .bind(header.request.map(|(_, body)| Vec::from(body)))
        .execute(&mut *link)
        .await?;
    if inserted.rows_affected() == 0 {
        return Ok(Written::Conflict);
    }
    let number = inserted.last_insert_rowid();
    let sql =
        "INSERT INTO progress (match_number, revision, status, seq, started_at, due_at, ranks,
                   failed_entry, failed_build)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";
    bind_progress(query(sql), number, &new.progress).execute(&mut *link).await?;
    put_seats(link, number, &new.seats, new.progress.status).await?;
    Ok(Written::Match(number))
}

async fn commit(link: &mut SqliteConnection, change: &Change) -> Result<Written> {
    let Change { number, progress, seats, entry } = change;
    let sql = "UPDATE progress SET revision = ?2, status = ?3, seq = ?4, started_at = ?5,
                   due_at = ?6, ranks = ?7, failed_entry = ?8, failed_build = ?9
               WHERE match_number = ?1 AND revision = ?2 - 1";
    let updated = bind_progress(query(sql), *number, progress).execute(&mut *link).await?;
    if updated.rows_affected() == 0 {
        return Ok(Written::Conflict);
    }
    if let Some(seats) = seats {
        put_seats(link, *number, seats, progress.status).await?;
    }
    if let Some(entry) = entry {
        append(link, *number, entry).await?;
    }
    Ok(Written::Done)
}

fn bind_progress<'a>(statement: Statement<'a>, number: i64, progress: &Progress) -> Statement<'a> {
    statement
        .bind(number)
        .bind(progress.revision)
        .bind(progress.status.name())
        .bind(progress.seq)
        .bind(progress.started_at)
        .bind(progress.due_at)
        .bind(&progress.ranks)
        .bind(progress.failure.as_ref().map(|failure| failure.entry))
        .bind(progress.failure.as_ref().map(|failure| &failure.build))
}

async fn put_seats(
    link: &mut SqliteConnection,
    number: i64,
    seats: &[SeatRow],
    status: Status,
) -> Result<()> {
    let sql = "REPLACE INTO seats (match_number, seat, player, bot, misses, is_out, unfinished)
               VALUES (?, ?, ?, ?, ?, ?, ?)";
    for (seat, row) in (0u8..).zip(seats) {
        query(sql)
            .bind(number)
            .bind(seat)
            .bind(row.player.as_ref().map(|player| player.id))
            .bind(&row.bot)
            .bind(row.misses)
            .bind(row.out)
            .bind(status.is_unfinished() && !row.out)
            .execute(&mut *link)
            .await?;
    }
    Ok(())
}

async fn append(link: &mut SqliteConnection, number: i64, entry: &Entry) -> Result<()> {
    let sql = "INSERT INTO entries (match_number, seq, kind, seat, ask, command, author, at,
                   clock_ms, fingerprint)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    query(sql)
        .bind(number)
        .bind(entry.seq)
        .bind(entry.kind.name())
        .bind(entry.seat)
        .bind(entry.ask)
        .bind(&entry.command)
        .bind(entry.author.name())
        .bind(entry.at)
        .bind(entry.clock_ms)
        .bind(entry.fingerprint as i64)
        .execute(link)
        .await
        .map(drop)
}
