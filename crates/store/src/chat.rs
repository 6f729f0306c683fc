//! What is said in a match. A line's id is one more than that of the line before it.

use crate::link::Link;
use crate::sql::{Row, sql};
use crate::writer::{Write, Written};
use crate::{ChatLine, Result, Store};

impl Store {
    /// Returns the line's id, or nothing if its side, the players or the spectators, already has
    /// `most` lines in that match, or if the match has been deleted.
    pub async fn add_chat(
        &self,
        number: i64,
        line: ChatLine,
        most: u32,
        bulletin: Option<String>,
    ) -> Result<Option<u32>> {
        Ok(match self.write(Write::Chat { number, line, most, bulletin }).await? {
            Written::Numbered(id) => Some(id as u32),
            _ => None,
        })
    }

    /// The lines whose ids are above `after`, each with its id, oldest first.
    pub async fn chat(&self, number: i64, after: u32) -> Result<Vec<(u32, ChatLine)>> {
        let query = sql("SELECT id, player, name, spectator, text, at FROM chat
                         WHERE match_number = $1 AND id > $2 AND NOT removed ORDER BY id");
        self.read(query.bind(number).bind(after), |row| Ok((row.get("id")?, line(row)?))).await
    }

    /// The ids of the match's lines that have been removed.
    pub async fn removed_chat(&self, number: i64) -> Result<Vec<u32>> {
        let query = sql("SELECT id FROM chat WHERE match_number = $1 AND removed ORDER BY id");
        self.read(query.bind(number), |row| row.get("id")).await
    }
}

pub(crate) fn line(row: &Row) -> Result<ChatLine> {
    Ok(ChatLine {
        player: row.get("player")?,
        name: row.get("name")?,
        spectator: row.get("spectator")?,
        text: row.get("text")?,
        at: row.get("at")?,
    })
}

pub(crate) async fn add(
    link: &mut Link,
    number: i64,
    line: &ChatLine,
    most: u32,
) -> Result<Written> {
    let added = sql("
        INSERT INTO chat (match_number, id, player, name, spectator, text, at, spectator_lines)
        SELECT $1, lines + 1, $2, $3, $4, $5, $6, spectators + CASE WHEN $4 THEN 1 ELSE 0 END
        FROM (SELECT coalesce(max(id), 0) AS lines, coalesce(max(spectator_lines), 0) AS spectators
              FROM (SELECT id, spectator_lines FROM chat WHERE match_number = $1
                    ORDER BY id DESC LIMIT 1) AS latest) AS so_far
        WHERE CASE WHEN $4 THEN spectators ELSE lines - spectators END < $7
            AND EXISTS (SELECT 1 FROM matches WHERE number = $1)
        RETURNING id")
    .bind(number)
    .bind(line.player)
    .bind(&line.name)
    .bind(line.spectator)
    .bind(&line.text)
    .bind(line.at)
    .bind(most);
    added.row(link).await?.map_or(Ok(Written::Conflict), |row| row.get("id").map(Written::Numbered))
}
