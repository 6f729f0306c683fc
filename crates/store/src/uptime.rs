//! When servers were running, so that clocks leave out the rest.

use std::ops::Range;

use crate::sql::sql;
use crate::{Millis, Result, Store, with_timeout};

/// No ask stays open for this long, whatever it is given back.
const OUTAGE_LIFE: Millis = 366 * 24 * 60 * 60 * 1000;

impl Store {
    /// The latest time at which a server was running with a match unfinished.
    pub async fn last_heartbeat(&self) -> Result<Option<Millis>> {
        self.read_one(sql("SELECT at FROM heartbeat"), |row| row.get("at")).await
    }

    /// In the order in which they began. They may overlap.
    pub async fn outages(&self) -> Result<Vec<Range<Millis>>> {
        let query = sql("SELECT began, ended FROM outages ORDER BY began");
        self.read(query, |row| Ok(row.get("began")?..row.get("ended")?)).await
    }

    /// Records that a server is running, and the outages that it has just come through. With no
    /// unfinished match there is no clock to keep, and the disk is left to rest.
    pub async fn beat(&self, now: Millis, outages: &[Range<Millis>]) -> Result<()> {
        with_timeout(async {
            let mut link = self.database.begin().await?;
            let beat = sql("
                INSERT INTO heartbeat (id, at)
                SELECT 1, $1 WHERE EXISTS (SELECT 1 FROM progress WHERE due_at IS NOT NULL)
                ON CONFLICT (id) DO UPDATE SET at = $1 WHERE heartbeat.at < $1");
            beat.bind(now).run(&mut link).await?;
            for outage in outages {
                let insert = sql("INSERT INTO outages (began, ended) VALUES ($1, $2)
                    ON CONFLICT (began) DO UPDATE SET ended = $2 WHERE outages.ended < $2");
                insert.bind(outage.start).bind(outage.end).run(&mut link).await?;
                let forget = sql("DELETE FROM outages WHERE ended < $1");
                forget.bind(outage.start - OUTAGE_LIFE).run(&mut link).await?;
            }
            link.commit().await
        })
        .await
    }
}
