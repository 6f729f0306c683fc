//! Unfinished matches, for quotas and metrics. Each query reads an index of those alone.

use uuid::Uuid;

use crate::sql::sql;
use crate::{Result, Store};

impl Store {
    pub async fn count_unfinished(&self) -> Result<u32> {
        let query = sql("SELECT count(*) AS n FROM matches WHERE stage IS NOT NULL");
        Ok(self.read_one(query, |row| row.get("n")).await?.unwrap_or(0))
    }

    /// Those that the player has created, or still has a seat to play in.
    pub async fn live_matches(&self, player: Uuid) -> Result<Vec<Uuid>> {
        let query = sql("
            SELECT id FROM seats JOIN matches ON number = match_number
            WHERE player = $1 AND unfinished
            UNION SELECT id FROM matches WHERE creator = $1 AND stage IS NOT NULL");
        self.read(query.bind(player), |row| row.get("id")).await
    }

    /// Those that the player has created, and in which only server bots are left.
    pub async fn bot_matches(&self, creator: Uuid) -> Result<Vec<Uuid>> {
        let query = sql("
            SELECT id FROM matches WHERE creator = $1 AND stage IS NOT NULL AND NOT EXISTS (
                SELECT 1 FROM seats WHERE match_number = number AND bot IS NULL AND NOT is_out)");
        self.read(query.bind(creator), |row| row.get("id")).await
    }
}
