//! What the store takes and gives, besides the types of `rondel_model`.

use std::sync::Arc;

use uuid::Uuid;

use crate::{Digest, Entry, Header, Millis, Progress, SeatRow, Status};

/// A list of times, as a column holds it.
pub(crate) fn time_bytes(times: &[Millis]) -> Vec<u8> {
    times.iter().flat_map(|time| time.to_le_bytes()).collect()
}

/// A list of ids, as a column holds it.
pub(crate) fn id_bytes(ids: &[Uuid]) -> Vec<u8> {
    ids.iter().flat_map(|id| id.into_bytes()).collect()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChatLine {
    pub player: Uuid,
    /// Their name at the time.
    pub name: String,
    pub spectator: bool,
    pub text: String,
    pub at: Millis,
}

pub struct NewMatch {
    pub header: Arc<Header>,
    /// The text whose hash the header has.
    pub source: Option<String>,
    pub progress: Progress,
    pub seats: Vec<SeatRow>,
    /// Those that led to `progress`, if it was played before it was stored.
    pub entries: Vec<Entry>,
    pub bulletin: Option<String>,
}

/// A match that a clock, bot or timer needs.
#[derive(Clone, Copy, Debug)]
pub struct Due {
    pub at: Millis,
    pub number: i64,
    pub id: Uuid,
    pub revision: i64,
}

/// Which matches to read. A page has the `limit` newest whose numbers are below `before`.
#[derive(Clone, Copy, Debug)]
pub enum Selection {
    Id(Uuid),
    Request {
        creator: Uuid,
        key: Digest,
    },
    Listed {
        before: i64,
        limit: u32,
    },
    /// The listed matches that are waiting, or that are playing.
    Lobby {
        status: Status,
        before: i64,
        limit: u32,
    },
    /// The player's finished matches that are listed, or in which `viewer` had a seat.
    Finished {
        player: Uuid,
        viewer: Option<Uuid>,
        before: i64,
        limit: u32,
    },
    /// Those that count against the player's quota, and those that keep a seat for them.
    Unfinished {
        player: Uuid,
        before: i64,
        limit: u32,
    },
}
