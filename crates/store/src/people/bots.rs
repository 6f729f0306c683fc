//! Bot accounts. Each has an owner, no password, and one token at most.

use uuid::Uuid;

use crate::link::Link;
use crate::players::{self, add_token};
use crate::sql::sql;
use crate::{Digest, Millis, Player, Result, Store, with_timeout};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnedBot {
    pub player: Player,
    pub token_issued_at: Option<Millis>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BotAdded {
    Done,
    NameTaken,
    TooMany,
    /// The owner has been deleted in the meantime.
    NoOwner,
}

impl Store {
    /// Oldest first.
    pub async fn bots_of(&self, owner: Uuid) -> Result<Vec<OwnedBot>> {
        let query = sql("SELECT id, name, is_bot, account, issued_at
                         FROM players LEFT JOIN tokens ON player = id
                         WHERE account = $1 AND is_bot ORDER BY created_at, id");
        self.read(query.bind(owner), |row| {
            Ok(OwnedBot { player: players::read(row)?, token_issued_at: row.maybe("issued_at")? })
        })
        .await
    }

    /// Its owner, who is `bot.account`, may have `most`.
    pub async fn add_bot(
        &self,
        bot: &Player,
        name_key: &str,
        token: Digest,
        now: Millis,
        most: u32,
    ) -> Result<BotAdded> {
        with_timeout(async {
            let mut link = self.database.begin().await?;
            if !hold(&mut link, bot.account).await? {
                return Ok(BotAdded::NoOwner);
            }
            let insert = sql("
                INSERT INTO players (id, name, is_bot, created_at, account, name_key)
                SELECT $1, $2, TRUE, $3, $4, $5
                WHERE (SELECT count(*) FROM players WHERE account = $4 AND is_bot) < $6");
            let insert = insert.bind(bot.id).bind(&bot.name).bind(now).bind(bot.account);
            match insert.bind(name_key).bind(most).run(&mut link).await {
                Ok(0) => return Ok(BotAdded::TooMany),
                Err(error) if error.is_duplicate() => return Ok(BotAdded::NameTaken),
                other => other?,
            };
            add_token(&mut link, bot.id, &token, now).await?;
            link.commit().await.map(|()| BotAdded::Done)
        })
        .await
    }

    /// Replaces the bot's token with this one, or with none. Returns whether the bot still exists.
    pub async fn set_bot_token(
        &self,
        bot: Uuid,
        token: Option<Digest>,
        now: Millis,
        bulletin: Option<&str>,
    ) -> Result<bool> {
        with_timeout(async {
            let mut link = self.database.begin().await?;
            if !hold(&mut link, Some(bot)).await? {
                return Ok(false);
            }
            sql("DELETE FROM tokens WHERE player = $1").bind(bot).run(&mut link).await?;
            if let Some(token) = token {
                add_token(&mut link, bot, &token, now).await?;
            }
            self.commit_and_tell(link, bulletin).await.map(|()| true)
        })
        .await
    }
}

/// Locks a player's row, unless it has been deleted.
pub(crate) async fn hold(link: &mut Link, player: Option<Uuid>) -> Result<bool> {
    let update = sql("UPDATE players SET deleted = FALSE WHERE id = $1 AND NOT deleted");
    Ok(update.bind(player).run(link).await? == 1)
}
