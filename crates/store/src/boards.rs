//! The boards that players have saved.

use uuid::Uuid;

use crate::link::Link;
use crate::people::hold_player;
use crate::sql::{Row, sql};
use crate::{Digest, Millis, Result, Store, sources, with_timeout};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedBoard {
    pub id: Uuid,
    pub owner: Uuid,
    pub game: String,
    pub source: Digest,
    pub name: String,
    /// As JSON.
    pub translations: String,
    pub saved_at: Millis,
}

#[derive(Clone, Copy, Debug)]
pub enum Saving {
    /// Unless the owner has so many, or all players together have.
    New { most_of_owner: u32, most_of_all: u32 },
    /// In place of the owner's board with the same id and game, if its text is `of` or is the new
    /// one already. With no `of`, any text is replaced.
    Replacement { of: Option<Digest> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardSaved {
    /// Under this id, which is an earlier one if the owner had that very text already.
    As(Uuid),
    OwnerHasTooMany,
    AllHaveTooMany,
    NothingToReplace,
    /// The board to be replaced has this other text by now.
    Changed {
        source: Digest,
        saved_at: Millis,
    },
    /// The owner has been deleted in the meantime.
    NoOwner,
}

/// Which saved boards. One that is left out narrows nothing.
#[derive(Clone, Copy, Debug, Default)]
pub struct BoardFilter {
    pub id: Option<Uuid>,
    pub owner: Option<Uuid>,
}

/// Puts the filter's condition between two texts, which may use `$3` and on.
macro_rules! choosing {
    ($before:literal, $filter:expr, $after:literal) => {
        match $filter {
            BoardFilter { id: Some(id), owner } => {
                sql(concat!($before, " id = $1 AND owner = coalesce($2, owner) ", $after))
                    .bind(id)
                    .bind(owner)
            }
            BoardFilter { id: None, owner: Some(owner) } => {
                sql(concat!($before, " owner = $1 AND $2 ", $after)).bind(owner).bind(true)
            }
            BoardFilter { id: None, owner: None } => {
                sql(concat!($before, " $1 AND $2 ", $after)).bind(true).bind(true)
            }
        }
    };
}

impl Store {
    pub async fn save_board(
        &self,
        board: &SavedBoard,
        text: &str,
        how: Saving,
    ) -> Result<BoardSaved> {
        with_timeout(async {
            let mut link = self.database.begin().await?;
            if !hold_player(&mut link, Some(board.owner)).await? {
                return Ok(BoardSaved::NoOwner);
            }
            let mut replaced = None;
            match how {
                Saving::New { most_of_owner, most_of_all } => {
                    if let Some(end) =
                        obstacle(&mut link, board, most_of_owner, most_of_all).await?
                    {
                        return Ok(end);
                    }
                }
                Saving::Replacement { of } => {
                    // It locks the row, so a rival replacement waits and then reads this one's text.
                    let hold = sql("UPDATE saved_boards SET saved_at = saved_at
                                    WHERE id = $1 AND owner = $2 AND game = $3
                                    RETURNING source, saved_at");
                    let hold = hold.bind(board.id).bind(board.owner).bind(&board.game);
                    let Some(old) = hold.row(&mut link).await? else {
                        return Ok(BoardSaved::NothingToReplace);
                    };
                    let source: Digest = old.get("source")?;
                    if of.is_some_and(|of| of != source) && source != board.source {
                        return Ok(BoardSaved::Changed { source, saved_at: old.get("saved_at")? });
                    }
                    replaced = Some(source);
                }
            }
            sources::keep(&mut link, board.source, text).await?;
            sql("INSERT INTO saved_boards (id, owner, game, source, name, translations, saved_at)
                 VALUES ($1, $2, $3, $4, $5, $6, $7)
                 ON CONFLICT (id) DO UPDATE
                 SET source = $4, name = $5, translations = $6, saved_at = $7")
            .bind(board.id)
            .bind(board.owner)
            .bind(&board.game)
            .bind(board.source)
            .bind(&board.name)
            .bind(&board.translations)
            .bind(board.saved_at)
            .run(&mut link)
            .await?;
            if let Some(source) = replaced {
                sources::discard(&mut link, source).await?;
            }
            link.commit().await.map(|()| BoardSaved::As(board.id))
        })
        .await
    }

    /// The latest `limit` of them, newest first.
    pub async fn saved_boards(&self, filter: BoardFilter, limit: u32) -> Result<Vec<SavedBoard>> {
        let query = choosing!(
            "SELECT id, owner, game, source, name, translations, saved_at FROM saved_boards WHERE",
            filter,
            "ORDER BY saved_at DESC, id LIMIT $3"
        );
        self.read(query.bind(limit), read).await
    }

    /// Returns how many there were.
    pub async fn delete_boards(&self, filter: BoardFilter) -> Result<u64> {
        let deleted = with_timeout(async {
            let mut link = self.database.begin().await?;
            let deleted = delete(&mut link, filter).await?;
            link.commit().await.map(|()| deleted)
        })
        .await?;
        if deleted > 0 {
            self.database.scrub().await;
        }
        Ok(deleted)
    }

    /// Makes `heir` the owner of the player's boards.
    pub async fn pass_on_boards(&self, player: Uuid, heir: Uuid) -> Result<()> {
        let update = sql("UPDATE saved_boards SET owner = $2 WHERE owner = $1");
        self.execute(update.bind(player).bind(heir)).await.map(drop)
    }
}

/// Why a new board is not to be added, if there is a reason.
async fn obstacle(
    link: &mut Link,
    board: &SavedBoard,
    most_of_owner: u32,
    most_of_all: u32,
) -> Result<Option<BoardSaved>> {
    let same =
        sql("SELECT id FROM saved_boards WHERE owner = $1 AND game = $2 AND source = $3 LIMIT 1");
    if let Some(row) = same.bind(board.owner).bind(&board.game).bind(board.source).row(link).await?
    {
        return Ok(Some(BoardSaved::As(row.get("id")?)));
    }
    let counts = sql("SELECT (SELECT count(*) FROM saved_boards WHERE owner = $1) AS own,
                             (SELECT count(*) FROM saved_boards) AS total");
    let Some(counts) = counts.bind(board.owner).row(link).await? else { return Ok(None) };
    Ok(if counts.get::<u32>("own")? >= most_of_owner {
        Some(BoardSaved::OwnerHasTooMany)
    } else {
        (counts.get::<u32>("total")? >= most_of_all).then_some(BoardSaved::AllHaveTooMany)
    })
}

/// Their texts go too, unless something else needs them.
pub(crate) async fn delete(link: &mut Link, filter: BoardFilter) -> Result<u64> {
    let rows =
        choosing!("DELETE FROM saved_boards WHERE", filter, "RETURNING source").rows(link).await?;
    for row in &rows {
        sources::discard(link, row.get("source")?).await?;
    }
    Ok(rows.len() as u64)
}

pub(crate) fn read(row: &Row) -> Result<SavedBoard> {
    Ok(SavedBoard {
        id: row.get("id")?,
        owner: row.get("owner")?,
        game: row.get("game")?,
        source: row.get("source")?,
        name: row.get("name")?,
        translations: row.get("translations")?,
        saved_at: row.get("saved_at")?,
    })
}
