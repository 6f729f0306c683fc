//! A tournament's rounds. What follows from its standings is written only if the tournament is still
//! at the revision at which those were read, so two nodes never both pair a round.

use sqlx::AssertSqlSafe;
use uuid::Uuid;

use super::stages::set_status;
use super::{
    CHUNK, Table, Tournament, TournamentRefusal as Refusal, Verdict, placeholders, rank_bytes,
    read, seed_bytes,
};
use crate::link::Link;
use crate::sql::sql;
use crate::{
    EntrantStatus, Millis, Result, Store, StoreError, TableKey, TournamentFormat, TournamentStatus,
    with_timeout,
};

impl Store {
    /// Stores a round's pairings, or a knockout's deciding games. Their matches are made afterwards.
    pub async fn add_round(&self, seen: &Tournament, tables: &[Table]) -> Result<()> {
        with_timeout(async {
            let mut link = self.hold_unchanged(seen).await?;
            add_round(&mut link, seen, tables).await?;
            self.commit_due(link, seen.number).await
        })
        .await
    }

    pub async fn begin_break(&self, seen: &Tournament, until: Millis) -> Result<()> {
        with_timeout(async {
            let mut link = self.hold_unchanged(seen).await?;
            let update = sql("UPDATE tournaments SET next_round_at = $2 WHERE number = $1");
            update.bind(seen.number).bind(until).run(&mut link).await?;
            link.commit().await
        })
        .await
    }

    pub async fn finish_tournament(&self, seen: &Tournament, now: Millis) -> Result<()> {
        with_timeout(async {
            let mut link = self.hold_unchanged(seen).await?;
            finish(&mut link, seen, now).await?;
            link.commit().await
        })
        .await
    }

    /// Takes a table's result away, so that it gets a new match. A finished tournament is reopened.
    pub async fn replay_table(
        &self,
        number: i64,
        (key, seen_match): (TableKey, Option<Uuid>),
        now: Millis,
    ) -> Verdict {
        with_timeout(async {
            let (mut link, held) = self.hold_tournament(number).await?;
            let Some(table) = read::one_table(&mut link, number, key).await? else {
                return Ok(Err(Refusal::NoTable));
            };
            if let Some(refusal) = obstacle(&mut link, &held, &table, seen_match).await? {
                return Ok(Err(refusal));
            }
            let statements = [
                "UPDATE tournament_tables SET match_id = NULL, ranks = NULL, unfinished = FALSE
                 WHERE tournament = $1 AND round = $2 AND number = $3 AND game = $4",
                // Games that decided a draw may not be needed any more.
                "DELETE FROM tournament_tables
                 WHERE tournament = $1 AND round = $2 AND number = $3 AND game > $4
                     AND game > (SELECT games FROM tournaments t WHERE t.number = $1)",
            ];
            for statement in statements {
                let statement = sql(statement).bind(number).bind(key.round).bind(key.number);
                statement.bind(key.game).run(&mut link).await?;
            }
            // Whoever forfeited has the whole wait again.
            for seed in &table.seeds {
                let forgive = sql("UPDATE entrants SET misses = 0, status = 'active'
                                   WHERE tournament = $1 AND seed = $2");
                forgive.bind(number).bind(*seed).run(&mut link).await?;
            }
            if held.status != TournamentStatus::Paused {
                set_status(&mut link, number, TournamentStatus::Playing, now).await?;
            }
            self.commit_due(link, number).await.map(Ok)
        })
        .await
    }

    /// Fails with [`StoreError::Conflict`] if the tournament has changed since it was `seen`.
    async fn hold_unchanged(&self, seen: &Tournament) -> Result<Link> {
        let (link, held) = self.hold_tournament(seen.number).await?;
        if held.revision == seen.revision + 1 { Ok(link) } else { Err(StoreError::Conflict) }
    }
}

/// Runs once for each round, and once more each time that a knockout's round needs deciding games.
async fn add_round(link: &mut Link, tournament: &Tournament, tables: &[Table]) -> Result<()> {
    for tables in tables.chunks(CHUNK) {
        let mut insert = sql(AssertSqlSafe(format!(
            "INSERT INTO tournament_tables (tournament, round, number, game, seeds, ranks) VALUES {}",
            placeholders(tables.len(), 6)
        )));
        for Table { key, seeds, ranks, .. } in tables {
            insert = insert.bind(tournament.number).bind(key.round).bind(key.number).bind(key.game);
            insert = insert.bind(seed_bytes(seeds)).bind(ranks.as_deref().map(rank_bytes));
        }
        insert.run(link).await?;
    }
    let round = tables.iter().map(|table| table.key.round).fold(tournament.round, u32::max);
    let update = sql("UPDATE tournaments SET round = $2, next_round_at = NULL WHERE number = $1");
    update.bind(tournament.number).bind(round).run(link).await.map(drop)
}

/// Runs once, and once more after each replay that reopens the tournament.
async fn finish(link: &mut Link, tournament: &Tournament, now: Millis) -> Result<()> {
    set_status(link, tournament.number, TournamentStatus::Finished, now).await
}

/// Why the table cannot be played again, if it cannot.
async fn obstacle(
    link: &mut Link,
    held: &Tournament,
    table: &Table,
    seen_match: Option<Uuid>,
) -> Result<Option<Refusal>> {
    let entrants = read::entrants(link, held.number).await?;
    let can_come = |seed: &u32| {
        let status = entrants.get(*seed as usize).map(|entrant| entrant.status);
        matches!(status, Some(EntrantStatus::Active | EntrantStatus::Absent))
    };
    let is_knockout = held.terms.format == TournamentFormat::Knockout;
    let obstacles = [
        (held.status == TournamentStatus::Cancelled, Refusal::Over),
        (table.seeds.len() < 2, Refusal::ReplayOfBye),
        (seen_match.is_some_and(|it| table.match_id != Some(it)), Refusal::TableChanged),
        (is_knockout && table.key.round < held.round, Refusal::ReplayTooLate),
        (held.terms.rated && !table.unfinished, Refusal::ReplayOfRated),
        (!table.seeds.iter().all(can_come), Refusal::ReplayWithoutEntrant),
    ];
    Ok(obstacles.into_iter().find_map(|(is_so, refusal)| is_so.then_some(refusal)))
}
