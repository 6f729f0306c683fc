//! Reading and removing chat.

use std::collections::BTreeSet;

use uuid::Uuid;

use crate::people::ratings;
use crate::sql::sql;
use crate::{ChatLine, Result, Store, chat, with_timeout};

/// How many lines one transaction removes.
const BATCH: u32 = 1000;

/// Which lines, of those that have not been removed.
#[derive(Clone, Copy)]
pub enum Lines {
    /// By its match's number and its id.
    One(i64, u32),
    InMatch(i64),
    ByPlayer(Uuid),
}

pub struct FoundChatLine {
    pub match_id: Uuid,
    pub id: u32,
    pub line: ChatLine,
}

/// Puts the condition for `lines` between two texts, which may use `$3` and on.
macro_rules! choosing {
    ($before:literal, $lines:expr, $after:literal) => {
        match $lines {
            Lines::One(number, id) => {
                sql(concat!($before, " c.match_number = $1 AND c.id = $2 ", $after))
                    .bind(number)
                    .bind(id)
            }
            Lines::InMatch(number) => sql(concat!($before, " c.match_number = $1 AND $2 ", $after))
                .bind(number)
                .bind(true),
            Lines::ByPlayer(player) => {
                sql(concat!($before, " c.player = $1 AND $2 ", $after)).bind(player).bind(true)
            }
        }
    };
}

impl Store {
    /// The latest `limit` of them, newest first.
    pub async fn find_chat(&self, lines: Lines, limit: u32) -> Result<Vec<FoundChatLine>> {
        let query = choosing!(
            "SELECT m.id AS match_id, c.id, player, name, spectator, text, at
             FROM chat c JOIN matches m ON number = match_number WHERE",
            lines,
            "AND NOT removed ORDER BY at DESC, c.id DESC LIMIT $3"
        );
        self.read(query.bind(limit), |row| {
            Ok(FoundChatLine {
                match_id: row.get("match_id")?,
                id: row.get("id")?,
                line: chat::line(row)?,
            })
        })
        .await
    }

    /// Erases the text of some of the lines, and returns how many: 0 once none is left. `bulletin`
    /// is given their matches.
    pub async fn remove_some_chat(
        &self,
        lines: Lines,
        bulletin: impl FnOnce(BTreeSet<Uuid>) -> String,
    ) -> Result<u64> {
        let update = choosing!(
            "UPDATE chat SET text = '', removed = TRUE WHERE (match_number, id) IN (
                 SELECT c.match_number, c.id FROM chat c WHERE",
            lines,
            "AND NOT c.removed LIMIT $3)
             RETURNING (SELECT m.id FROM matches m WHERE number = match_number) AS match_id"
        );
        let removed = with_timeout(async {
            let mut link = self.database.begin().await?;
            ratings::lock(&mut link).await?;
            let rows = update.bind(BATCH).rows(&mut link).await?;
            if !rows.is_empty() {
                let ids = rows.iter().map(|row| row.get("match_id")).collect::<Result<_>>()?;
                self.commit_and_tell(link, Some(&bulletin(ids))).await?;
            }
            Ok(rows.len() as u64)
        })
        .await?;
        self.database.scrub().await;
        Ok(removed)
    }
}
