//! Deleting a player. They leave their matches first, so that nobody waits for them, and so that
//! deletion is no escape from a rated loss.

use std::sync::Arc;

use rondel_protocol::Password;
use rondel_store::Player;

use crate::errors::{Result, store_failed};
use crate::host::news::News;
use crate::host::{Command, Host};

impl Host {
    /// A guest needs no password. A bot account is its owner's to delete.
    pub(crate) async fn delete(
        self: &Arc<Self>,
        player: Player,
        password: Option<Password>,
    ) -> Result<()> {
        if player.account.is_some() {
            self.confirm(&player, password.unwrap_or(Password(String::new()))).await?;
        }
        self.erase(player).await
    }

    /// With the bots that it owns.
    pub(super) async fn erase(self: &Arc<Self>, player: Player) -> Result<()> {
        let (store, id) = (self.store.clone(), player.id);
        let bots = store.bots_of(id).await.map_err(store_failed)?;
        let players: Vec<_> = bots.into_iter().map(|bot| bot.player).chain([player]).collect();
        let mut left = Vec::new();
        for player in &players {
            left.extend(self.tell_matches_of(player, Command::Withdraw).await?);
        }
        let ids = players.iter().map(|player| player.id).collect();
        let write =
            async move |told: Option<String>| store.delete_player(id, told.as_deref()).await;
        self.ending_tokens(ids, write).await?;
        let news = left.into_iter().flat_map(|id| [News::Changed { id }, News::Unsaid { id }]);
        news.for_each(|news| self.spread(news));
        // They may have taken a seat in the meantime.
        for player in &players {
            let _ = self.notice_gone(player.id).await;
        }
        Ok(())
    }
}
