//! The statements of one write, inside its batch's transaction.

use sqlx::query::Query;
use sqlx::sqlite::SqliteArguments;
use sqlx::{Result, Sqlite, SqliteConnection, query, query_scalar};

use crate::backend::{Write, Written};
use crate::{Change, ChatLine, Consent, Entry, NewMatch, Progress, SeatRow, Status};

type Statement<'a> = Query<'a, Sqlite, SqliteArguments>;

pub(super) async fn one(link: &mut SqliteConnection, write: &Write) -> Result<Written> {
    match write {
        Write::Player { player, token, now } => {
            let sql = "INSERT INTO players (id, name, is_bot, created_at) VALUES (?, ?, ?, ?)";
            query(sql)
                .bind(player.id)
                .bind(&player.name)
                .bind(player.bot)
                .bind(now)
                .execute(&mut *link)
                .await?;
            let sql = "INSERT INTO tokens (sha256, player) VALUES (?, ?)";
            query(sql).bind(&token[..]).bind(player.id).execute(link).await?;
            Ok(Written::Done)
        }
        Write::Rename(player) => {
            let sql = "UPDATE players SET name = ? WHERE id = ?";
            query(sql).bind(&player.name).bind(player.id).execute(link).await?;
            Ok(Written::Done)
        }
        Write::Chat { number, line, most } => add_chat(link, *number, line, *most).await,
        Write::Match(new) => add_match(link, new).await,
        Write::Change(change) => commit(link, change).await,
        Write::Nothing => Ok(Written::Done),
    }
}

async fn add_chat(
    link: &mut SqliteConnection,
    number: i64,
    line: &ChatLine,
    most: u32,
) -> Result<Written> {
    let sql = "INSERT INTO chat (match_number, id, player, name, spectator, text, at)
               SELECT ?1, coalesce(max(id), 0) + 1, ?2, ?3, ?4, ?5, ?6
               FROM chat WHERE match_number = ?1 HAVING count(*) FILTER (WHERE spectator = ?4) < ?7
               RETURNING id";
    let id = query_scalar(sql)
        .bind(number)
        .bind(line.player)
        .bind(&line.name)
        .bind(line.spectator)
        .bind(&line.text)
        .bind(line.at)
        .bind(most)
        .fetch_all(link)
        .await?;
    Ok(id.first().copied().map_or(Written::Conflict, Written::Numbered))
}

async fn add_match(link: &mut SqliteConnection, new: &NewMatch) -> Result<Written> {
    let header = &*new.header;
    if let (Some(sha256), Some(text)) = (&header.source, &new.source) {
        let sql = "INSERT INTO sources (sha256, text) VALUES (?, ?) ON CONFLICT DO NOTHING";
        query(sql).bind(&sha256[..]).bind(text).execute(&mut *link).await?;
    }
    let sql = "INSERT INTO matches (id, game, version, source, options, practice, seed, rematch_of,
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
        .bind(header.rematch_of)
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
                   failed_entry, failed_build, opening, waiting, paused_at, resumed_at, removed)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    bind_progress(query(sql), number, &new.progress).execute(&mut *link).await?;
    put_seats(link, number, &new.seats, new.progress.status).await?;
    Ok(Written::Numbered(number))
}

async fn commit(link: &mut SqliteConnection, change: &Change) -> Result<Written> {
    let Change { number, progress, seats, entry } = change;
    let sql = "UPDATE progress SET revision = ?2, status = ?3, seq = ?4, started_at = ?5,
                   due_at = ?6, ranks = ?7, failed_entry = ?8, failed_build = ?9, opening = ?10,
                   waiting = ?11, paused_at = ?12, resumed_at = ?13, removed = ?14
               WHERE match_number = ?1 AND revision = ?2 - 1";
    let updated = bind_progress(query(sql), *number, progress).execute(&mut *link).await?;
    if updated.rows_affected() == 0 {
        return Ok(Written::Conflict);
    }
    if let Some(seats) = seats {
        put_seats(link, *number, seats, progress.status).await?;
    }
    if progress.status == Status::Abandoned && progress.started_at.is_none() {
        let sql = "UPDATE matches SET rematch_of = NULL WHERE number = ?";
        query(sql).bind(number).execute(&mut *link).await?;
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
        .bind(progress.opening as i64)
        .bind(progress.waiting)
        .bind(progress.paused_at)
        .bind(progress.resumed_at)
        .bind(progress.removed.iter().flat_map(|id| id.into_bytes()).collect::<Vec<u8>>())
}

/// Writes the seats, and the lists that a match is on by its status.
async fn put_seats(
    link: &mut SqliteConnection,
    number: i64,
    seats: &[SeatRow],
    status: Status,
) -> Result<()> {
    let sql = "UPDATE matches SET lobby = ? WHERE number = ? AND listed";
    let lobby = status.is_unfinished().then_some(status.name());
    query(sql).bind(lobby).bind(number).execute(&mut *link).await?;
    query("DELETE FROM seats WHERE match_number = ?").bind(number).execute(&mut *link).await?;
    let sql = "INSERT INTO seats (match_number, seat, player, bot, label, kept_for, wants_pause,
                   takeback, misses, is_out, unfinished)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    for (seat, row) in (0u8..).zip(seats) {
        query(sql)
            .bind(number)
            .bind(seat)
            .bind(row.player.as_ref().map(|player| player.id))
            .bind(&row.bot)
            .bind(&row.label)
            .bind(row.kept_for.as_ref().map(|player| player.id))
            .bind(row.wants_pause)
            .bind(row.takeback.map(Consent::name))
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
