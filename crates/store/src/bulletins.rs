//! News for the other processes that use the database. The store does not read what they say.
//!
//! A bulletin is written in the transaction of the write that it tells of, so neither is ever
//! without the other, and each reader gets it once.

use std::collections::BTreeMap;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use crate::link::Link;
use crate::sql::sql;
use crate::writer::Write;
use crate::{Millis, Result, Store};

/// How long a bulletin is kept. A reader that has been away for longer has missed some.
pub const BULLETIN_LIFE: Duration = Duration::from_secs(10 * 60);
/// No transaction is open for this long.
const GAP_LIFE: Duration = Duration::from_secs(60);
const MOST_GAPS: i64 = 4096;
const PAGE: u32 = 2000;

#[derive(Debug, PartialEq, Eq)]
pub struct Bulletin {
    pub node: i64,
    pub body: String,
}

/// Reads what others post.
pub struct Bulletins {
    store: Store,
    highest: i64,
    /// Ids are given out before their commits, which may come in any order, or never.
    gaps: BTreeMap<i64, Instant>,
}

impl Store {
    pub async fn post(&self, body: String) -> Result<()> {
        self.write(Write::Bulletin(body)).await.map(drop)
    }

    /// Ends a transaction of its own with the bulletin that tells of it.
    pub(crate) async fn commit_and_tell(
        &self,
        mut link: Link,
        bulletin: Option<&str>,
    ) -> Result<()> {
        let Some(body) = bulletin else { return link.commit().await };
        post(&mut link, self.node, body).await?;
        link.commit().await?;
        self.database.announce_bulletin();
        Ok(())
    }

    /// Those from now on.
    pub async fn bulletins(&self) -> Result<Bulletins> {
        let query = sql("SELECT coalesce(max(id), 0) AS id FROM bulletins");
        let highest = self.read_one(query, |row| row.get("id")).await?.unwrap_or(0);
        Ok(Bulletins { store: self.clone(), highest, gaps: BTreeMap::new() })
    }

    /// The newest stays, since new readers start from it.
    pub async fn forget_old_bulletins(&self) -> Result<()> {
        let delete = "DELETE FROM bulletins WHERE at < $1 AND id < (SELECT max(id) FROM bulletins)";
        self.execute(sql(delete).bind(now() - BULLETIN_LIFE.as_millis() as Millis)).await.map(drop)
    }
}

impl Bulletins {
    /// The next page of them, and whether there may be more. After an error none is lost.
    pub async fn read(&mut self) -> Result<(Vec<Bulletin>, bool)> {
        let asked_at = Instant::now();
        let gaps: String = self.gaps.keys().map(|id| format!("{id},")).collect();
        let query = sql(self.store.database.dialect().read_bulletins);
        let query = query.bind(self.highest).bind(PAGE).bind(gaps);
        let rows = self.store.read(query, |row| {
            Ok((row.get::<i64>("id")?, Bulletin { node: row.get("node")?, body: row.get("body")? }))
        });
        let rows = rows.await?;
        for (id, _) in &rows {
            self.gaps.remove(id);
            let skipped = (self.highest + 1).max(id - MOST_GAPS)..*id;
            self.gaps.extend(skipped.map(|id| (id, asked_at)));
            self.highest = self.highest.max(*id);
        }
        self.gaps.retain(|_, since| asked_at - *since < GAP_LIFE);
        let more = rows.len() == PAGE as usize;
        let others = rows.into_iter().map(|(_, it)| it).filter(|it| it.node != self.store.node);
        Ok((others.collect(), more))
    }
}

pub(crate) async fn post(link: &mut Link, node: i64, body: &str) -> Result<()> {
    let insert = sql("INSERT INTO bulletins (node, at, body) VALUES ($1, $2, $3)");
    insert.bind(node).bind(now()).bind(body).run(link).await.map(drop)
}

fn now() -> Millis {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as Millis)
}
