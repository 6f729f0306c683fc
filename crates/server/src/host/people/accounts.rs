//! Becoming an account, signing in and out, and changing a password.

use std::sync::Arc;

use rondel_protocol::{Code, Credentials, Error, PasswordChange};
use rondel_store::{Player, Registration, StoreError};
use uuid::Uuid;

use super::banned;
use super::names::{check_account_name, name_key, name_taken};
use super::passwords::wrong_password;
use crate::errors::{Result, store_failed, unconfirmed};
use crate::host::news::News;
use crate::host::{Host, now};
use crate::limits;
use crate::secrets::{new_token, sha256};

impl Host {
    /// Makes an account of a guest, who keeps their token, or else of a new player.
    pub(crate) async fn sign_up(
        &self,
        guest: Option<(Player, String)>,
        credentials: Credentials,
    ) -> Result<(Player, String)> {
        if guest.as_ref().is_some_and(|(player, _)| player.bot || player.account.is_some()) {
            return Err(already_account());
        }
        let (name, key) = check_account_name(&credentials.name)?;
        let hash = self.hash_new(credentials.password).await?;
        let is_new = guest.is_none();
        let (id, token) =
            guest.map_or_else(|| (Uuid::new_v4(), new_token()), |(it, token)| (it.id, token));
        let player = Player { id, name, bot: false, account: Some(id) };
        let news = self.news_of_name(id).await?;
        let first_token = is_new.then(|| sha256(&token));
        let registered = self.store.register(&player, &key, &hash, first_token, now()).await;
        match registered.map_err(store_failed)? {
            Registration::Done => {}
            Registration::NameTaken => return Err(name_taken()),
            Registration::NoGuest => return Err(already_account()),
        }
        news.into_iter().for_each(|news| self.spread(news));
        Ok((player, token))
    }

    /// With the token of a guest, who is then given up, the account takes over that guest's seats.
    /// Any other token is ignored.
    pub(crate) async fn sign_in(
        self: &Arc<Self>,
        credentials: Credentials,
        present_token: Option<String>,
    ) -> Result<(Player, String)> {
        let wrong = || {
            Code::Unauthorized
                .because("the name or the password is wrong")
                .keyed("wrong_credentials")
        };
        let account = self.store.account_by_name(&name_key(&credentials.name)).await;
        let account = account.map_err(store_failed)?;
        let stored = account.as_ref().and_then(|it| it.password.clone());
        let checked = self.verify(credentials.password, stored).await?;
        let (account, checked) = account.zip(checked).ok_or_else(wrong)?;
        if account.banned {
            return Err(banned());
        }
        if let Some(token) = present_token
            && let Some(guest) = self.holder_of(&token).await?
            && guest.account.is_none()
            && !guest.bot
        {
            self.carry_over(&guest, &account.player).await?;
            self.sign_out(&guest, &token).await?;
        }
        let (id, token) = (account.player.id, new_token());
        let (hashed, told) = (sha256(&token), self.bulletin(&[News::CutOff { player: id }]));
        let added =
            self.store.add_session(id, &checked, hashed, now(), limits::SESSIONS, told.as_deref());
        if added.await.map_err(store_failed)?.ok_or_else(wrong)? > 0 {
            self.close_sockets(id);
        }
        Ok((account.player, token))
    }

    pub(crate) async fn sign_out(self: &Arc<Self>, player: &Player, token: &str) -> Result<()> {
        let (store, token) = (self.store.clone(), sha256(token));
        let write =
            async move |told: Option<String>| store.end_session(token, told.as_deref()).await;
        self.ending_tokens(vec![player.id], write).await?;
        if player.account.is_none() {
            // A guest has no other way in. A match that misses this sees it when it next wakes.
            let _ = self.notice_gone(player.id).await;
        }
        Ok(())
    }

    /// `token` is the only one that goes on working.
    pub(crate) async fn change_password(
        self: &Arc<Self>,
        player: Player,
        token: &str,
        change: PasswordChange,
    ) -> Result<()> {
        let checked = self.confirm(&player, change.password).await?;
        let hash = self.hash_new(change.new_password).await?;
        let (store, id, kept) = (self.store.clone(), player.id, sha256(token));
        let write = async move |told: Option<String>| {
            store.set_password(id, &hash, Some((&checked, kept)), told.as_deref()).await
        };
        self.ending_tokens(vec![id], write).await?.then_some(()).ok_or_else(wrong_password)
    }

    /// Makes a write that ends tokens, and closes their players' sockets: also if the write is in
    /// doubt, or if whoever asked for it hangs up. `write` is given the bulletin for other nodes,
    /// which must be stored with it, since this one may die at any moment after.
    pub(super) async fn ending_tokens<T: Send + 'static, W>(
        self: &Arc<Self>,
        players: Vec<Uuid>,
        write: impl FnOnce(Option<String>) -> W,
    ) -> Result<T>
    where
        W: Future<Output = Result<T, StoreError>> + Send + 'static,
    {
        let news: Vec<_> = players.into_iter().map(|player| News::CutOff { player }).collect();
        let (host, write) = (self.clone(), write(self.bulletin(&news)));
        let done = self.tasks.spawn(async move {
            let written = write.await;
            host.hear_own(news);
            written.map_err(store_failed)
        });
        done.await.map_err(|_| unconfirmed())?
    }
}

fn already_account() -> Error {
    let message = "only a guest who is a person can become an account";
    Code::Forbidden.because(message).keyed("already_account")
}
