//! Tournaments, with their entrants and tables. Standings and pairings follow from those, so neither
//! is stored.
//!
//! Every write begins by raising its tournament's revision, which on PostgreSQL makes it wait for
//! the others. One that leaves work for a server also makes the tournament *due*, so that no crash
//! loses that work.

mod entrants;
mod read;
pub(crate) mod results;
mod rounds;
mod stages;
mod types;

use uuid::Uuid;

use crate::link::Link;
use crate::sql::sql;
use crate::{Result, Store};
pub use types::{
    Entrant, Invitee, NewTournament, Table, Tournament, TournamentLimits, TournamentRefusal,
    TournamentTerms,
};

/// A write that was made, or was refused and changed nothing.
type Verdict = Result<Result<(), TournamentRefusal>>;

/// The rows of one `INSERT`, or the values of one `IN`.
const CHUNK: usize = 128;

impl Store {
    /// Returns when this process has made a tournament due, or at once if it has since the last call.
    pub async fn until_a_tournament_is_due(&self) {
        self.tournament_due.notified().await;
    }

    /// Begins a write to the tournament, and reads it.
    async fn hold_tournament(&self, number: i64) -> Result<(Link, Tournament)> {
        let mut link = self.database.begin().await?;
        let update = sql("UPDATE tournaments SET revision = revision + 1 WHERE number = $1");
        update.bind(number).run(&mut link).await?;
        let held = read::by_number(&mut link, number).await?;
        Ok((link, held))
    }

    /// Commits a write that leaves work for a server.
    async fn commit_due(&self, mut link: Link, number: i64) -> Result<()> {
        make_due(&mut link, number).await?;
        link.commit().await?;
        self.tournament_due.notify_one();
        Ok(())
    }
}

async fn make_due(link: &mut Link, number: i64) -> Result<()> {
    let update = sql("UPDATE tournaments SET due_at = 0, calls = calls + 1 WHERE number = $1");
    update.bind(number).run(link).await.map(drop)
}

/// Raises the revision of the tournament with that id, and returns its number.
async fn hold_by_id(link: &mut Link, id: Uuid) -> Result<Option<i64>> {
    let update =
        sql("UPDATE tournaments SET revision = revision + 1 WHERE id = $1 RETURNING number");
    update.bind(id).row(link).await?.map(|row| row.get("number")).transpose()
}

/// As in `($1, $2), ($3, $4)`.
fn placeholders(rows: usize, columns: usize) -> String {
    let row = |row| Vec::from_iter((1..=columns).map(|it| format!("${}", row * columns + it)));
    Vec::from_iter((0..rows).map(|it| format!("({})", row(it).join(", ")))).join(", ")
}

fn seed_bytes(seeds: &[u32]) -> Vec<u8> {
    seeds.iter().flat_map(|seed| seed.to_le_bytes()).collect()
}

fn seeds_in(bytes: &[u8]) -> Vec<u32> {
    bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect()
}

/// A forfeit is 0.
fn rank_bytes(ranks: &[Option<u8>]) -> Vec<u8> {
    ranks.iter().map(|rank| rank.unwrap_or(0)).collect()
}
