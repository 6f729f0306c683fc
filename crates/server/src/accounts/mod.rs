//! Players: guests, accounts and the bots that accounts own, with their names, tokens and passwords.

mod bots;
pub(crate) mod names;
pub(crate) mod passwords;
mod profiles;
mod sessions;

use std::sync::Arc;

use rondel_protocol::{self as wire, Code, Error, HeldSeat, Password};
use rondel_referee::text::check_name;
use rondel_store::{Player, StoreError};
use uuid::Uuid;

use crate::context::Context;
use crate::errors::{Result, store_failed, unconfirmed};
use crate::host::Host;
use crate::host::cluster::ClusterEvent;
use crate::limits::Address;
use crate::secrets::{new_token, sha256};
use crate::steady_time::now;
use bots::BotAccounts;
use names::{check_account_name, name_taken};
use passwords::Passwords;
use profiles::Profiles;
use sessions::Sessions;

pub(crate) struct Accounts {
    context: Arc<Context>,
    host: Arc<Host>,
}

impl Accounts {
    pub(crate) fn new(context: Arc<Context>, host: Arc<Host>) -> Self {
        Self { context, host }
    }

    pub(crate) fn sessions(&self) -> Sessions<'_> {
        Sessions(self)
    }

    pub(crate) fn bots(&self) -> BotAccounts<'_> {
        BotAccounts(self)
    }

    pub(crate) fn profiles(&self) -> Profiles<'_> {
        Profiles(self)
    }

    /// Returns the guest and its token, of which only a hash is kept.
    pub(crate) async fn add_guest(&self, name: &str, bot: bool) -> Result<(Player, String)> {
        let player = Player { id: Uuid::new_v4(), name: check_name(name)?, bot, account: None };
        let token = new_token();
        self.context
            .store
            .add_player(player.clone(), sha256(&token), now())
            .await
            .map_err(store_failed)?;
        Ok((player, token))
    }

    pub(crate) async fn identify(&self, token: &str) -> Result<Player> {
        match self.context.store.account_by_token(&sha256(token)).await.map_err(store_failed)? {
            None => Err(Code::Unauthorized.because("there is no such token")),
            Some(account) if account.banned => Err(banned()),
            Some(account) => Ok(account.player),
        }
    }

    /// The token's player, unless it is unknown or they are banned.
    pub(crate) async fn holder_of(&self, token: &str) -> Result<Option<Player>> {
        let account =
            self.context.store.account_by_token(&sha256(token)).await.map_err(store_failed)?;
        Ok(account.filter(|account| !account.banned).map(|account| account.player))
    }

    pub(crate) async fn unfinished_seats(&self, player: Uuid) -> Result<Vec<HeldSeat>> {
        let seats = self.context.store.unfinished_seats(player).await.map_err(store_failed)?;
        Ok(seats.into_iter().map(|(match_id, seat)| HeldSeat { match_id, seat }).collect())
    }

    pub(crate) async fn rename(&self, mut player: Player, name: &str) -> Result<Player> {
        let (store, cluster) = (&self.context.store, &self.host.cluster);
        if player.account.is_none() {
            player.name = check_name(name)?;
            let events = self.name_changes(player.id).await?;
            store.rename(player.clone(), cluster.bulletin(&events)).await.map_err(store_failed)?;
            cluster.deliver(events);
            return Ok(player);
        }
        let key;
        (player.name, key) = check_account_name(name)?;
        let events = self.name_changes(player.id).await?;
        store.rename_account(&player, &key).await.map_err(|error| match error {
            StoreError::Conflict => name_taken(),
            error => store_failed(error),
        })?;
        cluster.broadcast(events);
        Ok(player)
    }

    /// A guest needs no password. A bot account is its owner's to delete.
    pub(crate) async fn delete(
        &self,
        player: Player,
        password: Option<Password>,
        from: Address,
    ) -> Result<()> {
        if player.account.is_some() {
            self.passwords(from)
                .confirm(&player, password.unwrap_or(Password(String::new())))
                .await?;
        }
        self.erase(player).await
    }

    /// Deletes a player, with the bots that it owns. They leave their matches first, so that nobody
    /// waits for them, and so that deletion is no escape from a rated loss.
    async fn erase(&self, player: Player) -> Result<()> {
        let (store, id, departures) =
            (self.context.store.clone(), player.id, self.host.lobby.departures());
        let bots = store.bots_of(id).await.map_err(store_failed)?;
        let players: Vec<_> = bots.into_iter().map(|bot| bot.player).chain([player]).collect();
        let mut left = Vec::new();
        for player in &players {
            left.extend(departures.withdraw(player).await?);
        }
        let ids = players.iter().map(|player| player.id).collect();
        let write =
            async move |told: Option<String>| store.delete_player(id, told.as_deref()).await;
        self.ending_tokens(ids, write).await?;
        let changes = left.into_iter().map(|id| ClusterEvent::Changed { id });
        self.host.cluster.broadcast(changes.chain([ClusterEvent::ChatErased]));
        // They may have taken a seat in the meantime.
        for player in &players {
            let _ = departures.notice_gone(player.id).await;
        }
        Ok(())
    }

    fn passwords(&self, from: Address) -> Passwords<'_> {
        Passwords { context: &self.context, from }
    }

    /// The events that have the player's unfinished matches read their seats again.
    async fn name_changes(&self, player: Uuid) -> Result<Vec<ClusterEvent>> {
        let mut seats = self.unfinished_seats(player).await?;
        seats.dedup_by_key(|seat| seat.match_id);
        Ok(seats.iter().map(|seat| ClusterEvent::Changed { id: seat.match_id }).collect())
    }

    /// Makes a write that ends tokens, and closes their players' sockets: also if the write is in
    /// doubt, or if whoever asked for it hangs up. `write` is given the bulletin for other nodes,
    /// which must be stored with it, since this one may die at any moment after.
    async fn ending_tokens<T: Send + 'static, W>(
        &self,
        players: Vec<Uuid>,
        write: impl FnOnce(Option<String>) -> W,
    ) -> Result<T>
    where
        W: Future<Output = Result<T, StoreError>> + Send + 'static,
    {
        let events: Vec<_> =
            players.into_iter().map(|player| ClusterEvent::CutOff { player }).collect();
        let cluster = self.host.cluster.clone();
        let write = write(cluster.bulletin(&events));
        let done = self.context.tasks.spawn(async move {
            let written = write.await;
            cluster.deliver(events);
            written.map_err(store_failed)
        });
        done.await.map_err(|_| unconfirmed())?
    }
}

/// What anyone may know of a player.
pub(crate) fn public(player: Player) -> wire::Player {
    let Player { id, name, bot, account } = player;
    wire::Player { id, name, bot, account: account.is_some(), token: None }
}

fn banned() -> Error {
    Code::Forbidden.because("this player is banned from the server").keyed("banned")
}

fn check_persons_account(player: &Player) -> Result<()> {
    if player.account != Some(player.id) {
        return Err(Code::Forbidden
            .because("this needs a person's account")
            .keyed("needs_account"));
    }
    Ok(())
}
