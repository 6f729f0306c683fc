//! Finding players, and banning them.

use uuid::Uuid;

use crate::sql::{Row, sql};
use crate::{Millis, Player, Result, Store, players, with_timeout};

pub struct PlayerDetails {
    pub player: Player,
    pub created_at: Millis,
    pub banned: bool,
    /// It is a bot, and the account that owns it is banned.
    pub owner_banned: bool,
    /// The waiting and playing matches in which it has a seat.
    pub unfinished: u32,
}

macro_rules! dossiers_where {
    ($condition:literal) => {
        sql(concat!(
            "SELECT p.id, p.name, p.is_bot, p.account, p.created_at, p.banned,
                 coalesce(owner.banned, FALSE) AS owner_banned,
                 (SELECT count(DISTINCT match_number) FROM seats
                  WHERE player = p.id AND unfinished) AS unfinished
             FROM players p LEFT JOIN players owner ON owner.id = p.account AND owner.id != p.id
             WHERE NOT p.deleted AND ",
            $condition
        ))
    };
}

fn player_details(row: &Row) -> Result<PlayerDetails> {
    Ok(PlayerDetails {
        player: players::read(row)?,
        created_at: row.get("created_at")?,
        banned: row.get("banned")?,
        owner_banned: row.get("owner_banned")?,
        unfinished: row.get("unfinished")?,
    })
}

impl Store {
    /// The player with that id, or else the account with that name.
    pub async fn player_details(
        &self,
        id: Option<Uuid>,
        name_key: &str,
    ) -> Result<Option<PlayerDetails>> {
        let query = match id {
            Some(id) => dossiers_where!("p.id = $1").bind(id),
            None => dossiers_where!("p.name_key = $1").bind(name_key),
        };
        self.read_one(query, player_details).await
    }

    /// The newest players whose names have `part` in them, or whose names' keys have `key_part`.
    pub async fn search_players(
        &self,
        part: &str,
        key_part: &str,
        only_banned: bool,
        limit: u32,
    ) -> Result<Vec<PlayerDetails>> {
        // Both databases have `replace`, and it has no wildcards.
        let query = dossiers_where!(
            "($1 = '' OR replace(lower(p.name), lower($1), '') != lower(p.name)
                      OR replace(p.name_key, $2, '') != p.name_key)
             AND (NOT $3 OR p.banned OR owner.banned) ORDER BY p.created_at DESC, p.id LIMIT $4"
        );
        self.read(query.bind(part).bind(key_part).bind(only_banned).bind(limit), player_details)
            .await
    }

    /// `bulletin` is given the player and the bots that it owns.
    pub async fn set_banned(
        &self,
        player: Uuid,
        banned: bool,
        bulletin: impl FnOnce(Vec<Uuid>) -> String,
    ) -> Result<()> {
        with_timeout(async {
            let mut link = self.database.begin().await?;
            let update = sql("UPDATE players SET banned = $2 WHERE id = $1");
            update.bind(player).bind(banned).run(&mut link).await?;
            let theirs = sql("SELECT id FROM players WHERE id = $1 OR account = $1 ORDER BY id");
            let theirs = theirs.bind(player).rows(&mut link).await?;
            let theirs = theirs.iter().map(|row| row.get("id")).collect::<Result<Vec<Uuid>>>()?;
            // A quick match locks tickets in this order.
            for player in theirs.iter().filter(|_| banned) {
                let close = sql("UPDATE tickets SET closed = TRUE WHERE player = $1");
                close.bind(*player).run(&mut link).await?;
            }
            self.commit_and_tell(link, Some(&bulletin(theirs))).await
        })
        .await
    }
}
