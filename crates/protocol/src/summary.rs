use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use uuid::Uuid;

/// What anyone may know about a match.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Summary {
    pub id: Uuid,
    pub game: String,
    pub status: Status,
    /// How many entries the journal has.
    pub seq: u32,
    pub practice: bool,
    /// The SHA-256 of the seed's 32 bytes, in hex.
    pub seed_sha256: String,
    pub result: Option<MatchResult>,
    pub seats: Vec<SeatInfo>,
    /// The seats with an ask that is not optional.
    pub waiting: Vec<u8>,
    pub paused: bool,
    /// The player who created it.
    pub creator: Uuid,
    /// The game's options, with the defaults written out.
    pub options: Value,
    pub clock: Option<Clock>,
    pub bot_pace_ms: u32,
    pub listed: bool,
    /// Whether joining needs a code.
    pub needs_code: bool,
    /// Milliseconds since 1970.
    pub created_at: i64,
    /// The entry at which a `failed` match broke.
    pub failed_entry: Option<u32>,
    /// The match that follows this one, once somebody has asked for it.
    pub rematch: Option<Uuid>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Status {
    Waiting,
    Playing,
    Finished,
    Abandoned,
    Failed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct MatchResult {
    /// By seat, from 1. Ties share a rank.
    pub ranks: Vec<u8>,
}

/// Who sits in a seat. An open seat has no player or bot, and no name unless it is kept for somebody.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct SeatInfo {
    pub player: Option<Uuid>,
    pub bot: Option<String>,
    pub name: Option<String>,
    /// A bot is playing for an absent player.
    pub stand_in: bool,
    /// The seat has resigned or been eliminated.
    pub out: bool,
    /// The only player who may take this open seat.
    pub kept_for: Option<Uuid>,
    /// Its player has asked for a pause, or agreed to one.
    pub wants_pause: bool,
    /// Its part in a takeback that is being asked for. The next entry clears it.
    pub takeback: Option<Consent>,
    /// Its player, or whoever it is kept for, registered as a program.
    pub outside_bot: bool,
}

/// A seat's yes to a takeback.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Consent {
    /// It is this seat's move that would be taken back.
    Asks,
    Agrees,
}

/// A seat has `ask_seconds` for each ask, and then draws on its bank, which lasts the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Clock {
    pub ask_seconds: u32,
    #[serde(default)]
    pub bank_seconds: u32,
}
