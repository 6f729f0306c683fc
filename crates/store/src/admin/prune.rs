//! Deleting matches that are over. Players and their ratings stay.

use sqlx::AssertSqlSafe;
use uuid::Uuid;

use super::{WINDOW, list};
use crate::people::ratings;
use crate::sql::sql;
use crate::{Millis, Result, Store, sources, with_timeout};

/// A batch holds up a SQLite server's writes. One match with more entries is a batch by itself.
const BATCH_MATCHES: u32 = 200;
const BATCH_ENTRIES: u32 = 20_000;

/// After the journal, in an order that the foreign keys allow. `rating_changes` follows by itself.
const DELETIONS: [&str; 4] = [
    "DELETE FROM chat WHERE match_number",
    "DELETE FROM seats WHERE match_number",
    "DELETE FROM progress WHERE match_number",
    "DELETE FROM matches WHERE number",
];

/// A match that is finished or abandoned, which it then is for good.
pub struct Stale {
    pub number: i64,
    pub id: Uuid,
    pub entries: u32,
}

impl Store {
    /// The next batch after the number `after`, of those whose creation and last entry were both
    /// before `cutoff`. It is empty once there are no more.
    pub async fn stale_matches(&self, cutoff: Millis, mut after: i64) -> Result<Vec<Stale>> {
        let (highest, mut batch) = (self.highest_number().await?, Vec::new());
        while batch.is_empty() && after < highest {
            let query = sql("
                SELECT number, id, seq FROM matches JOIN progress p ON match_number = number
                WHERE number > $1 AND number <= $2 AND match_number > $1 AND match_number <= $2
                    AND status IN ('finished', 'abandoned') AND created_at < $3
                    AND coalesce((SELECT at FROM journal e
                                  WHERE e.match_number = number AND e.seq = p.seq), 0) < $3
                ORDER BY number LIMIT $4");
            let query = query.bind(after).bind(after + WINDOW).bind(cutoff).bind(BATCH_MATCHES);
            let found = self.read(query, |row| {
                Ok(Stale {
                    number: row.get("number")?,
                    id: row.get("id")?,
                    entries: row.get("seq")?,
                })
            });
            (batch, after) = (found.await?, after + WINDOW);
        }
        let totals = batch.iter().scan(0, |total, it| {
            *total += u64::from(it.entries);
            Some(*total)
        });
        let fitting = totals.take_while(|total| *total <= BATCH_ENTRIES.into()).count();
        batch.truncate(fitting.max(1));
        Ok(batch)
    }

    pub async fn delete_matches(&self, batch: &[Stale], bulletin: &str) -> Result<()> {
        let numbers = list(batch.iter().map(|it| it.number));
        // A line of chat takes the same lock, so none is added behind the deletion.
        let hold =
            format!("UPDATE progress SET revision = revision WHERE match_number IN ({numbers})");
        let unlink = format!(
            "UPDATE matches SET rematch_of = NULL
             WHERE rematch_of IN (SELECT id FROM matches WHERE number IN ({numbers}))"
        );
        let pinned = format!("SELECT DISTINCT source FROM matches WHERE number IN ({numbers})");
        let journal = self.database.dialect().journal_tables.iter();
        let journal = journal.map(|table| format!("DELETE FROM {table} WHERE match_number"));
        let deletions = journal.chain(DELETIONS.map(str::to_owned));
        let deletions = Vec::from_iter(deletions.map(|start| format!("{start} IN ({numbers})")));
        with_timeout(async {
            let mut link = self.database.begin().await?;
            sql(AssertSqlSafe(hold)).run(&mut link).await?;
            ratings::lock(&mut link).await?;
            let pinned = sql(AssertSqlSafe(pinned)).rows(&mut link).await?;
            for statement in [unlink].into_iter().chain(deletions) {
                sql(AssertSqlSafe(statement)).run(&mut link).await?;
            }
            for row in pinned {
                if let Some(source) = row.maybe("source")? {
                    sources::delete_if_unused(&mut link, source).await?;
                }
            }
            self.commit_and_tell(link, Some(bulletin)).await
        })
        .await?;
        self.database.scrub().await;
        Ok(())
    }
}
