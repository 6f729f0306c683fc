//! The texts of boards and Lua games. Each is kept while a match or a tournament pins it, a player
//! has it saved, or it is among the newest *spares*, which are boards from seeds.

use crate::link::Link;
use crate::sql::sql;
use crate::{Digest, Millis, Result, Store, with_timeout};

impl Store {
    /// Adds a source, and deletes those before the newest `kept` that nothing else needs.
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
            keep(&mut link, sha256, text).await?;
            let expire = sql("
                DELETE FROM spare_sources WHERE made_at <
                    (SELECT made_at FROM spare_sources ORDER BY made_at DESC LIMIT 1 OFFSET $1 - 1)
                RETURNING sha256");
            for row in expire.bind(kept).rows(&mut link).await? {
                delete_if_unused(&mut link, row.get("sha256")?).await?;
            }
            link.commit().await
        })
        .await
    }
}

/// Adds the source unless it is there. Either way, nobody can tidy it away before the commit.
pub(crate) async fn keep(link: &mut Link, sha256: Digest, text: &str) -> Result<()> {
    if sql(link.dialect().hold_source).bind(sha256).row(link).await?.is_none() {
        let insert =
            sql("INSERT INTO sources (sha256, text) VALUES ($1, $2) ON CONFLICT DO NOTHING");
        insert.bind(sha256).bind(text).run(link).await?;
    }
    Ok(())
}

/// The middle of a statement about the source `$1`, if nothing needs it.
macro_rules! unused_source {
    () => {
        " FROM sources WHERE sha256 = $1
          AND NOT EXISTS (SELECT 1 FROM matches WHERE source = $1)
          AND NOT EXISTS (SELECT 1 FROM tournaments WHERE source = $1)
          AND NOT EXISTS (SELECT 1 FROM saved_boards WHERE source = $1)
          AND NOT EXISTS (SELECT 1 FROM spare_sources WHERE sha256 = $1) "
    };
}
pub(crate) use unused_source;

pub(crate) async fn delete_if_unused(link: &mut Link, sha256: Digest) -> Result<()> {
    // A statement does not see a match that was added while it waited, but the next one does.
    if let Some(lock) = link.dialect().lock_unused_source {
        sql(lock).bind(sha256).rows(link).await?;
    }
    sql(concat!("DELETE", unused_source!())).bind(sha256).run(link).await.map(drop)
}

/// The same for the text of a board that its owner has given up. It is not kept as a spare merely
/// because a table once had it.
pub(crate) async fn discard(link: &mut Link, sha256: Digest) -> Result<()> {
    let delete = sql("DELETE FROM spare_sources WHERE sha256 = $1 AND made_at = 0");
    delete.bind(sha256).run(link).await?;
    delete_if_unused(link, sha256).await
}
