//! Cancelling a tournament, and changing its name.

use rondel_referee::text::one_line;
use rondel_store::Tournament;
use uuid::Uuid;

use super::{Admin, Result};
use crate::limits::TOURNAMENT_NAME_CHARS;
use crate::steady_time::now;

impl Admin {
    async fn tournament(&self, id: Uuid) -> Result<Tournament> {
        let found = self.store.tournament(id).await?;
        found.ok_or_else(|| format!("there is no tournament {id}").into())
    }

    /// As its organiser would. A server then abandons its unrated matches.
    pub async fn cancel_tournament(&self, id: Uuid) -> Result<()> {
        let number = self.tournament(id).await?.number;
        let verdict = self.store.cancel_tournament(number, None, now()).await?;
        verdict.map_err(|_| format!("tournament {id} is already finished").into())
    }

    pub async fn rename_tournament(&self, id: Uuid, name: &str) -> Result<()> {
        let name = one_line("name", name, TOURNAMENT_NAME_CHARS).map_err(|it| it.message)?;
        let number = self.tournament(id).await?.number;
        Ok(self.store.rename_tournament(number, name).await?)
    }
}
