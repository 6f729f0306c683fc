//! Players and their tokens.

use crate::database::Link;
use crate::sql::sql;
use crate::writer::{Write, Written};
use crate::{Digest, Millis, Player, Result, Store};

impl Store {
    pub async fn add_player(&self, player: Player, token: Digest, now: Millis) -> Result<()> {
        self.write(Write::Player { player, token, now }).await.map(drop)
    }

    pub async fn rename(&self, player: Player, bulletin: Option<String>) -> Result<()> {
        self.write(Write::Rename { player, bulletin }).await.map(drop)
    }

    pub async fn player_by_token(&self, token: &Digest) -> Result<Option<Player>> {
        let query = sql(
            "SELECT id, name, is_bot FROM tokens JOIN players ON id = player WHERE sha256 = $1",
        );
        self.read_one(query.bind(*token), |row| {
            Ok(Player { id: row.get("id")?, name: row.get("name")?, bot: row.get("is_bot")? })
        })
        .await
    }
}

pub(crate) async fn add(
    link: &mut Link,
    player: &Player,
    token: &Digest,
    now: Millis,
) -> sqlx::Result<Written> {
    let insert = sql("INSERT INTO players (id, name, is_bot, created_at) VALUES ($1, $2, $3, $4)");
    insert.bind(player.id).bind(&player.name).bind(player.bot).bind(now).run(link).await?;
    let insert = sql("INSERT INTO tokens (sha256, player) VALUES ($1, $2)");
    insert.bind(*token).bind(player.id).run(link).await.map(|_| Written::Done)
}

pub(crate) async fn rename(link: &mut Link, player: &Player) -> sqlx::Result<Written> {
    let update = sql("UPDATE players SET name = $1 WHERE id = $2");
    update.bind(&player.name).bind(player.id).run(link).await.map(|_| Written::Done)
}
