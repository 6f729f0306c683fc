//! Finding players, banning them, and their passwords.

use rondel_protocol::Password;
use rondel_store::{Player, PlayerDetails, Registration};
use uuid::Uuid;

use super::{Admin, Result, about};
use crate::accounts::names::{check_account_name, name_key, name_taken};
use crate::accounts::passwords::{check_length, hash};
use crate::host::cluster::ClusterEvent;
use crate::secrets::{entropy, new_token, sha256};
use crate::steady_time::now;

/// 80 bits, in groups that can be read aloud.
pub fn new_password() -> String {
    entropy()[..10].chunks(2).map(hex::encode).collect::<Vec<_>>().join("-")
}

fn hashed(password: &str) -> Result<String> {
    let password = Password(password.to_owned());
    check_length(&password).map_err(|refusal| refusal.message)?;
    Ok(hash(&password))
}

fn cut_off(players: Vec<Uuid>) -> String {
    about(players, |player| ClusterEvent::CutOff { player })
}

impl Admin {
    /// `who` is an id or an account's name. Guests' names need not differ, so they will not do.
    pub async fn player(&self, who: &str) -> Result<PlayerDetails> {
        let found = self.store.player_details(who.parse().ok(), &name_key(who)).await?;
        let hint = "a guest goes by the id that `rondel admin players NAME` prints";
        found.ok_or_else(|| format!("no player has the id or account name {who:?}; {hint}").into())
    }

    /// `text` is an id, or a part of a name.
    pub async fn players(
        &self,
        text: &str,
        only_banned: bool,
        limit: u32,
    ) -> Result<Vec<PlayerDetails>> {
        let Ok(id) = text.parse() else {
            return Ok(self
                .store
                .search_players(text, &name_key(text), only_banned, limit)
                .await?);
        };
        let found = self.store.player_details(Some(id), "").await?.into_iter();
        Ok(found.filter(|it| !only_banned || it.banned || it.owner_banned).collect())
    }

    pub async fn set_banned(&self, player: Uuid, banned: bool) -> Result<()> {
        let events = |theirs| cut_off(if banned { theirs } else { Vec::new() });
        self.store.set_banned(player, banned, events).await?;
        // Nobody is to wait for them, or else is to wait for them again.
        let bots = self.store.bots_of(player).await?.into_iter().map(|bot| bot.player.id);
        for player in bots.chain([player]) {
            let ids = self.store.matches_involving(player).await?;
            self.store
                .make_due(&ids, Some(&about(&ids, |id| ClusterEvent::Changed { id: *id })))
                .await?;
        }
        Ok(())
    }

    pub async fn reset_password(&self, player: Uuid, password: &str) -> Result<()> {
        let events = cut_off(vec![player]);
        if !self.store.set_password(player, &hashed(password)?, None, Some(&events)).await? {
            return Err("only a person's account has a password".into());
        }
        Ok(())
    }

    pub async fn add_account(&self, name: &str, password: &str) -> Result<Player> {
        let (name, key) = check_account_name(name).map_err(|refusal| refusal.message)?;
        let (id, hash) = (Uuid::new_v4(), hashed(password)?);
        let player = Player { id, name, bot: false, account: Some(id) };
        // A new player comes with a token. Nobody is told this one.
        let token = Some(sha256(new_token()));
        match self.store.register(&player, &key, &hash, token, now()).await? {
            Registration::Done => Ok(player),
            Registration::NameTaken | Registration::NoGuest => Err(name_taken().message.into()),
        }
    }
}
