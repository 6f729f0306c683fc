//! What a bot's functions are given. Whatever is in a game's own shape stays plain JSON.

use std::sync::Arc;

use rondel_protocol::{EntrantStatus, Form, Status};
use serde_json::Value;
use uuid::Uuid;

/// A match as the bot's seat sees it, when the seat is asked something.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Frame {
    pub match_id: Uuid,
    pub game: String,
    pub seat: u8,
    pub seq: u32,
    pub ask: Ask,
    pub view: Value,
    /// All that happened since this run was last given a frame for the seat.
    pub events: Vec<Value>,
    pub options: Value,
    /// What never changes in the match, or null.
    pub board: Arc<Value>,
}

/// A question to the bot's seat.
#[derive(Clone, Debug, serde::Deserialize)]
#[non_exhaustive]
pub struct Ask {
    pub id: u32,
    pub kind: String,
    /// Nobody waits for it, and returning `None` ignores it.
    pub optional: bool,
    /// Commands to return as they are. An optional ask may have none.
    pub choices: Vec<Value>,
    /// The open-ended commands, such as a bid of any amount.
    pub forms: Vec<Form>,
    pub default: Option<Value>,
    /// The time left before the seat draws on its bank, when the frame was sent. `None` if untimed.
    pub remaining_ms: Option<u64>,
}

/// How a match ended for one of the bot's seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ending {
    pub match_id: Uuid,
    pub seat: u8,
    /// Finished, abandoned or failed.
    pub status: Status,
    /// From 1, shared by ties. `None` unless the match finished.
    pub rank: Option<u8>,
}

/// The bot's line in a tournament's standings.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    pub tournament: Uuid,
    /// False if the tournament was cancelled, or goes on without the bot.
    pub is_final: bool,
    pub status: EntrantStatus,
    /// From 1, shared by those whom no tie-break parts.
    pub rank: u32,
    pub entrants: u32,
    pub points: f64,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// These are among the losses.
    pub forfeits: u32,
}
