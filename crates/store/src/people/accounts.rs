//! Accounts, their passwords and their sessions. A session is a token.

use uuid::Uuid;

use crate::players::{self, add_token};
use crate::sql::{Row, sql};
use crate::{Digest, Millis, Player, Result, Store, StoreError, with_timeout};

/// All that is kept of a player who has not been deleted, be it a guest or an account.
#[derive(Clone)]
pub struct Account {
    pub player: Player,
    pub created_at: Millis,
    /// The hash. Only a person's account has one.
    pub password: Option<String>,
    /// The player is banned, or its owner is.
    pub banned: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Registration {
    Done,
    NameTaken,
    /// The token's player has become an account, or been deleted, in the meantime.
    NoGuest,
}

macro_rules! account_where {
    ($condition:literal) => {
        sql(concat!(
            "SELECT p.id, p.name, p.is_bot, p.account, p.created_at, p.password,
                 p.banned OR coalesce(owner.banned, FALSE) AS banned
             FROM players p LEFT JOIN players owner ON owner.id = p.account
             WHERE NOT p.deleted AND ",
            $condition
        ))
    };
}

fn account(row: &Row) -> Result<Account> {
    Ok(Account {
        player: players::read(row)?,
        created_at: row.get("created_at")?,
        password: row.maybe("password")?,
        banned: row.get("banned")?,
    })
}

impl Store {
    pub async fn account(&self, player: Uuid) -> Result<Option<Account>> {
        self.read_one(account_where!("p.id = $1").bind(player), account).await
    }

    pub async fn account_by_name(&self, name_key: &str) -> Result<Option<Account>> {
        self.read_one(account_where!("p.name_key = $1").bind(name_key), account).await
    }

    pub async fn account_by_token(&self, token: &Digest) -> Result<Option<Account>> {
        let query = account_where!("p.id = (SELECT player FROM tokens WHERE sha256 = $1)");
        self.read_one(query.bind(*token), account).await
    }

    /// Makes a guest an account, under `player`'s name. With a `token`, the player is a new one.
    pub async fn register(
        &self,
        player: &Player,
        name_key: &str,
        password: &str,
        token: Option<Digest>,
        now: Millis,
    ) -> Result<Registration> {
        with_timeout(async {
            let mut link = self.database.begin().await?;
            if let Some(token) = token {
                players::add(&mut link, player, &token, now).await?;
            }
            let update =
                sql("UPDATE players SET account = id, name = $2, name_key = $3, password = $4
                     WHERE id = $1 AND name_key IS NULL AND NOT is_bot AND NOT deleted");
            let update = update.bind(player.id).bind(&player.name).bind(name_key).bind(password);
            match update.run(&mut link).await {
                Ok(0) => Ok(Registration::NoGuest),
                Ok(_) => link.commit().await.map(|()| Registration::Done),
                Err(error) if error.is_duplicate() => Ok(Registration::NameTaken),
                Err(error) => Err(error),
            }
        })
        .await
    }

    /// [`StoreError::Conflict`] means that the name is taken.
    pub async fn rename_account(&self, player: &Player, name_key: &str) -> Result<()> {
        let update = sql("UPDATE players SET name = $2, name_key = $3
                          WHERE id = $1 AND account IS NOT NULL");
        let update = update.bind(player.id).bind(&player.name).bind(name_key);
        with_timeout(async {
            let mut link = self.database.begin().await?;
            match update.run(&mut link).await {
                Err(error) if error.is_duplicate() => Err(StoreError::Conflict),
                Err(error) => Err(error),
                Ok(_) => link.commit().await,
            }
        })
        .await
    }

    /// Adds a token, unless the hash that was `checked` is no longer the account's. Only the `most`
    /// newest stay. Returns how many older ones went, or nothing if none was added.
    pub async fn add_session(
        &self,
        player: Uuid,
        checked: &str,
        token: Digest,
        now: Millis,
        most: u32,
        bulletin: Option<&str>,
    ) -> Result<Option<u64>> {
        with_timeout(async {
            let mut link = self.database.begin().await?;
            let hold = sql("UPDATE players SET password = $2 WHERE id = $1 AND password = $2");
            if hold.bind(player).bind(checked).run(&mut link).await? == 0 {
                return Ok(None);
            }
            let trim = sql("DELETE FROM tokens WHERE player = $1 AND sha256 NOT IN (
                    SELECT sha256 FROM tokens WHERE player = $1 ORDER BY issued_at DESC LIMIT $2)");
            let ended = trim.bind(player).bind(most - 1).run(&mut link).await?;
            add_token(&mut link, player, &token, now).await?;
            self.commit_and_tell(link, bulletin.filter(|_| ended > 0)).await.map(|()| Some(ended))
        })
        .await
    }

    pub async fn end_session(&self, token: Digest, bulletin: Option<&str>) -> Result<()> {
        with_timeout(async {
            let mut link = self.database.begin().await?;
            sql("DELETE FROM tokens WHERE sha256 = $1").bind(token).run(&mut link).await?;
            self.commit_and_tell(link, bulletin).await
        })
        .await
    }

    /// Replaces an account's hash, and ends its sessions. A change by the account itself gives the
    /// hash that it was checked against, which must still stand, and the token that stays. Returns
    /// whether the change was made.
    pub async fn set_password(
        &self,
        player: Uuid,
        password: &str,
        own: Option<(&str, Digest)>,
        bulletin: Option<&str>,
    ) -> Result<bool> {
        let (checked, kept) = own.unzip();
        with_timeout(async {
            let mut link = self.database.begin().await?;
            let update = sql("UPDATE players SET password = $2
                              WHERE id = $1 AND password = coalesce($3, password)");
            if update.bind(player).bind(password).bind(checked).run(&mut link).await? == 0 {
                return Ok(false);
            }
            let delete = sql("DELETE FROM tokens WHERE player = $1 AND sha256 IS DISTINCT FROM $2");
            delete.bind(player).bind(kept).run(&mut link).await?;
            self.commit_and_tell(link, bulletin).await.map(|()| true)
        })
        .await
    }
}
