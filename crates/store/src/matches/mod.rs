//! Matches: what is fixed, how far each has come, and who sits in it.

mod departures;
pub(crate) mod read;
pub(crate) mod write;

use uuid::Uuid;

use crate::sql::sql;
use crate::tournaments::results::ends_a_table;
use crate::writer::{Write, Written};
use crate::{
    Change, Digest, Due, Millis, NewMatch, Result, Selection, Store, StoreError, StoredMatch,
};

impl Store {
    /// Returns the match's number. [`StoreError::Conflict`] means that its creator has already
    /// used its request key, that the match before it already has a rematch, or that its table in a
    /// tournament needs no match any more.
    pub async fn add_match(&self, new: NewMatch) -> Result<i64> {
        match self.write(Write::Match(Box::new(new))).await? {
            Written::Numbered(number) => Ok(number),
            _ => Err(StoreError::Conflict),
        }
    }

    /// Makes the change if the match is still at the revision before it.
    pub async fn commit(&self, change: impl Into<Box<Change>>) -> Result<()> {
        let change = change.into();
        let ends_a_table = ends_a_table(&change);
        if let Written::Conflict = self.write(Write::Change(change)).await? {
            return Err(StoreError::Conflict);
        }
        if ends_a_table {
            self.tournament_due.notify_one();
        }
        Ok(())
    }

    /// Makes this the node that runs the match's bots and clocks. The revision stays as it is.
    pub async fn claim(&self, id: Uuid) -> Result<()> {
        let update = sql("UPDATE progress SET node = $1 WHERE node != $1
                          AND match_number = (SELECT number FROM matches WHERE id = $2)");
        self.execute(update.bind(self.node).bind(id)).await.map(drop)
    }

    pub async fn find_match(&self, id: Uuid) -> Result<Option<StoredMatch>> {
        Ok(self.matches(Selection::Id(id)).await?.pop())
    }

    /// Newest first.
    pub async fn matches(&self, selection: Selection) -> Result<Vec<StoredMatch>> {
        read::matches(&self.rows(read::query(selection)).await?)
    }

    /// A match's revision and node, unless it is gone.
    pub async fn revision(&self, number: i64) -> Result<Option<(i64, i64)>> {
        let query = sql("SELECT revision, node FROM progress WHERE match_number = $1");
        self.read_one(query.bind(number), |row| Ok((row.get("revision")?, row.get("node")?))).await
    }

    /// The revisions of these matches, if other nodes could have changed them.
    pub async fn revisions(&self, ids: &[Uuid]) -> Result<Vec<(Uuid, i64)>> {
        crate::with_timeout(self.database.revisions(ids)).await
    }

    /// The player's seats that are not out, in matches that are waiting or playing.
    pub async fn unfinished_seats(&self, player: Uuid) -> Result<Vec<(Uuid, u8)>> {
        let query = sql("SELECT id, seat FROM seats JOIN matches ON number = match_number
                         WHERE player = $1 AND unfinished ORDER BY match_number, seat");
        self.read(query.bind(player), |row| Ok((row.get("id")?, row.get("seat")?))).await
    }

    pub async fn source(&self, sha256: &Digest) -> Result<String> {
        let missing = || StoreError::Damaged("a match's board or Lua file is missing".into());
        self.find_source(sha256).await?.ok_or_else(missing)
    }

    pub async fn find_source(&self, sha256: &Digest) -> Result<Option<String>> {
        let query = sql("SELECT text FROM sources WHERE sha256 = $1").bind(*sha256);
        self.read_one(query, |row| row.get("text")).await
    }

    /// Up to `limit` matches that are due, in the order of time and number, beginning behind
    /// `after`. This node's own count if they are due by `own`, and others' by `overdue`.
    pub async fn due(
        &self,
        own: Millis,
        overdue: Millis,
        after: (Millis, i64),
        limit: u32,
    ) -> Result<Vec<Due>> {
        let query = sql("SELECT due_at, number, id, revision
                 FROM progress JOIN matches ON number = match_number
                         WHERE due_at <= $1 AND (due_at <= $2 OR node = $3)
                             AND (due_at, match_number) > ($4, $5)
                         ORDER BY due_at, match_number LIMIT $6");
        let query = query.bind(own).bind(overdue).bind(self.node);
        let query = query.bind(after.0).bind(after.1).bind(limit);
        self.read(query, |row| {
            let (at, number) = (row.get("due_at")?, row.get("number")?);
            Ok(Due { at, number, id: row.get("id")?, revision: row.get("revision")? })
        })
        .await
    }
}
