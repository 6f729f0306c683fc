//! Where alerts are sent, and which have been. The store does not know what they mean.

mod destinations;
mod queue;
mod tournaments;

pub use destinations::{Attempt, Destination};
pub use queue::{Alert, Review, Settlement};
pub use tournaments::UntoldStage;

use crate::link::Link;
use crate::sql::sql;
use crate::{Result, Store};

const LOCK: i64 = 0x616c_6572_7473;

impl Store {
    /// The key that signs pushes. The first call on a database stores its `candidate`.
    pub async fn push_key(&self, candidate: Vec<u8>) -> Result<Vec<u8>> {
        loop {
            let stored = self.read_one(sql("SELECT pkcs8 FROM push_key"), |row| row.get("pkcs8"));
            if let Some(key) = stored.await? {
                return Ok(key);
            }
            let insert = sql("INSERT INTO push_key VALUES (1, $1) ON CONFLICT DO NOTHING");
            self.execute(insert.bind(&candidate[..])).await?;
        }
    }

    /// Transactions that change several rows here take turns, so that nodes cannot deadlock.
    async fn begin_alerts(&self) -> Result<Link> {
        let mut link = self.database.begin().await?;
        if let Some(lock) = link.dialect().advisory_lock {
            sql(lock).bind(LOCK).run(&mut link).await?;
        }
        Ok(link)
    }
}
