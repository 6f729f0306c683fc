//! What only an operator does. Each change is written with the bulletin that tells the servers.

mod chat;
mod matches;
mod players;
mod prune;

pub use chat::{FoundChatLine, Lines};
pub use matches::{MatchFilter, Statuses};
pub use players::PlayerDetails;
pub use prune::Stale;

use crate::sql::sql;
use crate::{Result, Store};

/// A search that no index serves looks at this many matches a query, to stay within its time.
const WINDOW: i64 = 10_000;

impl Store {
    async fn highest_number(&self) -> Result<i64> {
        let query = sql("SELECT coalesce(max(number), 0) AS number FROM matches");
        Ok(self.read_one(query, |row| row.get("number")).await?.unwrap_or(0))
    }
}

/// For `IN (…)`, since the two databases bind a list differently.
fn list(numbers: impl Iterator<Item = i64>) -> String {
    numbers.map(|number| number.to_string()).collect::<Vec<_>>().join(", ")
}
