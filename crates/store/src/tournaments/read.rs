//! Reading tournaments.

use sqlx::AssertSqlSafe;
use uuid::Uuid;

use super::{CHUNK, Entrant, Table, Tournament, TournamentTerms, placeholders, seeds_in};
use crate::link::Link;
use crate::matches::read::if_gone;
use crate::sql::{Row, Sql, sql};
use crate::{Digest, EntrantStatus, Millis, Player, Result, Store, StoreError, TableKey, players};

macro_rules! select_tournaments {
    ($more:literal, $condition:literal) => {
        sql(concat!(
            "SELECT t.number, t.id AS tournament_id, t.name AS tournament_name, t.format, t.game,
                 t.version, t.source, t.board, t.options, t.ask_seconds, t.bank_seconds,
                 t.bot_pace_ms, t.table_size, t.least_seats, t.rounds, t.games, t.show_up_seconds,
                 t.break_seconds, t.rated, t.roster_only, t.most_entrants, t.created_at,
                 t.request_sha256, t.revision, t.calls, t.status, t.since, t.has_started, t.round,
                 t.next_round_at, p.id, p.name, p.is_bot, p.account",
            $more,
            " FROM tournaments t JOIN players p ON p.id = t.organiser WHERE ",
            $condition
        ))
    };
}

macro_rules! select_tables {
    ($condition:literal) => {
        sql(concat!(
            "SELECT round, number, game, seeds, match_id, ranks, unfinished FROM tournament_tables
             WHERE tournament = $1 ",
            $condition,
            " ORDER BY round, number, game"
        ))
    };
}

impl Store {
    pub async fn tournament(&self, id: Uuid) -> Result<Option<Tournament>> {
        self.read_one(select_tournaments!("", "t.id = $1").bind(id), tournament).await
    }

    /// Newest first.
    pub async fn newest_tournaments(&self, limit: u32) -> Result<Vec<Tournament>> {
        let query = select_tournaments!("", "TRUE ORDER BY t.number DESC LIMIT $1");
        self.read(query.bind(limit), tournament).await
    }

    /// The one that the organiser made with this idempotency key.
    pub async fn requested_tournament(
        &self,
        organiser: Uuid,
        key: Digest,
    ) -> Result<Option<Tournament>> {
        let query = select_tournaments!("", "t.organiser = $1 AND t.request_key = $2");
        self.read_one(query.bind(organiser).bind(key), tournament).await
    }

    /// Those that the player organises, has entered or is invited to, with their part in each: the
    /// `limit` newest whose numbers are below `before`.
    pub async fn tournaments_of(
        &self,
        player: Uuid,
        before: i64,
        limit: u32,
    ) -> Result<Vec<(Tournament, Option<EntrantStatus>)>> {
        let query = select_tournaments!(
            ", (SELECT status FROM entrants WHERE tournament = t.number AND id = $1) AS entry",
            "t.number IN (SELECT number FROM (
                 SELECT number FROM tournaments WHERE organiser = $1 AND number < $2
                 UNION SELECT tournament FROM entrants WHERE player = $1 AND tournament < $2
                     AND (seed IS NOT NULL OR status IN ('invited', 'active'))
             ) AS own ORDER BY number DESC LIMIT $3) ORDER BY t.number DESC"
        );
        let query = query.bind(player).bind(before).bind(limit);
        self.read(query, |row| Ok((tournament(row)?, row.maybe("entry")?))).await
    }

    pub async fn entrant_status(&self, number: i64, player: Uuid) -> Result<Option<EntrantStatus>> {
        let query = sql("SELECT status FROM entrants WHERE tournament = $1 AND id = $2");
        self.read_one(query.bind(number).bind(player), |row| row.get("status")).await
    }

    /// Those with a seed in its order, and then those who have joined or are invited, in theirs.
    pub async fn entrants(&self, number: i64) -> Result<Vec<Entrant>> {
        self.read(entrants_query(number), entrant).await
    }

    pub async fn tables(&self, number: i64) -> Result<Vec<Table>> {
        self.read(select_tables!("").bind(number), table).await
    }

    /// Those that have no result.
    pub async fn open_tables(&self, number: i64) -> Result<Vec<Table>> {
        self.read(select_tables!("AND ranks IS NULL").bind(number), table).await
    }

    /// The tournament's matches that are being played, each with whether it is paused.
    pub async fn running_matches(&self, tournament: Uuid) -> Result<Vec<(Uuid, bool)>> {
        let query = sql("SELECT id, paused_at FROM matches JOIN progress ON match_number = number
                         WHERE tournament = $1 AND stage IS NOT NULL");
        let each = |row: &Row| Ok((row.get("id")?, row.maybe::<Millis>("paused_at")?.is_some()));
        self.read(query.bind(tournament), each).await
    }

    /// Those that need a server by `now`, the longest overdue first.
    pub async fn due_tournaments(&self, now: Millis, limit: u32) -> Result<Vec<Uuid>> {
        let query = sql("SELECT id FROM tournaments WHERE due_at <= $1 ORDER BY due_at LIMIT $2");
        self.read(query.bind(now).bind(limit), |row| row.get("id")).await
    }

    pub async fn is_tournament_due(&self, number: i64, now: Millis) -> Result<bool> {
        let query = sql("SELECT number FROM tournaments WHERE number = $1 AND due_at <= $2");
        Ok(!self.rows(query.bind(number).bind(now)).await?.is_empty())
    }

    /// The accounts that have these name keys, each with its own.
    pub async fn accounts_named(&self, keys: &[String]) -> Result<Vec<(String, Player)>> {
        let mut found = Vec::new();
        for keys in keys.chunks(CHUNK) {
            let query = sql(AssertSqlSafe(format!(
                "SELECT name_key, id, name, is_bot, account FROM players WHERE name_key IN {}",
                placeholders(1, keys.len())
            )));
            let query = keys.iter().fold(query, Sql::bind);
            let each = |row: &Row| Ok((row.get("name_key")?, players::read(row)?));
            found.extend(self.read(query, each).await?);
        }
        Ok(found)
    }
}

