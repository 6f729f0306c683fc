//! Becoming an account, signing in and out, and changing a password.

use rondel_protocol::{Code, Credentials, Error, PasswordChange};
use rondel_store::{Player, Registration};
use uuid::Uuid;

use super::names::{check_account_name, name_key, name_taken};
use super::passwords::wrong_password;
use super::{Accounts, banned};
use crate::errors::{Result, store_failed};
use crate::host::cluster::ClusterEvent;
use crate::limits::{self, Address};
use crate::secrets::{new_token, sha256};
use crate::steady_time::now;

pub(crate) struct Sessions<'a>(pub(super) &'a Accounts);

impl Sessions<'_> {
    /// Makes an account of a guest, who keeps their token, or else of a new player.
    pub(crate) async fn sign_up(
        &self,
        guest: Option<(Player, String)>,
        credentials: Credentials,
        from: Address,
    ) -> Result<(Player, String)> {
        if guest.as_ref().is_some_and(|(player, _)| player.bot || player.account.is_some()) {
            return Err(already_account());
        }
        let (name, key) = check_account_name(&credentials.name)?;
        let hash = self.0.passwords(from).hash_new(credentials.password).await?;
        let is_new = guest.is_none();
        let (id, token) =
            guest.map_or_else(|| (Uuid::new_v4(), new_token()), |(it, token)| (it.id, token));
        let player = Player { id, name, bot: false, account: Some(id) };
        let events = self.0.name_changes(id).await?;
        let first_token = is_new.then(|| sha256(&token));
        let registered =
            self.0.context.store.register(&player, &key, &hash, first_token, now()).await;
        match registered.map_err(store_failed)? {
            Registration::Done => {}
            Registration::NameTaken => return Err(name_taken()),
            Registration::NoGuest => return Err(already_account()),
        }
        self.0.host.cluster.broadcast(events);
        Ok((player, token))
    }

    /// With the token of a guest, who is then given up, the account takes over that guest's seats.
    /// Any other token is ignored.
    pub(crate) async fn sign_in(
        &self,
        credentials: Credentials,
        present_token: Option<String>,
        from: Address,
    ) -> Result<(Player, String)> {
        let wrong = || {
            Code::Unauthorized
                .because("the name or the password is wrong")
                .keyed("wrong_credentials")
        };
        let account = self.0.context.store.account_by_name(&name_key(&credentials.name)).await;
        let account = account.map_err(store_failed)?;
        let stored = account.as_ref().and_then(|it| it.password.clone());
        let checked = self.0.passwords(from).verify(credentials.password, stored).await?;
        let (account, checked) = account.zip(checked).ok_or_else(wrong)?;
        if account.banned {
            return Err(banned());
        }
        if let Some(token) = present_token
            && let Some(guest) = self.0.holder_of(&token).await?
            && guest.account.is_none()
            && !guest.bot
        {
            self.0.host.lobby.departures().hand_over(&guest, &account.player).await?;
            self.sign_out(&guest, &token).await?;
        }
        let (id, token) = (account.player.id, new_token());
        let (hashed, told) =
            (sha256(&token), self.0.host.cluster.bulletin(&[ClusterEvent::CutOff { player: id }]));
        let added = self.0.context.store.add_session(
            id,
            &checked,
            hashed,
            now(),
            limits::SESSIONS,
            told.as_deref(),
        );
        if added.await.map_err(store_failed)?.ok_or_else(wrong)? > 0 {
            self.0.host.sockets.close(id);
        }
        Ok((account.player, token))
    }

    pub(crate) async fn sign_out(&self, player: &Player, token: &str) -> Result<()> {
        let (store, token) = (self.0.context.store.clone(), sha256(token));
        let write =
            async move |told: Option<String>| store.end_session(token, told.as_deref()).await;
        self.0.ending_tokens(vec![player.id], write).await?;
        if player.account.is_none() {
            // A guest has no other way in. A match that misses this sees it when it next wakes.
            let _ = self.0.host.lobby.departures().notice_gone(player.id).await;
        }
        Ok(())
    }

    /// `token` is the only one that goes on working.
    pub(crate) async fn change_password(
        &self,
        player: Player,
        token: &str,
        change: PasswordChange,
        from: Address,
    ) -> Result<()> {
        let checked = self.0.passwords(from).confirm(&player, change.password).await?;
        let hash = self.0.passwords(from).hash_new(change.new_password).await?;
        let (store, id, kept) = (self.0.context.store.clone(), player.id, sha256(token));
        let write = async move |told: Option<String>| {
            store.set_password(id, &hash, Some((&checked, kept)), told.as_deref()).await
        };
        self.0.ending_tokens(vec![id], write).await?.then_some(()).ok_or_else(wrong_password)
    }
}

fn already_account() -> Error {
    let message = "only a guest who is a person can become an account";
    Code::Forbidden.because(message).keyed("already_account")
}
