//! A batch of writes on PostgreSQL, where round trips are dear and other nodes write too.

use std::collections::HashSet;

use sqlx::{PgConnection, PgPool, query, query_scalar};

use crate::link::Link;
use crate::matches::write::{follow_up, stage};
use crate::people::ratings;
use crate::rows::{id_bytes, time_bytes};
use crate::tournaments::results::ends_a_table;
use crate::writer::{Write, Written};
use crate::{Change, Consent, Entry, Progress, Result, Status};

/// Locks are taken in the order of the matches' numbers, so that two batches never deadlock.
const LOCK: &str = "SELECT FROM progress WHERE match_number = ANY($1)
                    ORDER BY match_number FOR NO KEY UPDATE";

/// The compare-and-set of many matches, and the entries and seats of those that win it.
const ADVANCE: &str = "
    WITH won AS (
        UPDATE progress p SET revision = w.revision, status = w.status, seq = w.seq,
            started_at = w.started_at, due_at = w.due_at, ranks = w.ranks,
            failed_entry = w.failed_entry, failed_build = w.failed_build, opening = w.opening,
            waiting = w.waiting, paused_at = w.paused_at, resumed_at = w.resumed_at,
            removed = w.removed, node = w.node, used_ms = w.used_ms, host_queue = w.host_queue,
            bank_ms = w.bank_ms
        FROM unnest($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16,
                    $40, $41, $42)
            AS w (number, revision, status, seq, started_at, due_at, ranks, failed_entry,
                  failed_build, opening, waiting, paused_at, resumed_at, removed, node, if_node,
                  used_ms, host_queue, bank_ms)
        WHERE p.match_number = ANY(ARRAY(
                SELECT match_number FROM progress WHERE match_number = ANY($1)
                ORDER BY match_number FOR NO KEY UPDATE))
            AND p.match_number = w.number AND p.revision = w.revision - 1
            AND p.node = coalesce(w.if_node, p.node)
        RETURNING p.match_number
    ), appended AS (
        INSERT INTO entries (match_number, seq, kind, seat, ask, command, author, at, clock_ms,
                             fingerprint)
        SELECT * FROM unnest($17, $18, $19, $20, $21, $22, $23, $24, $25, $26) AS e (number)
        WHERE e.number IN (SELECT match_number FROM won)
    ), staged AS (
        UPDATE matches m SET stage = w.stage FROM unnest($27, $28) AS w (number, stage)
        WHERE m.number = ANY($27) AND m.number = w.number AND m.stage IS DISTINCT FROM w.stage
            AND w.number IN (SELECT match_number FROM won)
    ), unseated AS (
        DELETE FROM seats s USING unnest($27, $29) AS w (number, count)
        WHERE s.match_number = ANY($27) AND s.match_number = w.number AND s.seat >= w.count
            AND w.number IN (SELECT match_number FROM won)
    ), seated AS (
        INSERT INTO seats (match_number, seat, player, bot, kept_for, wants_pause, takeback, misses,
                           is_out, unfinished, unlisted)
        SELECT s.*, (SELECT NOT listed FROM matches m WHERE m.number = s.number)
        FROM unnest($30, $31, $32, $33, $34, $35, $36, $37, $38, $39) AS s (number)
        WHERE s.number IN (SELECT match_number FROM won)
        ON CONFLICT (match_number, seat) DO UPDATE SET player = excluded.player, bot = excluded.bot,
            label = NULL, kept_for = excluded.kept_for, wants_pause = excluded.wants_pause,
            takeback = excluded.takeback, misses = excluded.misses, is_out = excluded.is_out,
            unfinished = excluded.unfinished
    )
    SELECT match_number FROM won";

pub(crate) async fn write(pool: &PgPool, node: i64, writes: &[Write]) -> Result<Vec<Written>> {
    // One statement can change a row once, so a match's later changes go one by one.
    let mut seen = HashSet::new();
    let in_bulk: Vec<_> =
        writes.iter().map(|write| write.change().filter(|it| seen.insert(it.number))).collect();
    let changes: Vec<_> = in_bulk.iter().flatten().copied().collect();
    let verdict = |won: bool| if won { Written::Done } else { Written::Conflict };

    // With no transaction left open between round trips, a node that freezes blocks nobody.
    if changes.len() == writes.len() && changes.iter().copied().all(is_plain) {
        let won = advance(&mut *pool.acquire().await?, &changes, true).await?;
        return Ok(changes.iter().map(|change| verdict(won.contains(&change.number))).collect());
    }

    let mut transaction = pool.begin().await?;
    let numbers: Vec<_> = writes.iter().filter_map(Write::number).collect();
    if numbers.len() > changes.len() {
        query(LOCK).bind(numbers).execute(&mut *transaction).await?;
    }
    let won = advance(&mut transaction, &changes, false).await?;
    let needs_lock = meets_deletions(writes)
        || writes.iter().any(holds_a_tournament)
        || writes.iter().filter_map(Write::change).any(rates);
    let mut link = Link::PostgresTransaction { open: transaction, _turn: None };
    if needs_lock {
        ratings::lock(&mut link).await?;
    }
    let mut written = Vec::with_capacity(writes.len());
    for (write, in_bulk) in writes.iter().zip(in_bulk) {
        written.push(match in_bulk {
            Some(change) if won.contains(&change.number) => {
                follow_up(&mut link, node, change).await.map(|()| Written::Done)?
            }
            Some(_) => Written::Conflict,
            None => write.make(&mut link, node).await?,
        });
    }
    link.commit().await.map(|()| written)
}