pub(super) async fn by_number(link: &mut Link, number: i64) -> Result<Tournament> {
    let row = select_tournaments!("", "t.number = $1").bind(number).row(link).await?;
    tournament(&row.ok_or(StoreError::Conflict)?)
}

pub(super) async fn entrants(link: &mut Link, number: i64) -> Result<Vec<Entrant>> {
    entrants_query(number).rows(link).await?.iter().map(entrant).collect()
}

pub(super) async fn one_table(
    link: &mut Link,
    number: i64,
    key: TableKey,
) -> Result<Option<Table>> {
    let query = select_tables!("AND round = $2 AND number = $3 AND game = $4");
    let query = query.bind(number).bind(key.round).bind(key.number).bind(key.game);
    query.row(link).await?.as_ref().map(table).transpose()
}

fn entrants_query(number: i64) -> Sql {
    let query = sql(concat!(
        "SELECT e.id, coalesce(p.name, e.bot) AS name, coalesce(p.is_bot, TRUE) AS is_bot,
             p.account, e.bot, e.seed, e.first_round, e.misses,
             CASE WHEN t.status NOT IN ('finished', 'cancelled') AND ",
        if_gone!("e.player"),
        " IS NOT NULL THEN 'removed' ELSE e.status END AS status
         FROM entrants e JOIN tournaments t ON t.number = e.tournament
         LEFT JOIN players p ON p.id = e.player
         WHERE e.tournament = $1 AND (e.seed IS NOT NULL OR e.status IN ('invited', 'active'))
         ORDER BY e.seed NULLS LAST, e.place"
    ));
    query.bind(number)
}

fn tournament(row: &Row) -> Result<Tournament> {
    let terms = TournamentTerms {
        name: row.get("tournament_name")?,
        format: row.get("format")?,
        game: row.get("game")?,
        version: row.get("version")?,
        source: row.maybe("source")?,
        board: row.maybe("board")?,
        options: row.get("options")?,
        ask_seconds: row.maybe("ask_seconds")?,
        bank_seconds: row.get("bank_seconds")?,
        bot_pace_ms: row.get("bot_pace_ms")?,
        table_size: row.get("table_size")?,
        least_seats: row.get("least_seats")?,
        rounds: row.maybe("rounds")?,
        games: row.get("games")?,
        show_up_seconds: row.get("show_up_seconds")?,
        break_seconds: row.get("break_seconds")?,
        rated: row.get("rated")?,
        roster_only: row.get("roster_only")?,
        most_entrants: row.get("most_entrants")?,
    };
    Ok(Tournament {
        number: row.get("number")?,
        id: row.get("tournament_id")?,
        organiser: players::read(row)?,
        terms,
        created_at: row.get("created_at")?,
        request_sha256: row.maybe("request_sha256")?,
        revision: row.get("revision")?,
        calls: row.get("calls")?,
        status: row.get("status")?,
        since: row.get("since")?,
        has_started: row.get("has_started")?,
        round: row.get("round")?,
        next_round_at: row.maybe("next_round_at")?,
    })
}

fn entrant(row: &Row) -> Result<Entrant> {
    Ok(Entrant {
        player: players::read(row)?,
        bot: row.maybe("bot")?,
        status: row.get("status")?,
        seed: row.maybe("seed")?,
        first_round: row.get("first_round")?,
        misses: row.get("misses")?,
    })
}

fn table(row: &Row) -> Result<Table> {
    let ranks = |bytes: Vec<u8>| bytes.into_iter().map(|it| (it > 0).then_some(it)).collect();
    let (round, number, game) = (row.get("round")?, row.get("number")?, row.get("game")?);
    Ok(Table {
        key: TableKey { round, number, game },
        seeds: seeds_in(&row.get::<Vec<u8>>("seeds")?),
        match_id: row.maybe("match_id")?,
        ranks: row.maybe("ranks")?.map(ranks),
        unfinished: row.get("unfinished")?,
    })
}
