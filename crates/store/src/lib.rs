//! The durable side of Rondel: players, matches and their journals. It knows no rules.
//!
//! Internal. A write returns once it is on disk, and every call gives up within [`PATIENCE`].

mod backend;
mod error;
mod rows;
mod sqlite;
mod writer;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use uuid::Uuid;

use backend::{Backend, Write, Written};
pub use error::{OpenError, StoreError};
pub use rows::{
    Author, Change, ChatLine, Consent, Digest, Entry, EntryKind, Failure, Header, Millis, NewMatch,
    Player, Progress, SeatRow, Selection, Status, StoredMatch,
};
use writer::Writer;

/// How long any call waits for the database.
pub const PATIENCE: Duration = Duration::from_secs(5);

type Result<T, E = StoreError> = std::result::Result<T, E>;

#[derive(Clone)]
pub struct Store {
    backend: Arc<dyn Backend>,
    writer: Writer,
}

impl Store {
    /// Opens or creates the database, and migrates it. `url` is a SQLite file's path.
    pub async fn open(url: &str) -> Result<Self, OpenError> {
        if let Some((scheme, _)) = url.split_once("://") {
            return Err(OpenError::Unsupported(scheme.to_owned()));
        }
        Ok(Self::over(Arc::new(sqlite::Sqlite::open(url.as_ref(), true).await?)))
    }

    /// For a file that is thrown away when the process ends: its writes do not wait for the disk.
    pub async fn open_temporary(path: &Path) -> Result<Self, OpenError> {
        Ok(Self::over(Arc::new(sqlite::Sqlite::open(path, false).await?)))
    }

    fn over(backend: Arc<dyn Backend>) -> Self {
        Self { writer: Writer::spawn(backend.clone()), backend }
    }

    /// Finishes the writes in hand, and lets go of the database.
    pub async fn close(&self) {
        let _ = self.flush().await;
        self.backend.close().await;
    }

    pub async fn add_player(&self, player: Player, token: Digest, now: Millis) -> Result<()> {
        self.write(Write::Player { player, token, now }).await.map(drop)
    }

    pub async fn rename(&self, player: Player) -> Result<()> {
        self.write(Write::Rename(player)).await.map(drop)
    }

    /// Returns the line's id, or nothing if its side, the players or the spectators, already has
    /// `most` lines in that match.
    pub async fn add_chat(&self, number: i64, line: ChatLine, most: u32) -> Result<Option<u32>> {
        Ok(match self.write(Write::Chat { number, line, most }).await? {
            Written::Numbered(id) => Some(id as u32),
            _ => None,
        })
    }

    /// Each line with its id, oldest first.
    pub async fn chat(&self, number: i64) -> Result<Vec<(u32, ChatLine)>> {
        patiently(self.backend.chat(number)).await
    }

    /// Returns the match's number. [`StoreError::Conflict`] means that its creator has already
    /// used its request key, or that the match before it already has a rematch.
    pub async fn add_match(&self, new: NewMatch) -> Result<i64> {
        match self.write(Write::Match(Box::new(new))).await? {
            Written::Numbered(number) => Ok(number),
            _ => Err(StoreError::Conflict),
        }
    }

    /// Makes the change if the match is still at the revision before it.
    pub async fn commit(&self, change: Change) -> Result<()> {
        match self.write(Write::Change(Box::new(change))).await? {
            Written::Conflict => Err(StoreError::Conflict),
            _ => Ok(()),
        }
    }

    /// Returns once the fate of every earlier write is settled, so that a read will show it.
    pub async fn flush(&self) -> Result<()> {
        self.write(Write::Nothing).await.map(drop)
    }

    pub async fn player_by_token(&self, token: &Digest) -> Result<Option<Player>> {
        patiently(self.backend.player_by_token(token)).await
    }

    pub async fn find_match(&self, id: Uuid) -> Result<Option<StoredMatch>> {
        Ok(self.matches(Selection::Id(id)).await?.pop())
    }

    /// Newest first.
    pub async fn matches(&self, selection: Selection) -> Result<Vec<StoredMatch>> {
        patiently(self.backend.matches(selection)).await
    }

    /// The player's seats that are not out, in matches that are waiting or playing.
    pub async fn unfinished_seats(&self, player: Uuid) -> Result<Vec<(Uuid, u8)>> {
        patiently(self.backend.unfinished_seats(player)).await
    }

    pub async fn source(&self, sha256: &Digest) -> Result<String> {
        patiently(self.backend.source(sha256)).await
    }

    /// The entries from 1 to `last`.
    pub async fn entries(&self, number: i64, last: u32) -> Result<Vec<Entry>> {
        patiently(self.backend.entries(number, last)).await
    }

    /// The entry in which a seat answered that ask, or with `None` in which it left.
    pub async fn entry_of(&self, number: i64, seat: u8, ask: Option<u32>) -> Result<Option<Entry>> {
        patiently(self.backend.entry_of(number, seat, ask)).await
    }

    /// Up to `limit` matches that are due by `time`, as (due, number, id), in that order and
    /// beginning behind `after`.
    pub async fn due(
        &self,
        time: Millis,
        after: (Millis, i64),
        limit: u32,
    ) -> Result<Vec<(Millis, i64, Uuid)>> {
        patiently(self.backend.due(time, after, limit)).await
    }

    async fn write(&self, write: Write) -> Result<Written> {
        patiently(self.writer.write(write)).await
    }
}

async fn patiently<T, E: Into<StoreError>>(call: impl Future<Output = Result<T, E>>) -> Result<T> {
    match tokio::time::timeout(PATIENCE, call).await {
        Ok(result) => result.map_err(Into::into),
        Err(_) => Err(StoreError::Unavailable("the database did not answer in time".into())),
    }
}
