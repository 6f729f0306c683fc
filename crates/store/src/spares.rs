//! Boards that were made before any match pinned them, of which only the newest are kept.

use crate::sql::sql;
use crate::{Digest, Millis, Result, Store, with_timeout};

impl Store {
    /// Adds a source, and deletes those before the newest `kept` that no match has pinned.
    pub async fn add_spare_source(
        &self,
        (sha256, text): (Digest, &str),
        now: Millis,
        kept: u32,
    ) -> Result<()> {
        with_timeout(async {
            let mut link = self.database.begin().await?;
            sql("INSERT INTO spare_sources (sha256, made_at) VALUES ($1, $2)
                 ON CONFLICT (sha256) DO UPDATE SET made_at = excluded.made_at")
            .bind(sha256)
            .bind(now)
            .run(&mut link)
            .await?;
            let insert =
                sql("INSERT INTO sources (sha256, text) VALUES ($1, $2) ON CONFLICT DO NOTHING");
            insert.bind(sha256).bind(text).run(&mut link).await?;
            let expire = sql("
                DELETE FROM spare_sources WHERE made_at <
                    (SELECT made_at FROM spare_sources ORDER BY made_at DESC LIMIT 1 OFFSET $1 - 1)
                RETURNING sha256");
            for row in expire.bind(kept).rows(&mut link).await? {
                let delete = sql("DELETE FROM sources WHERE sha256 = $1
                                  AND NOT EXISTS (SELECT 1 FROM matches WHERE source = $1)");
                delete.bind(row.get::<Digest>("sha256")?).run(&mut link).await?;
            }
            link.commit().await
        })
        .await
    }
}
