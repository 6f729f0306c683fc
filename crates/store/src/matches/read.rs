//! Reading whole matches.

use std::sync::Arc;

use crate::Result;
use uuid::Uuid;

use crate::counts::own_matches;
use crate::people::ratings;
use crate::sql::{Row, Sql, sql};
use crate::{
    Failure, Header, Millis, Orders, Player, Progress, SeatRow, Selection, StoredMatch, TableKey,
    TournamentMatch,
};

/// The id in that column, if its player can never come, or cannot until a ban is lifted.
macro_rules! if_gone {
    ($column:literal) => {
        concat!(
            "(SELECT g.id FROM players g LEFT JOIN players owner ON owner.id = g.account WHERE g.id = ",
            $column,
            " AND (g.deleted OR g.banned OR owner.banned
                 OR (g.account IS NULL AND NOT EXISTS (SELECT 1 FROM tokens WHERE player = g.id))))"
        )
    };
}
pub(crate) use if_gone;

/// One row for each seat, so that a match is read at a single moment. The columns are named, so
/// that a node goes on working while a newer one adds more. `practice` may be long, so only the
/// first seat's row has it, and only a `whole` match has all of it.
macro_rules! matches_where {
    (whole $condition:expr) => {
        matches_where!("m.practice", $condition)
    };
    ($condition:expr) => {
        matches_where!("substr(m.practice, 1, 64)", $condition)
    };
    ($practice:literal, $condition:expr) => {
        sql(concat!(
            "SELECT CASE WHEN s.seat = 0 THEN ",
            $practice,
            " END AS practice, m.number, m.id, m.game, m.version, m.source, m.options, m.seed,
                 m.ask_seconds, m.bank_seconds, m.bot_pace_ms, m.listed, m.join_code, m.creator,
                 m.created_at, m.request_key, m.request_sha256, m.rematch_of, m.rated, m.board,
                 p.revision, p.status, p.seq, p.started_at, p.due_at, p.ranks, p.failed_entry,
                 p.failed_build, p.opening, p.waiting, p.paused_at, p.resumed_at, p.removed, p.node,
                 s.player, s.bot, s.label, s.kept_for, s.wants_pause, s.takeback, s.misses, s.is_out,
                 players.name, players.is_bot, kept.name AS kept_name, kept.is_bot AS kept_is_bot,
                 players.account, kept.account AS kept_account, c.rating_before, c.rating_after,
                 later.id AS rematch, p.used_ms, p.bank_ms, p.host_queue, o.orders,
                 m.tournament, m.tournament_round, m.tournament_table, m.tournament_game,
                 m.show_up_ms, (SELECT name FROM tournaments t WHERE t.id = m.tournament)
                     AS tournament_name, ",
            if_gone!("coalesce(s.player, s.kept_for)"),
            " AS gone_from_seat, CASE WHEN m.stage = 'waiting' THEN ",
            if_gone!("m.creator"),
            " END AS gone_creator
             FROM matches m
             JOIN progress p ON p.match_number = m.number
             JOIN seats s ON s.match_number = m.number
             LEFT JOIN rating_changes c ON c.match_number = m.number AND c.seat = s.seat
             LEFT JOIN standing_orders o ON o.match_number = m.number AND o.seat = s.seat
             LEFT JOIN matches later ON later.rematch_of = m.id
             LEFT JOIN players kept ON kept.id = s.kept_for
             LEFT JOIN players ON players.id = s.player WHERE ",
            $condition,
            " ORDER BY m.number DESC, s.seat"
        ))
    };
}

pub(crate) fn query(selection: Selection) -> Sql {
    match selection {
        Selection::Id(id) => matches_where!(whole "m.id = $1").bind(id),
        Selection::Request { creator, key } => {
            matches_where!(whole "m.creator = $1 AND m.request_key = $2").bind(creator).bind(key)
        }
        Selection::Listed { before, limit } => matches_where!(
            "m.number IN (SELECT number FROM matches WHERE listed AND number < $1
                          ORDER BY number DESC LIMIT $2)"
        )
        .bind(before)
        .bind(limit),
        Selection::Lobby { status, before, limit } => matches_where!(
            "m.number IN (SELECT number FROM matches WHERE listed AND stage = $1 AND number < $2
                          ORDER BY number DESC LIMIT $3)"
        )
        .bind(status.name())
        .bind(before)
        .bind(limit),
        // The second part hops down the two players' matches in turn, newest first. So it takes no
        // more steps than the shorter past has matches, and stops when the page is full.
        Selection::Finished { player, viewer, before, limit } => matches_where!(
            "m.number IN (SELECT number FROM (
                SELECT * FROM (
                    SELECT DISTINCT own.match_number AS number FROM seats own
                    WHERE own.player = $1 AND NOT own.unlisted AND own.match_number < $3
                        AND (SELECT listed AND status = 'finished'
                             FROM matches JOIN progress ON progress.match_number = number
                             WHERE number = own.match_number)
                    ORDER BY own.match_number DESC LIMIT $4) AS public
                UNION SELECT * FROM (
                    WITH RECURSIVE hop (number) AS (
                        SELECT CAST($3 AS BIGINT) UNION ALL
                        SELECT (SELECT max(match_number) FROM seats
                                WHERE player = $2 AND match_number <=
                                    (SELECT max(match_number) FROM seats
                                     WHERE player = $1 AND match_number < hop.number))
                        FROM hop WHERE number IS NOT NULL)
                    SELECT number FROM hop WHERE number < $3
                        AND (SELECT count(*) FROM seats
                             WHERE match_number = hop.number AND player = $1) > 0
                        AND (SELECT status FROM progress WHERE match_number = hop.number) = 'finished'
                    LIMIT $4) AS shared
            ) AS seen ORDER BY number DESC LIMIT $4)"
        )
        .bind(player)
        .bind(viewer)
        .bind(before)
        .bind(limit),
        Selection::Unfinished { player, before, limit } => matches_where!(concat!(
            "m.number IN (SELECT number FROM (",
            own_matches!(),
            " UNION SELECT match_number FROM seats WHERE kept_for = $1 AND unfinished
            ) AS own WHERE number < $3 ORDER BY number DESC LIMIT $4)"
        ))
        .bind(player)
        .bind(&player.as_bytes()[..])
        .bind(before)
        .bind(limit),
    }
}

