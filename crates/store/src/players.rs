//! Players and their tokens.

use uuid::Uuid;

use crate::link::Link;
use crate::sql::{Row, sql};
use crate::writer::{Write, Written};
use crate::{Digest, Millis, Player, Result, Store};

impl Store {
    pub async fn add_player(&self, player: Player, token: Digest, now: Millis) -> Result<()> {
        self.write(Write::Player { player, token, now }).await.map(drop)
    }

    pub async fn rename(&self, player: Player, bulletin: Option<String>) -> Result<()> {
        self.write(Write::Rename { player, bulletin }).await.map(drop)
    }
}

pub(crate) fn read(row: &Row) -> Result<Player> {
    let (id, name) = (row.get("id")?, row.get("name")?);
    Ok(Player { id, name, bot: row.get("is_bot")?, account: row.maybe("account")? })
}

pub(crate) async fn add(
    link: &mut Link,
    player: &Player,
    token: &Digest,
    now: Millis,
) -> Result<Written> {
    let insert = sql("INSERT INTO players (id, name, is_bot, created_at) VALUES ($1, $2, $3, $4)");
    insert.bind(player.id).bind(&player.name).bind(player.bot).bind(now).run(link).await?;
    add_token(link, player.id, token, now).await.map(|()| Written::Done)
}

pub(crate) async fn add_token(
    link: &mut Link,
    player: Uuid,
    token: &Digest,
    now: Millis,
) -> Result<()> {
    let insert = sql("INSERT INTO tokens (sha256, player, issued_at) VALUES ($1, $2, $3)");
    insert.bind(*token).bind(player).bind(now).run(link).await.map(drop)
}

/// Only a guest. An account's name may be refused, which would fail the whole batch.
pub(crate) async fn rename(link: &mut Link, player: &Player) -> Result<Written> {
    let update =
        sql("UPDATE players SET name = $1 WHERE id = $2 AND account IS NULL AND NOT deleted");
    update.bind(&player.name).bind(player.id).run(link).await.map(|_| Written::Done)
}
