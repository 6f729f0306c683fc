//! Where a tournament's tables meet their matches. A table gets its match in the transaction that
//! adds the match, and its result in the one that ends it.

use super::{hold_by_id, make_due, rank_bytes, seeds_in};
use crate::link::Link;
use crate::sql::sql;
use crate::{Change, Header, Result, SeatRow, Status, Store, TableKey, with_timeout};

/// An entrant who forfeits this many games running is no longer waited for.
const MISSES_FOR_ABSENCE: u32 = 2;

impl Store {
    /// Gives a result to a table that will have no match, unless it has either by now.
    pub async fn count_unplayed(
        &self,
        number: i64,
        key: TableKey,
        (ranks, unfinished): (&[Option<u8>], bool),
    ) -> Result<()> {
        with_timeout(async {
            let (mut link, _) = self.hold_tournament(number).await?;
            let update = sql("
                UPDATE tournament_tables SET ranks = $5, unfinished = $6
                WHERE tournament = $1 AND round = $2 AND number = $3 AND game = $4
                    AND match_id IS NULL AND ranks IS NULL");
            let update = update.bind(number).bind(key.round).bind(key.number).bind(key.game);
            update.bind(rank_bytes(ranks)).bind(unfinished).run(&mut link).await?;
            self.commit_due(link, number).await
        })
        .await
    }
}

/// Gives a new match its table. Returns false if the table has gone, or has a match or a result.
pub(crate) async fn claim_table(link: &mut Link, header: &Header) -> Result<bool> {
    let Some(place) = &header.tournament else { return Ok(true) };
    let Some(number) = hold_by_id(link, place.id).await? else { return Ok(false) };
    let update = sql("
        UPDATE tournament_tables SET match_id = $5
        WHERE tournament = $1 AND round = $2 AND number = $3 AND game = $4
            AND match_id IS NULL AND ranks IS NULL");
    let TableKey { round, number: table, game } = place.table;
    let update = update.bind(number).bind(round).bind(table).bind(game).bind(header.id);
    Ok(update.run(link).await? == 1)
}

/// Whether the change is to a tournament's match that is finished, abandoned or failed.
pub(crate) fn ends_a_table(change: &Change) -> bool {
    change.tournament.is_some() && change.seats.is_some() && !change.progress.status.is_unfinished()
}

/// Counts a match that has just ended, unless its table has a result or another match.
pub(crate) async fn count(link: &mut Link, change: &Change, seats: &[SeatRow]) -> Result<()> {
    let Some(id) = change.tournament.filter(|_| ends_a_table(change)) else { return Ok(()) };
    let Some(number) = hold_by_id(link, id).await? else { return Ok(()) };
    let own = change.progress.ranks.as_ref().filter(|_| change.progress.status == Status::Finished);
    let rank = |(seat, row): (usize, &SeatRow)| match own {
        _ if row.has_forfeited() => None,
        Some(ranks) => ranks.get(seat).copied(),
        None if row.out => Some(1 + seats.iter().filter(|it| !it.out).count() as u8),
        None => Some(1),
    };
    let ranks = Vec::from_iter(seats.iter().enumerate().map(rank));
    let update = sql("UPDATE tournament_tables SET ranks = $3, unfinished = $4
                      WHERE tournament = $1 AND match_id = $2 AND ranks IS NULL
                      RETURNING round, number, seeds");
    let update = update.bind(number).bind(change.id).bind(rank_bytes(&ranks)).bind(own.is_none());
    let Some(table) = update.row(link).await? else { return Ok(()) };

    for (seed, rank) in seeds_in(&table.get::<Vec<u8>>("seeds")?).into_iter().zip(&ranks) {
        let update = match rank {
            Some(_) => sql("UPDATE entrants SET misses = 0
                            WHERE tournament = $1 AND seed = $2 AND misses > 0")
            .bind(number)
            .bind(seed),
            None => sql("UPDATE entrants SET misses = misses + 1,
                             status = CASE WHEN misses + 1 >= $3 THEN 'absent' ELSE status END
                         WHERE tournament = $1 AND seed = $2 AND status = 'active'")
            .bind(number)
            .bind(seed)
            .bind(MISSES_FOR_ABSENCE),
        };
        update.run(link).await?;
    }

    // A server is needed for the pairing's next game, or once the round is over.
    let needed = sql("
        SELECT 1 AS needed
        WHERE NOT EXISTS (SELECT 1 FROM tournament_tables WHERE tournament = $1 AND ranks IS NULL)
            OR EXISTS (SELECT 1 FROM tournament_tables
                       WHERE tournament = $1 AND round = $2 AND number = $3 AND ranks IS NULL)");
    let (round, table) = (table.get::<u32>("round")?, table.get::<u32>("number")?);
    if needed.bind(number).bind(round).bind(table).row(link).await?.is_some() {
        make_due(link, number).await?;
    }
    Ok(())
}