pub(crate) fn matches(rows: &[Row]) -> Result<Vec<StoredMatch>> {
    let stored = |rows: &[Row]| {
        Ok(StoredMatch {
            number: rows[0].get("number")?,
            header: Arc::new(header(&rows[0])?),
            progress: progress(&rows[0])?,
            seats: rows.iter().map(seat).collect::<Result<_>>()?,
            orders: orders(rows)?,
            rematch: rows[0].maybe("rematch")?,
            rating_changes: ratings::changes(rows)?,
            gone: gone(rows)?,
        })
    };
    let number = |row: &Row| row.get::<i64>("number").ok();
    rows.chunk_by(|a, b| number(a) == number(b)).map(stored).collect()
}

fn orders(rows: &[Row]) -> Result<Orders> {
    let each = (0..).zip(rows).map(|(seat, row)| Ok(row.maybe("orders")?.map(|it| (seat, it))));
    each.filter_map(Result::transpose).collect::<Result<_>>().map(Orders)
}

fn gone(rows: &[Row]) -> Result<Vec<Uuid>> {
    let in_seats = rows.iter().map(|row| row.maybe("gone_from_seat"));
    in_seats.chain([rows[0].maybe("gone_creator")]).filter_map(Result::transpose).collect()
}

fn ids(row: &Row, column: &str) -> Result<Vec<Uuid>> {
    Ok(row.get::<Vec<u8>>(column)?.as_chunks().0.iter().copied().map(Uuid::from_bytes).collect())
}

fn times(row: &Row, column: &str) -> Result<Vec<Millis>> {
    Ok(row.get::<Vec<u8>>(column)?.as_chunks().0.iter().copied().map(i64::from_le_bytes).collect())
}

fn header(row: &Row) -> Result<Header> {
    Ok(Header {
        id: row.get("id")?,
        game: row.get("game")?,
        version: row.get("version")?,
        source: row.maybe("source")?,
        board: row.maybe("board")?,
        options: row.get("options")?,
        practice: row.maybe("practice")?,
        seed: row.get("seed")?,
        rematch_of: row.maybe("rematch_of")?,
        ask_seconds: row.maybe("ask_seconds")?,
        bank_seconds: row.get("bank_seconds")?,
        bot_pace_ms: row.get("bot_pace_ms")?,
        listed: row.get("listed")?,
        rated: row.get("rated")?,
        join_code: row.maybe("join_code")?,
        creator: row.get("creator")?,
        created_at: row.get("created_at")?,
        request: row.maybe("request_key")?.zip(row.maybe("request_sha256")?),
        tournament: row.maybe("tournament")?.map(|id| tournament(id, row)).transpose()?,
    })
}

fn tournament(id: Uuid, row: &Row) -> Result<Box<TournamentMatch>> {
    let table = TableKey {
        round: row.get("tournament_round")?,
        number: row.get("tournament_table")?,
        game: row.get("tournament_game")?,
    };
    let (name, show_up_ms) = (row.get("tournament_name")?, times(row, "show_up_ms")?);
    Ok(Box::new(TournamentMatch { id, name, table, show_up_ms }))
}

fn progress(row: &Row) -> Result<Progress> {
    let failure = row.maybe("failed_entry")?.zip(row.maybe::<String>("failed_build")?);
    Ok(Progress {
        revision: row.get("revision")?,
        status: row.get("status")?,
        seq: row.get("seq")?,
        started_at: row.maybe("started_at")?,
        due_at: row.maybe("due_at")?,
        ranks: row.maybe("ranks")?,
        failure: failure.map(|(entry, text)| Failure::from_text(entry, &text)),
        opening: row.get::<i64>("opening")? as u64,
        waiting: row.get("waiting")?,
        paused_at: row.maybe("paused_at")?,
        resumed_at: row.maybe("resumed_at")?,
        used_ms: times(row, "used_ms")?,
        bank_ms: times(row, "bank_ms")?,
        host_queue: ids(row, "host_queue")?,
        removed: ids(row, "removed")?,
        node: row.get("node")?,
    })
}

fn seat(row: &Row) -> Result<SeatRow> {
    let player = |id: &str, name: &str, bot: &str, account: &str| -> Result<_> {
        let Some(id) = row.maybe(id)? else { return Ok(None) };
        Ok(Some(Player {
            id,
            name: row.get(name)?,
            bot: row.get(bot)?,
            account: row.maybe(account)?,
        }))
    };
    Ok(SeatRow {
        player: player("player", "name", "is_bot", "account")?,
        label: row.maybe("label")?,
        kept_for: player("kept_for", "kept_name", "kept_is_bot", "kept_account")?,
        takeback: row.maybe("takeback")?,
        wants_pause: row.get("wants_pause")?,
        bot: row.maybe("bot")?,
        misses: row.get("misses")?,
        out: row.get("is_out")?,
    })
}
