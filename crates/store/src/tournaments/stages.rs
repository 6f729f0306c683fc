//! Making a tournament, starting, pausing, renaming and cancelling it, and deleting old ones.

use super::{
    NewTournament, TournamentLimits, TournamentRefusal as Refusal, Verdict, entrants, read,
};
use crate::link::Link;
use crate::matches::read::if_gone;
use crate::people::{hold_player, ratings};
use crate::sql::sql;
use crate::{Millis, Result, Store, StoreError, TournamentStatus, sources, with_timeout};

/// Those who have joined, by their rating at the game and then in the order of joining.
const SEED: &str = concat!(
    "UPDATE entrants SET seed = ranked.seed FROM (
         SELECT e.id, row_number() OVER (ORDER BY coalesce(r.rating, $3) DESC, e.place) - 1 AS seed
         FROM entrants e LEFT JOIN ratings r ON r.player = e.player AND r.game = $2
         WHERE e.tournament = $1 AND e.status = 'active' AND ",
    if_gone!("e.player"),
    " IS NULL) AS ranked
     WHERE entrants.tournament = $1 AND entrants.id = ranked.id"
);

impl Store {
    /// [`StoreError::Conflict`] means that its organiser has already used its request key.
    pub async fn add_tournament(&self, new: &NewTournament, limits: TournamentLimits) -> Verdict {
        let TournamentLimits { most, most_bots, open_ms } = limits;
        with_timeout(async {
            let mut link = self.database.begin().await?;
            hold_player(&mut link, Some(new.organiser)).await?;
            let number = insert(&mut link, new).await?.ok_or(StoreError::Conflict)?;
            let count = sql("SELECT count(*) AS n FROM tournaments
                             WHERE organiser = $1 AND status NOT IN ('finished', 'cancelled')");
            let count = count.bind(new.organiser).row(&mut link).await?;
            if count.map_or(Ok(0), |row| row.get::<u32>("n"))? > most {
                return Ok(Err(Refusal::TooManyTournaments(most)));
            }
            let held = read::by_number(&mut link, number).await?;
            if let Err(refusal) = entrants::enrol(&mut link, &held, &new.roster, most_bots).await? {
                return Ok(Err(refusal));
            }
            let expire = sql("UPDATE tournaments SET due_at = $2 WHERE number = $1");
            expire.bind(number).bind(new.created_at + open_ms).run(&mut link).await?;
            link.commit().await.map(Ok)
        })
        .await
    }

    /// Seeds the entrants. One that has started already is left as it is.
    pub async fn start_tournament(&self, number: i64, now: Millis) -> Verdict {
        with_timeout(async {
            let (mut link, held) = self.hold_tournament(number).await?;
            match held.status {
                TournamentStatus::Open => {}
                TournamentStatus::Cancelled => return Ok(Err(Refusal::Over)),
                _ => return Ok(Ok(())),
            }
            let seed = sql(SEED).bind(number).bind(&held.terms.game).bind(ratings::NEWCOMER.rating);
            if seed.run(&mut link).await? < held.terms.least_seats.into() {
                return Ok(Err(Refusal::TooFewEntrants));
            }
            let start = sql("UPDATE tournaments SET has_started = TRUE WHERE number = $1");
            start.bind(number).run(&mut link).await?;
            set_status(&mut link, number, TournamentStatus::Playing, now).await?;
            self.commit_due(link, number).await.map(Ok)
        })
        .await
    }

    pub async fn pause_tournament(&self, number: i64, paused: bool, now: Millis) -> Verdict {
        let wanted = if paused { TournamentStatus::Paused } else { TournamentStatus::Playing };
        with_timeout(async {
            let (mut link, held) = self.hold_tournament(number).await?;
            match held.status {
                TournamentStatus::Open => return Ok(Err(Refusal::NotStarted)),
                status if status.is_over() => return Ok(Err(Refusal::Over)),
                status if status == wanted => return Ok(Ok(())),
                _ => set_status(&mut link, number, wanted, now).await?,
            }
            self.commit_due(link, number).await.map(Ok)
        })
        .await
    }

    pub async fn rename_tournament(&self, number: i64, name: &str) -> Result<()> {
        let update =
            sql("UPDATE tournaments SET revision = revision + 1, name = $2 WHERE number = $1");
        self.execute(update.bind(number).bind(name)).await.map(drop)
    }

    /// Its results stand, and the tables that have none are dropped. With `at_revision`, nothing is
    /// done if it has changed since then.
    pub async fn cancel_tournament(
        &self,
        number: i64,
        at_revision: Option<i64>,
        now: Millis,
    ) -> Verdict {
        with_timeout(async {
            let (mut link, held) = self.hold_tournament(number).await?;
            let has_changed = at_revision.is_some_and(|it| it + 1 != held.revision);
            match held.status {
                TournamentStatus::Finished => return Ok(Err(Refusal::Over)),
                status if has_changed || status.is_over() => return Ok(Ok(())),
                _ => set_status(&mut link, number, TournamentStatus::Cancelled, now).await?,
            }
            let drop = sql("DELETE FROM tournament_tables WHERE tournament = $1 AND ranks IS NULL");
            drop.bind(number).run(&mut link).await?;
            self.commit_due(link, number).await.map(Ok)
        })
        .await
    }

    /// Notes when the tournament next needs a server, unless it has been made due since it had that
    /// many `calls`.
    pub async fn rest_tournament(
        &self,
        number: i64,
        calls: i64,
        until: Option<Millis>,
    ) -> Result<()> {
        let update = sql("UPDATE tournaments SET due_at = $3 WHERE number = $1 AND calls = $2");
        self.execute(update.bind(number).bind(calls).bind(until)).await.map(drop)
    }

    /// Deletes one that was over before `cutoff` and has no match left. Returns whether there was one.
    pub async fn delete_stale_tournament(&self, cutoff: Millis) -> Result<bool> {
        with_timeout(async {
            let mut link = self.database.begin().await?;
            ratings::lock(&mut link).await?;
            // The condition is repeated, since it may be reopened while this waits for its row.
            let stale = sql("
                UPDATE tournaments SET revision = revision + 1
                WHERE status IN ('finished', 'cancelled') AND number = (
                    SELECT number FROM tournaments t
                    WHERE status IN ('finished', 'cancelled') AND since < $1
                        AND NOT EXISTS (SELECT 1 FROM matches WHERE tournament = t.id) LIMIT 1)
                RETURNING number, source");
            let Some(stale) = stale.bind(cutoff).row(&mut link).await? else { return Ok(false) };
            let delete = sql("DELETE FROM tournaments WHERE number = $1");
            delete.bind(stale.get::<i64>("number")?).run(&mut link).await?;
            if let Some(source) = stale.maybe("source")? {
                sources::delete_if_unused(&mut link, source).await?;
            }
            link.commit().await.map(|()| true)
        })
        .await
    }
}

pub(super) async fn set_status(
    link: &mut Link,
    number: i64,
    status: TournamentStatus,
    now: Millis,
) -> Result<()> {
    if status.is_over() {
        // The standings are final, so who has gone is settled now.
        let settle = sql(concat!(
            "UPDATE entrants SET status = 'removed' WHERE tournament = $1 AND ",
            if_gone!("entrants.player"),
            " IS NOT NULL"
        ));
        settle.bind(number).run(link).await?;
    }
    let update = sql("UPDATE tournaments SET status = $2, since = $3, next_round_at = NULL
                      WHERE number = $1");
    update.bind(number).bind(status.name()).bind(now).run(link).await.map(drop)
}

async fn insert(link: &mut Link, new: &NewTournament) -> Result<Option<i64>> {
    let terms = &new.terms;
    if let Some((sha256, text)) = terms.source.zip(new.source.as_ref()) {
        sources::keep(link, sha256, text).await?;
    }
    let insert = sql("
        INSERT INTO tournaments (id, organiser, name, format, game, version, source, board, options,
            ask_seconds, bank_seconds, bot_pace_ms, table_size, least_seats, rounds, games,
            show_up_seconds, break_seconds, rated, roster_only, most_entrants, request_key,
            request_sha256, created_at, since)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18,
            $19, $20, $21, $22, $23, $24, $24)
        ON CONFLICT DO NOTHING RETURNING number")
    .bind(new.id)
    .bind(new.organiser)
    .bind(&terms.name)
    .bind(terms.format.name())
    .bind(&terms.game)
    .bind(terms.version)
    .bind(terms.source)
    .bind(terms.board.as_ref())
    .bind(&terms.options)
    .bind(terms.ask_seconds)
    .bind(terms.bank_seconds)
    .bind(terms.bot_pace_ms)
    .bind(terms.table_size)
    .bind(terms.least_seats)
    .bind(terms.rounds)
    .bind(terms.games)
    .bind(terms.show_up_seconds)
    .bind(terms.break_seconds)
    .bind(terms.rated)
    .bind(terms.roster_only)
    .bind(terms.most_entrants)
    .bind(new.request.map(|(key, _)| key))
    .bind(new.request.map(|(_, body)| body))
    .bind(new.created_at);
    insert.row(link).await?.map(|row| row.get("number")).transpose()
}
