//! Weng-Lin ratings, one for each account and game.

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};
use uuid::Uuid;

use crate::link::Link;
use crate::sql::{Row, sql};
use crate::{Player, RatingChange, Result, Store, players};

/// The method's usual 25, 25/3 and 25/6, sixty times over, so that whole numbers are fine enough.
pub(crate) const NEWCOMER: WengLinRating = WengLinRating { rating: 1500.0, uncertainty: 500.0 };
const BETA: f64 = 250.0;
/// Added to the variance before each match, so that a rating can always follow a change of form.
const DRIFT: f64 = 5.0;
/// A rating that rests on fewer matches is provisional.
const SETTLED_AFTER: u32 = 5;
/// Names the advisory lock; "ratings" in ASCII.
const LOCK: i64 = 0x0072_6174_696e_6773;

#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    pub game: String,
    pub rating: f64,
    pub deviation: f64,
    pub matches: u32,
    pub wins: u32,
    pub settled: bool,
}

impl Store {
    pub async fn ratings_of(&self, player: Uuid) -> Result<Vec<Rating>> {
        let query = sql("SELECT game, rating, deviation, matches, wins, settled FROM ratings
                         WHERE player = $1 ORDER BY game");
        self.read(query.bind(player), rating).await
    }

    /// The best first, with provisional ratings after all others, and without banned players.
    pub async fn leaders(
        &self,
        game: &str,
        with_bots: bool,
        limit: u32,
    ) -> Result<Vec<(Player, Rating)>> {
        let query = sql("
            SELECT p.id, p.name, p.is_bot, p.account, game, rating, deviation, matches, wins, settled
            FROM ratings JOIN players p ON p.id = player JOIN players owner ON owner.id = p.account
            WHERE game = $1 AND ($2 OR NOT p.is_bot) AND NOT p.banned AND NOT owner.banned
            ORDER BY settled DESC, rating DESC, player LIMIT $3");
        let query = query.bind(game).bind(with_bots).bind(limit);
        self.read(query, |row| Ok((players::read(row)?, rating(row)?))).await
    }
}

fn rating(row: &Row) -> Result<Rating> {
    Ok(Rating {
        game: row.get("game")?,
        rating: row.get("rating")?,
        deviation: row.get("deviation")?,
        matches: row.get("matches")?,
        wins: row.get("wins")?,
        settled: row.get("settled")?,
    })
}

/// From a match's rows, one for each seat.
pub(crate) fn changes(rows: &[Row]) -> Result<Vec<RatingChange>> {
    let mut changes = Vec::new();
    for (seat, row) in (0..).zip(rows) {
        let points = |column| row.maybe::<f64>(column).map(|it| it.map(|it| it.round() as i32));
        if let Some((before, after)) = points("rating_before")?.zip(points("rating_after")?) {
            changes.push(RatingChange { seat, before, after });
        }
    }
    Ok(changes)
}

/// Held to the transaction's end. One lock for all ratings cannot be taken in two orders, as those
/// of single rows could by two batches. A deletion holds it too, and so does whatever else changes
/// several rows that a deletion does. It comes after rows of `progress`, and before all others.
pub(crate) async fn lock(link: &mut Link) -> Result<()> {
    if let Some(lock) = link.dialect().advisory_lock {
        sql(lock).bind(LOCK).run(link).await?;
    }
    Ok(())
}

/// Rates a match that has just finished, if it is a rated one and has not been counted.
pub(crate) async fn count(link: &mut Link, number: i64, ranks: &[u8]) -> Result<()> {
    let uncounted = sql("SELECT game FROM matches WHERE number = $1 AND rated
                         AND NOT EXISTS (SELECT 1 FROM rating_changes WHERE match_number = $1)");
    let Some(row) = uncounted.bind(number).row(link).await? else { return Ok(()) };
    let game: String = row.get("game")?;
    lock(link).await?;
    let seats = sql("SELECT p.id, p.deleted, r.rating, r.deviation, r.matches
                     FROM seats s JOIN players p ON p.id = s.player
                     LEFT JOIN ratings r ON r.player = p.id AND r.game = $2
                     WHERE s.match_number = $1 ORDER BY s.seat");
    let seats = seats.bind(number).bind(&game).rows(link).await?;
    let present = |row: &Row| {
        let known = row.maybe("rating")?.zip(row.maybe("deviation")?);
        Ok(known.map_or(NEWCOMER, |(rating, uncertainty)| WengLinRating { rating, uncertainty }))
    };
    let before = seats.iter().map(present).collect::<Result<Vec<_>>>()?;
    let after = rate(&before, ranks);
    for (seat, (row, after)) in seats.iter().zip(after).enumerate() {
        if row.get("deleted")? {
            continue;
        }
        let won = ranks.iter().filter(|rank| **rank <= ranks[seat]).count() == 1;
        let matches = row.maybe::<u32>("matches")?.unwrap_or(0) + 1;
        sql("INSERT INTO ratings (player, game, rating, deviation, matches, wins, settled)
             VALUES ($1, $2, $3, $4, $5, $6, $7)
             ON CONFLICT (player, game) DO UPDATE SET rating = $3, deviation = $4, matches = $5,
                 wins = ratings.wins + $6, settled = $7")
        .bind(row.get::<Uuid>("id")?)
        .bind(&game)
        .bind(after.rating)
        .bind(after.uncertainty)
        .bind(matches)
        .bind(u32::from(won))
        .bind(matches >= SETTLED_AFTER)
        .run(link)
        .await?;
        let insert =
            sql("INSERT INTO rating_changes (match_number, seat, rating_before, rating_after)
                          VALUES ($1, $2, $3, $4)");
        let insert = insert.bind(number).bind(seat as u8).bind(before[seat].rating);
        insert.bind(after.rating).run(link).await?;
    }
    Ok(())
}

/// Each seat is a team of one.
fn rate(before: &[WengLinRating], ranks: &[u8]) -> Vec<WengLinRating> {
    let drifted =
        |it: &WengLinRating| [WengLinRating { uncertainty: it.uncertainty.hypot(DRIFT), ..*it }];
    let teams: Vec<_> = before.iter().map(drifted).collect();
    let outcomes = ranks.iter().map(|rank| MultiTeamOutcome::new(usize::from(*rank)));
    let ranked: Vec<_> = teams.iter().map(|team| &team[..]).zip(outcomes).collect();
    weng_lin_multi_team(&ranked, &WengLinConfig { beta: BETA, ..WengLinConfig::new() }).concat()
}
