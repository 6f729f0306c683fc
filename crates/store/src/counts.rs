//! Counts of unfinished matches, for quotas and metrics. Each reads an index of those alone.

use uuid::Uuid;

use crate::sql::{Sql, sql};
use crate::{Result, Store};

impl Store {
    pub async fn count_unfinished(&self) -> Result<u32> {
        self.count(sql("SELECT count(*) AS n FROM matches WHERE stage IS NOT NULL")).await
    }

    /// Those that the player has created, or still has a seat to play in.
    pub async fn count_live(&self, player: Uuid) -> Result<u32> {
        let query = sql("
            SELECT count(*) AS n FROM (
                SELECT match_number FROM seats WHERE player = $1 AND unfinished
                UNION SELECT number FROM matches WHERE creator = $1 AND stage IS NOT NULL
            ) AS live");
        self.count(query.bind(player)).await
    }

    /// Those that the player has created, and in which every seat is a server bot's.
    pub async fn count_bots_only(&self, creator: Uuid) -> Result<u32> {
        let query = sql("
            SELECT count(*) AS n FROM matches WHERE creator = $1 AND stage IS NOT NULL
            AND NOT EXISTS (SELECT 1 FROM seats WHERE match_number = number AND bot IS NULL)");
        self.count(query.bind(creator)).await
    }

    async fn count(&self, query: Sql) -> Result<u32> {
        Ok(self.read_one(query, |row| row.get("n")).await?.unwrap_or(0))
    }
}
