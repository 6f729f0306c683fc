//! Deleting a player. They leave their matches first, so that nobody waits for them, and so that
//! deletion is no escape from a rated loss.

use std::sync::Arc;

use rondel_protocol::{Code, HeldSeat, Password};
use rondel_store::{Player, Status};

use crate::errors::{Result, store_failed};
use crate::host::news::News;
use crate::host::{Command, Host, Request};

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
            for seat in self.unfinished_seats(player.id).await? {
                self.withdraw(player, seat).await?;
                left.push(seat.match_id);
            }
        }
        let ids = players.iter().map(|player| player.id).collect();
        let write =
            async move |told: Option<String>| store.delete_player(id, told.as_deref()).await;
        self.ending_tokens(ids, write).await?;
        let news = left.into_iter().flat_map(|id| [News::Changed { id }, News::Unsaid { id }]);
        news.for_each(|news| self.spread(news));
        Ok(())
    }

    async fn withdraw(self: &Arc<Self>, player: &Player, held: HeldSeat) -> Result<()> {
        let stored = self.find(held.match_id).await?;
        let command = match stored.progress.status {
            Status::Waiting if stored.header.creator == player.id => Command::Cancel,
            Status::Waiting => Command::Leave,
            _ => Command::Resign { seat: held.seat },
        };
        let player = player.clone();
        match self
            .call(held.match_id, |reply| Request::Command { player: player.into(), command, reply })
            .await
        {
            Err(error) if error.code == Code::Unavailable && error.key.is_none() => Err(error),
            // The match has moved on, or this server lacks its rules. Neither may bar a deletion.
            _ => Ok(()),
        }
    }
}
