//! The unfinished matches of a player who is going, or has gone.

use uuid::Uuid;

use crate::sql::sql;
use crate::{Result, Store, with_timeout};

impl Store {
    /// Each unfinished match that the player has created, sits in or has a seat kept in, oldest
    /// first.
    pub async fn matches_involving(&self, player: Uuid) -> Result<Vec<Uuid>> {
        let query = sql("
            SELECT id FROM matches WHERE number IN (
                SELECT match_number FROM seats WHERE player = $1 AND unfinished
                UNION SELECT match_number FROM seats WHERE kept_for = $1 AND unfinished
                UNION SELECT number FROM matches
                      WHERE creator = $1 AND stage IS NOT NULL AND tournament IS NULL)
            ORDER BY number");
        self.read(query.bind(player), |row| row.get("id")).await
    }

    /// Makes these matches due at once, so that even one which is asleep sees who has gone. They
    /// must be oldest first, which is the order in which batches lock them.
    pub async fn make_due(&self, ids: &[Uuid], bulletin: Option<&str>) -> Result<()> {
        with_timeout(async {
            let mut link = self.database.begin().await?;
            for id in ids {
                let update = sql("UPDATE progress SET due_at = 0 WHERE due_at IS NOT NULL
                                  AND match_number = (SELECT number FROM matches WHERE id = $1)");
                update.bind(*id).run(&mut link).await?;
            }
            self.commit_and_tell(link, bulletin).await
        })
        .await
    }

    /// Makes `heir` the creator of the player's unfinished matches.
    pub async fn pass_on_created(&self, player: Uuid, heir: Uuid) -> Result<()> {
        let update =
            sql("UPDATE matches SET creator = $2, request_key = NULL, request_sha256 = NULL
                          WHERE creator = $1 AND stage IS NOT NULL");
        self.execute(update.bind(player).bind(heir)).await.map(drop)
    }
}
