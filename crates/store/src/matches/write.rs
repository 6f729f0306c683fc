//! The statements that add and change a match, inside a batch's transaction.

use crate::Result;

use crate::link::Link;
use crate::people::ratings;
use crate::rows::{id_bytes, time_bytes};
use crate::sql::{Sql, sql};
use crate::tournaments::results;
use crate::writer::Written;
use crate::{
    Change, Consent, Entry, Failure, Header, NewMatch, NewTerms, Orders, Progress, SeatRow, Status,
    bulletins, journal, sources,
};

pub(crate) async fn add(link: &mut Link, new: &NewMatch) -> Result<Written> {
    let (header, place) = (&*new.header, new.header.tournament.as_deref());
    if !results::claim_table(link, header).await? {
        return Ok(Written::Conflict);
    }
    add_source(link, header, new.source.as_ref()).await?;
    let insert = sql("
        INSERT INTO matches (id, game, version, source, options, practice, seed, rematch_of,
            ask_seconds, bank_seconds, bot_pace_ms, listed, join_code, creator, created_at,
            request_key, request_sha256, stage, rated, board, tournament, tournament_round,
            tournament_table, tournament_game, show_up_ms)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18,
            $19, $20, $21, $22, $23, $24, $25)
        ON CONFLICT DO NOTHING RETURNING number")
    .bind(header.id)
    .bind(&header.game)
    .bind(header.version)
    .bind(header.source)
    .bind(&header.options)
    .bind(header.practice.as_ref())
    .bind(header.seed)
    .bind(header.rematch_of)
    .bind(header.ask_seconds)
    .bind(header.bank_seconds)
    .bind(header.bot_pace_ms)
    .bind(header.listed)
    .bind(header.join_code)
    .bind(header.creator)
    .bind(header.created_at)
    .bind(header.request.map(|(key, _)| key))
    .bind(header.request.map(|(_, body)| body))
    .bind(stage(new.progress.status))
    .bind(header.rated)
    .bind(header.board.as_ref())
    .bind(place.map(|it| it.id))
    .bind(place.map(|it| it.table.round))
    .bind(place.map(|it| it.table.number))
    .bind(place.map(|it| it.table.game))
    .bind(place.map(|it| time_bytes(&it.show_up_ms)));
    let Some(row) = insert.row(link).await? else { return Ok(Written::Conflict) };
    let number = row.get("number")?;
    let insert = sql("
        INSERT INTO progress (match_number, revision, status, seq, started_at, due_at, ranks,
            failed_entry, failed_build, opening, waiting, paused_at, resumed_at, removed, node,
            used_ms, host_queue, bank_ms)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18)");
    bind_progress(insert, number, &new.progress).run(link).await?;
    for (seat, row) in (0..).zip(&new.seats) {
        bind_seat(sql(ADD_SEAT), (number, seat), row, new.progress.status).run(link).await?;
    }
    for entry in &new.entries {
        journal::append(link, number, entry).await?;
    }
    Ok(Written::Numbered(number))
}

async fn add_source(link: &mut Link, header: &Header, text: Option<&String>) -> Result<()> {
    let Some((sha256, text)) = header.source.zip(text) else { return Ok(()) };
    sources::keep(link, sha256, text).await
}

