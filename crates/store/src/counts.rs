//! Unfinished matches, for quotas and metrics. Each query reads an index of those alone.

use uuid::Uuid;

use crate::sql::sql;
use crate::{Result, Store};

/// The numbers of the unfinished matches of the player whose id is `$1`, and as bytes `$2`: those
/// with a seat to play, those that they manage without ever having had one, and those that they
/// made in which only server bots are left. A tournament's tables are not its organiser's.
macro_rules! own_matches {
    () => {
        "SELECT match_number AS number FROM seats WHERE player = $1 AND unfinished
         UNION SELECT number FROM matches made
         WHERE creator = $1 AND stage IS NOT NULL AND tournament IS NULL AND (
             NOT EXISTS (SELECT 1 FROM seats
                         WHERE match_number = made.number AND bot IS NULL AND NOT is_out)
             OR NOT EXISTS (SELECT 1 FROM seats WHERE match_number = made.number AND player = $1)
                 AND EXISTS (SELECT 1 FROM progress WHERE match_number = made.number
                             AND (length(host_queue) = 0 OR substr(host_queue, 1, 16) = $2)))"
    };
}
pub(crate) use own_matches;

impl Store {
    pub async fn count_unfinished(&self) -> Result<u32> {
        let query = sql("SELECT count(*) AS n FROM matches WHERE stage IS NOT NULL");
        Ok(self.read_one(query, |row| row.get("n")).await?.unwrap_or(0))
    }

    /// Those that count against the player's quota, all of which their own list shows.
    pub async fn live_matches(&self, player: Uuid) -> Result<Vec<Uuid>> {
        let query = sql(concat!("SELECT id FROM matches WHERE number IN (", own_matches!(), ")"));
        self.read(query.bind(player).bind(&player.as_bytes()[..]), |row| row.get("id")).await
    }

    /// Those that the player has created, and in which only server bots are left.
    pub async fn bot_matches(&self, creator: Uuid) -> Result<Vec<Uuid>> {
        let query = sql("
            SELECT id FROM matches
            WHERE creator = $1 AND stage IS NOT NULL AND tournament IS NULL AND NOT EXISTS (
                SELECT 1 FROM seats WHERE match_number = number AND bot IS NULL AND NOT is_out)");
        self.read(query.bind(creator), |row| row.get("id")).await
    }
}