/// Whether it changes a player's name or a seat with a label, as a deletion does.
fn meets_deletions(writes: &[Write]) -> bool {
    let mut seats = writes.iter().filter_map(|write| write.change()?.seats.as_ref()).flatten();
    seats.any(|seat| seat.label.is_some())
        || writes.iter().any(|write| matches!(write, Write::Rename { .. }))
}

/// Two batches could otherwise take the rows of two tournaments in opposite orders.
fn holds_a_tournament(write: &Write) -> bool {
    matches!(write, Write::Match(new) if new.header.tournament.is_some())
        || write.change().is_some_and(ends_a_table)
}

/// Whether [`ADVANCE`] can make all of it, with no lock but its match's.
fn is_plain(change: &Change) -> bool {
    let has_label = change.seats.iter().flatten().any(|seat| seat.label.is_some());
    let is_abandoned = change.progress.status == Status::Abandoned;
    let has_follow_up =
        change.bulletin.is_some() || change.terms.is_some() || change.orders.is_some();
    !has_follow_up && !has_label && !is_abandoned && !rates(change) && !ends_a_table(change)
}

fn rates(change: &Change) -> bool {
    change.is_rated && change.progress.status == Status::Finished
}

/// Returns the numbers of the matches that were changed.
async fn advance(
    link: &mut PgConnection,
    changes: &[&Change],
    with_seats: bool,
) -> Result<HashSet<i64>> {
    fn column<'a, R, T>(rows: &[&'a R], cell: impl Fn(&'a R) -> T) -> Vec<T> {
        rows.iter().copied().map(cell).collect()
    }
    if changes.is_empty() {
        return Ok(HashSet::new());
    }
    let progress: &[&Progress] = &column(changes, |it| &it.progress);
    let entered = changes.iter().filter_map(|it| Some((it.number, it.entry.as_ref()?)));
    let (numbers, entries): (Vec<i64>, Vec<&Entry>) = entered.unzip();
    let reseated = changes.iter().filter(|_| with_seats);
    let (reseated, tables): (Vec<&Change>, Vec<_>) =
        reseated.filter_map(|it| Some((*it, it.seats.as_ref()?))).unzip();
    let seats = reseated.iter().zip(&tables).flat_map(|(change, table)| {
        (0i64..).zip(*table).map(move |(seat, row)| (*change, seat, row))
    });
    let seats = Vec::from_iter(seats);
    let seats = Vec::from_iter(&seats);
    let won = query_scalar::<_, i64>(ADVANCE)
        .bind(column(changes, |it| it.number))
        .bind(column(progress, |it| it.revision))
        .bind(column(progress, |it| it.status.name()))
        .bind(column(progress, |it| i64::from(it.seq)))
        .bind(column(progress, |it| it.started_at))
        .bind(column(progress, |it| it.due_at))
        .bind(column(progress, |it| it.ranks.as_deref()))
        .bind(column(progress, |it| it.failure.as_ref().map(|it| i64::from(it.entry))))
        .bind(column(progress, |it| it.failure.as_ref().map(|it| it.to_text())))
        .bind(column(progress, |it| it.opening as i64))
        .bind(column(progress, |it| i64::from(it.waiting)))
        .bind(column(progress, |it| it.paused_at))
        .bind(column(progress, |it| it.resumed_at))
        .bind(column(progress, |it| id_bytes(&it.removed)))
        .bind(column(progress, |it| it.node))
        .bind(column(changes, |it| it.if_node))
        .bind(numbers)
        .bind(column(&entries, |it| i64::from(it.seq)))
        .bind(column(&entries, |it| it.kind.name()))
        .bind(column(&entries, |it| it.seat.map(i64::from)))
        .bind(column(&entries, |it| it.ask.map(i64::from)))
        .bind(column(&entries, |it| it.command.as_deref()))
        .bind(column(&entries, |it| it.author.name()))
        .bind(column(&entries, |it| it.at))
        .bind(column(&entries, |it| it.clock_ms))
        .bind(column(&entries, |it| it.fingerprint as i64))
        .bind(column(&reseated, |it| it.number))
        .bind(column(&reseated, |it| stage(it.progress.status)))
        .bind(column(&tables, |it| it.len() as i64))
        .bind(column(&seats, |(change, ..)| change.number))
        .bind(column(&seats, |(_, seat, _)| *seat))
        .bind(column(&seats, |(.., row)| row.player.as_ref().map(|it| it.id)))
        .bind(column(&seats, |(.., row)| row.bot.as_deref()))
        .bind(column(&seats, |(.., row)| row.kept_for.as_ref().map(|it| it.id)))
        .bind(column(&seats, |(.., row)| row.wants_pause))
        .bind(column(&seats, |(.., row)| row.takeback.map(Consent::name)))
        .bind(column(&seats, |(.., row)| i64::from(row.misses)))
        .bind(column(&seats, |(.., row)| row.out))
        .bind(column(&seats, |(it, _, row)| it.progress.status.is_unfinished() && !row.out))
        .bind(column(progress, |it| time_bytes(&it.used_ms)))
        .bind(column(progress, |it| id_bytes(&it.host_queue)))
        .bind(column(progress, |it| time_bytes(&it.bank_ms)));
    Ok(won.fetch_all(link).await?.into_iter().collect())
}