async fn change_terms(link: &mut Link, number: i64, terms: &NewTerms) -> Result<()> {
    let header = &*terms.header;
    // The last source may now be unused. As the oldest of the spares, it is tidied away with them.
    let spare = sql("INSERT INTO spare_sources (sha256, made_at)
                     SELECT source, 0 FROM matches
                     WHERE number = $1 AND source IS NOT NULL AND source IS DISTINCT FROM $2
                     ON CONFLICT DO NOTHING");
    spare.bind(number).bind(header.source).run(link).await?;
    add_source(link, header, terms.source.as_ref()).await?;
    let update = sql("
        UPDATE matches SET game = $2, version = $3, source = $4, board = $5, options = $6,
            practice = $7, ask_seconds = $8, bank_seconds = $9
        WHERE number = $1")
    .bind(number)
    .bind(&header.game)
    .bind(header.version)
    .bind(header.source)
    .bind(header.board.as_ref())
    .bind(&header.options)
    .bind(header.practice.as_ref())
    .bind(header.ask_seconds)
    .bind(header.bank_seconds);
    update.run(link).await.map(drop)
}

async fn change_orders(link: &mut Link, number: i64, Orders(all): &Orders) -> Result<()> {
    sql("DELETE FROM standing_orders WHERE match_number = $1").bind(number).run(link).await?;
    for (seat, orders) in all {
        let insert =
            sql("INSERT INTO standing_orders (match_number, seat, orders) VALUES ($1, $2, $3)");
        insert.bind(number).bind(*seat).bind(orders).run(link).await?;
    }
    Ok(())
}

/// The entry of a change that has nothing else: it only moves the revision, the seq, who is waited
/// for, the node and perhaps the time that is due. All other columns change with the seats, or only
/// in a match that has been paused or has its banks stored.
pub(crate) fn plain_move(change: &Change) -> Option<&Entry> {
    let Change { progress, seats, terms, orders, bulletin, entry, .. } = change;
    let has_more = seats.is_some() || terms.is_some() || orders.is_some() || bulletin.is_some();
    entry
        .as_ref()
        .filter(|_| !has_more && progress.resumed_at.is_none() && progress.bank_ms.is_empty())
}

/// Apart, since SQLite rewrites the index of a column that is set, even to the value that it has.
pub(crate) const MOVE_DUE: &str = "UPDATE progress SET due_at = $1 WHERE match_number = $2";

/// Makes any change. Each database's `batch` has a quicker way for the usual ones.
pub(crate) async fn commit(link: &mut Link, node: i64, change: &Change) -> Result<Written> {
    let Change { number, progress, .. } = change;
    let update = sql("
        UPDATE progress SET revision = $2, status = $3, seq = $4, started_at = $5, ranks = $7,
            failed_entry = $8, failed_build = $9, opening = $10, waiting = $11, paused_at = $12,
            resumed_at = $13, removed = $14, node = $15, used_ms = $16, host_queue = $17,
            bank_ms = $18
        WHERE match_number = $1 AND revision = $2 - 1 AND node = coalesce($19, node)");
    if bind_progress(update, *number, progress).bind(change.if_node).run(link).await? == 0 {
        return Ok(Written::Conflict);
    }
    if change.moves_due {
        sql(MOVE_DUE).bind(progress.due_at).bind(*number).run(link).await?;
    }
    if let Some(entry) = &change.entry {
        journal::append(link, change.number, entry).await?;
    }
    follow_up(link, node, change).await.map(|()| Written::Done)
}

/// The rest of a change that has won its compare-and-set, and so happens exactly once.
pub(crate) async fn follow_up(link: &mut Link, node: i64, change: &Change) -> Result<()> {
    let Change { number, progress, .. } = change;
    if let Some(body) = &change.bulletin {
        bulletins::post(link, node, body).await?;
    }
    if let Some(terms) = &change.terms {
        change_terms(link, *number, terms).await?;
    }
    if let Some(orders) = &change.orders {
        change_orders(link, *number, orders).await?;
    }
    let Some(seats) = &change.seats else { return Ok(()) };
    let update = sql("UPDATE matches SET stage = $1
                      WHERE number = $2 AND stage IS DISTINCT FROM $1");
    update.bind(stage(progress.status)).bind(*number).run(link).await?;
    change_seats(link, *number, seats, progress.status).await?;
    if let (true, Status::Finished, Some(ranks)) =
        (change.is_rated, progress.status, &progress.ranks)
    {
        ratings::count(link, *number, ranks).await?;
    }
    results::count(link, change, seats).await?;
    if progress.status == Status::Abandoned && progress.started_at.is_none() {
        let update = sql("UPDATE matches SET rematch_of = NULL WHERE number = $1");
        update.bind(*number).run(link).await?;
    }
    Ok(())
}

pub(crate) fn stage(status: Status) -> Option<&'static str> {
    status.is_unfinished().then_some(status.name())
}

fn bind_progress(statement: Sql, number: i64, progress: &Progress) -> Sql {
    statement
        .bind(number)
        .bind(progress.revision)
        .bind(progress.status.name())
        .bind(progress.seq)
        .bind(progress.started_at)
        .bind(progress.due_at)
        .bind(progress.ranks.as_deref())
        .bind(progress.failure.as_ref().map(|failure| failure.entry))
        .bind(progress.failure.as_ref().map(Failure::to_text).as_ref())
        .bind(progress.opening as i64)
        .bind(progress.waiting)
        .bind(progress.paused_at)
        .bind(progress.resumed_at)
        .bind(id_bytes(&progress.removed))
        .bind(progress.node)
        .bind(time_bytes(&progress.used_ms))
        .bind(id_bytes(&progress.host_queue))
        .bind(time_bytes(&progress.bank_ms))
}

/// A seat that keeps its player keeps its row, and so its place in the index of players.
async fn change_seats(
    link: &mut Link,
    number: i64,
    seats: &[SeatRow],
    status: Status,
) -> Result<()> {
    let delete = sql("DELETE FROM seats WHERE match_number = $1 AND seat >= $2");
    delete.bind(number).bind(seats.len() as u8).run(link).await?;
    for (seat, row) in (0..).zip(seats) {
        let update = sql("
            UPDATE seats SET bot = $4, label = $5, kept_for = $6, wants_pause = $7, takeback = $8,
                misses = $9, is_out = $10, unfinished = $11
            WHERE match_number = $1 AND seat = $2 AND player IS NOT DISTINCT FROM $3");
        if bind_seat(update, (number, seat), row, status).run(link).await? == 0 {
            let delete = sql("DELETE FROM seats WHERE match_number = $1 AND seat = $2");
            delete.bind(number).bind(seat).run(link).await?;
            bind_seat(sql(ADD_SEAT), (number, seat), row, status).run(link).await?;
        }
    }
    Ok(())
}

const ADD_SEAT: &str = "
    INSERT INTO seats (match_number, seat, player, bot, label, kept_for, wants_pause, takeback,
        misses, is_out, unfinished, unlisted)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11,
        (SELECT NOT listed FROM matches WHERE number = $1))";

fn bind_seat(statement: Sql, (number, seat): (i64, u8), row: &SeatRow, status: Status) -> Sql {
    statement
        .bind(number)
        .bind(seat)
        .bind(row.player.as_ref().map(|player| player.id))
        .bind(row.bot.as_ref())
        .bind(row.label.as_ref())
        .bind(row.kept_for.as_ref().map(|player| player.id))
        .bind(row.wants_pause)
        .bind(row.takeback.map(Consent::name))
        .bind(row.misses)
        .bind(row.out)
        .bind(status.is_unfinished() && !row.out)
}
