//! Players who will never come to their matches, so that nobody is left waiting for them.

use rondel_protocol::Code;
use rondel_referee::Command;
use rondel_store::Player;
use uuid::Uuid;

use super::Lobby;
use crate::errors::{Result, are_rules_missing, store_failed};
use crate::host::cluster::ClusterEvent;
use crate::host::quotas::Quota;

pub(crate) struct Departures<'a>(pub(super) &'a Lobby);

impl Departures<'_> {
    /// Takes a player out of each unfinished match that involves them, and returns those.
    pub(crate) async fn withdraw(&self, player: &Player) -> Result<Vec<Uuid>> {
        let ids = self.matches_involving(player.id).await?;
        for id in &ids {
            check_was_heard(self.0.matches.command(*id, player.clone(), Command::Withdraw).await)?;
        }
        Ok(ids)
    }

    /// Gives a guest's seats, tables, tournaments and saved boards to the account that they are
    /// signing in to.
    pub(crate) async fn hand_over(&self, guest: &Player, heir: &Player) -> Result<()> {
        let (Lobby { context, cluster, quotas, .. }, tables) = (self.0, self.0.tables());
        // First, so that no later round seats the guest.
        context.store.pass_on_tournaments(guest.id, heir.id).await.map_err(store_failed)?;
        let ids = self.matches_involving(guest.id).await?;
        for id in &ids {
            let reserved = match quotas.reserve(Quota::Live, heir.id, Some(*id)).await {
                Err(error) if error.code != Code::RateLimited => return Err(error),
                reserved => reserved,
            };
            let command =
                |room: Result<()>| Command::HandOver { heir: heir.clone(), has_room: room.is_ok() };
            check_was_heard(tables.send(*id, guest.clone(), reserved, command).await)?;
        }
        context.store.pass_on_created(guest.id, heir.id).await.map_err(store_failed)?;
        cluster.broadcast(ids.into_iter().map(|id| ClusterEvent::Changed { id }));
        context.store.pass_on_boards(guest.id, heir.id).await.map_err(store_failed)?;
        Ok(())
    }

    /// Has the matches of a player who has just gone look at their seats again.
    pub(crate) async fn notice_gone(&self, player: Uuid) -> Result<()> {
        let (Lobby { context, cluster, .. }, ids) = (self.0, self.matches_involving(player).await?);
        if ids.is_empty() {
            return Ok(());
        }
        let events: Vec<_> = ids.iter().map(|id| ClusterEvent::Changed { id: *id }).collect();
        context
            .store
            .make_due(&ids, cluster.bulletin(&events).as_deref())
            .await
            .map_err(store_failed)?;
        cluster.deliver(events);
        Ok(())
    }

    async fn matches_involving(&self, player: Uuid) -> Result<Vec<Uuid>> {
        self.0.context.store.matches_involving(player).await.map_err(store_failed)
    }
}

/// Any other refusal means that the match has moved on, or that this server lacks its rules. If it
/// is played again, it sees for itself who has gone.
fn check_was_heard(answer: Result<u32>) -> Result<()> {
    match answer {
        Err(error) if error.code == Code::Unavailable && !are_rules_missing(&error) => Err(error),
        _ => Ok(()),
    }
}
