//! What a database must do. [`Store`](crate::Store) adds the time limits and the batching, and
//! documents each read.

use async_trait::async_trait;
use sqlx::Result;
use uuid::Uuid;

use crate::{Change, ChatLine, Digest, Entry, Millis, NewMatch, Player, Selection, StoredMatch};

pub(crate) enum Write {
    Player { player: Player, token: Digest, now: Millis },
    Rename(Player),
    Chat { number: i64, line: ChatLine, most: u32 },
    Match(Box<NewMatch>),
    Change(Box<Change>),
    Nothing,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Written {
    Done,
    /// With the number of the new match, or the id of the new line.
    Numbered(i64),
    /// This write alone was left out.
    Conflict,
}

#[async_trait]
pub(crate) trait Backend: Send + Sync {
    /// Makes all the writes in one durable transaction, and answers for each in order.
    async fn write(&self, writes: &[Write]) -> Result<Vec<Written>>;
    async fn player_by_token(&self, token: &Digest) -> Result<Option<Player>>;
    async fn matches(&self, selection: Selection) -> Result<Vec<StoredMatch>>;
    async fn unfinished_seats(&self, player: Uuid) -> Result<Vec<(Uuid, u8)>>;
    async fn source(&self, sha256: &Digest) -> Result<String>;
    async fn entries(&self, number: i64, last: u32) -> Result<Vec<Entry>>;
    async fn entry_of(&self, number: i64, seat: u8, ask: Option<u32>) -> Result<Option<Entry>>;
    async fn due(
        &self,
        time: Millis,
        after: (Millis, i64),
        limit: u32,
    ) -> Result<Vec<(Millis, i64, Uuid)>>;
    async fn chat(&self, number: i64) -> Result<Vec<(u32, ChatLine)>>;
    async fn close(&self);
}
