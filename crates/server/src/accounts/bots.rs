//! The bot accounts that a person's account owns.

use rondel_protocol::{Code, Error, OwnedBot, OwnedBots};
use rondel_store::{BotAdded, Millis, Player};
use uuid::Uuid;

use super::names::{check_account_name, name_taken};
use super::{Accounts, check_persons_account};
use crate::errors::{Result, no_token, store_failed};
use crate::limits::OWNED_BOTS;
use crate::secrets::{new_token, sha256};
use crate::steady_time::now;

fn owned(bot: Player, token_issued_at: Option<Millis>, token: Option<String>) -> OwnedBot {
    OwnedBot { id: bot.id, name: bot.name, token_issued_at, token }
}

fn no_bot() -> Error {
    Code::NotFound.because("you own no bot with that id")
}

pub(crate) struct BotAccounts<'a>(pub(super) &'a Accounts);

impl BotAccounts<'_> {
    pub(crate) async fn list(&self, owner: &Player) -> Result<OwnedBots> {
        check_persons_account(owner)?;
        let bots = self.0.context.store.bots_of(owner.id).await.map_err(store_failed)?;
        let bots = bots.into_iter().map(|bot| owned(bot.player, bot.token_issued_at, None));
        Ok(OwnedBots { bots: bots.collect(), limit: OWNED_BOTS })
    }

    pub(crate) async fn add(&self, owner: &Player, name: &str) -> Result<OwnedBot> {
        check_persons_account(owner)?;
        let (name, key) = check_account_name(name)?;
        let bot = Player { id: Uuid::new_v4(), name, bot: true, account: Some(owner.id) };
        let (token, now) = (new_token(), now());
        let added = self.0.context.store.add_bot(&bot, &key, sha256(&token), now, OWNED_BOTS).await;
        match added.map_err(store_failed)? {
            BotAdded::Done => Ok(owned(bot, Some(now), Some(token))),
            BotAdded::NameTaken => Err(name_taken()),
            BotAdded::NoOwner => Err(no_token()),
            BotAdded::TooMany => {
                let message = format!("an account may own at most {OWNED_BOTS} bots");
                Err(Code::Forbidden.because(message).keyed("too_many_bots").with("max", OWNED_BOTS))
            }
        }
    }

    pub(crate) async fn issue_token(&self, owner: &Player, bot: Uuid) -> Result<OwnedBot> {
        self.replace_token(owner, bot, Some(new_token())).await
    }

    pub(crate) async fn revoke_token(&self, owner: &Player, bot: Uuid) -> Result<OwnedBot> {
        self.replace_token(owner, bot, None).await
    }

    pub(crate) async fn delete(&self, owner: &Player, bot: Uuid) -> Result<()> {
        self.0.erase(self.bot_of(owner, bot).await?).await
    }

    async fn replace_token(
        &self,
        owner: &Player,
        id: Uuid,
        token: Option<String>,
    ) -> Result<OwnedBot> {
        let bot = self.bot_of(owner, id).await?;
        let (store, hashed, now) =
            (self.0.context.store.clone(), token.as_ref().map(sha256), now());
        let write = async move |told: Option<String>| {
            store.set_bot_token(id, hashed, now, told.as_deref()).await
        };
        let exists = self.0.ending_tokens(vec![id], write).await?;
        exists.then(|| owned(bot, hashed.map(|_| now), token)).ok_or_else(no_bot)
    }

    async fn bot_of(&self, owner: &Player, id: Uuid) -> Result<Player> {
        check_persons_account(owner)?;
        let found =
            self.0.context.store.account(id).await.map_err(store_failed)?.map(|it| it.player);
        found.filter(|it| it.bot && it.account == Some(owner.id)).ok_or_else(no_bot)
    }
}
